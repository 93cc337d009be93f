"""What the rules of a check can say, and the reference's own examples."""

import re
from fractions import Fraction
from itertools import product

import jsonschema
import pytest
import yaml

from engine.checks.cases import worked_cases
from engine.checks.pack_checks import checks_of, faults_in_checks
from engine.checks.remedies import remedies
from engine.checks.runner import run_check
from kb.loading import load_folder
from kb.pack import file_schema, with_files
from tests.catalogues import ROOT
from tests.checks.packs import CLAUSE, OTHER_CLAUSE, check, pack, rule
from tests.kb.duel import write_duel

FACES = range(1, 7)
EXAMPLES = re.findall(r"^```yaml\n# duel/(\S+)\n(.*?)^```", (ROOT / "docs/checks.md").read_text("utf-8"), re.M | re.S)


def steps(ruling, lang="en"):
    return [(step.message.in_language(lang), step.clause) for step in ruling.steps]


def test_the_examples_of_the_reference_work_as_it_says(tmp_path):
    game = with_files(load_folder(write_duel(tmp_path)), EXAMPLES)
    assert faults_in_checks(game) == {}
    assert [case.fault() for case in worked_cases(game)] == [None, None]
    odds = run_check(checks_of(game)["duel-odds"], {"paces": 10})
    assert odds.distribution == {"Miss": Fraction(6, 36), "Graze": Fraction(20, 36), "Wound": Fraction(10, 36)}
    shot = run_check(checks_of(game)["duel-shot"], {"roll": 9, "paces": 1, "drunk": True})
    assert [text for text, _ in steps(shot, "fr")] == [
        "Drink takes 2 off the roll: 7.",
        "A score of 7 at 1 pace: Wound.",
    ]


@pytest.mark.parametrize(("name", "text"), EXAMPLES)
def test_the_examples_fit_the_published_schema(name, text):
    schema = file_schema(name.partition("/")[0])
    jsonschema.validate(yaml.safe_load(text), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"colour": "red"}, schema)


@pytest.mark.parametrize(
    ("condition", "dice", "holds"),
    [
        ("2d6 + 1 >= 9", 2, lambda a, b: a + b >= 8),
        ("roll == 2 or roll == 12", 2, lambda a, b: a + b in (2, 12)),
        ("d6 >= 5 or W6 >= 5", 2, lambda a, b: max(a, b) >= 5),
        ("d6 > d6", 2, lambda a, b: a > b),
        ("highest(3, 6, 2) ≥ 10", 3, lambda *dice: sum(sorted(dice)[1:]) >= 10),
        ("lowest(2, 6) == 1", 2, lambda a, b: 1 in (a, b)),
        ("successes(3, d6 >= 5) == 2", 3, lambda *dice: sum(die >= 5 for die in dice) == 2),
        ("successes(successes(2, d6 > 2), d6 > 4) > 0", 4, lambda a, b, c, d: (a > 2 and c > 4) or (b > 2 and d > 4)),
        ("dice(0, 6) == 0", 1, lambda a: True),
    ],
)
def test_odds_equal_brute_force(condition, dice, holds):
    throws = list(product(FACES, repeat=dice))
    ruling = rule(f"let: {{roll: 2d6}}\nrules:\n- chance: {condition}")
    assert ruling.value == Fraction(sum(holds(*throw) for throw in throws), len(throws))


def test_the_chart_shows_the_side_that_rolls():
    assert list(rule("rules: [{chance: 3 <= d4 + 1}]").distribution) == [2, 3, 4, 5]


@pytest.mark.parametrize(
    ("formula", "value"),
    [("0.1 + 0.2", 0.3), ("ceil(7 / 2)", 4), ("6 / 2", 3), ("sum(n * 2 for n in [1, 2]) − 1", 5), ("max([], 0)", 0)],
)
def test_arithmetic_is_as_on_paper(formula, value):
    assert repr(rule(f"rules:\n- value: {formula}").value) == repr(value)


def test_only_the_first_of_first_applies_and_a_loop_adds_up():
    body = """facts: {loads: {choice: {light: Light kit, heavy: Heavy kit}, list: 5}}
rules:
- set: {total: 0}
- for: load in loads
  step: "{load}"
  first:
  - {if: load == "heavy", set: {total: total + 3}}
  - set: {total: total + 1}
- value: total
"""
    ruling = rule(body, {"loads": ["heavy", "light"]})
    assert [text for text, _ in steps(ruling)] == ["Heavy kit", "Light kit", "The result is 4."]


def test_a_used_check_brings_its_facts_steps_and_clause():
    strength = f"""id: strength
clause: {OTHER_CLAUSE}
facts: {{men: {{whole: [1, 9]}}}}
rules: [{{value: men * 2, say: "Strength {{value}}."}}]"""
    body = "rules:\n- {use: strength, as: power}\n- {if: power < 8, forbid: Too weak.}\n- allow: Strong enough."
    storm = check(body, checks_strength=strength)
    assert steps(run_check(storm, {"men": 3})) == [("Strength 6.", OTHER_CLAUSE), ("Too weak.", CLAUSE)]
    assert run_check(storm, {}).missing == ("men",)
    assert [(change.field, change.value) for change in remedies(storm, {"men": 1})] == [("men", 4)]


@pytest.mark.parametrize(
    ("count", "words"),
    [(0, "cards карт carte"), (1, "card карта carte"), (3, "cards карты cartes"), (21, "cards карта cartes")],
)
def test_plurals_follow_the_language_that_the_text_is_in(count, words):
    say = '{en: "{n|card|cards}", ru: "{n|карта|карты|карт}", fr: "{n|carte|cartes}"}'
    summary = rule(f"facts: {{n: {{whole: [0, 30]}}}}\nrules: [{{value: n, say: {say}}}]", {"n": count}).summary
    assert " ".join(summary.in_language(lang) for lang in ("de", "ru", "fr")) == words


def test_rules_that_run_out_give_no_ruling():
    assert rule("facts: {wet: }\nrules: [{if: wet, forbid: No.}]", {"wet": False}).verdict == "cited"


def test_a_value_that_was_only_tried_is_no_error():
    assert rule("facts: {men: {whole: [0, 3]}}\nrules: [{value: 6 / men}]").missing == ("men",)


def test_a_failing_case_says_where_and_what_came_instead():
    cases = "- check: it\n  expect:\n    value: 1/3\n- {check: it, given: {x: 1}, expect: {value: 1/2}}"
    game = pack(checks_it=f"id: it\nclause: {CLAUSE}\nrules: [{{chance: d6 > 3}}]", cases_it=cases)
    first, second = (str(case.fault()) for case in worked_cases(game))
    assert first.startswith("cases/it.yaml, line 3, field 0.expect.value: the check gives 1/2.")
    assert second.startswith("cases/it.yaml, line 4, field 1.given: Field “x”")


def test_previous_stands_for_the_last_step():
    body = f"rules: [{{step: Mud., clause: {OTHER_CLAUSE}}}, {{step: Deep mud., clause: previous}}, forbid: previous]"
    assert (str(rule(body).summary), steps(rule(body))) == (
        "Deep mud.",
        [("Mud.", OTHER_CLAUSE), ("Deep mud.", OTHER_CLAUSE)],
    )
