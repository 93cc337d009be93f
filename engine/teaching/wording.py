"""What teaching did, and what a lesson is, in words."""

from corpus.messages import Catalogue, Message
from engine.teaching.reports import LessonInfo, TeachingReport
from kb.lesson_store import IS_RULE

say = Catalogue(__file__)

TEACHERS = {"person": say("by a person"), "model": say("model-written"), "faq": say("from the FAQ")}
_MARKS = {
    "no-rule": say("Marked as no rule"),
    "not-in-play": say("Marked as not in play"),
    IS_RULE: say("Mark taken back"),
}
_MISFITS = {
    ("changed", True): say("its passage has changed since, so check it"),
    ("changed", False): say("not in use: its passage has changed"),
    ("lost", False): say("not in use: the books lack its passage"),
}
_DOUBTED_SILENCES = _MISFITS | {
    ("changed", True): say("a newer document may answer it, so check it"),
    ("changed", False): say("not in use: a newer document may answer it"),
}


def describe_taken(report: TeachingReport) -> Message:
    return say(
        "New in {game}: questions: {questions}, restatements: {restatements}, marks: {marks}, slang words: {slang}, "
        "unanswered questions: {unanswered}.",
        **report.model_dump(exclude={"bad_lines", "dropped"}),
    )


def describe_problems(report: TeachingReport) -> list[Message]:
    return [
        *(
            say("{path}, line {line}: {problem}", path=one.file, line=str(one.line), problem=one.error)
            for one in report.bad_lines
        ),
        *(
            say(
                "The restatement of {id} ({lang}) was dropped. {reason}",
                id=one.passage,
                lang=one.lang,
                reason=one.reason,
            )
            for one in report.dropped
        ),
    ]


def lesson_text(lesson: LessonInfo) -> Message | str:
    return _MARKS[lesson.text] if lesson.kind == "mark" else lesson.text


def lesson_notes(lesson: LessonInfo) -> list[Message | str]:
    """What it is about, who taught it, and how it fits."""
    title = lesson.title
    about = {
        "unanswered": say("The books do not answer it"),
        "slang": say("Slang for “{term}”", term=title),
        "says": say("Restates “{title}”", title=title or "…"),
    }
    notes = (
        about.get(lesson.kind, title),
        TEACHERS[lesson.by],
        lesson.pack and say("the pack {pack}", pack=lesson.pack),
        (_DOUBTED_SILENCES if lesson.kind == "unanswered" else _MISFITS).get((lesson.fit, lesson.holds)),
    )
    return [note for note in notes if note]
