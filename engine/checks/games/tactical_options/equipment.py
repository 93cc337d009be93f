"""Setting off a demolition charge, firing siege shells and rappelling."""

from typing import Annotated

from pydantic import Field

from corpus.messages import Catalogue
from engine.checks.games.tactical_options import GAME
from engine.checks.games.tactical_options.holding import HOLDING, NOT_HELD, HasOption
from engine.checks.games.tactical_options.measures import Distance, measured
from engine.checks.registry import rule_check
from engine.checks.rules import Rules
from engine.checks.ruling import Ruling, Step
from engine.checks.situation import Asked, Choices, Situation

say = Catalogue(__file__)

PLANTING, SETTING_OFF = "to-demolition-planting", "to-demolition-roll"
PROFILE = "to-siege-shell-profile"
FIGURES = {
    "range": say("Range (inches)"),
    "strength": say("Strength"),
    "template": say("Template (inches)"),
    "shots": say("Shots"),
}

Turn = Annotated[int, Field(ge=1, le=30)]


class Demolition(Situation):
    planned_turn: Annotated[Turn, say("Turn written down")]
    turn: Annotated[Turn, say("Turn in which it is set off")]
    planned_terrain: Annotated[bool, say("It is the terrain piece written down")] = True
    own_shooting_phase: Annotated[bool, say("It is the player's own Shooting phase")] = True
    has_option: HasOption = True


class ShellChoice(Situation):
    shell_types: Annotated[int, Field(ge=1, le=10), say("Types of shell taken")] = 1
    before_game: Annotated[bool, say("The type is chosen before the game")] = True
    has_option: HasOption = True


class SiegeShot(Situation):
    distance: Distance
    has_option: HasOption = True


class ShellFigure(Situation):
    asked: Annotated[str, Choices(FIGURES), Asked(), say("Asked for")]


class Rappelling(Situation):
    models: Annotated[int, Field(ge=1, le=100), say("Models that disembark")]
    has_option: HasOption = True


@rule_check(
    "to-demolition", say("Setting off a demolition charge"), game=GAME, clauses=[PLANTING, SETTING_OFF, HOLDING]
)
def demolition(charge: Demolition, rules: Rules) -> Ruling:
    if not charge.has_option:
        return Ruling.forbidden_by(NOT_HELD)
    if not charge.planned_terrain:
        return Ruling.forbidden_by(Step(say("The charge lies in the terrain piece that was written down."), PLANTING))
    if not charge.own_shooting_phase:
        return Ruling.forbidden_by(Step(say("The charge is set off in the player's own Shooting phase."), SETTING_OFF))
    if charge.turn != charge.planned_turn:
        other = say(
            "The charge is set off in turn {planned}, as written down, not in turn {turn}.",
            planned=charge.planned_turn,
            turn=charge.turn,
        )
        return Ruling.forbidden_by(Step(other, PLANTING))
    return Ruling.allowed_by(Step(say("This is the turn written down: roll for the charge."), SETTING_OFF))


@rule_check(
    "to-shell-choice",
    say("Choosing siege shells"),
    game=GAME,
    clauses=["to-one-shell-type", "to-high-explosive", HOLDING],
)
def shell_choice(choice: ShellChoice, rules: Rules) -> Ruling:
    if not choice.has_option:
        return Ruling.forbidden_by(NOT_HELD)
    most = rules.number("shell-types")
    limit = Step(say("Only {most} type of siege shell may be chosen.", most=most.value), most.clause)
    if choice.shell_types > most.value:
        return Ruling.forbidden_by(limit)
    if not choice.before_game:
        return Ruling.forbidden_by(Step(say("The type of shell is chosen before the game."), "to-high-explosive"))
    return Ruling.allowed(say("This choice of shells is allowed."), limit)


@rule_check("to-siege-shot", say("Whether a siege shell reaches"), game=GAME, clauses=[PROFILE, HOLDING])
def siege_shot(shot: SiegeShot, rules: Rules) -> Ruling:
    if not shot.has_option:
        return Ruling.forbidden_by(NOT_HELD)
    reach = rules.tables.profiles["siege-shell"].range
    step = measured(shot.distance, reach.value, reach.clause)
    if shot.distance > reach.value:
        return Ruling.forbidden_by(step).headed(say("Out of range"))
    return Ruling.allowed_by(step).headed(say("In range"))


@rule_check("to-siege-profile", say("The siege shell's profile"), game=GAME, clauses=[PROFILE])
def siege_profile(figure: ShellFigure, rules: Rules) -> Ruling:
    cited = getattr(rules.tables.profiles["siege-shell"], figure.asked)
    message = say("Siege shells. {figure}: {value}.", figure=FIGURES[figure.asked], value=cited.value)
    return Ruling.worked_out(cited.value, Step(message, cited.clause))


@rule_check("to-rappelling-tests", say("Tests for rappelling"), game=GAME, clauses=["to-rappelling-lines", HOLDING])
def rappelling_tests(squad: Rappelling, rules: Rules) -> Ruling:
    if not squad.has_option:
        return Ruling.forbidden_by(NOT_HELD)
    message = say.plural(
        "Every model tests for dangerous terrain: {n} test.",
        "Every model tests for dangerous terrain: {n} tests.",
        n=squad.models,
    )
    return Ruling.worked_out(squad.models, Step(message, "to-rappelling-lines"))
