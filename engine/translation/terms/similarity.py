"""Whether a phrase of one language could render a phrase of another."""

from collections.abc import Sequence

from rapidfuzz.distance import Indel

from corpus.text import fold
from engine.translation.language.lexicon import Concept, general_lexicon, lowered
from engine.translation.vectors import RememberingEmbedder
from engine.workspace import Workspace

_COGNATE = 0.7
_SURE = 0.7


def similarities(workspace: Workspace, pairs: Sequence[tuple[str, str]], languages: tuple[str, str]) -> list[float]:
    """From 0 to 1, how well each pair's phrases render each other: by the model, by spelling or by the lexicon."""
    if not pairs:
        return []
    embedder = RememberingEmbedder(workspace.models.embedder)
    left, right = (embedder.words([pair[end] for pair in pairs], lang) for end, lang in enumerate(languages))
    cosines = (left * right).sum(axis=1).tolist()
    return [
        max(cosine, _SURE * _are_cognates_or_synonyms(pair, languages))
        for pair, cosine in zip(pairs, cosines, strict=True)
    ]


def _are_cognates_or_synonyms(pair: tuple[str, str], languages: tuple[str, str]) -> bool:
    spellings = [fold(phrase).replace("k", "c") for phrase in pair]
    left, right = map(_meanings, pair, languages)
    return Indel.normalized_similarity(*spellings) >= _COGNATE or not left.isdisjoint(right)


def _meanings(phrase: str, lang: str) -> set[Concept]:
    return {
        found.concept for found in general_lexicon(lang).mentions(lowered(phrase)) if found.span == (0, len(phrase))
    }
