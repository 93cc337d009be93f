"""The likeliest reading of a question among a game's checks, and whether it is safe to rule on."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from corpus.detection import detect_language
from corpus.languages import Language
from engine.checks.registry import RuleCheck, sound_checks
from engine.checks.rules import Settled
from engine.checks.validation import valid_facts
from engine.situations.declared.declaration import Told
from engine.situations.declared.network import load_network
from engine.situations.declared.readings import Askable, Reading
from engine.situations.declared.words import Meanings, words_of
from engine.situations.understood import Understood
from indexer.models import Embedder
from kb.game import Game

LEAST_FOR_A_RULING = 0.85
"""For the chance that the check is the right one, times the chance that the facts give this ruling."""
MOST_CHECKS_READ = 6
_NEAR_RANKS = 3
_PASSED_OVER = 0.2
"""What is left of a check's odds for each word or number that it passes over and another check reads."""
_UNDECIDED = 0.01


def read_situation(
    question: str, lang: Language, game: Game, ranked: Sequence[str], house: Settled, embedder: Embedder, cache: Path
) -> Understood | None:
    """None where the question describes no situation of a check that has examples. `ranked` holds rule ids."""
    _recall(game, lang, embedder, cache)
    read = chosen(readings(question, lang, askable_checks(game, embedder), ranked, house))
    return read if read is None or meanings_of(embedder).are_known else replace(read, chance=0)


def readings(
    question: str, lang: Language, checks: Sequence[Askable], ranked: Sequence[str], house: Settled
) -> list[Reading]:
    """For the checks that know most of the question's words, or use the rules that were found for it."""
    words = words_of(question, lang)

    def promise(one: Askable) -> float:
        known = one.declaration(lang).spelling(words).max(axis=1) @ [word.is_content for word in words]
        return float(known) + sum(rule in one.check.uses for rule in ranked[:_NEAR_RANKS])

    tried = sorted(checks, key=promise, reverse=True)[:MOST_CHECKS_READ] if words else []
    return [reading for one in tried if (reading := one.reading(words, lang, house))]


def chosen(found: Sequence[Reading]) -> Understood | None:
    likely = [one for one in found if one.facts or one.doubtful]
    if not likely:
        return None
    fewest = min(one.passed_over for one in likely)
    odds = [one.fit / (1.001 - one.fit) * _PASSED_OVER ** (one.passed_over - fewest) for one in likely]
    weights = [own * max(one.decides * one.chance, _UNDECIDED) for own, one in zip(odds, likely, strict=True)]
    at = weights.index(max(weights))
    best, rivals = likely[at], sum(weights) - weights[at]
    doubtful = list(dict.fromkeys([*best.doubtful, *(best.ruling.missing if best.ruling else ())]))
    chance = best.decides * weights[at] / (1 + odds[at] + rivals)
    return Understood(best.check, best.facts, doubtful, chance, LEAST_FOR_A_RULING)


@lru_cache(maxsize=64)
def askable_checks(game: Game, embedder: Embedder) -> list[Askable]:
    checks = [check for check in sound_checks(game).values() if check.entry.examples]
    return [Askable(check, _examples_of(check), meanings_of(embedder)) for check in checks]


@lru_cache(maxsize=4)
def meanings_of(embedder: Embedder) -> Meanings:
    return Meanings(embedder, load_network().axes)


@lru_cache(maxsize=256)
def _recall(game: Game, lang: Language, embedder: Embedder, cache: Path) -> None:
    texts = {text for one in askable_checks(game, embedder) for text in one.declared.texts(lang)}
    meanings_of(embedder).recall(sorted(texts), cache)


def _examples_of(check: RuleCheck) -> list[Told]:
    return [
        Told(one.ask, detect_language(one.ask), valid_facts(one.given, check.facts)) for one in check.entry.examples
    ]
