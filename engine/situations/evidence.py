"""What can be seen of a reading without knowing whether it is right: the words that it read, and those it did not."""

import math
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from engine.checks.ruling import Ruling
from engine.situations.candidates import Candidate
from engine.situations.pieces import Piece, Question
from engine.situations.support import Retrieved

_UNKNOWN = "<?>"
_PLAIN = frozenset({"filler", "roll", "dice", "range", "inches"})
_SIDES = {"allowed": 1, "forbidden": -1}


@dataclass(frozen=True)
class Evidence:
    check: str
    case: str
    """The frame and its verdict."""
    words: frozenset[tuple[str, str]]
    """Each word's class, which tells too whether it was read, and its name."""
    signs: dict[str, float]
    is_all_read: bool


def evidence_of(
    candidate: Candidate, question: Question, ruling: Ruling, doubts: float, guesses: int, retrieved: Retrieved
) -> Evidence:
    check, verdict, case = candidate.check, ruling.verdict, f"{candidate.name}:{ruling.verdict}"
    named = [(name, piece) for piece in question.pieces if not piece.implied and (name := _name(piece))]
    repeated = [name for name, count in Counter(name for name, piece in named if piece.is_mention).items() if count > 1]
    signs: dict[str, float] = {
        f"verdict {candidate.asks} {verdict}": 1,
        f"case {case}": 1,
        f"case {case} found {retrieved.ranking[0]}": 1,
        "doubts": min(doubts, 3) / 2,
        "any doubt": doubts > 0,
        "guesses": guesses,
        "length": math.log(len(named) + 1),
        "confidence": 4 * retrieved.confidence,
        "rank": min(retrieved.rank_of(ruling), 3) / 2,
        "agrees": retrieved.agrees_with(ruling),
        "marked": question.marked,
        "bears on an empty field": min(len(candidate.unread - candidate.used), 2),
        "repeats": len(repeated) / 2,
        **{f"repeated {name}": 1 for name in repeated},
        **{f"assumed {check} {fact}": 1 for fact in ruling.assumed},
        **{
            f"fact {check} {fact} {value}": 1
            for fact, value in candidate.facts.items()
            if isinstance(value, bool | str)
        },
        **{f"pair {first} {second}": 0.5 for (first, _), (second, _) in pairwise(named)},
    }
    words = {("repeated", f"{name} twice") for name in repeated}
    for name, piece in named:
        role = "read" if piece in candidate.read else "unread"
        kind = f"{role} {_class(piece)}"
        signs[kind] = signs.get(kind, 0) + 0.3
        signs |= {f"{role} {name}": 1, f"{role} {name} {verdict}": 0.7, f"case {case} {name}": 1}
        signs[f"check {check} {'asked' if piece.asked else 'told'} {name}"] = 0.7
        signs[f"allows {check} {name}"] = _SIDES.get(verdict, 0)
        if piece.negated:
            signs[f"{role} denial"] = 1
        if piece.is_mention and piece.party != "own":
            signs[f"{role} of another party"] = 1
        if not piece.is_unknown:
            words.add((kind, name))
    is_all_read = not doubts and all(piece in candidate.used or piece.concepts & _PLAIN for piece in question.mentions)
    return Evidence(check, case, frozenset(words), signs, is_all_read)


def _name(piece: Piece) -> str | None:
    """The same in every language, except for a filler. Punctuation has none."""
    if piece.value is not None:
        measure = "/".join(sorted(piece.measure.senses)) if piece.measure else ""
        return f"#{'a' * piece.weak}{piece.comparison or ''}{measure}"
    if piece.senses == {"filler"}:
        return f"'{piece.text}"
    return _UNKNOWN if piece.is_unknown else "!" * piece.negated + "/".join(sorted(piece.senses)) or None


def _class(piece: Piece) -> str:
    if piece.value is not None:
        return "number"
    if piece.is_mention:
        return "background" if piece.light else "concept"
    return "unknown" if piece.is_unknown else "filler" if piece.senses == {"filler"} else "marker"
