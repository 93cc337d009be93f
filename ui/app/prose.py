"""Rule text dressed for a page: centimetres beside inches, defined terms, the deciding sentence."""

import datetime
import re
from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import lru_cache

from babel.dates import format_date
from markupsafe import Markup, escape

from corpus.languages import Language
from corpus.messages import Catalogue, spell
from engine.checks import CENTIMETRES_PER_INCH
from engine.library import game_of
from engine.results import Answer, Citation
from engine.workspace import Workspace
from kb.game import Game
from ui import labels

say = Catalogue(__file__)

_LONG_DENOMINATOR = 10_000
_NO_BREAK = "\u00a0"
_NUMBER = r"\d+(?:[.,]\d+)?"
# A die's sides ("1D6 inches") and a save ("4+") are no lengths.
_INCHES = re.compile(
    rf"(?<![\w.,])(?:({_NUMBER})\s(?:×|x|by|на|mal|sur)\s)?({_NUMBER})[\s-](?:inch(?:es)?|дюйм\w*|Zoll|pouces?)\b"
)


def measured(text: str, lang: Language, metric: bool) -> str:
    """The inches stay: dice roll inches, and the clause is checked against its original."""
    return _INCHES.sub(lambda found: f"{found[0]} ({_centimetres(found.groups(), lang)})", text) if metric else text


def figure(text: str, inches: bool, lang: Language, metric: bool) -> str:
    """A table's cell, whose unit may stand in its column's heading."""
    if metric and inches and re.fullmatch(r"[+-]?[1-9]\d*", text):
        return f"{text} ({_centimetres([text], lang).replace(' ', _NO_BREAK)})"
    return measured(text, lang, metric)


def headline(answer: Answer, metric: bool) -> str:
    """The verdict in a word or two, or the value, with its unit where the summary gives one."""
    if answer.headline:
        return answer.headline
    if answer.value is None:
        verdict = labels.TWO_READINGS if answer.alternatives else labels.VERDICTS[answer.verdict]
        return verdict.in_language(answer.lang)
    if answer.verdict == "chance":
        return _odds(Fraction(answer.value), answer.lang)
    for found in _INCHES.finditer(answer.summary):
        if found[2] == str(answer.value):
            return _centimetres(found.groups(), answer.lang) if metric else found[0]
    return str(answer.value)


def _odds(chance: Fraction, lang: Language) -> str:
    """A fraction too long to take in at a glance is left to the summary."""
    rounded = f"{'=' if (1000 * chance).denominator == 1 else '≈'} {labels.percent(chance, lang)}"
    return f"{chance} {rounded}" if chance.denominator < _LONG_DENOMINATOR else rounded


def day(date: str, lang: Language) -> str:
    return format_date(datetime.date.fromisoformat(date[:10]), locale=lang)


def is_question(about: str) -> bool:
    """Whether a house ruling is about a question. No id holds a space."""
    return " " in about


def deciding_sentence(citation: Citation) -> str:
    """Empty where none is marked, or where it is the whole passage or a table's cell."""
    if citation.section and citation.section.blocks[0].kind == "table":
        return ""
    start, end = citation.deciding or (0, 0)
    return citation.text[start:end] if end - start < len(citation.text) else ""


def clause_text(workspace: Workspace, citation: Citation, lang: Language, metric: bool) -> Markup:
    if not citation.edition:
        start, end = citation.deciding or (0, 0)
        text = citation.text
        if not deciding_sentence(citation):
            return escape(text)
        return Markup("{}<mark>{}</mark>{}").format(text[:start], text[start:end], text[end:])
    pattern, meanings = _terms(game_of(workspace, citation.game), lang)
    explained = set()

    def explain(word: str) -> Markup:
        meaning = meanings.get(word.lower())
        if meaning is None or meaning in explained:
            return escape(word)
        explained.add(meaning)
        return Markup('<span class="term" tabindex="0" data-meaning="{}">{}</span>').format(meaning, word)

    return _with_matches(measured(citation.text, lang, metric), pattern, explain)


def _with_matches(text: str, pattern: re.Pattern[str], dress: Callable[[str], Markup]) -> Markup:
    return Markup().join(dress(part) if index % 2 else part for index, part in enumerate(pattern.split(text)))


@lru_cache(maxsize=64)
def _terms(game: Game, lang: Language) -> tuple[re.Pattern[str], dict[str, str]]:
    meanings = {
        form.lower(): f"{term.name.in_language(lang)}: {term.meaning.in_language(lang)}"
        for term in game.glossary.values()
        if term.meaning
        for form in (term.name.in_language(lang), *term.forms.of(lang))
    }
    forms = "|".join(map(re.escape, sorted(meanings, key=len, reverse=True))) or "(?!)"
    return re.compile(rf"\b({forms})\b", re.IGNORECASE), meanings


def _centimetres(inches: Iterable[str | None], lang: Language) -> str:
    lengths = [round(float(length.replace(",", ".")) * float(CENTIMETRES_PER_INCH), 1) for length in inches if length]
    return say("{length} cm", length=" × ".join(spell(length, lang) for length in lengths)).in_language(lang)
