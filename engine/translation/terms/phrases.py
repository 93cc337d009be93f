"""The words and short phrases of aligned texts, and how much they keep each other's company."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from corpus.markup import without_markup
from corpus.small_words import small_words
from corpus.text import Span
from engine.translation.language.lexicon import lowered
from engine.translation.terms.inflections import dictionary_form, lemma

Key = tuple[str, ...]
"""A phrase in whatever inflection."""

WORD = re.compile(r"[^\W_]+")
_JOINT = re.compile(r"\s+|[-'’]")
_LINKING = frozenset(("of", "de", "d", "du", "des", "à", "au", "en", "von", "der", "в", "на"))
_LONGEST_PHRASE = 4
_MOST_CONTENT_WORDS = 3


@dataclass(frozen=True, eq=False)
class Column:
    """One language's side of all pairs."""

    texts: Sequence[str]
    lang: str

    @cached_property
    def words(self) -> list[list[re.Match[str]]]:
        return [list(WORD.finditer(lowered(without_markup(text)))) for text in self.texts]

    @cached_property
    def phrases(self) -> list[dict[Key, Span]]:
        """For each row, where each phrase first stands."""
        return [dict(reversed(list(found))) for found in map(self._phrases_in, self.texts, self.words)]

    @cached_property
    def rows(self) -> dict[Key, list[int]]:
        rows = defaultdict(list)
        for row, phrases in enumerate(self.phrases):
            for key in phrases:
                rows[key].append(row)
        return dict(rows)

    def quote(self, row: int, key: Key) -> str:
        return " ".join(self.texts[row][slice(*self.phrases[row][key])].split())

    def spelling(self, key: Key, rows: Sequence[int] = ()) -> str:
        """How it is written in these rows, or else anywhere."""
        return dictionary_form(Counter(self.quote(row, key) for row in rows or self.rows[key]), self.lang)

    def company(self, rows: Sequence[int]) -> dict[Key, float]:
        """Dice's coefficient of each phrase with these rows: 1 if it stands in them all and nowhere else."""
        together = Counter(key for row in rows for key in self.phrases[row])
        return {key: 2 * count / (len(rows) + len(self.rows[key])) for key, count in together.items()}

    def _phrases_in(self, text: str, words: Sequence[re.Match[str]]) -> Iterator[tuple[Key, Span]]:
        """A phrase starts and ends with a word that carries meaning, and crosses no punctuation, markup or number."""
        small = small_words(self.lang)
        carries = [len(word[0]) > 1 and word[0] not in small for word in words]
        for start in (at for at in range(len(words)) if carries[at]):
            key: Key = ()
            for end, word in enumerate(words[start : start + _LONGEST_PHRASE], start):
                is_joined = end == start or _JOINT.fullmatch(text, words[end - 1].end(), word.start())
                if not (is_joined and word[0].isalpha()) or len(key) == _MOST_CONTENT_WORDS:
                    break
                if not (carries[end] or word[0] in _LINKING):
                    break
                if carries[end]:
                    key += (lemma(word[0], self.lang),)
                    yield key, (words[start].start(), word.end())
