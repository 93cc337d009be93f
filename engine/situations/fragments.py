"""A fragment, such as "and in woods?", read as changes to the facts of a known check."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from corpus.languages import Language
from engine.checks.registry import RuleCheck
from engine.situations.declared.reader import askable_checks, meanings_of
from engine.situations.declared.words import words_of
from engine.situations.trained import network as trained
from engine.situations.trained.readings import fillings
from engine.situations.trained.tokens import features_of, tokens_of
from indexer.models import Embedder

_LEAST_CHANCE, _LEAST_FOR_A_FORM = 0.8, 0.2


@dataclass(frozen=True)
class Changes:
    facts: Mapping[str, Any]
    """Each replaces the fact of its name, also where that is a list."""
    is_sure: bool
    """Whether they account for all that the fragment says."""


def read_changes(
    fragment: str, lang: Language, check: RuleCheck, facts: Mapping[str, Any], embedder: Embedder
) -> Changes | None:
    """None where it states no fact of the check. `facts` are those of the question before."""
    if check.entry.examples:
        return _by_declaration(fragment, lang, check, embedder)
    return _by_training(fragment, check, facts)


def _by_declaration(fragment: str, lang: Language, check: RuleCheck, embedder: Embedder) -> Changes | None:
    words = words_of(fragment, lang)
    askable = next((one for one in askable_checks(check.data, embedder) if one.check.id == check.id), None)
    if not (words and askable):
        return None
    related, assigned, _ = askable.assigned(words, lang)
    chance, stated = assigned.likeliest[0]
    unnamed = (word for word, named in zip(related.words, related.named, strict=True) if not named.any())
    is_all_read = not (round(assigned.idle_numbers) or any(word.is_content for word in unnamed))
    is_sure = is_all_read and chance >= _LEAST_CHANCE and meanings_of(embedder).are_known
    return Changes(stated, is_sure) if stated else None


def _by_training(fragment: str, check: RuleCheck, facts: Mapping[str, Any]) -> Changes | None:
    network = trained.load_network()
    if check.id not in network.slots:
        return None
    tokens = tokens_of(fragment)
    scores = network.scores(tokens, check.id)
    fits = next(chance for chance, name in scores.chances(network.slots[check.game][0]) if name == check.id)
    best = next(fillings(scores, check, fits))
    if not best.facts or best.chance < _LEAST_FOR_A_FORM:
        return None
    changed = dict(best.facts)
    for side, other in (("holds", "fails"), ("fails", "holds")):  # a permission's other conditions stay as they were
        if side in check.facts and not changed.keys().isdisjoint({side, other}):
            kept = [name for name in facts.get(side, ()) if name not in best.facts.get(other, ())]
            changed[side] = list(dict.fromkeys([*kept, *best.facts.get(side, ())]))
    # A fragment has no idle words, so one that the network never met may be a circumstance.
    is_all_read = all(token.value is not None or features_of(token)[0] in network.features for token in tokens)
    return Changes(changed, is_all_read and best.chance >= _LEAST_CHANCE)
