"""A comparison as lines for a terminal. Marked words stand in ⟦…⟧, so that they show in a log too."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from corpus.languages import Language
from corpus.messages import spell
from engine.translation import Concordance, FolderReview, NamedFinding, Outdated, Review
from ui.report import labels
from ui.report.rows import Cell, Row, cells_of, outdated_cells

_CONTEXT = 70
_LONGEST_MARK = 300


def review_lines(review: Review, lang: Language, with_dismissed: bool) -> Iterator[str]:
    yield " → ".join(name.in_language(lang) for name in labels.side_names(review))
    yield from (remark.in_language(lang) for remark in review.remarks)
    for finding in [*review.findings, *(review.dismissed if with_dismissed else ())]:
        yield ""
        yield from _finding_lines(review, finding.in_language(lang), lang)
    yield ""
    yield labels.summary(review).in_language(lang)


def folder_lines(folder: FolderReview, lang: Language, with_dismissed: bool) -> Iterator[str]:
    for name, review in folder.reviews.items():
        if review.findings or review.remarks or (with_dismissed and review.dismissed):
            yield f"== {name}"
            yield from review_lines(review, lang, with_dismissed)
            yield ""
    yield from (f"{name}: {labels.summary(review).in_language(lang)}" for name, review in folder.reviews.items())
    yield from (f"{name}: {state.in_language(lang)}" for name, state in labels.files_left(folder))
    yield labels.folder_summary(folder).in_language(lang)


def outdated_lines(found: Outdated, lang: Language) -> Iterator[str]:
    for passage in found.passages(lang):
        yield f"{spell(labels.kind_name(passage.kind), lang)}: {passage.message}"
        yield from _key_lines(passage.key)
        old, new, translation = outdated_cells(passage, found.review)
        yield from _cell_lines([replace(old, lang=" -"), replace(new, lang=" +"), translation])
        yield ""
    yield labels.outdated_summary(found).in_language(lang)


def _key_lines(key: str | None) -> list[str]:
    return [f"  {' '.join(key.split())}"] if key else []


def concordance_lines(found: Concordance, lang: Language) -> Iterator[str]:
    for use in found.uses:
        yield from filter(None, [use.clause])
        yield from _cell_lines(cells_of(use, found))
        yield ""
    yield f"{found.term}: {labels.uses(len(found.uses)).in_language(lang)}"
    yield from (f"{count:>5}  {rendering}" for rendering, count in found.renderings.items())
    if others := sum(use.rendering is None for use in found.uses):
        yield f"{others:>5}  ({labels.OTHERWISE.in_language(lang)})"


def _finding_lines(review: Review, finding: NamedFinding, lang: Language) -> Iterator[str]:
    yield f"{spell(labels.title(finding), lang)}: {finding.message}  [{finding.id}]"
    yield from _key_lines(review.key_of(finding.pair))
    source, target = Row(review, finding.pair, [finding]).cells
    cells = [
        Cell(cell.text, label, lines or cell.lines, cell.marks)
        for cell, lines, label in zip(
            (source, target),
            (finding.source, finding.target),
            "-+" if review.mode == "printings" else review.languages,
            strict=True,
        )
    ]
    yield from _cell_lines(cells)
    if finding.note is not None:
        yield f"  {labels.DISMISSED.in_language(lang)}: {finding.note}"


def _cell_lines(cells: Sequence[Cell]) -> Iterator[str]:
    for cell in cells:
        if cell.text.strip():
            yield f"  {cell.lang} {cell.place:>7}  {_excerpt(cell)}"


def _excerpt(cell: Cell) -> str:
    """Long stretches without a mark are cut short."""
    parts = [(re.sub(r"\s+", " ", part), marked) for part, marked in cell.parts()]
    shown = []
    for at, (part, marked) in enumerate(parts):
        head = _LONGEST_MARK if marked or len(parts) == 1 else _CONTEXT * (at > 0)
        tail = _CONTEXT * (at < len(parts) - 1)
        if len(part) > head + tail + _CONTEXT // 2:
            part = f"{part[:head].rpartition(' ')[0]} … {part[len(part) - tail :].partition(' ')[2]}"
        shown.append(f"⟦{part}⟧" if marked else part)
    return "".join(shown).strip()
