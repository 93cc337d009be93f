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
from engine.situations.declared.terms import COLUMNS, load_terms
from engine.situations.declared.words import words_of
from kb.values import Localised

HERE = Path(__file__).parent
EXAMPLES = 10
IDLE, LOST = "", "-"
"""In place of a fact, for a number that changes nothing, and for one that no fact can hold."""
UNKNOWN = -1
Noun = Mapping[Language, Sequence[str]]
_WITHOUT: Noun = {"en": ["no", "without"], "ru": ["без"], "de": ["ohne", "kein"], "fr": ["sans"]}
_DICE = ("d4", "d6", "d8", "d10", "d12", "d20")
_ENDINGS = {"en": "s", "ru": "ом е у ами", "de": "en es s", "fr": "s e"}
_ASIDES = {"another's": 0.08, "gone": 0.04, "wished": 0.04, "past": 0.25}
"""How often a fact that is told so counts all the same."""
_CHOICES = ("people", "ground", "craft", "thing", "state", "foe", "sized", "sized", "thing", "die")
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
    implied: set[tuple[str, Any]] = field(default_factory=set)
    """Values that follow from the question, though it may have no word for them."""
    fits: bool | None = True
    """Whether the check answers it."""


@cache
def nouns() -> dict[str, list[Noun]]:
    """By kind: the terms, and words that are not among them."""
    found: dict[str, list[Noun]] = {}
    for kind, *words in (line.split("|") for line in (HERE / "nouns.txt").read_text("utf-8").splitlines()):
        found.setdefault(kind, []).append({lang: [word] for lang, word in zip(COLUMNS, words, strict=True)})
    for term, forms in load_terms().items():
        whole = {lang: [form for form in each if not re.search(r"[*\d]", form)] for lang, each in forms.items()}
        if all(whole.values()):
            found.setdefault(term.kind, []).append(whole)
    return found


def spoken(chance: random.Random) -> tuple[Sequence[Language], Sequence[Language]]:
    """The languages of a pack's examples, as often as they come, and those of its words."""
    main = chance.choice(["en", "en", "en", *LANGUAGES])
    told = chance.choice([[main], [main], [main] * 6 + [*LANGUAGES], [main] * 2 + [*LANGUAGES] * 2])
    return told, LANGUAGES if chance.random() < (0.8 if len(told) > 1 else 0.3) else [main]


@cache
def phrasings() -> dict[str, dict[Language, list[str]]]:
    listed = yaml.safe_load((HERE / "phrasings.yaml").read_text("utf-8"))
    return {name: {lang: text.split("|") for lang, text in texts.items()} for name, texts in listed.items()}


class MadeUpCheck:
    def __init__(self, chance: random.Random, chatter: Mapping[str, Sequence[str]]) -> None:
        self.chance, self._chatter = chance, chatter
        told_in, self._langs = spoken(chance)
        self._lang, self._person, self._made = told_in[0], 1, Practice("", told_in[0], {})
        self._unused = {kind: chance.sample(each, len(each)) for kind, each in nouns().items()}
        self._unused["number"] += chance.sample([one for one in nouns()["amount"] if "=" not in one["en"][0]], 1)
        self._asks = chance.choice(["whether", "whether", "may", "odds", "amount", "amount", "amount"])
        topics = "amount" if self._asks == "amount" else chance.choice(["deed", "deed", "deed", "fate"])
        self._topics = [self._unused[topics].pop() for _ in range(chance.choice([1, 1, 1, 2]))]
        self._is_a_test = self._asks in ("whether", "odds") and topics == "deed" and chance.random() < 0.6
        self._is_of_a_foe = chance.random() < 0.1
        self._state = self._unused["state"].pop()
        kinds = ["number", "foe's number", "work's number", "count", *_FLAGS, "foe's state"]
        kinds = chance.choices(kinds, [6, 1.5, 0.7, 2, 3, 2, 2, 0.6], k=chance.choice([1, 1, 2, 2, 3, 3, 4, 6]))
        kinds += chance.choice([[], [], ["roll"], ["roll"], ["roll"], ["named roll"], ["named roll", "named roll"]])
        choices = chance.sample(_CHOICES, chance.choice([0, 0, 0, 1, 1, 2, 2]))
        kinds = kinds[bool(choices) :] + [f"choice {kind}" for kind in choices]
        kinds += ["die size"] * (chance.random() < 0.06 and "die" not in choices)
        kinds += ["failing"] * (self._asks == "odds" and chance.random() < 0.3)
        self._kinds = {f"f{at}": kind for at, kind in enumerate(kinds)}
        self._nouns: dict[str, list[Noun]] = {}
        self._adjectives: list[str] = []
        self._facts = {name: self._fact(name, kind) for name, kind in self._kinds.items()}
        examples = [self.question(told_in[at % len(told_in)], is_plain=True) for at in range(EXAMPLES)]
        told = [Told(one.text, one.lang, one.facts or {}) for one in examples]
        title = re.split("[;=]", self._topics[0][told_in[0]][0])[0]
        self.declared = Declared(title, self._facts, told, frozenset([_VERDICTS[self._asks]]))

    def question(self, lang: Language, is_plain: bool = False) -> Practice:
        chance = self.chance
        made = self._made = Practice("", lang, {})
        self._adjectives = []
        self._lang, self._person = lang, 3 if self._is_of_a_foe else chance.choice([1, 1, 3])
        told = [name for name, kind in self._kinds.items() if kind != "failing"]
        if not is_plain and chance.random() < 0.04:
            made.fits = None
            return self._finished(self._say("follow-up", S=self._statement(chance.choice(told), True)) + "?")
        often = min(0.5, 2 / len(told))
        stated = [name for name in told if chance.random() < (often if self._facts[name].has_default else 0.95)]
        self._adjectives = [name for name in stated if self._kinds[name] == "quality" and chance.random() < 0.3]
        parts = [self._statement(name, is_plain) for name in [one for one in stated if one not in self._adjectives]]
        is_chatty = not is_plain and chance.random() < 0.35
        details = chance.randint(1, 3) if is_chatty else chance.choice([0, 0, 1])
        parts += [self._detail(is_plain) for _ in range(details)]
        chance.shuffle(parts)
        within = [parts.pop() for _ in range(min(len(parts), chance.choice([0, 0, 0, 0, 1, 2, 3])))]
        asking = self._asking(is_plain)
        if "§" not in asking:
            parts, within = parts + within, []
        asking, story = asking.replace("§", self._joined(within).replace(".", ",")), self._joined(parts)
        forms = [f"{story}. {asking}?"] * 6 + [f"{story}{mark} {asking}?" for mark in ",,:"]
        forms += [f"{asking}? {story}", f"{story}, {asking}", f"{story} {asking}"]
        idle = [chance.choice(self._chatter[lang]), self._say("chatter"), self._say("chatter")] if is_chatty else []
        before = chance.sample(idle, chance.randint(0, 2) * is_chatty)
        after = [self._say("closing")] if is_chatty and chance.random() < 0.2 else []
        return self._finished(" ".join([*before, chance.choice(forms) if story else f"{asking}?", *after]))

    def _fact(self, name: str, kind: str) -> Fact:
        chance, pool = self.chance, kind.split()[-1]
        if pool == "sized":
            thing, sizes = self._unused["thing"].pop(), [self._unused["quality"].pop() for _ in range(2)]
            own: list[Noun] = [
                {lang: [f"{chance.choice(size[lang])} {thing[lang][0]}" for _ in range(2)] for lang in LANGUAGES}
                for size in (*sizes, _WITHOUT)
            ]
            if chance.random() < 0.4:  # "leather" for leather armour
                own[:2] = [
                    {lang: [size[lang][0], *both[lang]] for lang in LANGUAGES}
                    for size, both in zip(sizes, own, strict=False)
                ]
        elif pool == "die":
            own = [dict.fromkeys(LANGUAGES, (die,)) for die in chance.sample(_DICE, 4)]
        elif kind in ("roll", "die size", "failing"):
            names = ["fail"] if kind == "failing" else ["die"] if kind == "die size" else ["roll", "die"]
            own = [one for one in nouns()["dice"] + nouns()["success"] if one["en"][0] in names]
        elif (
            kind == "named roll"
            and self._asks == "amount"
            and "=" not in self._topics[0]["en"][0]
            and name == min(n for n, k in self._kinds.items() if k == kind)
        ):
            own = self._topics[:1]
        else:
            unused = self._unused[chance.choice(["deed", "number"]) if kind == "named roll" else pool]
            count = (
                chance.randint(2, 4) if "choice" in kind else chance.choice([1, 1, 1, 2, 3 if kind == "number" else 1])
            )
            own = [unused.pop() for _ in range(count)]
        self._nouns[name], most = own, chance.randint(1, 3)
        words = [tuple(_name(form) for lang in self._langs for form in noun[lang][:most]) for noun in own]
        label = ("opponent " * ("foe's" in kind and chance.random() < 0.5)) + words[0][0]
        fact = Fact(
            name, Localised(en=label), "flag", has_default=chance.random() < 0.3, words={"true": sum(words, ())}
        )
        if "choice" in kind:
            choices = {str(at): Localised(en=each[0]) for at, each in enumerate(words)}
            fact = replace(fact, has_default=chance.random() < (0.6 if pool == "sized" else 0.3))
            return replace(fact, kind="choice", choices=choices, words=dict(zip(choices, words, strict=True)))
        if pool in _FLAGS or kind == "failing":
            sides = dict(zip(("true", "false"), words, strict=False)) if chance.random() < 0.5 else fact.words
            return replace(fact, has_default=chance.random() < 0.95, words=sides)
        if kind == "number" and len(own) == 3 and chance.random() < 0.4:  # the examples must supply the others
            fact = replace(fact, words={"true": words[0]})
        if "roll" in kind and chance.random() < 0.5:
            fact = replace(fact, words={"true": (*fact.words["true"], chance.choice(["d6", "d8", "d20"]))})
        many = "roll" in kind and chance.random() < 0.5
        return replace(
            fact, kind="whole", least=0, most=chance.choice([20, 20, 25, 100] + [10] * (pool != "size")), many=many
        )

    def _word(self, noun: Noun) -> str:
        word = _name(self.chance.choice(noun[self._lang]))
        is_bent = len(word) > 4 and word.isalpha() and word[-1] not in "аеиоуыьяйes" and self.chance.random() < 0.15
        return word + self.chance.choice(_ENDINGS[self._lang].split()) * is_bent

    def _statement(self, name: str, is_plain: bool) -> str:
        chance, kind, fact = self.chance, self._kinds[name], self._facts[name]
        if fact.kind != "whole":
            return self._value(name, is_plain)
        twist, word = 1 if is_plain else chance.random(), self._word(chance.choice(self._nouns[name]))
        if twist > 0.96 and not is_plain and kind in ("number", "count"):
            return self._say(kind, X=self._word(chance.choice(self._unused[kind])))
        if twist < 0.15 and kind not in ("foe's number", "work's number", "die size") and not self._is_of_a_foe:
            lost = {"number": "another's number", "count": "lost count"}.get(kind, "lost roll")
            said = self._say("changed" if twist < 0.03 and "roll" not in kind else lost, LOST, X=word)
            return said if chance.random() < 0.75 else self._joined([self._statement(name, True), said])
        is_alone = sum("roll" in other for other in self._kinds.values()) == 1
        if "roll" in kind and is_alone:
            kind = "two rolls" if chance.random() < (0.45 if fact.many else 0.03) else chance.choice([kind, "roll"])
        elif self._nouns[name][0] is self._topics[0] and chance.random() < 0.5:
            kind = "roll"
        return self._say(kind, name, X=word)

    def _value(self, name: str, is_plain: bool) -> str:
        chance, kind, fact, made = self.chance, self._kinds[name], self._facts[name], self._made
        assert made.facts is not None
        at, other, *_ = chance.sample(range(len(self._nouns[name])), len(self._nouns[name])) * 2
        word, rival = self._word(self._nouns[name][at]), self._word(self._nouns[name][other])
        value = str(at) if fact.kind == "choice" else not (at and "false" in fact.words)
        twist, pool = 1 if is_plain else chance.random(), kind.split()[-1]
        is_plain_word = (pool, at) == ("sized", 2) or pool in ("die", "foe", "people") or value is False
        if twist < 0.26 and not is_plain_word:
            aside = chance.choice([*_ASIDES, "another's"])
            if aside == "another's" and (kind == "foe's state" or self._is_of_a_foe):
                made.unsure[name, value] = 0.3
                return self._say("my own", X=word)
            made.unsure[name, value] = _ASIDES[aside]
            said = self._say(aside, X=word)
            if fact.kind != "choice" or chance.random() < 0.5:
                return said
            made.facts[name] = str(other)
            return self._joined([said, self._say("in contrast", X=rival)])
        if twist < 0.28 and not is_plain_word:
            made.fits = False
            return self._say("several", X=word)
        denial = "no thing" if pool in ("thing", "sized", "craft") else "no state"
        if fact.kind == "choice" and twist < 0.44 and not is_plain_word:
            made.unsure |= {(name, "2"): UNKNOWN} if pool == "sized" else {}
            made.unsure[name, value] = 0
            return self._say(denial, X=word)
        if pool == "sized" and 0.48 < twist < 0.53:  # no size is told, or one that is not declared
            made.unsure |= {(name, "0"): 0.4, (name, "1"): 0.4}
            size = chance.choice(["", self._word(chance.choice(self._unused["quality"]))])
            return self._say("thing", X=f"{size} {self._nouns[name][2][self._lang][0].split(maxsplit=1)[1]}")
        made.facts[name] = value if fact.kind == "choice" or value is False else chance.random() < 0.72
        if made.facts[name] != value:
            return self._say(denial, X=word)
        if (pool, at) == ("sized", 2) or (twist > 0.88 and not is_plain):
            return word
        if self._adjectives and pool in ("thing", "sized", "craft"):
            quality = self._adjectives.pop()
            made.facts[quality], adjective = True, self._word(self._nouns[quality][0])
            word = f"{word} {adjective}" if self._lang == "fr" else f"{adjective} {word}"
        if fact.kind == "choice" and twist < 0.48:
            made.unsure[name, str(other)] = 0
            return self._say("other choice", X=word, Y=rival)
        return self._say(kind if kind in phrasings() else pool if pool in _FLAGS else "choice", X=word)

    def _detail(self, is_plain: bool) -> str:
        kinds = ["scene", "count", "number", "amount", "thing", "quality", "state", "no thing", "gone", "lost"]
        (kind,) = self.chance.choices(kinds, [11, 2, 2, 3, 1, 1, 0.5, 0.7, 0.4, 0 if is_plain else 1.2])
        own = [self._nouns[name][0] for name, of in self._kinds.items() if of in ("number", "count")]
        noun = self.chance.choice(own if kind == "lost" and own else self._unused.get(kind) or self._unused["thing"])
        kind = "idle amount" if kind == "amount" else kind
        return self._say(kind, LOST if kind == "lost" else IDLE, X=self._word(noun))

    def _asking(self, is_plain: bool) -> str:
        """A quarter ask something else: in another way, about another topic, or both."""
        chance, asks, topic, made = self.chance, self._asks, self.chance.choice(self._topics), self._made
        assert made.facts is not None
        failing = next((name for name, kind in self._kinds.items() if kind == "failing"), None)
        if asks in ("odds", "whether") and chance.random() < (0.3 if failing else 0.03 * (not is_plain)):
            made.facts |= {failing: True} if failing else {}
            made.fits = made.fits and bool(failing)
            return self._say(f"{asks} of failing", S="§")
        is_other = not is_plain and chance.random() < 0.3
        if is_other:
            made.fits = False
            asks = chance.choice([asks] * 6 + ["beside"] * 4 + [*_VERDICTS, "may", "may", "whether"])
            if _VERDICTS.get(asks) == _VERDICTS[self._asks] or ("amount" in (asks, self._asks) and asks != "beside"):
                pool = (
                    "amount"
                    if asks == "amount"
                    else "fate"
                    if self._is_a_test
                    else chance.choice(["deed", "deed", "fate"])
                )
                own = _keys(self._topics)
                topic = next(one for one in chance.sample(self._unused[pool], 12) if own.isdisjoint(_keys([one])))
        elif self._is_a_test and not is_plain and chance.random() < 0.35:
            topic = chance.choice(self._unused["deed"])
        elif asks == "may" and chance.random() < 0.15:
            asks = "within bounds"
        name, _, questions = chance.choice(topic[self._lang]).partition("=")
        name = chance.choice(name.split(";"))
        question = chance.choice(questions.split(";")) or self._say(
            "bare amount" if asks == "amount" else "bare deed", Q=name, V=name
        )
        question += " §" * ("§" not in question)
        is_any = self._is_a_test or asks not in ("whether", "odds") or chance.random() < 0.3
        own_word = self._word(chance.choice(list(self._nouns.values()))[0])
        while True:
            said = self._say(asks, X=own_word, Q=name, V=name, W=question, S="§", Z=self._word(self._state))
            if (
                name in said
                or question in said
                or (is_any and not is_other)
                or _VERDICTS.get(asks) != _VERDICTS[self._asks]
            ):
                return said

    def _say(self, kind: str, taker: str = IDLE, **given: str) -> str:
        chance, lang = self.chance, self._lang

        def expanded(name: str) -> str:
            name = "foe" if name == "hero" and self._is_of_a_foe else name
            if name[0] == "@":
                return self._word(chance.choice(self._unused[name[1:]]))
            text = chance.choice((phrasings().get(f"{name} {self._person}") or phrasings()[name])[lang])
            text = re.sub(r"\[([^]]*)\]", lambda found: chance.choice(found[1].split("/")), text)
            return re.sub(r"<([^>]*)>", lambda found: expanded(found[1]), text)

        def filled(mark: re.Match[str]) -> str:
            if mark[0] in "NK":
                fact = self._facts.get(taker) if mark[0] == "N" else None
                most = min(20, int(fact.most or 0)) if fact else chance.choice([6, 12, 20, 40, 300])
                return f"{chance.randint(1, chance.choice([most, most, 6]))}«{taker if mark[0] == 'N' else IDLE}»"
            if mark[0] == "D":
                return self._die(taker if kind == "die size" else IDLE)
            return given.get(mark[0]) or self._word(chance.choice(self._unused["thing"]))

        return re.sub(r"(?<![^\W\d])[XYZNKDQVWS]\b", filled, expanded(kind))

    def _die(self, taker: str) -> str:
        if taker and self._made.facts is not None:
            self._made.facts[taker] = sides = int(self.chance.choice(_DICE)[1:])
            return f"d{sides}"
        is_a_fact = {"die size", "choice die"} & {*self._kinds.values()}
        return self._word(nouns()["dice"][1]) if is_a_fact else self.chance.choice([*_DICE, "d20", "d20", "d6"])

    def _joined(self, parts: Sequence[str]) -> str:
        return " ".join(f"{self._say('joint') if at else ''} {part}" for at, part in enumerate(parts))

    def _finished(self, tagged: str) -> Practice:
        made = self._made
        assert made.facts is not None
        made.text = " ".join(_TAGGED.sub(r"\1", tagged).split())
        words = words_of(made.text, made.lang)
        made.takers = {place: IDLE for place, word in enumerate(words) if word.value is not None}
        written = [place for place in made.takers if words[place].text[-1].isdigit()]
        tags = _TAGGED.findall(re.sub(r"(?<!\w)\d+(?![\d«])", r"\g<0>«»", tagged))
        if [words[place].text.lstrip("-") for place in written] != [number for number, _ in tags]:
            return Practice(made.text, made.lang, None, fits=made.fits)
        for place, (number, taker) in zip(written, tags, strict=True):
            made.takers[place] = taker
            if taker not in (IDLE, LOST):
                made.facts.setdefault(taker, []).append(float(number))
        sizes = [name for name, kind in self._kinds.items() if kind == "die size"]
        made.takers |= {place: name for name in sizes for place, word in enumerate(words) if word.is_die}
        return made


def _name(form: str) -> str:
    name = re.split("[;=]", form)[0]
    return name.lower() if name.isupper() and len(name) > 3 else name


def _keys(topics: Sequence[Noun]) -> set[str]:
    texts = [one["en"][0].split("=")[0] for one in topics]
    return {word.key for text in texts for word in words_of(text, "en") if word.is_content} - {"points"}
