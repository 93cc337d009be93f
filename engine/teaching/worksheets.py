"""The passages that are still to be taught."""

from engine.library.games import game_of
from engine.library.lessons import fitted_lessons, taught, teachable
from engine.teaching.reports import WorksheetLine
from engine.workspace import Workspace


def worksheet(workspace: Workspace, game: str) -> list[WorksheetLine]:
    """In the books' order: those that are not marked as no rule, and have no question written for their wording."""
    game = game_of(workspace, game).id
    done = {rule for rule, mark in taught(workspace, game).marks.items() if mark == "no-rule"}
    done |= {
        one.rule
        for one in fitted_lessons(workspace, game)
        if one.fit == "fits" and one.lesson.kind == "question" and one.lesson.teacher != "faq"
    }
    return [
        WorksheetLine(passage=rule.id, lines=rule.lines, headings=list(rule.headings), text=rule.text, lang=rule.lang)
        for rule in teachable(workspace, game).rules.values()
        if rule.id not in done
    ]
