"""A marked-up table's cells, which may span columns and rows, and tables that are typed with tabs, as rows."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from corpus.readers.blocks import Block, Part, ends_sentence, tidy
from corpus.readers.numbering import opens_item, rule_number
from corpus.readers.tables import MOST_COLUMNS, Row, could_name, table_blocks

LONGEST_CELL = 1000


@dataclass
class Cell:
    blocks: list[Block] = field(default_factory=list)
    columns: int = 1
    rows: int = 1
    is_header: bool = False

    @property
    def text(self) -> str:
        return " ".join(block.picture or block.text for block in self.blocks)


def grid_blocks(rows: Sequence[Sequence[Cell]]) -> list[Block]:
    """A table that only lays out the page is read as prose."""
    cells = [cell for row in rows for cell in row]
    blocks = [block for cell in cells for block in cell.blocks]
    holds_prose = any(block.kind == "row" for block in blocks) or any(len(cell.text) > LONGEST_CELL for cell in cells)
    return blocks if holds_prose or all(len(row) < 2 for row in rows) else table_blocks(list(grid_rows(rows)))


def grid_rows(rows: Iterable[Sequence[Cell]]) -> Iterator[Row]:
    spanning: dict[int, tuple[str, int]] = {}  # a column's text, and the last row that it reaches
    for index, row in enumerate(rows):
        texts = {column: text for column, (text, last) in spanning.items() if last >= index}
        column = 0
        for cell in row:
            text = cell.text
            for _ in range(max(1, min(cell.columns, MOST_COLUMNS - column))):
                while column in texts:
                    column += 1
                texts[column] = text
                if column < MOST_COLUMNS:
                    spanning[column] = (text, index + cell.rows - 1)
        filled = [cell for cell in row if cell.blocks]
        spans = [part.lines for cell in filled for block in cell.blocks for part in block.parts if part.lines]
        heads = [cell.is_header or all(block.bold for block in cell.blocks) for cell in filled]
        yield Row(
            [texts.get(at, "") for at in range(max(texts, default=-1) + 1)] if filled else [],
            is_header=len(filled) > 1 and all(cell.is_header for cell in filled),
            lines=(spans[0][0], spans[-1][1]) if spans else None,
            bold=all(heads),
            labelled=len(heads) > 1 and heads[0] and not any(heads[1:]),
        )


def tabbed_cells(lines: Sequence[str]) -> list[list[str]]:
    """A run of tabs may pass over an empty cell, or only make up for a short one. Even rows decide."""
    single = [line.strip(" ").split("\t") for line in lines]
    runs = [re.split(r"\t[\t ]*", line.strip()) for line in lines]
    if len(runs[0]) == len(runs[-1]) - 1 and lines[0].lstrip(" ").startswith("\t"):  # no name over the first column
        runs[0].insert(0, "")
    return runs if len({len(cells) for cells in runs if len(cells) > 1}) == 1 else single


def with_tabbed_tables(blocks: Sequence[Block]) -> Iterator[Block]:
    run: list[Block] = []
    for block, following in zip(blocks, [*blocks[1:], None], strict=False):
        is_band = run and block.kind == "paragraph" and not ends_sentence(block.text) and following and following.tabbed
        if block.tabbed or (is_band and following and not could_name(following.tabbed.split("\t"))):
            run.append(block)
        else:
            yield from _tabbed_table(run)
            yield block
            run = []
    yield from _tabbed_table(run)


def _tabbed_table(blocks: Sequence[Block]) -> Sequence[Block]:
    """Tabs also follow the numbers of rules and lists, and those stay paragraphs."""
    if len(blocks) < 2:
        return blocks
    texts = [list(map(tidy, cells)) for cells in tabbed_cells([block.tabbed or block.text for block in blocks])]
    is_numbered = [bool(opens_item(cells[0] + " ") or rule_number(cells[0])) for cells in texts]
    has_head = not is_numbered[0] and (could_name(texts[0]) or (blocks[0].bold and not blocks[-1].bold))
    is_wide = sum(map(bool, texts[0])) > 2
    if not (is_wide and (has_head or not any(is_numbered))) and not (has_head and not any(is_numbered)):
        return blocks
    return table_blocks([Row(cells, bold=block.bold) for cells, block in zip(texts, blocks, strict=True)])


def as_note(blocks: list[Block], in_cell: bool) -> list[Block]:
    """A footnote follows its paragraph. In a cell it is bracketed, lest its figures run into the cell's."""
    if not (blocks and in_cell):
        return blocks
    return [Block("paragraph", [Part(f"({Cell(blocks).text}) ")], bold=True)]
