"""The shape of the files that hold checks and their worked cases. docs/checks.md says what each field does."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, StringConstraints, WithJsonSchema, model_validator

from corpus.messages import Catalogue
from kb.values import Data, Id, Localised, Reference, References, Wording

say = Catalogue(__file__)

LONGEST_EXPRESSION = 1000
LONGEST_LIST = 200
MOST_FACTS = 40
MOST_WORDS = 100
MOST_EXAMPLES = 100
LONGEST_EXAMPLE = 1000
PREVIOUS = "previous"
"""As a clause or as a ruling's text: that of the last step."""
ITSELF = "true"
"""Among a fact's `words`, the key of those that name a number or say yes."""
RULINGS = ("allow", "forbid", "value", "chance", "undecided", "silent", "ask", "invalid")


def _written_out(raw: object) -> object:
    """YAML has already taken `true`, `3` or `[a, b]` apart."""
    if isinstance(raw, list):
        return f"[{', '.join(str(_written_out(item)) for item in raw)}]"
    return str(raw).lower() if isinstance(raw, bool) else raw


def _labelled(raw: object) -> object:
    return {str(choice): choice for choice in raw} if isinstance(raw, list) else raw


def _fact(raw: object) -> object:
    return raw if isinstance(raw, dict) else {"label": raw}


def _listed(raw: object) -> object:
    return [word for word in raw.split(",") if word.strip()] if isinstance(raw, str) else raw


def _by_value(raw: object) -> object:
    """YAML has already read the keys `true` and `false`."""
    by_value = raw if isinstance(raw, dict) else {ITSELF: raw}
    return {str(value).lower() if isinstance(value, bool) else value: words for value, words in by_value.items()}


Words = Annotated[
    tuple[Reference, ...],
    Field(max_length=MOST_WORDS),
    BeforeValidator(_listed, json_schema_input_type=str | list[Reference]),
]
Name = Annotated[str, StringConstraints(pattern=r"^[^\W\d_]\w*$", max_length=60)]
Formula = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_EXPRESSION),
    BeforeValidator(_written_out),
    WithJsonSchema({"type": ["string", "number", "boolean", "array"]}),
]
Bound = Annotated[int, Field(ge=-(10**9), le=10**9)]


class FactEntry(Data):
    """Without `whole`, `measure`, `choice`, `table`, `text` or `parts`, a fact is a yes or a no."""

    label: Localised | None = None
    whole: tuple[Bound, Bound] | None = None
    measure: tuple[Bound, Bound] | None = None
    choice: Annotated[
        dict[Reference, Localised] | None,
        BeforeValidator(_labelled, json_schema_input_type=list[Reference] | dict[str, Localised]),
    ] = None
    table: Reference | None = None
    only: References = ()
    columns: Reference | None = None
    text: bool = False
    parts: "Facts" = {}
    list: Annotated[int, Field(ge=1, le=LONGEST_LIST)] | None = None
    default: Any = None
    optional: bool = False
    asked: bool = False
    words: Annotated[
        dict[Reference, Words], BeforeValidator(_by_value, json_schema_input_type=Words | dict[str, Words])
    ] = {}

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        kinds = [
            kind for kind in ("whole", "measure", "choice", "table", "columns", "text", "parts") if getattr(self, kind)
        ]
        if len(kinds) > 1:
            raise ValueError(say("give only one of {fields}", fields=kinds))
        if any(part.parts for part in self.parts.values()):
            raise ValueError(say("a part cannot have parts of its own"))
        least, most = self.whole or self.measure or (0, 0)
        if least > most:
            raise ValueError(say("give the least value first"))
        return self


Facts = Annotated[
    dict[Name, Annotated[FactEntry, BeforeValidator(_fact, json_schema_input_type=FactEntry | str | None)]],
    Field(max_length=MOST_FACTS),
]


class Rule(Data):
    """Its fields are carried out in this order."""

    for_: Formula | None = Field(None, alias="for")
    if_: Formula | None = Field(None, alias="if")
    clause: Reference | None = None
    set: dict[Name, Formula] = {}
    step: Localised | None = None
    quote: References | None = None
    gaps: References = ()
    details: dict[Name, Formula] = {}
    headline: Localised | None = None
    use: Reference | None = None
    as_: Name | None = Field(None, alias="as")
    rules: tuple["Rule", ...] = ()
    first: tuple["Rule", ...] = ()
    allow: Localised | None = None
    forbid: Localised | None = None
    value: Formula | None = None
    chance: Formula | None = None
    undecided: Localised | None = None
    silent: Reference | None = None
    ask: Localised | None = None
    invalid: Localised | None = None
    say: Localised | None = None
    chart: Formula | None = None
    fact: Name | None = None

    @property
    def ruling(self) -> str | None:
        return next((name for name in RULINGS if name in self.model_fields_set), None)

    @model_validator(mode="before")
    @classmethod
    def _fields_fit_together(cls, raw: Any) -> Any:
        if not isinstance(raw, dict):
            return raw
        if empty := [name for name, value in raw.items() if value is None and name in _RULE_KEYS]:
            raise ValueError(say("{field} is empty", field=empty[0]))
        if len(rulings := [name for name in RULINGS if name in raw]) > 1:
            raise ValueError(say("give only one of {fields}", fields=rulings))
        for name, partners in _NEEDS.items():
            if name in raw and raw.keys().isdisjoint(partners):
                raise ValueError(say("{field} goes with {partners}", field=name, partners=" / ".join(partners)))
        return raw


_RULE_KEYS = {field.alias or name for name, field in Rule.model_fields.items()}
_NEEDS = {
    "as": ("use",),
    "say": ("value", "chance"),
    "chart": ("allow", "forbid", "value", "chance", "undecided", "ask"),
    "fact": ("ask", "invalid"),
    "ask": ("fact",),
    "invalid": ("fact",),
}


def is_worked_out(clause: str) -> bool:
    """Whether a rule names a clause or a gap by an expression in curly brackets."""
    return clause.startswith("{") and clause.endswith("}")


class Example(Data):
    """A question as a player would put it, and the facts that it states."""

    ask: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_EXAMPLE)]
    given: dict[str, Any] = {}


class CheckEntry(Data):
    id: Id
    title: Localised | None = None
    clause: References = ()
    part: bool = False
    """It serves other checks through `use`, and is not listed."""
    ledger: bool = False
    """The campaign ledger runs on it."""
    facts: Facts = {}
    let: dict[Name, Formula] = {}
    rules: tuple[Rule, ...] = ()
    examples: Annotated[tuple[Example, ...], Field(max_length=MOST_EXAMPLES)] = ()


class Expectation(Data):
    """`cites`, `assumed` and `gaps` name some of what the ruling holds; `missing` names all of it."""

    verdict: Literal["allowed", "forbidden", "value", "chance", "cited", "needs-facts", "silent"] | None = None
    value: Reference | None = None
    cites: References = ()
    missing: References | None = None
    assumed: References = ()
    gaps: References = ()

    @model_validator(mode="after")
    def _expects_something(self) -> Self:
        if self.verdict is None and self.value is None:
            raise ValueError(say("give a verdict or a value"))
        return self


class Case(Data):
    name: Wording = ""
    check: Reference
    given: dict[str, Any] = {}
    house: dict[str, int | str] = {}
    expect: Expectation
