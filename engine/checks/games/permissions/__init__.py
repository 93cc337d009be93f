"""One evaluator for every game's permissions and prohibitions."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import Field

from corpus.messages import Catalogue, Translatable
from engine.checks.registry import rule_check
from engine.checks.rules import Rules
from engine.checks.ruling import Ruling, Step
from engine.checks.situation import Asked, FromTable, Situation
from engine.checks.validation import BadFact
from kb.game import Game
from kb.loading import load_games
from kb.permissions import Action, Permission, Permissions, load_permissions

say = Catalogue(__file__)

MOST_CONDITIONS = 12


@dataclass(frozen=True)
class Declared(FromTable):
    """The values are the actors, the conditions or the actions of the game's permissions."""

    def of(self, game: Game) -> Mapping[str, Translatable]:
        return {name: getattr(entry, "name", entry) for name, entry in getattr(_of(game), self.table).items()}


class Attempt(Situation):
    action: Annotated[str, Declared("actions"), Asked(), say("Action")]
    who: Annotated[str, Declared("actors"), say("Who acts")]
    holds: Annotated[tuple[str, ...], Declared("conditions"), Field(max_length=MOST_CONDITIONS), say("What is so")] = ()
    fails: Annotated[
        tuple[str, ...], Declared("conditions"), Field(max_length=MOST_CONDITIONS), say("What is not so")
    ] = ()


def check_permission(attempt: Attempt, rules: Rules) -> Ruling:
    """The first rule that applies decides. An unknown condition is asked for only where it could change that."""
    permissions = _of(rules.game)
    action = permissions.actions[attempt.action]
    stated = _stated(attempt) if action.conditions else {}
    known = {**action.assumes, **stated}
    possible: list[Permission] = []
    unknown: list[str] = []
    for rule in action.rules:
        needs = dict.fromkeys(rule.when, True) | dict.fromkeys(rule.unless, False)
        if any(known.get(name, value) != value for name, value in needs.items()):
            continue
        if rule.who and attempt.who not in rule.who:
            continue
        possible.append(rule)
        unknown += [name for name in needs if name not in known]
        if needs.keys() <= known.keys():
            break
    else:
        possible.append(Permission(may=None, clause=(possible or action.rules)[-1].clause))
    deciding = possible[-1]
    if len({rule.may for rule in possible}) > 1:
        labels = [permissions.conditions[name] for name in dict.fromkeys(unknown)]
        summary = say("It depends on what was not said: {conditions}.", conditions=labels)
        return Ruling("needs-facts", summary, deciding=possible[0].clause, missing=("holds",))
    return _ruling(deciding, action, _working(attempt, action, permissions, stated, deciding.clause))


def _of(game: Game) -> Permissions:
    permissions = load_permissions(game)
    assert permissions is not None, "the check is registered only for games that have permissions"
    return permissions


def _stated(attempt: Attempt) -> dict[str, bool]:
    if both := [name for name in attempt.holds if name in attempt.fails]:
        raise BadFact("fails", say("“{condition}” cannot be both so and not so.", condition=both[0]))
    return dict.fromkeys(attempt.holds, True) | dict.fromkeys(attempt.fails, False)


def _working(
    attempt: Attempt, action: Action, permissions: Permissions, stated: Mapping[str, bool], clause: str
) -> list[Step]:
    lines = []
    if "who" in attempt.model_fields_set and any(rule.who for rule in action.rules):
        lines.append(say("Who acts: {who}.", who=permissions.actors[attempt.who]))
    for name in action.conditions:
        label = permissions.conditions[name]
        if name in stated:
            lines.append(say("{fact}: yes.", fact=label) if stated[name] else say("{fact}: no.", fact=label))
        elif name in action.assumes:
            yes, no = say("{fact}: yes (assumed).", fact=label), say("{fact}: no (assumed).", fact=label)
            lines.append(yes if action.assumes[name] else no)
    return [Step(line, clause) for line in lines]


def _ruling(rule: Permission, action: Action, working: list[Step]) -> Ruling:
    if rule.may is None:
        ruling = Ruling("cited", say("The text does not decide this case: {action}.", action=action.name))
    elif rule.may:
        ruling = Ruling.allowed(say("Allowed: {action}.", action=action.name))
    else:
        ruling = Ruling.forbidden(say("Not allowed: {action}.", action=action.name))
    return replace(ruling, steps=(*working, Step(ruling.summary, rule.clause)), gaps=(rule.gap,) if rule.gap else ())


for _game in load_games():
    if _permissions := load_permissions(_game):
        _title = say("Is it allowed?")
        rule_check(_permissions.check, _title, game=_game.id, clauses=_permissions.clauses)(check_permission)
