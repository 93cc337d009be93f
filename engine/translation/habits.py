"""How a translation usually renders each of its source's terms, learnt from the translation itself."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from corpus.stems import stem
from engine.translation.language.lexicon import Concept, lowered
from engine.translation.language.wording import Token, Wording

_FEWEST_USES = 4
_USES_TO_AN_EXCEPTION = 15
_FIT = 0.75
_SHORTEST_ROOT = 4


@dataclass(frozen=True)
class Habits:
    usual: Mapping[str, str] = field(default_factory=dict)
    """The word by which the translation nearly always renders a term, under that term's key."""
    concepts: Counter[tuple[Concept, Concept]] = field(default_factory=Counter)
    """In how many pairs a concept is rendered as itself, or as another of its set."""

    def keeps(self, term: Token) -> int:
        return max(self.concepts[concept, concept] for concept in term.named)

    def exchanges(self, term: Token, rendering: Token) -> int:
        return max(self.concepts[one, other] for one in term.named for other in rendering.named)


def learn_habits(pairs: Sequence[tuple[Wording, Wording]]) -> Habits:
    paired = [(source, target) for source, target in pairs if source.size() and target.size()]
    concepts: Counter[tuple[Concept, Concept]] = Counter()
    for sides in paired:
        here, there = (set(side.concepts) for side in sides)
        concepts.update((concept, concept) for concept in here & there)
        concepts.update((a, b) for a in here - there for b in there - here if a.contrast == b.contrast)
    return Habits(_usual_renderings(paired), concepts)


def term_key(token: Token, side: Wording) -> str:
    """A key for all inflections of a term: its stem, and its concepts, since "Spiel" and "Spieler" share a stem."""
    return _key(side.lower[slice(*token.span)], side.lang, token.named)


@lru_cache(maxsize=100_000)
def _key(words: str, lang: str, named: frozenset[Concept]) -> str:
    return " ".join([_stems(words, lang), *sorted(concept.name for concept in named)])


def _stems(words: str, lang: str) -> str:
    return " ".join(stem(word, lang) for word in words.split())


def is_capitalised(token: Token, side: Wording) -> bool:
    """Whether it has a capital in mid-sentence, as game terms do."""
    return token.word.istitle() and side.plain[: token.span[0]].rstrip()[-1:].isalpha()


def is_term(token: Token, side: Wording) -> bool:
    """Whether it is a thing that the lexicon knows, or a capitalised word that it does not know."""
    if any(concept.family == "things" for concept in token.named):
        return True
    return not token.quantity and not token.meanings and is_capitalised(token, side)


def renders(side: Wording, word: str) -> bool:
    key = _stems(lowered(word), side.lang)
    root = key[: max(_SHORTEST_ROOT, len(key) - 2)]
    return root in side.lower or root in _stems(side.lower, side.lang)


def _usual_renderings(pairs: Sequence[tuple[Wording, Wording]]) -> dict[str, str]:
    """Under a term's key, the word that goes with it nearly everywhere and is seldom seen without it."""
    places: dict[str, set[int]] = defaultdict(set)
    words: list[set[str]] = []
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    for index, (source, target) in enumerate(pairs):
        for token in source.tokens:
            if is_term(token, source):
                places[term_key(token, source)].add(index)
        keys = {
            term_key(token, target): target.plain[slice(*token.span)] for token in target.tokens if not token.quantity
        }
        words.append(set(keys))
        for key, spelling in keys.items():
            spellings[key][spelling] += 1
    uses = {key: counts.total() for key, counts in spellings.items()}
    usual = {}
    for term, indexes in places.items():
        if len(indexes) < _FEWEST_USES:
            continue
        beside = Counter(key for index in indexes for key in words[index])
        fit = {key: 2 * count / (len(indexes) + uses[key]) for key, count in beside.items() if count >= _FEWEST_USES}
        best = max(sorted(fit), key=fit.__getitem__, default="")
        is_steady = len(indexes) - beside[best] <= 1 + len(indexes) // _USES_TO_AN_EXCEPTION
        if best and is_steady and fit[best] > _FIT:
            usual[term] = spellings[best].most_common(1)[0][0]
    return usual
