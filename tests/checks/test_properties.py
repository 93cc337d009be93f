"""What holds for any facts. The generators are seeded."""

import random
import re
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from corpus.languages import LANGUAGES
from engine.checks.remedies import is_hopeless, remedies
from engine.checks.runner import run_check
from engine.checks.validation import BadFact
from tests.checks.shipped import all_checks, find_check

SITUATIONS_A_CHECK = 30
FACES = range(1, 7)
KINDS = find_check("cc-opportunity-fire").facts["events"].parts["kind"].choices

each_check = pytest.mark.parametrize("check", all_checks().values(), ids=lambda check: check.id)


def random_facts(facts, rng, share):
    return {name: random_value(fact, rng) for name, fact in facts.items() if rng.random() < share}


def random_value(fact, rng):
    if fact.many:
        return [random_item(fact, rng) for _ in range(rng.randint(0, min(4, fact.longest)))]
    return random_item(fact, rng)


def random_item(fact, rng):
    if fact.kind == "group":
        needed = {name: part for name, part in fact.parts.items() if not part.has_default}
        return random_facts(fact.parts, rng, 0.3) | random_facts(needed, rng, 1)
    if fact.kind in ("whole", "measure"):
        least, most = int(fact.least), int(fact.most)
        number = rng.choice([least, most, rng.randint(least, most), *[rng.randint(least, min(most, least + 5))] * 3])
        return number + 0.5 if fact.kind == "measure" and number < most and rng.random() < 0.3 else number
    return rng.choice({"flag": [False, True], "choice": list(fact.choices), "text": ["A", "B"]}[fact.kind])


def random_rulings(check):
    """Facts that contradict each other are refused, and so left out."""
    rng = random.Random(check.id)
    for _ in range(SITUATIONS_A_CHECK):
        stated = random_facts(check.facts, rng, rng.choice([0.3, 0.6, 1]))
        try:
            yield stated, run_check(check, stated)
        except BadFact:
            continue


@each_check
def test_any_valid_facts_give_a_cited_ruling_in_four_languages(check):
    rulings = list(random_rulings(check))
    assert rulings
    for stated, ruling in rulings:
        assert ruling.clauses and set(ruling.clauses) <= set(check.clauses), stated
        assert set(ruling.gaps) <= set(check.data.gaps), stated
        assert (ruling.value is not None) == (ruling.verdict in ("value", "chance")), stated
        assert bool(ruling.missing) == (ruling.verdict == "needs-facts"), stated
        assert not ruling.distribution or sum(ruling.distribution.values()) == 1, stated
        for message in (ruling.summary, *(step.message for step in ruling.steps)):
            wordings = {lang: message.in_language(lang) for lang in LANGUAGES}
            assert re.search("[а-яА-Я]", wordings["ru"]), wordings
            assert not re.search(r"[{}]|\bNone\b|\w\(\w+=", " ".join(wordings.values())), wordings


@pytest.mark.parametrize(
    "check", [check for check in all_checks().values() if check.game != "mud-and-blood"], ids=lambda check: check.id
)
def test_a_fact_that_was_not_asked_for_cannot_change_the_ruling(check):
    """Some checks of mud-and-blood take a further stated fact as a further question, so they are left out."""
    rng = random.Random(check.id)
    unknowable = {name: fact for name, fact in check.facts.items() if not fact.has_default}
    for stated, ruling in random_rulings(check):
        if ruling.verdict not in ("allowed", "forbidden", "value", "chance"):
            continue
        fuller = random_facts(unknowable, rng, 1) | stated
        try:
            again = run_check(check, fuller)
        except BadFact:
            continue
        if set(ruling.assumed) <= set(again.assumed):  # else a new fact took the place of a declared assumption
            assert (again.verdict, again.value) == (ruling.verdict, ruling.value), (stated, fuller)


@each_check
def test_a_remedy_works(check):
    hopeless = [stated for stated, ruling in random_rulings(check) if is_hopeless(ruling)]
    for stated in hopeless[:2]:
        for change in remedies(check, stated):
            assert not is_hopeless(run_check(check, {**stated, change.field: change.value}))


@given(
    needed=st.integers(2, 6),
    rolls=st.integers(1, 2),
    count=st.integers(0, 2),
    outcome=st.sampled_from(["success", "failure"]),
    comparison=st.sampled_from(["at-least", "exactly", "at-most", "all"]),
)
def test_reroll_odds_equal_brute_force(needed, rolls, count, outcome, comparison):
    count = min(count, rolls)
    shot = [(first >= needed or second >= needed) == (outcome == "success") for first, second in product(FACES, FACES)]
    totals = [sum(shots) for shots in product(shot, repeat=rolls)]
    fitting = {
        "at-least": range(count, rolls + 1),
        "exactly": [count],
        "at-most": range(count + 1),
        "all": [rolls],
    }[comparison]
    facts = {"needed": needed, "rolls": rolls, "count": count, "outcome": outcome, "comparison": comparison}
    ruling = run_check(find_check("to-reroll-odds"), {"building": "ammunition-dump", **facts})
    assert ruling.value == Fraction(sum(total in fitting for total in totals), len(totals))


@given(base=st.integers(3, 6), fortified=st.booleans(), plunging=st.booleans(), rolls=st.integers(1, 3))
def test_cover_odds_equal_brute_force(base, fortified, plunging, rolls):
    throws = list(product(FACES, repeat=rolls))
    saved = sum(any(face + fortified - plunging >= base for face in throw) for throw in throws)
    facts = {"base_save": base, "fortified": fortified, "plunging_fire": plunging, "rolls": rolls}
    ruling = run_check(find_check("to-cover-odds"), {**facts, "distance": 10, "levels_lower": 1})
    assert ruling.value == Fraction(saved, len(throws))


events = st.fixed_dictionaries(
    {"kind": st.sampled_from([*KINDS, *["attack", "enter-hex", "play-fire"] * 3])},
    optional={"units": st.lists(st.sampled_from("AB"), max_size=2), "mp": st.integers(1, 3)},
)


@given(st.lists(events, max_size=30), st.sampled_from(["new-hex-only", "any-expenditure"]))
def test_no_order_of_events_allows_two_attacks_on_one_expenditure(later, reading):
    stated = {"events": [{"kind": "enter-hex"}, {"kind": "play-fire", "units": ["A", "B"]}, *later]}
    ruling = run_check(find_check("cc-opportunity-fire"), stated, {"cc-gap-expenditure-in-place": reading})
    attacks, paid_ahead = 0, False
    for event, judged in zip(stated["events"], ruling.details["events"], strict=True):
        if event["kind"] == "spend-mp" or (event["kind"] == "enter-hex" and ("mp" in event or not paid_ahead)):
            attacks = 0
        if event["kind"] in ("spend-mp", "enter-hex", "move-order", "end-order"):
            paid_ahead = event["kind"] == "spend-mp" and judged["legal"]
        attacks += event["kind"] == "attack" and judged["legal"]
        assert attacks <= 1
