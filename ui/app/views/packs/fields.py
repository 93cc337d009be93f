"""Fields outside a form, so that the page follows each change. They keep their values while other pages are visited."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any
from zlib import crc32

import streamlit as st

from corpus.messages import Translatable
from ui.app.visit import Visit
from ui.app.writing import Typed


@dataclass
class _Memory:
    guesses: dict[str, Any] = field(default_factory=dict)
    chosen: dict[str, Any] = field(default_factory=dict)
    stale: set[str] = field(default_factory=set)
    pending: dict[str, str] = field(default_factory=dict)


class Fields:
    """Each follows its guess until the visitor has changed it."""

    def __init__(self, visit: Visit, name: str) -> None:
        self.visit, self.name = visit, name
        self.keys: dict[str, str] = {}
        self.values: dict[str, Any] = {}
        self._memory: _Memory = st.session_state.setdefault(f"fields-{name}", _Memory())

    def text(
        self,
        name: str,
        label: Translatable,
        guess: str = "",
        *,
        area: bool = False,
        follows: bool = True,
        **options: Any,
    ) -> str:
        key = self.keys[name] = f"{self.name}-{name}-field"
        memory = self._memory
        # Never set where it is merely unknown: a phone that has slept brings its text to a new session.
        is_untouched = follows and memory.guesses.get(name, guess) == st.session_state.get(key) != guess
        if name in memory.pending or name in memory.stale or is_untouched:
            st.session_state[key] = memory.pending.get(name, guess)
        widget: Any = st.text_area if area else st.text_input
        options |= {} if area else {"autocomplete": "off"}
        start = "" if key in st.session_state else guess
        value: str = widget(self.visit.label(label), start, key=key, persist_state="session", **options)
        memory.guesses[name] = guess
        memory.stale.discard(name)
        memory.pending.pop(name, None)
        self.values[name] = value
        return value

    def choice(
        self,
        name: str,
        label: Translatable,
        names: Mapping[Any, str],
        guess: Any,
        widget: Any = st.radio,
        **options: Any,
    ) -> Any:
        """A browser holds a choice as its label, so other labels, as in another language, make another widget."""
        key = self.keys[name] = f"choice-{self.name}-{name}-{crc32(repr((names, guess)).encode())}"
        first = self._memory.chosen.get(name, guess)
        index = next((list(names).index(one) for one in (first, guess) if one in names), None)
        value = self.values[name] = widget(self.visit.label(label), list(names), index, names.get, key, **options)
        if value != first and value is not None and (value != guess or first in names):
            self._memory.chosen[name] = value
        self._memory.guesses[name] = guess
        return value

    def put(self, **texts: str) -> None:
        """For the next drawing."""
        self._memory.pending.update(texts)

    def at_tap(self, typed: Typed) -> dict[str, Any]:
        """For a write whose form `reads` these fields' keys."""
        return {name: typed.get(key) for name, key in self.keys.items()}

    def forget(self) -> None:
        """A write may call it."""
        self._memory.stale.update(self._memory.guesses)
        self._memory.chosen.clear()
