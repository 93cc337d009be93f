"""The passages that are still to be taught."""

import json
from pathlib import Path

from engine.library.games import game_of
from engine.library.lessons import fitted_lessons, taught, teachable
from engine.library.outputs import write_output
from engine.teaching.reports import WorksheetLine
from engine.workspace import Workspace

_LINE_SEPARATORS = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}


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


def worksheet_content(workspace: Workspace, game: str) -> bytes:
    """As JSON Lines."""
    lines = (json.dumps(line.model_dump(), ensure_ascii=False) for line in worksheet(workspace, game))
    return "".join(f"{line.translate(_LINE_SEPARATORS)}\n" for line in lines).encode()


def save_worksheet(workspace: Workspace, game: str, path: Path, *, overwrite: bool = False) -> int:
    """Returns the number of its passages. One that was filled in is not written over."""
    content = worksheet_content(workspace, game)
    write_output(workspace, path, content, f"worksheet of {game}", overwrite=overwrite)
    return content.count(b"\n")
