"""What a question is made of once its words are looked up."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from corpus.languages import Language
from engine.situations.declared.lexicon import Found, Lexicon
from kb.vocabulary import Concept, load_concepts, load_grammar

_NUMBER = re.compile(r"-?[0-9]{1,6}(\.[0-9]+)?")
_PAIR, _MOST_DICE = 2, 6
_FACES = frozenset("123456")


@dataclass(frozen=True)
class Piece:
    """A phrase, a number, a punctuation mark or an unknown word."""

    text: str
    concepts: frozenset[str] = frozenset()
    """Its senses and all that they are kinds of; also the markers and `filler`."""
    senses: frozenset[str] = frozenset()
    is_mention: bool = False
    """It names a concept, and is not only a marker or a filler."""
    value: float | None = None
    weak: bool = False
    """An article, "one" or "both", which need not be a count."""

    @property
    def is_article(self) -> bool:
        return "=a" in self.senses

    @property
    def is_unknown(self) -> bool:
        return not self.concepts and self.value is None and self.text[0].isalnum()


class Vocabulary:
    """A language's grammar and the concepts that all games share."""

    def __init__(self, lang: Language) -> None:
        self._concepts = load_concepts()
        self.grammar = load_grammar(lang)
        phrases = {name: concept.phrases(lang) for name, concept in self._concepts.items()}
        self.lexicon = Lexicon(self.grammar, phrases)

    def pieces(self, text: str) -> list[Piece]:
        return _spread_dice([self.piece(found) for found in self.lexicon.find(text)])

    def piece(self, found: Found) -> Piece:
        if not found.senses:
            return Piece(found.text, value=float(found.text) if _NUMBER.fullmatch(found.text) else None)
        if "=a" in found.senses:
            return Piece(found.text, senses=found.senses, value=1, weak=True)
        if "both" in found.senses:
            return Piece(found.text, concepts=found.senses, senses=found.senses, value=2, weak=True)
        if spelled := next((sense for sense in sorted(found.senses) if sense[0] in "=*"), None):
            senses = frozenset({"*face"} if spelled[0] == "*" else ())
            return Piece(found.text, senses=senses, value=int(spelled[1:]), weak=spelled == "=1")
        names = [name for sense in sorted(found.senses) for name in _kinds_of(sense, self._concepts)]
        if found.is_own and "verb" not in names:
            names.append("own")
        return Piece(
            found.text,
            concepts=frozenset(name for name in names if name[0] != "!"),
            senses=found.senses,
            is_mention=any(sense in self._concepts for sense in found.senses - {"link"}),
        )


def _kinds_of(name: str, concepts: Mapping[str, Concept]) -> list[str]:
    """A concept and all that it is a kind of, the nearest first."""
    kinds = [name]
    for kind in kinds:
        if kind in concepts:
            kinds += [parent for parent in concepts[kind].kind_of.split() if parent not in kinds]
    return kinds


def _spread_dice(pieces: list[Piece]) -> list[Piece]:
    """Writes out "two fours" and "double 4" as 4 4."""
    spread: list[Piece] = []
    for piece in pieces:
        last = spread[-1] if spread else Piece("")
        spelled = last.value is not None and last.text.isalpha() and not last.weak
        if piece.value is not None and _someone_says(spread[-2:]):
            continue
        if piece.value is not None and last.is_article:
            spread[-1] = piece
        elif piece.value is not None and "double" in last.concepts:
            spread[-1:] = [replace(piece, weak=False), replace(piece, weak=False)]
        elif "double" in piece.concepts and last.value is not None and not last.weak:
            spread.append(replace(last))
        elif last.value == _PAIR and spelled and piece.text in _FACES:
            spread[-1:] = [piece, replace(piece)]
        elif last.value and _PAIR <= last.value <= _MOST_DICE and "*face" in piece.senses:
            spread[-1:] = [replace(piece, senses=frozenset(), text=f"{piece.value:g}") for _ in range(int(last.value))]
        else:
            spread.append(piece)
    return spread


def _someone_says(before: list[Piece]) -> bool:
    """After "he says", a number is the other player's answer. After "the dice say", it is a fact."""
    says = bool(before) and "says" in before[-1].concepts and not before[-1].is_mention
    return says and before[0].concepts.isdisjoint({"dice", "roll"})
