"""What a game was taught, set against its books as they are now. Nothing here loads a model.

Stored lessons are never rewritten when a book changes. Each is fitted when it is read, so it holds again when its
passage comes back.
"""

import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, cast

from corpus.languages import Language
from engine.library.games import find_game
from engine.library.teachable import Teachable, question_key
from engine.workspace import Workspace
from kb.bindings import Fit
from kb.game import About, Game
from kb.lesson_store import IS_RULE, Mark, StoredLesson, Teacher, lesson_database, read_lessons, read_revision
from kb.values import Localised

_STORES = ("lessons.sqlite", "library.sqlite", "packs.sqlite")
_CLOCK_TICK_NS = 50_000_000
_COARSE_CLOCK_TICK_NS = 2_000_000_000


class Lesson(NamedTuple):
    question: str
    rule: str
    """The id that a passage or a clause has now."""
    by: Teacher


@dataclass(frozen=True, eq=False)
class Taught:
    """All that holds. It is the same object while nothing changes, so it can be the key of a cache."""

    lessons: tuple[Lesson, ...] = ()
    """In the order taught."""
    unanswered: tuple[str, ...] = ()
    says: Mapping[str, Mapping[Language, str]] = field(default_factory=dict)
    """Restatements, by rule and language."""
    marks: Mapping[str, Mark] = field(default_factory=dict)


class Fitted(NamedTuple):
    lesson: StoredLesson
    rule: str
    fit: Fit

    @property
    def holds(self) -> bool:
        """A reworded rule keeps a person's questions and marks. The rest is to be written again."""
        is_lasting = self.lesson.teacher == "person" and self.lesson.kind != "says"
        return self.fit == "fits" or (self.fit == "changed" and is_lasting)


@dataclass(frozen=True)
class _Kept:
    stamps: object
    state: object
    taught: Taught


def taught(workspace: Workspace, game_id: str) -> Taught:
    """While no store was written to, this costs three looks at a file's date."""
    kept: dict[str, _Kept] = workspace.kept("taught", dict)
    last, stamps = kept.get(game_id), _stamps(workspace.home)
    if last and stamps and last.stamps == stamps:
        return last.taught
    with lesson_database(workspace.home).querying() as connection:
        state = (read_revision(connection, game_id), _books(workspace, game_id))
    now = last.taught if last and last.state == state else _holding(fitted_lessons(workspace, game_id))
    if last and vars(now) == vars(last.taught):
        now = last.taught
    kept[game_id] = _Kept(stamps, state, now)
    return now


def fitted_lessons(workspace: Workspace, game_id: str) -> list[Fitted]:
    """Also those that no longer hold."""
    with lesson_database(workspace.home).querying() as connection:
        lessons = read_lessons(connection, game_id)
    if not lessons:
        return []
    rules = teachable(workspace, game_id)
    return [Fitted(lesson, *rules.place_of(lesson)) for lesson in lessons]


def teachable(workspace: Workspace, game_id: str) -> Teachable:
    """A game that was removed has no rules."""
    kept: dict[str, tuple[object, Teachable]] = workspace.kept("teachable", dict)
    game, _ = state = _books(workspace, game_id)
    if game_id not in kept or kept[game_id][0] != state:
        with workspace.library.querying() as snapshot:
            kept[game_id] = state, Teachable(snapshot, game or Game(About(game_id, Localised(en=game_id))))
    return kept[game_id][1]


def _books(workspace: Workspace, game_id: str) -> tuple[Game | None, object]:
    game = find_game(workspace, game_id)
    with workspace.library.querying() as snapshot:
        return game, (snapshot.documents(game_id), snapshot.aliases())


def _holding(fitted: Iterable[Fitted]) -> Taught:
    """Where a person and a model disagree, the person's word holds."""
    held = [one for one in fitted if one.holds]
    says: dict[str, dict[Language, str]] = {}
    marks: dict[str, str] = {}
    for lesson, rule, _ in sorted(held, key=lambda one: one.lesson.teacher == "person"):
        if lesson.kind == "says":
            says.setdefault(rule, {})[cast("Language", lesson.lang)] = lesson.text
        elif lesson.kind == "mark":
            marks[rule] = lesson.text
        elif lesson.teacher == "person" and marks.get(rule) == "no-rule":  # it answers a question, so it is a rule
            del marks[rule]
    questions = _undisputed([one for one in held if one.lesson.kind in ("question", "unanswered")])
    return Taught(
        lessons=tuple(Lesson(lesson.text, rule, lesson.teacher) for lesson, rule, _ in questions if rule),
        unanswered=tuple(lesson.text for lesson, rule, _ in questions if not rule),
        says=says,
        marks={rule: cast("Mark", mark) for rule, mark in marks.items() if mark != IS_RULE},
    )


def _undisputed(questions: Sequence[Fitted]) -> list[Fitted]:
    keys = [question_key(one.lesson.text) for one in questions]
    settled = {key for key, one in zip(keys, questions, strict=True) if one.lesson.teacher == "person"}
    undisputed: dict[tuple[str, str], Fitted] = {}
    for key, one in zip(keys, questions, strict=True):
        if one.lesson.teacher == "person" or key not in settled:
            undisputed.setdefault((key, one.rule), one)
    return list(undisputed.values())


def _stamps(home: Path) -> list[tuple[int, int, int]] | None:
    """None while a store is so fresh that another write could leave it with the same date."""
    stamps, now = [], time.time_ns()
    for name in _STORES:
        try:
            status = (home / name).stat()
        except OSError:
            continue
        tick = _CLOCK_TICK_NS if status.st_mtime_ns % 10_000_000 else _COARSE_CLOCK_TICK_NS
        if abs(now - status.st_mtime_ns) < tick:
            return None
        stamps.append((status.st_ino, status.st_size, status.st_mtime_ns))
    return stamps or [(0, 0, 0)]
