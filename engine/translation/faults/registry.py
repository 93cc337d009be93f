"""What a check gives, and the order in which the checks see a pair."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from enum import IntEnum

from corpus.messages import Message
from corpus.text import Span
from engine.translation.bitext import Bitext
from engine.translation.comparison import Kind, Severity
from engine.translation.language.wording import Wording

_LONGEST_QUOTE = 90


class Evidence(IntEnum):
    """What a fault rests on, the surest first."""

    FORM = 1
    """Codes, copied text or a glossary: it stands however freely the rest is put."""
    VALUE = 2
    """Both sides state a value, and the two differ."""
    WORDING = 3
    HINT = 4
    """A small word that translators often leave understood, or spell out."""


@dataclass(frozen=True)
class Fault:
    kind: Kind
    message: Message
    source: tuple[Span, ...] = ()
    target: tuple[Span, ...] = ()
    severity: Severity = "doubtful"
    hides: bool = True
    """Whether the later checks are kept from its marked words."""
    evidence: Evidence = Evidence.FORM
    """A check's faults have at most its own."""

    @property
    def marks(self) -> tuple[tuple[Span, ...], tuple[Span, ...]]:
        return self.source, self.target


class Stage(IntEnum):
    """What one stage marks is hidden from the later ones, so that a dropped sentence is not also a dropped number."""

    LANGUAGE = 1
    LISTS = 2
    PASSAGES = 3
    EXCHANGES = 4
    QUANTITIES = 5
    LOGIC = 6
    TERMS = 7
    SCOPE = 8
    GLOSSARY = 9
    STRANGERS = 10
    LEFTOVERS = 11
    WORDS = 12
    HABITS = 13


Check = Callable[[Bitext], Iterable[Fault]]
Marks = tuple[list[Span], list[Span]]
Equivalence = Callable[[Bitext], Iterable[Marks]]
_CHECKS: dict[Stage, list[tuple[Check, Evidence, bool]]] = defaultdict(list)
_EQUIVALENCES: list[Equivalence] = []


def translation_check(
    stage: Stage, evidence: Evidence = Evidence.WORDING, *, any_language: bool = False
) -> Callable[[Check], Check]:
    """A check that is not for any language runs only where the grammar of both sides is known."""

    def register(check: Check) -> Check:
        _CHECKS[stage].append((check, evidence, any_language))
        return check

    return register


def equivalence(find: Equivalence) -> Equivalence:
    """Finds words that say the same in different ways, and so hides them from the checks. It is tried both ways."""
    _EQUIVALENCES.append(find)
    return find


def find_faults(pair: Bitext) -> list[Fault]:
    faults: list[Fault] = []
    has_grammar = pair.has_grammar
    for stage in Stage:
        if stage == Stage.PASSAGES and has_grammar:
            pair = _without_equivalents(pair)
        found = [
            resting_on(evidence, fault)
            for check, evidence, any_language in _CHECKS[stage]
            if any_language or has_grammar
            for fault in check(pair)
        ]
        if found:
            faults += [fault for index, fault in enumerate(found) if fault not in found[:index]]
            found = [fault for fault in found if fault.hides]
            pair = pair.without(*([span for fault in found for span in fault.marks[end]] for end in (0, 1)))
        if (found or stage == Stage.PASSAGES) and not (pair.source.size() and pair.target.size()):
            break
    return faults


def _without_equivalents(pair: Bitext) -> Bitext:
    for find in _EQUIVALENCES:
        if not (marks := [*find(pair), *((source, target) for target, source in find(pair.reversed))]):
            continue
        rest = pair.without([s for source, _ in marks for s in source], [s for _, target in marks for s in target])
        if bool(rest.source.size()) == bool(rest.target.size()):
            pair = rest
    return pair


def resting_on(evidence: Evidence, fault: Fault) -> Fault:
    return replace(fault, evidence=max(evidence, fault.evidence))


def certain(fault: Fault, if_so: bool = True) -> Fault:
    return replace(fault, severity="certain") if if_so else fault


def changed(kind: Kind, template: Message, pair: Bitext, source: Span | None, target: Span | None) -> Fault:
    """A fault that marks these words, and quotes them in the places `source` and `target` of its message."""
    left = (pair.source.whole_words(source),) if source else ()
    right = (pair.target.whole_words(target),) if target else ()
    quotes = {"source": _excerpt(pair.source, left), "target": _excerpt(pair.target, right)}
    return Fault(kind, replace(template, values={**template.values, **quotes}), left, right)


def _excerpt(side: Wording, marks: tuple[Span, ...]) -> str:
    quote = " ".join(side.quote(mark) for mark in marks).strip(" ,;:")
    return quote if len(quote) <= _LONGEST_QUOTE else quote[:_LONGEST_QUOTE].rsplit(" ", 1)[0] + "…"
