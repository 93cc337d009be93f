"""Files, folders and uploads on their way into the library. Each file goes in whole or not at all."""

import os
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path, PurePath

from corpus.decoding import LARGEST_FILE, MEGABYTE, read_file
from corpus.documents import Document
from corpus.errors import UmpireError
from corpus.languages import Language
from corpus.messages import Catalogue, Message
from corpus.readers import SUFFIXES, read_document
from corpus.readers.formats import PICTURE_SUFFIXES
from engine.library.games import names_of_games
from engine.library.naming import checked_game_id, printable, same_id
from engine.library.originals import LARGEST_ORIGINAL, originals_in, store_original
from engine.library.reading_notes import with_reading_notes
from engine.library.reports import ImportedFile, ImportReport
from engine.workspace import Workspace

say = Catalogue(__file__)


def import_paths(
    workspace: Workspace,
    paths: Iterable[Path | str],
    game: str | None = None,
    lang: Language = "en",
    *,
    replaces: str | None = None,
    keep: bool = False,
) -> ImportReport:
    """A file that cannot be read is reported, and the rest go on. Only a library that cannot be used raises.

    `replaces` names the document of which the one file is a new printing. With `keep`, nothing is replaced.
    """
    given = list(map(Path, paths))
    if replaces is not None and (keep or len(given) != 1 or os.path.isdir(given[0])):  # noqa: PTH112
        raise UmpireError(say("--replace takes a single file, and does not go with --keep."))
    run = _Import(workspace, game if game is None else checked_game_id(game), lang, replaces, keep)
    for path in given:
        if os.path.isdir(path):  # noqa: PTH112  (Path.is_dir raises where a parent cannot be searched)
            run.add_folder(path)
        else:
            run.add_file(path)
    return run.finish()


def import_uploads(
    workspace: Workspace,
    uploads: Iterable[tuple[str, bytes]],
    game: str | None = None,
    lang: Language = "en",
    *,
    replaces: str | None = None,
    keep: bool = False,
) -> ImportReport:
    """The same for files that come as a name and their bytes."""
    given = list(uploads)
    if replaces is not None and (keep or len(given) != 1):
        raise UmpireError(say("Only a single file can replace a document."))
    run = _Import(workspace, game if game is None else checked_game_id(game), lang, replaces, keep)
    for name, content in given:
        run.add(PurePath(printable(name.replace("\\", "/").rpartition("/")[2])), content)
    return run.finish()


@dataclass
class _Import:
    workspace: Workspace
    game: str | None
    lang: Language
    replaces: str | None = None
    keep: bool = False
    files: list[ImportedFile] = field(default_factory=list)
    waiting: list[tuple[PurePath, bytes, Document]] = field(default_factory=list)
    """Errata that name no game. Their rulebook may yet come."""

    def finish(self) -> ImportReport:
        games = {file.game for file in self.files if file.game}
        for origin, content, document in self.waiting:
            if not self._store(origin, content, document, games):
                message = say("{name} holds errata, but does not say for which game. Name the game.", name=origin.name)
                self.files.append(
                    ImportedFile(
                        name=origin.name, status="failed", message=message.in_language(self.lang), needs_game=True
                    )
                )
        return ImportReport(files=self.files)

    def add_folder(self, folder: Path) -> None:
        reported = len(self.files) + len(self.waiting)
        for path in self._files_within(folder):
            if path.suffix.lower() in SUFFIXES or _holds_an_original(path):
                self.add_file(path)
                if path.suffix.lower() in PICTURE_SUFFIXES and self.files and self.files[-1].name == path.name:
                    self._forgive_last()
            else:
                message = say("{name} was skipped: its kind of file is not read.", name=path.name)
                self.files.append(
                    ImportedFile(
                        name=printable(path.name), status="skipped", message=printable(message.in_language(self.lang))
                    )
                )
        if len(self.files) + len(self.waiting) == reported:
            self._fail(folder.name, say("The folder {name} holds no files.", name=folder))

    def _forgive_last(self) -> None:
        """A folder's pictures are often a saved page's icons or a book's art."""
        if self.files[-1].status == "failed":
            self.files[-1] = self.files[-1].model_copy(update={"status": "skipped"})

    def add_file(self, path: Path) -> None:
        try:
            content = read_file(path)
        except UmpireError as error:
            self._fail(path.name, error.message)
        else:
            self.add(PurePath(printable(os.path.abspath(path))), content)  # noqa: PTH100  (a link keeps its own name)

    def add(self, origin: PurePath, content: bytes) -> None:
        name = origin.name
        if len(content) > LARGEST_FILE:
            self._fail(name, say("{name} is larger than {limit} MB.", name=name, limit=LARGEST_FILE // MEGABYTE))
        elif originals := originals_in(content):
            self.files += [store_original(self.workspace.library, one, name, content, self.lang) for one in originals]
        else:
            self._add_document(origin, content)

    def _add_document(self, origin: PurePath, content: bytes) -> None:
        self.workspace.progress(say("Reading {name}", name=origin.name), None)
        try:
            document = read_document(content, origin.name, self.workspace.progress)
        except UmpireError as error:
            self._fail(origin.name, error.message)
            return
        if not self._store(origin, content, document):
            self.waiting.append((origin, content, document))

    def _store(self, origin: PurePath, content: bytes, document: Document, games: Collection[str] = ()) -> bool:
        from engine.library.placing import game_for
        from engine.library.same_book import Book
        from engine.library.storing import Arrival, described, store

        with self.workspace.library.sole_writer():
            names = names_of_games(self.workspace)
            new = described("", origin, content, document, [*names, *chain(*names.values()), self.game or ""])
            if self.game:
                game: str | None = same_id(self.game, names)
            else:
                game = game_for(Book(new, document.passages), document.title, names, games, self.workspace.library)
            if game is None:
                return False
            companions = frozenset(file.document for file in self.files if file.document and file.game == game)
            replaces = self.replaces and printable(self.replaces)
            arrival = Arrival(new._replace(game=game), content, document.passages, companions, replaces, self.keep)
            self.files.append(with_reading_notes(store(self.workspace, arrival, self.lang), document, self.lang))
        return True

    def _files_within(self, folder: Path) -> Iterator[Path]:
        def unreadable(error: OSError) -> None:
            self._fail(error.filename, say("Cannot read {name}: {reason}.", name=error.filename, reason=error.strerror))

        for parent, folders, names in os.walk(folder, onerror=unreadable):
            folders[:] = sorted(filter(_is_visible, folders))
            yield from (Path(parent, name) for name in sorted(filter(_is_visible, names)))

    def _fail(self, name: str, message: Message) -> None:
        text = printable(message.in_language(self.lang))
        self.files.append(ImportedFile(name=printable(name), status="failed", message=text))


def _is_visible(name: str) -> bool:
    """Not one of the files that systems and word processors leave in a folder."""
    return not name.startswith((".", "~$", "__MACOSX"))


def _holds_an_original(path: Path) -> bool:
    try:
        return path.stat().st_size <= LARGEST_ORIGINAL and bool(originals_in(read_file(path)))
    except (OSError, UmpireError):
        return False
