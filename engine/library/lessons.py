"""What a game was taught, set against its books as they are now. Nothing here loads a model.

Stored lessons are never rewritten when a book changes. Each is fitted when it is read, so it holds again when its
passage comes back.
"""

import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path
from typing import NamedTuple, cast

from corpus.errors import UmpireError
from corpus.languages import Language
from corpus.messages import Catalogue, Message
from engine.library.faq_questions import faq_questions
from engine.library.games import find_game
from engine.library.teachable import Fitted, Teachable, question_key
from engine.workspace import Workspace
from kb.game import About, Game
from kb.lesson_store import (
    IS_RULE,
    Mark,
    Teacher,
    lesson_database,
    read_lessons,
    read_revision,
    read_withdrawn,
)
from kb.loading import warn_of
from kb.values import Localised

say = Catalogue(__file__)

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
    unchecked: frozenset[tuple[str, Language]] = frozenset()
    """The restatements that came with a pack, and so were not compared with their passages here."""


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
    state: object = _books(workspace, game_id)
    try:
        with lesson_database(workspace.home).querying() as connection:
            state = state, read_revision(connection, game_id)
        now = last.taught if last and last.state == state else _holding(fitted_lessons(workspace, game_id))
    except UmpireError as problem:  # a damaged store must not stop every answer
        warn_of(problem)
        now, state = Taught(), None
    if last and vars(now) == vars(last.taught):
        now = last.taught
    kept[game_id] = _Kept(stamps, state, now)
    return now


def fitted_lessons(workspace: Workspace, game_id: str) -> list[Fitted]:
    """Those of its FAQs, those of its packs, then its own; also those that no longer hold."""
    with lesson_database(workspace.home).querying() as connection:
        own, withdrawn = read_lessons(connection, game_id), read_withdrawn(connection, game_id)
    rules = teachable(workspace, game_id)
    brought = [one for one in brought_lessons(workspace, rules) if one.lesson.id not in withdrawn]
    fitted = [*brought, *(Fitted(lesson, *rules.place_of(lesson)) for lesson in own)]
    # Lessons of which none finds its passage are about another book, and so is what they call unanswered.
    placed = {(one.pack, one.fit != "lost") for one in fitted if one.rule and one.lesson.teacher != "faq"}
    astray = {pack for pack, _ in placed if (pack, True) not in placed}
    return [one._replace(fit="lost") if not one.rule and one.pack in astray else one for one in fitted]


def brought_lessons(workspace: Workspace, rules: Teachable) -> list[Fitted]:
    """Those of its FAQs and packs, withdrawn or not."""
    kept: dict[str, tuple[Teachable, list[Fitted]]] = workspace.kept("brought lessons", dict)
    last = kept.get(rules.game.id)
    if not last or last[0] is not rules:
        last = kept[rules.game.id] = rules, list(_brought(workspace, rules))
    return last[1]


def misfit_note(workspace: Workspace, game_id: str) -> Message | None:
    """For a game whose books have just changed."""
    misfits = [one for one in fitted_lessons(workspace, game_id) if one.fit != "fits"]
    if count := sum(bool(one.rule) for one in misfits):
        return say(
            "Lessons whose passage has changed or is gone: {count}. `umpire lesson list {game} --misfits` names them, "
            "and teaching the game again redoes only those passages.",
            count=count,
            game=game_id,
        )
    if count := sum(not one.holds for one in misfits):
        return say(
            "Questions that were taught as unanswered, and rest because the new text may answer them: {count}. "
            "Teaching the game again checks them.",
            count=count,
        )
    return None


def teachable(workspace: Workspace, game_id: str) -> Teachable:
    """A game that was removed has no rules."""
    kept: dict[str, tuple[object, Teachable]] = workspace.kept("teachable", dict)
    game, _ = state = _books(workspace, game_id)
    last = kept.get(game_id)
    if not last or last[0] != state:
        with workspace.library.querying() as snapshot:
            last = kept[game_id] = state, Teachable(snapshot, game or Game(About(game_id, Localised(en=game_id))))
    return last[1]


def _brought(workspace: Workspace, rules: Teachable) -> Iterator[Fitted]:
    """An FAQ's question is taught to its entry alone. Had the amended rule settled it, nobody would have asked."""
    passages = (rule.stored for rule in rules.rules.values() if rule.stored)
    for _, document in groupby(passages, key=lambda stored: stored.document.id):
        for question, rule in faq_questions(list(document)):
            yield Fitted(rules.lesson("question", "faq", question, rule), rule, "fits")
    if any(rules.game.sources("lessons")):
        from engine.library.pack_lessons import pack_lessons

        yield from pack_lessons(workspace, rules)


def _books(workspace: Workspace, game_id: str) -> tuple[Game | None, object]:
    game = find_game(workspace, game_id)
    with workspace.library.querying() as snapshot:
        return game, (snapshot.documents(game_id), snapshot.aliases())


def _holding(fitted: Iterable[Fitted]) -> Taught:
    """Where lessons disagree, the higher rank holds, and then the later one."""
    held = [one for one in fitted if one.holds]
    restated: dict[tuple[str, Language], Fitted] = {}
    marks: dict[str, str] = {}
    for one in sorted(held, key=lambda one: one.rank):
        if one.lesson.kind == "says":
            restated[one.rule, cast("Language", one.lesson.lang)] = one
        elif one.lesson.kind == "mark":
            marks[one.rule] = one.lesson.text
        elif one.rank and marks.get(one.rule) == "no-rule":  # it answers a person's question, so it is a rule
            del marks[one.rule]
    says: dict[str, dict[Language, str]] = {}
    for (rule, lang), one in restated.items():
        says.setdefault(rule, {})[lang] = one.lesson.text
    questions = _undisputed([one for one in held if one.lesson.kind in ("question", "unanswered")])
    return Taught(
        lessons=tuple(Lesson(one.lesson.text, one.rule, one.lesson.teacher) for one in questions if one.rule),
        unanswered=tuple(one.lesson.text for one in questions if not one.rule),
        says=says,
        marks={rule: cast("Mark", mark) for rule, mark in marks.items() if mark != IS_RULE},
        unchecked=frozenset(key for key, one in restated.items() if one.pack),
    )


def _undisputed(questions: Sequence[Fitted]) -> list[Fitted]:
    """Each question once for a rule. A lesson that answers it outweighs one of its rank that says nothing does."""
    keys = [question_key(one.lesson.text) for one in questions]
    weights = [(one.rank, bool(one.rule)) for one in questions]
    heaviest: dict[str, tuple[int, bool]] = {}
    for key, weight in zip(keys, weights, strict=True):
        heaviest[key] = max(weight, heaviest.get(key, weight))
    undisputed: dict[tuple[str, str], Fitted] = {}
    for key, weight, one in zip(keys, weights, questions, strict=True):
        if weight == heaviest[key]:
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
