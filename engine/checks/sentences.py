"""A check's own texts: `{expression}` stands for a value, and `{expression|card|cards}` for the word that suits it."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from corpus.languages import LANGUAGES, Language
from corpus.messages import Catalogue, spell
from engine.checks.expressions import Expression
from kb.sources import Place
from kb.values import Localised, Named

say = Catalogue(__file__)

_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
_RUSSIAN_FORMS = ("one", "few", "many")


@dataclass(frozen=True)
class Template:
    text: Localised
    expressions: Mapping[str, Expression]
    """By their own text, since languages put them in different orders."""
    skeleton: str
    """The text without its placeholders."""
    most_repeats: int


def template(text: Localised, place: Place, compiled: Callable[[str, Place], Expression]) -> Template:
    expressions: dict[str, Expression] = {}
    repeats: Counter[tuple[str, str]] = Counter()
    for lang in LANGUAGES:
        wording, within = getattr(text, lang), place if text.model_fields_set == {"en"} else place.at(lang)
        if not set("{}").isdisjoint(_PLACEHOLDER.sub("", wording)):
            raise within.fault(say("a curly bracket has no partner"))
        for placeholder in _PLACEHOLDER.findall(wording):
            formula = placeholder.partition("|")[0]
            repeats[lang, formula] += 1
            if formula not in expressions:
                expressions[formula] = compiled(formula, within)
    skeleton = _PLACEHOLDER.sub("{}", text.in_language("en"))
    return Template(text, expressions, skeleton, max(repeats.values(), default=0))


@dataclass(frozen=True)
class Sentence:
    """A template with its values. Two are equal where they say the same, whichever rule each came from."""

    template: Template = field(compare=False)
    skeleton: str
    values: tuple[Any, ...]

    def in_language(self, lang: Language) -> str:
        text, values = self.template.text, dict(zip(self.template.expressions, self.values, strict=True))

        def filled(placeholder: re.Match[str]) -> str:
            formula, *forms = placeholder[1].split("|")
            if forms:
                return _form(values[formula], forms, text.language_for(lang))
            return spell(for_readers(values[formula]), lang)

        return _PLACEHOLDER.sub(filled, text.in_language(lang))

    def __str__(self) -> str:
        return self.in_language("en")


def for_readers(value: Any) -> Any:
    """The value as `spell` should take it."""
    if isinstance(value, list | tuple):
        return [for_readers(item) for item in value] or "—"
    if isinstance(value, bool):
        return say("yes") if value else say("no")
    return value.label if isinstance(value, Named) else "—" if value is None else value


def weight(value: object) -> int:
    """The steps that showing a value is charged, so that no ruling comes to an endless text."""
    if isinstance(value, list | tuple):
        return sum(map(weight, value))
    text = value.label if isinstance(value, Named) else value
    return 2 + (max(map(len, text.__dict__.values())) if isinstance(text, Localised) else len(str(text))) // 20


def _form(number: object, forms: list[str], lang: Language) -> str:
    """Two forms are singular and plural. Three are the Russian ones, as for 1, 2 and 5."""
    count = abs(int(number)) if isinstance(number, int | float) and number == int(number) else 2
    if len(forms) < len(_RUSSIAN_FORMS):
        return forms[0 if count == 1 or (count == 0 and lang == "fr") else -1]
    from babel import Locale

    return forms[_RUSSIAN_FORMS.index(Locale("ru").plural_form(count))]
