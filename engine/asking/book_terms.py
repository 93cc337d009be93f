"""A question in the book's own words, by the terms of its game's packs and by common table talk."""

from collections.abc import Sequence
from functools import lru_cache

from corpus.languages import LANGUAGES, Language
from indexer.clauses.terms import TermTable, sole_term, term_table
from indexer.passages.thesaurus import Thesaurus, idioms, stemmed
from kb.clauses import Term
from kb.game import Game
from kb.sources import FOLDER


def without_idioms(question: str, languages: Sequence[Language]) -> str:
    """With the plain word for each idiom, whose own words would mislead: "dead level" is neither dead nor level."""
    for lang in languages:
        question = _replaced(question, idioms(), [lang], lang)
    return question


def with_book_words(question: str, game: Game, book_lang: Language) -> str:
    """With the book's word in place of each other word for one of the game's terms."""
    return _replaced(question, thesaurus_of(game, book_lang), LANGUAGES, book_lang)


def without_slang(question: str, game: Game) -> str:
    """For a game's clauses, whose examples use its glossary's words already, but none that were taught since."""
    return _replaced(question, _slang_of(game), LANGUAGES, LANGUAGES[0]) if game.packs.keys() - {FOLDER} else question


def _replaced(question: str, thesaurus: Thesaurus, languages: Sequence[Language], into: Language) -> str:
    """Each of its phrases by the first of that phrase's group."""
    for start, end, groups in reversed(list(thesaurus.named(question, languages))):
        names = [group[into][0] for group in groups]
        if all(stemmed(name, into) != stemmed(question[start:end], into) for name in names):
            question = question[:start] + names[0] + question[end:]
    return question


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


@lru_cache(maxsize=256)
def _table(game: Game) -> TermTable:
    return term_table(game.glossary.values())


@lru_cache(maxsize=256)
def thesaurus_of(game: Game, book_lang: Language) -> Thesaurus:
    """Slang is taught in one language, and tables mix them, so each word of a term counts in all four."""
    names = [(_in_book(term, book_lang), *dict.fromkeys(term.phrases())) for term in game.glossary.values()]
    return Thesaurus([dict.fromkeys(LANGUAGES, phrases) for phrases in names])


@lru_cache(maxsize=256)
def _slang_of(game: Game) -> Thesaurus:
    terms = (term for term in game.glossary.values() if term.is_only_slang)
    return Thesaurus([dict.fromkeys(LANGUAGES, tuple(term.phrases())) for term in terms])
