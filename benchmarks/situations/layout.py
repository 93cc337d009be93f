"""What the network's inputs and outputs stand for, worked out from the labelled situations."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from benchmarks.situations.labelled import Labelled, shipped_checks
from engine.situations.trained.network import CHECK, END, SHIFTS, VERDICT, Slot
from engine.situations.trained.tokens import Token, features_of, tokens_of

FEATURES = 24_000
RAREST_VALUE = 3
LONGEST_LIST = 6
VERDICTS = {"A": "allowed", "F": "forbidden", "S": "silent", "O": "cited", "N": "needs-facts"}


class Layout:
    def __init__(self, labelled: Sequence[Labelled]) -> None:
        chooser = random.Random(0)
        self.words = Counter[Token]()
        unwritten: dict[tuple[str, str], Counter[Any]] = defaultdict(Counter)
        places = Counter[tuple[str, str]]()
        for one in labelled:
            tokens = tokens_of(one.worded(chooser))
            self.words.update(tokens)
            written = {token.value for token in tokens}
            for name, value in one.facts.items():
                items = value if isinstance(value, tuple) else (value,)
                places[one.check or "", name] = max(places[one.check or "", name], len(items))
                unwritten[one.check or "", name].update(item for item in items if item not in written)
        self.outputs: dict[Any, int] = {}
        self.pointers: dict[Any, int] = {}
        self.biases = 0
        asked = {one.check for one in labelled}
        checks = {name: check for name, check in shipped_checks().items() if name in asked}
        self.slots = {name: list(self._slots(name, places, unwritten)) for name in checks}
        for game in sorted({check.game for check in checks.values()}):
            self.slots[game] = [self._slot(CHECK, 0, [name for name, check in checks.items() if check.game == game])]
        self.features = [END, *(f"[{topic}]" for topic in self.slots), *self._commonest_features()]

    def _commonest_features(self) -> list[str]:
        """A piece that only one word has adds nothing to that word."""
        counts, owners = Counter[str](), Counter[str]()
        for token, count in self.words.items():
            for at, feature in enumerate(features_of(token)):
                counts[feature] += count * (1 if at else 4)
                owners[feature] += 1 if at and feature[0] != "#" else 3
        return [feature for feature, _ in counts.most_common() if owners[feature] > 2][:FEATURES]

    def _slots(self, check: str, places: Counter[Any], unwritten: dict[Any, Counter[Any]]) -> Iterator[Slot]:
        yield self._slot(VERDICT, 0, list(VERDICTS.values()))
        for name, fact in shipped_checks()[check].facts.items():
            is_number = fact.kind in ("whole", "measure")
            common = sorted(value for value, count in unwritten[check, name].items() if count >= RAREST_VALUE)
            values = common if is_number else list(fact.choices) or [False, True]
            for place in range(min(places[check, name], LONGEST_LIST)):
                yield self._slot(name, place, values, points=is_number)

    def _slot(self, fact: str, place: int, values: Sequence[Any], *, points: bool = False) -> Slot:
        values = [None, *values]
        outputs = [self.outputs.setdefault((fact, place, str(value)), len(self.outputs)) for value in values]
        pointer = self.pointers.setdefault((fact, place), len(self.pointers) * len(SHIFTS)) if points else None
        first_bias = self.biases
        self.biases += len(values) + len(SHIFTS) * points
        return Slot(fact, values, outputs, pointer, first_bias)

    def wanted(self, one: Labelled) -> list[Any]:
        """The value of each slot of its check."""
        stated = {**one.facts, VERDICT: one.expected if one.expected in VERDICTS else None}
        stated[VERDICT] = VERDICTS.get(stated[VERDICT])
        left = {name: iter(value if isinstance(value, tuple) else (value,)) for name, value in stated.items()}
        return [next(left.get(slot.fact, iter(())), None) for slot in self.slots[one.check or ""]]
