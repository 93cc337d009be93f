"""An answer's passages with the lists, tables and sections that they need to be understood."""

from corpus.languages import Language
from corpus.text import Span
from engine.asking.ranges import asked_cells, numbers_in
from engine.asking.sections import section_of
from engine.asking.whole_requests import Request, narrowed, request_in, whole_around
from engine.library.layout import Layout, layout_of
from engine.results import Answer, Citation, Section
from engine.workspace import Workspace

_NO_REQUEST = Request("", None, None)
_MOST, _MOST_AROUND = 150, 12


def with_wholes(workspace: Workspace, question: str, answer: Answer) -> Answer:
    """Only a sure answer keeps a sentence marked as deciding, and only in its first citation.

    It may be called again, after another citation was put first.
    """
    citations = []
    for rank, citation in enumerate(answer.citations):
        is_rule = rank == 0 and answer.sure
        likeliest = citation.likeliest or citation.deciding
        citation = citation.model_copy(update={"deciding": likeliest if is_rule else None, "likeliest": likeliest})
        if not citation.edition and not citation.is_whole and answer.verdict == "cited":
            request = _NO_REQUEST if rank else request_in(question)
            citation = _with_section(workspace, citation, question, request, answer.lang, is_rule)
        citations.append(citation)
    return answer.model_copy(update={"citations": citations})


def _with_section(
    workspace: Workspace, citation: Citation, question: str, request: Request, lang: Language, is_rule: bool
) -> Citation:
    with workspace.library.querying() as snapshot:
        if not (stored := snapshot.passage(citation.clause)):
            return citation
        layout, at = layout_of(snapshot, stored.document), stored.position
    cells, by_number = asked_cells(layout, at, question, numbers_in(question)) if at in layout.tables else ([], False)
    announced = layout.announced_by(at)
    whole = whole_around(layout, at, request)
    if not whole and announced and citation.likeliest and citation.likeliest[1] == len(citation.text):
        whole = range(at, announced.stop)  # the likeliest sentence is the lead-in
    if len(whole) > 1:
        section = section_of(workspace, stored.document, whole, lang, whole[:_MOST], {at: cells if by_number else []})
        return _as_whole(citation, section, layout, narrowed(layout, at, whole))
    if whole:
        citation = citation.model_copy(update={"deciding": (0, len(citation.text)) if is_rule else None})
    around = layout.tables.get(at) or (range(at, announced.stop) if announced else layout.list_around(at))
    if not around:
        return citation
    if (is_rule or (by_number and request is not _NO_REQUEST)) and len(around) <= _MOST_AROUND:
        shown = list(around)
    elif announced:
        shown = list(around[:_MOST_AROUND])
    else:
        shown = [at] if at in layout.tables else [around.start, at]
    section = section_of(workspace, stored.document, around, lang, shown, {at: cells if is_rule or by_number else []})
    deciding = _cell_in(citation.text, section, cells) if is_rule and at in layout.tables else citation.deciding
    return citation.model_copy(update={"section": section, "deciding": deciding})


def _as_whole(citation: Citation, section: Section, layout: Layout, cited: range) -> Citation:
    first, last = (layout.passages[at].passage.lines for at in (cited[0], cited[-1]))
    lines = (first[0], last[1]) if first and last else citation.source.lines
    rulings = {ruling.id: ruling for ruling in (*citation.house_rulings, *section.house_rulings)}
    errata = {erratum.id: erratum for erratum in (*citation.errata, *section.errata)}
    within = {one for block in section.blocks for one in (block.clause, *(row.clause for row in block.rows))}
    changes = {
        "title": section.title,
        "text": _as_text(section),
        "source": citation.source.model_copy(update={"lines": lines}),
        "section": section,
        "is_whole": True,
        "deciding": None,
        "likeliest": None,
        "translation": None,
        "restatement": None,
        "mark": citation.mark if len(section.marks) == 1 else None,
        "errata": list(errata.values()),
        "amended_by": list(errata),
        "house_rulings": list(rulings.values()),
        "exceptions": [one for one in citation.exceptions if one.id not in within],
    }
    return citation.model_copy(update=changes)


def _as_text(section: Section) -> str:
    """A line for each passage, with a row as the book's passage has it."""
    lines = []
    for block in section.blocks:
        for row in block.rows:
            named = zip(block.columns, row.cells, strict=False)
            lines.append("; ".join(f"{name}: {cell}" if name else cell for name, cell in named if cell))
        lines += [block.text] if block.text else []
    return "\n".join(lines)


def _cell_in(text: str, section: Section, cells: list[int]) -> Span:
    for block in section.blocks:
        for row in block.rows:
            if row.asked and len(cells) == 1:
                name, cell = block.columns[cells[0]], row.cells[cells[0]]
                written = f"{name}: {cell}" if name else cell
                if cell and (start := f"; {text}; ".rfind(f"; {written}; ")) >= 0:
                    return start, start + len(written)
    return 0, len(text)
