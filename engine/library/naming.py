"""What a file's name tells: its game, and whether it amends the rules."""

import re
from collections.abc import Collection
from pathlib import PurePath

from corpus.errors import UmpireError
from corpus.messages import Catalogue
from corpus.text import fold

say = Catalogue(__file__)

LONGEST_NAME = 200
_WORD = re.compile(r"[^\W_]+")
_RAW_BYTES = re.compile("[\udc80-\udcff]+")
_AMENDING = (
    r"faqs?|errat(?:a|um)|clarifications?|corrections?|corrigenda|amendments?|korrekturen|klarstellungen|regelfragen"
    r"|rectificatifs?|precisions|эррата|чаво|исправления|уточнения|разъяснения"
)
_AMENDMENT = re.compile(
    rf"(?<![^\W\d_])(?:{_AMENDING})(?![^\W\d_])|frequently asked|haufig\w* (?:gestellte )?fragen|fragen und antworten"
    r"|foire aux questions|questions frequentes|часто задаваемые|вопросы и ответы|\bq ?& ?a\b"
)
_WORKED_IN = re.compile(
    r"(?<![^\W_])(?:(?:with|incl|including|includes|incorporating|mit|inkl|inklusive|avec|с|со|включая)[\W_]+"
    rf"(?:[^\W_]+[\W_]+){{0,2}}?(?:{_AMENDING}|(?:исправлени|уточнени|эррат)\w+)"
    rf"|(?:{_AMENDING})[\W_]+(?:included|incorporated|applied|integrated|eingearbeitet|enthalten|inclus(?:es)?"
    r"|integre(?:e?s)?|внесены|учтены|включены))(?![^\W_])"
)
# Words that say what kind of file it is, in which language or printing, and not of which game.
_NOT_THE_GAME = re.compile(
    rf"{_AMENDING}|en|ru|de|fr|eng|rus|ger|deu|fra|english|deutsch|francais|rules?|rulebook|manual|readme|index"
    r"|(?:spiel)?regeln?|regelwerk|regelheft|(?:spiel)?anleitung|regles?|livret|правила|chapter|kapitel|chapitre|глава"
    r"|final|copy|kopie|copie|копия|(?:v|ver|rev|version)\d*|\d{1,2}"
)


def checked_name(name: str) -> str:
    """A name that the user gives to a game or a document."""
    tidy = " ".join(name.split())
    if not _WORD.search(tidy) or not tidy.isprintable() or len(tidy) > LONGEST_NAME:
        raise UmpireError(say("A name needs a letter or a digit, and at most {limit} characters.", limit=LONGEST_NAME))
    return tidy


def checked_game_id(game: str) -> str:
    if not re.fullmatch(r"[^\W_][\w.-]{0,79}", game):
        raise UmpireError(
            say(
                "“{game}” cannot be a game's id. Use letters, digits and hyphens, such as {example}.",
                game=game[:80],
                example=_joined(_WORD.findall(game)) or "my-game",
            )
        )
    return game


def same_id(game: str, known: Collection[str]) -> str:
    """The known id that differs from this one at most in case, or else this one."""
    return game if game in known else next((one for one in known if one.casefold() == game.casefold()), game)


def game_named_after(path: PurePath) -> str:
    """`baltek.en.html` and `Baltek FAQ.pdf` belong to baltek, and so does `Baltek/rules.pdf`."""
    for name in (path.stem, *(folder.name for folder in path.parents[:2])):
        parts = _WORD.findall(name)
        for edge in (-1, 0):
            while parts and _NOT_THE_GAME.fullmatch(fold(parts[edge])) and not _is_sequel(parts, edge):
                parts.pop(edge)
        if parts:
            return _joined(parts)
    return _joined(_WORD.findall(path.stem)) or "rules"


def names_an_amendment(name: str) -> bool:
    return bool(_AMENDMENT.search(without_amendment_note(name)))


def without_amendment_note(name: str) -> str:
    """Folded, and without a note such as “errata included”, which marks a reprint."""
    return _WORKED_IN.sub(" ", fold(name))


def telling_words(name: str) -> set[str]:
    """Those that set one book of a game apart from another."""
    return {word for word in _WORD.findall(fold(name)) if word.isdigit() or not _NOT_THE_GAME.fullmatch(word)}


def printable(name: str) -> str:
    """A file's name as it can be stored and shown, whatever bytes the file system allowed in it."""
    name = _RAW_BYTES.sub(lambda run: run[0].encode("utf-8", "surrogateescape").decode("utf-8", "replace"), name)
    return "".join(character if character.isprintable() else "\ufffd" for character in name)


def _is_sequel(parts: list[str], edge: int) -> bool:
    """The 2 of “Baltek 2” names a game; that of “Baltek v1.2” or “chapter 2” does not."""
    return edge == -1 and len(parts) > 1 and parts[-1].isdigit() and not _NOT_THE_GAME.fullmatch(fold(parts[-2]))


def _joined(parts: list[str]) -> str:
    return "-".join(parts).lower()[:60].strip("-")
