"""What the functions on packs return. Fields are only ever added."""

from collections.abc import Sequence
from typing import Literal

from corpus.errors import UmpireError
from corpus.languages import Language
from corpus.messages import Catalogue, spell
from engine.library.reports import Misfit, Report
from kb.sources import PackFault

say = Catalogue(__file__)


class Fault(Report):
    file: str
    line: int | None
    field: str
    problem: str
    message: str
    """All of that in a sentence."""

    @classmethod
    def of(cls, error: UmpireError, lang: Language) -> "Fault":
        message = error.in_language(lang)
        if not isinstance(error, PackFault):
            return cls(file="", line=None, field="", problem=message, message=message)
        problem = spell(error.message.values["problem"], lang)
        return cls(file=error.file, line=error.line, field=error.field, problem=problem, message=message)


class FaultyPack(UmpireError):
    """Nothing was stored."""

    def __init__(self, faults: Sequence[UmpireError]) -> None:
        message = faults[0].message
        for fault in faults[1:]:
            message = say("{one}\n{other}", one=message, other=fault.message)
        super().__init__(message)
        self.faults = faults


class Conflict(Report):
    """Two packs have different entries under one id."""

    kind: Literal["clause", "gap", "check", "table", "number", "term", "ruling"]
    id: str
    kept: str
    """The pack whose entry holds: `folder` is the game's own, and `own` the club's work."""
    set_aside: str
    message: str


class CaseResults(Report):
    passed: int = 0
    failed: list[Fault] = []
    skipped: int = 0
    """Their checks read a table from a book that the library lacks, or time ran out."""


class ExampleResults(Report):
    """Each example situation of a check is read as a question, by what the check declares without it."""

    right: int = 0
    wrong: list[Fault] = []
    unsure: list[Fault] = []


class PackTest(Report):
    game: str
    ok: bool
    faults: list[Fault]
    cases: CaseResults
    examples: ExampleResults = ExampleResults()
    misfits: list[Misfit]
    ignored: list[str] = []
    """YAML files that have no place in a pack."""
    message: str


class AddedPack(Report):
    game: str
    pack: str
    status: Literal["added", "updated", "unchanged"]
    holds: dict[str, int]
    """How many entries of each kind."""
    conflicts: list[Conflict]
    misfits: list[Misfit]
    renamed: dict[str, str]
    """The ids that other games had, and what they became."""
    left_out: list[Fault]
    """Its checks that cannot work with the entries that were kept."""
    cases: CaseResults
    ignored: list[str]
    message: str


class PackInfo(Report):
    game: str
    name: str
    own: bool
    """True for the club's own work."""
    version: int
    origin: str
    holds: dict[str, int]
    conflicts: list[Conflict]
    misfits: list[Misfit]


class SavedPack(Report):
    game: str
    file: str
    pack: str
    version: int
    files: list[str]
    cut: list[str]
    """The files and lines from which a quotation of the books was cut."""
    message: str


class OwnFile(Report):
    name: str
    text: str
    revision: str
