"""Snowball's stems of the four languages' words."""

import threading
from functools import lru_cache

import Stemmer

from corpus.languages import LANGUAGES

_STEMMERS = {str(lang): Stemmer.Stemmer(lang, 0) for lang in LANGUAGES}
_STEMMING = threading.Lock()  # a stemmer cannot be shared between threads


@lru_cache(maxsize=50_000)
def stem(word: str, lang: str) -> str:
    """The stem of a lower-case word. In a fifth language, the word itself."""
    with _STEMMING:
        return str(_STEMMERS[lang].stemWord(word)) if lang in _STEMMERS else word
