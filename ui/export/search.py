"""What the page's search cannot work out for itself: the stems of its words, and the players' slang."""

import re
from collections.abc import Iterator

from corpus.languages import LANGUAGES
from corpus.stems import stem
from corpus.text import fold
from kb.clauses import Term
from ui.export.book import Book
from ui.export.wording import Text


def search_data(book: Book) -> dict[str, object]:
    """`stems` maps a folded word to its stem, and `terms` holds each term's own entries and all its names."""
    stems = {}
    for lang, text in _texts(book):
        for word in re.findall(r"[^\W\d_]+", text.lower()):
            if stem(word, lang) != word:
                stems[fold(word)] = fold(stem(word, lang))
    terms = [
        {"entries": [f"term-{term.id}", *filter(None, [term.clause])], "names": list(_names(term))}
        for term in book.glossary
    ]
    return {"stems": stems, "terms": terms}


def _names(term: Term) -> Iterator[tuple[str, str]]:
    for lang in LANGUAGES:
        yield from ((lang, name) for name in (term.name.in_language(lang), *term.forms.of(lang), *term.slang.of(lang)))


def _texts(book: Book) -> Iterator[tuple[str, str]]:
    yield from (name for term in book.glossary for name in _names(term))
    texts: list[Text] = [gap.text for gap in book.gaps]
    texts += [term.meaning for term in book.glossary if term.meaning]
    texts += [ruling.wording for ruling in book.rulings]
    texts += [row.name for grid in book.grids for row in grid.rows]
    quotes = [entry.quote for entry in book.entries.values() if entry.quote]
    yield from ((quote.lang or "", quote.quote or "") for quote in quotes)
    for section in book.sections:
        for text in (section.title, *(text for entry in section.entries for text in (entry.title, entry.text) if text)):
            if isinstance(text, str) and section.document:
                yield section.document.lang, text
            else:
                texts.append(text)
    yield from ((lang, text.in_language(lang)) for text in texts if not isinstance(text, str) for lang in LANGUAGES)
