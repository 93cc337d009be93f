"""The numbers that were typed into a game's packs on the strength of some passages, and whether those state them."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

from engine.checks.registry import sound_checks
from kb.checks import PREVIOUS, CheckEntry, Rule, is_worked_out
from kb.game import Game
from kb.sources import Place

_FIGURES = re.compile(r"(?:(?<!\w)([-+−–]))?(\d+(?:[.,]\d+)?)")
_NO_FIGURE = re.compile(r""""[^"]*"|'[^']*'|\b(?!d\d+\b)[^\W\d]\w*|,""")
"""In an expression: texts, commas, and names other than dice."""


@dataclass(frozen=True)
class TypedNumber:
    owner: str
    """Its key, its table and row, or its check."""
    value: str
    is_stated: bool

    def __str__(self) -> str:
        return f"{self.value} ({self.owner})"


def typed_numbers(game: Game, passages: Collection[str]) -> list[TypedNumber]:
    """Only figures are compared, so “double” does not state a 2."""
    found = [
        TypedNumber(key, str(number.value), number.value in _stated(game, [number.clause]))
        for key, number in game.numbers.items()
        if number.clause in passages
    ]
    return list(dict.fromkeys([*found, *_in_tables(game, passages), *_in_checks(game, passages)]))


def _in_tables(game: Game, passages: Collection[str]) -> Iterator[TypedNumber]:
    for table in game.tables.values():
        copied = {row.clause for row in table.rows.values() if row.printed}  # there, its figure may be another row's
        for row in (row for row in table.rows.values() if not row.printed):
            for column, cell in row.cells.items():
                if cell.clause in passages and (figures := _figures(str(cell.value))):
                    stated = _stated(game, [cell.clause])
                    is_stated = cell.clause not in copied and all(one & stated for one in figures)
                    yield TypedNumber(f"{table.id}.{row.id}.{column}", str(cell.value), is_stated)


def _in_checks(game: Game, passages: Collection[str]) -> Iterator[TypedNumber]:
    entries = {entry.id: (entry, place) for entry, place in game.entries("checks", CheckEntry)}
    for check in sound_checks(game).values():
        for formula, clauses in _formulas(game, dict(entries), check.id, check.clauses):
            if any(clause in passages for clause in clauses):
                for _, figure in _FIGURES.findall(_NO_FIGURE.sub(" ", formula)):
                    if value := float(figure):
                        yield TypedNumber(check.id, figure, bool({value, -value} & _stated(game, clauses)))


def _formulas(
    game: Game, unseen: dict[str, tuple[CheckEntry, Place]], check: str, around: Sequence[str]
) -> Iterator[tuple[str, Sequence[str]]]:
    """Those of a check and of what it uses, each with the clauses that it rests on."""

    def within(rules: Sequence[Rule], outer: Sequence[str]) -> Iterator[tuple[str, Sequence[str]]]:
        for rule in rules:
            named = rule.clause or PREVIOUS
            own = outer if named == PREVIOUS or is_worked_out(named) else [game.cited(named, place)]
            yield from ((one, own) for one in (rule.for_, rule.if_, *rule.set.values(), rule.value, rule.chance) if one)
            yield from _formulas(game, unseen, rule.use or "", own)
            yield from within((*rule.rules, *rule.first), own)

    if check in unseen:
        entry, place = unseen.pop(check)
        clauses = [game.cited(clause, place) for clause in entry.clause] or around
        yield from ((formula, clauses) for formula in entry.let.values())
        yield from within(entry.rules, clauses)


def _stated(game: Game, clauses: Sequence[str]) -> set[float]:
    return set().union(*(one for clause in clauses for one in _figures(str(game.wording(clause)))))


def _figures(text: str) -> list[set[float]]:
    """What each may come to. One without a sign may be subtracted."""
    signs: Mapping[str, tuple[int, ...]] = {"": (1, -1), "+": (1,)}
    return [
        {factor * float(figure.replace(",", ".")) for factor in signs.get(sign, (-1,))}
        for sign, figure in _FIGURES.findall(text)
    ]
