"""The umpire's word that a passage or a section is no rule, or is not in play."""

from engine.library.anchoring import run_around
from engine.library.games import game_of
from engine.library.lessons import teachable
from engine.library.teachable import Rule, Teachable
from engine.teaching.records import rule_named
from engine.workspace import Workspace
from kb.lesson_store import IS_RULE, Mark, lesson_database, put_lessons


def set_mark(
    workspace: Workspace, game: str, passage: str, mark: Mark | None, *, section: bool = False, depth: int | None = None
) -> list[str]:
    """Returns the ids of the passages. None takes a mark back, also a model's.

    With `section`, it is for all under the passage's last heading; with `depth`, under so many of its headings.
    """
    rules = teachable(workspace, game_of(workspace, game).id)
    rule = rule_named(rules, passage)
    ids = _section(rules, rule, rule.headings[:depth]) if section or depth else [rule.id]
    with lesson_database(workspace.home).writing() as connection:
        put_lessons(connection, rules.game.id, (rules.lesson("mark", "person", mark or IS_RULE, one) for one in ids))
    return ids


def _section(rules: Teachable, rule: Rule, path: tuple[str, ...]) -> list[str]:
    """What stands before a book's first heading is a section too."""
    document = rule.stored and rule.stored.document
    book = [one for one in rules.rules.values() if (one.stored and one.stored.document) == document]
    run = run_around(book.index(rule), len(book), lambda at: book[at].headings[: len(path) or None] == path)
    return [book[at].id for at in run]
