"""A game's tables with the four languages side by side, and whether each is drawn as a table or as cards."""

from dataclasses import dataclass

from corpus.languages import LANGUAGES, Language
from corpus.messages import Translatable
from kb.cells import Row, Table, describe_tables
from kb.game import Game
from ui.export.wording import in_each
from ui.tables import clauses_noted_beneath, figure_columns, is_wide, prose_columns


@dataclass(frozen=True)
class GridCell:
    text: Translatable
    clause: str


@dataclass(frozen=True)
class GridRow:
    id: str
    name: Translatable
    clause: str
    cells: dict[str, GridCell]


@dataclass(frozen=True)
class Grid:
    id: str
    title: Translatable
    columns: dict[str, Translatable]
    rows: list[GridRow]
    as_cards: bool
    prose: set[str]
    figures: list[str]
    wide: bool
    noted_beneath: list[str]
    corner: Translatable | None


def grids_of(game: Game) -> list[Grid]:
    tables = zip(*(describe_tables(game, lang) for lang in LANGUAGES), strict=True)
    return [_grid(dict(zip(LANGUAGES, table, strict=True))) for table in tables]


def _grid(worded: dict[Language, Table]) -> Grid:
    table = worded["en"]
    rows = zip(*(worded[lang].rows for lang in LANGUAGES), strict=True)
    figures = figure_columns(*worded.values())
    return Grid(
        table.id,
        in_each(lambda lang: worded[lang].title),
        {column: _heading(worded, column) for column in table.columns},
        [_row(dict(zip(LANGUAGES, row, strict=True))) for row in rows],
        as_cards=table.as_cards,
        prose=prose_columns(*worded.values()),
        figures=figures,
        wide=is_wide(table, figures),
        noted_beneath=clauses_noted_beneath(table),
        corner=in_each(lambda lang: worded[lang].corner) if table.corner else None,
    )


def _heading(worded: dict[Language, Table], column: str) -> Translatable:
    return in_each(lambda lang: worded[lang].columns[column])


def _row(worded: dict[Language, Row]) -> GridRow:
    def cell(column: str) -> GridCell:
        return GridCell(in_each(lambda lang: worded[lang].cells[column].text), row.cells[column].clause)

    row = worded["en"]
    return GridRow(
        row.id, in_each(lambda lang: worded[lang].name), row.clause, {name: cell(name) for name in row.cells}
    )
