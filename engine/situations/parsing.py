"""From a question's words to its pieces, with their numbers, negations and asked part marked."""

import re
from collections.abc import Container, Mapping
from functools import cache

from corpus.languages import Language
from engine.checks.typed_in import CENTIMETRES_PER_INCH
from engine.situations.bounds import LOOSE
from engine.situations.lexicon import FILLER, Found, Lexicon
from engine.situations.negation import drop_negations_of_modals, negate, settle_negated_modals
from engine.situations.numbers import bind_numbers, spread_dice
from engine.situations.pieces import NotUnderstood, Piece, Question
from engine.situations.shape import question_from
from kb.game import Game
from kb.vocabulary import Concept, load_concepts, load_grammar, phrases_of

LONGEST_QUESTION = 400

_LIGHT = frozenset({FILLER, "background", "link", "amid", "with", "is", "want", "they", "says"}).union(
    {"own", "he", "it", "by", "be", "was", "contrast"}, LOOSE
)
_NUMBER = re.compile(r"-?[0-9]{1,6}(\.[0-9]+)?")


class Vocabulary:
    """A language's grammar and the shared concepts, with a game's own where one is given."""

    def __init__(self, lang: Language, game: Game | None = None) -> None:
        self._concepts = load_concepts(game)
        self.grammar = load_grammar(lang)
        phrases = {name: phrases_of(concept, lang, game) for name, concept in self._concepts.items()}
        self.lexicon = Lexicon(self.grammar, phrases)

    def pieces(self, text: str) -> list[Piece]:
        return spread_dice([self.piece(found) for found in self.lexicon.find(text)])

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
        kinds = [kinds_of(sense, self._concepts) for sense in sorted(found.senses)]
        names = [name for kind in kinds for name in kind]
        places = [self._concepts[name].number for name in names if name in self._concepts]
        if found.is_own and "verb" not in names:
            names.append("own")
        return Piece(
            found.text,
            concepts=frozenset(name for name in names if name[0] != "!"),
            opposites=frozenset(name[1:] for name in names if name[0] == "!"),
            senses=found.senses,
            is_mention=any(sense in self._concepts for sense in found.senses - {"link"}),
            light=all(_LIGHT.intersection(kind) for kind in kinds),
            number_place=next(filter(None, places), None),
        )


class Parser:
    def __init__(self, game: Game, lang: Language) -> None:
        self._game = game
        self._vocabulary = Vocabulary(lang, game)

    def parse(self, text: str, without: Container[int] = ()) -> Question:
        """`without` holds the places of pieces to leave out."""
        if len(text) > LONGEST_QUESTION:
            raise NotUnderstood("the question is too long")
        pieces = [piece for place, piece in enumerate(self._vocabulary.pieces(text)) if place not in without]
        for place, piece in enumerate(pieces):
            piece.place = place
        settle_negated_modals(pieces)
        if self._vocabulary.grammar.negation_follows_modal:
            drop_negations_of_modals(pieces)
        negate(pieces)
        bind_numbers(pieces)
        for piece in pieces:
            if piece.value and piece.measure and "centimetres" in piece.measure.concepts:
                piece.value = round(piece.value / float(CENTIMETRES_PER_INCH), 2)
        return question_from(pieces, self._game)

    def implied(self, concept: str, place: int) -> Piece:
        piece = self._vocabulary.piece(Found(f"({concept})", frozenset({concept})))
        piece.place, piece.asked, piece.implied = place, True, True
        return piece


@cache
def parser_for(game: Game, lang: Language) -> Parser:
    return Parser(game, lang)


def kinds_of(name: str, concepts: Mapping[str, Concept]) -> list[str]:
    """A concept and all that it is a kind of, the nearest first."""
    kinds = [name]
    for kind in kinds:
        if kind in concepts:
            kinds += [parent for parent in concepts[kind].kind_of.split() if parent not in kinds]
    return kinds
