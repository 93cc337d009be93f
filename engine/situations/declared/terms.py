"""The words that tabletop games have in common, by which a word is known in other forms and languages."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from corpus.languages import Language
from corpus.stems import stem
from corpus.text import fold
from kb.files import read_data
from kb.values import Data
from kb.vocabulary import LANGUAGE_FOLDER, split_phrases

COLUMNS: tuple[Language, ...] = ("en", "ru", "de", "fr")
LONGEST_TERM = 3


class Term(NamedTuple):
    name: str = ""
    """Its first English word."""
    kind: str = ""


class _Listed(Data):
    format: Literal[1]
    kinds: dict[str, list[str]]


@cache
def load_terms() -> dict[Term, dict[Language, list[str]]]:
    return {
        Term(re.split("[,|]", line)[0], kind): dict(zip(COLUMNS, map(split_phrases, line.split("|")), strict=True))
        for kind, lines in read_data(LANGUAGE_FOLDER / "terms.yaml", _Listed).kinds.items()
        for line in lines
    }


@cache
def kinds_of_terms() -> list[str]:
    return sorted({term.kind for term in load_terms()})


@lru_cache(maxsize=50_000)
def term_of(texts: tuple[str, ...], lang: Language) -> Term:
    """For one word or several, in lower case."""
    spelt = fold(" ".join(texts))
    starts = (f"{spelt[:cut]}*" for cut in range(min(len(spelt), 12), 4, -1) if len(texts) == 1)
    return next(filter(None, map(_index(lang).get, (spelt, _stemmed(texts, lang), *starts))), Term())


@lru_cache(maxsize=50_000)
def begins_a_term(text: str, lang: Language) -> bool:
    return f"{_stemmed([text], lang)} " in _index(lang) or f"{fold(text)} " in _index(lang)


@cache
def _index(lang: Language) -> dict[str, Term]:
    """By spelling, by stems after a tilde, and by a first word with a space after it."""
    index: dict[str, Term] = {}
    for term, forms in load_terms().items():
        for form in (*forms[lang], *filter(str.isupper, forms["en"])):  # all players use English abbreviations
            texts = re.split("[ ']", form.lower())
            index.setdefault(fold(" ".join(texts)), term)
            if len(texts) > 1:
                index[f"{fold(texts[0])} "] = index[f"{_stemmed(texts[:1], lang)} "] = term
            if not form.isupper():
                index.setdefault(_stemmed(texts, lang), term)
    return index


def _stemmed(texts: Sequence[str], lang: Language) -> str:
    return "~" + fold(" ".join(stem(text, lang) for text in texts))
