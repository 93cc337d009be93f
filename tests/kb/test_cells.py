import pytest

from corpus.languages import LANGUAGES
from kb.cells import Cell, describe_tables
from kb.loading import load_game, load_games


def cells(table, row, lang):
    tables = {one.id: one for one in describe_tables(load_game("mud-and-blood"), lang)}
    return next(one.cells for one in tables[table].rows if one.id == row)


def test_a_row_becomes_labelled_cells_that_each_name_their_clause():
    assert cells("terrain", "difficult", "de") == {
        "per_die": Cell("Änderung je Würfel (Zoll)", "-2", "mb-difficult-terrain"),
        "closed_to": Cell("Gesperrt für", "Kavallerie", "mb-no-cavalry-in-difficult"),
        "breaks_formations": Cell("Löst Formationen auf", "ja", "mb-formation-breaks"),
    }
    assert cells("movement", "armour", "en")["per_die"].text == "+1"


def test_a_roll_that_nothing_changes_does_not_read_as_no_movement():
    for table, row in (("movement", "infantry"), ("terrain", "open")):
        assert cells(table, row, "en")["per_die"].text == "as rolled"


@pytest.mark.parametrize("game", load_games(), ids=lambda game: game.id)
@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_table_has_a_heading_and_a_known_clause_for_each_cell(game, lang):
    tables = describe_tables(game, lang)
    assert tables
    for table in tables:
        for row in table.rows:
            for column, cell in row.cells.items():
                assert cell.label == table.columns[column]
                assert cell.text
                assert cell.clause in game.clauses
