"""Which rules earn a place on the printed sheet, beside its tables."""

import re
from dataclasses import replace

from corpus.languages import Language
from ui.export.book import Book, Section

LONGEST_PASSAGE = 300


def sheet_sections(book: Book, lang: Language) -> list[Section]:
    """The clauses that are not printed on a card, and of imported books the tables and what is amended or briefly
    states a number. What is marked as no rule or as not in play is left out.

    An erratum is printed under its rule, and on its own only where that rule is not printed.
    """
    on_cards = {row.clause for grid in book.grids if grid.as_cards for row in grid.rows}
    has_own_language = any(
        part.document and not part.document.amendment and part.document.lang == lang for part in book.sections
    )
    sections = []
    for section in book.sections:
        if section.document is None:
            entries = [entry for entry in section.entries if entry.id not in on_cards]
        elif has_own_language and section.document.lang != lang and not section.document.amendment:
            continue
        else:
            entries = [one for one in section.entries if one.errata or one.table or _states_a_number(str(one.text))]
        sections.append(replace(section, entries=[entry for entry in entries if not entry.mark]))
    printed = [*(book.entries[clause] for clause in on_cards), *(entry for part in sections for entry in part.entries)]
    beside = {erratum.id for entry in printed for erratum in entry.errata}
    return [
        replace(section, entries=entries)
        for section in sections
        if (entries := [entry for entry in section.entries if entry.id not in beside])
    ]


def _states_a_number(text: str) -> bool:
    return len(text) <= LONGEST_PASSAGE and bool(re.search(r"[^\W\d].*\d", text))
