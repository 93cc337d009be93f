"""Numbers that name a rule or a place. They are no amounts: 6.10 is not 6.1, and 7.2a is not 7.2b."""

import re
from typing import NamedTuple

from corpus.text import Span
from engine.translation.language.grammar import cues

_NAME = re.compile(r"([^\W\d_]?)([0-9]+(?:[.,][0-9]+)*)(?:\.?\(([^\W\d_])\)|([^\W\d_])(?!\w))?")
_LONGEST_CUE = 16
# A Russian text may keep a Latin letter's look, its sound or its place in the alphabet.
_LATIN = {
    "а": "a", "б": "b", "в": "bcv", "г": "dg", "д": "de", "е": "ef", "ж": "g", "з": "hz", "и": "i", "к": "jk",
    "м": "m", "н": "hn", "о": "o", "р": "pr", "с": "cs", "т": "t", "х": "hx",
}  # fmt: skip


class Reference(NamedTuple):
    span: Span
    prefix: str
    digits: str
    suffix: str
    announced: bool
    """It follows a word such as "rule"."""

    def differs_from(self, other: "Reference") -> bool:
        if not (self.announced or other.announced or ("." in self.digits and "." in other.digits)):
            return False
        digits = {reference.digits.replace(",", ".").removesuffix(".0").lstrip("0") for reference in (self, other)}
        prefixed = bool(self.prefix and other.prefix)
        # A letter on one side alone may be that of "2e" or "1.5x".
        suffixed = bool(self.suffix and other.suffix) or (
            "." in self.digits and self.suffix + other.suffix in "abcdабв"
        )
        return (
            (len(digits) > 1 and all(len(number) > 2 for number in digits))
            or (suffixed and not _same_letter(self.suffix, other.suffix))
            or (prefixed and not _same_letter(self.prefix, other.prefix))
        )


def reference_at(text: str, lang: str, span: Span) -> Reference | None:
    """The digits at this place in lowered text, with the letters that belong to them."""
    start = span[0] - (text[span[0] - 1 : span[0]].isalpha() and not text[max(0, span[0] - 2) : span[0] - 1].isalpha())
    if not (match := _NAME.match(text, start)) or match.end(2) != span[1]:
        return None
    before = text[max(0, start - _LONGEST_CUE) : start].rstrip(" .")
    announced = before.endswith("§") or any(cue.span[1] == len(before) for cue in cues("citing", lang).find(before))
    return Reference(match.span(), match[1], match[2], match[3] or match[4] or "", announced)


def _same_letter(one: str, other: str) -> bool:
    return one == other or not set(_LATIN.get(one, one)).isdisjoint(_LATIN.get(other, other))
