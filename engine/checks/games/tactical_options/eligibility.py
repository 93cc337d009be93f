"""Which models an option serves."""

from collections.abc import Callable
from typing import Annotated

from pydantic import Field

from corpus.messages import Catalogue
from engine.checks.games.tactical_options import GAME
from engine.checks.games.tactical_options.holding import HOLDING, NOT_HELD, HasOption
from engine.checks.registry import rule_check
from engine.checks.rules import LackingRule, Rules
from engine.checks.ruling import Ruling, Step
from engine.checks.situation import Choices, FromTable, Situation

say = Catalogue(__file__)

SKIMMERS = {"skimmer-transport": say("Skimmer transport"), "skimmer": say("Other skimmer")}
VEHICLES = {"tank": say("Tank"), **SKIMMERS, "vehicle": say("Other vehicle")}
MODELS = {
    "infantry": say("Infantry"),
    "walker": say("Walker"),
    "monstrous-creature": say("Monstrous Creature"),
    **VEHICLES,
    "other": say("Other model (bike, cavalry, beast)"),
}
Model = Annotated[str, Choices(MODELS), say("Type of model")]

CLAUSES = (
    "to-siege-shells", "to-wreckers", "to-rappelling-lines", "to-snipers", "to-sewer-entry", "to-plunging-fire",
    "to-combat-engineers", "to-ammunition-dump", "to-command-post", "to-fuel-dump", "to-observation-point",
    "to-power-generator", "to-medical-facility", "to-sacred-ground", "to-demolition-planting", "to-fortified-building",
    "to-preliminary-bombardment", "to-barricades", "to-razor-wire", "to-tank-traps",
)  # fmt: skip


class Candidate(Situation):
    option: Annotated[str, FromTable("options"), say("Option")]
    model: Model
    also_tank: Annotated[bool, say("The skimmer is also a tank")]
    also_skimmer_transport: Annotated[bool, say("The tank is also a skimmer transport")] = False
    gun_strength: Annotated[int, Field(ge=0, le=10), say("Strength of its strongest gun")]
    ordnance: Annotated[bool, say("That gun is of the Ordnance type")] = True
    dreadnought_weapon: Annotated[bool, say("It has a Dreadnought close combat weapon")] = False
    sniper_weapons: Annotated[bool, say("It has sniper weapons")]
    has_option: HasOption = True


def _has_siege_shells(candidate: Candidate, rules: Rules) -> bool:
    if candidate.model not in ("tank", *SKIMMERS) or candidate.gun_strength != rules.number("siege-gun-strength").value:
        return False
    if candidate.model in SKIMMERS and not candidate.also_tank:
        return False
    return candidate.ordnance or rules.reading("to-gap-siege-gun") == "any-gun"


def _has_wrecking_gear(candidate: Candidate, rules: Rules) -> bool:
    if candidate.model == "walker":
        candidate.require("dreadnought_weapon")
    return candidate.model == "monstrous-creature" or candidate.dreadnought_weapon


def _has_rappelling_lines(candidate: Candidate, rules: Rules) -> bool:
    return candidate.model == "skimmer-transport" or (candidate.model == "tank" and candidate.also_skimmer_transport)


_QUALIFIES: dict[str, Callable[[Candidate, Rules], bool]] = {
    "siege-shells": _has_siege_shells,
    "wreckers": _has_wrecking_gear,
    "rappelling-lines": _has_rappelling_lines,
    "snipers": lambda candidate, _: candidate.sniper_weapons,
    "sewer-rats": lambda candidate, _: candidate.model == "infantry",
}


@rule_check("to-who-may-use", say("Who may use an option"), game=GAME, clauses=[*CLAUSES, HOLDING])
def who_may_use(candidate: Candidate, rules: Rules) -> Ruling:
    if not candidate.has_option:
        return Ruling.forbidden_by(NOT_HELD)
    option = rules.tables.options[candidate.option]
    if option.id == "combat-engineers":
        raise LackingRule("to-gap-combat-engineers")
    steps = []
    if option.restriction:
        steps.append(Step(say("Applies to: {whom}.", whom=option.restriction.value), option.restriction.clause))
    if option.id == "siege-shells":
        strength = rules.number("siege-gun-strength")
        steps.append(Step(say("The gun must have Strength {strength}.", strength=strength.value), strength.clause))
    if option.id not in _QUALIFIES:
        open_to_all = say("“{option}” is not limited to a type of model.", option=option.name)
        return Ruling.allowed_by(*steps, Step(open_to_all, option.clause))
    if _QUALIFIES[option.id](candidate, rules):
        return Ruling.allowed_by(*steps, Step(say("This model may use “{option}”.", option=option.name), option.clause))
    return Ruling.forbidden_by(
        *steps, Step(say("This model may not use “{option}”.", option=option.name), option.clause)
    )
