"""Taps that write to the library: each is carried out once, and what came of it is said.

Streamlit abandons a drawing as soon as the browser sends anything else, at the next `st` call or access to its session
state, and forgets the tap that caused it. So a write never waits for its button to be drawn again. A callback starts
it on a thread, and its outcome is kept until a page has been drawn to the end with it.
"""

import logging
from collections.abc import Callable, Mapping
from concurrent.futures import Future, wait
from dataclasses import dataclass, field
from typing import Any

import streamlit as st

from corpus.errors import UmpireError
from corpus.messages import Catalogue, Translatable
from ui.app.access import host_token, is_host
from ui.app.host import HOST
from ui.app.visit import PREFERENCES, Visit
from ui.app.waiting import GLANCE_SECONDS, draw_progress, started

say = Catalogue(__file__)

FAILED = say("This page failed. The host's terminal has the details.")

Typed = Mapping[str, Any]
"""A form's fields by name, as they were at the tap."""


@dataclass(frozen=True)
class Done:
    wording: Translatable | str | None = None
    changes: Mapping[str, object] = field(default_factory=dict)
    """To the page's address, unless the visitor has moved on."""


Write = Callable[[Typed], Done]
"""Runs on a thread of its own, so it must not use `st`. It refuses by raising `UmpireError`."""


@dataclass(frozen=True)
class Tap:
    form: str
    control: str
    typed: Typed
    place: Mapping[str, str]
    outcome: Future[Done]


@dataclass(frozen=True)
class Refusal:
    error: UmpireError
    typed: Typed


@dataclass
class Writes:
    """One session's. Changing a plain object cannot be interrupted, as changing the session state can."""

    taps: int = 0
    running: list[Tap] = field(default_factory=list)
    last: dict[str, Tap] = field(default_factory=dict)
    """By form."""
    done: dict[str, Done] = field(default_factory=dict)
    refused: dict[str, Refusal] = field(default_factory=dict)
    explained: set[str] = field(default_factory=set)
    """The forms that show their own refusal in this drawing."""


_everyones: set[Future[Done]] = set()


def session_writes() -> Writes:
    writes: Writes = st.session_state.setdefault("writes", Writes())
    return writes


def on_tap(
    visit: Visit, form: str, control: str, keys: Mapping[str, str], write: Write, *, guests: bool = False
) -> Callable[[], None]:
    """The callback for a widget. `keys` holds the widget key of each field that `write` reads."""
    writes, token = session_writes(), host_token()

    def permitted(typed: Typed) -> Done:
        if not (guests or HOST.admits(token)):
            raise UmpireError(say("Nothing was changed: this device has been locked."))
        return write(typed)

    def start() -> None:
        values = st.session_state.to_dict()  # the one way to read it that cannot be interrupted
        typed = {name: values.get(key) for name, key in keys.items()}
        tap = writes.last.get(form)
        if not (tap and (tap.control, tap.typed) == (control, typed)):  # else a second tap, which is only answered
            HOST.doing = None
            tap = writes.last[form] = Tap(form, control, typed, _place(visit), started(lambda: permitted(typed)))
            _everyones.add(tap.outcome)
            tap.outcome.add_done_callback(_everyones.discard)
        writes.taps += 1
        if tap not in writes.running:
            writes.running.append(tap)

    return start


def collect_outcomes(visit: Visit) -> set[Future[Done]]:
    """Before a page is drawn. Returns the writes that still run; for the host, also those of other tabs."""
    writes = session_writes()
    writes.explained.clear()
    wait([tap.outcome for tap in writes.running], GLANCE_SECONDS)
    for tap in [tap for tap in writes.running if tap.outcome.done()]:
        if error := tap.outcome.exception():
            writes.refused[tap.form] = Refusal(_worded(error), tap.typed)
            writes.running.remove(tap)
            continue
        done = writes.done[tap.form] = tap.outcome.result()
        moves = done.changes and tap.place == _place(visit)
        if moves:
            visit.change(**done.changes)
        writes.running.remove(tap)
        if moves:
            st.rerun()
    return {tap.outcome for tap in writes.running} | (_everyones.copy() if is_host() else set())


def draw_outcomes(visit: Visit, running: set[Future[Done]]) -> None:
    """After the page. A refusal whose form is gone is shown here, with what was typed."""
    writes = session_writes()
    visit.html(
        "templates/outcomes.html",
        taps=writes.taps,
        refused=bool(writes.refused),
        confirmations=[done.wording for done in writes.done.values() if done.wording],
        refusals=[
            (refusal.error, texts_in(refusal.typed))
            for form, refusal in writes.refused.items()
            if form not in writes.explained
        ],
    )
    if running:
        with st.container(key="working"):
            _watch(visit, running)
    writes.done.clear()
    writes.refused.clear()


def texts_in(typed: Typed) -> list[str]:
    return [value for value in typed.values() if isinstance(value, str) and value.strip()]


@st.fragment(run_every=GLANCE_SECONDS)
def _watch(visit: Visit, running: set[Future[Done]]) -> None:
    draw_progress(visit)
    if any(outcome.done() for outcome in running):
        st.rerun()


def _place(visit: Visit) -> dict[str, str]:
    return {name: value for name, value in visit.params.items() if name not in PREFERENCES}


def _worded(error: BaseException) -> UmpireError:
    if isinstance(error, UmpireError):
        return error
    logging.getLogger(__name__).error("A write failed", exc_info=error)
    return UmpireError(FAILED)
