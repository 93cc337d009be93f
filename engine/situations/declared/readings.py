"""A question read as a situation of each check that has examples, with the signs for and against each reading."""

import math
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from corpus.errors import UmpireError
from corpus.languages import Language
from engine.checks.facts import Fact
from engine.checks.registry import RuleCheck
from engine.checks.rules import Settled
from engine.checks.ruling import Ruling
from engine.checks.runner import run_check
from engine.situations.declared.assignments import Assignments, assignments
from engine.situations.declared.declaration import Declaration, Told
from engine.situations.declared.doubts import Mask, Precedents, asked_part
from engine.situations.declared.network import Weights, logits
from engine.situations.declared.relations import BOUNDS, Relations, relations
from engine.situations.declared.words import Meanings, Word, words_of
from indexer.models import Vectors

VERDICTS = ("allowed", "forbidden", "value", "chance")
MOST_CHECKS_READ = 6
_NEAR_RANKS = 3
_NO_SIGN = 0.7
_SMALL_WORDS = {
    "denial": "not not-after may-not fail",
    "bound": BOUNDS,
    "change": "change lose remove dead instead other again more fewer plus + bonus penalty",
    "time": "was earlier last-turn next-turn later before after enemy-turn",
    "several": "several all both per together or",
    "decisive": "decisive hampering",
    "general": "wh about must most least",
}
"""Kinds of word that often change what is asked. Each counts against a reading where no example has it."""


class Askable:
    """A check with its examples. Its declaration is laid out for a language when a question first comes in that."""

    def __init__(
        self, check: RuleCheck, examples: Sequence[Told], meanings: Meanings, facts: Mapping[str, Fact] | None = None
    ) -> None:
        self.check, self.examples, self._meanings = check, examples, meanings
        self.facts = facts or check.facts
        self.sentences = meanings.of([*(example.text for example in examples), check.title.in_language("en")])
        self.verdicts = {ruling.verdict for one in examples if (ruling := ruling_on(check, one.facts, {}))}
        self._declarations: dict[Language, Declaration] = {}
        self._precedents: dict[Language, Precedents] = {}

    def declaration(self, lang: Language) -> Declaration:
        if lang not in self._declarations:
            self._declarations[lang] = Declaration(self.facts, self.examples, lang, self._meanings)
        return self._declarations[lang]

    def precedents(self, lang: Language) -> Precedents:
        if lang not in self._precedents:
            self._precedents[lang] = Precedents(self.declaration(lang))
        return self._precedents[lang]


@dataclass(frozen=True)
class Reading:
    check: RuleCheck
    facts: dict[str, Any]
    ruling: Ruling | None
    """None where the facts contradict each other."""
    chance: float
    """That the question's facts give this ruling, if it is about this check."""
    doubtful: list[str]
    signs: dict[str, float]
    """Of whether it is."""
    is_barred: bool = False
    """Something else may be asked, or a fact may not be the asker's own and present one."""

    @property
    def is_a_rival(self) -> bool:
        return self.decides and bool(self.facts) and not self.signs["other question"]

    @property
    def decides(self) -> bool:
        return self.ruling is not None and self.ruling.verdict in VERDICTS


def readings(
    question: str,
    lang: Language,
    checks: Sequence[Askable],
    ranked: Sequence[str],
    house: Settled,
    meanings: Meanings,
    weights: Weights,
) -> list[Reading]:
    """`ranked` holds the rules that were found for the question, best first."""
    words = words_of(question, lang)
    if not words or not checks:
        return []
    (sentence,) = meanings.of([question])
    likeness = {one: float(np.sort(one.sentences @ sentence)[-2:].mean()) for one in checks}
    ranks = {one: _rank(one.check, ranked) for one in checks}
    tried = sorted(checks, key=lambda one: -likeness[one] - 0.2 * ranks[one])[:MOST_CHECKS_READ]
    related = {one: relations(words, one.declaration(lang)) for one in tried}
    alone = [_read_alone(words, related[one], one, lang, house, weights) for one in tried]
    for one, (reading, _) in zip(tried, alone, strict=True):
        reading.signs.update(rank=ranks[one], likeness=likeness[one])
    for reading, known in alone:
        rivals = [(other, theirs) for other, theirs in alone if other is not reading and other.is_a_rival]
        better_known = np.max([known, *(theirs for _, theirs in rivals)], axis=0) - known
        reading.signs["better known to a rival"] = math.log1p(better_known.sum())
        leads = [other.signs["likeness"] - reading.signs["likeness"] for other, _ in rivals]
        reading.signs["behind in likeness"] = max([0, *leads])
    named = np.any([each.named.any(axis=1) for each in related.values()], axis=0)
    return [
        _vetted(reading, related[one], one.precedents(lang), named, house) if reading.is_a_rival else reading
        for one, (reading, _) in zip(tried, alone, strict=True)
    ]


def _vetted(reading: Reading, related: Relations, precedents: Precedents, named: Mask, house: Settled) -> Reading:
    suspect = precedents.suspect(related, reading.facts)
    # A number that the working has no use for was probably told for a reason that the check does not know.
    suspect += [name for name in precedents.qualifying(related, reading.facts) if _is_unused(name, reading, house)]
    is_barred = bool(suspect) or not precedents.asks_the_same(related, named)
    return replace(reading, doubtful=[*suspect, *reading.doubtful], is_barred=is_barred)


def _is_unused(name: str, reading: Reading, house: Settled) -> bool:
    without = ruling_on(reading.check, {fact: value for fact, value in reading.facts.items() if fact != name}, house)
    one, other = (ruling and (ruling.verdict, ruling.value, len(ruling.steps)) for ruling in (reading.ruling, without))
    return one == other


def _read_alone(
    words: Sequence[Word], related: Relations, askable: Askable, lang: Language, house: Settled, weights: Weights
) -> tuple[Reading, Vectors]:
    """With how well the check knows each word."""
    declared = askable.declaration(lang)
    assigned = assign(related, declared, weights)
    facts, ruling, chance = _likeliest(askable.check, assigned, house)
    content = np.array([word.is_content for word in words])
    known = np.maximum(related.related, related.familiar) * content
    asked = content & asked_part(words) & ~related.named.any(axis=1)
    signs = {
        "bias": 1.0,
        "known": float(known.sum() / max(1, content.sum())),
        "asks in known words": float(known[asked].max()) if asked.any() else _NO_SIGN,
        "asks in unknown words": math.log1p((1 - known) @ asked),
        "other question": _asks_otherwise(words, askable),
        "idle numbers": math.log1p(assigned.idle_numbers),
        "facts": math.log1p(len(facts)),
        "undecided": ruling is None or ruling.verdict not in VERDICTS,
        **_unprecedented(related, declared),
    }
    return Reading(askable.check, facts, ruling, chance, assigned.doubtful, signs), known


def assign(related: Relations, declared: Declaration, weights: Weights) -> Assignments:
    return assignments(logits(related.features, weights), related.words, declared.slots)


def ruling_on(check: RuleCheck, facts: Mapping[str, Any], house: Settled) -> Ruling | None:
    with suppress(UmpireError):
        return run_check(check, facts, house)
    return None


def _likeliest(check: RuleCheck, assigned: Assignments, house: Settled) -> tuple[dict[str, Any], Ruling | None, float]:
    """The likeliest facts, their ruling, and its chance over all facts: a doubt that changes nothing costs nothing."""
    (chance, facts), *others = assigned.likeliest
    ruling = ruling_on(check, facts, house)
    if ruling is None or ruling.verdict not in VERDICTS:
        return facts, ruling, chance
    for more, other in others:
        rival = ruling_on(check, other, house)
        if rival and (rival.verdict, rival.value) == (ruling.verdict, ruling.value):
            chance += more
    return facts, ruling, chance


def _rank(check: RuleCheck, ranked: Sequence[str]) -> float:
    return next((1 / place for place, rule in enumerate(ranked[:_NEAR_RANKS], 1) if rule in check.uses), 0)


def _asks_otherwise(words: Sequence[Word], askable: Askable) -> bool:
    """Whether the question wants another kind of answer than the examples get."""
    kinds = {kind for word in words for kind in word.kinds}
    if "odds" in kinds or askable.verdicts == {"chance"}:
        return ("odds" in kinds) != ("chance" in askable.verdicts)
    if "how-many" in kinds:
        return "value" not in askable.verdicts
    return "may" in kinds and "what" not in kinds and askable.verdicts.isdisjoint({"allowed", "forbidden"})


def _unprecedented(related: Relations, declared: Declaration) -> dict[str, float]:
    unnamed = (word for word, named in zip(related.words, related.named, strict=True) if not named.any())
    new = {kind for word in unnamed for kind in word.kinds} - declared.kinds
    return {f"new {name}": not new.isdisjoint(kinds.split()) for name, kinds in _SMALL_WORDS.items()}
