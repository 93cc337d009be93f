"""Cues: the small expressions with which reading data describes a question. docs/reading.md has the notation."""

import operator
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import Literal

from engine.situations.pieces import Piece, Question
from kb.frames import load_shorthands
from kb.game import Game

CLOSE_WITHIN = 4

_NAME = r"[a-z0-9]+(?:-[a-z][a-z0-9]*)*"
_MENTION = re.compile(rf"(?P<part>\?\?|[?^=/]?)(?P<sign>[!~]?)(?P<name>{_NAME})")
_NUMBERS = re.compile(
    rf"(?P<part>[?^]?)(?:#(?P<count>{_NAME})?|(?P<rating>{_NAME})#)(?:@(?P<comparison>{_NAME}))?"
    r"(?:(?P<test>[<>]?=|[<>])(?P<limit>-?\d+)|(?P<offset>[+-]\d+))?"
)
_PAIR = re.compile(r"-?(.+?)(>>|&|')(.+)")
_JOINTS: dict[str, Literal["close", "beside", "held"]] = {">>": "close", "&": "beside", "'": "held"}
_SYMBOL = re.compile(r"-?\(|[)|]|[^\s()|]+")
_TESTS: dict[str, Callable[[float, float], bool]] = {
    "=": operator.eq, "<": operator.lt, ">": operator.gt, "<=": operator.le, ">=": operator.ge,
}  # fmt: skip


@dataclass(frozen=True)
class Mentioned:
    concept: str
    sign: str = ""
    part: str = ""

    def pieces(self, question: Question) -> list[Piece]:
        return [
            piece
            for piece in question.naming.get(self.concept, ())
            if _in_part(piece, self.part, question)
            and ((self.sign != "!" and piece.affirms(self.concept)) or (self.sign and piece.denies(self.concept)))
        ]


@dataclass(frozen=True)
class Numbers:
    concept: str | None
    rating: bool = False
    part: str = ""
    comparison: str | None = None
    test: str | None = None
    limit: int = 0
    offset: int = 0

    def pieces(self, question: Question) -> list[Piece]:
        return [number for number in question.numbers if self._takes(number) and _in_part(number, self.part, question)]

    def _takes(self, number: Piece) -> bool:
        if self.concept is None:
            measured = number.measure is None and not number.weak
        else:
            measured = bool(number.measure and self.concept in number.measure.concepts)
        compared = self.comparison == "any" or number.comparison == self.comparison
        if self.comparison in (None, "none"):
            compared = number.comparison is None or (number.comparison == "exactly" and self.comparison is None)
        in_range = self.test is None or _TESTS[self.test](number.value or 0, self.limit)
        return measured and compared and in_range and number.is_rating == self.rating


Atom = Mentioned | Numbers


@dataclass(frozen=True)
class Joined:
    how: Literal["all", "any", "absent", "ordered", "close", "beside", "held"]
    parts: tuple["Cue", ...]


Cue = Atom | Joined


def holds(cue: Cue, question: Question) -> bool:
    if not isinstance(cue, Joined):
        return bool(cue.pieces(question))
    if cue.how == "ordered":
        place = -1
        for part in cue.parts:
            later = [piece.place for piece in named(part, question) if piece.place > place]
            if not later:
                return False
            place = min(later)
        return True
    if cue.how in _NEARNESS:
        return bool(_pairs(cue, question))
    results = (holds(part, question) for part in cue.parts)
    return all(results) if cue.how == "all" else any(results) != (cue.how == "absent")


def _pairs(cue: Joined, question: Question) -> set[Piece]:
    firsts, seconds = (named(part, question) for part in cue.parts)
    return {piece for pair in product(firsts, seconds) if _NEARNESS[cue.how](*pair, question) for piece in pair}


def _is_close(first: Piece, second: Piece, question: Question) -> bool:
    between = question.pieces[first.place : second.place]
    return 0 < len(between) <= CLOSE_WITHIN and not any(piece.is_break for piece in between)


def _is_beside(first: Piece, second: Piece, question: Question) -> bool:
    """An adjective and its noun, in either order. One that stands between two nouns belongs to the later."""
    start, end = sorted((first.place, second.place))
    between = question.pieces[start + 1 : end]
    if not all("quality" in piece.concepts or piece.weak for piece in between) or first is second:
        return False
    return first.place < second.place or not any(piece.is_mention for piece in question.pieces[end + 1 : end + 2])


def _is_held(first: Piece, second: Piece, question: Question) -> bool:
    return first in second.holder


_NEARNESS = {"close": _is_close, "beside": _is_beside, "held": _is_held}


def atoms(cue: Cue, *, absent_too: bool = False) -> Iterator[Atom]:
    if not isinstance(cue, Joined):
        yield cue
    elif absent_too or cue.how != "absent":
        for part in cue.parts:
            yield from atoms(part, absent_too=absent_too)


def matched(cue: Cue, question: Question) -> set[Piece]:
    """The pieces that the cue names, and the measures of those that are numbers."""
    if not isinstance(cue, Joined):
        found = cue.pieces(question)
        return {*found, *(piece.measure for piece in found if piece.measure)}
    if cue.how in _NEARNESS:
        return _pairs(cue, question)
    parts = [part for part in cue.parts if cue.how != "absent" and (cue.how != "any" or holds(part, question))]
    return {piece for part in parts for piece in matched(part, question)}


def named(cue: Cue, question: Question) -> set[Piece]:
    """The pieces that any part of the cue names, whether or not it holds."""
    return {piece for atom in atoms(cue) for piece in atom.pieces(question)}


def accepted(text: str, question: Question) -> set[Piece]:
    """Each term of the cue stands for itself, and a term in brackets counts only as a whole."""
    terms = _parse_terms(text, question.game)
    return {piece for term in terms if holds(term, question) for piece in matched(term, question)}


@cache
def parse_cue(text: str, game: Game) -> Cue:
    """Raises ValueError where the text is no cue."""
    return _all(_parse_terms(text, game))


@cache
def _parse_terms(text: str, game: Game) -> tuple[Cue, ...]:
    for name, meaning in reversed(load_shorthands(game).items()):  # so that one may use those above it
        text = re.sub(rf"\${name}(?![\w-])", f"({meaning})", text) if "$" in text else text
    symbols = _SYMBOL.findall(text)[::-1]
    terms = _terms(symbols)
    if symbols:
        raise ValueError(f"a bracket too many in “{text}”")
    return terms


def _all(terms: tuple[Cue, ...]) -> Cue:
    return terms[0] if len(terms) == 1 else Joined("all", terms)


def _terms(symbols: list[str]) -> tuple[Cue, ...]:
    terms = []
    while symbols and symbols[-1] != ")":
        choices = [_term(symbols)]
        while symbols and symbols[-1] == "|":
            symbols.pop()
            choices.append(_term(symbols))
        terms.append(choices[0] if len(choices) == 1 else Joined("any", tuple(choices)))
    return tuple(terms)


def _term(symbols: list[str]) -> Cue:
    symbol = symbols.pop() if symbols else ""
    if symbol.endswith("("):
        cue = _all(_terms(symbols))
        if not symbols:
            raise ValueError("a bracket is not closed")
        symbols.pop()
    elif pair := _PAIR.fullmatch(symbol):
        cue = Joined(_JOINTS[pair[2]], (_atom(pair[1]), _atom(pair[3])))
    else:
        ordered = tuple(_atom(part) for part in symbol.removeprefix("-").split(".."))
        cue = ordered[0] if len(ordered) == 1 else Joined("ordered", ordered)
    return Joined("absent", (cue,)) if symbol.startswith("-") else cue


def _atom(symbol: str) -> Atom:
    if found := _MENTION.fullmatch(symbol):
        return Mentioned(found["name"], found["sign"], found["part"])
    if found := _NUMBERS.fullmatch(symbol):
        return Numbers(
            found["count"] or found["rating"],
            bool(found["rating"]),
            found["part"],
            found["comparison"],
            found["test"],
            int(found["limit"] or 0),
            int(found["offset"] or 0),
        )
    raise ValueError(f"“{symbol}” is no part of a cue")


def _in_part(piece: Piece, part: str, question: Question) -> bool:
    if part == "??":
        return piece in question.clause
    if part in ("=", "/"):
        return (piece.party == "own") == (part == "=")
    return not part or piece.asked == (part == "?")
