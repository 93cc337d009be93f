"""Taking lessons in. Every way of teaching comes through here."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Literal

from corpus.errors import UmpireError
from corpus.languages import Language
from engine.library.games import game_of
from engine.library.lessons import teachable
from engine.library.teachable import Teachable
from engine.teaching.records import Record, read_record
from engine.teaching.reports import BadLine, TeachingReport
from engine.teaching.slang import put_slang
from engine.workspace import Workspace
from kb.lesson_store import IS_RULE, StoredLesson, lesson_database, put_lessons

Author = Literal["person", "model"]


def take_lessons(
    workspace: Workspace, game: str, records: Iterable[object], by: Author, lang: Language = "en"
) -> TeachingReport:
    """Each record is a line of a lesson file, parsed. A bad one is reported by its number, from 1, and the rest go in.

    Lessons are stored in one transaction. Slang goes into the game's own pack before them, so that whoever takes up
    the worksheet after a kill has lost nothing. Taking the same records again changes nothing.
    """
    rules = teachable(workspace, game_of(workspace, game).id)
    good, bad = [], []
    for number, raw in enumerate(records, 1):
        try:
            good.append(read_record(raw, rules))
        except UmpireError as error:
            bad.append(BadLine(line=number, error=error.message.in_language(lang)))
    slang = put_slang(workspace, rules.game.id, [(one.term, word) for one in good for word in one.slang], by)
    lessons = [lesson for record in good for lesson in _lessons(record, rules, by)]
    if lessons:
        with lesson_database(workspace.home).writing() as connection:
            lessons = put_lessons(connection, rules.game.id, lessons)
    new = Counter(lesson.kind for lesson in lessons if (lesson.kind, lesson.text) != ("mark", IS_RULE))
    return TeachingReport(
        game=rules.game.id,
        questions=new["question"],
        restatements=new["says"],
        marks=new["mark"],
        unanswered=new["unanswered"],
        slang=slang,
        bad_lines=bad,
    )


def _lessons(record: Record, rules: Teachable, by: Author) -> Iterator[StoredLesson]:
    yield from (rules.lesson("unanswered", by, question) for question in record.unanswered)
    if rule := record.rule:
        yield from (rules.lesson("question", by, question, rule.id) for question in record.questions)
        yield from (rules.lesson("says", by, text, rule.id, lang) for lang, text in record.says.items())
        if record.is_rule is not None:
            yield rules.lesson("mark", by, IS_RULE if record.is_rule else "no-rule", rule.id)
