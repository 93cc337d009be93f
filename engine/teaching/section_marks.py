"""A mark for a section that is named as people name it."""

from engine.asking.sections import section_named
from engine.library.lessons import teachable
from engine.workspace import Workspace
from kb.lesson_store import IS_RULE, Mark, lesson_database, put_lessons


def mark_section(workspace: Workspace, game: str, reference: str, mark: Mark | None, depth: int | None = None) -> int:
    """Marks just what `read_section` gives, and returns how many passages that is. None takes a mark back."""
    book, places = section_named(workspace, game, reference, depth)
    with workspace.library.querying() as snapshot:
        ids = [snapshot.passage_at(book, at).id for at in places]
    rules = teachable(workspace, book.game)
    with lesson_database(workspace.home).writing() as connection:
        put_lessons(connection, book.game, (rules.lesson("mark", "person", mark or IS_RULE, one) for one in ids))
    return len(ids)
