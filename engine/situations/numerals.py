"""Numbers that are spelt out, and the centimetres that may follow a number."""

import re
from functools import cache

from corpus.languages import Language
from corpus.text import fold
from engine.checks.typed_in import CENTIMETRES_PER_INCH
from kb.vocabulary import load_grammar, split_phrases

CENTIMETRES = re.compile(r"cm|см|[cz]entim[eè]t\w*|сантим\w*")
_LONGEST_STEM = 20


def in_inches(centimetres: float) -> float:
    return round(centimetres / float(CENTIMETRES_PER_INCH), 2)


def value_of(word: str, lang: Language) -> int | None:
    folded, listed = fold(word), _listed(lang)
    starts = (f"{folded[:cut]}*" for cut in range(min(len(folded), _LONGEST_STEM), 3, -1))
    value = next((listed[key] for key in (folded, *starts) if key in listed), None)
    if value is None and lang == "de" and (parts := re.fullmatch(r"(\w{3,6})und(\w+ig)", folded)):  # "einundzwanzig"
        units, tens = listed.get(parts[1], listed.get(f"{parts[1]}s")), listed.get(parts[2])
        return units + tens if units and tens else None
    return value


def is_face(word: str, lang: Language) -> bool:
    """As "fours" in "two fours"."""
    return any(fold(word) in map(fold, split_phrases(words)) for words in load_grammar(lang).faces.values())


def joined(first: float, last: float, *, by_and: bool) -> float | None:
    """The one number that two words make, as "two hundred" does and "four and five" does not."""
    if not by_and and ((last == 100 and first < 10) or (first, last) == (4, 20)):
        return first * last
    is_after_tens = not by_and and first % 10 == 0 and last < (20 if first in (60, 80) else 10)  # "soixante-douze"
    return first + last if is_after_tens or (first % 100 == 0 and last < 100) else None


@cache
def _listed(lang: Language) -> dict[str, int]:
    grammar = load_grammar(lang)
    tables = (grammar.numbers, grammar.faces)
    return {fold(word): value for table in tables for value, words in table.items() for word in split_phrases(words)}
