"""Numbers as they are written, in digits or in words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Literal
from unicodedata import normalize

from corpus.markup import THOUSANDS_SPACE
from corpus.text import Span
from engine.translation.language.grammar import WORD_END, WORD_START, cues, expressions

Value = Fraction | str
"""A number, or a rule number such as 4.5.1."""
Style = Literal["digits", "cardinal", "loose", "article"]

_DIGITS = re.compile(
    rf"[0-9]{{1,3}}(?:(?: |{THOUSANDS_SPACE}+)[0-9]{{3}})+(?![0-9])|" r"[0-9]{1,30}(?:[.,][0-9]{1,30}){0,9}"
)
_FRACTION = re.compile(
    r"(?<![0-9/.,])(?:([0-9]{1,3}) ?(?=[½¼¾⅓⅔])|([0-9]{1,3}) +)?([¼¾⅓⅔½]|(?:1[/⁄][234]|2[/⁄]3|3[/⁄]4)(?![0-9/]))"
)
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}(?:[., ][0-9]{3})+")
# I, V and X alone are more often letters.
_ROMAN = {"ii": 2, "iii": 3, "iv": 4, "vi": 6, "vii": 7, "viii": 8, "ix": 9, "xi": 11, "xii": 12}
_IN_ROMAN = re.compile(rf"\b(?:{'|'.join(_ROMAN)})\b")
_HALF = Fraction(1, 2)
_DECADE = re.compile(r"19[0-9]0")


@dataclass(frozen=True)
class Numeral:
    span: Span
    values: frozenset[Value]
    """Several where the writing is ambiguous, as in 1.500."""
    style: Style


def numerals(text: str, lang: str) -> list[Numeral]:
    """Those in lowered text, in order."""
    found = [
        *_fractions(text),
        *(Numeral(match.span(), _readings(" ".join(match[0].split())), "digits") for match in _DIGITS.finditer(text)),
        *(
            Numeral(match.span(), frozenset({Fraction(_ROMAN[match[0]])}), "loose")
            for match in _IN_ROMAN.finditer(text)
        ),
        *_listed(text, lang, "article"),
        *_listed(text, lang, "loose"),
        *_cardinals(text, lang),
    ]
    kept: list[Numeral] = []
    for numeral in sorted(found, key=lambda numeral: (numeral.span[0], -numeral.span[1])):
        if not kept or kept[-1].span[1] <= numeral.span[0]:
            kept.append(numeral)
    return kept


def _fractions(text: str) -> Iterator[Numeral]:
    for match in _FRACTION.finditer(text):
        whole = match[1] or match[2]
        value = int(whole or 0) + Fraction(normalize("NFKC", match[3]).replace("⁄", "/"))
        # "A third" and "ein Viertel" are read as 3 and 4.
        values = {value} if whole or value.numerator > 1 or value == _HALF else {value, 1 / value}
        yield Numeral(match.span(), frozenset(values), "digits" if whole else "loose")


def _readings(digits: str) -> frozenset[Value]:
    plain = digits.replace(",", ".")
    values: set[Value] = {Fraction(plain) if plain.count(".") < 2 and " " not in plain else plain}
    if _THOUSANDS.fullmatch(digits):
        values.add(Fraction(re.sub(r"\D", "", digits)))
    if _DECADE.fullmatch(digits):
        values.add(Fraction(digits[2:]))
    return frozenset(values)


def _listed(text: str, lang: str, style: Style) -> Iterator[Numeral]:
    for cue in cues(f"numerals.{style}", lang).find(text):
        yield Numeral(cue.span, frozenset({Fraction(cue.name)}), style)


def _cardinals(text: str, lang: str) -> Iterator[Numeral]:
    run, part, values = _cardinal_patterns(lang)
    for match in run.finditer(text):
        start, end, total = match.start(), match.start(), 0
        for word in part.finditer(text, match.start(), match.end()):
            value = values[(word.lastindex or 1) - 1]
            joined = _joined(total, value, text[end : word.start()]) if end > start else value
            if joined is None:
                yield Numeral((start, end), frozenset({Fraction(total)}), "cardinal")
                start, joined = word.start(), value
            end, total = word.end(), joined
        yield Numeral((start, end), frozenset({Fraction(total)}), "cardinal")


def _joined(total: int, value: int, gap: str) -> int | None:
    """The number so far with one more word, or None where that word starts another number."""
    if value in (100, 1000) and 0 < total % 1000 < value:
        return total - total % 1000 + total % 1000 * value
    room = 1000 if total % 1000 == 0 else 100 if total % 100 == 0 else 20 if total % 100 in (60, 80) else 10
    fits = total >= 20 and total % 10 == 0 and value < room
    return total + value if fits or gap == "und" else None


@cache
def _cardinal_patterns(lang: str) -> tuple[re.Pattern[str], re.Pattern[str], list[int]]:
    # The greater first, so that "sixteen" is not read as "six".
    words = dict(reversed(expressions("numerals.cardinal", lang).items())) or {"0": "(?!)"}
    word = f"(?:{'|'.join(words.values())})"
    gap = "(?:und)?" if lang == "de" else "(?:[ -](?:and |et[ -])?)"
    end = "" if lang == "de" else WORD_END
    # As in "sechsseitig" and "пятидюймовый".
    joined = "|".join([*expressions("sided", lang).values(), *([r"дюймов\w+"] if lang == "ru" else [])]) or "(?!)"
    run = re.compile(f"{WORD_START}{word}(?:{gap}{word}){{0,8}}(?:{WORD_END}|(?={joined}))")
    parts = "|".join(f"({expression})" for expression in words.values())
    return run, re.compile(f"(?:{parts})(?:{end}|(?={joined}))"), [int(value) for value in words]
