"""Made-up checks and questions on them, with what the shipped games' questions lack: many facts, and idle numbers."""

import random
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from corpus.languages import LANGUAGES, Language
from engine.checks.facts import Fact
from engine.situations.declared.declaration import Told
from kb.values import Localised

HERE = Path(__file__).parent
ORDER: tuple[Language, ...] = ("en", "ru", "de", "fr")
Noun = Mapping[Language, str]
_ROLL: Noun = {"en": "roll", "ru": "бросок", "de": "Wurf", "fr": "jet"}
_CHOICES = ("people", "ground", "craft")


@dataclass
class Labelled:
    text: str
    lang: Language
    facts: dict[str, Any] = field(default_factory=dict)
    numbers: dict[float, str | None] = field(default_factory=dict)
    """The fact of each number: "" where it is idle, and None where no fact can hold it."""
    unsure: set[str] = field(default_factory=set)

    def told(self) -> Told:
        return Told(self.text, self.lang, self.facts)


@cache
def _nouns() -> dict[str, list[Noun]]:
    nouns: dict[str, list[Noun]] = {}
    for kind, *words in (line.split("|") for line in (HERE / "nouns.txt").read_text("utf-8").splitlines()):
        nouns.setdefault(kind, []).append(dict(zip(ORDER, words, strict=True)))
    return nouns


@cache
def _phrasings() -> Any:
    return yaml.safe_load((HERE / "phrasings.yaml").read_text("utf-8"))


class MadeUpCheck:
    def __init__(self, chance: random.Random) -> None:
        self.chance = chance
        self.langs: Sequence[Language] = LANGUAGES if chance.random() < 0.5 else [chance.choice(LANGUAGES)]
        self._unused = {kind: chance.sample(nouns, len(nouns)) for kind, nouns in _nouns().items()}
        kinds = chance.choices(["number", "count", "thing", "state"], [4, 2, 3, 2], k=chance.randint(1, 6))
        kinds += ["roll"] * (chance.random() < 0.5) + chance.sample(_CHOICES, chance.choice([0, 0, 1, 1, 2]))
        self.kinds = {f"f{at}": kind for at, kind in enumerate(kinds)}
        self.nouns: dict[str, list[Noun]] = {}
        self.facts = {name: self._fact(name, kind) for name, kind in self.kinds.items()}

    def question(self, lang: Language, is_plain: bool = False) -> Labelled:
        chance, made = self.chance, Labelled("", lang)
        stated = [name for name, fact in self.facts.items() if chance.random() < (0.4 if fact.has_default else 0.9)]
        parts = [self._statement(name, made, is_plain) for name in stated]
        for _ in range(chance.choice([0, 0, 1] if is_plain else [0, 0, 1, 1, 2, 3])):
            parts.append(self._detail(made, is_plain))
        chance.shuffle(parts)
        asking = self._say("ask", made)
        joined = "".join(part + chance.choice(_phrasings()["joints"][lang]) for part in parts[:-1]) + "".join(
            parts[-1:]
        )
        made.text = chance.choice(
            [f"{joined}. {asking}?", f"{joined}, {asking}?", f"{asking} {joined}?", f"{joined} {asking}"]
        )
        return made

    def _fact(self, name: str, kind: str) -> Fact:
        count = self.chance.randint(2, 5) if kind in _CHOICES else self.chance.choice([1, 1, 2])
        nouns = self.nouns[name] = [_ROLL] if kind == "roll" else [self._unused[kind].pop() for _ in range(count)]
        words = [tuple(noun[lang] for lang in self.langs) for noun in nouns]
        fact = Fact(name, Localised(en=words[0][0]), "flag", has_default=self.chance.random() < 0.4)
        if kind in _CHOICES:
            choices = {str(at): Localised(en=each[0]) for at, each in enumerate(words)}
            return replace(fact, kind="choice", choices=choices, words=dict(zip(choices, words, strict=True)))
        fact = replace(fact, words={"true": sum(words, ())})
        if kind in ("thing", "state"):
            return replace(fact, has_default=self.chance.random() < 0.9)
        many = kind == "roll" and self.chance.random() < 0.5
        return replace(fact, kind="whole", least=0, most=self.chance.choice([10, 20, 20, 50]), many=many)

    def _statement(self, name: str, made: Labelled, is_plain: bool) -> str:
        chance, kind, fact = self.chance, self.kinds[name], self.facts[name]
        noun, *others = chance.sample(self.nouns[name], len(self.nouns[name]))
        twist = 1 if is_plain else chance.random()
        if kind in _CHOICES:
            made.facts[name] = str(self.nouns[name].index(noun))
            if twist < 0.06:
                made.facts[name] = [made.facts[name], str(self.nouns[name].index(others[0]))]
                return f"{self._say('choice', made, noun)}, {self._say('choice', made, others[0])}"
            return self._say("other choice" if twist < 0.14 else "choice", made, noun, other=others[0])
        if fact.kind == "flag":
            made.facts[name] = chance.random() < 0.7
            if twist < 0.1:
                made.unsure.add(name)
                return self._say("aside", made, noun)
            return self._say(kind if made.facts[name] else f"no {kind}", made, noun)
        if twist < 0.04 and kind != "roll":
            return self._say("changed", made, noun, name)
        said = self._say(
            "two rolls" if kind == "roll" and chance.random() < (0.4 if fact.many else 0.05) else kind, made, noun, name
        )
        if twist > 0.96 and not is_plain:  # a second unit
            said += f", {self._say(kind, made, noun, name)}"
        made.facts[name] = [number for number, taker in made.numbers.items() if taker == name]
        return said

    def _detail(self, made: Labelled, is_plain: bool) -> str:
        kinds = ["idle", "count", "number", "thing", "no thing", "state", "lost"]
        (kind,) = self.chance.choices(kinds, [5, 2.5, 2, 1, 0.7, 0.7, 0 if is_plain else 1.5])
        if kind == "lost":
            counted = [self.nouns[name][0] for name, of in self.kinds.items() if of in ("number", "count")]
            return self._say(kind, made, self.chance.choice(counted or self._unused["count"]), None)
        return self._say(kind, made, self.chance.choice(self._unused.get(kind) or self._unused["thing"]))

    def _say(
        self, kind: str, made: Labelled, noun: Noun = _ROLL, fact: str | None = "", other: Noun | None = None
    ) -> str:
        def filled(mark: re.Match[str]) -> str:
            if mark[0] in "XY":
                return (noun if mark[0] == "X" else other or self.chance.choice(self._unused["thing"]))[made.lang]
            most = int(self.facts[fact].most or 0) if fact else 12
            number = self.chance.choice([n for n in range(1, most + 1) if n not in made.numbers] or [most])
            made.numbers[number] = fact
            return str(number)

        return re.sub(r"\b[XYNM]\b", filled, self.chance.choice(_phrasings()[kind][made.lang]))
