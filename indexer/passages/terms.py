"""The lexical side: a word is its stem, which sees through inflection, and its runs of four letters, which find
it inside a compound."""

import re
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache

from corpus.documents import Passage
from corpus.stems import stem
from corpus.text import words

WEIGHT_BITS = 8
FULL_WEIGHT = 100
"""What a term weighs that stands once in a passage of the usual length."""

_GRAM = 4
_LONGEST_WORD = 60
_SATURATION, _LENGTH_EFFECT = 1.2, 0.5  # k1 and b of BM25 (Robertson and Zaragoza 2009)
_FOLDED_SHORT_I = re.compile("(?<=[аеиоуыэюя])и")
_LATIN, _CYRILLIC = "abcdefghijklmnopqrstuvwxyz", "абвгдежзиклмнопрстуфхцчшщъыьэюя"


def stem_terms(folded: Iterable[str], lang: str) -> list[str]:
    # Folding made й into и, and the Russian stemmer needs it back.
    return ["=" + stem(_FOLDED_SHORT_I.sub("й", word), lang) for word in folded]


@lru_cache(5_000)  # a word takes about 1 KB
def word_terms(word: str, lang: str) -> tuple[str, ...]:
    """The stem first. A number has no parts, so that 702.6 does not find 702.60."""
    if word[0].isdigit():
        return ("=" + word,)
    padded = f" {word[:_LONGEST_WORD]} "
    grams = (padded[start : start + _GRAM] for start in range(max(1, len(padded) - _GRAM + 1)))
    return (*stem_terms([word[:_LONGEST_WORD]], lang), *grams)


def terms_of(text: str, lang: str) -> list[str]:
    return [term for word in words(text) for term in word_terms(word, lang)]


def one_slip_away(word: str) -> list[str]:
    """Every word that a dropped, added, wrong or swapped letter would turn into this one."""
    letters = _LATIN if word.isascii() else _CYRILLIC
    cuts = [(word[:at], word[at:]) for at in range(len(word) + 1)]
    return [
        *(head + tail[1:] for head, tail in cuts if tail),
        *(head + tail[1] + tail[0] + tail[2:] for head, tail in cuts if len(tail) > 1),
        *(head + letter + tail[skip:] for head, tail in cuts for letter in letters for skip in (0, 1)),
    ]


def postings(passages: Sequence[Passage], lang: str) -> dict[str, "array[int]"]:
    """For each term, the passages that hold it: a position above WEIGHT_BITS, and the term's weight there below."""
    texts = [" ".join((*passage.headings, passage.text)) for passage in passages]
    usual_length = sum(map(len, texts)) / len(texts)
    found: defaultdict[str, array[int]] = defaultdict(lambda: array("I"))
    for position, text in enumerate(texts):
        damping = _SATURATION * (1 - _LENGTH_EFFECT + _LENGTH_EFFECT * len(text) / usual_length)
        for term, count in Counter(terms_of(text, lang)).items():
            weight = round(FULL_WEIGHT * (_SATURATION + 1) * count / (count + damping))
            found[term].append(position << WEIGHT_BITS | weight)
    return found
