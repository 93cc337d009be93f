"""A form that writes. What is typed into it stays until it is stored, whatever else changes meanwhile."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import streamlit as st

from corpus.errors import UmpireError
from corpus.messages import Catalogue, Translatable
from ui.app.visit import Visit
from ui.app.writing import Done, Tap, Typed, Write, on_tap, session_writes, texts_in

say = Catalogue(__file__)


@dataclass
class _Memory:
    seen: Hashable = None
    """The stored version that the visitor knows of."""
    last: Tap | None = None
    turn: int = 0
    """Counts the taps. It is part of each button's key, which tells a second tap on one button from a new decision."""


class Form:
    def __init__(self, visit: Visit, name: str, version: Hashable, emptied: bool, guests: bool) -> None:
        self.visit, self.name, self.keys = visit, name, dict[str, str]()
        self._version, self._guests, self._writes = version, guests, session_writes()
        self._stored = name in self._writes.done
        self._empties = emptied and self._stored
        self._memory: _Memory = st.session_state.setdefault(f"memory-{name}", _Memory())
        if (last := self._writes.last.get(name)) is not self._memory.last:
            self._memory.last, self._memory.turn = last, self._memory.turn + 1

    def field(self, name: str, blank: object = "") -> str:
        """The key for a widget, whose value the write gets under `name`."""
        key = self.keys[name] = f"{self.name}-{name}-field"  # Streamlit loses a key that ends in "-None"
        if self._stored or key not in st.session_state:
            self._memory.seen = self._version
        if self._empties:
            st.session_state[key] = blank
        return key

    def choice_key(self, name: str) -> str:
        """A browser holds a choice as its label. So in another language it starts anew, and is not misread."""
        key = self.keys[name] = f"choice-{self.name}-{name}-{self.visit.lang}"
        if self._empties:
            st.session_state[key] = None
        return key

    def reads(self, *keys: str) -> None:
        """The write also gets the values of these widgets outside the form, each under its key."""
        self.keys.update({key: key for key in keys})

    def text(self, name: str, label: Translatable | str, value: str = "", **options: Any) -> None:
        st.text_input(self.visit.label(label), value, key=self.field(name), autocomplete="off", **options)

    def whole_number(self, name: str, label: Translatable | str, value: int | None = None, **options: Any) -> None:
        """As text, with a phone's number pad: a number field would turn 12.7 into 12 without a word."""
        self.text(name, label, "" if value is None else str(value), type="phone", icon="", **options)

    def choice(self, name: str, label: Translatable, names: Mapping[Any, str], chosen: object = None) -> None:
        st.selectbox(
            self.visit.label(label),
            list(names),
            list(names).index(chosen) if chosen in names else None,
            names.__getitem__,
            self.choice_key(name),
            placeholder=self.visit.text(say("Choose one")),
            filter_mode=None,
        )

    def button(
        self, label: Translatable, write: Write, *, primary: bool = False, disabled: bool = False, role: str = ""
    ) -> None:
        """`role` tells apart the buttons of a form that has several."""
        key = f"write-{self.key_of(role)}"
        st.form_submit_button(
            self.visit.label(label),
            key=key,
            on_click=on_tap(self.visit, self.name, key, self.keys, write, guests=self._guests),
            type="primary" if primary else "secondary",
            disabled=disabled or any(tap.form == self.name for tap in self._writes.running),
        )

    def key_of(self, role: str) -> str:
        """For a button. Enter presses a form's oldest, so all of them must be renewed together."""
        return f"{self.name}-{role}-{self._memory.turn}"

    def require_seen(self, version: Hashable, wording: str) -> None:
        """For a write that replaces this stored version: refuses once if the form was filled in from another."""
        if version != self._memory.seen:
            self._memory.seen = version
            raise UmpireError(
                say(
                    "Not saved yet, because it was changed meanwhile and now reads: “{wording}” Save again to "
                    "replace that.",
                    wording=wording,
                )
            )


@contextmanager
def writing_form(
    visit: Visit, name: str, *, version: Hashable = None, emptied: bool = False, guests: bool = False, **options: Any
) -> Iterator[Form]:
    """`name` must not depend on anything that another device can change, or the typed text would go with it.

    `version` is that of what the fields are filled in from. An `emptied` form is blank again after each write.
    `options` go to `st.form`.
    """
    form = Form(visit, name, version, emptied, guests)
    with st.form(name, **options):
        yield form
        draw_refusal(visit, name, form.keys)


def writing_button(
    visit: Visit, name: str, label: Translatable, write: Callable[[], Done], primary: bool = False
) -> None:
    with writing_form(visit, name, border=False) as form:
        form.button(label, lambda _: write(), primary=primary)


def draw_refusal(visit: Visit, name: str, fields: Typed) -> None:
    """Why the form's last write was refused, with the text of any field that it no longer has."""
    writes = session_writes()
    if refusal := writes.refused.get(name):
        lost = texts_in({field: value for field, value in refusal.typed.items() if field not in fields})
        visit.html("templates/refusal.html", error=refusal.error, texts=lost)
        writes.explained.add(name)
