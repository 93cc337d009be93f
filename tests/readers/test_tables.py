import pytest

from tests.readers.files import passages, texts

GUN = ["Gun: Swivel; Short Hit: 3+; Short Damage: 1; Long Hit: 5+; Long Damage: 2"]
SWIVEL = "<tr><td>Swivel<td>3+<td>1<td>5+<td>2"
SUBHEADS = "<td>Hit<td>Damage<td>Hit<td>Damage"


def table(*rows):
    return (
        "<table>" + "".join(row if "<" in row else "<tr><td>" + row.replace("|", "<td>") for row in rows) + "</table>"
    )


def across(text):
    return f"<tr><td colspan=2>{text}"


@pytest.mark.parametrize(
    "heads",
    [
        f"<tr><td rowspan=2>Gun<td colspan=2>Short<td colspan=2>Long<tr>{SUBHEADS}",
        f"<tr><td><td colspan=2>Short<td colspan=2>Long<tr><td>Gun{SUBHEADS}",
        f"<tr><td>Gun<td>Short<td><td>Long<td><tr><td>{SUBHEADS}",
    ],
    ids=["merged", "named below", "not merged"],
)
def test_two_head_rows_name_each_column_together(heads):
    assert texts(table(heads, SWIVEL), "a.html") == GUN


def test_a_first_row_of_words_under_a_spanning_head_is_no_head():
    rows = table("<tr><td>Card<td colspan=2>Effect", "Fire|Burns|Hot", "Ice|1|2")
    assert texts(rows, "a.html")[0] == "Card: Fire; Effect: Burns; Effect: Hot"


@pytest.mark.parametrize(
    "rows",
    [
        ["Item|Cost", across("In town"), "Rope|2", across("At sea"), "Rope|5"],
        ["Item|Cost", "In town|", "Rope|2", "At sea|", "Rope|5"],
        [across("In town"), "Item|Cost", "Rope|2", across("At sea"), "Item|Cost", "Rope|5"],
    ],
    ids=["merged", "not merged", "with heads of their own"],
)
def test_each_row_stands_under_its_band(rows):
    assert [(one.headings, one.text) for one in passages(table(*rows) + "<p>Prices rise.", "a.html")] == [
        (("In town",), "Item: Rope; Cost: 2"),
        (("At sea",), "Item: Rope; Cost: 5"),
        ((), "Prices rise."),
    ]


@pytest.mark.parametrize(
    "rows",
    [
        ["Boat|Speed", "Skiff|6", across("Fragile"), "Raft|1", across("Slow to turn")],
        ["Boat|Speed", "Skiff|6", "Wreck|", "Raft|1"],
    ],
    ids=["notes on the row above", "blank values"],
)
def test_other_short_rows_are_no_bands(rows):
    assert [one.headings for one in passages(table(*rows), "a.html")] == [()] * (len(rows) - 1)


def test_a_table_headed_down_its_side_keeps_its_first_row():
    assert texts(table("<tr><th>Type<td>Barge", "<tr><th>Speed<td>6"), "a.html") == ["Type; Barge", "Speed; 6"]


@pytest.mark.parametrize(
    ("rows", "last"),
    [
        (["Round|2 players|3 players", "1|7|5", "2|6|−4"], "Round: 2; 2 players: 6; 3 players: −4"),
        (["Players at the table|Cards", "2|7", "3|6"], "Players at the table: 3; Cards: 6"),
        (["оружие|урон", "лук|5", "меч|4"], "оружие: меч; урон: 4"),
        (["1 or less|none", "2|1", "3|2"], "3; 2"),
        (["Speed|6 inches", "Cost|4", "Hits|2"], "Hits; 2"),
    ],
)
def test_words_over_columns_of_figures_name_them(rows, last):
    page = "<table>" + "".join("<tr><td>" + row.replace("|", "<td>") for row in rows) + "</table>"
    assert texts(page, "a.html")[-1] == last
