"""A question read as a situation of one check."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from corpus.languages import Language
from engine.checks.registry import RuleCheck
from engine.checks.rules import Settled
from engine.checks.ruling import Ruling
from engine.results import DECISIONS
from engine.situations.declared.assignments import Assignments, assignments
from engine.situations.declared.declaration import Declaration, Declared, Told
from engine.situations.declared.network import load_network
from engine.situations.declared.relations import Relations, relations
from engine.situations.declared.words import Meanings, Word
from engine.situations.understood import ruling_on

LEAST_FOR_A_FORM = 0.3


@dataclass(frozen=True)
class Reading:
    check: RuleCheck
    facts: dict[str, Any]
    ruling: Ruling | None
    """None where the facts contradict each other."""
    fit: float
    """The chance that the question asks what this check answers."""
    chance: float
    """That its facts give this ruling, if it does."""
    doubtful: list[str]
    passed_over: float
    """How many of its words and numbers the check has no use for."""

    @property
    def decides(self) -> bool:
        return bool(self.facts) and self.ruling is not None and self.ruling.verdict in DECISIONS


class Askable:
    """A check with its examples. Its declaration is laid out for a language when a question first comes in that."""

    def __init__(self, check: RuleCheck, examples: Sequence[Told], meanings: Meanings) -> None:
        self.check, self._meanings = check, meanings
        verdicts = frozenset(ruling.verdict for one in examples if (ruling := ruling_on(check, one.facts, {})))
        self.declared = Declared(check.title.in_language("en"), check.facts, examples, verdicts)
        self._declarations: dict[Language, Declaration] = {}

    def declaration(self, lang: Language) -> Declaration:
        if lang not in self._declarations:
            self._declarations[lang] = Declaration(self.declared, lang, self._meanings)
        return self._declarations[lang]

    def assigned(self, words: Sequence[Word], lang: Language) -> tuple[Relations, Assignments, float]:
        """With the chance that this check is meant."""
        related = relations(words, self.declaration(lang))
        scores, fit = load_network().read(related)
        return related, assignments(scores, related.words, self.declaration(lang).slots), fit

    def reading(self, words: Sequence[Word], lang: Language, house: Settled) -> Reading | None:
        """By the likeliest facts. All that give the same ruling add to its chance, so an idle doubt costs nothing."""
        related, assigned, fit = self.assigned(words, lang)
        if fit < LEAST_FOR_A_FORM:  # another check's question lacks most facts, and trying their values takes seconds
            return None
        (chance, facts), *others = assigned.likeliest
        ruling = ruling_on(self.check, facts, house)
        if ruling and ruling.verdict in DECISIONS:
            for more, other in others:
                rival = ruling_on(self.check, other, house)
                if rival and (rival.verdict, rival.value) == (ruling.verdict, ruling.value):
                    chance += more
        passed_over = assigned.idle_numbers + int((~related.named.any(axis=1)).sum())
        return Reading(self.check, facts, ruling, fit, chance, assigned.doubtful, passed_over)
