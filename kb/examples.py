"""Example questions: what the clause finder learns from."""

from pathlib import Path
from typing import Self

from pydantic import model_validator

from kb.files import read_data
from kb.game import Game
from kb.values import Id, Phrases, Reference

CHATTER = Path(__file__).parent / "chatter.yaml"


class Examples(Phrases):
    clause: Reference | None = None
    """The clause answers them."""
    beyond: Reference | None = None
    """They are on this clause's topic, but ask for what the text does not give."""
    gap: Id | None = None
    """They fall into this gap."""
    instead_of: Reference | None = None
    """A clause that is only a heading or a pointer to that gap, and so is never an answer."""

    @model_validator(mode="after")
    def _one_target(self) -> Self:
        if [self.clause, self.beyond, self.gap].count(None) != 2:
            raise ValueError("give exactly one of clause, beyond and gap")
        if self.instead_of and not self.gap:
            raise ValueError("instead_of needs a gap")
        return self


def load_examples(game: Game) -> list[Examples]:
    return [game.resolved(entry, place) for entry, place in game.entries("examples", Examples)]


def load_chatter() -> Phrases:
    """Questions about no game of ours."""
    return read_data(CHATTER, Phrases)
