"""The signs of whether the first passage answers a question, and whether any does."""

from itertools import pairwise
from math import isfinite, log

import numpy as np

from corpus.text import words
from engine.asking.arranging import Arranged
from engine.asking.question_form import describes_a_situation, possible_languages
from indexer.lessons.index import UNANSWERED, Recall
from indexer.models import Reranker
from indexer.passages.reranking import closer_look
from indexer.weights import Signs, by_teaching, weighed

_LONE_LEAD = 5.0
_RIVALS = 10
_SHORTEST = 8
"""A long question scores low against any passage. One shorter than this is no likelier silent for that."""
_PROSE_LENGTH = 500
"""A long paragraph is near to any question on its subject, whether it holds the answer or not, so a book of
such paragraphs has weights of its own."""


def passage_signs(reranker: Reranker, question: str, text: str, order: Arranged, recall: Recall | None) -> Signs:
    """`text` is the question as the reranker had it."""
    best, *others = (hit for hit in order.hits if hit is order.hits[0] or hit.stored.id not in order.no_rivals)
    least = min((hit.logit for hit in order.hits if isfinite(hit.logit)), default=0)
    logit = best.logit if isfinite(best.logit) else least
    rivals = [hit.score if isfinite(hit.logit) else hit.score_with(least) for hit in others]
    lead = best.score_with(logit) - float(np.logaddexp.reduce(rivals)) if rivals else _LONE_LEAD
    is_foreign = best.stored.document.lang not in possible_languages(question)
    # A rule settles a situation without saying so, but a fact must be stated, and there the reranker is a good judge.
    is_fact = is_foreign and not describes_a_situation(question)
    if is_fact and logit < 0 and not best.is_taught:
        logit = closer_look(reranker, text, best)
    behind = [hit.retrieval for hit in others[:_RIVALS]] or [best.retrieval - _LONE_LEAD]
    signs = {
        **{name: value for name, value in best.signs.items() if name not in ("example", "no rule", "marked")},
        "logit": logit,
        "lead": float(np.arcsinh(lead)),
        "first stage lead": float(np.arcsinh(best.retrieval - max(behind))),
        "spread": float(np.arcsinh(best.retrieval - np.mean(behind))),
        "length": log(max(_SHORTEST, len(words(question)))),
        "wording": weighed("wording", wording_signs(question)),
        "foreign": is_foreign,
        "fact": is_fact,
        "fact logit": is_fact * logit,
        "in range": bool(order.in_range),
        "unanswered": recall.ridge.get(UNANSWERED, 0) if recall else 0,
        "knows unanswered": bool(recall and UNANSWERED in recall.ridge),
    }
    if is_fact and not best.is_taught and np.mean([len(hit.stored.passage.text) for hit in order.hits]) > _PROSE_LENGTH:
        return {"prose bias": 1, "prose logit": logit, "prose lead": best.retrieval - max(behind)}
    return by_teaching(signs, best.is_taught)


def wording_signs(question: str) -> Signs:
    """Its words and pairs of words. Few rulebooks answer "is there…" or speak of teams, whatever the game."""
    found = words(question)
    held = {*found, *map(" ".join, pairwise(found))}
    return {phrase: len(held) ** -0.5 for phrase in held}
