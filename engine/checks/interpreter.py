"""Carries out a check's rules from the top, until one gives a ruling."""

from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any, NoReturn

from corpus.messages import Catalogue, Translatable
from engine.checks.budget import OutOfSteps, too_much_work
from engine.checks.compiling import Citation, Instruction, Program, mistakes_at
from engine.checks.evaluator import Evaluator
from engine.checks.expressions import Expression
from engine.checks.linking import Linked
from engine.checks.lookups import NotInTable, known
from engine.checks.operations import listed, shown, tidy
from engine.checks.rules import LackingRule, Rules
from engine.checks.ruling import Detail, Ruling, Step
from engine.checks.sentences import Sentence, Template, for_readers, weight
from engine.checks.situation import Situation
from engine.checks.validation import BadFact
from engine.results import DECISIONS, Verdict
from kb.checks import PREVIOUS
from kb.values import Localised, Named

say = Catalogue(__file__)

_VERDICTS: dict[str, Verdict] = {"allow": "allowed", "forbid": "forbidden", "undecided": "cited"}
_STEPS_A_LINE = 10


def decide(linked: Linked, clause: str, situation: Situation, rules: Rules) -> Ruling:
    """`clause` is the one that is cited where nothing names another, and nothing has been read."""
    run = _Run(linked, rules, Evaluator(situation, rules), linked.main, next(iter(linked.main.clauses), None), clause)
    run.evaluator.formulas = linked.main.lets
    try:
        run.carry_out(linked.main.rules, None)
        run.leave_undecided()
    except _Ruled as ruled:
        return ruled.ruling
    except NotInTable as beyond:
        return Ruling("silent", beyond.summary, tuple(run.steps), deciding=run.default or beyond.clause or run.latest)


class _Ruled(Exception):
    def __init__(self, ruling: Ruling) -> None:
        self.ruling = ruling


@dataclass
class _Run:
    linked: Linked
    rules: Rules
    evaluator: Evaluator
    program: Program
    default: str | None
    latest: str
    """The last clause that was read or cited. It stands in for a check's own, as a skipped rule's must not."""
    steps: list[Step] = field(default_factory=list)
    gaps: dict[str, None] = field(default_factory=dict)
    details: dict[str, Detail] = field(default_factory=dict)
    headline: Translatable | None = None

    def carry_out(self, rules: tuple[Instruction, ...], clause: str | None, only_first: bool = False) -> None:
        """`clause` is the one that a rule around these has named."""
        for rule in rules:
            applied = False
            for item in self._items(rule):
                self._spend(1, rule)
                if rule.item:
                    self.evaluator.variables[rule.item] = item
                if "if" not in rule.formulas or self.evaluator.value(rule.formulas["if"]):
                    applied = True
                    self._apply(rule, clause)
            if applied and only_first:
                return

    def leave_undecided(self) -> NoReturn:
        summary = say("The check has no rule for this case.")
        raise _Ruled(
            Ruling("cited", summary, (*self.steps, Step(summary, self.default or self.latest)), gaps=tuple(self.gaps))
        )

    def _items(self, rule: Instruction) -> list[Any]:
        if not rule.item:
            return [None]
        with mistakes_at(rule.place.at("for")):
            return listed(self.evaluator.value(rule.formulas["for"]))

    def _apply(self, rule: Instruction, clause: str | None) -> None:
        evaluator = self.evaluator
        evaluator.lookups.clauses.clear()
        for name, formula in rule.sets.items():
            evaluator.variables[name] = evaluator.value(formula)
        clause = self._cited(rule.clause, rule) if rule.clause else clause
        self.latest = self._clause(clause)
        if "step" in rule.texts:
            self._add_step(self._filled(rule, "step"), clause, rule)
        for quoted in [self._cited(one, rule) for one in rule.quotes]:
            self._add_step(self.rules.game.wording(quoted), quoted, rule)
        for gap in rule.gaps:
            self._spend(1, rule)
            if named := gap if isinstance(gap, str) else evaluator.value(gap):
                with mistakes_at(rule.place.at("gaps")):
                    self.gaps[known(named, self.rules.game.gaps).id] = None
        for name, formula in rule.details.items():
            self.details[name] = self._detail(formula)
        if "headline" in rule.texts and not rule.ruling:
            self.headline = self._filled(rule, "headline")
        if rule.rule.use:
            self._use(self.linked.programs[rule.rule.use], rule.rule.as_, clause)
        self.carry_out(rule.rules, clause)
        self.carry_out(rule.first, clause, only_first=True)
        if rule.ruling:
            raise _Ruled(self._ruling(rule, rule.ruling, clause))

    def _use(self, used: Program, name: str | None, clause: str | None) -> None:
        """A part shares what is set with its user. A whole check, or anything used `as` a name, changes nothing."""
        evaluator = self.evaluator
        outer, default, variables = self.program, self.default, evaluator.variables
        details, headline = dict(self.details), self.headline
        self.program, evaluator.formulas = used, used.lets
        evaluator.variables = variables if used.entry.part and not name else dict(variables)
        self.rules.budget.left -= len(variables) // 10
        if used.clauses:
            self.default, clause = used.clauses[0], None
        try:
            self.carry_out(used.rules, clause)
            if name:
                self.leave_undecided()
        except _Ruled as ruled:
            ruling = ruled.ruling
            if not name or ruling.verdict not in DECISIONS:
                raise
            variables[name] = ruling.verdict == "allowed" if ruling.value is None else ruling.value
            self.details, self.headline = details, headline
        self.program, self.default, evaluator.formulas, evaluator.variables = outer, default, outer.lets, variables

    def _ruling(self, rule: Instruction, kind: str, clause: str | None) -> Ruling:
        if kind == "silent":
            raise LackingRule(str(rule.rule.silent))
        if kind == "invalid":
            raise BadFact(str(rule.rule.fact), self._filled(rule, kind))
        if kind == "ask":
            summary = self._filled(rule, kind)
            ruling = Ruling("needs-facts", summary, deciding=self._clause(clause), missing=(str(rule.rule.fact),))
            if "chart" not in rule.formulas:
                return ruling
            headline = self._filled(rule, "headline") if "headline" in rule.texts else None
            chart = self._chart(rule.formulas["chart"])
            return replace(ruling, steps=tuple(self.steps), headline=headline, distribution=chart)
        if kind in _VERDICTS:
            ruling = Ruling(_VERDICTS[kind], self._filled(rule, kind))
        else:
            ruling = self._chance(rule) if kind == "chance" else self._value(rule)
            if "say" in rule.texts and ruling.value is not None:
                ruling = replace(ruling, summary=self._filled(rule, "say"))
        if rule.rule.quote is None and not (self.steps and ruling.summary is self.steps[-1].message):
            self._add_step(ruling.summary, clause, rule)
        cites_own = not self.steps or (rule.clause and rule.rule.quote is not None)
        return replace(
            ruling,
            steps=tuple(self.steps),
            deciding=self._clause(clause) if cites_own else None,
            gaps=tuple(self.gaps),
            details=dict(self.details),
            headline=self._filled(rule, "headline") if "headline" in rule.texts else self.headline or ruling.headline,
            distribution=self._chart(rule.formulas["chart"]) if "chart" in rule.formulas else {},
        )

    def _chance(self, rule: Instruction) -> Ruling:
        odds = self.evaluator.variables["chance"] = self.evaluator.chance(rule.formulas["chance"])
        return Ruling.chance(odds, say("The chance is {chance}.", chance=odds))

    def _value(self, rule: Instruction) -> Ruling:
        formula = rule.formulas["value"]
        value = self.evaluator.variables["value"] = self.evaluator.value(formula)
        if value is None:
            return Ruling("silent", say("The text gives no value for this case."))
        value = self._outcome(value, formula)
        headline = value.label if isinstance(value, Named) else None
        return Ruling("value", say("The result is {value}.", value=for_readers(value)), value=value, headline=headline)

    def _chart(self, formula: Expression) -> dict[Any, Fraction]:
        chart: dict[Any, Fraction] = {}
        for result, chance in self.evaluator.odds(formula).items():
            outcome = self._outcome(result, formula)
            chart[outcome] = chart.get(outcome, 0) + chance
        return chart if any(isinstance(outcome, str) for outcome in chart) else dict(sorted(chart.items()))

    def _outcome(self, value: object, formula: Expression) -> int | float | Named:
        if isinstance(value, bool):
            return Named("yes" if value else "no", for_readers(value))
        if isinstance(value, int | float | Fraction):
            number: int | float = tidy(float(value))
            return number
        if isinstance(value, str | None):
            return value if isinstance(value, Named) else Named((value or "").strip() or "—")
        raise formula.place.fault(say("“{value}” is neither a number nor a text", value=shown(value)))

    def _detail(self, formula: Expression) -> Detail:
        def plain(value: Any) -> Any:
            if isinstance(value, list):
                return [plain(item) for item in value]
            return str(value) if isinstance(value, str | Fraction | Situation) else value

        detail: Detail = plain(self.evaluator.value(formula))
        self.rules.budget.left -= weight(detail)
        return detail

    def _filled(self, rule: Instruction, name: str) -> Translatable:
        text: Template = rule.texts[name]
        if text.text.en == PREVIOUS:
            return self._previous(rule).message
        values = [self.evaluator.value(formula) for formula in text.expressions.values()]
        self._spend(weight(text.text) + text.most_repeats * weight(values), rule)
        if not values:
            return text.text
        return Sentence(text, text.skeleton, tuple(tuple(one) if isinstance(one, list) else one for one in values))

    def _add_step(self, message: Translatable, clause: str | None, rule: Instruction) -> None:
        self._spend(_STEPS_A_LINE + (weight(message) if isinstance(message, Localised) else 0), rule)
        self.steps.append(Step(message, self._clause(clause)))

    def _clause(self, named: str | None) -> str:
        """Failing a named one, the clause of the numbers that the rule has read, if they all come from one."""
        read = self.evaluator.lookups.clauses - {""}
        return named or (next(iter(read)) if len(read) == 1 else self.default or self.latest)

    def _previous(self, rule: Instruction) -> Step:
        if not self.steps:
            raise rule.place.fault(say("there is no previous step"))
        return self.steps[-1]

    def _cited(self, citation: Citation, rule: Instruction) -> str:
        if isinstance(citation, str):
            return self._previous(rule).clause if citation == PREVIOUS else citation
        return self.rules.game.cited(str(self.evaluator.value(citation))[:200], citation.place)

    def _spend(self, steps: int, rule: Instruction) -> None:
        try:
            self.rules.budget.spend(steps)
        except OutOfSteps:
            raise too_much_work(rule.place) from None
