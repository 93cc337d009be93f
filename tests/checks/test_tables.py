import math

import pytest

from kb.ranges import Range, range_in
from kb.sources import PackFault
from tests.checks.packs import CLAUSE, OTHER_CLAUSE, pack, rule

COMBAT = f"""clause: {CLAUSE}
columns: [die, 1:2, 1:1, 3:1]
rows:
- [1 or less, AE, AE, No]
- [2–5, AE, "-", 2]
- {{die: 6+, 1:1: {{en: Rout, de: Flucht}}, clause: {OTHER_CLAUSE}}}
"""
LOOKUP = """facts: {die: {whole: [-5, 9]}, odds: {columns: combat}}
rules:
- value: cell("combat", die, odds)
"""


@pytest.mark.parametrize(
    ("texts", "least", "most"),
    [
        (["2-4", "2–4", "2 — 4", "2 to 4", "2 bis 4", "2 à 4", "2..4", "+2 - +4", "02-04", "2\xa0–\xa04"], 2, 4),
        (["7+", "7 +", "≥7", ">= 7", "7 or more", "7 oder mehr", "7 ou plus", "7 и более", "ab 7"], 7, math.inf),
        (["≤2", "2-", "2 or less", "2 Or Less", "up to 2", "bis 2", "до 2", "2 ou moins"], -math.inf, 2),
        (["-3--1", "−3 – −1", "-3 to -1", "–3––1"], -3, -1),
        (["-2", "−2", "–2"], -2, -2),
        (["96-00"], 96, 100),
        (["0,5-1,5", "0.5–1.5"], 0.5, 1.5),
    ],
)
def test_a_range_is_read_as_people_type_it(texts, least, most):
    assert {text: range_in(text) for text in texts} == dict.fromkeys(texts, Range(least, most))


def test_what_is_no_range_is_not_guessed_at():
    assert [range_in(text) for text in ("4-2", "1,000", "1, 3, 5", "3:1", "2-4x", "")] == [None] * 6
    assert 3 not in range_in("<3") and 2.9 in range_in("<3")
    assert 6 not in range_in(">6-12") and 6.5 in range_in(">6-12")


@pytest.mark.parametrize(
    ("die", "odds", "value", "clause"),
    [(-4, "1:2", "AE", CLAUSE), (5, "1:1", "-", CLAUSE), (2, "3:1", 2, CLAUSE), (9, "1:1", "Rout", OTHER_CLAUSE)],
)
def test_a_results_table_is_read_by_row_and_column(die, odds, value, clause):
    ruling = rule(LOOKUP, {"die": die, "odds": odds}, tables_combat=COMBAT)
    assert (ruling.verdict, ruling.value, ruling.clauses) == ("value", value, [clause])


def test_a_text_result_is_shown_in_the_readers_language_or_another():
    ruling = rule(LOOKUP, {"die": 6, "odds": "1:1"}, tables_combat=COMBAT)
    assert [ruling.headline.in_language(lang) for lang in ("de", "fr")] == ["Flucht", "Rout"]


def test_an_empty_cell_and_a_number_beyond_the_table_are_silences():
    assert rule(LOOKUP, {"die": 6, "odds": "3:1"}, tables_combat=COMBAT).verdict == "silent"
    beyond = rule(LOOKUP, {"die": 7, "odds": "1:1"}, tables_combat=COMBAT.replace("6+", "6"))
    assert (beyond.verdict, str(beyond.summary)) == ("silent", "The table “combat” has no row for 7.")


def test_cells_take_their_types():
    text = f"""clause: {CLAUSE}
columns: {{unit: text, bonus: , reach: measure, flies: flag, beats: ids}}
rows:
- [Bat, +1, "2,5", ja, [rat, 7]]
- [Rat, −2, —, nein, bat]
"""
    table = pack(tables_units=text).tables["units"]
    assert table.columns["bonus"].type == "modifier"
    assert [[cell.value for cell in row.cells.values()] for row in table.rows.values()] == [
        ["Bat", 1, 2.5, True, ("rat", "7")],
        ["Rat", -2, False, ("bat",)],
    ]


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("2–5", "1-5", 5, "overlap"),
        ("2–5", "5-2", 5, "no range"),
        ("2–5", "1 or less", 5, "used twice"),
        (', "-", 2]', "]", 5, "one cell for each"),
        ("1:1: {", "2:1: {", 6, "no such field"),
        (OTHER_CLAUSE, "cc-fog", 6, "unknown id cc-fog"),
        (f"clause: {CLAUSE}", "title: Combat", 4, "name the rule"),
        ("[die, 1:2, 1:1, 3:1]", "[die, 1:1, 1:1, 3:1]", 2, "used twice"),
        ("[die, 1:2, 1:1, 3:1]", "{die: range, a: whole, b: , c: }", 6, "no such field"),
        ("rows:", "rows: []\nrows:", 4, "used twice"),
    ],
)
def test_a_slip_in_a_table_names_its_line(old, new, line, words):
    with pytest.raises(PackFault, match=words) as fault:
        pack(tables_combat=COMBAT.replace(old, new))
    assert (fault.value.file, fault.value.line) == ("tables/combat.yaml", line)
