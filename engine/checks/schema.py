"""A situation's JSON Schema. A fact that may be unknown is not `required`: leaving it out is how to say so."""

from collections.abc import Mapping
from typing import Any

from corpus.languages import Language
from engine.checks.facts import Fact
from engine.checks.pack_checks import RuleCheck
from engine.checks.validation import LONGEST_NAME

_DIALECT = "https://json-schema.org/draft/2020-12/schema"
_TYPES = {"flag": "boolean", "whole": "integer", "measure": "number", "choice": "string", "text": "string"}


def situation_schema(check: RuleCheck, lang: Language) -> dict[str, Any]:
    return {"$schema": _DIALECT, "title": check.title.in_language(lang), **_object(check.facts, lang)}


def _object(facts: Mapping[str, Fact], lang: Language) -> dict[str, Any]:
    properties = {name: _property(fact, lang) for name, fact in facts.items()}
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _property(fact: Fact, lang: Language) -> dict[str, Any]:
    value = _value(fact, lang)
    schema: dict[str, Any] = {"title": fact.label.in_language(lang)}
    schema |= {"type": "array", "items": value, "maxItems": fact.longest} if fact.many else value
    if fact.default is None:
        return schema
    return {**schema, "default": list(fact.default) if fact.many else fact.default}


def _value(fact: Fact, lang: Language) -> dict[str, Any]:
    if fact.kind == "group":
        required = [name for name, part in fact.parts.items() if not part.has_default]
        return {**_object(fact.parts, lang), "required": required}
    schema: dict[str, Any] = {"type": _TYPES[fact.kind]}
    if fact.kind == "choice":
        titles = [label.in_language(lang) for label in fact.choices.values()]
        schema |= {"enum": list(fact.choices), "x-enum-titles": titles}
    elif fact.kind == "text":
        schema |= {"minLength": 1, "maxLength": LONGEST_NAME}
    elif fact.kind != "flag":
        schema |= {"minimum": fact.least, "maximum": fact.most}
    return schema
