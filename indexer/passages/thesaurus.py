"""The groups of synonyms that a question names, so that a book is searched for its own words for them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from corpus.languages import Language
from corpus.text import words
from indexer.passages.terms import stem_terms
from kb.table_talk import Synonyms, table_idioms, table_talk

Phrase = tuple[str, ...]
"""Its words' stems."""

_LONGEST_PHRASE = 4
_WORD = re.compile(r"(?:[^\W_]|[\u0300-\u036f\u00ad])+")


class Named(NamedTuple):
    """A phrase, by where it starts and ends in a text."""

    start: int
    end: int
    groups: list[Synonyms]


class Thesaurus:
    def __init__(self, groups: Sequence[Synonyms]) -> None:
        self._groups = groups
        self._by_phrase: dict[Language, dict[Phrase, list[int]]] = {}

    def named(self, text: str, languages: Sequence[Language]) -> Iterator[Named]:
        """The known phrases of the text, in order. Of two that overlap, the earlier and longer counts."""
        found = list(_WORD.finditer(text))
        stems = {lang: [stemmed(word[0], lang) for word in found] for lang in languages}
        start = 0
        while start < len(found):
            for end in range(min(start + _LONGEST_PHRASE, len(found)), start, -1):
                phrases = {lang: sum(stems[lang][start:end], ()) for lang in languages}
                if numbers := [at for lang in languages for at in self._phrases(lang).get(phrases[lang], ())]:
                    groups = [self._groups[number] for number in dict.fromkeys(numbers)]
                    yield Named(found[start].start(), found[end - 1].end(), groups)
                    start = end - 1
                    break
            start += 1

    def _phrases(self, lang: Language) -> dict[Phrase, list[int]]:
        if lang not in self._by_phrase:
            by_phrase = defaultdict(list)
            for number, group in enumerate(self._groups):
                for phrase in {stemmed(name, lang) for name in group[lang]}:
                    by_phrase[phrase].append(number)
            self._by_phrase[lang] = dict(by_phrase)
        return self._by_phrase[lang]


def stemmed(phrase: str, lang: str) -> Phrase:
    return tuple(stem_terms(words(phrase), lang))


@cache
def general_thesaurus() -> Thesaurus:
    return Thesaurus(table_talk())


@cache
def idioms() -> Thesaurus:
    return Thesaurus(table_idioms())
