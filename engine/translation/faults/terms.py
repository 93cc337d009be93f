"""A game term that was exchanged for another."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from corpus.messages import Catalogue
from corpus.text import Span
from engine.translation.bitext import ALIKE, Bitext, are_contrasted
from engine.translation.comparison import Kind
from engine.translation.faults.registry import Evidence, Fault, Stage, certain, changed, resting_on, translation_check
from engine.translation.glossary_lexicons import OWN
from engine.translation.habits import is_capitalised, is_term, renders, term_key
from engine.translation.language.grammar import cues
from engine.translation.language.lexicon import lowered
from engine.translation.language.wording import Token, Wording, overlaps

say = Catalogue(__file__)

_UNRELATED = 0.3
_HABIT = 3
_LEEWAY = (0, 1, 4)
"""How far two terms may stand from each other's place, by how many of them the other side has no trace of."""
_LONGEST_HEADING = 3
_KINDS: dict[str, Kind] = {"directions": "sign", "opposites": "negation"}
_SMALL_OPPOSITES = {"enemy": "own", "outside": "inside", "before": "after", "after": "before", "next": "current"}
_MEANS_SOMETHING_ELSE = say("“{source}” is rendered as “{target}”, which means something else.")


@translation_check(Stage.TERMS)
def contrasted_terms(pair: Bitext) -> Iterator[Fault]:
    """One member of a set such as walk, trot and gallop has gone, and another has come."""
    gained = _surplus_terms(pair.target, pair.source)
    for one, wholly in _surplus_terms(pair.source, pair.target).items():
        rivals = [
            other
            for other in gained
            if are_contrasted(one, other)
            and _are_different(pair, one, other)
            and pair.source.is_negated(one) == pair.target.is_negated(other)
            and _displacement(pair, one, other) <= _LEEWAY[2 if _is_period(one) else wholly + gained[other]]
        ]
        if other := min(rivals, key=lambda other: _displacement(pair, one, other), default=None):
            del gained[other]
            families = {a.family for a in one.named for b in other.named if a.contrast == b.contrast}
            kind: Kind = next((kind for family, kind in _KINDS.items() if family in families), "term")
            yield changed(kind, _MEANS_SOMETHING_ELSE, pair, one.span, other.span)


def _are_different(pair: Bitext, one: Token, other: Token) -> bool:
    """Whether the translator cannot have meant the one by the other."""
    habits = pair.setting.habits
    kept, exchanged = habits.keeps(one), habits.exchanges(one, other)
    if one.meanings.isdisjoint(other.meanings):
        is_a_choice_of_words = exchanged >= _HABIT and not kept and not habits.keeps(other)
        return not is_a_choice_of_words and _is_spare(pair, one) and _is_spare(pair.reversed, other)
    # "Runde" may mean a turn, but not in a translation that has another word for it.
    is_plain = other.named.isdisjoint(one.meanings) and one.named.isdisjoint(other.named)
    return _is_period(one) and is_plain and exchanged <= max(kept // 4, 1)


def _is_period(term: Token) -> bool:
    return any(concept.contrast == "periods" for concept in term.named)


@translation_check(Stage.LEFTOVERS)
def contradicted_small_word(pair: Bitext) -> Iterator[Fault]:
    """ "In its turn" became "in the enemy's turn", or "in the zone" became "outside the zone"."""
    for view in (pair, pair.reversed):
        for term, wholly in _surplus_terms(view.source, view.target).items():
            opposites = {_SMALL_OPPOSITES.get(concept.name) for concept in term.named} - {None}
            for word in view.target.terms if opposites and wholly and _is_spare(view, term) else ():
                opposed = not word.named and any(concept.name in opposites for concept in word.meanings)
                opposed = opposed and bool(view.source.denial_of(term.span)) == bool(view.target.denial_of(word.span))
                if opposed and _precede_the_same(view, term, word) and not _points_ahead(view.source, term):
                    spans = (term.span, word.span) if view is pair else (word.span, term.span)
                    yield changed("term", _MEANS_SOMETHING_ELSE, pair, *spans)
                    break


def _points_ahead(side: Wording, term: Token) -> bool:
    """ "The following types" are "these types", but "the following turn" is not "this turn"."""
    beside = [side.tokens[index] for index in side.neighbours(term.span) if 0 <= index < len(side.tokens)]
    return any(concept.name == "next" for concept in term.named) and not any(map(_is_period, beside))


def _precede_the_same(pair: Bitext, one: Token, other: Token) -> bool:
    here = sum(token.span[0] <= one.span[0] for token in pair.source.tokens)
    there = sum(token.span[0] <= other.span[0] for token in pair.target.tokens)
    return pair.links.get(here) == there or (here - 2 in pair.links and pair.links[here - 2] == there and there > 0)


@lru_cache(2)  # check after check asks about the same two sides
def _surplus_terms(side: Wording, other: Wording) -> dict[Token, bool]:
    """The terms that the other side names less often, and whether it has no trace of them."""
    here, there = side.concepts, other.concepts
    if all(count <= there[concept] for concept, count in here.items()):
        return {}
    traces = {concept for term in other.terms for concept in term.meanings}
    return {
        term: traces.isdisjoint(term.meanings)
        for term in side.tokens
        if term.named
        and all(there[concept] < here[concept] for concept in term.named)
        and not _is_as_glossed(term, side, other)
    }


def _is_as_glossed(term: Token, side: Wording, other: Wording) -> bool:
    """Whether the other side has the glossary's word for it. "Piochée" is no "draw pile" where it renders "drawn"."""
    glossed = [m for m in side.glossed if overlaps(term.span, m.span)]
    if not glossed:
        return False
    meant = {c for m in glossed for part in side.tokens if overlaps(part.span, m.span) for c in part.meanings}
    spoken_for = [
        token.span
        for token in other.tokens
        if token.named
        and token.meanings.isdisjoint(meant)
        and all(other.concepts[concept] <= side.concepts[concept] for concept in token.named)
    ]
    free = (m for m in other.glossed if not any(overlaps(m.span, span) for span in spoken_for))
    unglossed = Counter(m.concept for m in side.glossed) - Counter(m.concept for m in free)
    return any(m.concept not in unglossed for m in glossed)


def _is_spare(pair: Bitext, term: Token) -> bool:
    """Whether no word of the target renders it: a sure rendering anywhere, or a likely one near its place."""
    index = pair.source.tokens.index(term)
    if index not in pair.links:
        return True
    similarity = pair.similarity[index, pair.links[index]]
    return bool(
        similarity < 0.7 or (similarity < 1 and _displacement(pair, term, pair.target.tokens[pair.links[index]]) > 1)
    )


def _displacement(pair: Bitext, one: Token, other: Token) -> int:
    """0 where the two stand beside the same word; otherwise how many rendered words lie between their places."""
    here, there = pair.source.tokens.index(one), pair.target.tokens.index(other)
    links = {row: column for row, column in pair.links.items() if row != here and column != there}
    if any(abs(row - here) == 1 and abs(column - there) == 1 for row, column in links.items()):
        return 0
    return sum((row < here) != (column < there) for row, column in links.items())


@translation_check(Stage.STRANGERS, Evidence.HINT)
def replaced_term(pair: Bitext) -> Iterator[Fault]:
    """A thing is gone, and in its very place stands a word that has nothing to do with it."""
    if len(pair.source.tokens) <= _LONGEST_HEADING and not pair.source.plain.rstrip().endswith("."):
        return  # headings are rendered too freely
    gained = _surplus_terms(pair.target, pair.source)
    for one, wholly in _surplus_terms(pair.source, pair.target).items():
        if not (wholly and _is_thing(one) and one in pair.unrendered):
            continue
        loose_ends = max(len(pair.unrendered), len(pair.reversed.unrendered)) - len(pair.links) // 5
        for other in pair.reversed.unrendered:
            similarity = pair.similarity[pair.source.tokens.index(one), pair.target.tokens.index(other)]
            known = gained.get(other) and _is_thing(other) and similarity < ALIKE and loose_ends <= 2
            unknown = not (other.meanings or other.quantity) and similarity < _UNRELATED and loose_ends <= 1
            unknown = unknown and len(one.named) == 1  # it may render a word's other meaning
            is_word = min(len(one.word), len(other.word)) > 3 and len(pair.links) > 1
            if (known and _displacement(pair, one, other) == 0) or (
                unknown and is_word and pair.share_a_slot(one.span, other.span)
            ):
                yield changed("term", _MEANS_SOMETHING_ELSE, pair, one.span, other.span)
                break


def _is_thing(term: Token) -> bool:
    return any(concept.family == "things" for concept in term.named)


@translation_check(Stage.GLOSSARY, Evidence.FORM, any_language=True)
def glossary_terms(pair: Bitext) -> Iterator[Fault]:
    """The user's glossary is binding. A built-in game's is not, so there a term must have given way to another."""
    # A rendering is there even if another finding has marked it.
    here, there = (
        {mention.concept for mention in (side.intact or side).glossed} for side in (pair.source, pair.target)
    )
    for concept, span in {m.concept: m.span for m in reversed(pair.source.glossed) if m.concept not in there}.items():
        if concept.family == OWN:
            if _is_verb_for_noun(pair, span, concept.name):
                continue
            message = say("The glossary renders “{source}” as “{expected}”.", expected=concept.name)
            stand_in = _stand_in(pair, span)
            yield certain(changed("term", message, pair, span, stand_in.span if stand_in else None))
            continue
        for other in pair.target.glossed:
            if other.concept not in here and _is_unrendered(pair, span) and _is_unrendered(pair.reversed, other.span):
                stand_in = _stand_in(pair, span)
                if stand_in and overlaps(other.span, stand_in.span):
                    yield resting_on(Evidence.WORDING, changed("term", _MEANS_SOMETHING_ELSE, pair, span, other.span))
                    break


def _is_verb_for_noun(pair: Bitext, span: Span, rendering: str) -> bool:
    """The entry for the noun "turn" says nothing about "may not turn"."""
    is_verb = any(cue.span[1] + 1 == span[0] for cue in pair.source.cues("before_verb"))
    return is_verb and pair.has_grammar and not cues("infinitive", pair.target.lang).find(lowered(rendering))


def _is_unrendered(pair: Bitext, span: Span) -> bool:
    return all(token in pair.unrendered for token in pair.source.tokens if overlaps(token.span, span))


@translation_check(Stage.HABITS)
def inconsistent_term(pair: Bitext) -> Iterator[Fault]:
    """A term that is rendered one way all through the translation, and here by another word."""
    for token in {term_key(token, pair.source): token for token in pair.source.tokens}.values():
        usual = pair.setting.habits.usual.get(term_key(token, pair.source))
        if usual and is_term(token, pair.source) and not renders(pair.target, usual):
            stand_in = _stand_in(pair, token.span)
            if stand_in and _is_coined(pair, token, stand_in) and _may_mean(token, usual, pair.target):
                message = say("“{source}” is “{usual}” elsewhere, but “{target}” here.", usual=usual)
                yield changed("term", message, pair, token.span, stand_in.span)


def _may_mean(term: Token, word: str, side: Wording) -> bool:
    """Whether a word of that side's language could render the term, and is not just often seen beside it."""
    return not term.meanings or any(m.concept in term.meanings for m in side.lexicon.mentions(lowered(word)))


def _is_coined(pair: Bitext, term: Token, stand_in: Token) -> bool:
    """Whether the term is this game's own. Everyday words for places have synonyms, and some words two meanings."""
    capitalised = any(
        side.lang != "de" and is_capitalised(token, side)
        for token, side in ((term, pair.source), (stand_in, pair.target))
    )
    is_everyday = len(term.named) > 1 or any(concept.contrast == "places" for concept in term.named)
    return is_term(stand_in, pair.target) and (capitalised or not is_everyday)


def _stand_in(pair: Bitext, span: Span) -> Token | None:
    """The target's word for these words, or else a spare one in their very place."""
    for index, token in enumerate(pair.source.tokens):
        if overlaps(token.span, span):
            if index in pair.links:
                return pair.target.tokens[pair.links[index]]
            return next((t for t in pair.reversed.unrendered if _displacement(pair, token, t) == 0), None)
    return None
