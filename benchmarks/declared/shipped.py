"""The shipped games' checks, declared as a pack's author would: words and examples come from labelled questions."""

import random
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from engine.situations.parsing import parser_for
from engine.situations.pieces import Piece

from benchmarks.questions import Question
from corpus.languages import Language
from engine.checks.facts import Fact
from engine.checks.registry import RuleCheck
from engine.situations.declared.declaration import Told

_TELLING = 0.75
"""The share of a concept's questions that must have a value, for its words to be declared for that value."""


class ShippedCheck:
    """`questions` are those that the cue reader ruled rightly with this check, each with the facts that it read."""

    def __init__(self, check: RuleCheck, questions: Sequence[Question]) -> None:
        self.check, self.questions = check, questions
        self._words: defaultdict[tuple[str, str, Language], Counter[str]] = defaultdict(Counter)
        parsed = [(one, parser_for(check.data, one["lang"]).parse(one["q"]).pieces) for one in questions]
        mentions = [
            (one, piece) for one, pieces in parsed for piece in pieces if piece.is_mention and not piece.negated
        ]
        seen = Counter(piece.senses for _, piece in mentions)
        together = Counter((piece.senses, pair) for one, piece in mentions for pair in _values(one))
        usual = Counter(pair for one in questions for pair in _values(one))
        for one, piece in mentions:
            for pair in _values(one):
                share = together[piece.senses, pair] / (seen[piece.senses] + 0.5)
                if share >= max(_TELLING, 0.2 + usual[pair] / len(questions)):
                    self._words[(*pair, one["lang"])][piece.text] += 1
        for one, pieces in parsed:
            self._note_measures(one, pieces)

    def declared(
        self, chance: random.Random, langs: Sequence[Language], examples: int, words: int = 6
    ) -> tuple[dict[str, Fact], list[Told]]:
        facts = {}
        for name, fact in self.check.facts.items():
            listed = {
                value: tuple(word for lang in langs for word, _ in self._words[name, value, lang].most_common(words))
                for value in fact.choices or ("true", "false")
            }
            facts[name] = replace(fact, words=listed)
        pool = [one for one in self.questions if one["lang"] in langs] or self.questions
        return facts, [
            Told(one["q"], one["lang"], one["facts"]) for one in chance.sample(pool, min(examples, len(pool)))
        ]

    def _note_measures(self, question: Question, pieces: Sequence[Piece]) -> None:
        for piece in pieces:
            takers = [name for name, stated in question["facts"].items() if holds_number(stated, piece.value)]
            if piece.measure and not piece.weak and len(takers) == 1:
                self._words[takers[0], "true", question["lang"]][piece.measure.text] += 1


def holds_number(stated: Any, number: float | None) -> bool:
    return any(value == number and not isinstance(value, bool) for value in _listed(stated))


def _listed(stated: Any) -> Sequence[Any]:
    return stated if isinstance(stated, list | tuple) else [stated]


def _values(question: Question) -> set[tuple[str, str]]:
    values = ((name, value) for name, stated in question["facts"].items() for value in _listed(stated))
    return {(name, str(value).lower()) for name, value in values if isinstance(value, bool | str)}
