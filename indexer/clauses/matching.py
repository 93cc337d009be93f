"""From a classifier's scores to a ranking of clauses, and to whether the text answers at all.

The constants were chosen on benchmarks/questions/tuning*.jsonl, with the default models.
`python -m benchmarks.silence` fits the weights.
"""

from dataclasses import dataclass
from functools import cached_property

from corpus.languages import Language
from indexer.clauses.classifier import Scores
from indexer.clauses.lessons import Topic
from indexer.models import Reranker
from kb.game import Game

WEIGHTS = {
    "bias": 2.5,
    "best clause": 7.8,
    "second clause": 3.4,
    "best silence": -7.7,
    "all silences": -8.8,
    "coverage": 6.0,
    "familiarity": -3.1,
}
SILENT_BELOW = -1.1
"""Below even odds: a refusal hides a rule that exists, while a near miss still shows its clause with its gaps."""
SURE_ABOVE = 13
WELL_TAUGHT = 40
"""Lessons a clause. With fewer, as in a new game without examples, even a plain question looks strange."""
UNTAUGHT_EVIDENCE = 4.5
UNTAUGHT_FIT = 0.6
NAME_GAP_ABOVE = 0.3
GAP_LEAD = {"gap": 0.15, "beyond": 0.05, "chatter": 0.05}
BEYOND_WEIGHT = 0.5
LOGIT_WEIGHT = 0.02
CONTENDER_MARGIN = 0.15
MOST_RERANKED = 4


@dataclass(frozen=True)
class Match:
    game: Game
    scores: Scores

    @cached_property
    def signs(self) -> dict[str, float]:
        by_topic = self.scores.by_topic.items()
        best, second, *_ = [*sorted((score for topic, score in by_topic if topic.kind == "clause"), reverse=True), 0, 0]
        silences = [score for topic, score in by_topic if topic.kind != "clause"]
        return {
            "bias": 1,
            "best clause": best,
            "second clause": second,
            "best silence": max(silences),
            "all silences": sum(silences),
            "coverage": self.scores.coverage,
            "familiarity": self.scores.familiarity,
        }

    @property
    def _untaught(self) -> float:
        return max(0, 1 - self.scores.lessons / WELL_TAUGHT)

    @property
    def looked_up(self) -> str | None:
        """A bare term asks for the clause that the glossary gives it."""
        clause = self.scores.sole_term and self.game.glossary[self.scores.sole_term].clause
        return clause if clause and Topic("clause", clause) in self.scores.by_topic else None

    @property
    def evidence(self) -> float:
        """The log odds that a clause answers the question."""
        if self.looked_up:
            return SURE_ABOVE
        return sum(WEIGHTS[name] * sign for name, sign in self.signs.items()) + UNTAUGHT_EVIDENCE * self._untaught

    @property
    def is_silent(self) -> bool:
        return self.evidence < SILENT_BELOW

    @property
    def confidence(self) -> float:
        """From 0 to 1, and 0.5 at the edge of silence."""
        return min(1, max(0, 0.5 + 0.5 * (self.evidence - SILENT_BELOW) / (SURE_ABOVE - SILENT_BELOW)))

    @property
    def fit(self) -> float:
        """That the question is about this game rather than another."""
        on_topic = max(score for topic, score in self.scores.by_topic.items() if topic.kind != "chatter")
        similarity = self.scores.familiarity + self.scores.coverage + UNTAUGHT_FIT * self._untaught
        return on_topic + self.signs["best clause"] + similarity + bool(self.looked_up)

    @cached_property
    def gap(self) -> str | None:
        """The known gap that the question falls into, where it clearly leads every other reason for silence."""
        silences = {topic: score for topic, score in self.scores.by_topic.items() if topic.kind != "clause"}
        best = max(silences, key=silences.__getitem__)
        score = silences.pop(best)
        leads = all(score - rival >= GAP_LEAD[topic.kind] for topic, rival in silences.items())
        return best.id if best.kind == "gap" and score > NAME_GAP_ABOVE and leads else None

    def ranking(self, question: str, lang: Language, reranker: Reranker) -> list[str]:
        """All clause ids, best first. The reranker only settles a close race: alone, it is worse at table talk."""
        by_topic = self.scores.by_topic
        scores = {
            clause: by_topic.get(Topic("clause", clause), -1)
            + BEYOND_WEIGHT * max(0, by_topic.get(Topic("beyond", clause), 0))
            for clause in self.game.clauses
        }
        ranked = sorted(scores, key=scores.__getitem__, reverse=True)
        if self.looked_up:
            return list(dict.fromkeys([self.looked_up, *ranked]))
        if self.is_silent:
            beside = self.game.gaps[self.gap].clauses if self.gap else ()
            return list(dict.fromkeys([*(clause for clause in beside if clause in scores), *ranked]))
        close = [clause for clause in ranked[:MOST_RERANKED] if scores[clause] > scores[ranked[0]] - CONTENDER_MARGIN]
        if len(close) > 1:
            clauses = [self.game.clauses[clause] for clause in close]
            editions = [f"{clause.title.in_language(lang)}. {clause.text.in_language(lang)}" for clause in clauses]
            logits = dict(zip(close, reranker.score(question, editions), strict=True))
            ranked[: len(close)] = sorted(close, key=lambda clause: -scores[clause] - LOGIT_WEIGHT * logits[clause])
        return ranked
