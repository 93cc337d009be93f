"""Exceptions and clarifications that a book states away from their rule. A doubtful one is left out."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property

from corpus.library import Snapshot, StoredPassage
from corpus.readers.references import cross_references
from corpus.text import fold, sentences
from engine.library.amendments import source_of
from engine.library.layout import Layout, layout_of
from engine.results import ExceptionNote

_NAMED = (
    r"exceptions?|clarifications?|special cases?|ausnahmen?|klarstellung\w*|sonderfall\w*|precisions?"
    r"|cas particuliers?|исключени[еяи]|уточнени[еяи]|пояснени[еяи]|особы[еи] случа[ия]"
)
_LABEL = re.compile(rf"\W*(?:[\d.]+\w? )?(?:{_NAMED})\b")
_HEADING = re.compile(rf"\b(?:{_NAMED}|faq|questions|fragen|вопросы)\b")
_OVERRIDES = re.compile(
    r"\b(?:(?:an|the|one|only) exception|exceptions? ?:|exception to|unlike|despite|contrary to|notwithstanding"
    r"|(?:does|do) not apply|not subject to|exempt|overrides?|ignores?|instead of the (?:usual|normal)"
    r"|ausnahme|abweichend|entgegen|im gegensatz|anders als|trotz|gilt nicht|gelten nicht|ignorier\w+|ungeachtet"
    r"|par exception|fait exception|contrairement|malgre|ne s'appliquen?t? pas|par derogation|ignoren?t?"
    r"|исключение|в виде исключения|в отличие от|вопреки|несмотря на|не (?:применя|распространя|деиству)\w+|игнорир\w+)"
)
_POINTS_ON = re.compile(r"\b(?:except|exc\b|but see|ausser|siehe aber|sauf|mais voir|кроме|за исключением|но см)")
_GOES_ON = re.compile(r"\W*(?:however|but|except|jedoch|allerdings|aber|toutefois|cependant|mais|sauf|однако|но)\b")
_FORBIDS = re.compile(
    r"\b(?:(?:may|can|must) ?(?:not|never)|can't|(?:darf|durfen|kann|konnen)\b.*\b(?:nicht|nie|niemals|kein\w*)"
    r"|ne (?:peu\w+|doi\w+)|не (?:мо[жг]\w+)|нельзя|запрещ\w+)\b"
)
_ALLOWS = re.compile(r"\b(?:may|can|darf|durfen|kann|konnen|peut|peuvent|может|могут|можно)\b")
_MODAL = re.compile(r"can't|never|nie|niemals|jamais|никогда|нельзя|запрещ\w+")
_CONDITION = re.compile(r"\b(?:if|when|while|once|wenn|falls|solange|si|quand|lorsqu\w*|если|когда|пока)\b")
_MOST = 3
_FEWEST_SHARED = 2
_LEAST_SHARE = 0.4
_LEAST_WEIGHT = 1.2
"""In words that only the two passages have."""
_COMMON = 200


def exceptions_to(snapshot: Snapshot, stored: StoredPassage) -> list[ExceptionNote]:
    if stored.document.amendment:
        return []
    found = layout_of(snapshot, stored.document).derived(exceptions_by_rule).get(stored.position, [])
    others = (snapshot.passage_at(stored.document, at) for at in found[:_MOST])
    return [ExceptionNote(id=one.id, title=one.title, text=one.passage.text, source=source_of(one)) for one in others]


def exceptions_by_rule(layout: Layout) -> dict[int, list[int]]:
    by_rule: dict[int, list[int]] = defaultdict(list)
    for rule, exception in dict.fromkeys(_Book(layout).pairs()):
        if rule != exception and not {rule, exception} & layout.no_rules:
            by_rule[rule].append(exception)
    return by_rule


class _Book:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.folded = [fold(stored.passage.text) for stored in layout.passages]
        self.by_number: dict[str | None, list[int]] = defaultdict(list)
        for at, stored in enumerate(layout.passages):
            self.by_number[stored.passage.number].append(at)

    def pairs(self) -> Iterator[tuple[int, int]]:
        """Each a rule and its exception."""
        for at, text in enumerate(self.folded):
            is_collected = bool(_HEADING.search(fold(" ".join(self.layout.headings(at)[-2:]))))
            follows = not is_collected and at > 0 and self.layout.titles(at - 1) == self.layout.titles(at)
            if is_collected or _LABEL.match(text):
                yield from ((rule, at) for rule in self._rules_of_labelled(at, follows))
            elif follows and _GOES_ON.match(text) and self._stems[at] & self.layout.stems(self.layout.text(at - 1)):
                yield at - 1, at
            elif _OVERRIDES.search(text) or _POINTS_ON.search(text):
                yield from self._stated_within(at)
            if _FORBIDS.search(text):
                yield from self._allowed_elsewhere(at)

    def _named(self, text: str) -> list[list[int]]:
        return [self.by_number[number] for _, number in cross_references(text) if number in self.by_number]

    def _rules_of_labelled(self, at: int, follows: bool) -> list[int]:
        """“Exception: …” is about the passage before it, unless it has far more in common with another."""
        text = self.layout.text(at)
        if named := self._named(text):
            return [rule for rules in named for rule in rules] + [at - 1] * follows
        own = self.layout.stems(text)
        rule = self._rule_of(at, own)
        if follows and (rule is None or self._shared(own, rule) <= 2 * self._shared(own, at - 1)):
            return [at - 1]
        return [] if rule is None else [rule]

    def _stated_within(self, at: int) -> Iterator[tuple[int, int]]:
        """“But see 9.3” names the exception, and “despite 6.2” the rule."""
        for sentence in sentences(self.layout.text(at)):
            folded, named = fold(sentence), self._named(sentence)
            if named and (_POINTS_ON.search(folded) or _LABEL.match(folded) or "(exception" in folded):
                yield from ((at, others[0]) for others in named)
            elif named and _OVERRIDES.search(folded):
                yield from ((rule, at) for rules in named for rule in rules)
            elif (cue := _OVERRIDES.search(folded)) and folded[cue.start() - 1] != "(":
                rule = self._rule_of(at, self.layout.stems(sentence))
                overridden = self.layout.stems(sentence if "appl" in cue[0] else sentence[cue.end() :])
                if rule is not None and overridden & self._stems[rule] and cue[0] not in self.folded[rule]:
                    yield rule, at

    def _rule_of(self, at: int, own: frozenset[str]) -> int | None:
        """The passage of another section that has most of these rare words, if one of its sentences has enough."""
        counts: Counter[int] = Counter()
        for word in own:
            if len(holders := self._holders.get(word, ())) <= _COMMON:
                counts.update(holders)
        others = sorted(one for one, count in counts.items() if count >= _FEWEST_SHARED and self._is_apart(at, one))
        if not others:
            return None
        rule = max(others, key=lambda other: (self._shared(own, other), -len(self._stems[other])))
        parts = [self.layout.stems(one) for one in sentences(self.layout.text(rule))]
        share = max(self._weight(own & part) / (min(self._weight(own), self._weight(part)) or 1) for part in parts)
        rarest = math.log(1 + len(self.folded) / 2)
        return rule if share >= _LEAST_SHARE and self._shared(own, rule) >= _LEAST_WEIGHT * rarest else None

    def _allowed_elsewhere(self, at: int) -> Iterator[tuple[int, int]]:
        """“Cavalry may not enter woods”, and in another section “Cossacks may enter woods”."""
        for sentence in sentences(self.layout.text(at)):
            if not (ban := _FORBIDS.search(fold(sentence))) or _CONDITION.search(fold(sentence[: ban.start()])):
                continue
            if len(banned := self._deed(sentence[ban.start() :])) >= _FEWEST_SHARED:
                holders = sorted(set.intersection(*(self._holders.get(word, set()) for word in banned)))
                others = [one for one in holders[:_COMMON] if self._is_apart(at, one) and self._allows(one, banned)]
                yield from ((at, other) for other in others if len(others) <= _MOST)

    def _allows(self, at: int, banned: frozenset[str]) -> bool:
        for sentence in sentences(self.layout.text(at)):
            if (leave := _ALLOWS.search(fold(sentence))) and not _FORBIDS.search(fold(sentence)):
                allowed = self._deed(sentence[leave.start() :])
                if banned <= allowed and len(allowed) <= 2 * len(banned) + 1:
                    return True
        return False

    def _deed(self, from_modal: str) -> frozenset[str]:
        """What may or may not be done, up to the end of its clause."""
        clause = re.split(r"[,;:(]", from_modal)[0]
        return self.layout.stems(" ".join(word for word in clause.split() if not _MODAL.fullmatch(fold(word))))

    def _shared(self, stems: frozenset[str], at: int) -> float:
        return self._weight(stems & self._stems[at])

    def _is_apart(self, at: int, other: int) -> bool:
        """Two rules that are worded alike are no exception to each other."""
        layout = self.layout
        is_alike = self.folded[at] == self.folded[other]
        return layout.titles(at) != layout.titles(other) and other not in layout.tables and not is_alike

    def _weight(self, stems: frozenset[str]) -> float:
        return sum(math.log(1 + len(self.folded) / len(self._holders.get(word) or [0])) for word in stems)

    @cached_property
    def _stems(self) -> list[frozenset[str]]:
        layout = self.layout
        return [layout.stems(" ".join((*layout.titles(at)[-1:], layout.text(at)))) for at in range(len(self.folded))]

    @cached_property
    def _holders(self) -> dict[str, set[int]]:
        holders = defaultdict(set)
        for at, stems in enumerate(self._stems):
            for word in stems:
                holders[word].add(at)
        return holders
