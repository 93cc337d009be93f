"""Terms that are dice or numbers, which have no inflections and need no model."""

import re

_FIGURE = re.compile(r"([+\-−–]?) ?(?:([0-9]*)([dwдк]))?([0-9]+(?:[.,][0-9]+)?)([+%]?)", re.IGNORECASE)


def figure_patterns(term: str) -> tuple[re.Pattern[str], re.Pattern[str]] | None:
    """For the term as it is written, and as any of the four languages would write it. None for a word."""
    if not (found := _FIGURE.fullmatch(term)):
        return None
    sign, count, letter, number, tail = found.groups()
    start = r"\+ ?" if sign == "+" else r"(?<![0-9])[-−–]" if sign else r"(?<!\w)(?<![0-9][.,])"
    end = re.sub("[.,]", "[.,]", number) + r"(?!\w|[.,][0-9])"
    end += f" ?{re.escape(tail)}" if tail else ""
    dice = [f"{count or '[0-9]*'}{letters}" if letter else "" for letters in (letter, "[dwдк]")]
    return re.compile(start + dice[0] + end, re.IGNORECASE), re.compile(start + dice[1] + end, re.IGNORECASE)
