"""Dice, odds and modifiers as an umpire types them."""

import re
from dataclasses import dataclass, field
from fractions import Fraction

from corpus.errors import UmpireError
from corpus.messages import Catalogue
from corpus.user_text import within

say = Catalogue(__file__)

MOST_MODIFIERS, LONGEST_LABEL, MOST_TIMES = 15, 120, 20
DICE = re.compile(r"(?<![^\W\d])([0-9]{0,2})[dwдк]([0-9]{1,3}|%)(?!\w)", re.IGNORECASE)
D66 = "10 * d6 + d6"
_MOST_DICE, _MOST_SIDES = 10, 100
_MINUSES = str.maketrans("−–—", "---")
_ODDS = re.compile(r"(?:[≤≥]|[<>]=)? ?([0-9]{1,3}(?:[.,][0-9])?) ?[-:/] ?([0-9]{1,3}(?:[.,][0-9])?) ?[-+]?")
_AMOUNT = r"(?P<amount>[-+] ?[0-9]{1,3}|±?0)"
_EACH = r"(?P<each>each|per|je|pro|par|chacune?|за кажд\w+)"
_COUNTED = re.compile(r"(?:(?:for )?each|every|per|je|pro|jede[rs]?|chaque|(?:за )?кажд\w+) ", re.IGNORECASE)
_LABEL = r"(?P<label>.*\w.*?)"
_MODIFIERS = (
    re.compile(rf"{_AMOUNT}:? (?:{_EACH} (?![0-9]))?{_LABEL}", re.IGNORECASE),
    re.compile(rf"{_LABEL}[\s:;,=]+\(?(?:{_EACH} )?{_AMOUNT}\)?", re.IGNORECASE),
    re.compile(rf"{_LABEL}[\s:;,=]+{_AMOUNT} {_EACH}", re.IGNORECASE),
)
_SIGNED = re.compile(r"(?<!\w)[-+] ?[0-9]")


@dataclass(frozen=True)
class Dice:
    formula: str
    totals: frozenset[int]


@dataclass(frozen=True)
class Modifier:
    """A yes or no, unless it counts `each` or has `choices`. Without any amount, the player states it."""

    label: str
    amount: int | None = None
    each: bool = False
    choices: dict[str, int] = field(default_factory=dict)

    @property
    def amounts(self) -> set[int]:
        if self.amount is None:
            return set(self.choices.values() or range(-MOST_TIMES, MOST_TIMES + 1))
        return {self.amount * times for times in range(MOST_TIMES + 1 if self.each else 2)}


def dice_in(typed: str) -> Dice:
    """Sums and differences of dice. D66 is two dice, read as tens and ones."""
    text = "".join(typed[:60].translate(_MINUSES).split())
    refusal = UmpireError(say("“{typed}” is no roll. Write it like 2D6, D20, D66 or D6+D8.", typed=typed[:40]))
    formula, totals = "", {0}
    for sign, term in re.findall(r"([-+])([^-+]*)", "+" + text):
        if not (found := DICE.fullmatch(term)):
            raise refusal
        count, sides = int(found[1] or 1), 100 if found[2] == "%" else int(found[2])
        if (count, sides, term) == (1, 66, text):
            return Dice(D66, frozenset(10 * tens + ones for tens in range(1, 7) for ones in range(1, 7)))
        if not (1 <= count <= _MOST_DICE and 2 <= sides <= _MOST_SIDES) or sides == 66:
            raise refusal
        formula += f" {sign} {count if count > 1 else ''}d{sides}"
        totals = {total + int(f"{sign}{face}") for total in totals for face in range(count, count * sides + 1)}
    return Dice(formula.removeprefix(" + "), frozenset(totals))


def odds_in(heading: str) -> Fraction | None:
    """3:1, also written 3-1 or 3/1."""
    found = _ODDS.fullmatch(heading.translate(_MINUSES))
    attack, defence = (Fraction(part.replace(",", ".")) for part in found.groups()) if found else (0, 0)
    return Fraction(attack, defence) if attack and defence else None


def modifiers_in(typed: str) -> list[Modifier]:
    lines = [" ".join(line.split()) for line in within(typed, 5000).translate(_MINUSES).splitlines() if line.strip()]
    if len(lines) > MOST_MODIFIERS:
        raise UmpireError(say("Give at most {limit} modifiers.", limit=MOST_MODIFIERS))
    modifiers = [_modifier(line) for line in lines]
    if unread := [line for line, modifier in zip(lines, modifiers, strict=True) if modifier is None]:
        raise UmpireError(
            say(
                "“{line}” is no modifier. Write one a line, with its sign: “In cover -1”, “Leaders +1 each” or "
                "“Ground: open 0, woods -1”.",
                line=unread[0][:LONGEST_LABEL],
            )
        )
    return [modifier for modifier in modifiers if modifier]


def _modifier(line: str) -> Modifier | None:
    label, _, listed = line.partition(":")
    options = [_single(option.strip()) for option in re.split("[,;]", listed)]
    choices = {one.label: one.amount for one in options if one and one.amount is not None and not one.each}
    if len(choices) == len(options) > 1 and 0 < len(label) <= LONGEST_LABEL:
        return Modifier(label.strip(), choices=choices)
    return _single(line)


def _single(text: str) -> Modifier | None:
    if not text or len(text) > LONGEST_LABEL:
        return None
    for pattern in _MODIFIERS:
        if found := pattern.fullmatch(text):
            label, amount = found["label"].rstrip(" :;,="), int(found["amount"].replace(" ", "").lstrip("±"))
            is_counted = bool(found["each"] or _COUNTED.match(label))
            return None if _SIGNED.search(label) else Modifier(label, amount, is_counted)
    return None if re.search(r"[0-9]|^\W|[-+]$", text) else Modifier(text.rstrip(":"))
