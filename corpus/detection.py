"""Which language a text is in. The four are told apart by script, small words and spelling, since loading py3langid
would double the time of a cold question. That is asked only where a fifth language is possible."""

import re
from collections import Counter
from collections.abc import Sequence

from corpus.languages import LANGUAGES, Language
from corpus.small_words import small_words, small_words_of_questions
from corpus.text import words

_ALSO_COMMON: dict[Language, str] = {
    "en": "after against allowed before cant doesnt dont far inch inches many much rules two without",
    "de": "bis gegen gibts macht nach ohne regeln vor wann weit wofür zoll zwei",
    "fr": "après avant cb deux donne faire pouces règles sans",
}
_COMMON_WORDS = {
    lang: small_words_of_questions(lang).union(words(" ".join((more, *small_words(lang)))))
    for lang, more in _ALSO_COMMON.items()
}
_SPELLING: dict[Language, re.Pattern[str]] = {
    "en": re.compile(r"\b(?:wh|th[aeio])|(?:ing|ly|[^i]ed|ght)\b"),
    "de": re.compile(r"[äöüß]|sch|(?:ung|ungen|keit|lich)\b"),
    "fr": re.compile(r"[éèêàçôîûùœ]|(?:eux|eurs?|aux|ées?|ques?)\b"),
}
_SAMPLE = 20_000
_SAMPLED_SENTENCES = 200
_SURE_MARGIN = 15
"""Log odds. A few words of a table look like any language, and are better taken for one of the four."""


def language_votes(text: str) -> Counter[Language]:
    sample = text[:_SAMPLE].lower()
    found = words(sample)
    votes: Counter[Language] = Counter()
    votes["en"] = 0  # the first entry wins a tie
    for lang, common in _COMMON_WORDS.items():
        votes[lang] += 2 * sum(word in common for word in found) + len(_SPELLING[lang].findall(sample))
    # Russians write game terms in Latin letters; nobody does the reverse.
    votes["ru"] = 3 * sum(word.isalpha() and "а" <= word[0] <= "я" for word in found)
    return votes


def detect_language(text: str) -> Language:
    """The likeliest of the four; English where nothing tells."""
    return language_votes(text).most_common(1)[0][0]


def identify_language(sentences: Sequence[str]) -> str:
    """The ISO 639 code of a whole text's language, which may be any."""
    import py3langid

    sample = " ".join(" ".join(sentences[:: len(sentences) // _SAMPLED_SENTENCES + 1]).split())[: _SAMPLE // 2]
    likelihoods: dict[str, float] = dict(py3langid.rank(sample.lower()))
    likeliest = max(likelihoods, key=likelihoods.__getitem__)
    is_another = likelihoods[likeliest] - max(likelihoods[lang] for lang in LANGUAGES) > _SURE_MARGIN
    return likeliest if is_another else detect_language(sample)
