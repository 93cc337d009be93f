"""Facts as they are typed: a JSON document, or the text of an option or a field. Validation judges what comes out."""

import json
import re
from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from babel.numbers import get_decimal_symbol

from corpus.errors import UmpireError
from corpus.languages import Language
from corpus.messages import Catalogue
from engine.checks.facts import Fact
from engine.checks.validation import BadFact, allowed_values

say = Catalogue(__file__)

CENTIMETRES_PER_INCH = Decimal("2.54")
INCHES = re.compile(r"\b(?:inch(?:es)?|Zoll|дюйм\w*|pouces?)\b", re.IGNORECASE)

_FLAGS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_JSON_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,19})(?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?")
_QUANTITY = re.compile(
    r"(?P<number>[-+−]?(?:\d+(?:[.,]\d*)?|[.,]\d+))\s*"
    r"(?:(?P<centimetres>cm|см)|(?P<inches>[\"″“”]|in|inch(?:es)?|Zoll|дюйм(?:а|ов)?|pouces?))?",
    re.IGNORECASE,
)
_LIKE_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}([.,])\d{3}")
_BETWEEN_NUMBERS = r"[\s;+&]|\b(?:and|und|et|и|plus|плюс)\b"
_SHOWN_CHARACTERS = 40


def from_json(text: str, source: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        raise UmpireError(say("{source} is not valid JSON: {problem}", source=source, problem=error)) from error


def from_option(texts: Sequence[str], fact: Fact) -> Any:
    """A list may be given as JSON, as in a field, or by repeating its option."""
    items: list[Any] = []
    for text in texts:
        is_json = text.lstrip().startswith(("[", "{")) or (is_number(fact) and _JSON_NUMBER.fullmatch(text))
        value = from_json(text, fact.name) if is_json else from_field(text, fact, "en")
        items += value if fact.many and isinstance(value, list) else [value]
    return items if fact.many else items[-1]


def from_field(text: str, fact: Fact, lang: Language) -> Any:
    """The value that a reader of this language typed. A length comes back in inches."""
    if not fact.many:
        return _item(text, fact, lang)
    # Between two digits of a measure, a comma is the decimal mark.
    between = {"whole": f"{_BETWEEN_NUMBERS}|,", "measure": rf"{_BETWEEN_NUMBERS}|,(?!\d)"}.get(fact.kind, ",")
    pieces = (piece.strip() for piece in re.split(between, text, flags=re.IGNORECASE))
    return [_item(piece, fact, lang) for piece in pieces if piece]


def is_number(fact: Fact) -> bool:
    return fact.kind in ("whole", "measure")


def is_length(fact: Fact, lang: Language) -> bool:
    """Whether the fact is one measure, which its label gives in inches."""
    return fact.kind == "measure" and not fact.many and bool(INCHES.search(fact.label.in_language(lang)))


def in_centimetres(inches: float) -> Decimal:
    return Decimal(str(inches)) * CENTIMETRES_PER_INCH


def _item(text: str, fact: Fact, lang: Language) -> object:
    if fact.kind == "flag":
        return _FLAGS.get(text.lower(), text)
    return _number(text.strip(), fact, lang) if is_number(fact) else text


def _number(text: str, fact: Fact, lang: Language) -> float:
    found = _QUANTITY.fullmatch(text)
    if not found or (found.lastgroup != "number" and not is_length(fact, lang)):
        raise _not_allowed(text, fact, lang)
    written = found["number"].replace("−", "-").removeprefix("+")
    if (grouped := _LIKE_THOUSANDS.fullmatch(written)) and (
        written[-1] == "0" or grouped[1] != get_decimal_symbol(lang)
    ):
        problem = say(
            "“{value}” may mean {thousands}. Type it that way, or with another number of decimals.",
            value=written,
            thousands=written.replace(grouped[1], ""),
        )
        raise BadFact(fact.name, problem)
    # In binary floats, 15.24 cm would not be exactly 6 inches.
    number = Decimal(written.replace(",", "."))
    if found["centimetres"]:
        number /= CENTIMETRES_PER_INCH
    whole = number == number.to_integral_value()
    if not (fact.least or 0) <= float(number) <= (fact.most or 0) or not (whole or fact.kind == "measure"):
        raise _not_allowed(text, fact, lang)
    return int(number) if whole else float(number)


def _not_allowed(text: str, fact: Fact, lang: Language) -> BadFact:
    allowed = allowed_values(fact)
    if is_length(fact, lang):
        allowed = say(
            "a length from {least} to {most} inches ({centimetres} cm)",
            least=fact.least,
            most=fact.most,
            centimetres=float(in_centimetres(fact.most or 0)),
        )
    shown = text if len(text) <= _SHOWN_CHARACTERS else text[:_SHOWN_CHARACTERS] + "…"
    return BadFact(fact.name, say("“{value}” is not allowed. Give {allowed}.", value=shown, allowed=allowed))
