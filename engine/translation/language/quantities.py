"""The numbers and dice of a sentence, each with its sign, threshold and unit."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction

from corpus.text import Span
from engine.translation.language.factors import factor_end, factor_of
from engine.translation.language.grammar import Cue, cues, expressions
from engine.translation.language.numerals import Numeral, Style, Value, numerals

_DICE = re.compile(r"(?<![^\W_])(?:([0-9]{1,3}) ?[x×]?)?[dwдк]([0-9]{1,3})s?(?![^\W_x])")
_MODIFIER = re.compile(r"(?: ?([+−]) ?|([–-])| ([–-]) ?)([0-9]{1,3})(?![0-9]|[dwдк][0-9])")
_SIGN = re.compile(r"(?:(\+) ?|(?<![\w\"”″+%°])(?:(−) ?|([–-])))$")
_LABEL = re.compile(r"[\W_]*")
_SYMBOL = re.compile(r"(?: *(?=%)| ?)(?:(''|``|′′|[”″]|[\"“](?![^\W\d]))|(['′](?!\w))|(°|º)|(%))")
_SYMBOL_UNITS = ("inch", "foot", "degree", "percent")
_BOUND_SYMBOLS = {"≥": "at_least", ">=": "at_least", "≤": "at_most", "<=": "at_most", ">": "more", "<": "less"}
_BOUND_SYMBOL = re.compile(r"(≥|≤|[<>]=?) ?$")
_BEFORE_NUMBER = re.compile(r" ?(?:(?:an?|of|на|в|по|um|de) )?[+−–-]?")
_AFTER_NUMBER = re.compile(r"[^\w,;.(]*(?:[^\W\d]+ ){0,2}")
_GAP = re.compile(r"-| *")
_RANGE = re.compile(r" ?(?:[–—x×*/-]|to|bis|à|by|на|sur|mal) ?")


@dataclass(frozen=True)
class Quantity:
    span: Span
    values: frozenset[Value]
    """For dice, how many are rolled."""
    style: Style
    sides: int | None = None
    modifier: int = 0
    sign: int = 0
    bound: str | None = None
    bound_words: Span | None = None
    unit: str | None = None
    label: bool = False
    """It opens its line, and so may be the number of a heading or a list item."""
    factor: Fraction | None = None
    """By how much it multiplies: a half in "divide by 2"."""

    @property
    def amount(self) -> Fraction | None:
        return max((value for value in self.values if isinstance(value, Fraction)), default=None)


def read_quantities(text: str, lang: str) -> list[Quantity]:
    """Those in lowered text, in order."""
    bare = [_scaled(quantity, text, lang) for quantity in _with_dice(text, lang, numerals(text, lang))]
    if not bare:
        return []
    inclusive = [cue for cue in cues("comparisons", lang).find(text) if cue.name in ("at_least", "at_most")]
    before, after = inclusive + cues("bound_before", lang).find(text), cues("bound_after", lang).find(text)
    signs = cues("signs", lang).find(text)
    found = [_bounded(_measured(_signed(quantity, text, signs), text, lang), text, before, after) for quantity in bare]
    for index in reversed(range(len(found) - 1)):  # in "6 × 2 inches" both are inches
        this, following = found[index : index + 2]
        if not this.unit and _RANGE.fullmatch(text, this.span[1], following.span[0]):
            found[index] = replace(this, unit=following.unit)
    return [quantity for quantity in found if quantity.style != "article" or quantity.unit or quantity.sides]


def _with_dice(text: str, lang: str, written: list[Numeral]) -> list[Quantity]:
    dice = []
    for match in _DICE.finditer(text):
        die = Quantity(match.span(), frozenset({Fraction(match[1] or 1)}), "digits", int(match[2]))
        dice.append(_modified(die if match[1] else _counted(die, text, written), text))
    sided = re.compile(f"[ -]?(?:{'|'.join(expressions('sided', lang).values()) or '(?!)'})")
    for numeral in written:
        sides = next(iter(numeral.values))
        if (name := sided.match(text, numeral.span[1])) and isinstance(sides, Fraction) and sides > 2:
            die = Quantity((numeral.span[0], name.end()), frozenset({Fraction(1)}), "cardinal", int(sides))
            dice.append(_counted(die, text, written))
    numbers = [
        Quantity(n.span, n.values, n.style, label=n.style == "digits" and bool(_LABEL.fullmatch(text, 0, n.span[0])))
        for n in written
        if not any(die.span[0] <= n.span[0] < die.span[1] for die in dice)
    ]
    return sorted(dice + numbers, key=lambda quantity: quantity.span)


def _counted(die: Quantity, text: str, written: list[Numeral]) -> Quantity:
    for numeral in written:
        if numeral.style != "loose" and text[numeral.span[1] : die.span[0]] in (" ", " dé à ", " dés à "):
            return replace(die, span=(numeral.span[0], die.span[1]), values=numeral.values)
    return die


def _modified(die: Quantity, text: str) -> Quantity:
    if not (match := _MODIFIER.match(text, die.span[1])):
        return die
    return replace(die, span=(die.span[0], match.end()), modifier=int(match[4]) * (1 if match[1] == "+" else -1))


def _scaled(quantity: Quantity, text: str, lang: str) -> Quantity:
    factor = None if quantity.sides else factor_of(text, lang, quantity.span, quantity.amount)
    if not factor:
        return quantity
    span = quantity.span[0], factor_end(text, lang, quantity.span[1])
    return replace(quantity, span=span, values=quantity.values | {factor}, factor=factor)


def _signed(quantity: Quantity, text: str, words: list[Cue]) -> Quantity:
    start, end = quantity.span
    if quantity.style == "digits" and (match := _SIGN.search(text, max(0, start - 2), start)):
        return replace(quantity, span=(match.start(), end), sign=1 if match[1] else -1, label=False)
    for word in words:
        if word.span[1] + 1 == start and quantity.style == "digits":
            return replace(quantity, span=(word.span[0], end), sign=1 if word.name == "plus" else -1)
    return quantity


def _measured(quantity: Quantity, text: str, lang: str) -> Quantity:
    start, end = quantity.span
    if text[end : end + 1] == "+" and not re.match(r" ?[0-9]", text[end + 1 : end + 3]):
        end += 1
        quantity = replace(quantity, span=(start, end), bound="at_least", bound_words=(end - 1, end), label=False)
    if quantity.style == "digits" and (symbol := _SYMBOL.match(text, end)):
        unit = _SYMBOL_UNITS[(symbol.lastindex or 1) - 1]
        return replace(quantity, span=(start, symbol.end()), unit=unit, label=False)
    if word := cues("units", lang).at(text, _GAP.match(text, end).end()):  # type: ignore[union-attr]
        return replace(quantity, span=(start, word.span[1]), unit=word.name, label=False)
    return quantity


def _bounded(quantity: Quantity, text: str, before: list[Cue], after: list[Cue]) -> Quantity:
    start, end = quantity.span
    if symbol := _BOUND_SYMBOL.search(text, max(0, start - 3), start):
        return replace(quantity, span=(symbol.start(), end), bound=_BOUND_SYMBOLS[symbol[1]], bound_words=symbol.span())
    for cue in after:
        if end <= cue.span[0] and _AFTER_NUMBER.fullmatch(text, end, cue.span[0]):
            return replace(quantity, span=(start, cue.span[1]), bound=cue.name, bound_words=cue.span)
    for cue in before:
        if cue.span[1] <= start and _BEFORE_NUMBER.fullmatch(text, cue.span[1], start):
            return replace(quantity, span=(cue.span[0], end), bound=cue.name, bound_words=cue.span)
    return quantity
