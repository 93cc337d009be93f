"""What a game was taught, ready for ranking."""

import threading
from collections import OrderedDict, defaultdict
from dataclasses import dataclass
from functools import cached_property

from corpus.messages import Catalogue
from engine.library.lessons import Taught, taught
from engine.library.teachable import question_key
from engine.workspace import Workspace
from indexer.lessons.index import UNANSWERED, LessonIndex
from indexer.lessons.store import LessonStore

say = Catalogue(__file__)

_GAMES_KEPT = 12
_keeping = threading.Lock()


@dataclass(frozen=True)
class Lessons:
    taught: Taught
    index: LessonIndex

    def rules_taught_for(self, question: str) -> list[str]:
        """For these very words, the latest first. `UNANSWERED` may be one."""
        return self._by_question.get(question_key(question), [])[::-1]

    @cached_property
    def _by_question(self) -> dict[str, list[str]]:
        rules = defaultdict(list)
        for question, rule, _ in _rows(self.taught):
            rules[question_key(question)].append(rule)
        return rules


def lessons_of(workspace: Workspace, game: str) -> Lessons | None:
    """None for a game with no lessons. Those that are new are embedded now."""
    now = taught(workspace, game)
    if not now.lessons and not now.unanswered:
        return None
    kept: OrderedDict[str, Lessons] = workspace.kept("lesson indexes", OrderedDict)
    with workspace.kept(("learning", game), threading.Lock):
        lessons = kept.get(game)
        if not lessons or lessons.taught is not now:
            questions, rules, by_person = zip(*_rows(now), strict=True)
            store = LessonStore(workspace.cache, workspace.models.embedder)
            embedded = store.embedded(questions, say("Learning the lessons of {game}", game=game))
            lessons = Lessons(now, LessonIndex(questions, rules, by_person, embedded))
        with _keeping:
            kept[game] = lessons
            kept.move_to_end(game)
            if len(kept) > _GAMES_KEPT:
                kept.popitem(last=False)
    return lessons


def _rows(all_taught: Taught) -> list[tuple[str, str, bool]]:
    return [
        *((question, UNANSWERED, False) for question in all_taught.unanswered),
        *((lesson.question, lesson.rule, lesson.by == "person") for lesson in all_taught.lessons),
    ]
