"""What the Python API returns and the command prints as JSON. Fields are only ever added."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, JsonValue

from corpus.languages import Language

Verdict = Literal["allowed", "forbidden", "value", "chance", "cited", "needs-facts", "silent"]
DECISIONS = ("allowed", "forbidden", "value", "chance")
"""The verdicts by which a check decides a situation."""


class Result(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class ReadingNote(Result):
    id: str
    text: str


class GapNote(Result):
    id: str
    kind: str
    text: str
    readings: list[ReadingNote] = []


class Source(Result):
    document: str
    lines: tuple[int, int] | None
    page: int | None = None
    quote: str | None = None
    lang: str | None = None
    ocr: bool = False
    """The text comes from a scan or a photo, and may be misread."""
    corrected: bool = False
    """The umpire corrected the text or a heading."""
    as_read: str | None = None
    """A corrected passage's text before that."""


class HouseRulingNote(Result):
    """The umpire's own decision: never part of the text."""

    id: str
    text: str
    date: str
    about: str
    """The clause id, gap id or question that it settles."""
    author: str | None = None
    """Of a ruling that came with a pack."""


class Erratum(Result):
    """An entry of imported errata or of an FAQ, in its own language. `id` is its passage's."""

    id: str
    heading: str | None
    text: str
    source: Source


class Reference(Result):
    """A cross-reference in an imported passage. `clause` is null where it dangles."""

    label: str
    clause: str | None


Mark = Literal["no-rule", "not-in-play"]


class TableRow(Result):
    clause: str
    cells: list[str]
    asked: list[int] = []
    """The cells that the question asks for, counted from 0."""
    mark: Mark | None = None
    corrected: bool = False


class Block(Result):
    """A part of a section. A table has `columns` and `rows` in place of a text."""

    kind: Literal["heading", "paragraph", "item", "table"]
    text: str = ""
    clause: str | None = None
    """For a heading, the first passage under it."""
    depth: int = 0
    """Of a heading within the section, or of an item within its list."""
    columns: list[str] = []
    rows: list[TableRow] = []
    mark: Mark | None = None
    corrected: bool = False


class Section(Result):
    """A section, list or table of an imported book, in the book's order."""

    game: str
    title: str
    source: Source
    blocks: list[Block]
    left_out: int = 0
    """How many of its passages are not among the blocks."""
    errata: list[Erratum] = []
    house_rulings: list[HouseRulingNote] = []

    @property
    def marks(self) -> set[Mark | None]:
        of_rows = {row.mark for block in self.blocks for row in block.rows}
        return of_rows | {block.mark for block in self.blocks if block.kind in ("paragraph", "item")}


class ExceptionNote(Result):
    """A passage of the same book that seems to make an exception to a rule, or to clarify it."""

    id: str
    title: str
    text: str
    source: Source
    mark: Mark | None = None


class Citation(Result):
    clause: str
    game: str
    title: str
    text: str
    source: Source
    edition: bool = True
    """True where `text` is a restatement, false for an imported passage."""
    own_words: bool = False
    """True where the restatement is a user's pack's, and not the project's model-written one."""
    gaps: list[GapNote] = []
    related: list[str] = []
    checks: list[str] = []
    house_rulings: list[HouseRulingNote] = []
    deciding: tuple[int, int] | None = None
    """Where the deciding sentence of an imported passage starts and ends in `text`. Only a sure answer has one."""
    likeliest: tuple[int, int] | None = Field(default=None, exclude=True)
    """Where to start a candidate's excerpt."""
    translation: str | None = None
    """An imported passage as another document of its game has it, in the reader's language."""
    restatement: str | None = None
    """The rule in the reader's language, model-written. Its numbers, dice and negations were compared with `text`."""
    references: list[Reference] = []
    amends: list[str] = []
    amended_by: list[str] = []
    errata: list[Erratum] = []
    """The entries that `amended_by` names."""
    exceptions: list[ExceptionNote] = []
    mark: Mark | None = None
    section: Section | None = None
    """The section, list or table that an answer's passage stands in."""
    is_whole: bool = False
    """True where `text` is all of `section`. `source` then names only the place where the answer starts."""

    @property
    def shown_from(self) -> Source:
        return self.section.source if self.section and self.is_whole else self.source


class CheckUse(Result):
    id: str
    situation: dict[str, JsonValue]
    assumed: list[str]
    missing: list[str]
    assumptions: list[str] = []
    """All that was taken for granted, in words and with its value."""
    doubtful: list[str] = []
    """Where a question only filled in the form: the facts that may have been misread or overlooked."""
    unconfirmed: bool = False
    """True where the situation only fills in the form, and the check has not run."""
    filled_by: str | None = None
    """The user's language model, where that helped to fill in the form."""
    carried: list[str] | None = None
    """For a follow-up: the facts that were kept from the question before."""


class Earlier(Result):
    """What a follow-up needs of the `check` in the answer before."""

    id: str
    situation: dict[str, JsonValue]
    unconfirmed: bool = False


class WorkingStep(Result):
    text: str
    clause: str


class Odds(Result):
    outcome: int | float | str
    chance: str


class Alternative(Result):
    """The ruling under one reading of an unclear text."""

    readings: list[ReadingNote]
    verdict: Verdict
    value: int | float | str | None
    summary: str
    steps: list[WorkingStep]


class Unamended(Result):
    """What a check gives by the text as it was before errata that await the umpire's decision."""

    verdict: Verdict
    value: int | float | str | None
    headline: str | None
    summary: str
    clauses: list[str]
    """The amended clauses that await it."""


class Remedy(Result):
    """One change of one fact that makes a forbidden action legal, or a distance reachable."""

    field: str
    value: JsonValue
    text: str


class SecondReading(Result):
    """What the user's language model made of a doubtful answer. Where it `failed`, the answer is the search's own."""

    outcome: Literal["chosen", "none", "failed"]
    model: str
    note: str


class Answer(Result):
    id: JsonValue = None
    lang: Language
    game: str | None
    verdict: Verdict
    value: int | float | str | None = None
    headline: str | None = None
    """What to show people in place of the verdict or the value, where those would mislead: “Not spotted”, “5+”."""
    summary: str
    confidence: float = 0.0
    """The chance that the first citation answers the question."""
    sure: bool = False
    """False where the citations are only candidates, or the verdict is `silent`."""
    check: CheckUse | None = None
    steps: list[WorkingStep] = []
    citations: list[Citation]
    gaps: list[GapNote] = []
    alternatives: list[Alternative] = []
    distribution: list[Odds] = []
    remedies: list[Remedy] = []
    details: dict[str, JsonValue] = {}
    house_rulings: list[HouseRulingNote] = []
    errata: list[Erratum] = []
    """Those on the rules that the answer rests on."""
    unamended: Unamended | None = None
    """Where it is given, the verdict is `cited`, and `steps`, `details` and `alternatives` ignore those errata too."""
    misfits: list[str] = []
    """The check's passages that the game's books word differently or lack. With any, it gives no verdict."""
    second_reading: SecondReading | None = None

    @property
    def offers_candidates(self) -> bool:
        """Whether the citations are to be shown side by side, and none as the rule."""
        return self.verdict == "cited" and not self.sure and not self.misfits

    @property
    def candidates(self) -> list[Citation]:
        """The citations, less the errata that stand under one of them."""
        beside = {erratum.id for citation in self.citations for erratum in citation.errata}
        return [citation for citation in self.citations if citation.clause not in beside]


class GameInfo(Result):
    id: str
    name: str
    passages: int
    built_in: bool
    original_imported: bool = False


class CheckInfo(Result):
    model_config = ConfigDict(serialize_by_alias=True, validate_by_name=True)

    id: str
    game: str
    title: str
    clauses: list[str]
    situation_schema: dict[str, JsonValue] = Field(alias="schema")
