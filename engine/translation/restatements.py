"""Holding a restatement to its passage, so that none is shown in which a number, a die or a "not" has changed."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from corpus.detection import language_votes
from corpus.languages import Language
from corpus.messages import Catalogue, Translatable
from corpus.segments import Segment, Text
from corpus.text import Span
from engine.translation.comparison import Finding, Kind
from engine.translation.faults.pairing import are_equal, converts, is_firm
from engine.translation.language.wording import Wording, overlaps
from engine.translation.pipeline import compare_pairs, read_sides
from engine.workspace import Workspace
from kb.values import Localised

say = Catalogue(__file__)

_CHANGES_THE_RULE: tuple[Kind, ...] = ("number", "dice", "sign", "unit", "negation", "modality", "roles")
_NEGATING = ("not", "without", "barred", "except")
_RELATED = 0.5
_CLEAR_VOTES = 6


class Restatement(NamedTuple):
    passage: str
    """The passage's text."""
    passage_lang: str
    text: str
    lang: Language


def restatement_faults(workspace: Workspace, restatements: Sequence[Restatement]) -> list[Translatable | None]:
    """For each, why it must not be shown, or None. Many at once are far quicker than each alone."""
    faults = [_other_language(one) for one in restatements]
    by_languages = defaultdict(list)
    for at, one in enumerate(restatements):
        if not faults[at] and one.text != one.passage:
            by_languages[one.passage_lang, one.lang].append(at)
    for places in by_languages.values():
        for at, fault in zip(places, _compared(workspace, [restatements[at] for at in places]), strict=True):
            faults[at] = fault
    return faults


def _other_language(restatement: Restatement) -> Translatable | None:
    """Its numbers and negations would be read by the wrong grammar."""
    votes = language_votes(restatement.text)
    is_other = max(votes.values()) >= 2 * votes[restatement.lang] + _CLEAR_VOTES
    return say("It is not in the language that it is given for.") if is_other else None


def _compared(workspace: Workspace, restatements: Sequence[Restatement]) -> Iterator[Translatable | None]:
    """All have the same two languages. Each is one pair, since a restatement may order its sentences anew."""
    texts = (
        Text("", tuple(Segment(one.passage) for one in restatements), restatements[0].passage_lang),
        Text("", tuple(Segment(one.text) for one in restatements), restatements[0].lang),
    )
    comparison = compare_pairs(workspace, *texts, glossary=())
    source, target = read_sides(*texts, glossary=())
    faults: dict[int, Translatable] = {}
    for finding in comparison.findings:
        if _changes_the_rule(finding, source.wording([finding.pair]), target.wording([finding.pair])):
            faults.setdefault(finding.pair, Localised(**finding.messages))
    for at, pair in enumerate(comparison.pairs):
        is_related = pair.score >= _RELATED and not _lifts_a_limit(source.wording([at]), target.wording([at]))
        yield faults.get(at) or (None if is_related else say("It does not say what the passage says."))


def _lifts_a_limit(*sides: Wording) -> bool:
    """Whether an "only" became "not only", or the reverse. A comparison passes over that as a figure of speech."""
    here, there = (Counter(cue.name for cue in side.polarity) for side in sides)
    limits = sum(here[name] - there[name] for name in ("only", "sole"))
    return limits * (here["idiom"] - there["idiom"]) < 0


def _changes_the_rule(finding: Finding, passage: Wording, restated: Wording) -> bool:
    """Words may be left out or added, but no number or negation with them."""
    if finding.kind in ("omission", "untranslated") and _has_more(passage, finding.source_marks, restated):
        return True
    if finding.kind in ("addition", "untranslated") and _has_more(restated, finding.target_marks, passage):
        return True
    return finding.kind in _CHANGES_THE_RULE


def _has_more(side: Wording, marks: Sequence[Span], other: Wording) -> bool:
    """Whether the marked words hold a number or a negation that the other side lacks."""
    for quantity in side.quantities:
        is_there = any(are_equal(quantity, one) or converts(quantity, one) for one in other.quantities)
        if is_firm(quantity) and not is_there and any(overlaps(quantity.span, mark) for mark in marks):
            return True
    here, there = ([cue.span for cue in one.polarity if cue.name in _NEGATING] for one in (side, other))
    return len(here) > len(there) and any(overlaps(span, mark) for span in here for mark in marks)
