"""One side of a pair, read for what a rule depends on. Every span counts in the text as it was given."""

import re
from array import array
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate, pairwise
from typing import NamedTuple

from corpus.small_words import small_words
from corpus.text import Span
from engine.translation.language.codes import Code, read_codes
from engine.translation.language.grammar import Cue, cues
from engine.translation.language.lexicon import WORD, Concept, Lexicon, Mention, general_lexicon, lowered
from engine.translation.language.numerals import Value
from engine.translation.language.quantities import Quantity, read_quantities

DENYING = ("not", "barred", "without")
_PUNCTUATION = re.compile(r"[,;:!?](?=\s|$)|\.(?=\s(?![a-zа-я])|$)|[()|]|\s[—–/-]\s")


class Token(NamedTuple):
    """A word that carries meaning, a part of a compound, a phrase of the lexicon or a number."""

    span: Span
    word: str
    named: frozenset[Concept] = frozenset()
    """What it clearly names."""
    meanings: frozenset[Concept] = frozenset()
    """All that it may stand for."""
    quantity: Quantity | None = None
    numbers: frozenset[Value] = frozenset()
    """Its quantity's values, or that of a word such as "twice"."""

    @property
    def opposes(self) -> bool:
        """Whether it is one of two words of which each denies the other, as "ignore" and "heed" do."""
        return any(concept.family == "opposites" for concept in self.named)


@dataclass(frozen=True, eq=False)
class Wording:
    plain: str
    """The text with spaces in place of markup."""
    lang: str
    glossary: Lexicon
    sentences: tuple[Span, ...] = ()
    written: str = ""
    """The text with its markup."""
    intact: "Wording | None" = None
    """The text before any of its words were hidden."""
    _cues: dict[str, list[Cue]] = field(default_factory=dict, init=False, repr=False)

    @property
    def lexicon(self) -> Lexicon:
        return general_lexicon(self.lang)

    @cached_property
    def glossed(self) -> list[Mention]:
        return self.glossary.mentions(self.lower)

    @cached_property
    def lower(self) -> str:
        return lowered(self.plain)

    @cached_property
    def codes(self) -> list[Code]:
        return self.intact.codes if self.intact else read_codes(self.written)

    @cached_property
    def quantities(self) -> list[Quantity]:
        return read_quantities(self.lower, self.lang)

    @cached_property
    def polarity(self) -> list[Cue]:
        """A negation in two words, such as "ne … pas", counts once."""
        if self.intact:
            return self._still_shown(self.intact.polarity)
        found = self.cues("polarity")
        return [
            Cue("not", cue.span) if cue.name == "echo" else cue
            for cue in found
            if cue.name != "echo" or not any(self._echoes(cue, other) for other in found)
        ]

    @cached_property
    def modals(self) -> list[Cue]:
        return self._still_shown(self.intact.modals) if self.intact else self.cues("modality")

    def _still_shown(self, found: Iterable[Cue]) -> list[Cue]:
        """Hiding one word must not change another: the "may" of "may not" is no permission."""
        return [cue for cue in found if self.size(cue.span)]

    def _echoes(self, echo: Cue, cue: Cue) -> bool:
        negates = cue.name == "not" or (cue.name in ("until", "except", "without") and cue.span < echo.span)
        return negates and not _PUNCTUATION.search(self.plain, *sorted((echo.span[0], cue.span[0])))

    @cached_property
    def terms(self) -> list[Token]:
        """What the lexicon knows, small words included."""
        terms: list[Token] = []
        mentions = self.lexicon.mentions(self.lower)
        for mention in sorted((_on_its_head(m, mentions) if m.vague else m for m in mentions), key=lambda m: m.span):
            if not terms or mention.span[0] >= terms[-1].span[1] - 1:
                terms.append(Token(mention.span, ""))
            last = terms[-1]
            span = (last.span[0], max(last.span[1], mention.span[1]))
            named = last.named if mention.vague else last.named | {mention.concept}
            terms[-1] = Token(span, self.quote(self.whole_words(span)), named, last.meanings | {mention.concept})
        return terms

    @cached_property
    def concepts(self) -> Counter[Concept]:
        return Counter(concept for term in self.terms for concept in term.named)

    @cached_property
    def tokens(self) -> list[Token]:
        small = small_words(self.lang)
        loose = {q.span: q.values for q in self.quantities if q.style == "loose"}
        numbers = [
            Token(q.span, self.quote(q.span), quantity=q, numbers=q.values)
            for q in self.quantities
            if q.span not in loose
        ]
        taken = {place for number in numbers for place in range(*number.span)}
        terms = [t for t in self.terms if t.span[0] not in taken and (t.named or lowered(t.word) not in small)]
        taken.update(place for term in terms for place in range(*self.whole_words(term.span)))
        words = [
            Token(word.span(), self.quote(word.span()), numbers=loose.get(word.span(), frozenset()))
            for word in WORD.finditer(self.lower)
            if word.start() not in taken and word[0] not in small and len(word[0]) > 1
        ]
        return sorted(numbers + terms + words, key=lambda token: token.span)

    @cached_property
    def clauses(self) -> list[Span]:
        cuts = {0, len(self.plain), *(start for start, _ in self.sentences)}
        cuts.update(mark.start() if mark[0] == "(" else mark.end() for mark in _PUNCTUATION.finditer(self.plain))
        # The "or" of "4 or more" joins no clauses.
        limits = [q.bound_words for q in self.quantities if q.bound_words]
        limits += [cue.span for cue in self.cues("comparisons")]
        cuts.update(cue.span[0] for cue in self.cues("clause") if not any(overlaps(cue.span, s) for s in limits))
        ordered = sorted(cuts)
        return [span for span in pairwise(ordered) if self.size(span)]

    def clause_at(self, span: Span) -> Span:
        return next((clause for clause in self.clauses if span[0] < clause[1]), (0, len(self.plain)))

    def sentence_at(self, span: Span) -> Span:
        return next((sentence for sentence in self.sentences if span[0] < sentence[1]), (0, len(self.plain)))

    def denial_of(self, span: Span) -> Cue | None:
        """The negation in the same clause as these words, or in one that they continue with "and" or "or"."""
        start, end = self.clause_at(span)
        joints = {cue.span[0] for cue in self.cues("clause") if cue.name == "joining"}
        while start in joints and not within(self.modals, (start, end)) and start > self.clauses[0][0]:
            start = max(first for first, _ in self.clauses if first < start)
        clause = start, end
        negations = (cue for cue in self.polarity if cue.name in DENYING)
        return next((cue for cue in negations if overlaps(cue.span, clause)), None)

    def cues(self, group: str) -> list[Cue]:
        if group not in self._cues:
            self._cues[group] = cues(group, self.lang).find(self.lower)
        return self._cues[group]

    def tokens_before(self, span: Span) -> int:
        return bisect_left(self.tokens, span[0], key=lambda token: token.span[0])

    def token_at(self, span: Span) -> int:
        """The index of the first token that overlaps the span, or -1."""
        return next((n for n, token in enumerate(self.tokens) if overlaps(token.span, span)), -1)

    def neighbours(self, span: Span) -> tuple[int, int]:
        """The indexes of the tokens on either side, which lie one off the list at the text's ends."""
        return self.tokens_before(span) - 1, self.tokens_before((span[1], span[1]))

    def is_negated(self, token: Token) -> bool:
        previous = self.tokens[max(self.tokens_before(token.span) - 1, 0)].span[0] if token != self.tokens[0] else 0
        return any(cue.name in ("not", "without") and previous <= cue.span[0] < token.span[0] for cue in self.polarity)

    def means(self, concept: str) -> bool:
        return any(meaning.name == concept for term in self.terms for meaning in term.meanings)

    def size(self, span: Span | None = None) -> int:
        """How many letters and digits it has."""
        if span is None:
            return self._letters
        return self._letters_before[min(span[1], len(self.plain))] - self._letters_before[span[0]]

    @cached_property
    def _letters(self) -> int:
        return sum(map(str.isalnum, self.plain))

    @cached_property
    def _letters_before(self) -> "array[int]":
        return array("I", accumulate(map(str.isalnum, self.plain), initial=0))

    def quote(self, span: Span) -> str:
        return " ".join(self.plain[slice(*span)].split())

    def as_written(self, span: Span) -> str:
        return self.written[slice(*span)]

    def trimmed(self, span: Span) -> Span:
        text = self.plain[slice(*span)]
        return span[0] + len(text) - len(text.lstrip()), span[0] + len(text.rstrip())

    def whole_words(self, span: Span) -> Span:
        start, end = span
        while start > 0 and self.plain[start - 1].isalpha() and self.plain[start].isalpha():
            start -= 1
        while end < len(self.plain) and self.plain[end].isalpha() and self.plain[end - 1].isalpha():
            end += 1
        return start, end

    def without(self, spans: Iterable[Span]) -> "Wording":
        plain = self.plain
        for start, end in spans:
            plain = plain[:start] + " " * (end - start) + plain[end:]
        return self if plain == self.plain else replace(self, plain=plain, intact=self.intact or self)


def overlaps(one: Span, other: Span) -> bool:
    return one[0] < other[1] and other[0] < one[1]


def within(found: Iterable[Cue], span: Span) -> list[Cue]:
    return [cue for cue in found if span[0] <= cue.span[0] < span[1]]


def _on_its_head(mention: Mention, mentions: Iterable[Mention]) -> Mention:
    """A vague reading of a whole compound goes to its last part, so that the parts stay apart."""
    parts = [other.span for other in mentions if not other.vague and overlaps(other.span, mention.span)]
    is_compound = parts and parts[0][1] - 1 <= parts[-1][0]
    return mention._replace(span=parts[-1]) if is_compound else mention
