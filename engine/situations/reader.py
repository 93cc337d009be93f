"""Choosing the one reading of a question that passes every guard, and whether it is safe to rule on."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice, product
from typing import Any

from corpus.languages import Language
from engine.checks.registry import check_in
from engine.checks.rules import Settled
from engine.situations.bounds import samples
from engine.situations.bystanders import bystanders
from engine.situations.candidates import candidates
from engine.situations.forms import deciding_facts, half_read
from engine.situations.parsing import Parser, parser_for
from engine.situations.pieces import NotUnderstood, Question
from engine.situations.risk import load_risk_model
from engine.situations.support import Retrieved
from engine.situations.weighing import Reading, weighed
from kb.frames import load_topics
from kb.game import Game

MOST_BINDINGS_TRIED = 12
MOST_BINDINGS_LISTED = 256
LIKELIER_WRONG = 0.5
"""Beyond this risk a filled-in form would mislead, since one tap confirms it."""


@dataclass(frozen=True)
class Understood:
    check: str
    facts: Mapping[str, Any]
    is_sure: bool
    """Otherwise the facts only fill in the check's form, for the asker to confirm."""
    clauses: Sequence[str] = ()
    """Those that decide on these facts, where the reading got as far as that."""
    doubtful: Sequence[str] = ()
    """The facts to look at before confirming."""


def read_question(
    question: str, lang: Language, game: Game, clauses: Sequence[str], confidence: float, house: Settled | None = None
) -> Understood | None:
    """The check that a question calls for and the facts it states, or None where it describes no situation.

    `clauses` is retrieval's ranking, best first, and `confidence` how sure it is that the first one answers.
    `house` holds the gaps that the umpire has settled.
    """
    return _understood(question, lang, Retrieved(game, clauses, confidence, house or {}), [])


def explain_reading(question: str, lang: Language, game: Game, clauses: Sequence[str], confidence: float) -> list[str]:
    """How the question was read and why each reading was refused, for whoever writes reading data."""
    notes: list[str] = []
    understood = _understood(question, lang, Retrieved(game, clauses, confidence), notes)
    return [*dict.fromkeys(notes), str(understood or "not read")]


def _understood(text: str, lang: Language, retrieved: Retrieved, notes: list[str]) -> Understood | None:
    reading, question = _read(text, lang, retrieved, notes)
    if reading:
        model = load_risk_model()
        risk = model.risk(reading.evidence)
        notes.append(f"risk of a wrong verdict: {risk:.3f}")
        is_sure = not reading.decides or model.trusts(reading.evidence, risk, bool(reading.ruling.house_gaps))
        if not is_sure and risk > LIKELIER_WRONG:
            return None
        candidate = reading.candidate
        doubtful = (
            ()
            if is_sure
            else deciding_facts(check_in(retrieved.game, candidate.check), candidate.facts, retrieved.house)
        )
        return Understood(candidate.check, candidate.facts, is_sure, reading.ruling.clauses, doubtful)
    if question and (half := half_read(question, retrieved)):
        doubtful = deciding_facts(check_in(retrieved.game, half.check), half.facts, retrieved.house)
        return Understood(half.check, half.facts, is_sure=False, doubtful=doubtful)
    return None


def best_reading(text: str, lang: Language, retrieved: Retrieved, notes: list[str]) -> Reading | None:
    """The reading that passes every guard with the fewest doubts, whatever its risk."""
    return _read(text, lang, retrieved, notes)[0]


def _read(text: str, lang: Language, retrieved: Retrieved, notes: list[str]) -> tuple[Reading | None, Question | None]:
    parser, question = parser_for(retrieved.game, lang), None
    try:
        if retrieved.is_clearly_silent and not retrieved.house:
            raise NotUnderstood("retrieval doubts that the text answers it")
        question = parser.parse(text)
        notes.append(str(question))
        reading = _best(question, parser, retrieved, notes)
        if not (reading and reading.decides):
            reading = _over_a_range(question, parser, retrieved, notes) or reading
        if not reading and (idle := bystanders(question)):
            reading = _best(parser.parse(text, without=idle), parser, retrieved, notes)
        return reading, question
    except NotUnderstood as refusal:
        notes.append(f"refused, {refusal}")
        return None, question


def _best(question: Question, parser: Parser, retrieved: Retrieved, notes: list[str]) -> Reading | None:
    readings: list[Reading] = []
    for guesses, variant in _variants(question, parser, retrieved):
        if not any(reading.decides and reading.doubts < guesses for reading in readings):
            readings += _readings(variant, guesses, retrieved, notes)
    return _chosen(readings, retrieved)


def _over_a_range(question: Question, parser: Parser, retrieved: Retrieved, notes: list[str]) -> Reading | None:
    """A bound, as in "over 24 inches", gets the ruling on which both ends of its range agree."""
    bounds = [number for number in question.numbers if samples(number)]
    if len(bounds) != 1 or "odds" in question.asks:
        return None
    (bound,), readings = bounds, []
    as_stated = bound.value, bound.comparison
    try:
        for value in samples(bound):
            bound.value, bound.comparison = value, None
            reading = _best(question, parser, retrieved, notes)
            if not (reading and reading.decides and bound in reading.candidate.used):
                return None
            readings.append(reading)
        as_stated = (bound.value, None) if len({reading.outcome for reading in readings}) == 1 else as_stated
    finally:
        bound.value, bound.comparison = as_stated
    return None if bound.comparison else readings[0]


def _variants(question: Question, parser: Parser, retrieved: Retrieved) -> Iterator[tuple[int, Question]]:
    """The question as parsed, then with its numbers bound otherwise, then with its topic filled in.

    Each comes with the number of guesses that it took. The numbers are rebound in place.
    """
    topics = load_topics(retrieved.game).get(retrieved.ranking[0], "").split() if retrieved.is_sure else []
    implied = [parser.implied(name, len(question.pieces)) for name in topics if name not in question.naming]
    if question.asks.isdisjoint({"may", "odds"}) and all(number.weak for number in question.numbers):
        implied = []
    if "may" in question.asks and any(piece.asked and piece.is_action for piece in question.mentions):
        implied = [piece for piece in implied if not piece.is_verb]  # the question says itself what is done
    versions = [question, replace(question, pieces=[*question.pieces, *implied])] if implied else [question]
    options = [[number.binding, *number.other_bindings] for number in question.numbers]
    choices = sorted(islice(product(*(range(len(each)) for each in options)), MOST_BINDINGS_LISTED), key=sum)
    for filled_in, version in enumerate(versions):
        for choice in choices[:MOST_BINDINGS_TRIED]:
            for number, bindings, chosen in zip(question.numbers, options, choice, strict=True):
                number.binding = bindings[chosen]
            yield filled_in + any(choice), version
    for number, bindings in zip(question.numbers, options, strict=True):
        number.binding = bindings[0]


def _readings(question: Question, guesses: int, retrieved: Retrieved, notes: list[str]) -> Iterator[Reading]:
    for candidate in candidates(question):
        try:
            reading = weighed(candidate, question, guesses, retrieved)
        except NotUnderstood as refusal:
            notes.append(f"{candidate.name}: refused, {refusal}")
        else:
            notes.append(f"{candidate.name}: {reading.ruling.verdict} on {candidate.facts}, {reading.doubts} doubts")
            yield reading


def _chosen(readings: Sequence[Reading], retrieved: Retrieved) -> Reading | None:
    if not readings:
        return None
    fewest = min(reading.doubts for reading in readings)
    best = [reading for reading in readings if reading.doubts == fewest]
    if len({reading.outcome for reading in best if reading.decides}) > 1:
        raise NotUnderstood("two readings give different rulings")
    return min(best, key=lambda each: (not each.decides, retrieved.rank_of(each.ruling), -len(each.candidate.cued)))
