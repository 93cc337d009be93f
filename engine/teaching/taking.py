"""Taking lessons in. Every way of teaching comes through here."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Literal, get_args

from corpus.errors import UmpireError
from corpus.languages import Language
from corpus.messages import Catalogue, Message
from corpus.user_text import storable
from engine.library.games import game_of, valid_language
from engine.library.lessons import teachable
from engine.library.teachable import Teachable, question_key
from engine.teaching.records import Record, read_record
from engine.teaching.reports import BadLine, Dropped, TeachingReport
from engine.teaching.slang import put_slang
from engine.workspace import Workspace
from kb.lesson_store import IS_RULE, StoredLesson, lesson_database, put_lessons, read_lessons

say = Catalogue(__file__)

_COMPARED_AT_ONCE = 100
Author = Literal["person", "model"]


def take_lessons(
    workspace: Workspace, game: str, records: Iterable[object], by: Author, lang: Language = "en"
) -> TeachingReport:
    """Each record is a line of a lesson file, parsed. A bad one is reported by its number, from 1, and the rest go in.

    Lessons are stored in one transaction. Slang goes into the game's own pack before them, so that whoever takes up
    the worksheet after a kill has lost nothing. Taking the same records again changes nothing.
    """
    if by not in get_args(Author):
        raise UmpireError(say("Lessons are by a “person” or by a “model”."))
    rules = teachable(workspace, game_of(workspace, game).id)
    good, bad = [], []
    for number, raw in enumerate(records, 1):
        try:
            good.append(read_record(raw, rules))
        except UmpireError as error:
            bad.append(BadLine(line=number, error=storable(error.message.in_language(lang))))
    slang = put_slang(workspace, rules.game.id, [(one.term, word) for one in good for word in one.slang], by)
    lessons = [lesson for record in good for lesson in _lessons(record, rules, by)]
    dropped = _unsound(workspace, rules, [lesson for lesson in lessons if lesson.kind == "says"], lang)
    if lessons := [lesson for lesson in lessons if lesson not in dropped]:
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
        dropped=[Dropped(passage=one.rule, lang=one.lang, reason=reason) for one, reason in dropped.items()],
    )


def teach_slang(workspace: Workspace, game: str, word: str, term: str) -> Message:
    """`term` is the book's word, or any name that the glossary has for it."""
    if not question_key(word) or not question_key(term):
        raise UmpireError(say("Give both the players' word and the book's."))
    rules = teachable(workspace, game_of(workspace, game).id)
    record = read_record({"term": term, "slang": [word]}, rules)
    put_slang(workspace, rules.game.id, [(record.term, record.slang[0])], "person")
    done = say("“{word}” now stands for “{term}”.", word=record.slang[0], term=record.term)
    texts = (text for rule in rules.rules.values() for text in (rule.text, *rule.headings[-1:]))
    names = (name for one in rules.game.glossary.values() if not one.is_only_slang for name in one.phrases())
    if any(question_key(term) in question_key(text) for text in chain(names, texts)):
        return done
    return say("{done} The game's books do not have “{term}”, so check its spelling.", done=done, term=record.term)


def _unsound(
    workspace: Workspace, rules: Teachable, restatements: list[StoredLesson], lang: Language
) -> dict[StoredLesson, str]:
    """Those that change their rule, each with the reason. What is stored already has been compared."""
    if not restatements:
        return {}
    from engine.translation import Restatement, restatement_faults

    with lesson_database(workspace.home).querying() as connection:
        stored = set(read_lessons(connection, rules.game.id))
    new = [one for one in dict.fromkeys(restatements) if one not in stored]
    unsound: dict[StoredLesson, str] = {}
    for start in range(0, len(new), _COMPARED_AT_ONCE):
        batch = [(one, rules.rules[one.rule]) for one in new[start : start + _COMPARED_AT_ONCE]]
        pairs = [Restatement(rule.text, rule.lang, one.text, valid_language(one.lang)) for one, rule in batch]
        for (one, _), fault in zip(batch, restatement_faults(workspace, pairs), strict=True):
            unsound |= {one: fault.in_language(lang)} if fault else {}
        if len(new) > _COMPARED_AT_ONCE:
            workspace.progress(say("Comparing the restatements with their passages"), (start + len(batch)) / len(new))
    return unsound


def _lessons(record: Record, rules: Teachable, by: Author) -> Iterator[StoredLesson]:
    yield from (rules.lesson("unanswered", by, question) for question in record.unanswered)
    if rule := record.rule:
        yield from (rules.lesson("question", by, question, rule.id) for question in record.questions)
        yield from (rules.lesson("says", by, text, rule.id, lang) for lang, text in record.says.items())
        if record.is_rule is not None:
            yield rules.lesson("mark", by, IS_RULE if record.is_rule else "no-rule", rule.id)
