"""How two texts are related: as two printings or as a translation, and which way round."""

from collections.abc import Iterable, Sequence

from corpus.detection import detect_language, identify_language, language_votes
from corpus.markup import without_markup
from corpus.printings import word_pairs
from corpus.segments import Text
from corpus.text import words
from engine.translation.comparison import Pair

_SAMPLED_SENTENCES = 200
_SHARED_PHRASES = 0.3
_SHARED_WORDS = 0.35
_BEGUN = 0.05
"""The share of a text that has to be in another language to count as the start of a translation."""
_CLEAR_VOTES = 6


def language_of(text: Text) -> str:
    sampled = text.segments[:: len(text.segments) // _SAMPLED_SENTENCES + 1]
    return text.language or identify_language([without_markup(segment.text) for segment in sampled])


def begun_translation(source: Text, target: Text, language: str) -> str | None:
    """The language of what replaces the source's sentences, in a target that is still mostly in the source's."""
    old, new = ([segment.text for segment in text.segments] for text in (source, target))
    gone, come = sorted(set(old) - set(new)), sorted(set(new) - set(old))
    if not gone or sum(map(len, come)) < _BEGUN * sum(map(len, new)):
        return None
    found = _clear_language(_sample(come))
    return found if found not in (language, detect_language(_sample(gone))) else None


def are_printings(source: Text, target: Text) -> bool:
    """Whether they share so much wording that no model is needed to pair their sentences."""
    phrases = [word_pairs(words(segment.text) for segment in text.segments) for text in (source, target)]
    return _overlap(*phrases) >= _SHARED_PHRASES


def share_a_vocabulary(source: Text, target: Text) -> bool:
    """Whether they have enough words in common to be in one language. Detection may give two the same name."""
    vocabularies = [{word for segment in text.segments for word in words(segment.text)} for text in (source, target)]
    return _overlap(*vocabularies) >= _SHARED_WORDS


def looks_swapped(pairs: Iterable[Pair], languages: tuple[str, str]) -> bool:
    """Whether more of the sentences left untranslated are in the target's language than in the source's."""
    copied = [
        _clear_language(without_markup(pair.source_text)) for pair in pairs if pair.source_text == pair.target_text
    ]
    return copied.count(languages[1]) > copied.count(languages[0])


def _clear_language(text: str) -> str | None:
    (best, votes), (_, rival) = language_votes(text).most_common(2)
    return best if votes >= max(_CLEAR_VOTES, 2 * rival) else None


def _sample(sentences: Sequence[str]) -> str:
    return " ".join(map(without_markup, sentences[:: len(sentences) // _SAMPLED_SENTENCES + 1]))


def _overlap(one: set[str] | set[tuple[str, str]], other: set[str] | set[tuple[str, str]]) -> float:
    return len(one.intersection(other)) / max(min(len(one), len(other)), 1)
