"""The small words that say how many, which and how often: each, one, next, only, more, fewer."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from corpus.messages import Catalogue
from corpus.text import Span
from engine.translation.bitext import Bitext
from engine.translation.comparison import Kind
from engine.translation.faults.registry import Evidence, Fault, Stage, changed, resting_on, translation_check
from engine.translation.language.grammar import Cue
from engine.translation.language.wording import DENYING, Wording, overlaps, within

say = Catalogue(__file__)

_RIVALS: dict[Kind, list[tuple[str, str]]] = {
    "sign": [*product(("more", "above"), ("less", "below")), ("most", "least"), ("to", "by"), ("extra", "less")],
    "scope": [
        *((every, other) for every in ("all", "each") for other in ("one", "some", "first", "last", "next", "this")),
        *(("all", "both"), ("both", "one"), ("any", "each"), ("any", "all"), ("any", "other"), ("and", "or")),
        *( ("always", "once"), ("always", "sometimes"), ("once", "each"), ("none", "some")),
    ],
    "negation": [("none", "at_least_one"), ("none", "not_all")],
}  # fmt: skip
_NEVER_UNDERSTOOD = ("each", "next", "once", "only", "other", "first", "last", "both", "extra")
_NEVER_IMPLIED = ("next", "once", "only", "other", "first", "last")
_TURNED_BY_NEGATION = {"more", "less", "above", "below", "any", "all", "each", "one"}
_LIMITING = (*DENYING, "only", "sole", "except", "until", "not_before", "bound")
_NEAR = 3
_SHORT = 10
_RENDERED = 0.55


@translation_check(Stage.SCOPE)
def changed_scope(pair: Bitext) -> Iterator[Fault]:
    for one, other in product(_surplus(pair), _surplus(pair.reversed)):
        kind = _rivalry(one, other)
        if (
            kind
            and not (_is_answered(pair, one) or _is_answered(pair.reversed, other))
            and _may_replace(pair, one, other)
        ):
            message = say("“{source}” is rendered as “{target}”, which means something else.")
            fault = changed(kind, message, pair, one.span, other.span)
            yield resting_on(Evidence.HINT, fault) if "or" in (one.name, other.name) else fault
            return


@translation_check(Stage.WORDS, Evidence.HINT)
def one_sided_scope(pair: Bitext) -> Iterator[Fault]:
    if span := _lone(pair, _NEVER_UNDERSTOOD):
        yield changed("scope", say("The translation drops “{source}”."), pair, span, None)
        return
    # A long sentence that speaks in general is often given an "each".
    names = (*_NEVER_IMPLIED, "each") if len(pair.target.tokens) <= _SHORT else _NEVER_IMPLIED
    if span := _lone(pair.reversed, names):
        yield changed("scope", say("The translation adds “{target}”."), pair, None, span)


@lru_cache(2)  # both checks ask about a pair and its reverse
def _surplus(pair: Bitext) -> list[Cue]:
    """The source's words of scope of which the target has fewer."""
    here, there = pair.source.cues("scope.stated"), (pair.target.intact or pair.target).cues("scope.stated")
    ours, theirs = [cue.name for cue in here], [cue.name for cue in there]
    more = {name for name in set(ours) if ours.count(name) > theirs.count(name)}
    if more & {"each", "one"} and (pair.source.cues("reciprocal") or pair.target.cues("reciprocal")):
        more -= {"each", "one"}
    return [cue for cue in here if cue.name in more and not (cue.name == "each" and _is_generic(pair, cue))]


def _is_generic(pair: Bitext, each: Cue) -> bool:
    """What forbids, limits or defines holds for every case by itself, so there "each die" is "a die"."""
    source, target = (side.intact or side for side in (pair.source, pair.target))
    denials = [sum(cue.name in DENYING for cue in side.polarity) for side in (source, target)]
    clause = source.clause_at(each.span)
    is_subject = source.tokens_before(clause) == source.tokens_before(each.span)
    limits = [cue for cue in source.polarity if cue.name in _LIMITING] + source.cues("ceiling")
    return denials[1] > denials[0] or (is_subject and bool(within(limits, clause) or source.cues("defining")))


def _is_answered(pair: Bitext, cue: Cue) -> bool:
    """Whether the target has another word that may stand for it, and that renders nothing else."""
    if cue.name == "only" and any(other.name in _LIMITING for other in (pair.target.intact or pair.target).polarity):
        return True
    stated = [other.span for other in pair.target.cues("scope.stated") if other.name == cue.name]
    for answer in (pair.target.intact or pair.target).cues(f"scope.answering.{cue.name}"):
        if any(overlaps(answer.span, span) for span in stated):
            continue
        row = pair.reversed.links.get(column := pair.target.token_at(answer.span))
        if row is None or pair.similarity[row, column] < 1 or overlaps(pair.source.tokens[row].span, cue.span):
            return True
    return False


def _rivalry(one: Cue, other: Cue) -> Kind | None:
    both = {(one.name, other.name), (other.name, one.name)}
    return next((kind for kind, rivals in _RIVALS.items() if both.intersection(rivals)), None)


def _may_replace(pair: Bitext, one: Cue, other: Cue) -> bool:
    names = {one.name, other.name}
    denied = [
        any(cue.name in (*DENYING, "again", "bound") for cue in side.polarity) for side in (pair.source, pair.target)
    ]
    if names <= _TURNED_BY_NEGATION and denied[0] != denied[1]:
        return False
    if "or" in names and any((side.intact or side).polarity for side in (pair.source, pair.target)):
        return False
    if "by" in names and not all(side.cues("altering") for side in (pair.source, pair.target)):
        return False
    pair = pair.read_closely
    if "or" in names:
        return pair.share_a_slot(one.span, other.span)
    if _rivalry(one, other) == "scope":
        return pair.links.get(pair.source.neighbours(one.span)[1], -2) in pair.target.neighbours(other.span) or (
            pair.words_between(one.span, other.span) == 0
        )
    return pair.words_between(one.span, other.span) <= _NEAR


def _lone(pair: Bitext, names: tuple[str, ...]) -> Span | None:
    """One that no word of the target is like, though a word beside it is rendered."""
    if not any(cue.name in names for cue in _surplus(pair)):
        return None
    if any(quantity.bound == "at_most" for quantity in pair.target.quantities):
        names = tuple(name for name in names if name != "only")
    present = {cue.name for cue in (pair.target.intact or pair.target).cues("scope.stated")}
    for cue in _surplus(pair):
        if cue.name in names and cue.name not in present and not _is_answered(pair, cue):
            beside = any(index in pair.read_closely.links for index in pair.source.neighbours(cue.span))
            if cue.name == "other" and not _is_before_a_thing(pair.source, cue):
                continue
            if (beside or cue.name == "once") and pair.context.rendering(cue.span) < _RENDERED:
                return cue.span
    return None


def _is_before_a_thing(side: Wording, cue: Cue) -> bool:
    """ "Each other player" leaves one out, but "and other such" is a turn of phrase."""
    following = side.tokens[side.neighbours(cue.span)[1] :][:1]
    return any(concept.family == "things" for token in following for concept in token.named)
