"""The shipped games' checks, declared as a pack's author would: words and examples come from labelled situations."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, cast

from benchmarks.declared.practice import EXAMPLES, IDLE, Practice, spoken
from benchmarks.situations.labelled import Labelled, shipped_checks
from corpus.languages import Language
from engine.checks.registry import RuleCheck
from engine.situations.declared.declaration import Declared, Told
from engine.situations.declared.words import words_of

_FEWEST_QUESTIONS, _MOST_QUESTIONS, _MOST_SLOTS, _WORDS_FOR_A_VALUE = 50, 700, 16, 5
_RARE = 0.05
"""A fact or choice that fewer of the questions state is left out, with those questions."""
_TELLING = 0.85
"""The share of a word's questions that must have a value, for the word to be declared for it."""
_WHAT_IS_ASKED = ("wanted", "asked", "action")
_CONDITIONS = ("holds", "fails")


class ShippedCheck:
    """One thing that a check can be asked. Its `misses` are the questions nearest to it that ask something else."""

    def __init__(
        self, check: RuleCheck, verdict: str, questions: Sequence[Practice], others: Sequence[Practice]
    ) -> None:
        self._check, self._verdict, self.questions = check, verdict, questions
        self._stated = {value for one in questions for value in _values(one)}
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
            words = words_of(one.text, one.lang)
            return sum(weights.get((one.lang, word.stem), 0) for word in words) / (len(words) + 5)

        nearest = sorted(others, key=nearness, reverse=True)[: len(others) // 3]
        self.misses = [Practice(one.text, one.lang, None, fits=False) for one in nearest]
        for one in questions:
            said = {word.text for word in words_of(one.text, one.lang)}
            one.implied = {
                (name, value)
                for name, stated in (one.facts or {}).items()
                for value in _listed(stated)
                if said.isdisjoint(self._words[name, str(value).lower(), one.lang][:3])
            }

    def declared(self, chance: random.Random) -> Declared:
        most, facts = chance.randint(3, _WORDS_FOR_A_VALUE), {}
        told_in, langs = spoken(chance)
        for name in self._names:
            fact = self._check.facts[name]
            choices = {value: label for value, label in fact.choices.items() if (name, value) in self._stated}
            words = {
                value: tuple(word for lang in langs for word in self._words[name, value, lang][:most])
                for value in choices or ("true", "false")
            }
            facts[name] = replace(fact, choices=choices, words=words)
        mixed = chance.sample(self.questions, len(self.questions))
        mixed.sort(key=lambda one: chance.random() / (told_in.count(one.lang) + 1e-6))
        examples = [Told(one.text, one.lang, one.facts or {}) for one in mixed[:EXAMPLES]]
        return Declared(self._check.title.in_language("en"), facts, examples, frozenset([self._verdict]))


def like_a_packs(labelled: Sequence[Labelled], chance: random.Random) -> Iterator[ShippedCheck]:
    groups: defaultdict[tuple[str, str, str], list[Labelled]] = defaultdict(list)
    unanswered: defaultdict[str, list[Practice]] = defaultdict(list)
    for one in chance.sample(labelled, len(labelled)):
        if one.check is None and not one.after and len(unanswered[one.game]) < 3000:
            unanswered[one.game].append(Practice(one.worded(chance), cast(Language, one.lang), None))
        elif one.check and not one.after and one.expected not in ("", "S", "O", "N"):
            verdict = "allowed" if one.expected in "AF" else "chance" if "/" in one.expected else "value"
            groups[one.check, verdict, str([one.facts.get(name) for name in _WHAT_IS_ASKED])].append(one)
    practices = {key: [_practice(one, chance) for one in each[:_MOST_QUESTIONS]] for key, each in groups.items()}
    for (name, verdict, asked), questions in practices.items():
        check, stated = shipped_checks()[name], Counter(slot for one in questions for slot in _slots(one))
        common = {slot for slot, count in stated.most_common(_MOST_SLOTS) if count >= _RARE * len(questions)}
        own = [one for one in questions if common.issuperset(_slots(one))]
        if len(own) >= _FEWEST_QUESTIONS and any(one.facts for one in own):
            others = [
                one
                for key, each in practices.items()
                if key[0][:2] == name[:2] and (key[0] != name or key[2] != asked or key[1] != verdict)
                for one in each[: 30 if key[0] == name else 3]
            ]
            others = chance.sample(others, min(300, len(others))) + chance.sample(unanswered[check.game], 300)
            yield ShippedCheck(check, verdict, own, others)


def _slots(question: Practice) -> list[tuple[str, str]]:
    facts = question.facts or {}
    return [
        (name, value if isinstance(value, str) else "")
        for name in facts
        for value in dict.fromkeys(_listed(facts[name]))
    ]


def _practice(one: Labelled, chance: random.Random) -> Practice:
    facts = {name: value for name, value in one.facts.items() if name not in _WHAT_IS_ASKED + _CONDITIONS}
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
