"""The public Python API. Each method imports what it needs, so that making an `Umpire` costs nothing."""

from collections.abc import Callable, Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from corpus.locations import cache_folder, library_folder
from corpus.progress import no_progress
from engine.results import Answer, CheckInfo, CheckUse, Citation, Earlier, GameInfo, Section
from engine.workspace import Workspace

if TYPE_CHECKING:
    from engine.library.reports import ImportReport
    from engine.packs.reports import AddedPack, PackTest, SavedPack
    from engine.teaching.reports import LessonInfo, TeachingReport, WorksheetLine
    from engine.translation.comparison import Comparison

StrPath = str | PathLike[str]


class Umpire:
    """Rules questions, checks and comparisons over one library. One instance can serve many threads.

    `home` and `cache` default to UMPIRE_HOME and UMPIRE_CACHE, then to the platform's folders. `progress` is told
    what slow work is under way, and the share of it that is done or None. Bad input raises `UmpireError`.
    """

    def __init__(
        self,
        *,
        home: StrPath | None = None,
        cache: StrPath | None = None,
        progress: Callable[[str, float | None], None] | None = None,
    ) -> None:
        self._workspace = Workspace(
            Path(home or library_folder()),
            Path(cache or cache_folder()),
            (lambda message, share: progress(str(message), share)) if progress else no_progress,
        )

    def ask(
        self,
        question: str,
        *,
        game: str | None = None,
        lang: str | None = None,
        after: CheckUse | Earlier | Mapping[str, object] | None = None,
    ) -> Answer:
        """Answers in the question's language, or in `lang`. Without `game`, searches every game.

        `after` is the `check` of the answer before. A follow-up such as "and in woods?" keeps its facts.
        Where the user has named a language model, a doubtful answer waits for its second reading.
        """
        from engine.asking.second_reading import final_answer
        from engine.library.games import valid_language

        return final_answer(self._workspace, question, game, None if lang is None else valid_language(lang), after)

    def show(self, clause: str, *, lang: str = "en") -> Citation:
        from engine.asking.showing import show
        from engine.library.games import valid_language

        return show(self._workspace, clause, valid_language(lang))

    def section(self, game: str, reference: str, *, lang: str = "en") -> Section:
        """A whole section of a game's books, by its heading, its rule number or the id of a passage in it."""
        from engine.asking import read_section
        from engine.library.games import valid_language

        return read_section(self._workspace, game, reference, valid_language(lang))

    def candidates(self, question: str, *, game: str | None = None, lang: str = "en") -> list[Citation]:
        """The dozen passages or clauses that are likeliest to answer, best first, with no verdict."""
        from engine.asking import candidates, valid_question
        from engine.library.games import valid_language

        return candidates(self._workspace, valid_question(question), game, valid_language(lang))

    def games(self, *, lang: str = "en") -> list[GameInfo]:
        from engine.library.games import list_games, valid_language

        return list_games(self._workspace, valid_language(lang))

    def checks(self, *, lang: str = "en") -> list[CheckInfo]:
        from engine.asking.checking import list_checks
        from engine.library.games import valid_language

        return list_checks(self._workspace, valid_language(lang))

    def check(self, check: str, situation: Mapping[str, object], *, lang: str = "en") -> Answer:
        """Runs one check. A fact that is left out, or None, is unknown."""
        from engine.asking.checking import answer_check
        from engine.library.games import valid_language

        return answer_check(self._workspace, check, situation, valid_language(lang))

    def import_files(
        self, *paths: StrPath, game: str | None = None, replaces: str | None = None, keep: bool = False
    ) -> "ImportReport":
        """Imports rulebooks, singly or by folder. An original goes to its built-in game, whatever `game` says.

        `replaces` names the document of which the one file is a new printing. With `keep`, nothing is replaced.
        """
        from engine.library.importing import import_paths

        return import_paths(self._workspace, [Path(path) for path in paths], game, replaces=replaces, keep=keep)

    def add_pack(self, path: StrPath, *, game: str | None = None, replaces: str | None = None) -> "AddedPack":
        """Merges a ZIP file or a folder into the library. `replaces` names a pack of which it is another version."""
        from engine.packs import add_pack

        return add_pack(self._workspace, Path(path), game, replaces=replaces)

    def test_pack(self, path: StrPath, *, game: str | None = None) -> "PackTest":
        """Validates a pack against the library's books and runs its worked cases, without adding it."""
        from engine.packs import test_pack

        return test_pack(self._workspace, Path(path), game)

    def save_pack(self, game: str, path: StrPath, *, rulings_by: str | None = None) -> "SavedPack":
        """Writes a game's pack without its books' text; with `rulings_by`, also the house rulings under that name."""
        from engine.packs import save_pack

        return save_pack(self._workspace, game, Path(path), rulings_by=rulings_by)

    def worksheet(self, game: str) -> "list[WorksheetLine]":
        """The passages that have no lessons yet."""
        from engine.teaching import worksheet

        return worksheet(self._workspace, game)

    def teach(
        self, game: str, lessons: Iterable[Mapping[str, object]], *, by: Literal["model", "person"] = "model"
    ) -> "TeachingReport":
        """Takes the lines of a lesson file, parsed. A bad one is reported by its number, and the rest go in."""
        from engine.teaching import take_lessons

        return take_lessons(self._workspace, game, lessons, by)

    def teach_answer(self, game: str, question: str, passage: str) -> str:
        """Teaches, as the umpire, that a passage or clause answers a question. Returns the lesson's id."""
        from engine.teaching import teach_answer

        return teach_answer(self._workspace, game, question, passage)

    def lessons(self, game: str) -> "list[LessonInfo]":
        from engine.teaching import list_lessons

        return list_lessons(self._workspace, game)

    def withdraw_lessons(self, game: str, *ids: str, by: Literal["model", "person", "faq"] | None = None) -> int:
        """Those with these ids, and all of the teacher `by`. Returns how many."""
        from engine.teaching import withdraw_lessons

        return withdraw_lessons(self._workspace, game, ids, by)

    def compare(self, source: StrPath, target: StrPath | None = None, *, segmented: bool = False) -> "Comparison":
        """Aligns two files, or reads one PO, XLIFF or TMX file, and finds where the translation changed the rule."""
        from engine.translation import compare_files

        return compare_files(self._workspace, Path(source), Path(target) if target else None, segmented=segmented)
