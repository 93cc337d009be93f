"""From a question to the imported passages that may answer it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from corpus.library import Snapshot, StoredPassage
from engine.asking.question_form import describes_a_situation, named_numbers, only_names_rules, possible_languages
from engine.library.indexing import passage_index
from engine.workspace import Workspace
from indexer.models import Reranker, Vectors
from indexer.passages.reranking import DEEPEST, Hit, closer_look, hit_for, rerank
from indexer.passages.search import Query, Scope, with_tokens
from indexer.passages.store import Segments

# The least evidence at which a passage counts as an answer, chosen on benchmarks/rulebooks.py.
_LEAST_FOR_A_FACT = -0.5
_LEAST_FOR_A_SITUATION = 6.0
_LEAD_WEIGHT = 0.6
_COMPARED_BY_TOKENS = 40
_FEWEST_CITATIONS = 3
_MOST_UNDER_ONE_NUMBER = 30


@dataclass(frozen=True)
class Finding:
    hits: list[Hit]
    """Best first."""
    margin: float
    """By how much the first clears the threshold of silence."""
    lacking_number: str | None = None

    @property
    def score(self) -> float:
        """A rule that was asked for by its number alone is not read by the reranker, and needs no score."""
        best = self.hits[0]
        return best.score if math.isfinite(best.logit) else self.margin


def find(workspace: Workspace, question: str, game: str | None) -> Finding | None:
    models = workspace.models
    ((_, embedding),) = models.embedder.embed_tokens([question], "query")
    query = Query(question, embedding.vector, possible_languages(question))
    numbers = named_numbers(question)
    named, others = passage_index(workspace).mending(
        lambda: _retrieve(workspace, query, embedding.tokens, numbers, game)
    )
    if not named and not others:
        return None
    if only_names_rules(question, numbers):
        return Finding(named + others, math.inf) if named else Finding(others, -math.inf, numbers[0])
    if named:
        by_score = sorted(named, key=lambda hit: -hit.retrieval)
        return Finding(rerank(models.reranker, question, by_score) + others, math.inf)
    hits = rerank(models.reranker, question, others)
    return Finding(hits, _margin(models.reranker, question, hits))


def _margin(reranker: Reranker, question: str, hits: Sequence[Hit]) -> float:
    """A reader of the book's language sees at a glance whether a passage helps, and a rule settles a situation without
    saying so. But for a fact from a foreign book, the passage must state it, or stand out from all the others."""
    best, *others = hits
    if best.stored.document.lang in possible_languages(question) or describes_a_situation(question):
        credit = best.retrieval - _LEAST_FOR_A_SITUATION
    else:
        runner_up = max((hit.retrieval for hit in others), default=best.retrieval)
        credit = _LEAD_WEIGHT * (best.retrieval - runner_up) - _LEAST_FOR_A_FACT
    return credit + (best.logit if credit + best.logit >= 0 else closer_look(reranker, question, best))


def _retrieve(
    workspace: Workspace, query: Query, tokens: Vectors, numbers: Sequence[str], game: str | None
) -> tuple[list[Hit], list[Hit]]:
    """The passages of the rules that the question names, in their books' order; and the best of the others."""
    index = passage_index(workspace)
    while True:
        with workspace.library.querying() as snapshot, index.store.querying() as segments:
            documents = snapshot.documents(game)
            if not documents:
                return [], []
            if all(document.wording in segments.ids for document in documents):
                rules = [one for number in numbers for one in snapshot.numbered(number, game, _MOST_UNDER_ONE_NUMBER)]
                rules.sort(key=lambda one: (one.document.lang not in query.languages, one.document.amendment))
                return _hits(snapshot, segments, index.scope(segments, documents), query, tokens, rules)
        index.catch_up(game)


def _hits(
    snapshot: Snapshot, segments: Segments, scope: Scope, query: Query, tokens: Vectors, rules: Sequence[StoredPassage]
) -> tuple[list[Hit], list[Hit]]:
    found = scope.search(segments, query, [(one.document, one.position) for one in rules])
    places = [(one.document.wording, one.position) for one in rules]
    close = found[:_COMPARED_BY_TOKENS] + [one for one in found[_COMPARED_BY_TOKENS:] if one.place in places]
    by_place = {one.place: one for one in with_tokens(segments, tokens, close)}
    named = [hit_for(query, by_place[place], rule) for place, rule in zip(places, rules, strict=True)]
    others = [one for one in by_place.values() if one.place not in places][: 2 * DEEPEST]
    best = [hit_for(query, one, snapshot.passage_at(one.document, one.position)) for one in others]
    best.sort(key=lambda hit: -hit.retrieval)
    return named, _without_repeats(snapshot, query, best)[:DEEPEST]


def _without_repeats(snapshot: Snapshot, query: Query, hits: Sequence[Hit]) -> list[Hit]:
    """One passage for each rule that several documents hold, in the question's language where there is a choice."""
    kept: list[Hit] = []
    repeats = []
    for hit in hits:
        versions = {other.id for other in snapshot.linked_from(hit.stored.id, "translates")}
        at = next((at for at, one in enumerate(kept) if one.stored.id in versions or _is_copy(one, hit)), None)
        if at is None:
            kept.append(hit)
            continue
        if hit.stored.document.lang in query.languages and kept[at].stored.document.lang not in query.languages:
            kept[at], hit = replace(hit, retrieval=kept[at].retrieval), kept[at]
        repeats.append(hit)
    return kept + repeats[: max(0, _FEWEST_CITATIONS - len(kept))]


def _is_copy(one: Hit, other: Hit) -> bool:
    first, second = one.stored, other.stored
    return first.document != second.document and (first.passage.text, first.passage.headings[-1:]) == (
        second.passage.text,
        second.passage.headings[-1:],
    )
