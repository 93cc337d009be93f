"""Works out expressions, on simpleeval. A name is looked up only when it is needed, so the runner learns what was."""

import ast
from collections.abc import Callable, Hashable, Mapping
from fractions import Fraction
from typing import Any

from simpleeval import EvalWithCompoundTypes, InvalidExpression

from corpus.messages import Catalogue
from engine.checks import dice
from engine.checks.budget import OutOfSteps, too_much_work
from engine.checks.expressions import CONSTANTS, ROLLS, Expression
from engine.checks.lookups import Lookups
from engine.checks.operations import FUNCTIONS, OPERATORS, Mistake, shown, whole
from engine.checks.rules import Rules
from engine.checks.situation import Situation
from kb.sources import Place

say = Catalogue(__file__)

LONGEST_LIST = 1000


class Evaluator(EvalWithCompoundTypes):  # type: ignore[misc]
    def __init__(self, situation: Situation, rules: Rules) -> None:
        self.lookups = Lookups(rules)
        super().__init__(OPERATORS, {**FUNCTIONS, **self.lookups.functions()}, names={}, allowed_attrs={})
        self.nodes[ast.Tuple] = self._eval_list
        self.situation = situation
        self.budget = rules.budget
        self.variables: dict[str, Any] = {}
        self.formulas: Mapping[str, Expression] = {}
        self.rolled: dict[Hashable, int] | None = None

    def value(self, expression: Expression) -> Any:
        return self._at(expression.place, lambda: self.eval("", expression.tree))

    def odds(self, expression: Expression) -> dict[Any, Fraction]:
        """The chance of each value that the expression can take."""
        odds: dict[Any, Fraction] = self._at(expression.place, lambda: self._odds(expression.tree))
        return odds

    def chance(self, expression: Expression) -> Fraction:
        chance: Fraction = self._at(expression.place, lambda: self._chance(expression.tree))
        return chance

    def _at(self, place: Place, work: Callable[[], Any]) -> Any:
        try:
            return work()
        except Mistake as mistake:
            raise place.fault(mistake.problem) from None
        except (OutOfSteps, RecursionError):
            raise too_much_work(place) from None
        except (ArithmeticError, LookupError, TypeError, ValueError, InvalidExpression) as error:
            raise place.fault(say("it cannot be worked out: {problem}", problem=str(error)[:200])) from None

    def _eval(self, node: ast.AST) -> Any:
        self.budget.spend(1)
        result = super()._eval(node)
        if isinstance(result, list):
            self.budget.spend(len(result))
            if len(result) > LONGEST_LIST or any(isinstance(item, list) for item in result):
                raise Mistake(say("a list holds at most {limit} items, and no other list", limit=LONGEST_LIST))
        return result

    def _eval_name(self, node: ast.Name) -> Any:
        name = node.id
        if name in self.formulas:
            return self.value(self.formulas[name])
        if name in self.variables:
            return self.variables[name]
        if name in CONSTANTS:
            return CONSTANTS[name]
        if name not in self.situation.facts:
            raise Mistake(say("{name} has not been set yet", name=name))
        return self.situation[name]

    def _eval_subscript(self, node: ast.Subscript) -> Any:
        container, key = self._eval(node.value), self._eval(node.slice)
        if not isinstance(container, list | Situation):
            raise Mistake(say("“{value}” is no list", value=shown(container)))
        return container[key]

    def _eval_call(self, node: Any) -> Any:
        function, first = node.func.id, node.args[0]
        if function == "stated":
            return first.id in self.variables or self.situation.states(first.id)
        if function == "required":
            if first.id not in self.variables:
                self.situation.require(first.id)
            return self._eval(first)
        if function == "chance":
            return self._chance(first)
        return self._roll(function, node) if function in ROLLS else super()._eval_call(node)

    def _roll(self, function: str, node: ast.Call) -> int:
        """Dice written in one place are one roll, however often a formula that holds them is used."""
        if self.rolled is None:
            raise Mistake(say("dice are rolled only within `chance` and `chart`. Make a roll that was made a fact"))
        count = whole(self._eval(node.args[0]), 0, dice.MOST_DICE)
        if node in self.rolled:
            return self.rolled[node]
        if function == "successes":
            raise dice.Unrolled(node, dice.successes(count, self._chance(node.args[1]), self.budget))
        sides = whole(self._eval(node.args[1]), 1, dice.MOST_SIDES)
        kept = whole(self._eval(node.args[2]), 1, dice.MOST_DICE) if len(node.args) > 2 else 1
        raise dice.Unrolled(node, dice.roll(function, count, sides, kept, self.budget))

    def _odds(self, tree: ast.AST) -> dict[Any, Fraction]:
        def outcome(rolled: dict[Hashable, int]) -> Any:
            self.rolled = rolled
            return self._eval(tree)

        outer = self.rolled
        try:
            return dice.odds_of(outcome, self.budget)
        finally:
            self.rolled = outer

    def _chance(self, condition: ast.AST) -> Fraction:
        odds = self._odds(condition)
        if not all(isinstance(outcome, bool) for outcome in odds):
            raise Mistake(say("a chance needs a condition, such as 2d6 >= 7"))
        return odds.get(True, Fraction(0))
