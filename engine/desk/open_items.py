"""What awaits the umpire: the games' gaps, and the questions that came back silent or were marked wrong."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from corpus.errors import UmpireError
from corpus.languages import Language
from corpus.messages import Catalogue
from engine.desk.applying import note_of, rulings_on_question, standing_rulings
from engine.desk.reports import AskedQuestion, DeskItem, NumberWanted
from engine.desk.subjects import find_subject
from engine.library.games import require_game
from engine.results import ReadingNote
from engine.workspace import Workspace
from kb.clauses import Gap
from kb.desk.questions import Asked, read_dismissals, read_questions, set_dismissed
from kb.desk.rulings import StoredRuling
from kb.desk.schema import desk_database
from kb.loading import load_games

say = Catalogue(__file__)

KINDS = {
    "wrong": say("Marked wrong"),
    "silent": say("Not answered"),
    "contradiction": say("Contradiction"),
    "ambiguous": say("Unclear passage"),
    "dangling": say("Missing rule"),
    "absent": say("Not covered"),
}
_STATES = {"open": say("open"), "settled": say("settled"), "dismissed": say("dismissed")}

Questions = dict[str, Asked]


def desk_items(
    workspace: Workspace, game_id: str | None = None, lang: Language = "en", *, closed: bool = False
) -> list[DeskItem]:
    """Most asked first. `closed` includes what is settled or dismissed."""
    if game_id is not None:
        require_game(workspace, game_id)
    with desk_database(workspace.home).reading() as connection:
        asked, dismissals = read_questions(connection), read_dismissals(connection)
    desk = _Desk(workspace, lang, standing_rulings(workspace, game_id), dismissals)
    gaps = {gap.id: (game.id, gap) for game in load_games() if game_id in (None, game.id) for gap in game.gaps.values()}
    in_gap: dict[str, Questions] = defaultdict(dict)
    loose: dict[tuple[str, str], Questions] = defaultdict(dict)
    for question_id, question in asked.items():
        if question.gap in gaps:
            in_gap[question.gap][question_id] = question
        elif game_id in (None, question.game):
            loose[question.game, question.reason][question_id] = question
    items = [desk.gap_item(game, gap, in_gap[gap.id]) for game, gap in gaps.values()]
    items += [desk.question_item(group) for (game, _), found in loose.items() for group in desk.alike(game, found)]
    items.sort(key=lambda item: (-item.times, list(KINDS).index(item.kind)))
    return [item for item in items if closed or item.state == "open"]


def desk_item(workspace: Workspace, item_id: str, lang: Language = "en") -> DeskItem:
    """The gap or question with this id, or the one that such a question is counted under."""
    items = desk_items(workspace, None, lang, closed=True)
    for item in items:
        if item_id in (item.id, *(question.id for question in item.questions)):
            return item
    raise UmpireError(say("No clause, gap or question on the desk has the id “{id}”.", id=item_id[:80]))


def dismiss(workspace: Workspace, item_id: str, *, dismissed: bool = True) -> None:
    """Takes a gap or a question off the desk without ruling on it, or puts it back."""
    subject = find_subject(workspace, item_id)
    if subject.kind == "clause":
        raise UmpireError(say("{id} is a clause. Only gaps and questions lie on the desk.", id=item_id))
    with desk_database(workspace.home).writing() as connection:
        set_dismissed(connection, subject.game, item_id, dismissed)


@dataclass(frozen=True)
class _Desk:
    workspace: Workspace
    lang: Language
    rulings: list[StoredRuling]
    dismissals: set[tuple[str, str]]

    def alike(self, game: str, questions: Questions) -> Iterator[Questions]:
        """The questions in groups that ask the same. A group goes by its oldest, so its id never changes."""
        if len(questions) == 1:
            yield questions
            return
        from engine.desk.likeness import first_of_kind

        groups: dict[int, Questions] = defaultdict(dict)
        firsts = first_of_kind(self.workspace, game, [question.text for question in questions.values()])
        for first, (question_id, question) in zip(firsts, questions.items(), strict=True):
            groups[first][question_id] = question
        yield from groups.values()

    def gap_item(self, game: str, gap: Gap, questions: Questions) -> DeskItem:
        rulings = [ruling for ruling in self.rulings if ruling.kind == "gap" and ruling.about == gap.id]
        number = gap.number and NumberWanted(
            label=gap.number.label.in_language(self.lang), least=gap.number.least, most=gap.number.most
        )
        # A gap may be as wide as "shooting", so a ruling on one of its questions takes only that one off the desk.
        still_open = {key: asked for key, asked in questions.items() if not self._on_question(asked)}
        return DeskItem(
            **self._common(gap.id, game, gap.kind, still_open, rulings, settled=bool(rulings)),
            text=gap.text.in_language(self.lang),
            clauses=list(gap.clauses),
            readings=[ReadingNote(id=each.id, text=each.text.in_language(self.lang)) for each in gap.readings],
            number=number,
        )

    def question_item(self, questions: Questions) -> DeskItem:
        item_id, first = next(iter(questions.items()))
        rulings = self._on_question(first)
        if first.reason == "wrong":  # a dispute that came after the ruling is about the ruling too
            disputed = max(datetime.fromisoformat(asked.last_asked) for asked in questions.values())
            settled = any(datetime.fromisoformat(ruling.current.written) >= disputed for ruling in rulings)
        else:
            settled = bool(rulings)
        return DeskItem(
            **self._common(item_id, first.game, first.reason, questions, rulings, settled),
            text=next((asked.text for asked in questions.values() if asked.lang == self.lang), first.text),
            clauses=list(dict.fromkeys(asked.clause for asked in questions.values() if asked.clause)),
            readings=[],
        )

    def _on_question(self, asked: Asked) -> list[StoredRuling]:
        rulings = [ruling for ruling in self.rulings if asked.game in ("", ruling.game)]
        return rulings_on_question(self.workspace, asked.text, rulings)

    def _common(
        self, item_id: str, game: str, kind: str, questions: Questions, rulings: list[StoredRuling], settled: bool
    ) -> dict[str, Any]:
        state = "settled" if settled else "dismissed" if (game, item_id) in self.dismissals else "open"
        shown = [
            AskedQuestion(id=key, **vars(asked))
            for key, asked in sorted(questions.items(), key=lambda entry: -entry[1].times)
            if key == item_id or (game, key) not in self.dismissals
        ]
        times = sum(question.times for question in shown)
        count = [say.plural("asked {n} time", "asked {n} times", n=times)] if times else []
        return {
            "id": item_id,
            "game": game or None,
            "kind": kind,
            "state": state,
            "status": " · ".join(part.in_language(self.lang) for part in (KINDS[kind], *count, _STATES[state])),
            "times": times,
            "questions": shown,
            "house_rulings": [note_of(ruling, self.lang) for ruling in rulings],
        }
