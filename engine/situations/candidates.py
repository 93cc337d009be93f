"""The situations that a question could describe: one for each frame and each action whose cue it meets."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from engine.checks.facts import Fact
from engine.checks.registry import check_in
from engine.situations.cues import Numbers, accepted, atoms, holds, matched, named, parse_cue
from engine.situations.parsing import kinds_of
from engine.situations.pieces import NotUnderstood, Piece, Question
from kb.frames import Asks, Frame, Value, load_frames
from kb.permissions import Action, Permissions, load_permissions
from kb.vocabulary import load_concepts

MOST_REPEATS = 20

_AS_STATED = (None, "exactly", "at-least")  # "hits on 4+"


@dataclass
class Candidate:
    name: str
    check: str
    asks: Asks
    cued: set[Piece]
    """What made it a candidate."""
    accepted: set[Piece]
    """What may be mentioned besides."""
    used: set[Piece]
    """All that it accounts for."""
    read: set[Piece]
    """What its cue and its facts rest on."""
    objects: set[Piece]
    """What may be said of somebody other than who acts."""
    seeks: str = ""
    facts: dict[str, Any] = field(default_factory=dict)
    unread: set[Piece] = field(default_factory=set)
    """What bears on a field that was left empty, such as a wall of no stated height."""
    passed_over: set[Piece] = field(default_factory=set)
    """Numbers that a field would take under another cue, and that no field took."""
    listed: set[Piece] = field(default_factory=set)
    """The numbers that fields pick from by position."""
    taken: set[Piece] = field(default_factory=set)
    may_allow: bool = True
    refusal: str | None = None

    @property
    def asks_leave(self) -> bool:
        return self.asks in ("may", "whether")

    @property
    def states(self) -> set[Piece]:
        return {piece for piece in self.read if "state" in piece.concepts and not (piece.implied or piece.likened)}

    @property
    def ground(self) -> list[Piece]:
        return [piece for piece in self.read if "ground" in piece.concepts and not piece.implied]


def candidates(question: Question) -> Iterator[Candidate]:
    game = question.game
    for frame in load_frames(game):
        if _fits(frame.asks, frame.cue, question):
            candidate = _begun(frame.id, frame.check, frame.asks, frame, question)
            try:
                _fill(candidate, frame, question)
            except NotUnderstood as refusal:
                candidate.refusal = str(refusal)
            yield candidate
    if permissions := load_permissions(game):
        for name, action in permissions.actions.items():
            if _fits("may", action.cue, question):
                candidate = _begun(name, permissions.check, "may", action, question)
                try:
                    _read_conditions(candidate, action, permissions, question)
                    _read_actor(candidate, action, permissions, question)
                except NotUnderstood as refusal:
                    candidate.refusal = str(refusal)
                yield candidate


def fillings(question: Question, check: str, action: str | None) -> Iterator[Candidate]:
    """What the words alone would fill in, for each frame of a check that is already known, or for its action."""
    nothing = Question(question.game, [], question.asks)
    for frame in (frame for frame in load_frames(question.game) if frame.check == check):
        candidate, anyway = _blank(frame.id, check, frame.asks), _blank(frame.id, check, frame.asks)
        with suppress(NotUnderstood):
            _fill(candidate, frame, question)
            _fill(anyway, frame, nothing)
            candidate.facts = {name: one for name, one in candidate.facts.items() if anyway.facts.get(name) != one}
            yield candidate
    permissions = load_permissions(question.game)
    if permissions and permissions.check == check and action in permissions.actions:
        candidate = _blank(action, check, "may")
        with suppress(NotUnderstood):
            _read_conditions(candidate, permissions.actions[action], permissions, question)
            if any(piece.concepts.intersection(permissions.actors) for piece in question.mentions):
                _read_actor(candidate, permissions.actions[action], permissions, question)
            del candidate.facts["action"]
            yield candidate


def _blank(name: str, check: str, asks: Asks) -> Candidate:
    return Candidate(name, check, asks, set(), set(), set(), set(), set())


def _fits(asks: Asks, cue: str, question: Question) -> bool:
    return (asks in question.asks or (asks == "whether" and "may" in question.asks)) and holds(
        parse_cue(cue, question.game), question
    )


def _begun(name: str, check: str, asks: Asks, entry: Frame | Action, question: Question) -> Candidate:
    cued = matched(parse_cue(entry.cue, question.game), question)
    besides = accepted(entry.accepts, question)
    objects = accepted(entry.acts_on, question)
    return Candidate(name, check, asks, cued, besides, cued | besides, set(cued), objects)


def _fill(candidate: Candidate, frame: Frame, question: Question) -> None:
    facts = check_in(question.game, frame.check).facts
    candidate.seeks = frame.seeks
    candidate.may_allow = holds(parse_cue(frame.allows_if, question.game), question)
    candidate.facts.update(frame.given)
    read = set(candidate.accepted)
    for name, fill in frame.fills.items():
        values: list[Any] = []
        for value, text in options_of(fill).items():
            cue = parse_cue(text, question.game)
            if not holds(cue, question):
                continue
            pieces = matched(cue, question)
            candidate.used |= pieces
            candidate.read |= pieces
            read |= pieces
            if is_selector(value):
                read |= _selected(value, question)
                values += _numbers(candidate, value, facts[name], question)
            else:
                values += [value] * (_times(candidate, pieces, question) if facts[name].many else 1)
        if facts[name].many and values:
            candidate.facts[name] = values
        elif len(set(values)) > 1:
            raise NotUnderstood(f"{name} could be any of {values}")
        elif values:
            candidate.facts[name] = values[0]
        else:
            candidate.unread.update(
                *(named(parse_cue(text, question.game), question) for text in options_of(fill).values())
            )
            selectors = filter(is_selector, options_of(fill))
            candidate.passed_over.update(*(_selected(selector, question) for selector in selectors))
    if skipped := candidate.listed - candidate.taken:
        raise NotUnderstood(f"{skipped.pop()} is a number too many to tell them by position")
    candidate.passed_over = {number for number in candidate.passed_over - read if not number.weak}


def _selected(selector: Value, question: Question) -> set[Piece]:
    return named(parse_cue(str(selector).partition(":")[0], question.game), question)


def options_of(fill: str | Mapping[Value, str]) -> Mapping[Value, str]:
    """A lone selector always applies, and a lone concept is a flag that its negation clears."""
    if not isinstance(fill, str):
        return fill
    return {fill: ""} if is_selector(fill) else {True: fill, False: f"!{fill}"}


def is_selector(value: Value) -> bool:
    return isinstance(value, str) and "#" in value


def _times(candidate: Candidate, pieces: set[Piece], question: Question) -> int:
    """How often an item of a list is meant, as in "two low walls"."""
    counts = [number for number in question.numbers if number.measure in pieces and not number.is_article]
    if len(counts) != 1 or counts[0] in pieces or counts[0].comparison:
        return 1
    candidate.used.add(counts[0])
    return min(int(counts[0].value or 0), MOST_REPEATS)


def _numbers(candidate: Candidate, selector: Value, fact: Fact, question: Question) -> list[float]:
    found: dict[Piece, float] = {}
    cue, _, position = str(selector).partition(":")
    for atom in atoms(parse_cue(cue, question.game)):
        if isinstance(atom, Numbers):
            found |= {piece: (piece.value or 0) + atom.offset for piece in atom.pieces(question)}
            if atom.comparison == "any" and any(n.comparison not in _AS_STATED for n in atom.pieces(question)):
                raise NotUnderstood(f"{fact.name} takes a number, and not a bound")
    numbers = sorted(found, key=lambda piece: piece.place)
    if position:
        numbers = [piece for piece in numbers if not (piece.weak and piece.senses)]
        candidate.listed.update(piece for piece in numbers if not piece.weak)
        numbers = numbers[-1:] if position == "last" else numbers[int(position) - 1 :][:1]
    taken = {*numbers, *(piece.measure for piece in numbers if piece.measure)}
    candidate.used |= taken
    candidate.read |= taken
    candidate.taken |= taken
    if not fact.many:
        # "A die, 2 dice in all": beside a real number, an article is no count.
        numbers = [piece for piece in numbers if not piece.is_article] or numbers
        numbers = [piece for piece in numbers if piece.measure or not piece.weak] or numbers
        is_list = sum(not piece.measure or piece.is_rating for piece in numbers) > 1
        if is_list and all(piece.text.isdigit() for piece in numbers):
            raise NotUnderstood(f"{fact.name} takes one number")
        measures = [piece.measure.senses for piece in numbers if piece.measure and not piece.weak]
        if len(set(measures)) < len(measures) and candidate.asks != "odds":
            raise NotUnderstood(f"{fact.name} is stated twice, and the two may add up")
    return [int(value) if value == int(value) else value for value in map(found.__getitem__, numbers)]


def _read_conditions(candidate: Candidate, action: Action, permissions: Permissions, question: Question) -> None:
    candidate.facts["action"] = candidate.name
    for name in action.conditions:
        condition = permissions.conditions[name]
        sides = {
            "holds": parse_cue(condition.cue or name, question.game),
            "fails": parse_cue(condition.against or f"!{name}", question.game),
        }
        found = [side for side, cue in sides.items() if holds(cue, question)]
        if len(found) > 1:
            raise NotUnderstood(f"{name} is both stated and denied")
        for side in found:
            candidate.facts.setdefault(side, []).append(name)
            pieces = matched(sides[side], question)
            candidate.used |= pieces
            candidate.read |= pieces


def _read_actor(candidate: Candidate, action: Action, permissions: Permissions, question: Question) -> None:
    if not any(rule.who for rule in action.rules):
        return
    concepts = load_concepts(question.game)
    by_piece: dict[Piece, str] = {}
    for piece in question.mentions:
        kinds = sorted(piece.concepts.intersection(permissions.actors))
        actor = max(kinds, key=lambda kind: len(kinds_of(kind, concepts)), default=None)  # the narrowest
        if actor and piece not in candidate.objects:
            candidate.used.add(piece)
            if not (piece.negated or piece.likened):
                by_piece[piece] = actor
    actors = list(by_piece.values())
    asked = [actor for piece, actor in by_piece.items() if piece.asked]
    if asked and not any(set(asked) <= set(kinds_of(actor, concepts)) for actor in set(actors) - set(asked)):
        actors = asked  # "the pioneer is dead, may the riflemen throw?"
    narrowest = [actor for actor in actors if set(actors) <= set(kinds_of(actor, concepts))]
    if not narrowest and len({tuple(actor in rule.who for rule in action.rules) for actor in actors}) > 1:
        raise NotUnderstood(f"it is unclear who acts: {sorted(set(actors))}")
    if who := next(iter(narrowest or actors), None if question.unknown else action.usual_actor):
        candidate.facts["who"] = who
        candidate.read |= {piece for piece, actor in by_piece.items() if actor == who}
        candidate.read -= {
            piece for piece, actor in by_piece.items() if actor not in actors and _is_dead(piece, question)
        }


def _is_dead(actor: Piece, question: Question) -> bool:
    return any("dead" in piece.concepts and actor in piece.holder for piece in question.mentions)
