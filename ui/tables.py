"""How a game's table is best drawn, in the app and in exports."""

from kb.cells import Table

LONGEST_FIGURE = 16
LEAST_FILLED = 0.25
MOST_COLUMNS_ON_A_PHONE = 2


def clauses_noted_beneath(table: Table) -> list[str]:
    """Those whose errata stand under the table. A card has room for the errata on its own clause."""
    own = [row.clause for row in table.rows]
    cited = dict.fromkeys([*own, *(cell.clause for row in table.rows for cell in row.cells.values())])
    return [clause for clause in cited if not (table.as_cards and clause in own)]


def prose_columns(*versions: Table) -> set[str]:
    """The columns that hold words rather than figures, in any of the table's languages."""
    cells = [cell for table in versions for row in table.rows for cell in row.cells.items()]
    return {column for column, cell in cells if len(cell.text) > LONGEST_FIGURE}


def figure_columns(*versions: Table) -> list[str]:
    """The columns that are drawn as such. The rest stand under each row's name, so that a table fits a phone."""
    table, prose = versions[0], prose_columns(*versions)
    return [column for column in table.columns if column not in prose and _is_well_filled(table, column)]


def is_wide(table: Table, figures: list[str]) -> bool:
    """Whether a phone, or a printed column, must list even these columns under each row's name.

    A table that is read by row and column, such as one of combat results, stays a grid.
    """
    return len(figures) > MOST_COLUMNS_ON_A_PHONE and not table.corner


def _is_well_filled(table: Table, column: str) -> bool:
    return sum(column in row.cells for row in table.rows) >= LEAST_FILLED * len(table.rows)
