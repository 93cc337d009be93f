"""What stops a ruling however likely the reading is: something else is asked, or a fact may not hold for the asker."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from corpus.languages import LANGUAGES, Language
from engine.situations.declared.declaration import Declaration
from engine.situations.declared.relations import Relations
from engine.situations.declared.words import Word, words_of
from indexer.models import Vectors
from kb.vocabulary import load_grammar

_TRANSLATION = 0.85
"""The cosine from which words of two languages count as the same. Within a language, unrelated words come as near."""
_SEEKING = frozenset({"how-many", "what", "odds"})
_GONE = frozenset({"last-turn", "next-turn", "lose", "remove", "dead", "instead"})

Mask = NDArray[np.bool_]


class Precedents:
    """What a check's examples ask, and how they tell each fact."""

    def __init__(self, declared: Declaration) -> None:
        self._declared = declared
        columns = {word: at for at, word in enumerate(declared.words)}
        self._asked = np.zeros(len(columns), bool)
        self._told = declared.in_examples > 0
        self._native = np.zeros(len(columns), bool)
        self._marks = {
            (slot.fact.name, "another party")
            for slot in declared.slots
            for lang in LANGUAGES
            if slot.fact and any("enemy" in word.kinds for word in words_of(slot.fact.label.in_language(lang), lang))
        }
        self._ask_whether = any(_asks_whether(words_of(one.text, one.lang)) for one in declared.examples)
        for example in declared.examples:
            words = words_of(example.text, example.lang)
            for word, is_asked in zip(words, asked_part(words), strict=True):
                self._asked[columns[word]] |= is_asked and word.is_content
                self._native[columns[word]] |= example.lang == declared.lang
            if words:
                named, _ = declared.named(declared.likeness(words).spelling)
                self._marks.update(self._marked(words, named, example.facts, example.lang, np.zeros(len(words), bool)))

    def asks_the_same(self, related: Relations, named_elsewhere: Mask) -> bool:
        """`named_elsewhere` holds the words that the game's other checks declare."""
        words, asked = related.words, asked_part(related.words)
        if (asked & named_elsewhere & self._is_new(related)).any():
            return False
        if _asks_whether(words) and not self._ask_whether:
            return False
        states = related.named[:, [not slot.takes_numbers for slot in self._declared.slots]]
        usual = self._alike(words, self._asked)
        places = [at for at, word in enumerate(words) if asked[at] and (word.is_content or word.kinds & _SEEKING)]
        after = next((places[n:] for n, at in enumerate(places) if words[at].kinds & _SEEKING), [])
        sought = next((at for at in after if not words[at].kinds & _SEEKING), None)
        if any("odds" in words[at].kinds for at in after):  # "the odds with STR 12" and "to fail" seek nothing else
            return sought is None or bool(related.named[sought].any() or self._alike(words, self._told)[sought])
        if sought is not None:
            return bool(usual[sought] and not states[sought].any())
        return any(usual[at] and words[at].is_content for at in places)

    def suspect(self, related: Relations, facts: Mapping[str, Any]) -> list[str]:
        """The facts that are told as another party's, as past or as denied, where no example tells them so."""
        usual = self._alike(related.words, self._told)
        marked = self._marked(related.words, related.named, facts, self._declared.lang, usual)
        return [fact for fact, mark in marked if (fact, mark) not in self._marks]

    def qualifying(self, related: Relations, facts: Mapping[str, Any]) -> list[str]:
        """The numbers that describe a thing which the check does not know, as in "a level 3 spell"."""
        words = related.words
        strange = self._is_new(related) & [word.kinds <= {"unknown", "filler", "capitals"} for word in words]
        found = []
        for fact, slot, place in self._places(words, related.named, facts):
            start, end = place, place + 1
            while start and related.named[start - 1, slot]:
                start -= 1
            while end < len(words) and related.named[end, slot]:
                end += 1
            if words[place].value is not None and strange[max(0, start - 1) : end + 1].any():
                found.append(fact)
        return found

    def _is_new(self, related: Relations) -> Mask:
        """The words that are neither declared nor spelt in an example."""
        spelling, _ = self._declared.likeness(related.words)
        return np.asarray(~related.named.any(axis=1) & ~spelling[:, self._told].any(axis=1))

    def _alike(self, words: Sequence[Word], among: Mask) -> Mask:
        """By spelling, by a shared concept, or as a translation."""
        spelling, meaning = self._declared.likeness(words)
        senses = {
            sense for word, is_in in zip(self._declared.words, among, strict=True) if is_in for sense in word.senses
        }
        same = (spelling > 0) | ((meaning >= _TRANSLATION) & ~self._native)
        return np.logical_or((same & among).any(axis=1), [not senses.isdisjoint(word.senses) for word in words])

    def _places(
        self, words: Sequence[Word], named: Vectors, facts: Mapping[str, Any]
    ) -> Iterator[tuple[str, int, int]]:
        """Each fact with its slot and the place of a word that states it, unless it would be assumed anyway."""
        for at, slot in enumerate(self._declared.slots):
            is_assumed = slot.fact and not slot.takes_numbers and slot.value == slot.fact.default
            if slot.fact and not is_assumed and (stated := slot.stated_in(facts)):
                for place, word in enumerate(words):
                    if word.value in stated and "weak" not in word.kinds if slot.takes_numbers else named[place, at]:
                        yield slot.fact.name, at, place

    def _marked(
        self, words: Sequence[Word], named: Vectors, facts: Mapping[str, Any], lang: Language, usual: Mask
    ) -> Iterator[tuple[str, str]]:
        # A declared word means its fact and nothing else: "Gegenstände" holds no "gegen".
        bare = [
            replace(w, kinds=w.kinds & {"own"}) if slots.any() else w for w, slots in zip(words, named, strict=True)
        ]
        for fact, _, place in self._places(words, named, facts):
            yield from ((fact, mark) for mark in _marks(bare, place, lang, usual))


def asked_part(words: Sequence[Word]) -> Mask:
    """The clauses with a question word, or else the last one."""
    clauses = np.cumsum([word.is_break for word in words])
    said = [(clause, word) for clause, word in zip(clauses, words, strict=True) if not word.is_break]
    asking = [clause for clause, word in said if not word.kinds.isdisjoint({*_SEEKING, "may"})]
    return np.isin(clauses, asking or [clause for clause, _ in said[-1:]])


def _asks_whether(words: Sequence[Word]) -> bool:
    """As "do I hit?" does, unlike "how much is it?" and "damage?"."""
    kinds = {kind for word, is_asked in zip(words, asked_part(words), strict=True) if is_asked for kind in word.kinds}
    return "they" in kinds and kinds.isdisjoint({*_SEEKING, "wh"})


def _marks(words: Sequence[Word], place: int, lang: Language, usual: Mask) -> Iterator[str]:
    """How the statement around a place is told. The `usual` words are known to be harmless after a fact."""
    joints = [at for at, word in enumerate(words) if word.is_break or word.kinds & {"and", "but"}]
    start = max((at + 1 for at in joints if at < place), default=0)
    end = min((at for at in joints if at > place), default=len(words))
    before, here, anywhere = (
        {kind for word in part for kind in word.kinds} for part in (words[start:place], words[start:end], words)
    )
    owning = load_grammar(lang).owning.split()
    beside = [near for at in range(start, place) if words[at].text in owning for near in (at - 1, at + 1)]
    owners = range(start, place) if "is" in before else [near for near in beside if start <= near < place]
    is_owned = any(_may_own(words[at]) for at in owners)
    is_opposed = "toward" in before and not any(
        "own" in word.kinds for word in words[max(start, place - 1) : place + 1]
    )
    # In "the ogre has STR 18 and I rolled 12" the asker is somebody else, but not in "Tam has DEX 15, does he pass?".
    if before & {"enemy", "friendly"} or is_opposed or (is_owned and "own" in anywhere - before):
        yield "another party"
    if here & _GONE or ("was" in here and anywhere & {"contrast", "before", "earlier"}):
        yield "past"
    if here & {"both", "per", "each-time", "times"}:
        yield "several"
    if words[place].value is not None:
        if any(word.kinds & {"not", "not-after"} for word in words[max(start, place - 3) : place]):
            yield "denied"
        return
    if not asked_part(words)[place] and any(words[at].is_content and not usual[at] for at in range(place, end)):
        yield "described"  # "my shield is broken"
    if place > start and "own" in words[place].kinds and words[place - 1].is_content:  # "I sold my shield"
        yield "handled"


def _may_own(word: Word) -> bool:
    """Fillers count, since some are also nouns: "count", "brother"."""
    return word.kinds == {"filler"} or (word.is_content and word.kinds.isdisjoint({"dice", "roll"}))
