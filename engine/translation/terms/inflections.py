"""Whether two words are forms of one. The stemmer decides, with help where it is known to fail."""

import re
from collections import Counter
from functools import lru_cache

from corpus.small_words import small_words
from corpus.stems import stem
from corpus.text import fold

_SHORTEST_BASE = 3
_SHORTEST_IN_COMPOUND = 5
_RUSSIAN_ENDINGS = re.compile(
    r"[аяоеуюыиьй]|[аяое]м|[ая](?:х|ми)|о[вй]|е[вй]|ь[юяие]|ь[яе]м|и[яеийю]|и[ея]м|ия(?:х|ми)|[оеы]е|[ая]я|[ую]ю"
    r"|[ыи](?:[йхм]|ми)|[ое](?:го|му)|"
)
_FLEETING_VOWEL = re.compile(r"(?<=\w\w)[оеьй](?=[кцнлм]$)|(?<=^д)е(?=н$)")
_IRREGULAR = {
    "en": {"men$": "man", "^dice$": "die", "^feet$": "foot", "^children$": "child", "(?<=[al])ves$": "f"},
    "de": {"(?:männer|männern|leute|leuten)$": "mann"},
    "fr": {"^yeux$": "œil", r"(?<=\w\w)s$|(?:(?<=eau)|(?<=eu))x$": ""},
    "ru": {"^люд(?:и|ей|ям|ьми|ях)$": "человек"},
}


@lru_cache(maxsize=200_000)
def lemma(word: str, lang: str) -> str:
    """One key for most forms of a lower-case word."""
    for pattern, regular in _IRREGULAR.get(lang, {}).items():
        word = re.sub(pattern, regular, word)
    if lang == "ru":
        return min(_russian_bases(word), key=lambda base: (len(base), base))
    return fold(stem(word, lang))


def dictionary_form(forms: Counter[str], lang: str) -> str:
    """The likeliest headword: the shortest form, but not the genitive plural of a feminine Russian noun."""
    is_feminine = lang == "ru" and any(form.endswith(("ой", "ей", "ию")) for form in forms)
    return min(forms, key=lambda form: (is_feminine and form[-1] not in "ая", len(form), form.isupper(), -forms[form]))


def is_form_of(word: str, term: str, lang: str) -> bool:
    """Whether the word is the term in any inflection, whatever its accents, or a German compound that holds it."""
    if word in small_words(lang) and term not in small_words(lang):  # "de" is no form of "dé"
        return False
    if not _keys(word, lang).isdisjoint(_keys(term, lang)):
        return True
    if lang != "de" or len(base := lemma(term, lang)) < _SHORTEST_BASE:
        return False
    whole = lemma(word, lang)
    ends_compound = whole.endswith(base) and len(whole) - len(base) > _SHORTEST_BASE
    return ends_compound or (len(base) >= _SHORTEST_IN_COMPOUND and base in whole)


@lru_cache(maxsize=200_000)
def _keys(word: str, lang: str) -> frozenset[str]:
    plain = {lemma(word, lang), fold(stem(word, lang)), stem(fold(word), lang)}
    return frozenset(plain | _russian_bases(word) if lang == "ru" else plain)


def _russian_bases(word: str) -> set[str]:
    """The stemmer takes канал for a verb and канала for a noun, and misses that бросок drops a vowel in броска."""
    cuts = range(min(_SHORTEST_BASE, len(word)), len(word) + 1)
    return {_FLEETING_VOWEL.sub("", word[:cut]) for cut in cuts if _RUSSIAN_ENDINGS.fullmatch(word, cut)}
