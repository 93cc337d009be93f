"""The labels of a numbered list, which a file does not hold but leaves to be counted."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

_ALPHABETS = {"a": "abcdefghijklmnopqrstuvwxyz", "а": "абвгдежзиклмнопрстуфхцчшщыэюя"}
_ROMAN = ((100, "c"), (90, "xc"), (50, "l"), (40, "xl"), (10, "x"), (9, "ix"), (5, "v"), (4, "iv"), (1, "i"))
_LAST_SPELLED = 399


@dataclass(frozen=True)
class Level:
    pattern: str = ""
    """Such as "%1.%2)", with the counts of the first and second level. Empty for a bullet."""
    first_numeral: str = "1"
    start: int = 1
    all_figures: bool = False
    """It shows the higher levels as figures too: 1.1 under I."""
    restarts_after: int | None = None
    """How many of the levels above restart its count, if not all."""


def next_label(levels: Mapping[int, Level], counts: dict[int, int], depth: int) -> str:
    """Counts an item at this depth, from 0."""
    own = levels.get(depth, Level())
    counts[depth] = counts[depth] + 1 if depth in counts else own.start
    for deeper in [deeper for deeper in counts if deeper > depth]:
        restarts_after = levels.get(deeper, own).restarts_after
        if restarts_after is None or depth < restarts_after:
            del counts[deeper]

    def shown(place: re.Match[str]) -> str:
        level = levels.get(int(place[1]) - 1, Level())
        count = counts.setdefault(int(place[1]) - 1, level.start)
        return numeral(count, "1" if own.all_figures and level.first_numeral != "01" else level.first_numeral)

    return re.sub(r"%([1-9])", shown, own.pattern[:60])


def numeral(count: int, first: str) -> str:
    """In the series that begins with `first`: 1, 01, a, A, i, I, or the Russian а or А."""
    text = f"{count:02}" if first == "01" else str(count)
    if (alphabet := _ALPHABETS.get(first.lower())) and 0 < count <= _LAST_SPELLED:
        text = alphabet[(count - 1) % len(alphabet)] * ((count - 1) // len(alphabet) + 1)
    elif first.lower() == "i" and 0 < count <= _LAST_SPELLED:
        text = ""
        for worth, letters in _ROMAN:
            times, count = divmod(count, worth)
            text += letters * times
    return text.upper() if first.isupper() else text
