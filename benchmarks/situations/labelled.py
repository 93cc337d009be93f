"""Labelled situations, in the notation of questions/README.md. As a command, it runs each label's check.

python -m benchmarks.situations.labelled FILE...
"""

import random
import re
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any

from corpus.errors import UmpireError
from corpus.languages import LANGUAGES
from engine.checks.facts import Fact
from engine.checks.registry import RuleCheck, sound_checks
from engine.checks.runner import run_check
from engine.checks.validation import valid_facts
from kb.loading import load_games

LABELLED = Path(__file__).parent / "questions"
_LETTERS = {"allowed": "A", "forbidden": "F", "silent": "S", "cited": "O", "needs-facts": "N"}
_CONTRAST, _SYNONYMS = re.compile(r"\{([^{}]*)\}"), re.compile(r"\[([^\[\]]*)\]")


@dataclass(frozen=True)
class Labelled:
    text: str
    """Its synonyms are still to be chosen."""
    game: str
    lang: str
    after: str | None
    """For a follow-up, the check of the question before."""
    check: str | None
    """None where no check answers it."""
    facts: dict[str, Any]
    expected: str

    def wordings(self) -> Iterator[str]:
        parts = [part.split("/") if at % 2 else [part] for at, part in enumerate(_SYNONYMS.split(self.text))]
        return map("".join, product(*parts))

    def worded(self, chooser: random.Random) -> str:
        return _SYNONYMS.sub(lambda found: chooser.choice(found[1].split("/")), self.text)


@cache
def shipped_checks() -> dict[str, RuleCheck]:
    return {name: check for game in load_games() for name, check in sound_checks(game).items()}


def read_labelled() -> list[Labelled]:
    files = [(game.id, LABELLED / f"{game.id}.txt") for game in load_games()]
    return [
        one for game, path in files for line in path.read_text("utf-8").splitlines() for one in read_line(line, game)
    ]


def read_chatter() -> dict[str, list[str]]:
    """Idle sentences, by language."""
    lines = [line.split("|") for line in (LABELLED / "chatter.txt").read_text("utf-8").splitlines()]
    return {lang: [text for its, text in lines if its == lang] for lang in LANGUAGES}


def read_line(line: str, game: str) -> Iterator[Labelled]:
    lang, text, shared, variants = line.split("|")
    before, choices, after = _CONTRAST.split(text) if "{" in text else (text, "", "")
    if lang.lstrip("+") not in LANGUAGES or set("[]") & set(_SYNONYMS.sub("", text)) or re.search(r"\[[^\]]*\{", text):
        raise ValueError("an unknown language, or a stray bracket")
    after_check = next(iter(shared.split()), "none") if lang[0] == "+" else None
    wordings = re.split(r"/(?![^\[]*\])", choices)
    for choice, variant in zip(wordings, variants.split(";") if variants else [""] * len(wordings), strict=True):
        own, _, expected = variant.partition(">")
        check, stated = None, dict[str, str]()
        for part in f"{shared} {own}".split():
            name, is_fact, value = part.partition("=")
            check, stated = (check, stated | {name: value}) if is_fact else (name, {})
        if check == "none":
            yield Labelled(f"{before}{choice}{after}", game, lang[-2:], after_check, None, {}, "")
            continue
        facts = shipped_checks()[check or ""].facts
        values = valid_facts({name: _value(value, facts[name]) for name, value in stated.items() if value}, facts)
        yield Labelled(f"{before}{choice}{after}", game, lang[-2:], after_check, check, values, expected.strip())


def _value(text: str, fact: Fact) -> Any:
    items = [
        {"y": True, "n": False}[item] if fact.kind == "flag" else item if fact.kind == "choice" else float(item)
        for item in text.split(",")
    ]
    return items if fact.many else items[0] if len(items) == 1 else None


def outcome_of(one: Labelled) -> str:
    ruling = run_check(shipped_checks()[one.check or ""], one.facts)
    return _LETTERS[ruling.verdict] if ruling.value is None else str(ruling.value)


def is_same(outcome: str, expected: str) -> bool:
    with suppress(ValueError, ZeroDivisionError):
        return Fraction(outcome) == Fraction(expected)
    return outcome == expected


def faults_in(line: str) -> Iterator[str]:
    try:
        for one in read_line(line, ""):
            if one.check and not one.after and not is_same(outcome_of(one), one.expected):
                ruling = run_check(shipped_checks()[one.check], one.facts)
                yield f"{one.facts} gives {outcome_of(one)}, not {one.expected}: {ruling.summary.in_language('en')}"
    except (ValueError, KeyError, UmpireError) as fault:
        yield f"{type(fault).__name__} {fault}"


def main() -> None:
    counts = Counter[str]()
    for path in map(Path, sys.argv[1:]):
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
            faults = list(faults_in(line)) if line.strip() else []
            counts["faulty" if faults else "sound"] += 1
            if faults:
                print(f"{path.name}:{number}: {line}", *faults, sep="\n    ")
    print(dict(counts))


if __name__ == "__main__":
    main()
