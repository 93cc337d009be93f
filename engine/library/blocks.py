"""A run of a book's passages as headings, paragraphs, items and tables."""

from collections.abc import Iterator, Mapping, Sequence

from engine.library.layout import Layout
from engine.results import Block, Citation, TableRow


def blocks_of(
    layout: Layout, cited: Mapping[int, Citation], below: int, asked: Mapping[int, Sequence[int]]
) -> list[Block]:
    """The passages, by position, without their first `below` headings. `asked` has a row's cells."""
    blocks: list[Block] = []
    above: tuple[str, ...] = ()
    drawn: set[range] = set()
    for at, citation in cited.items():
        titles = layout.titles(at)[below:]
        blocks += _headings(above, titles, citation.clause)
        above = titles
        if (rows := layout.tables.get(at)) is None:
            depth = len(layout.headings(at)) - len(layout.titles(at)) or bool(layout.list_around(at))
            blocks.append(
                Block(
                    kind="item" if depth else "paragraph",
                    text=citation.text,
                    clause=citation.clause,
                    depth=max(0, depth - 1),
                    mark=citation.mark,
                    corrected=citation.source.corrected,
                )
            )
        elif rows not in drawn:
            drawn.add(rows)
            table, body = layout.table(rows)
            shown = [
                TableRow(
                    clause=cited[row].clause,
                    cells=list(cells),
                    mark=cited[row].mark,
                    asked=list(asked.get(row, ())),
                    corrected=cited[row].source.corrected,
                )
                for row, cells in zip(body, table.rows, strict=True)
                if row in cited
            ]
            blocks.append(Block(kind="table", columns=list(table.headings), rows=shown))
    return blocks


def _headings(above: Sequence[str], titles: Sequence[str], first: str) -> Iterator[Block]:
    for depth, title in enumerate(titles):
        if titles[: depth + 1] != above[: depth + 1]:
            yield Block(kind="heading", text=title, clause=first, depth=depth)
