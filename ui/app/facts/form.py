"""A form built from a check's facts.

Its markup holds no values, so that redrawing the page leaves it, and whatever is being typed, alone. The values follow
in an element of their own, from which form.js fills it in.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from corpus.errors import UmpireError
from corpus.messages import Catalogue, Translatable
from engine.checks import BadFact, Fact, from_field, is_length, is_number, valid_facts
from ui.app.facts.address import draw_script
from ui.app.facts.wording import describe_value, field_text, label_of, options_of
from ui.app.visit import Visit

say = Catalogue(__file__)

_PLACE = ("view", "check", "q", "game")


@dataclass(frozen=True)
class FactsForm:
    visit: Visit
    facts: Mapping[str, Fact]
    stated: Mapping[str, Any]
    """As the address has them, where a field leaves its text as it was typed."""

    def values(self) -> dict[str, Any]:
        """The stated facts, with typed numbers read. Raises `BadFact` where one cannot be."""
        values, faults = self._read
        if faults:
            raise faults[0]
        return values

    def draw(
        self,
        missing: Collection[str],
        first: Collection[str] = (),
        fold: Translatable | None = None,
        doubtful: Collection[str] = (),
    ) -> None:
        """The facts in `first` lead. Under a `fold`, the form opens once a fact is missing or has been changed.

        A `doubtful` fact is marked like a missing one, but shows the value that confirming would give it.
        """
        visit, values = self.visit, self._read[0]
        draw_script(Path(__file__).with_suffix(".js"))
        visit.html(
            "facts/form.html",
            facts=sorted(self.facts.values(), key=lambda fact: fact.name not in first),
            fold=fold,
            place={name: visit.params.get(name) or None for name in _PLACE},
            label_of=label_of,
            options_of=options_of,
            is_length=is_length,
            words={
                "unstated": say("Not stated"),
                "list": say("Separate with commas"),
                "choose": say("Add…"),
                "add": say("Add"),
                "less": say("One less"),
                "more": say("One more"),
            },
        )
        # A default that the check will not take on trust must not look as if it were stated.
        shown = {name: None if name in missing else fact.default for name, fact in self.facts.items()}
        shown |= {name: value for name, value in values.items() if value is not None}
        state = {
            "address": {name: visit.params.get(name) or None for name in (*_PLACE, "facts", "lang", "units")},
            "facts": values,
            "converted": values != self.stated,
            "shown": {name: self._shown(fact, shown[name]) for name, fact in self.facts.items()},
            "missing": [*missing, *doubtful],
        }
        visit.html("facts/state.html", state=state)

    @cached_property
    def _read(self) -> tuple[dict[str, Any], list[BadFact]]:
        """Text that cannot be read stays, to be mended in its field."""
        values, faults = dict(self.stated), []
        for name in filter(self.stated.__contains__, self.facts):
            try:
                values[name] = self._value(self.facts[name], self.stated[name])
            except BadFact as fault:
                faults.append(fault)
        return values, faults

    def _value(self, fact: Fact, stated: Any) -> Any:
        if isinstance(stated, str) and (is_number(fact) or fact.many):
            return from_field(stated, fact, self.visit.lang)
        if fact.parts and isinstance(stated, list):
            return [self._value(fact, item) if isinstance(item, dict) else item for item in stated]
        if fact.parts and isinstance(stated, dict):
            parts = {name: replace(part, name=f"{fact.name}.{name}") for name, part in fact.parts.items()}
            return {name: self._value(parts[name], item) if name in parts else item for name, item in stated.items()}
        return stated

    def _shown(self, fact: Fact, value: Any) -> object:
        """A field's text or choice, or the wording of each item of a list."""
        if fact.many and fact.kind in ("choice", "group"):
            return [self._item(fact, item) for item in value] if isinstance(value, list | tuple) else []
        if fact.parts:
            group = value if isinstance(value, dict) else {}
            return {name: self._shown(part, group.get(name, part.default)) for name, part in fact.parts.items()}
        return field_text(fact, value, self.visit.lang, self.visit.metric)

    def _item(self, fact: Fact, item: Any) -> str:
        try:
            return describe_value(fact, valid_facts({fact.name: [item]}, self.facts)[fact.name], self.visit.lang)
        except UmpireError:  # the page names the fault
            return "; ".join(map(str, item.values())) if isinstance(item, dict) else str(item)
