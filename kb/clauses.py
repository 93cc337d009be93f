"""Clauses, the gaps between them and the words they use."""

from datetime import date
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, PositiveInt, StringConstraints, model_validator

from corpus.languages import LANGUAGES
from corpus.messages import Catalogue
from kb.values import Data, Id, Localised, Phrases, Reference, References, Wording

say = Catalogue(__file__)

NO_LINES = (0, 0)
SLANG_ID = "slang-"
"""Before the id of a term that was made to hold taught slang."""


def _in_any_language(raw: object) -> object:
    return dict.fromkeys(LANGUAGES, raw) if isinstance(raw, list) else raw


_Phrases = Annotated[Phrases, BeforeValidator(_in_any_language, json_schema_input_type=Phrases | list[str])]


class Section(Data):
    id: Id
    title: Localised


class Clause(Data):
    """One rule, restated in one language or several, with the lines of the original that it comes from."""

    id: Id
    section: Id = ""
    lines: tuple[PositiveInt, PositiveInt] = NO_LINES
    title: Localised
    text: Localised
    related: References = ()
    unchecked: Wording | None = None
    """Why no check decides this clause."""

    @model_validator(mode="after")
    def _lines_run_forward(self) -> Self:
        if self.lines[0] > self.lines[1]:
            raise ValueError("lines must be [first, last]")
        return self


class Reading(Data):
    """One way to understand an unclear passage."""

    id: Id
    text: Localised


class SuppliedNumber(Data):
    """A number that the text lacks and an umpire may supply."""

    label: Localised
    least: int
    most: int


class Gap(Data):
    """What the text leaves open, contradicts, points to but lacks, or never touches."""

    id: Id
    kind: Literal["ambiguous", "contradiction", "dangling", "absent"] = "ambiguous"
    clauses: References = ()
    text: Localised
    readings: tuple[Reading, ...] = ()
    number: SuppliedNumber | None = None


class Term(Data):
    """A game term: `name` is the editions' word, `forms` its inflections and abbreviations."""

    id: Id
    name: Localised
    forms: _Phrases = Phrases()
    slang: _Phrases = Phrases()
    meaning: Localised | None = None
    clause: Reference | None = None

    @property
    def is_only_slang(self) -> bool:
        return self.id.startswith(SLANG_ID) and self.model_fields_set <= {"id", "name", "slang"}

    def phrases(self) -> list[str]:
        """All that it is called, in any language."""
        named = ((self.name.in_language(lang), *self.forms.of(lang), *self.slang.of(lang)) for lang in LANGUAGES)
        return [phrase for phrases in named for phrase in phrases]

    def with_slang(self, more: Phrases) -> Self:
        slang = {lang: tuple(dict.fromkeys((*self.slang.of(lang), *more.of(lang)))) for lang in LANGUAGES}
        return self.model_copy(update={"slang": Phrases(**slang)})


class SharedRuling(Data):
    """A house ruling that travels with a pack. It is about one of `clause`, `gap` and `question`."""

    clause: Reference | None = None
    gap: Id | None = None
    question: Annotated[str, StringConstraints(min_length=1, max_length=2000)] | None = None
    text: Annotated[str, StringConstraints(strip_whitespace=True, max_length=10_000)] = ""
    reading: Id | None = None
    number: int | None = None
    author: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
    date: date

    @model_validator(mode="after")
    def _decides_one_thing(self) -> Self:
        if [self.clause, self.gap, self.question].count(None) != 2:
            raise ValueError(say("give only one of {fields}", fields=["clause", "gap", "question"]))
        if not self.text and self.reading is None and self.number is None:
            raise ValueError(say("{field} is empty", field="text"))
        return self
