"""Term pairs for a glossary, from phrases that go together all through an aligned text."""

from collections.abc import Iterable
from functools import cache

from corpus.translation_files.entries import Concept
from engine.results import Result
from engine.translation.glossaries import binding_concepts, term_pairs
from engine.translation.terms.parallel import Parallel
from engine.translation.terms.phrases import Column, Key
from engine.translation.terms.similarity import similarities
from engine.workspace import Workspace

MOST_SUGGESTIONS = 100
_MOST_TRIED = 1500
_FEWEST_USES = 2
_LEAST_COMPANY = 0.6
_RIVALS = 4
_NEAR_BEST = 0.85
_LEAST_FIT = 0.95
_CAPITALS_WEIGHT = 3


class Suggestion(Result):
    source: str
    target: str
    uses: int
    """In how many pairs the two stand together."""


def suggest_terms(workspace: Workspace, parallel: Parallel, game: str | None = None) -> list[Suggestion]:
    """The likeliest game terms first. Those that the user's glossary for `game` has are left out."""
    source, target = parallel.source, parallel.target
    known = term_pairs(binding_concepts(workspace, game), (source.lang, target.lang)) if game else ()
    listed = Column([term for term, _ in known], source.lang)
    settled = {max(phrases, key=len) for phrases in listed.phrases if phrases}
    candidates = _candidates(source, target)
    spelt = [(source.spelling(term), target.spelling(rendering)) for term, rendering in candidates]
    alike = similarities(workspace, spelt, (source.lang, target.lang))
    fits = {pair: candidates[pair] + similarity for pair, similarity in zip(candidates, alike, strict=True)}
    chosen: dict[Key, Key] = {}
    for term, rendering in sorted(fits, key=fits.__getitem__, reverse=True):
        if fits[term, rendering] >= _LEAST_FIT and term not in chosen and rendering not in chosen.values():
            chosen[term] = rendering
    ranked = sorted(
        (term for term in chosen if term not in settled), key=lambda term: -_weight(source, target, term, chosen[term])
    )
    return [
        Suggestion(
            source=source.spelling(term),
            target=target.spelling(chosen[term]),
            uses=len(set(source.rows[term]) & set(target.rows[chosen[term]])),
        )
        for term in ranked[:MOST_SUGGESTIONS]
    ]


def as_concepts(suggestions: Iterable[Suggestion], parallel: Parallel) -> list[Concept]:
    return [{parallel.source.lang: (each.source,), parallel.target.lang: (each.target,)} for each in suggestions]


def _candidates(source: Column, target: Column) -> dict[tuple[Key, Key], float]:
    """Pairs of which each side is among the other's closest company, less what chance would give."""
    best_for = cache(lambda rendering: max(source.company(target.rows[rendering]).values()))
    fragments = _fragments(source)
    recurring = [key for key, rows in source.rows.items() if len(rows) >= _FEWEST_USES and key not in fragments]
    candidates = {}
    for term in sorted(recurring, key=lambda key: -len(source.rows[key]))[:_MOST_TRIED]:
        company = target.company(source.rows[term])
        for rendering in sorted(company, key=lambda key: (-company[key], abs(len(key) - len(term))))[:_RIVALS]:
            is_close = company[rendering] >= _LEAST_COMPANY and len(target.rows[rendering]) >= _FEWEST_USES
            if is_close and company[rendering] >= _NEAR_BEST * best_for(rendering):
                uses = len(source.rows[term])
                candidates[term, rendering] = company[rendering] * uses / (uses + 1)
    return candidates


def _fragments(column: Column) -> set[Key]:
    """Parts of a phrase that never stand without the rest, as "hit" in "hit points"."""
    return {
        part
        for key, rows in column.rows.items()
        if len(key) > 1 and len(rows) > _FEWEST_USES
        for part in (key[1:], key[:-1])
        if column.rows.get(part) == rows
    }


def _weight(source: Column, target: Column, term: Key, rendering: Key) -> float:
    """Rulebooks capitalise their terms in mid-sentence. German does so with every noun, which is a hint too."""
    if source.spelling(term).casefold() == target.spelling(rendering).casefold():
        return 1.0  # a name or an abbreviation that needs no translating
    return float(
        len(source.rows[term]) ** 0.5
        * (1 + _CAPITALS_WEIGHT * (_capitals(source, term) + _capitals(target, rendering)))
    )


def _capitals(column: Column, key: Key) -> float:
    starts = [(column.texts[row], column.phrases[row][key][0]) for row in column.rows[key]]
    inner = [text[start].isupper() for text, start in starts if text[:start].rstrip(" *_")[-1:].isalnum()]
    return sum(inner) / len(starts)
