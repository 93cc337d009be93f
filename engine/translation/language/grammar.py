"""The cues of each language: negation, may and must, thresholds, units and numerals."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from corpus.text import Span

# French elision ends a word without a gap after it.
WORD_START, WORD_END = r"(?<![^\W\d])", r"(?:(?<=')|(?![^\W\d]))"


class Cue(NamedTuple):
    name: str
    span: Span


@dataclass(frozen=True)
class CueGroup:
    """Several named expressions, searched as one."""

    names: tuple[str, ...]
    pattern: re.Pattern[str]

    def find(self, text: str) -> list[Cue]:
        return [self._cue(match) for match in self.pattern.finditer(text)]

    def at(self, text: str, position: int) -> Cue | None:
        match = self.pattern.match(text, position)
        return self._cue(match) if match else None

    def _cue(self, match: re.Match[str]) -> Cue:
        return Cue(self.names[(match.lastindex or 1) - 1], match.span())


@cache
def read_language_data(name: str) -> Any:
    return yaml.load(Path(__file__).with_name(name).read_text("utf-8"), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def expressions(group: str, lang: str) -> dict[str, str]:
    """The expression of each cue in a group, whose name is its dotted path in grammar.yaml."""
    entries = read_language_data("grammar.yaml")
    for key in group.split("."):
        entries = entries.get(key, {})
    return {str(name): by_language[lang] for name, by_language in entries.items() if lang in by_language}


@cache
def cues(group: str, lang: str) -> CueGroup:
    """A group that finds nothing in a language that the data lacks."""
    named = expressions(group, lang)
    alternatives = "|".join(f"({expression})" for expression in named.values()) or "(?!)"
    return CueGroup(tuple(named), re.compile(f"{WORD_START}(?:{alternatives}){WORD_END}"))
