"""What awaits the umpire: the games' gaps, and the questions that came back silent or were marked wrong."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import filterfalse
from typing import Any

from corpus.errors import UmpireError
from corpus.languages import Language
from corpus.messages import Catalogue
from corpus.text import words
from engine.desk.applying import note_of, rulings_on_question, standing_rulings
from engine.desk.noting import as_asked
from engine.desk.reports import AskedQuestion, DeskItem, NumberWanted
from engine.desk.subjects import Subject, find_subject
from engine.library.games import each_game, require_game
from engine.results import Answer, ReadingNote
from engine.workspace import Workspace
from kb.clauses import Gap
from kb.desk.questions import Asked, count_question, read_dismissals, read_questions, set_dismissed
from kb.desk.rulings import StoredRuling
from kb.desk.schema import desk_database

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
    return [item for item in _Desk(workspace, lang).items(game_id) if closed or item.state == "open"]


def desk_item(workspace: Workspace, item_id: str, lang: Language = "en") -> DeskItem:
    """The gap or question with this id. A question comes with those that ask the same, never with its whole gap."""
    desk = _Desk(workspace, lang)
    if item_id in desk.gaps:
        return next(item for item in desk.items(desk.gaps[item_id][0]) if item.id == item_id)
    if item_id not in desk.questions:
        raise UmpireError(say("No clause, gap or question on the desk has the id “{id}”.", id=item_id[:80]))
    return desk.question_item(desk.group_of(item_id))


def mark_wrong(
    workspace: Workspace, question: str, answer: Answer, *, guessed: bool = False, counted: bool = True
) -> None:
    """Puts a question on the desk because a reader disputes its answer, also one that was dismissed or settled.

    `guessed` is for a question that named no game. A reader who disputes it once more is not `counted` again.
    """
    if not words(question):
        raise UmpireError(say("The question is empty."))
    asked = replace(as_asked(question, answer, "wrong", guessed), times=int(counted))
    with desk_database(workspace.home).writing() as connection:
        question_id = count_question(connection, asked)
    reopen(workspace, question_id)


def dismiss(workspace: Workspace, item_id: str) -> None:
    """Takes a gap or a question off the desk without ruling on it."""
    subject = _on_the_desk(workspace, item_id)
    with desk_database(workspace.home).writing() as connection:
        set_dismissed(connection, subject.game, item_id, True)


def dismiss_question(workspace: Workspace, game: str, question: str) -> None:
    """Takes these very words off the desk, if they lie there: a lesson has answered them."""
    database, wording = desk_database(workspace.home), " ".join(words(question))
    with database.querying() as connection:
        asked = {key: one for key, one in read_questions(connection).items() if one.words == wording}
    for key, one in asked.items():
        if one.game == game or one.guessed:
            with database.writing() as connection:
                set_dismissed(connection, one.game, key, True)


def reopen(workspace: Workspace, item_id: str) -> None:
    """Puts a gap or a question back, with whatever it is counted under."""
    subject = _on_the_desk(workspace, item_id)
    item = desk_item(workspace, item_id)
    if item.state == "settled":
        raise UmpireError(say("A house ruling settles this. Withdraw the ruling to put it back on the desk."))
    with desk_database(workspace.home).writing() as connection:
        for each in filter(None, (item_id, item.id, item.gap)):
            set_dismissed(connection, subject.game, each, False)


def _on_the_desk(workspace: Workspace, item_id: str) -> Subject:
    subject = find_subject(workspace, item_id)
    if subject.kind == "clause":
        raise UmpireError(say("{id} is a clause. Only gaps and questions lie on the desk.", id=item_id))
    return subject


class _Desk:
    def __init__(self, workspace: Workspace, lang: Language) -> None:
        self.workspace, self.lang = workspace, lang
        with desk_database(workspace.home).querying() as connection:
            asked, self.dismissals = read_questions(connection), read_dismissals(connection)
        self.rulings = standing_rulings(workspace, None)
        self.games = {game.id: game for game in each_game(workspace)}
        self.gaps = {gap.id: (game.id, gap) for game in self.games.values() for gap in game.gaps.values()}
        self._found: dict[Asked, list[StoredRuling]] = {}
        # The questions of a removed game stay stored, and come back with it.
        games = {"", *self.games}
        self.questions = {key: self._filed(question) for key, question in asked.items() if question.game in games}

    def items(self, game_id: str | None) -> list[DeskItem]:
        in_gap: dict[str | None, Questions] = defaultdict(dict)
        loose: dict[tuple[str, str], Questions] = defaultdict(dict)
        for key, asked in self.questions.items():
            if game_id in (None, asked.game):
                (in_gap[asked.gap] if self._in_gap(key) else loose[asked.game, asked.reason])[key] = asked
        items = [
            self.gap_item(game, gap, in_gap[gap.id]) for game, gap in self.gaps.values() if game_id in (None, game)
        ]
        items += [self.question_item(group) for (game, _), found in loose.items() for group in self.alike(game, found)]
        return sorted(items, key=lambda item: (-item.times, list(KINDS).index(item.kind)))

    def group_of(self, question_id: str) -> Questions:
        asked = self.questions[question_id]
        if self._in_gap(question_id):
            return {question_id: asked}
        fellows = {
            key: other
            for key, other in self.questions.items()
            if (other.game, other.reason) == (asked.game, asked.reason) and not self._in_gap(key)
        }
        return next(group for group in self.alike(asked.game, fellows) if question_id in group)

    def alike(self, game: str, questions: Questions) -> Iterator[Questions]:
        """The questions in groups that ask the same. A group goes by its oldest, so its id never changes."""
        if len(questions) == 1:
            yield questions
            return
        from engine.desk.similarity import first_of_kind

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
        return DeskItem(
            **self._common(gap.id, game, gap.kind, questions, rulings, settled=bool(rulings)),
            text=gap.text.in_language(self.lang),
            clauses=list(filterfalse(self.games[game].is_lost, gap.clauses)),
            readings=[ReadingNote(id=each.id, text=each.text.in_language(self.lang)) for each in gap.readings],
            number=number,
        )

    def question_item(self, questions: Questions) -> DeskItem:
        item_id, first = next(iter(questions.items()))
        rulings = self._on_question(first)
        if first.reason == "wrong":  # a dispute that came after the ruling is about the ruling too
            disputed = max(asked.after_version for asked in questions.values())
            settled = any(ruling.current.serial > disputed for ruling in rulings)
        else:
            settled = bool(rulings)
        return DeskItem(
            **self._common(item_id, first.game, first.reason, questions, rulings, settled),
            text=next((asked.text for asked in questions.values() if asked.lang == self.lang), first.text),
            clauses=list(dict.fromkeys(asked.clause for asked in questions.values() if asked.clause)),
            readings=[],
            gap=first.gap if first.gap in self.gaps else None,
        )

    def _in_gap(self, question_id: str) -> bool:
        """A gap may be as wide as "shooting", so a question of it can be ruled on or dismissed alone."""
        asked = self.questions[question_id]
        return asked.gap in self.gaps and question_id not in self.dismissals and not self._on_question(asked)

    def _filed(self, asked: Asked) -> Asked:
        """Under the game in which the umpire ruled on it, where its own was only guessed."""
        if asked.guessed and any(ruling.kind == "question" and ruling.game != asked.game for ruling in self.rulings):
            games = [ruling.game for ruling in self._on_question(asked)]
            if games and asked.game not in games:
                return replace(asked, game=games[0], gap=None)
        return asked

    def _on_question(self, asked: Asked) -> list[StoredRuling]:
        if asked not in self._found:
            rulings = [ruling for ruling in self.rulings if asked.guessed or asked.game in ("", ruling.game)]
            self._found[asked] = rulings_on_question(self.workspace, asked.text, rulings)
        return self._found[asked]

    def _common(
        self, item_id: str, game: str, kind: str, questions: Questions, rulings: list[StoredRuling], settled: bool
    ) -> dict[str, Any]:
        state = "settled" if settled else "dismissed" if item_id in self.dismissals else "open"
        shown = [
            AskedQuestion(id=key, **vars(asked))
            for key, asked in sorted(questions.items(), key=lambda entry: -entry[1].times)
            if key == item_id or key not in self.dismissals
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
            "house_rulings": [note_of(self.workspace, ruling, self.lang) for ruling in rulings],
        }
