"""A question in the book's own words, by the terms of its game's packs."""

from functools import lru_cache

from corpus.languages import LANGUAGES, Language
from indexer.clauses.terms import TermTable, count_terms, sole_term, term_table
from indexer.passages.terms import terms_of
from kb.clauses import Term
from kb.game import Game

_MOST_ADDED = 4


def with_book_words(question: str, game: Game, book_lang: Language) -> str | None:
    """None where the question names no term by another word than the book's."""
    named = {term: None for lang in LANGUAGES for term in count_terms(question, lang, _table(game))}
    held = _stems(question, book_lang)
    names = dict.fromkeys(_in_book(game.glossary[term], book_lang) for term in named)
    lacking = [name for name in names if not _stems(name, book_lang) <= held]
    return f"{question} ({', '.join(lacking[:_MOST_ADDED])})" if lacking else None


def passage_of_term(question: str, game: Game) -> str | None:
    """A bare term asks for the passage that the glossary gives it."""
    terms = filter(None, (sole_term(question, lang, _table(game)) for lang in LANGUAGES if game.passages))
    rules = (game.glossary[term].clause for term in terms)
    return next((rule for rule in rules if rule and rule in game.passages and not game.is_lost(rule)), None)


def _in_book(term: Term, lang: Language) -> str:
    """A name in another language gives way to a form in the book's."""
    forms = term.forms.of(lang)
    is_foreign = term.name.language_for(lang) != lang and forms and forms != term.forms.of(term.name.language_for(lang))
    return forms[0] if is_foreign else term.name.in_language(lang)


def _stems(text: str, lang: Language) -> set[str]:
    return {term for term in terms_of(text, lang) if term.startswith("=")}


@lru_cache(maxsize=256)
def _table(game: Game) -> TermTable:
    return term_table(game.glossary.values())
