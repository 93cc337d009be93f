"""The shipped games' checks, declared as a pack's author would: words and examples come from labelled situations."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, cast

from benchmarks.declared.practice import EXAMPLES, IDLE, Practice
from benchmarks.situations.labelled import Labelled, shipped_checks
from corpus.languages import LANGUAGES, Language
from engine.checks.registry import RuleCheck
from engine.situations.declared.declaration import Declared, Told
from engine.situations.declared.words import words_of

_FEWEST_QUESTIONS, _MOST_SLOTS, _WORDS_FOR_A_VALUE, _NEAR_MISSES = 60, 18, 5, 300
_RARE = 0.05
"""A fact that fewer of the questions state is left out, with those questions."""
_TELLING = 0.85
"""The share of a word's questions that must have a value, for the word to be declared for it."""
_WHAT_IS_ASKED = ("wanted", "asked")


class ShippedCheck:
    """One thing that a check can be asked. Its `misses` are the questions nearest to it that ask something else."""

    def __init__(
        self, check: RuleCheck, verdict: str, questions: Sequence[Practice], others: Sequence[Practice]
    ) -> None:
        self._check, self._verdict, self.questions = check, verdict, questions
        self._names = sorted({name for one in questions for name in one.facts or ()})
        seen, together = Counter[tuple[str, str]](), Counter[tuple[tuple[str, str], tuple[str, str]]]()
        beside_numbers, spelt = Counter[tuple[str, str]](), dict[tuple[str, str], str]()
        usual = Counter(value for one in questions for value in _values(one))
        for one in questions:
            words = words_of(one.text, one.lang)
            own: dict[tuple[str, str], str] = {(one.lang, word.stem): word.text for word in words if word.is_content}
            spelt.update(own)
            seen.update(list(own))
            together.update((key, value) for key in own for value in _values(one))
            for place, taker in one.takers.items():
                near = [(one.lang, word.stem) for word in words[max(0, place - 1) : place + 2] if word.is_content]
                beside_numbers.update(near)
                together.update((key, (taker, "number")) for key in near)
        self._words: defaultdict[tuple[str, str, str], list[str]] = defaultdict(list)
        for (key, (name, value)), count in together.most_common():
            share = count / ((beside_numbers if value == "number" else seen)[key] + 0.5)
            is_denial = value == "true" and together[key, (name, "false")] >= _TELLING * seen[key]
            if count >= 3 and share >= max(_TELLING, 0.25 + usual[name, value] / len(questions)) and not is_denial:
                self._words[name, "true" if value == "number" else value, key[0]].append(spelt[key])
        weights = {key: count / len(questions) for key, count in seen.items()}

        def nearness(one: Practice) -> float:
            keys = {(one.lang, word.stem) for word in words_of(one.text, one.lang)}
            return sum(weights.get(key, 0) for key in sorted(keys)) / (len(keys) + 5)

        nearest = sorted(others, key=nearness, reverse=True)[:_NEAR_MISSES]
        self.misses = [Practice(one.text, one.lang, None, fits=False) for one in nearest]

    def declared(self, chance: random.Random) -> Declared:
        most, facts = chance.randint(3, _WORDS_FOR_A_VALUE), {}
        for name in self._names:
            fact = self._check.facts[name]
            words = {
                value: tuple(word for lang in LANGUAGES for word in self._words[name, value, lang][:most])
                for value in fact.choices or ("true", "false")
            }
            facts[name] = replace(fact, words=words)
        examples = [Told(one.text, one.lang, one.facts or {}) for one in chance.sample(self.questions, EXAMPLES)]
        return Declared(self._check.title.in_language("en"), facts, examples, frozenset([self._verdict]))


def like_a_packs(labelled: Sequence[Labelled], chance: random.Random) -> Iterator[ShippedCheck]:
    groups: defaultdict[tuple[str, str, str], list[Practice]] = defaultdict(list)
    unanswered: defaultdict[str, list[Practice]] = defaultdict(list)
    for one in labelled:
        if one.check is None:
            unanswered[one.game].append(Practice(one.worded(chance), cast(Language, one.lang), None))
        elif not one.after and one.expected not in ("", "S", "O", "N"):
            verdict = "allowed" if one.expected in "AF" else "chance" if "/" in one.expected else "value"
            groups[one.check, verdict, str([one.facts.get(name) for name in _WHAT_IS_ASKED])].append(
                _practice(one, chance)
            )
    for (name, verdict, _), questions in groups.items():
        check, stated = shipped_checks()[name], Counter(fact for one in questions for fact in one.facts or ())
        kept = {fact for fact, count in stated.items() if count >= _RARE * len(questions)}
        slots = sum(len(check.facts[fact].choices) or 1 + (check.facts[fact].kind == "flag") for fact in kept)
        own = [one for one in questions if one.facts and kept.issuperset(one.facts)]
        if len(own) >= _FEWEST_QUESTIONS and slots <= _MOST_SLOTS:
            others = chance.sample(unanswered[check.game], min(1500, len(unanswered[check.game])))
            others += [one for key, each in groups.items() if key[0] == name and key[1] != verdict for one in each[:60]]
            yield ShippedCheck(check, verdict, own, others)


def _practice(one: Labelled, chance: random.Random) -> Practice:
    facts = {name: value for name, value in one.facts.items() if name not in _WHAT_IS_ASKED}
    made = Practice(one.worded(chance), cast(Language, one.lang), facts)
    numbers = [(name, value) for name in facts for value in _listed(facts[name]) if type(value) in (int, float)]
    words = words_of(made.text, made.lang)
    is_all_told = all(any(word.value == value for word in words) for _, value in numbers)
    for place, word in enumerate(words):
        takers = [name for name, value in numbers if value == word.value]
        if word.value is not None and not takers and is_all_told:  # or else a fact may have been worked out from it
            made.takers[place] = IDLE
        elif len(set(takers)) == 1 and len(takers) == sum(other.value == word.value for other in words):
            made.takers[place] = takers[0]
    return made


def _listed(stated: Any) -> Sequence[Any]:
    return stated if isinstance(stated, list | tuple) else [stated]


def _values(question: Practice) -> list[tuple[str, str]]:
    """A denied flag also counts under "true", since "not drunk" names it."""
    values = [(name, value) for name, stated in (question.facts or {}).items() for value in _listed(stated)]
    named = [(name, str(value).lower()) for name, value in values if isinstance(value, bool | str)]
    return list(dict.fromkeys(named + [(name, "true") for name, value in values if value is False]))
