"""The rules of a game that a lesson can be about, and finding a lesson's rule again after the books have changed."""

import json
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from corpus.languages import LANGUAGES
from corpus.library import Snapshot, StoredPassage
from corpus.text import words
from engine.library.book_words import heading_hash, long_hash, text_tokens
from kb.bindings import Fit
from kb.game import Game
from kb.lesson_store import Kind, StoredLesson, Teacher


class Rule(NamedTuple):
    """A clause, or with `stored` a passage."""

    id: str
    headings: tuple[str, ...]
    text: str
    lang: str
    lines: tuple[int, int] | None
    stored: StoredPassage | None = None

    @property
    def title(self) -> str:
        return self.stored.title if self.stored else self.headings[-1]


class Fitted(NamedTuple):
    """A lesson, with the id that its rule has now."""

    lesson: StoredLesson
    rule: str
    fit: Fit
    pack: str = ""
    """The pack that it came with."""

    @property
    def is_stored(self) -> bool:
        """Not one that is read from an FAQ or a pack."""
        return not self.pack and self.lesson.teacher != "faq"

    @property
    def rank(self) -> int:
        """A person outranks a model and an FAQ, and the club's own umpire outranks another's."""
        return 0 if self.lesson.teacher != "person" else 1 if self.pack else 2

    @property
    def holds(self) -> bool:
        """A reworded rule keeps a person's questions and marks. The rest is to be written again."""
        is_lasting = self.lesson.teacher == "person" and self.lesson.kind != "says"
        return self.fit == "fits" or (self.fit == "changed" and is_lasting)


class Teachable:
    """In the order of the books, after the clauses."""

    def __init__(self, snapshot: Snapshot, game: Game) -> None:
        self.game = game
        self.rules = {rule.id: rule for rule in _clauses(game)}
        self._files = set[str]()
        for document in snapshot.documents(game.id):
            self._files.add(document.digest[:12])
            for stored in snapshot.passages(document):
                passage = stored.passage
                rule = Rule(stored.id, passage.headings, passage.text, document.lang, passage.lines, stored)
                self.rules[stored.id] = rule
        self._aliases = snapshot.aliases()
        self._fingerprints: dict[str, tuple[str, str]] = {}

    def find(self, rule_id: str) -> Rule | None:
        """Also by an id that it had in another document, or without its game's prefix."""
        ids = (self._aliases.get(rule_id, rule_id), f"{self.game.id}:{rule_id}")
        return next((self.rules[one] for one in ids if one in self.rules), None)

    def lesson(self, kind: Kind, teacher: Teacher, text: str, rule: str = "", lang: str = "") -> StoredLesson:
        fingerprints = self._fingerprint(rule) if rule else (json.dumps(sorted(self._files)), "")
        return StoredLesson(lesson_id(kind, teacher, rule, text, lang), kind, teacher, text, lang, rule, *fingerprints)

    def place_of(self, lesson: StoredLesson) -> tuple[str, Fit]:
        """The id that its rule has now, and whether that is still worded as it was.

        An unanswered question was left open by the files of its day, and any other may answer it.
        """
        if not lesson.rule:
            return "", "changed" if lesson.wording and self._files - set(json.loads(lesson.wording)) else "fits"
        if rule := self.rules.get(lesson.rule) or self.find(lesson.rule):
            # A correction leaves it the same rule, but a restatement may repeat what was misread.
            is_corrected = rule.stored and rule.stored.passage.as_read and lesson.kind != "says"
            return rule.id, "fits" if is_corrected or self._fingerprint(rule.id)[0] == lesson.wording else "changed"
        copies = self._by_fingerprint.get((lesson.wording, lesson.heading), [])
        return (copies[0], "fits") if len(copies) == 1 else (lesson.rule, "lost")

    def _fingerprint(self, rule_id: str) -> tuple[str, str]:
        if rule_id not in self._fingerprints:
            rule = self.rules[rule_id]
            wording = long_hash("".join(text_tokens(rule.text)))
            self._fingerprints[rule_id] = wording, heading_hash("".join(rule.headings[-1:]))
        return self._fingerprints[rule_id]

    @cached_property
    def _by_fingerprint(self) -> dict[tuple[str, str], list[str]]:
        ids = defaultdict(list)
        for rule_id in self.rules:
            ids[self._fingerprint(rule_id)].append(rule_id)
        return dict(ids)


def lesson_id(kind: Kind, teacher: Teacher, rule: str, text: str, lang: str) -> str:
    """A teacher has one mark for a rule, one restatement in each language, and each question once."""
    key = "" if kind == "mark" else lang or question_key(text)
    return long_hash("\n".join((kind, teacher, rule, key)))[:12]


@lru_cache(maxsize=100_000)  # every lesson's is needed again when one is added
def question_key(question: str) -> str:
    """Equal for a question however it is capitalised and punctuated."""
    return " ".join(words(question))


def _clauses(game: Game) -> Iterator[Rule]:
    sections = {section.id: section.title for section in game.about.sections}
    for clause in game.clauses.values():
        lang = clause.text.language_for(game.about.original.language if game.about.original else LANGUAGES[0])
        headings = (sections[clause.section].in_language(lang), clause.title.in_language(lang))
        yield Rule(clause.id, headings, clause.text.in_language(lang), lang, clause.lines if clause.lines[0] else None)
