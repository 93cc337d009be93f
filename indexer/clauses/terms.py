"""A game's terms in a question, under any of their names: what one language's examples teach the other three."""

from collections import Counter
from collections.abc import Iterable

from corpus.languages import LANGUAGES, Language
from corpus.text import words
from indexer.passages.terms import stem_terms
from kb.clauses import Term

TermTable = dict[Language, dict[str, list[str]]]
"""Term ids by language and stemmed phrase."""

_LONGEST_PHRASE = 4


def term_table(glossary: Iterable[Term]) -> TermTable:
    table: TermTable = {lang: {} for lang in LANGUAGES}
    for term in glossary:
        for lang in LANGUAGES:
            for phrase in (term.name.in_language(lang), *term.forms.of(lang), *term.slang.of(lang)):
                table[lang].setdefault(_stemmed(phrase, lang), []).append(term.id)
    return table


def count_terms(text: str, lang: Language, table: TermTable) -> Counter[str]:
    """Each term once, however often it is named."""
    found = stem_terms(words(text), lang)
    phrases = (" ".join(found[at : at + size + 1]) for at in range(len(found)) for size in range(_LONGEST_PHRASE))
    return Counter({term: 1 for phrase in phrases for term in table[lang].get(phrase, ())})


def sole_term(text: str, lang: Language, table: TermTable) -> str | None:
    """The term that the whole text is a name of."""
    return next(iter(table[lang].get(_stemmed(text, lang), ())), None)


def _stemmed(text: str, lang: Language) -> str:
    return " ".join(stem_terms(words(text), lang))
