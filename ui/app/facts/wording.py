"""Facts and their faults in the reader's words."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from babel.numbers import format_decimal

from corpus.errors import UmpireError
from corpus.languages import Language
from corpus.messages import Catalogue, Translatable, spell
from engine.checks import INCHES, BadFact, Fact, in_centimetres, is_length

say = Catalogue(__file__)

YES_NO: dict[Any, Translatable] = {True: say("yes"), False: say("no")}
_LARGEST_SHOWN = 10**9


def options_of(fact: Fact) -> Mapping[Any, Translatable]:
    return YES_NO if fact.kind == "flag" else fact.choices


def label_of(fact: Fact, lang: Language, metric: bool) -> str:
    label = fact.label.in_language(lang)
    return INCHES.sub(say("cm").in_language(lang), label) if metric and is_length(fact, lang) else label


def field_text(fact: Fact, value: Any, lang: Language, metric: bool) -> str:
    """What a field holds for this value. A wrong one is shown too, so that it can be mended."""
    centimetres = metric and is_length(fact, lang)
    if isinstance(value, str):
        return value.removesuffix(" cm") if centimetres else value
    if isinstance(value, list | tuple):
        return ", ".join(field_text(fact, item, lang, metric) for item in value if not isinstance(item, list))
    if type(value) in (int, float) and abs(value) < _LARGEST_SHOWN:
        return format_decimal(in_centimetres(value) if centimetres else value, "0.######", locale=lang)
    return "" if value is None else json.dumps(value)


def describe_fact(fact: Fact, value: Any, lang: Language, metric: bool = False) -> str:
    if metric and is_length(fact, lang) and value is not None:
        length = round(float(in_centimetres(value)), 2)
        return say("{fact}: {value}", fact=label_of(fact, lang, metric), value=length).in_language(lang)
    return say("{fact}: {value}", fact=fact.label, value=describe_value(fact, value, lang)).in_language(lang)


def describe_value(fact: Fact, value: Any, lang: Language) -> str:
    if isinstance(value, list | tuple):
        return ", ".join(describe_value(fact, item, lang) for item in value)
    if isinstance(value, dict):
        return "; ".join(describe_fact(fact.parts[name], item, lang) for name, item in value.items())
    return spell(options_of(fact).get(value, value), lang)


@contextmanager
def faults_by_label(facts: Mapping[str, Fact], lang: Language, metric: bool) -> Iterator[None]:
    """A check names a bad fact by its id, which the form never shows."""
    try:
        yield
    except BadFact as error:
        if fact := facts.get(error.field.partition(".")[0]):
            label = label_of(fact, lang, metric)
            raise UmpireError(say("{fact}: {value}", fact=label, value=error.message.values["problem"])) from error
        raise
