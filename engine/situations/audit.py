"""Mistakes in a game's reading data: a cue that does not parse, or names something that is not there."""

from collections.abc import Iterator

from engine.checks.registry import sound_checks
from engine.situations.candidates import is_selector, options_of
from engine.situations.cues import atoms, parse_cue
from kb.frames import Frame, load_frames, load_topics
from kb.game import Game
from kb.permissions import load_permissions
from kb.vocabulary import load_concepts, load_grammar


def faults_in_reading_data(game: Game) -> Iterator[str]:
    for frame in load_frames(game):
        yield from (f"{game.id}, {frame.id}: {fault}" for fault in _faults_in_fields(game, frame))
    concepts = {*load_concepts(game), *load_grammar("en").markers}
    yield from (f"{game.id}, topics: no clause {name}" for name in load_topics(game) if name not in game.clauses)
    for owner, text in _cues(game):
        try:
            names = {atom.concept for atom in atoms(parse_cue(text, game), absent_too=True)}
        except ValueError as error:
            yield f"{game.id}, {owner}: {error}"
            continue
        yield from (f"{game.id}, {owner}: no concept {name}" for name in names if name and name not in concepts)


def _faults_in_fields(game: Game, frame: Frame) -> Iterator[str]:
    if frame.check not in sound_checks(game):
        yield f"no check {frame.check}"
        return
    facts = sound_checks(game)[frame.check].facts
    values = [(name, value) for name, fill in frame.fills.items() for value in options_of(fill)]
    values += [(name, value) for name, value in frame.given.items() if not isinstance(value, tuple)]
    for name, value in values:
        if name not in facts:
            yield f"{frame.check} has no field {name}"
        elif facts[name].choices and value not in facts[name].choices:
            yield f"{name} has no value {value}"


def _cues(game: Game) -> Iterator[tuple[str, str]]:
    for frame in load_frames(game):
        yield from (
            (frame.id, text) for text in (frame.cue, frame.accepts, frame.seeks, frame.acts_on, frame.allows_if)
        )
        for fill in frame.fills.values():
            for value, text in options_of(fill).items():
                yield frame.id, text
                if is_selector(value):
                    yield frame.id, str(value).partition(":")[0]
    yield from load_topics(game).items()
    if permissions := load_permissions(game):
        yield from ((name, name) for name in permissions.actors)
        for name, condition in permissions.conditions.items():
            yield from ((name, condition.cue or name), (name, condition.against or ""))
        for name, action in permissions.actions.items():
            yield from ((name, action.cue), (name, action.accepts), (name, action.acts_on))
