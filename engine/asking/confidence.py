"""The chance that an answer's first citation answers the question, and whether to show it as the rule.

`python -m benchmarks.confidence` fits the weights, for the default models, and shows what each threshold gives.
"""

from collections.abc import Mapping
from math import inf, isfinite, log1p, tanh
from typing import TYPE_CHECKING

from corpus.messages import Catalogue
from engine.results import Answer
from indexer.clauses.lessons import Topic
from indexer.clauses.matching import Match

if TYPE_CHECKING:  # it loads FAISS
    from engine.asking.searching import Finding

say = Catalogue(__file__)

PASSAGE_WEIGHTS = {"bias": -1.15, "logit": 0.16, "lead": 1.14}
CLAUSE_WEIGHTS = {"bias": -0.85, "evidence": 0.59, "lead": 1.29}
SURE_FROM = 0.8
CERTAIN = 1.0


def with_confidence(answer: Answer, confidence: float) -> Answer:
    answer = answer.model_copy(
        update={"confidence": confidence, "sure": answer.verdict != "silent" and confidence >= SURE_FROM}
    )
    if not answer.offers_candidates:
        return answer
    summary = say("No rule is sure to answer this, and the text may not cover it.")
    return answer.model_copy(update={"summary": summary.in_language(answer.lang)})


def passage_confidence(finding: "Finding") -> float:
    if not isfinite(finding.margin):  # a rule was asked for by its number
        return CERTAIN if finding.margin == inf else 0.0
    return _chance(PASSAGE_WEIGHTS, passage_signs(finding))


def clause_confidence(match: Match, clause: str) -> float:
    return CERTAIN if clause == match.looked_up else _chance(CLAUSE_WEIGHTS, clause_signs(match, clause))


def passage_signs(finding: "Finding") -> dict[str, float]:
    """The retrieval score and the question's language are left out: they did not help on a book that was held out."""
    best, *others = finding.hits
    runner_up = max((hit.score for hit in others if isfinite(hit.logit)), default=best.score)
    return {"bias": 1, "logit": best.logit, "lead": log1p(best.score - runner_up)}


def clause_signs(match: Match, clause: str) -> dict[str, float]:
    """The lead is negative where the reranker or the reading of a situation has put another clause first."""
    scores = {topic: score for topic, score in match.scores.by_topic.items() if topic.kind == "clause"}
    own = scores.pop(Topic("clause", clause), 0)
    return {"bias": 1, "evidence": match.evidence, "lead": own - max(scores.values(), default=0)}


def _chance(weights: Mapping[str, float], signs: Mapping[str, float]) -> float:
    odds = sum(weights[name] * sign for name, sign in signs.items())
    return round((1 + tanh(odds / 2)) / 2, 3)
