"""A game's lessons as files of its pack, and what a pack's lessons must keep to."""

from collections.abc import Iterator, Sequence
from typing import Any

import yaml

from corpus.errors import UmpireError
from corpus.messages import Catalogue
from engine.library.anchoring import anchor_for
from engine.library.binding import Books, keyed_sample
from engine.library.teachable import Fitted, question_key
from engine.packs.quotations import quotes
from kb.files import entries_of
from kb.game import Pack, part_of
from kb.lesson_files import PackLessons
from kb.lesson_store import IS_RULE
from kb.pack_files import LARGEST_PACK_FILE
from kb.sources import PackFault

say = Catalogue(__file__)

MOST_TAUGHT_PASSAGES, MOST_QUESTIONS = 10_000, 60_000
"""More would slow or stop every later answer."""
_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_FILE_BYTES = LARGEST_PACK_FILE // 4
_HEAD = "# Written by umpire. An anchor holds the hashes by which it finds a passage in your copy of the books.\n"


def lesson_entries(lessons: Sequence[Fitted], books: Books, runs: set[int]) -> list[dict[str, Any]]:
    """Those that hold, but for an FAQ's and any that quote a book. `runs` are the books' runs of words."""
    places = {stored.id: (book, stored) for book in books.words for stored in book.passages}
    keys = {book: keyed_sample(book)[0] for book in books.words} if lessons else {}
    entries: dict[tuple[str, str], dict[str, Any]] = {}
    for lesson, rule, *_ in (one for one in lessons if one.holds and one.lesson.teacher != "faq"):
        is_copy = rule in places and question_key(lesson.text) == question_key(places[rule][1].passage.text)
        if is_copy or quotes(lesson.text, runs) or (lesson.teacher, lesson.text) == ("model", IS_RULE):
            continue
        entry = entries.setdefault((rule, lesson.teacher), {"by": lesson.teacher})
        if lesson.kind == "says":
            entry.setdefault("says", {})[lesson.lang] = lesson.text
        elif lesson.kind == "mark":
            entry["mark"] = lesson.text
        elif lesson.text not in (questions := entry.setdefault("questions" if rule else "unanswered", [])):
            questions.append(lesson.text)
    for (rule, _), entry in entries.items():
        if rule in places:
            book, stored = places[rule]
            anchor = anchor_for(book, range(stored.position, stored.position + 1), "passage", keys[book])
            entry["anchor"] = anchor.model_dump(mode="json", exclude_defaults=True)
        elif rule:
            entry["passage"] = rule
    return list(entries.values())


def lesson_files(entries: Sequence[dict[str, Any]]) -> dict[str, str]:
    """As many as it takes to keep each well within a file's limits."""
    files: list[list[str]] = []
    size = _FILE_BYTES
    for entry in entries:
        if size >= _FILE_BYTES:
            files.append([_HEAD])
            size = 0
        options: dict[str, Any] = {"allow_unicode": True, "sort_keys": False, "default_flow_style": None, "width": 9999}
        files[-1].append(yaml.dump([entry], Dumper=_DUMPER, **options))
        size += len(files[-1][-1].encode())
    return {f"lessons/{number:02}.yaml": "".join(texts) for number, texts in enumerate(files, 1)}


def count_lessons(pack: Pack) -> int:
    try:
        return sum(len(one.questions) + len(one.unanswered) + len(one.says) + bool(one.mark) for one in _entries(pack))
    except PackFault:
        return 0


def faults_in_lessons(pack: Pack) -> Iterator[UmpireError]:
    try:
        entries = _entries(pack)
    except PackFault as fault:
        yield fault
        return
    questions = sum(len(entry.questions) + len(entry.unanswered) for entry in entries)
    if len(entries) > MOST_TAUGHT_PASSAGES or questions > MOST_QUESTIONS:
        yield UmpireError(
            say(
                "A pack holds at most {questions} taught questions, on {passages} passages.",
                questions=MOST_QUESTIONS,
                passages=MOST_TAUGHT_PASSAGES,
            )
        )


def _entries(pack: Pack) -> list[PackLessons]:
    sources = (source for name, source in pack.items() if part_of(name) == "lessons")
    return [entry for source in sources for entry, _ in entries_of(source, PackLessons)]
