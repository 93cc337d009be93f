"""Finding known phrases in a question, through inflection, compounds, missing accents and typos."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from corpus.text import fold
from kb.vocabulary import Grammar, split_phrases

FILLER = "filler"
NEGATION = "not"

_TOKEN = re.compile(r"\d+\.\d+|(?<![\w+])-\d+|[^\W_]+|[,.;:?!()+]")
_PATTERN_WORD = re.compile(r"[^\W_]+\*?(?:/[^\W_]+\*?)*")
_TITLE_AND_NAME = re.compile(r"\b([^\W\d_]+)(?:(?<!\w{5})\.)? (?=([^\W\d_]+))")
_WORD = re.compile(r"[^\W\d_]+")
_DIGITS_OR_LETTERS = re.compile(r"\d+|\D+")
_EXACT, _INFLECTED, _MISSPELT = 0, 20, 60
_SHORTEST_STEM = 3
_SHORTEST_PART = 3
_SHORTEST_TYPO = 6
_LINKS = ("", "s", "n", "en", "e", "es", "er")

Keys = dict[str, int]
"""The listed words that a token may be, each with how far-fetched that is."""


@dataclass
class _Node:
    following: dict[str, "_Node"] = field(default_factory=dict)
    senses: set[str] = field(default_factory=set)


@dataclass(frozen=True)
class Found:
    """A phrase with its senses. A number, a punctuation mark and an unknown word have none."""

    text: str
    senses: frozenset[str] = frozenset()
    is_own: bool = False
    """It follows "my" or "our"."""


class Lexicon:
    def __init__(self, grammar: Grammar, phrases: Mapping[str, Iterable[str]]) -> None:
        self._grammar = grammar
        self._rewrites = [(re.compile(pattern), new) for pattern, new in grammar.rewrites]
        self._endings = frozenset(self.spelt(grammar.endings).split())
        self._articles = frozenset(
            self.spelt(f"{grammar.articles} {grammar.articles_for_one} {grammar.possessives}").split()
        )
        self._first_names = frozenset(grammar.first_names.split())
        self._root = _Node()
        self._words: set[str] = set()
        self._by_stem: dict[str, set[str]] = {}
        for sense, listed in phrases.items():
            self._add(sense, listed, inflects=True)
        self._add(FILLER, split_phrases(grammar.fillers), inflects=True)
        for sense, marker in grammar.markers.items():
            self._add(sense, split_phrases(marker), inflects=False)
        for mark, table in (("=", grammar.numbers), ("*", grammar.faces)):
            for value, spelled in table.items():
                self._add(f"{mark}{value}", split_phrases(spelled), inflects=False)
        self._ones = frozenset(self.spelt(grammar.articles_for_one).split())
        self._possessives = frozenset(self.spelt(grammar.possessives).split())

    def spelt(self, text: str) -> str:
        text = fold(text)
        for written, plain in self._grammar.spellings.items():
            text = text.replace(written, plain)
        return text

    def find(self, question: str) -> Iterator[Found]:
        """The question as its longest known phrases, from left to right."""
        tokens = self._tokens(question)
        start = 0
        while start < len(tokens):
            word = tokens[start][0]
            end, senses = (start + 1, set()) if word in self._articles else self._longest(tokens, start)
            if word in self._ones:
                yield Found(word, frozenset({"=a"}))
            elif word not in self._articles:
                is_own = start > 0 and tokens[start - 1][0] in self._possessives
                yield Found(" ".join(text for text, _ in tokens[start:end]), frozenset(senses), is_own)
            start = end

    def _add(self, sense: str, phrases: Iterable[str], *, inflects: bool) -> None:
        for phrase in self.spelt("\n".join(phrases)).split("\n"):
            nodes = [self._root]
            for place in _PATTERN_WORD.findall(phrase):
                if place not in self._articles:
                    words = place.split("/")
                    nodes = [node.following.get(word) or _grown(node, word) for node in nodes for word in words]
                    for word in words:
                        self._index(word, inflects)
            for node in nodes:
                node.senses.add(sense)

    def _index(self, word: str, inflects: bool) -> None:
        if word not in self._words:
            self._words.add(word)
            if inflects and word[-1] != "*" and len(word) >= _SHORTEST_STEM:
                for stem in self._stems(word):
                    self._by_stem.setdefault(stem, set()).add(word)

    def _stems(self, word: str) -> list[str]:
        cuts = range(max(_SHORTEST_STEM, len(word) - 6), len(word))
        return [word, *[word[:cut] for cut in cuts if word[cut:] in self._endings]]

    def _without_names(self, question: str) -> str:
        """Once "Sgt Miller" is introduced, "Miller" is the sergeant. A lone "Dave" is the other player."""
        for title, name in _TITLE_AND_NAME.findall(question):
            is_name = name.istitle() and not any(keys for _, keys in self._read_word(self.spelt(name)))
            if is_name and title.casefold() in self._grammar.titles.split():
                question = re.sub(rf"\b(?:{title}\.? )?{name}\b", title, question)
        names = {word for word in _WORD.findall(question) if word.istitle() and word.casefold() in self._first_names}
        return re.sub(rf"\b{names.pop()}\b", self._grammar.opponent, question) if len(names) == 1 else question

    def _tokens(self, question: str) -> list[tuple[str, Keys]]:
        text = self._without_names(question).casefold().replace("’", "'")
        for pattern, new in self._rewrites:
            text = pattern.sub(new, text)
        words = _TOKEN.findall(self.spelt(text))
        tokens: list[tuple[str, Keys]] = []
        while words:
            word = words.pop(0)
            if (
                self._grammar.compounds
                and words
                and min(len(word), len(words[0])) > 3
                and word + words[0] in self._words
            ):
                word += words.pop(0)
            tokens += self._read_word(word)
        return tokens

    def _read_word(self, word: str) -> list[tuple[str, Keys]]:
        keys = self._keys(word)
        if keys or not word[0].isalnum() or "." in word or word in self._articles:
            return [(word, keys)]
        if not word.isalpha():
            return [(part, self._keys(part)) for part in _DIGITS_OR_LETTERS.findall(word)]
        for prefix in self._grammar.negating_prefixes.split():
            rest = word.removeprefix(prefix)
            if rest != word and len(rest) > _SHORTEST_STEM and self._keys(rest):
                return [(prefix, {self._negation: _EXACT}), (rest, self._keys(rest))]
        return self._parts(word) or [(word, self._misspelt(word))]

    @cached_property
    def _negation(self) -> str:
        return self.spelt(split_phrases(self._grammar.markers[NEGATION])[0])

    def _keys(self, word: str) -> Keys:
        keys = {
            f"{word[:cut]}*": _INFLECTED + 2 * (len(word) - cut) + 1
            for cut in range(2, len(word) + 1)
            if f"{word[:cut]}*" in self._words
        }
        for stem in reversed([*self._stems(word)[1:], word]):
            for listed in self._by_stem.get(stem, ()):
                keys.setdefault(listed, _INFLECTED + 2 * (len(word) - len(stem) + (listed != stem)))
        if word in self._words:
            keys[word] = _EXACT
        return keys

    def _parts(self, word: str) -> list[tuple[str, Keys]]:
        """A compound as its known parts, where the language writes compounds as one word."""
        if not self._grammar.compounds:
            return []
        for cut in range(len(word) - _SHORTEST_PART - 1, _SHORTEST_PART - 1, -1):
            head, tail = word[:cut], word[cut:]
            if any(head.endswith(link) and head.removesuffix(link) in self._by_stem for link in _LINKS):
                rest = [(tail, keys)] if (keys := self._keys(tail)) else self._parts(tail)
                if rest and (keys := self._keys(head)):
                    return [(head, keys), *rest]
        return []

    def _misspelt(self, word: str) -> Keys:
        """The listed words one slip away: a letter dropped, added, changed or swapped, but never the first."""
        if len(word) < _SHORTEST_TYPO - 1:
            return {}
        slips: set[str] = set()
        changes: set[str] = set()  # the likeliest to hit another word, so they are tried last
        for cut in range(1, len(word) + 1):
            head, tail = word[:cut], word[cut:]
            slips.update(head + letter + tail for letter in self._letters)
            if len(word) >= _SHORTEST_TYPO:
                slips.update((head + tail[1:], head + tail[1:2] + tail[:1] + tail[2:]))
            if len(word) > _SHORTEST_TYPO:
                changes.update(head + letter + tail[1:] for letter in self._letters)
        near = {listed for slip in (slips | changes) & self._by_stem.keys() for listed in self._by_stem[slip]}
        return dict.fromkeys(slips & self._words or changes & self._words or near, _MISSPELT)

    @cached_property
    def _letters(self) -> frozenset[str]:
        return frozenset(filter(str.isalpha, set(self.spelt(self._grammar.fillers))))

    def _longest(self, tokens: Sequence[tuple[str, Keys]], start: int) -> tuple[int, set[str]]:
        end, senses = start + 1, set[str]()
        paths = [(self._root, 0)]
        for place in range(start, len(tokens)):
            word, keys = tokens[place]
            if word in self._articles:
                continue
            paths = [
                (node.following[key], cost + more)
                for node, cost in paths
                for key, more in keys.items()
                if key in node.following
            ]
            if not paths:
                break
            if whole := [(cost, node.senses) for node, cost in paths if node.senses]:
                least = min(cost for cost, _ in whole)
                end, senses = place + 1, {sense for cost, found in whole if cost == least for sense in found}
        return end, senses


def _grown(node: _Node, word: str) -> _Node:
    node.following[word] = _Node()
    return node.following[word]
