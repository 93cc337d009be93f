"""The small values that all of a game's data is made of."""

from typing import Annotated, Any, Generic, Self, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    GetJsonSchemaHandler,
    StringConstraints,
    WithJsonSchema,
    model_validator,
)

from corpus.languages import LANGUAGES, Language
from corpus.messages import Catalogue, Translatable

say = Catalogue(__file__)

Id = Annotated[str, StringConstraints(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$")]
Wording = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=10_000)]
T = TypeVar("T")
SCALAR = {"type": ["string", "number", "boolean"]}
"""For a JSON Schema: editors read `6.3` as a number, where umpire takes it for text."""
Reference = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200), WithJsonSchema(SCALAR)
]
"""The id of a rule, a row or a choice, which need not be one of our own making."""
References = Annotated[
    tuple[Reference, ...],
    BeforeValidator(lambda raw: raw if isinstance(raw, list | tuple) else [raw]),
    WithJsonSchema({"anyOf": [SCALAR, {"type": "array"}]}),
]


class Data(BaseModel):
    """Frozen, and an unknown field is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, coerce_numbers_to_str=True)


class Localised(Data):
    """A text in one language or several. A plain string stands for every language."""

    en: Wording = ""
    ru: Wording = ""
    de: Wording = ""
    fr: Wording = ""

    @model_validator(mode="before")
    @classmethod
    def _one_language_is_enough(cls, raw: object) -> object:
        if not isinstance(raw, dict | Localised):
            return {"en": raw}
        if isinstance(raw, dict) and raw.keys().isdisjoint(LANGUAGES):
            raise ValueError(say("give a text, in quotation marks if it starts with a bracket, or a map of languages"))
        return raw

    @classmethod
    def __get_pydantic_json_schema__(cls, core_schema: Any, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        by_language = {"type": "object", "propertyNames": {"enum": list(LANGUAGES)}, "minProperties": 1}
        return {"anyOf": [SCALAR, {**by_language, "additionalProperties": SCALAR}]}

    def language_for(self, lang: Language) -> Language:
        """The reader's language if the text has it, or else the first that it has."""
        return lang if getattr(self, lang) else next(other for other in LANGUAGES if getattr(self, other))

    def in_language(self, lang: Language) -> str:
        wording: str = getattr(self, lang) or getattr(self, self.language_for(lang))
        return wording

    def __str__(self) -> str:
        return self.in_language("en")


class Phrases(Data):
    en: tuple[Wording, ...] = ()
    ru: tuple[Wording, ...] = ()
    de: tuple[Wording, ...] = ()
    fr: tuple[Wording, ...] = ()

    def of(self, lang: Language) -> tuple[str, ...]:
        phrases: tuple[str, ...] = getattr(self, lang)
        return phrases


class Cited(Data, Generic[T]):
    """A value with the clause that states it."""

    value: T
    clause: str


class Named(str):
    """An id or a table's text, which a check compares as it is and shows in the reader's language."""

    label: Translatable

    def __new__(cls, text: str, label: Translatable | None = None) -> Self:
        named = super().__new__(cls, text)
        named.label = label or Localised(en=text)
        return named
