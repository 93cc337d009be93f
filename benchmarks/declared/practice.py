"""Made-up checks and questions on them, with what the shipped games' questions lack: stories, and facts of others."""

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
from engine.situations.declared.declaration import Declared, Told
from engine.situations.declared.words import words_of
from kb.values import Localised

HERE = Path(__file__).parent
ORDER: tuple[Language, ...] = ("en", "ru", "de", "fr")
EXAMPLES = 10
IDLE, LOST = "", "-"
"""In place of a fact, for a number that changes nothing, and for one that no fact can hold."""
Noun = Mapping[Language, str]
_ROLL: Noun = {"en": "rolled", "ru": "выпало", "de": "gewürfelt", "fr": "dé"}
_CHOICES = ("people", "ground", "craft")
_FLAGS = ("thing", "state", "quality")
_VERDICTS = {"whether": "allowed", "may": "allowed", "odds": "chance", "amount": "value"}
_TAGGED = re.compile(r"(\d+)«([^»]*)»")


@dataclass
class Practice:
    text: str
    lang: Language
    facts: dict[str, Any] | None
    """None where they are not known."""
    takers: dict[int, str] = field(default_factory=dict)
    """By its place among the words, the fact of a number."""
    unsure: dict[tuple[str, Any], float] = field(default_factory=dict)
    """The chance of each value that may or may not count."""
    fits: bool | None = True
    """Whether the check answers it."""


@cache
def nouns() -> dict[str, list[Noun]]:
    found: dict[str, list[Noun]] = {}
    for kind, *words in (line.split("|") for line in (HERE / "nouns.txt").read_text("utf-8").splitlines()):
        found.setdefault(kind, []).append(dict(zip(ORDER, words, strict=True)))
    return found


@cache
def phrasings() -> dict[str, dict[Language, list[str]]]:
    listed = yaml.safe_load((HERE / "phrasings.yaml").read_text("utf-8"))
    return {name: {lang: text.split("|") for lang, text in texts.items()} for name, texts in listed.items()}


class MadeUpCheck:
    def __init__(self, chance: random.Random, chatter: Mapping[str, Sequence[str]]) -> None:
        self.chance, self._chatter = chance, chatter
        main = chance.choice(LANGUAGES)
        spoken: Sequence[Language] = chance.choice([[main], [main] * 6 + [*LANGUAGES], [main] * 3 + [*LANGUAGES] * 2])
        self.langs = list(dict.fromkeys(spoken)) if chance.random() < 0.7 else list(LANGUAGES)
        self._unused = {kind: chance.sample(each, len(each)) for kind, each in nouns().items()}
        kinds = chance.choices(["number", "foe's number", "count", *_FLAGS], [5, 1, 2, 3, 2, 2], k=chance.randint(1, 4))
        kinds += chance.choice([[], [], ["roll"], ["roll"], ["named roll"], ["named roll", "named roll"]])
        kinds += chance.sample(_CHOICES, chance.choice([0, 0, 0, 0, 1, 1, 2]))
        self._kinds = {f"f{at}": kind for at, kind in enumerate(kinds)}
        self._nouns: dict[str, list[Noun]] = {}
        self._facts = {name: self._fact(name, kind) for name, kind in self._kinds.items()}
        self._asks = chance.choice(["whether", "may", "odds", "amount", "amount"])
        self._topic = self._unused["amount" if self._asks == "amount" else "deed"].pop()
        self._lang, self._person, self._made = main, 1, Practice("", main, {})
        examples = [self.question(spoken[at % len(spoken)], is_plain=True) for at in range(EXAMPLES)]
        told = [Told(one.text, one.lang, one.facts or {}) for one in examples]
        self.declared = Declared(
            re.split("[;=]", self._topic[main])[0], self._facts, told, frozenset([_VERDICTS[self._asks]])
        )

    def question(self, lang: Language, is_plain: bool = False) -> Practice:
        chance = self.chance
        made = self._made = Practice("", lang, {})
        self._lang, self._person = lang, chance.choice([1, 1, 3])
        stated = [name for name, fact in self._facts.items() if chance.random() < (0.45 if fact.has_default else 0.9)]
        if not is_plain and chance.random() < 0.04:
            made.fits = None
            return self._finished(
                self._say("follow-up", S=self._statement(chance.choice(list(self._facts)), True)) + "?"
            )
        parts = [self._statement(name, is_plain) for name in stated]
        is_chatty = not is_plain and chance.random() < 0.3
        parts += [
            self._detail(is_plain) for _ in range(chance.randint(1, 3) if is_chatty else chance.choice([0, 0, 1]))
        ]
        chance.shuffle(parts)
        within = [parts.pop() for _ in range(min(len(parts), chance.choice([0, 0, 0, 1, 2, 3, 3])))]
        asking = self._asking(is_plain)
        if "§" not in asking:
            parts, within = parts + within, []
        asking, told = asking.replace("§", self._joined(within).replace(".", ",")), self._joined(parts)
        forms = [f"{told}. {asking}?"] * 5 + [f"{told}, {asking}?"] * 2 + [f"{asking}? {told}", f"{told} {asking}"]
        chatter = chance.sample(self._chatter[lang], chance.randint(0, 2) * is_chatty)
        return self._finished(" ".join([*chatter, chance.choice(forms) if told else f"{asking}?"]))

    def _fact(self, name: str, kind: str) -> Fact:
        chance = self.chance
        count = chance.randint(2, 3) if kind in _CHOICES else chance.choice([1, 1, 2])
        unused = self._unused.get(kind, self._unused["number"])
        own = self._nouns[name] = [unused.pop() for _ in range(min(count, len(unused) - 1))] or unused[:1]
        words = [tuple(noun[lang] for lang in self.langs) for noun in ([_ROLL] if kind == "roll" else own)]
        label = "opponent" if kind == "foe's number" else words[0][0]
        fact = Fact(
            name, Localised(en=label), "flag", has_default=chance.random() < 0.3, words={"true": sum(words, ())}
        )
        if kind in _CHOICES:
            choices = {str(at): Localised(en=each[0]) for at, each in enumerate(words)}
            return replace(fact, kind="choice", choices=choices, words=dict(zip(choices, words, strict=True)))
        if kind in _FLAGS:
            return replace(fact, has_default=chance.random() < 0.9)
        if "roll" in kind and chance.random() < 0.5:
            fact = replace(fact, words={"true": (*fact.words["true"], chance.choice(["d6", "d8", "d20"]))})
        many = "roll" in kind and chance.random() < 0.5
        return replace(fact, kind="whole", least=0, most=chance.choice([10, 20, 20, 25, 100]), many=many)

    def _statement(self, name: str, is_plain: bool) -> str:
        chance, kind, fact, made = self.chance, self._kinds[name], self._facts[name], self._made
        assert made.facts is not None
        noun, *others = chance.sample(self._nouns[name], len(self._nouns[name]))
        twist, word = 1 if is_plain else chance.random(), noun[self._lang]
        if fact.kind != "whole":
            value = str(self._nouns[name].index(noun)) if kind in _CHOICES else True
            if twist < 0.27:
                made.unsure[name, value] = 0.15
                return self._say("aside", X=word)
            if twist < 0.3:
                made.fits = False
                return self._say("several", X=word)
            made.facts[name] = value if kind in _CHOICES else chance.random() < 0.75
            if made.facts[name] and twist > 0.8 and not is_plain:
                return word
            if kind in _CHOICES:
                return self._say(
                    "other choice" if twist < 0.34 else "choice", X=word, Y=(others or [noun])[0][self._lang]
                )
            return self._say(kind if made.facts[name] else "no thing" if kind == "thing" else "no state", X=word)
        if twist < 0.17 and kind != "foe's number":
            lost = {"number": "another's number", "count": "lost count"}.get(kind, "lost roll")
            said = self._say("changed" if twist < 0.01 and "roll" not in kind else lost, LOST, X=word)
            return said if chance.random() < 0.75 else self._joined([self._statement(name, True), said])
        is_alone = sum("roll" in other for other in self._kinds.values()) == 1
        if "roll" in kind and is_alone:
            kind = "two rolls" if chance.random() < (0.45 if fact.many else 0.03) else chance.choice([kind, "roll"])
        return self._say(kind, name, X=word)

    def _detail(self, is_plain: bool) -> str:
        kinds = ["scene", "count", "number", "thing", "quality", "no thing", "aside", "lost"]
        (kind,) = self.chance.choices(kinds, [12, 1, 2, 1, 1, 0.7, 0.5, 0 if is_plain else 1])
        own = [self._nouns[name][0] for name, of in self._kinds.items() if of in ("number", "count")]
        noun = self.chance.choice(own if kind == "lost" and own else self._unused.get(kind) or self._unused["thing"])
        return self._say(kind, LOST if kind == "lost" else IDLE, X=noun[self._lang])

    def _asking(self, is_plain: bool) -> str:
        """Two in five ask something else: in another way, about another topic, or both."""
        chance, asks, topic = self.chance, self._asks, self._topic
        if not is_plain and chance.random() < 0.42:
            self._made.fits = False
            asks = chance.choice([asks] * 6 + ["beside"] * 3 + [*_VERDICTS, "whether", "odds"])
            if _VERDICTS.get(asks) == _VERDICTS[self._asks] or ("amount" in (asks, self._asks) and asks != "beside"):
                topic = chance.choice(self._unused["amount" if asks == "amount" else "deed"])
        names, questions = (chance.choice(part.split(";")) for part in topic[self._lang].split("="))
        questions = questions if "§" in questions else f"{questions} §"
        while True:
            said = self._say(asks, Q=names, V=names, W=questions, S="§")
            if (
                topic is self._topic
                or _VERDICTS.get(asks) != _VERDICTS[self._asks]
                or names in said
                or questions in said
            ):
                return said

    def _say(self, kind: str, taker: str = IDLE, **given: str) -> str:
        chance, lang = self.chance, self._lang

        def expanded(name: str) -> str:
            if name in ("deed", "noun"):
                noun = chance.choice(self._unused["deed" if name == "deed" else chance.choice(["thing", "number"])])
                return re.split("[;=]", noun[lang])[0]
            text = chance.choice((phrasings().get(f"{name} {self._person}") or phrasings()[name])[lang])
            text = re.sub(r"\[([^]]*)\]", lambda found: chance.choice(found[1].split("/")), text)
            return re.sub(r"<([^>]*)>", lambda found: expanded(found[1]), text)

        def filled(mark: re.Match[str]) -> str:
            if mark[0] in "NK":
                fact = self._facts.get(taker) if mark[0] == "N" else None
                most = min(20, int(fact.most or 0)) if fact else chance.choice([6, 12, 40])
                return f"{chance.randint(1, most)}«{taker if mark[0] == 'N' else IDLE}»"
            if mark[0] == "D":
                return chance.choice(["d6", "d8", "d10", "d20", "d20"])
            return given.get(mark[0]) or chance.choice(self._unused["thing"])[lang]

        return re.sub(r"(?<![^\W\d])[XYNKDQVWS]\b", filled, expanded(kind))

    def _joined(self, parts: Sequence[str]) -> str:
        return " ".join(f"{self._say('joint') if at else ''} {part}" for at, part in enumerate(parts))

    def _finished(self, tagged: str) -> Practice:
        made = self._made
        assert made.facts is not None
        made.text = " ".join(_TAGGED.sub(r"\1", tagged).split())
        tags = [(float(number), taker) for number, taker in _TAGGED.findall(tagged)]
        marked = words_of(_TAGGED.sub(r"\1.125", tagged), made.lang)  # a fraction shows which numbers have a tag
        if len(marked) == len(words_of(made.text, made.lang)):
            for place, word in enumerate(marked):
                if word.value is not None:
                    number, taker = tags.pop(0) if word.text.endswith(".125") else (0, IDLE)
                    made.takers[place] = taker
                    if taker not in (IDLE, LOST):
                        made.facts.setdefault(taker, []).append(number)
        return made
