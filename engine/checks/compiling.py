"""A check's rules made ready to run. Whatever can be told wrong without running them is a fault here."""

import ast
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field

from corpus.messages import Catalogue
from engine.checks.expressions import CONSTANTS, ROLLS, Expression, function_of, parse
from engine.checks.lookups import cited_number, known, known_table
from engine.checks.operations import Mistake
from engine.checks.sentences import Template, template
from kb.checks import PREVIOUS, CheckEntry, Rule, is_worked_out
from kb.game import Game
from kb.sources import Place
from kb.values import Localised

say = Catalogue(__file__)

RESULTS = ("value", "chance")
"""The names under which a ruling's texts find its result."""
_LOOP = re.compile(r"([^\W\d]\w*) in (.+)", re.DOTALL)
_TEXTS = ("step", "headline", "allow", "forbid", "undecided", "ask", "invalid", "say")

Citation = str | Expression
"""The id of a clause or a gap, or the expression that gives it."""


@dataclass(frozen=True)
class Instruction:
    """A rule, with its expressions parsed and its citations resolved."""

    rule: Rule
    place: Place
    ruling: str | None
    item: str
    formulas: Mapping[str, Expression]
    """By field: `for`, `if`, `value`, `chance` and `chart`."""
    texts: Mapping[str, Template]
    sets: Mapping[str, Expression]
    details: Mapping[str, Expression]
    clause: Citation | None
    quotes: tuple[Citation, ...]
    gaps: tuple[Citation, ...]
    rules: tuple["Instruction", ...]
    first: tuple["Instruction", ...]


@dataclass
class Program:
    """One check or part, and what it needs of the checks around it."""

    entry: CheckEntry
    place: Place
    game: Game
    lets: dict[str, Expression] = field(default_factory=dict)
    rolling: set[str] = field(default_factory=set)
    """The names in `lets` that roll dice."""
    reads: dict[str, Place] = field(default_factory=dict)
    sets: dict[str, Place] = field(default_factory=dict)
    facts: dict[str, Place] = field(default_factory=dict)
    """The names that only a fact can have, as in `stated(name)`."""
    items: dict[str, Place] = field(default_factory=dict)
    """The names that stand for an item within a list in square brackets."""
    compared: list[tuple[str, str, Place]] = field(default_factory=list)
    uses: dict[str, Place] = field(default_factory=dict)
    sources: list[str] = field(default_factory=list)
    """The clauses of the numbers and tables that it names."""

    def __post_init__(self) -> None:
        self._looked_up: set[tuple[str | None, ...]] = set()
        self.clauses = tuple(self.game.cited(clause, self.place.at("clause")) for clause in self.entry.clause)
        for name, formula in self.entry.let.items():
            expression = self._expression(formula, self.place.at("let", name))
            if name in self.reads:
                raise self.reads[name].fault(say("{name} is used before `let` names it", name=name))
            self.lets[name] = expression
            self.rolling |= {name} if self._rolls(expression.tree) else set()
        self.rules = self._instructions(self.entry.rules, self.place.at("rules"))

    def _instructions(self, rules: tuple[Rule, ...], place: Place) -> tuple[Instruction, ...]:
        return tuple(self._instruction(rule, place.at(index)) for index, rule in enumerate(rules))

    def _instruction(self, rule: Rule, place: Place) -> Instruction:
        loop = _LOOP.fullmatch(rule.for_ or "")
        if rule.for_ and not loop:
            raise place.at("for").fault(say("write it like `for: item in items`"))
        item, items = loop.groups() if loop else ("", None)
        written = {"for": items, "if": rule.if_, "value": rule.value, "chance": rule.chance, "chart": rule.chart}
        formulas = {name: self._expression(text, place.at(name)) for name, text in written.items() if text}
        if "chance" in formulas and not rule.chart and isinstance(tree := formulas["chance"].tree, ast.Compare):
            rolled = [side for side in (tree.left, *tree.comparators) if self._rolls(side)]
            formulas |= {"chart": Expression(rolled[0], place.at("chance"))} if len(rolled) == 1 else {}
        self.sets |= {name: place for name in (item, rule.as_, *rule.set) if name}
        self.facts |= {rule.fact: place.at("fact")} if rule.fact else {}
        self.uses |= {rule.use: place.at("use")} if rule.use else {}
        if rule.silent:
            with mistakes_at(place.at("silent")):
                known(rule.silent, self.game.gaps)
        texts: dict[str, Localised] = {name: text for name in _TEXTS if (text := getattr(rule, name))}
        return Instruction(
            rule,
            place,
            rule.ruling,
            item,
            formulas,
            {name: template(text, place.at(name), self._expression) for name, text in texts.items()},
            {name: self._expression(text, place.at("set", name)) for name, text in rule.set.items()},
            {name: self._expression(text, place.at("details", name)) for name, text in rule.details.items()},
            self._citation(rule.clause, place.at("clause")) if rule.clause else None,
            tuple(self._citation(clause, place.at("quote")) for clause in rule.quote or ()),
            tuple(self._gap(gap, place.at("gaps")) for gap in rule.gaps),
            self._instructions(rule.rules, place.at("rules")),
            self._instructions(rule.first, place.at("first")),
        )

    def _rolls(self, tree: ast.AST) -> bool:
        return any(function_of(node) in ROLLS or getattr(node, "id", None) in self.rolling for node in ast.walk(tree))

    def _gap(self, gap: str, place: Place) -> Citation:
        with mistakes_at(place):
            return self._expression(gap[1:-1], place) if is_worked_out(gap) else known(gap, self.game.gaps).id

    def _citation(self, clause: str, place: Place) -> Citation:
        if clause == PREVIOUS:
            return clause
        return self._expression(clause[1:-1], place) if is_worked_out(clause) else self.game.cited(clause, place)

    def _expression(self, text: str, place: Place) -> Expression:
        expression = parse(text, place)
        nodes = list(ast.walk(expression.tree))
        items = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
        self.items |= dict.fromkeys(items, place)
        functions = [node.func for node in nodes if isinstance(node, ast.Call)]
        with mistakes_at(place):
            for node in nodes:
                if isinstance(node, ast.Name) and node not in functions:
                    if node.id not in items and node.id not in self.lets and node.id not in CONSTANTS:
                        self.reads.setdefault(node.id, place)
                elif isinstance(node, ast.Call):
                    self._vet_call(node, place)
                elif isinstance(node, ast.Compare):
                    self._vet_comparison(node, place)
        return expression

    def _vet_call(self, call: ast.Call, place: Place) -> None:
        function = function_of(call)
        first, second, third, *_ = [*map(_text, call.args), None, None]
        if function in ("stated", "required"):
            if not isinstance(call.args[0], ast.Name):
                raise Mistake(say("{function} takes the name of a fact", function=function))
            self.facts[call.args[0].id] = place
        elif first is None:
            return
        elif function in ("reading", "ruled", "supplied"):
            known(first, self.game.gaps)
        elif function == "number" or (function == "source" and len(call.args) == 1):
            self.sources.append(cited_number(self.game, first).clause)
        elif function in ("cell", "source", "name", "rows"):
            table = known_table(first, self.game)
            row, column = (None, second) if function == "rows" else (second, third)
            if column is not None:
                known(column, table.columns)
            if (first, row, column) in self._looked_up:
                return
            self._looked_up.add((first, row, column))
            rows = table.rows.values() if row is None else [known(row, table.rows)]
            self.sources += dict.fromkeys(
                row.cells[column].clause if column in row.cells else row.clause for row in rows
            )

    def _vet_comparison(self, comparison: ast.Compare, place: Place) -> None:
        """A misspelt choice, reading or cell would never be equal, and so give a wrong ruling without a word."""
        left, right = comparison.left, comparison.comparators[0]
        left, right = (right, left) if _text(left) else (left, right)
        named = (_text(left.args[0]) if isinstance(left, ast.Call) and left.args else None) or ""
        gap = self.game.gaps.get(named) if function_of(left) in ("reading", "ruled") else None
        table = self.game.tables.get(named) if function_of(left) == "cell" else None
        for text in map(_text, right.elts if isinstance(right, ast.List | ast.Tuple) else [right]):
            if text is not None and isinstance(left, ast.Name):
                self.compared.append((left.id, text, place))
            elif text is not None and table:
                known(text, table.texts)
            elif text is not None and gap:
                known(text, {reading.id: reading for reading in gap.readings})


@contextmanager
def mistakes_at(place: Place) -> Iterator[None]:
    try:
        yield
    except Mistake as mistake:
        raise place.fault(mistake.problem) from None


def _text(node: ast.AST) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None
