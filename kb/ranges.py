"""Numbers and ranges as people type them into a table: `2-4`, `7+`, `−3 – −1`, `2 or less`, `96-00`."""

import math
import re
from dataclasses import dataclass
from itertools import pairwise

_SIGNS = str.maketrans({**dict.fromkeys("−–—‑‒", "-"), "≤": "<=", "≥": ">=", "…": ".."})
# Three digits after a comma or a point may as well be thousands, so such a number is none.
_NUMBER = r"([-+]?[0-9]{1,9}(?:[.,][0-9]{1,2})?)"
_MORE = r"\+|or more|or higher|or above|and up|oder mehr|und mehr|ou plus|et plus|(?:и|или) (?:более|больше|выше)"
_LESS = r"-|or less|or lower|or below|or fewer|oder weniger|ou moins|et moins|(?:и|или) (?:менее|меньше|ниже)"
_BETWEEN = re.compile(rf"(>)? ?{_NUMBER} ?(?:-|\.\.\.?|to|bis|à|до) ?{_NUMBER}")
_FROM = re.compile(rf"(?:(>|over|über|plus de|более)|>=|ab|от) ?{_NUMBER}|{_NUMBER} ?(?:{_MORE})")
_UP_TO = re.compile(rf"(?:(<|under|unter|moins de|менее)|<=|up to|bis|jusqu['’]à|до) ?{_NUMBER}|{_NUMBER} ?(?:{_LESS})")


@dataclass(frozen=True, order=True)
class Range:
    least: float
    most: float

    def __contains__(self, number: float) -> bool:
        return self.least <= number <= self.most


def number_in(text: str) -> float | None:
    return _number(match[1]) if (match := re.fullmatch(_NUMBER, _tidy(text))) else None


def range_in(text: str) -> Range | None:
    """None where the text is no range, or one that runs backwards. On percentile dice, 00 is 100."""
    text = re.sub(r"(?<![0-9.,])00$", "100", _tidy(text))
    if (number := number_in(text)) is not None:
        return Range(number, number)
    if match := _BETWEEN.fullmatch(text):
        least, most = _bound(match[2], match[1], math.inf), _number(match[3])
        return Range(least, most) if least <= most else None
    if match := _FROM.fullmatch(text):
        return Range(_bound(match[2] or match[3], match[1], math.inf), math.inf)
    if match := _UP_TO.fullmatch(text):
        return Range(-math.inf, _bound(match[2] or match[3], match[1], -math.inf))
    return None


def overlap_in(ranges: dict[str, Range]) -> tuple[str, str] | None:
    """The keys of two ranges that share a number."""
    ordered = sorted(ranges, key=ranges.__getitem__)
    return next(((one, other) for one, other in pairwise(ordered) if ranges[other].least <= ranges[one].most), None)


def _tidy(text: str) -> str:
    return " ".join(text.translate(_SIGNS).casefold().split())


def _number(text: str) -> float:
    number = float(text.replace(",", "."))
    return int(number) if number.is_integer() else number


def _bound(text: str, is_left_out: object, towards: float) -> float:
    return math.nextafter(_number(text), towards) if is_left_out else _number(text)
