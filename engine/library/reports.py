"""What importing and listing the library return. Fields are only ever added."""

from typing import Literal

from pydantic import BaseModel, ConfigDict


class Report(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class PassageChange(Report):
    """How a new printing differs: `before` is null for a new passage, and `after` for a dropped one."""

    clause: str
    title: str
    before: str | None
    after: str | None
    moved: bool = False
    """It stands under another heading, and `title` names both."""


class Misfit(Report):
    """A pack's reference to a passage that the game's books word differently, or lack."""

    pack: str
    reference: str
    fit: Literal["changed", "lost"]
    passage: str | None
    """The id of the passage that differs."""
    title: str | None
    used_by: list[str]
    """The ids of checks, tables, gaps and terms."""
    places: list[str]
    """Each is a file and a line."""


class UnreadPlace(Report):
    """Where something could not be read, by whatever the file's format has. The text has ⍰ in its place."""

    page: int | None
    line: int | None
    heading: str | None


class ImportedFile(Report):
    name: str
    status: Literal["added", "replaced", "unchanged", "failed", "skipped"]
    message: str
    """What happened, in a sentence or two."""
    game: str | None = None
    document: str | None = None
    original: bool = False
    """True for a built-in game's own text."""
    passages: int = 0
    embedded: int = 0
    """How many passages had text that the cache lacked."""
    changes: list[PassageChange] = []
    dangling: list[str] = []
    """Cross-references to rules that the game does not hold."""
    resembles: str | None = None
    """A document with much the same wording, which was kept since this one is not surely its later printing."""
    earlier_printing: int | None = None
    """For `bring_back`: the printing that it replaced, or the one that it is itself if it is `unchanged`."""
    detached_rulings: list[str] = []
    """House rulings on rules that the new printing lacks. They are kept, and shown beside no other rule."""
    misfits: list[Misfit] = []
    """What the game's packs cite that does not fit its books now."""
    needs_game: bool = False
    """It failed only because it is errata and names no game."""
    altered_lines: list[int] = []
    """Lines of an original that the file lacks or words differently. They are not quoted."""
    unread: list[UnreadPlace] = []
    ocr_pages: list[int] = []
    """Pages whose text comes from OCR, also from a scan's own hidden text."""
    dropped_corrections: list[str] = []
    """The corrected texts of passages that this printing words differently, or lacks."""


class ImportReport(Report):
    files: list[ImportedFile]

    @property
    def imported_any(self) -> bool:
        return any(file.game for file in self.files)


class DocumentInfo(Report):
    game: str
    name: str
    kind: Literal["rules", "amendment", "original"]
    """An amendment is errata or an FAQ; an original is a built-in game's own text."""
    format: str
    lang: str
    passages: int


class EarlierPrinting(Report):
    """A document that was replaced, and can be brought back."""

    id: int
    game: str
    name: str
    passages: int
    replaced: str
    """When, in ISO 8601."""
    replaced_by: str | None
    """The document in its place, unless that was removed."""


class BackupReport(Report):
    file: str
    created: str
    databases: list[str]
    """The files that it holds."""
    previous: str | None = None
    """The backup that holds what was there before: in the library after a restore, or in the file after a save."""
    message: str
