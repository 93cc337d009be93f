"""One translation that stands for two different labels."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import permutations

from corpus.messages import Catalogue
from corpus.stems import stem
from corpus.text import Span
from engine.translation.bitext import Bitext
from engine.translation.faults.registry import Fault, changed
from engine.translation.language.lexicon import WORD
from engine.translation.language.wording import Wording

say = Catalogue(__file__)

_LABEL = re.compile(r"[^:]*[^\W\d][^:]*(?=:(?:\s|$))|.*", re.DOTALL)
_SYNONYMS, _CLOSER = (0.85, 0.5), (-0.1, 0.3)
"""In a literal translation, where a label is marked unless it is clearly the right one, and in a free one."""
_MOST_SOURCES = 6


def shared_translations(pairs: Sequence[Bitext], is_free: Callable[[], bool]) -> Iterator[tuple[int, Fault]]:
    """Each label that its translation fits less than another, after the index of its pair."""
    by_target: dict[tuple[str, ...], dict[frozenset[str], list[int]]] = defaultdict(lambda: defaultdict(list))
    for index, pair in enumerate(pairs):
        if (source := _words(pair.source)) and (target := _words(pair.target)) and not pair.setting.is_plural_form:
            by_target[tuple(target)][frozenset(stem(word, pair.source.lang) for word in source)].append(index)
    marked = set()
    for sources in by_target.values():
        for odd, right in permutations(list(sources.values())[:_MOST_SOURCES], 2):
            if odd[0] not in marked and _is_worse(pairs[odd[0]], pairs[right[0]], is_free):
                other = pairs[right[0]].source.quote(_label(pairs[right[0]].source))
                message = say(
                    "“{target}” is also the translation of “{other}”, and stands here for “{source}”.", other=other
                )
                for index in odd:
                    pair = pairs[index]
                    yield index, changed("term", message, pair, _label(pair.source), _label(pair.target))
                marked.add(odd[0])


def _is_worse(odd: Bitext, right: Bitext, is_free: Callable[[], bool]) -> bool:
    """Judged by the words in which the two labels differ. A free translation shortens and merges labels."""
    here, there = _words(odd.source), _words(right.source)
    own, others = (" ".join(w for w in a if w not in b) for a, b in ((here, there), (there, here)))
    if not (own and others):
        if not own or is_free():
            return False
        own, others = " ".join(here), " ".join(there)
    closeness, target = odd.setting.embedder.closeness, " ".join(_words(odd.target))
    lead, synonymy = closeness(others, target) - closeness(own, target), closeness(own, others)
    if lead < _CLOSER[0] or synonymy > _SYNONYMS[0]:
        return False
    return (lead >= _CLOSER[1] and synonymy <= _SYNONYMS[1]) or not is_free()


def _label(side: Wording) -> Span:
    """What stands before a colon, or else all."""
    label = _LABEL.match(side.plain)
    return side.trimmed(label.span() if label else (0, 0))


def _words(side: Wording) -> list[str]:
    return WORD.findall(side.lower[slice(*_label(side))].replace("_", ""))  # which marks a shortcut
