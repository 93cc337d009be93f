"""What a file's name tells: its game, and whether it amends the rules."""

import hashlib
import re
import unicodedata
from collections.abc import Collection
from pathlib import PurePath

from corpus.errors import UmpireError
from corpus.messages import Catalogue
from corpus.text import fold
from engine.library.printing_marks import without_marks

say = Catalogue(__file__)

LONGEST_NAME = 200
_WORD = re.compile(r"[^\W_]+")
_RAW_BYTES = re.compile("[\udc80-\udcff]+")
_AMENDING = (
    r"faqs?|errat(?:a|um)|clarifications?|corrections?|corrigenda|amendments?|korrekturen|klarstellungen|regelfragen"
    r"|addend(?:a|um)|regelanderungen|berichtigung(?:en)?|nachtrag|correctifs?|опечатки"
    r"|rectificatifs?|precisions|эррата|чаво|исправления|уточнения|разъяснения"
)
_AMENDMENT = re.compile(
    rf"(?<![^\W\d_])(?:{_AMENDING})(?![^\W\d_])|rules?[ _-]changes"
    r"|frequently asked|haufig\w* (?:gestellte )?fragen|fragen und antworten"
    r"|foire aux questions|questions frequentes|часто задаваемые|вопросы и ответы|\bq ?& ?a\b"
)
# These mean errata only beside nothing but a game's name: "Formation changes" is a chapter.
_CHANGES = re.compile(r"changes|updates|anderungen|modifications|поправки|изменения")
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
    r"|official|offiziell\w*|officiel\w*|официальн\w+|final|copy|kopie|copie|копия|(?:v|ver|rev|version)\d*|\d{1,2}"
)
_BESIDE_ERRATA = re.compile(
    r"and|for|to|sheet|list|changes|und|fur|zu[mr]?|et|pour|de|du|и|к|для|по|frequently|asked|questions|q|a"
    r"|haufig\w*|gestellte|fragen|antworten|foire|aux|frequentes|часто|задаваемые|вопросы|ответы"
)
_AND = ("and", "und", "et", "и")
_SIGNS = re.compile(r"(?<=[^\W\d_])(?:\++|#)(?![^\W_])")
_LONGEST_ID = 60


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
    named = (game_in(name) for name in (path.stem, *(folder.name for folder in path.parents[:2])))
    return next(filter(None, named), None) or _joined(_unmarked_words(path.stem)) or "rules"


def game_in(name: str) -> str | None:
    """An id for the game that a name or a title speaks of."""
    parts, is_errata = _unmarked_words(name), names_an_amendment(name)
    for edge in (-1, 0):
        while parts and not _is_sequel(parts, edge):
            word = fold(parts[edge])
            if not _NOT_THE_GAME.fullmatch(word) and not (is_errata and _BESIDE_ERRATA.fullmatch(word)):
                break
            parts.pop(edge)
    return _joined(parts) or None


def game_key(name: str) -> str:
    """Equal for two spellings of a game's name or id."""
    return "".join(word for word in _WORD.findall(_spelt_out(name).casefold()) if word not in _AND)


def names_an_amendment(name: str, game_names: Collection[str] = ()) -> bool:
    rest = without_change_words(name)
    if rest != name and game_key(game_in(rest) or "") in ("", *map(game_key, game_names)):
        return True
    return bool(_AMENDMENT.search(without_amendment_note(name)))


def without_change_words(name: str) -> str:
    return _WORD.sub(lambda word: "" if _CHANGES.fullmatch(fold(word[0])) else word[0], name)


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


def _unmarked_words(name: str) -> list[str]:
    """Without "2nd printing" and the like. Marks are found in folded text, and an id keeps its accents."""
    parts = _WORD.findall(_spelt_out(name))
    unmarked = _WORD.findall(without_marks(_spelt_out(name), only_named=True))
    for at in reversed(range(len(parts))):
        if unmarked and fold(parts[at]) == unmarked[-1]:
            unmarked.pop()
        elif _WORD.fullmatch(fold(parts[at])):
            del parts[at]
        else:  # folding cuts it up, as it does ½
            del unmarked[len(unmarked) - len(_WORD.findall(fold(parts[at]))) :]
    return parts


def _spelt_out(name: str) -> str:
    """“C++ Wars” is not “C Wars”. A Mac stores the ä of a file's name as two characters."""
    composed = unicodedata.normalize("NFC", name)
    return _SIGNS.sub(lambda signs: signs[0].replace("+", " plus").replace("#", " sharp"), composed)


def _joined(parts: list[str]) -> str:
    """Two long names that begin alike stay apart."""
    joined = "-".join(parts).lower()
    if len(joined) <= _LONGEST_ID:
        return joined
    return f"{joined[: _LONGEST_ID - 7].strip('-')}-{hashlib.sha256(joined.encode()).hexdigest()[:6]}"
