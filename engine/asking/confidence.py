"""The chance that an answer's first citation answers the question, and whether to show it as the rule.

`python -m benchmarks.confidence` fits the weights, for the default models, and shows what each threshold gives.
"""

from corpus.messages import Catalogue
from engine.results import Answer
from indexer.clauses.lessons import Topic
from indexer.clauses.matching import Match
from indexer.weights import Signs, chance, weighed

say = Catalogue(__file__)

SURE_FROM = 0.8
CERTAIN = 1.0
_SILENT_FROM, _SILENT_TAUGHT_FROM = 0.44, 0.35
"""The chance that no passage answers. Both are below even odds, since most such questions that a book does answer would
get a wrong passage."""
_SUREST_PASSAGE = {"silence": -3, "first": 3}


def with_confidence(answer: Answer, confidence: float) -> Answer:
    confidence = round(confidence, 3)
    answer = answer.model_copy(
        update={"confidence": confidence, "sure": answer.verdict != "silent" and confidence >= SURE_FROM}
    )
    if not answer.offers_candidates:
        return answer
    summary = say("No rule is sure to answer this, and the text may not cover it.")
    return answer.model_copy(update={"summary": summary.in_language(answer.lang)})


def passage_chances(signs: Signs) -> tuple[float, bool]:
    """The chance that the first passage answers, and whether the books are likely silent."""
    silence = chance(weighed("silence", signs))
    return (1 - silence) * chance(weighed("first", signs)), silence >= silent_from(signs)


def silent_from(signs: Signs) -> float:
    return _SILENT_TAUGHT_FROM if "taught bias" in signs else _SILENT_FROM


def clause_confidence(match: Match, clause: str) -> float:
    return CERTAIN if clause == match.looked_up else chance(weighed("clause", clause_signs(match, clause)))


def clause_signs(match: Match, clause: str) -> Signs:
    """The lead is negative where the reranker or the reading of a situation has put another clause first."""
    scores = {topic: score for topic, score in match.scores.by_topic.items() if topic.kind == "clause"}
    own = scores.pop(Topic("clause", clause), 0)
    return {"bias": 1, "evidence": match.evidence, "lead": own - max(scores.values(), default=0)}


def chance_of_books(match: Match, signs: Signs) -> float:
    """That a question which names no game is about the books whose passage has these signs, and not the match's."""
    return chance(weighed("books", rivalry_signs(match, signs)))


def is_beyond_books(match: Match) -> bool:
    """Whether the surest passage could not put the match's game in doubt, so that no other game need be searched."""
    return chance(weighed("books", {**rivalry_signs(match, {}), **_SUREST_PASSAGE})) < 1 - SURE_FROM


def rivalry_signs(match: Match, signs: Signs) -> Signs:
    return {
        "bias": 1,
        "fit": match.fit,
        "evidence": match.evidence,
        "silence": weighed("silence", signs),
        "first": weighed("first", signs),
    }
