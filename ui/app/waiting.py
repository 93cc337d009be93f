"""Slow work, with its progress on the page."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import TypeVar

import streamlit as st

from corpus.messages import Catalogue, Message
from ui.app.host import HOST
from ui.app.visit import Visit

say = Catalogue(__file__)

T = TypeVar("T")
GLANCE_SECONDS = 0.4


def wait_for_models(visit: Visit) -> None:
    """Raises `UmpireError` where they cannot be had."""
    warming = HOST.warm_up()

    def still_warming() -> bool:
        warming.join(GLANCE_SECONDS)
        return warming.is_alive()

    _watch(visit, still_warming)
    if HOST.failure:
        raise HOST.failure


def with_progress(visit: Visit, work: Callable[[], T]) -> T:
    """For reading; `ui.app.writing` is for writes. `work` runs on a thread of its own, and must draw nothing."""
    if not HOST.is_warming:
        HOST.doing = None
    return draw_progress_of(visit, started(work))


def draw_progress_of(visit: Visit, outcome: Future[T], doing: Message | None = None) -> T:
    """Until the outcome is there."""
    _watch(visit, lambda: bool(wait([outcome], GLANCE_SECONDS).not_done), doing)
    return outcome.result()


def started(work: Callable[[], T]) -> Future[T]:
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return outcome


def draw_progress(visit: Visit, doing: Message | None = None) -> None:
    message, share = (doing, None) if doing else HOST.doing or (say("One moment…"), None)
    visit.html("templates/progress.html", wording=message, share=share)


def _watch(visit: Visit, outlasts_a_glance: Callable[[], bool], doing: Message | None = None) -> None:
    slot = st.empty()
    while outlasts_a_glance():
        with slot:
            draw_progress(visit, doing)
    slot.empty()
