"""A passage that a later printing adds to a section gets the umpire's mark on that section."""

from collections.abc import Iterator, Sequence, Set
from contextlib import contextmanager, suppress
from itertools import groupby

from corpus.errors import UmpireError
from engine.library.anchoring import run_around
from engine.library.lessons import fitted_lessons, teachable
from engine.library.teachable import Rule
from engine.workspace import Workspace
from kb.lesson_store import IS_RULE, lesson_database, put_lessons, read_lessons


@contextmanager
def extending_marks(workspace: Workspace, game: str) -> Iterator[None]:
    """Around a change of the game's books."""
    known: Set[str] = set()
    with (
        suppress(UmpireError),
        lesson_database(workspace.home).querying() as connection,
    ):  # a damaged one stops no import
        if any(one.kind == "mark" for one in read_lessons(connection, game, "person")):
            known = teachable(workspace, game).rules.keys()
    yield
    if not known:
        return
    rules = teachable(workspace, game)
    own = (one for one in fitted_lessons(workspace, game) if one.is_stored and one.lesson.teacher == "person")
    marks = {one.rule: one.lesson.text for one in own if one.lesson.kind == "mark" and one.holds}
    added = []
    for _, passages in groupby(rules.rules.values(), lambda rule: rule.stored and rule.stored.document.id):
        book = list(passages)
        if not any(rule.id in marks for rule in book):
            continue
        for at, rule in enumerate(book):
            if rule.id not in known and rule.id not in marks:
                mark, *others = {marks.get(one, IS_RULE) for one in _older_neighbours(book, at, known)} or {IS_RULE}
                added += [] if others or mark == IS_RULE else [rules.lesson("mark", "person", mark, rule.id)]
    with lesson_database(workspace.home).writing() as connection:
        put_lessons(connection, game, added)


def _older_neighbours(book: Sequence[Rule], at: int, known: Set[str]) -> list[str]:
    """Those of the innermost section around it that was there before."""

    def under(path: tuple[str, ...]) -> list[str]:
        run = run_around(at, len(book), lambda other: book[other].headings[: len(path)] == path)
        return [book[other].id for other in run if book[other].id in known]

    headings = book[at].headings
    return next(filter(None, (under(headings[:depth]) for depth in range(len(headings), 0, -1))), [])
