"""The two sides of a pair, and which of their words render each other."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

import numpy as np
from rapidfuzz.distance import Indel
from rapidfuzz.process import cdist

from corpus.languages import LANGUAGES
from corpus.text import Span, fold
from engine.translation.context import Context
from engine.translation.habits import Habits
from engine.translation.language.wording import Token, Wording
from engine.translation.vectors import RememberingEmbedder
from indexer.models import Vectors

ALIKE = 0.42
"""The least similarity at which two words may render each other."""
_MUTUAL = 0.15
"""What two words gain by being each other's closest."""
_SHARED = 0.6
"""From this cosine on, one word may render two."""
_COGNATE = 0.72
_LATIN = str.maketrans("абвгдежзиклмнопрстуфхцчшщыэюяcy", "abvgdejziklmnoprstufhkksskeuaki", "ьъ")
_DISTANCE_COST = 0.5
_MOST_TOKENS = 400


@dataclass(frozen=True)
class Setting:
    """What all pairs of one comparison share."""

    embedder: RememberingEmbedder
    expansion: float
    """How many letters of the target there usually are to one of the source."""
    habits: Habits = field(default_factory=Habits)
    is_paired: bool = False
    """Each pair is one entry of a file, and so whole in its markup."""
    is_plural_form: bool = False


@dataclass(frozen=True, eq=False)
class Bitext:
    source: Wording
    target: Wording
    setting: Setting
    in_context: bool = False
    """Whether words are also compared as they read in their sentences."""

    @cached_property
    def reversed(self) -> "Bitext":
        setting = Setting(self.setting.embedder, 1 / self.setting.expansion)
        mirror = Bitext(self.target, self.source, setting, self.in_context)
        vars(mirror)["reversed"] = self
        return mirror

    def without(self, source: Sequence[Span], target: Sequence[Span]) -> "Bitext":
        if not (source or target):
            return self
        return replace(self, source=self.source.without(source), target=self.target.without(target))

    @cached_property
    def context(self) -> Context:
        if "context" in vars(self.reversed):
            return self.reversed.context.reversed()
        return Context.of(self.source, self.target, self.setting.embedder)

    @cached_property
    def read_closely(self) -> "Bitext":
        return self if self.in_context else replace(self, in_context=True)

    @property
    def has_grammar(self) -> bool:
        return self.source.lang in LANGUAGES and self.target.lang in LANGUAGES

    @cached_property
    def shortfall(self) -> float:
        """By how many of the source's letters the target is shorter than is usual."""
        return self.source.size() - self.target.size() / self.setting.expansion

    @cached_property
    def similarity(self) -> Vectors:
        """From 0 to 1, for each token of the source and each of the target."""
        if "similarity" in vars(self.reversed):
            return self.reversed.similarity.T
        left, right = self.source.tokens[:_MOST_TOKENS], self.target.tokens[:_MOST_TOKENS]
        table = np.zeros((len(self.source.tokens), len(self.target.tokens)), np.float32)
        if left and right:
            words = self.setting.embedder.words
            cosines = (
                words([t.word for t in left], self.source.lang) @ words([t.word for t in right], self.target.lang).T
            )
            if self.in_context:
                closely = self.context.between([t.span for t in left], [t.span for t in right])
                is_mutual = (closely == closely.max(axis=0)) & (closely == closely.max(axis=1, keepdims=True))
                cosines = np.maximum(cosines, closely + is_mutual * _MUTUAL)
            table[: len(left), : len(right)] = _similarity(left, right, cosines)
        return table

    @cached_property
    def links(self) -> dict[int, int]:
        """For each source token that has a rendering, the index of that target token. None is used twice."""
        if "links" in vars(self.reversed):
            return {here: there for there, here in self.reversed.links.items()}
        similarity = self.similarity
        height, width = similarity.shape
        # Words that occur once on each side show where a repeated word's rendering is to be expected.
        sure = similarity > 0.75
        rows, columns = np.nonzero(sure & (sure.sum(axis=1, keepdims=True) == 1) & (sure.sum(axis=0) == 1))
        expected = np.interp(range(height), [-1, *rows, height], [-1, *columns, width])
        distance = np.abs(expected[:, None] - np.arange(width)) / max(height, width, 1)
        worth = similarity - _DISTANCE_COST * distance
        links: dict[int, int] = {}
        taken = set()
        for row, column in sorted(np.argwhere(similarity >= ALIKE).tolist(), key=lambda cell: -worth[cell[0], cell[1]]):
            if row not in links and column not in taken:
                links[row] = column
                taken.add(column)
        return links

    @cached_property
    def unrendered(self) -> list[Token]:
        return [token for index, token in enumerate(self.source.tokens) if index not in self.links]

    @cached_property
    def twin_clauses(self) -> list[tuple[Span, Span]]:
        """The clauses that render one another: most links of each lead to the other."""
        shared = Counter(
            (
                self.source.clause_at(self.source.tokens[row].span),
                self.target.clause_at(self.target.tokens[column].span),
            )
            for row, column in self.links.items()
        )
        return sorted(
            twins
            for twins, count in shared.items()
            if all(2 * count > sum(n for both, n in shared.items() if both[end] == twins[end]) for end in (0, 1))
        )

    def place_in_target(self, span: Span) -> Span | None:
        """The rendering of the next rendered word, or else of the last, to show where something is missing."""
        here = self.source.tokens_before(span)
        nearest = min((row for row in self.links if row >= here), default=max(self.links, default=None))
        return None if nearest is None else self.target.tokens[self.links[nearest]].span

    def words_between(self, source: Span, target: Span) -> int:
        """How far a place in the target lies from the renderings of the words beside a place in the source."""
        here, there = self.source.tokens_before(source), self.target.tokens_before(target)
        before = max((row for row in self.links if row < here), default=None)
        after = min((row for row in self.links if row >= here), default=None)
        expected = [self.links[row] + step for row, step in ((before, 1), (after, 0)) if row is not None]
        return min(abs(place - there) for place in expected or [here])

    def share_a_slot(self, source: Span, target: Span) -> bool:
        """Whether the words on both sides of the one are rendered on both sides of the other, in either order."""
        renderings = {-1: -1, len(self.source.tokens): len(self.target.tokens), **self.links}
        return {renderings.get(row) for row in self.source.neighbours(source)} == set(self.target.neighbours(target))

    def is_left_out(self, span: Span) -> bool:
        """Whether each word of the target that is like these words of the source is more like another."""
        cosines = self.context.between([span], self.context.target)[0]
        closest = cosines >= self.context.cosines.max(axis=0, initial=0)
        return not (cosines >= np.where(closest, ALIKE - _MUTUAL, _SHARED)).any()

    def closeness(self) -> float:
        return self.setting.embedder.closeness(self.source.plain, self.target.plain)


def _similarity(left: Sequence[Token], right: Sequence[Token], cosines: Vectors) -> Vectors:
    """By the model and by spelling, and then by what is known of the words, the surest knowledge last."""
    spellings = ([_spelling(token.word) for token in side] for side in (left, right))
    cognates = cdist(*spellings, scorer=Indel.normalized_similarity, score_cutoff=_COGNATE)
    table: Vectors = np.minimum(np.maximum(cosines, cognates), 0.8)
    table[_sharing(left, right, lambda token: [c.contrast for c in token.named if c.family != "plain"])] = 0
    table[_sharing(left, right, lambda token: token.meanings)] = 0.85
    table[_sharing(left, right, lambda token: token.named)] = 1
    rows, columns = ([n for n, token in enumerate(side) if token.quantity] for side in (left, right))
    if rows or columns:
        table[rows] = table[:, columns] = 0
        table[np.ix_(rows, columns)] = ALIKE
        table[_sharing(left, right, lambda token: token.numbers)] = 0.85
        table[_sharing(left, right, lambda token: token.quantity.values if token.quantity else ())] = 1
    return table


def _sharing(
    left: Sequence[Token], right: Sequence[Token], keys: Callable[[Token], Iterable[Hashable]]
) -> tuple[list[int], list[int]]:
    """The rows and columns of the cells whose two tokens have a key in common."""
    columns = defaultdict(list)
    for column, token in enumerate(right):
        for key in keys(token):
            columns[key].append(column)
    cells = [(row, column) for row, token in enumerate(left) for key in keys(token) for column in columns.get(key, ())]
    return [row for row, _ in cells], [column for _, column in cells]


def are_contrasted(one: Token, other: Token) -> bool:
    return any(a.contrast == b.contrast and a.family != "plain" for a in one.named for b in other.named)


@lru_cache(maxsize=100_000)
def _spelling(word: str) -> str:
    return fold(word).translate(_LATIN)
