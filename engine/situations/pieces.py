"""What a question is made of once its words are looked up."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from kb.frames import Asks
from kb.game import Game
from kb.vocabulary import NumberPlace

COMPARISONS = ("at-least", "more-than", "at-most", "less-than", "exactly")
MARKERS_OF_TYPE = frozenset({"may", "must", "how-many", "odds"})

Party = Literal["own", "enemy", "another", "unsure"]
Phrase = tuple["Piece", ...]
"""A noun with its adjectives."""


class NotUnderstood(Exception):
    """The question holds something that would make a ruling a guess. The reason is for whoever writes the data."""


class Binding(NamedTuple):
    measure: "Piece | None" = None
    is_rating: bool = False
    """The 3 of "smoke 3", as against the count in "three smokes"."""


@dataclass(eq=False)
class Piece:
    """A phrase, a number, a punctuation mark or an unknown word."""

    text: str
    concepts: frozenset[str] = frozenset()
    """Its senses and all that they are kinds of; also the markers and `filler`."""
    opposites: frozenset[str] = frozenset()
    senses: frozenset[str] = frozenset()
    is_mention: bool = False
    """It names a concept, and is not only a marker or a filler."""
    light: bool = False
    """Filler or background in every sense, so that a negation passes over it."""
    number_place: NumberPlace | None = None
    place: int = 0
    negated: bool = False
    dangling: bool = False
    """A negation of nothing that is known."""
    asked: bool = False
    likened: bool = False
    """It follows "like" or "as", so it is not who acts."""
    implied: bool = False
    """The question does not say it, but the clause that retrieval found is about it."""
    party: Party = "own"
    holder: Phrase = ()
    """The noun that it is said of."""

    value: float | None = None
    weak: bool = False
    """An article, "one" or "both", which need not be a count."""
    follows_article: bool = False
    binding: Binding = field(default_factory=Binding)
    other_bindings: list[Binding] = field(default_factory=list)
    """What else the number may measure. These are tried where its first binding leads to no ruling."""
    comparison: str | None = None

    @property
    def measure(self) -> "Piece | None":
        return self.binding.measure

    @property
    def is_rating(self) -> bool:
        return self.binding.is_rating

    @property
    def is_article(self) -> bool:
        return "=a" in self.senses

    @property
    def is_break(self) -> bool:
        return self.text in ",.;:?!()" or "but" in self.concepts

    @property
    def is_unknown(self) -> bool:
        return not self.concepts and self.value is None and self.text[0].isalnum()

    @property
    def is_verb(self) -> bool:
        return "verb" in self.concepts

    @property
    def is_action(self) -> bool:
        """A verb that says what is done, unlike "keep" or "begin"."""
        return self.is_verb and self.concepts.isdisjoint({"minor", "background", "filler", "amid"})

    def affirms(self, concept: str) -> bool:
        return concept in (self.opposites if self.negated else self.concepts)

    def denies(self, concept: str) -> bool:
        return concept in (self.concepts if self.negated else self.opposites)

    def __str__(self) -> str:
        if self.value is not None:
            measure = f" {'of ' * self.is_rating}{'/'.join(sorted(self.measure.senses))}" if self.measure else ""
            return f"#({self.comparison + ' ' if self.comparison else ''}{self.value:g}{measure})"
        if not self.senses:
            return f"<{self.text}>" if self.is_unknown else self.text
        if not self.is_mention:
            return self.text
        whose = f" of {self.party}" if "state" in self.concepts and self.party != "own" else ""
        return f"{self.text}[{'?' * self.asked}{'!' * self.negated}{'/'.join(sorted(self.senses))}{whose}]"


@dataclass
class Question:
    game: Game
    pieces: list[Piece]
    asks: frozenset[Asks]
    """The kinds of answer that would fit."""
    marked: bool = True
    """Whether a word says what kind of question it is."""
    sought: Piece | None = None
    """The measure that "how many" names."""
    clause: list[Piece] = field(default_factory=list)
    """The question proper. Where no verb sets that off from the rest, more than this is marked as asked."""

    def __post_init__(self) -> None:
        self.numbers = [piece for piece in self.pieces if piece.value is not None]
        self.mentions = [piece for piece in self.pieces if piece.is_mention]
        self.unknown = [piece for piece in self.pieces if piece.is_unknown]
        self.naming: dict[str, list[Piece]] = {}
        for piece in self.pieces:
            for concept in piece.concepts | piece.opposites:
                self.naming.setdefault(concept, []).append(piece)

    @property
    def ends_on_an_action(self) -> bool:
        """Tells "…, shoot again?" from "…, net firepower?"."""
        last = last_segment([piece for piece in self.pieces if not piece.implied])
        if any("want" in piece.concepts for piece in last):
            return True
        return any(piece.is_verb and "filler" not in piece.concepts for piece in last) and not any(
            piece.concepts & {"total", "left"} for piece in last
        )

    def __str__(self) -> str:
        return f"{'/'.join(sorted(self.asks))}{'' if self.marked else ' (unmarked)'}: {' '.join(map(str, self.pieces))}"


def segment_of(pieces: list[Piece], piece: Piece) -> list[Piece]:
    """The pieces between the punctuation marks on either side of one."""
    start = max((other.place + 1 for other in pieces[: piece.place] if other.is_break), default=0)
    end = next((other.place for other in pieces[piece.place + 1 :] if other.is_break), len(pieces))
    return pieces[start:end]


def has_verb(pieces: list[Piece]) -> bool:
    return any(piece.is_verb for piece in pieces)


def last_segment(pieces: list[Piece]) -> list[Piece]:
    last = next((piece for piece in reversed(pieces) if not piece.is_break), None)
    return segment_of(pieces, last) if last else []
