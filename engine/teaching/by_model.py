"""Having the user's language model write what a game has not been taught yet."""

from collections.abc import Iterator, Sequence, Set
from contextlib import contextmanager
from typing import TypeVar

from corpus.errors import UmpireError
from corpus.languages import LANGUAGES, Language
from corpus.messages import Catalogue, Message, Translatable
from corpus.progress import Progress
from engine.asking.second_reading import candidates, chooser_of
from engine.library.games import game_name, game_of
from engine.library.lessons import fitted_lessons, taught, teachable
from engine.library.teachable import Rule, question_key
from engine.teaching.model_reports import ModelReport, Skipped
from engine.teaching.slang import SLANG_FILES
from engine.teaching.taking import take_lessons
from engine.teaching.worksheets import worksheet
from engine.teaching.writing import Writer, parts_of
from engine.workspace import Workspace
from indexer.chat.client import Chat
from indexer.chat.errors import ChatError
from kb.lesson_store import delete_lessons, lesson_database

say = Catalogue(__file__)

T = TypeVar("T")

_PARTS = 5
_TERMS_A_PART = 8
_UNANSWERED_A_PART = 8
"""In the book's language. With those in the others, about 40 of a book's outlast their test."""
_SECONDS_A_READING = 600
_SPARE_FAILURES = 2
_MOST_MARKS_TO_A_RULE = 2


def where_text_goes(workspace: Workspace) -> Message:
    """To be told before anything is sent. Raises `UmpireError` where no model is named."""
    chat = _chat(workspace)
    if chat.is_local:
        return say("The book's text will be sent to {where}, a server on this computer.", where=chat.where)
    return say("The book's text will leave this computer: it will be sent to {where}.", where=chat.where)


def teach_by_model(
    workspace: Workspace,
    game: str,
    languages: Sequence[Language] | None = None,
    progress: Progress | None = None,
    lang: Language = "en",
) -> ModelReport:
    """Each passage is stored as soon as it is written, so another run goes on where this one ended.

    Restatements are in every language but the book's. With `languages` they are in those, and passages that were
    taught before get the ones that they lack. `progress` may raise `UmpireError` to stop the run.
    """
    run = _Run(workspace, game_of(workspace, game).id, progress or workspace.progress, lang)
    try:
        untaught = {line.passage for line in worksheet(workspace, run.game)}
        run.teach_passages(untaught, languages)
        run.teach_terms(untaught)
        run.teach_unanswered()
    except UmpireError as error:
        stopped = say("{why} What was written is kept, and the next run goes on from there.", why=error)
        run.add(stopped=stopped.in_language(lang))
    return run.report


def _chat(workspace: Workspace) -> Chat:
    if chat := workspace.chat:
        return chat
    raise UmpireError(
        say(
            "No language model is named. Set UMPIRE_LLM_URL (for Ollama, http://127.0.0.1:11434/v1) and "
            "UMPIRE_LLM_MODEL, or teach the game through a worksheet."
        )
    )


class _Run:
    def __init__(self, workspace: Workspace, game: str, progress: Progress, lang: Language) -> None:
        self.workspace, self.game, self.progress, self.lang = workspace, game, progress, lang
        self.writer = Writer(_chat(workspace), game_name(workspace, game, "en"), self._waiting)
        self.rules = list(teachable(workspace, game).rules.values())
        self.report = ModelReport(game=game)
        if not self.rules:
            raise UmpireError(say("The game “{game}” holds no text yet. Import a rulebook into it.", game=game))

    def teach_passages(self, untaught: Set[str], languages: Sequence[Language] | None) -> None:
        known = taught(self.workspace, self.game)
        marked = {rule for rule, mark in known.marks.items() if mark == "no-rule"}

        def unsaid(rule: Rule) -> list[Language]:
            wanted = [one for one in LANGUAGES if (one in languages if languages else one != rule.lang)]
            is_due = rule.stored and rule.id not in marked and (languages or rule.id in untaught)
            return [one for one in wanted if is_due and one not in known.says.get(rule.id, {})]

        texts = ["", *(rule.text for rule in self.rules), ""]
        due = [(at, rule) for at, rule in enumerate(self.rules) if rule.id in untaught or unsaid(rule)]
        rules, marks, held_back = len(self.rules) - len(untaught) - len(marked), len(marked), list[str]()
        for at, rule in self._shown(say("Writing lessons"), due):
            with self._skipping(rule.id):
                questions = self.writer.questions(rule, texts[at], texts[at + 2]) if rule.id in untaught else []
                if questions is None:
                    held_back.append(rule.id)
                else:
                    self._teach(rule, questions, unsaid(rule))
                    rules += bool(questions)
            # A model that takes nearly everything for no rule would empty the book.
            while held_back and marks < _MOST_MARKS_TO_A_RULE * rules:
                self._take([{"passage": held_back.pop(0), "rule": False}], passages=1)
                marks += 1
        for passage in held_back:
            self._skip(passage, say("The language model takes this, like most of the book, for no rule."))

    def teach_terms(self, new: Set[str]) -> None:
        """A game that has terms gets only those of its new passages."""
        has_terms = SLANG_FILES["model"] in game_of(self.workspace, self.game).packs.get("own", {})
        terms: dict[str, list[str]] = {}
        for part in self._shown(say("Collecting the book's terms"), self._parts(new if has_terms else None)):
            with self._skipping(None):
                terms = self.writer.terms(part, _TERMS_A_PART) | terms
        own = set(map(question_key, terms))  # one of the book's terms is no slang for another
        self._take([{"term": term, "slang": [w for w in terms[term] if question_key(w) not in own]} for term in terms])

    def teach_unanswered(self) -> None:
        """Each is put to the book by a second reading, since one that the book does answer would teach a silence.

        Those that rest since the game got another document are read again, in the place of new ones.
        """
        stored = (one for one in fitted_lessons(self.workspace, self.game) if one.is_stored and not one.rule)
        resting = {one.lesson.text: one.lesson.id for one in stored if one.fit == "changed" and not one.holds}
        proposed = dict.fromkeys(resting)
        if not resting and not taught(self.workspace, self.game).unanswered:
            for part in self._shown(say("Writing questions that the book leaves open"), self._parts()):
                with self._skipping(None):
                    proposed |= dict.fromkeys(self.writer.unanswered(part, _UNANSWERED_A_PART))
        is_open: dict[str, bool] = {}
        for tried, question in enumerate(self._shown(say("Checking that the book leaves them open"), list(proposed))):
            if tried - len(is_open) > len(is_open) + _SPARE_FAILURES:
                return
            offered = candidates(self.workspace, question, self.game, "en")
            with self._skipping(None):
                is_open[question] = not chooser_of(self.workspace).choose(question, offered, _SECONDS_A_READING)
        self._take([{"unanswered": [question for question in is_open if is_open[question]]}])
        if answered := [lesson for question, lesson in resting.items() if is_open.get(question) is False]:
            with lesson_database(self.workspace.home).writing() as connection:
                delete_lessons(connection, self.game, answered)

    def add(self, **more: object) -> None:
        """Adds to the report's counts and lists."""
        sums = {name: was + new if (was := getattr(self.report, name)) else new for name, new in more.items()}
        self.report = self.report.model_copy(update=sums)

    def _teach(self, rule: Rule, questions: list[str], languages: Sequence[Language]) -> None:
        """Its questions mark a passage as done, so they are stored with its restatements, and not before."""
        says = {}
        with self._skipping(rule.id, say("Only its restatements are missing; name their languages to try again.")):
            says = self.writer.restatements(rule, languages)
        self._take([{"passage": rule.id, "questions": questions, "says": says}], passages=1)

    def _take(self, records: Sequence[dict[str, object]], passages: int = 0) -> None:
        taken = take_lessons(self.workspace, self.game, records, "model", self.lang)
        self.add(passages=passages, **{name: value for name, value in taken if name not in ("game", "bad_lines")})
        for bad in taken.bad_lines:
            self.add(skipped=[Skipped(passage=records[bad.line - 1].get("passage"), reason=bad.error)])

    def _parts(self, only: Set[str] | None = None) -> list[Sequence[Rule]]:
        """Of what has lessons. A model that could write none would do no better here."""
        with_lessons = {lesson.rule for lesson in taught(self.workspace, self.game).lessons}
        wanted = with_lessons if only is None else with_lessons & only
        return list(parts_of([rule for rule in self.rules if rule.id in wanted], _PARTS))

    def _shown(self, doing: Message, items: Sequence[T]) -> Iterator[T]:
        for done, item in enumerate(items):
            self.progress(doing, done / len(items))
            yield item
        if items:
            self.progress(doing, 1)

    @contextmanager
    def _skipping(self, passage: str | None, advice: Message | None = None) -> Iterator[None]:
        """A failure is this request's own as long as the server takes a trivial one."""
        try:
            yield
        except ChatError as error:
            if error.cause in ("refused", "busy") or (error.cause != "reply" and not self.writer.is_reachable()):
                raise UmpireError(error.message) from None
            self._skip(passage, say("{why} {advice}", why=error, advice=advice) if advice else error)

    def _skip(self, passage: str | None, reason: Translatable) -> None:
        if (skipped := Skipped(passage=passage, reason=reason.in_language(self.lang))) not in self.report.skipped:
            self.add(skipped=[skipped])

    def _waiting(self, error: ChatError, seconds: float) -> None:
        if seconds >= 1:
            self.progress(say("{why} Trying again in {seconds} s.", why=error, seconds=round(seconds)), None)
