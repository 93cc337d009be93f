"""Listing a game's lessons, and withdrawing them."""

from collections.abc import Collection

from corpus.errors import UmpireError
from corpus.messages import Catalogue
from engine.library.games import require_game, shortened
from engine.library.lessons import fitted_lessons, teachable
from engine.library.naming import printable
from engine.teaching.reports import LessonInfo
from engine.teaching.slang import list_slang, withdraw_slang
from engine.workspace import Workspace
from kb.lesson_store import IS_RULE, Teacher, delete_lessons, lesson_database, put_withdrawn

say = Catalogue(__file__)


def list_lessons(workspace: Workspace, game: str, by: Teacher | None = None) -> list[LessonInfo]:
    """In the order taught, and then slang. A game whose last document was removed still has its lessons."""
    game = printable(game)
    fitted, rules = fitted_lessons(workspace, game), teachable(workspace, game)
    if not fitted:
        require_game(workspace, game)
    lessons = {
        one.lesson.id: LessonInfo(
            id=one.lesson.id,
            kind=one.lesson.kind,
            by=one.lesson.teacher,
            text=one.lesson.text,
            lang=one.lesson.lang or None,
            passage=one.rule or None,
            title=rules.rules[one.rule].title if one.rule in rules.rules else None,
            pack=one.pack or None,
            fit=one.fit,
            holds=one.holds,
        )
        for one in fitted
        if (one.lesson.kind, one.lesson.teacher, one.lesson.text) != ("mark", "model", IS_RULE)
    }
    return [lesson for lesson in (*lessons.values(), *list_slang(rules.game)) if by in (None, lesson.by)]


def withdraw_lessons(workspace: Workspace, game: str, ids: Collection[str] = (), by: Teacher | None = None) -> int:
    """Those with these ids, and all of this teacher's. Returns how many. An unknown id withdraws none."""
    listed, wanted = list_lessons(workspace, game), set(ids)
    if unknown := wanted - {lesson.id for lesson in listed}:
        raise UmpireError(say("The game {game} has no lesson “{id}”.", game=game, id=shortened(min(unknown))))
    leaving = [lesson for lesson in listed if lesson.id in wanted or lesson.by == by]
    withdraw_slang(workspace, game, [lesson for lesson in leaving if lesson.kind == "slang"])
    fitted = [one for one in fitted_lessons(workspace, game) if one.lesson.id in wanted or one.lesson.teacher == by]
    if fitted:
        with lesson_database(workspace.home).writing() as connection:
            delete_lessons(connection, game, [one.lesson.id for one in fitted])
            put_withdrawn(connection, game, [one.lesson.id for one in fitted if not one.is_stored])
    return len(leaving)
