"""Trying a check's examples: each is read as a new question would be, with the help of the others only."""

from collections.abc import Iterator
from typing import Literal

from engine.checks.registry import RuleCheck
from engine.situations.declared.reader import askable_checks, chosen, meanings_of, readings
from engine.situations.declared.readings import Askable
from engine.situations.understood import ruling_on
from indexer.models import Embedder

Outcome = Literal["right", "unsure", "wrong"]


def read_examples(check: RuleCheck, embedder: Embedder) -> Iterator[tuple[Outcome, list[str]]]:
    """`wrong` is another ruling than the example's own facts give, and `unsure` is none. With the facts at fault."""
    checks, meanings = askable_checks(check.data, embedder), meanings_of(embedder)
    for own in (one for one in checks if one.check.id == check.id):
        for example in own.declared.examples:
            rest = [other for other in own.declared.examples if other is not example] or own.declared.examples
            rivals = [Askable(check, rest, meanings), *(one for one in checks if one is not own)]
            found = readings(example.text, example.lang, rivals, check.clauses, {})
            read = chosen(found)
            if not (read and read.is_sure):
                mine = next((one for one in found if one.check.id == check.id), None)
                unread = [name for name, value in example.facts.items() if mine and mine.facts.get(name) != value]
                yield "unsure", list(dict.fromkeys([*unread, *(mine.doubtful if mine else ())]))
                continue
            rulings = ruling_on(read.check, read.facts, {}), ruling_on(check, example.facts, {})
            given, meant = (ruling and (ruling.verdict, ruling.value) for ruling in rulings)
            yield "right" if given == meant else "wrong", []
