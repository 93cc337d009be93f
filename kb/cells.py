"""Any table as labelled cells in one language, so that a page needs no code per table."""

from collections import ChainMap
from collections.abc import Mapping
from dataclasses import dataclass

from corpus.languages import Language
from corpus.messages import Catalogue, spell
from kb import tables
from kb.game import Game
from kb.values import Named

say = Catalogue(__file__)


@dataclass(frozen=True)
class Cell:
    label: str
    text: str
    clause: str


@dataclass(frozen=True)
class Row:
    """`cells` is keyed by column, and leaves out those that are empty."""

    id: str
    name: str
    clause: str
    cells: dict[str, Cell]


@dataclass(frozen=True)
class Table:
    """`columns` maps each column that some row fills to its heading."""

    id: str
    title: str
    columns: dict[str, str]
    rows: list[Row]
    as_cards: bool
    corner: str
    """The heading of the rows' names, where they are a column, such as the die of a results table."""


def describe_tables(game: Game, lang: Language) -> list[Table]:
    """Every table that is shown, the cards first."""
    shown = [table for table in game.tables.values() if table.show != "none" and table.rows]
    names = {row.id: row.name.in_language(lang) for table in shown for row in table.rows.values()}
    return [_described(table, names, lang) for table in sorted(shown, key=lambda table: table.show != "cards")]


def _described(table: tables.Table, all_names: dict[str, str], lang: Language) -> Table:
    # Where an id recurs, the same table's row wins.
    names = ChainMap({row.id: row.name.in_language(lang) for row in table.rows.values()}, all_names)
    filled = [column for column in table.values if any(column in row.cells for row in table.rows.values())]
    columns = {column: table.heading(column).in_language(lang) for column in filled}
    rows = []
    for row in table.rows.values():
        cells = {
            column: Cell(heading, _text(cell.value, table.columns[column], names, lang), cell.clause)
            for column, heading in columns.items()
            if (cell := row.cells.get(column))
        }
        rows.append(Row(row.id, names[row.id], row.clause, cells))
    corner = table.heading(table.key).in_language(lang) if table.key else ""
    return Table(table.id, table.title.in_language(lang), columns, rows, table.show == "cards", corner)


def _text(value: object, column: tables.Column, names: Mapping[str, str], lang: Language) -> str:
    """`names` holds the name of each row that a value may refer to by id."""
    if isinstance(value, bool):
        return (say("yes") if value else say("no")).in_language(lang)
    if isinstance(value, tuple):
        return ", ".join(names.get(item, item) for item in value)
    if value == 0 and column.zero:
        return column.zero.in_language(lang)
    if column.type == "modifier" and value:
        return f"{value:+}"
    return spell(value.label if isinstance(value, Named) else value, lang)
