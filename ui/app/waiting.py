"""Slow work, with its progress on the page."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import TypeVar

import streamlit as st

from corpus.messages import Catalogue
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
    HOST.doing = None
    outcome = started(work)
    _watch(visit, lambda: bool(wait([outcome], GLANCE_SECONDS).not_done))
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


def draw_progress(visit: Visit) -> None:
    message, share = HOST.doing or (say("One moment…"), None)
    visit.html("templates/progress.html", wording=message, share=share)


def _watch(visit: Visit, outlasts_a_glance: Callable[[], bool]) -> None:
    slot = st.empty()
    while outlasts_a_glance():
        with slot:
            draw_progress(visit)
    slot.empty()
