"""Numbers that multiply or divide: "halve", "divide by 2" and "вдвое меньше" are one factor."""

import re
from fractions import Fraction

from corpus.text import Span
from engine.translation.language.grammar import cues

_SYMBOL = re.compile(r"(?:(÷)|(?<=[dwдк][0-9])×|(?<![0-9\"”] )(?<![0-9\"”])×) ?$")
_CLAUSE_END = re.compile(r"[,;.:()](?![0-9])|$")


def factor_of(text: str, lang: str, span: Span, amount: Fraction | None) -> Fraction | None:
    """By how much the number at this place in lowered text multiplies, if it does."""
    if not amount:
        return None
    start, end = span
    if word := cues("factors.words", lang).at(text, start):
        return _directed(Fraction(word.name), text, lang, start)
    if symbol := _SYMBOL.search(text, max(0, start - 2), start):
        return 1 / amount if symbol[1] else amount
    for cue in cues("factors.before", lang).find(text[: end + 20]):
        if cue.span[1] + 1 == start:
            return 1 / amount if cue.name == "divides" else amount
    if times := cues("factors.after", lang).at(text, end + 1):
        return 1 / amount if times.name == "divides" else _directed(amount, text, lang, start)
    return None


def factor_end(text: str, lang: str, end: int) -> int:
    """A factor takes in the "times" after its number."""
    times = cues("factors.after", lang).at(text, end + 1)
    return times.span[1] if times else end


def _directed(factor: Fraction, text: str, lang: str, position: int) -> Fraction:
    ends = [mark.start() for mark in _CLAUSE_END.finditer(text)]
    start, end = max((at for at in ends if at < position), default=0), min(at for at in ends if at >= position)
    return 1 / factor if factor > 1 and cues("factors.shrinking", lang).find(text[start:end]) else factor
