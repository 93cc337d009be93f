"""How far retrieval agrees with a reading, and so how much of the question it may leave aside."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from engine.checks.registry import RuleCheck
from engine.checks.rules import Settled
from engine.checks.ruling import Ruling
from engine.situations.pieces import Piece
from kb.game import Game

NEAR_RANKS = 3
SURE_ABOVE = 0.6
NEARLY_SILENT_BELOW = 0.52
CLEARLY_SILENT_BELOW = 0.45


@dataclass(frozen=True)
class Retrieved:
    game: Game
    ranking: Sequence[str]
    confidence: float
    """From 0 to 1, and 0.5 at the edge of silence."""
    house: Settled = field(default_factory=dict)
    """The gaps that the umpire has settled, which retrieval still takes for silences."""

    @property
    def is_sure(self) -> bool:
        return bool(self.ranking) and self.confidence >= SURE_ABOVE

    @property
    def is_nearly_silent(self) -> bool:
        return self.confidence < NEARLY_SILENT_BELOW

    @property
    def is_clearly_silent(self) -> bool:
        return self.confidence < CLEARLY_SILENT_BELOW

    def agrees_with(self, ruling: Ruling) -> bool:
        """Whether the best clause is one that the ruling rests on, or shares its lines with the deciding one."""
        if not self.ranking:
            return False
        best, deciding = self.game.clauses[self.ranking[0]], self.game.clauses[ruling.clauses[0]]
        return best.id in ruling.clauses or best.lines == deciding.lines or best.id in deciding.related

    def is_near(self, ruling: Ruling) -> bool:
        return self.agrees_with(ruling) or not set(ruling.clauses).isdisjoint(self.ranking[:NEAR_RANKS])

    def rank_of(self, ruling: Ruling) -> int:
        deciding = ruling.clauses[0]
        return self.ranking.index(deciding) if deciding in self.ranking else len(self.ranking)

    def weight_of(self, left_aside: Piece, ruling: Ruling) -> float:
        """Retrieval knows more words than the reader does. Where it is sure, an unknown one is seldom of weight."""
        return 0.5 if left_aside.is_unknown and self.is_sure and self.agrees_with(ruling) else 1

    def allowance(self, check: RuleCheck, ruling: Ruling) -> float:
        """How many doubts a reading may have. One more fact seldom lifts a prohibition, so that gets one more."""
        is_forbidden = ruling.verdict == "forbidden"
        # The check knows the best clause and did not need it: a fact that calls for it may have gone unread.
        passes_over = self.is_sure and self.ranking[0] in check.clauses and self.ranking[0] not in ruling.clauses
        if (self.is_nearly_silent and not ruling.house_gaps) or not self.is_near(ruling):
            return 0
        if passes_over and not is_forbidden:
            return 0.5
        return 1 + self.agrees_with(ruling) * (1 + self.is_sure) + is_forbidden
