"""Invariants of the Mud and Blood checks. The worked cases are data, beside the game's clauses."""

import random
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from corpus.languages import LANGUAGES
from engine.checks.runner import run_check
from engine.checks.validation import BadFact
from tests.checks.shipped import all_checks, find_check

each_seed = pytest.mark.parametrize("seed", range(25))
CHECKS = [check for check in all_checks().values() if check.game == "mud-and-blood"]


def random_move(chance):
    """A legal move, the number of dice that it rolls, and a reading of each gap on its way."""
    unit = chance.choice(["infantry", "armour", "cavalry", "limber", "manhandled", "pack-animals"])
    grounds = ["open", "light"] if unit in ("cavalry", "limber") else ["open", "light", "difficult"]
    move = {
        "unit": unit,
        "gait": chance.choice(["walk", "trot"]),
        "action_dice": chance.randint(1, 2),
        "terrain": chance.choice(grounds),
        "later_terrain": chance.choice([None, *grounds]),
        "heavy_load": chance.random() < 0.4,
        "shock": chance.randint(0, 4),
    }
    house = {"mb-gap-die-below-zero": chance.choice(["zero", "negative"]), "mb-gap-trot-extra-die": "per-move"}
    return move, rule_on(move, house, wanted="dice").value, house


def rule_on(move, house, **changes):
    return run_check(find_check("mb-move"), move | changes, house)


@each_seed
def test_more_shock_worse_ground_or_a_load_never_moves_further(seed):
    chance = random.Random(seed)
    move, dice, house = random_move(chance)
    move |= {"rolls": [chance.randint(1, 6) for _ in range(dice)], "later_terrain": None}
    grounds = ["open", "light"] if move["unit"] in ("cavalry", "limber") else ["open", "light", "difficult"]
    for fact, worsening in {"shock": range(12), "terrain": grounds, "heavy_load": [False, True]}.items():
        distances = [rule_on(move, house, **{fact: value}).value for value in worsening]
        assert distances == sorted(distances, reverse=True), fact
        assert distances[-1] >= 0


@each_seed
def test_movement_odds_and_extremes_equal_enumeration_of_every_roll(seed):
    chance = random.Random(seed)
    move, dice, house = random_move(chance)
    ways = Counter(rule_on(move, house, rolls=rolls).value for rolls in product(range(1, 7), repeat=dice))
    enumerated = {distance: Fraction(count, 6**dice) for distance, count in ways.items()}
    target = chance.choice(sorted(ways))

    exactly = rule_on(move, house, wanted="chance", distance=target, comparison="exactly")
    assert exactly.distribution == enumerated
    assert exactly.value == enumerated[target]
    at_least = rule_on(move, house, wanted="chance", distance=target)
    assert at_least.value == sum(odds for distance, odds in enumerated.items() if distance >= target)
    assert rule_on(move, house, wanted="least").value == min(ways)
    assert rule_on(move, house, wanted="greatest").value == max(ways)


@each_seed
def test_a_distance_is_given_only_where_both_readings_of_a_die_below_zero_agree(seed):
    chance = random.Random(seed)
    move = {"rolls": [chance.randint(1, 4) for _ in range(2)], "terrain": "difficult", "shock": chance.randint(0, 1)}
    by_reading = {rule_on(move, {"mb-gap-die-below-zero": reading}).value for reading in ("zero", "negative")}
    ruling = rule_on(move, {})
    assert (ruling.verdict, ruling.value) == (("value", *by_reading) if len(by_reading) == 1 else ("cited", None))


@pytest.mark.parametrize("target", range(2, 15))
def test_spotting_odds_equal_enumeration_of_every_roll(target):
    check, test = find_check("mb-spotting"), {"action_dice": 2, "target": target}
    verdicts = [run_check(check, test | {"rolls": rolls}).verdict for rolls in product(range(1, 7), repeat=2)]
    assert run_check(check, test | {"wanted": "chance"}).value == Fraction(verdicts.count("allowed"), 36)


@pytest.mark.parametrize(
    ("move", "field"),
    [
        ({"unit": "manhandled", "rolls": [3]}, "rolls"),
        ({"action_dice": 1, "rolls": [3, 4]}, "rolls"),
        ({"action_dice": 1, "total": 9}, "total"),
        ({"rolls": [3, 4], "total": 9}, "total"),
    ],
)
def test_facts_that_contradict_each_other_are_refused_by_name(move, field):
    with pytest.raises(BadFact, match=field):
        rule_on(move, {})


def random_value(fact, chance):
    if fact.kind == "flag":
        return chance.random() < 0.5
    if fact.kind == "choice":
        return chance.choice(list(fact.choices))
    return chance.randint(int(fact.least), int(min(fact.most, fact.least + chance.choice([2, 6, 100]))))


@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.id)
def test_any_situation_gets_a_ruling_that_cites_declared_clauses_and_reads_in_every_language(check):
    chance, ruled = random.Random(0), 0
    for _ in range(60):
        situation = {
            name: [random_value(fact, chance) for _ in range(chance.randint(0, 2))]
            if fact.many
            else random_value(fact, chance)
            for name, fact in check.facts.items()
            if chance.random() < 0.5
        }
        try:
            ruling = run_check(check, situation)
        except BadFact:
            continue
        ruled += 1
        assert ruling.clauses, situation
        assert set(ruling.clauses) <= set(check.clauses), situation
        assert set(ruling.gaps) <= set(check.data.gaps), situation
        for message in (ruling.summary, *(step.message for step in ruling.steps)):
            assert len({message.in_language(lang) for lang in LANGUAGES}) == len(LANGUAGES), message
    assert ruled > 20
