"""A surveyed table written as a table's file and a check."""

import math
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from corpus.languages import Language
from corpus.messages import Catalogue, Message
from engine.making.coverage import DOWN, NEAREST, Reach, Survey
from engine.making.grids import Grid
from engine.making.layout import Line, fact_name, free, quotable
from engine.making.notation import D66, MOST_TIMES, Modifier
from engine.making.plans import SIDES, Plan
from kb.ranges import number_in

say = Catalogue(__file__)

Entry = dict[str, Any]
_ROW_FIELDS = ("id", "name", "clause")
_WORKING_NAMES = ("outcome", "odds", *(f"{side}{end}" for side in SIDES for end in ("", "_modifier", "_rolled")))


def column_names(grid: Grid) -> list[str]:
    names: list[str] = []
    for at, heading in enumerate(grid.headings):
        name = quotable(heading)[:80].strip() or f"({at + 1})"
        names.append(free(name.capitalize() if name in _ROW_FIELDS else name, names, " #"))
    return names


def table_entry(grid: Grid, plan: Plan) -> Entry:
    """A column with any word in it is of text, so that its “No” and its “1,2” are shown as they stand."""
    columns: dict[str, object] = {}
    for at, name in enumerate(column_names(grid)):
        cells = [row[at] for row in grid.rows if any(map(str.isalnum, row[at]))]
        kind = "any" if all(number_in(cell) is not None for cell in cells) else "text"
        kind = kind if at else "range" if plan.row.is_numeric else "text"
        label = grid.headings[at] or (not at and (plan.row.dice if plan.row.by == "dice" else plan.row.label).strip())
        is_shown = name == label or not label or (grid.passage and grid.headings[at])
        columns[name] = kind if is_shown else Line(type=kind, label=label)
    if grid.passage:
        return {"title": plan.title, "from": grid.passage, "columns": Line(columns)}
    return {"title": plan.title, "clause": plan.rule, "columns": Line(columns), "rows": [*map(tuple, grid.rows)]}


def check_entry(check_id: str, table_id: str, grid: Grid, plan: Plan, survey: Survey, lang: Language) -> Entry:
    """Without its roll, the check asks for that and charts the results."""
    names = column_names(grid)
    check = _Check(table_id, dict(zip(grid.headings[1:], names[1:], strict=True)), plan.rule)
    reaches = list(survey.reaches.values())
    rolled = [reach for reach in reaches if reach.dice]
    keys = {reach.side: check.select(reach, names) for reach in reaches}
    lets = {
        f"{reach.side}_rolled": _held(check.score(reach, reach.dice.formula), reach) for reach in reaches if reach.dice
    }
    chart = {"chart": "outcome"} if rolled else {}
    if rolled:
        cell = check.cell(*(f"{side}_rolled" if f"{side}_rolled" in lets else keys[side] for side in SIDES))
        outside = " or ".join(test for reach in rolled for test in _outside(reach))
        nothing = quotable(say("Not in the table").in_language(lang))
        lets["outcome"] = f'("{nothing}") if {outside} else {cell}' if outside else cell
    for reach in rolled:
        asking = say("Give the roll for its result. Until then, these are the odds.")
        roll = check.rolls[reach.side]
        check.add({"if": f"not stated({roll})", "headline": say("Odds"), "ask": asking, "fact": roll, **chart})
    for reach in rolled:
        check.take_roll(reach)
    told = " · ".join(f"{{{keys[reach.side]}}}" for reach in reaches if reach.axis.by != "fixed") + " → {value}"
    if plan.column.by == "fixed":
        others = [f'"{name}"' for name in names[1:] if f'"{name}"' != keys["column"]]
        told += "".join(f"; {name[1:-1]}: {{{check.cell(keys['row'], name)}}}" for name in others)
    check.rules.append({"value": check.cell(keys["row"], keys["column"]), "say": told, **chart})
    return {
        "id": check_id,
        "title": plan.title,
        "facts": check.facts,
        **({"let": lets} if lets else {}),
        "rules": check.rules,
    }


@dataclass
class _Check:
    table: str
    columns: dict[str, str]
    """The name of each, by its heading."""
    rule: str | None
    facts: dict[str, Entry] = field(default_factory=dict)
    rules: list[Entry] = field(default_factory=list)
    rolls: dict[str, str] = field(default_factory=dict)
    """The fact that holds each side's roll."""

    def cell(self, row: str, column: str) -> str:
        return f'cell("{self.table}", {row}, {column})'

    def add(self, rule: Entry) -> None:
        is_cited = self.rule and not rule.keys().isdisjoint(("step", "ask", "value"))
        self.rules.append({**rule, "clause": self.rule} if is_cited else rule)

    def fact(self, label: str, otherwise: str, default_label: Message | str = "", **entry: object) -> str:
        label = " ".join(label.split())
        name = fact_name(label, otherwise, [*self.facts, *_WORKING_NAMES])
        self.facts[name] = Line(label=label, **entry) if label else {"label": default_label, **entry}
        return name

    def select(self, reach: Reach, names: list[str]) -> str:
        """Adds the facts and rules that come before any roll, and gives the expression for the row or column."""
        side, axis = reach.side, reach.axis
        unnamed = say("Row") if side == "row" else say("Column")
        if axis.by == "fixed":
            return f'"{names[1 + axis.fixed]}"' if side == "column" else f'rows("{self.table}")[{axis.fixed}]'
        if axis.by == "choice":
            return self.fact(
                axis.label, f"which_{side}", unnamed, **{"table" if side == "row" else "columns": self.table}
            )
        if reach.dice:
            label = say("Roll ({dice})", dice=axis.dice.strip())
            bounds = min(reach.dice.totals), max(reach.dice.totals)
            self.rolls[side] = self.fact("", "roll", label, whole=bounds, optional=True)
            self._modify(reach)
            return side
        kind = {"whole" if reach.is_whole else "measure": reach.bounds}
        if axis.by == "number":
            self._take(reach, [self.fact(axis.label, f"{side}_number", unnamed, **kind)])
            return side
        attack = self.fact(axis.label, "attack", say("Attack strength"), **kind)
        defence = self.fact(axis.against, "defence", say("Defence strength"), **kind)
        if axis.by == "odds":
            self._take_odds(reach, attack, defence)
        else:
            self._take(reach, [attack, defence])
        return side

    def score(self, reach: Reach, formula: str) -> str:
        return f"{formula} + {reach.side}_modifier" if reach.modifiers else formula

    def take_roll(self, reach: Reach) -> None:
        roll = self.rolls[reach.side]
        if reach.dice and reach.dice.formula == D66:
            self.add({"if": f"not 1 <= {roll} % 10 <= 6", "invalid": say("D66 cannot show that."), "fact": roll})
        self._set_score(reach, roll, f"{reach.axis.dice.strip()}: {{{roll}}}")

    def _take(self, reach: Reach, facts: list[str]) -> None:
        self._modify(reach)
        self._set_score(reach, " - ".join(facts), " − ".join(f"{{{fact}}}" for fact in facts))

    def _set_score(self, reach: Reach, formula: str, shown: str) -> None:
        side = reach.side
        shown += f" ({{signed({side}_modifier)}})" if reach.modifiers else ""
        shown += f" = {{{side}}}" if reach.modifiers or reach.axis.by == "difference" else ""
        is_plain = reach.axis.by == "number" and not reach.modifiers
        self.add({"set": Line({side: self.score(reach, formula)}), **({} if is_plain else {"step": shown})})
        least, most = _ends(reach)
        for end, test, bound in (("below", "<", least), ("above", ">", most)):
            if reach.answers.get(end) == NEAREST:
                step = say("Beyond the table's end, so it counts as {key}.", key="{" + side + "}")
                self.add({"if": f"{side} {test} {bound}", "set": Line({side: bound}), "step": step})

    def _take_odds(self, reach: Reach, attack: str, defence: str) -> None:
        """The odds become a place among the table's, counted from 1, which the modifiers shift."""
        side, last = reach.side, len(reach.odds)
        keys = [self.columns[key] for key in reach.keys] if side == "column" else reach.keys
        listed = "[" + ", ".join(f'"{key}"' for key in keys) + "]"
        ratios = ", ".join(map(str, reach.odds))
        if reach.answers["rounding"] == DOWN:
            place = (
                f"len([odds for odds in [{ratios}, {math.floor(reach.odds[-1]) + 1}] if {attack} / {defence} >= odds])"
            )
        else:
            beneath = Fraction(1, math.floor(1 / reach.odds[0]) + 1)
            place = f"len([odds for odds in [{beneath}, {ratios}] if {attack} / {defence} > odds])"
        self.add({"set": Line({side: place})})
        self._keep_within(reach, last)
        self.add({"step": f"{{{attack}}} : {{{defence}}} → {{{listed}[{side} - 1]}}"})
        if reach.modifiers:
            self._modify(reach)
            self.add({"set": Line({side: self.score(reach, side)})})
            self._keep_within(reach, last)
        self.add({"set": Line({side: f"{listed}[{side} - 1]"})})

    def _keep_within(self, reach: Reach, last: int) -> None:
        side = reach.side
        for end, test, place in (("below", "<", 1), ("above", ">", last)):
            if reach.answers[end] == NEAREST:
                step = say("Beyond the table's end, so it counts as {key}.", key=reach.keys[place - 1])
                self.add({"if": f"{side} {test} {place}", "set": Line({side: place}), "step": step})
            else:
                self.add({"if": f"{side} {test} {place}", "value": "none"})

    def _modify(self, reach: Reach) -> None:
        total = f"{reach.side}_modifier"
        if reach.modifiers:
            self.add({"set": Line({total: 0})})
        for modifier in reach.modifiers:
            name, amount, shown = self._amount(modifier)
            test = {} if modifier.choices else {"if": name}
            added = f"{total} + {amount}".replace("+ -", "- ")
            self.add({**test, "set": Line({total: added}), "step": f"{quotable(modifier.label)}: {shown}"})

    def _amount(self, modifier: Modifier) -> tuple[str, str, str]:
        """Its fact, the expression for what it adds, and that as a step shows it."""
        if modifier.choices:
            choices = {quotable(choice): amount for choice, amount in modifier.choices.items()}
            name = self.fact(modifier.label, "modifier", choice=tuple(choices))
            amount = " + ".join(f'{by} * ({name} == "{choice}")' for choice, by in choices.items() if by) or "0"
            return name, amount, f"{{{name}}} {{signed({amount})}}"
        if modifier.amount is None:
            name = self.fact(modifier.label, "modifier", whole=(-MOST_TIMES, MOST_TIMES), default=0)
            return name, name, f"{{signed({name})}}"
        if modifier.each:
            name = self.fact(modifier.label, "modifier", whole=(0, MOST_TIMES), default=0)
            return name, f"{modifier.amount} * {name}", f"{{{name}}} × {modifier.amount:+}"
        return self.fact(modifier.label, "modifier", default=False), str(modifier.amount), f"{modifier.amount:+}"


def _ends(reach: Reach) -> tuple[str, str]:
    """The least and the most that the table covers, as an expression holds them."""
    least, most = reach.ranges[0].least, reach.ranges[-1].most
    if reach.dice or reach.is_whole:
        least, most = (least if math.isinf(least) else math.ceil(least), most if math.isinf(most) else math.floor(most))
    return repr(least), repr(most)


def _held(score: str, reach: Reach) -> str:
    least, most = _ends(reach)
    score = f"max({score}, {least})" if reach.answers.get("below") == NEAREST else score
    return f"min({score}, {most})" if reach.answers.get("above") == NEAREST else score


def _outside(reach: Reach) -> list[str]:
    """Tests for the scores that the table lacks, which have their own bar in the chart."""
    score, (least, most) = f"{reach.side}_rolled", _ends(reach)
    ends = {"below": f"{score} < {least}", "above": f"{score} > {most}"}
    holes = [
        f"{score} == {one.least}" if one.least == one.most else f"{one.least} <= {score} <= {one.most}"
        for one in reach.holes
    ]
    return [*(test for end, test in ends.items() if reach.answers.get(end, NEAREST) != NEAREST), *holes]
