"""The host's button that has the language model teach a game. The work goes on whichever pages are open."""

import threading
from concurrent.futures import Future

import streamlit as st

from corpus.errors import UmpireError
from corpus.messages import Catalogue, Message
from engine.teaching import ModelReport, describe_run, describe_run_problems, teach_by_model, where_text_goes
from ui.app.form import writing_button
from ui.app.visit import Visit
from ui.app.waiting import started
from ui.app.writing import Done

say = Catalogue(__file__)

_REDRAW_SECONDS = 1
_PROBLEMS_SHOWN = 20


class _Run:
    def __init__(self, visit: Visit, game: str) -> None:
        self.doing: tuple[Message, float | None] = (say("One moment…"), None)
        self.is_stopping = False
        self.outcome: Future[ModelReport] = started(
            lambda: teach_by_model(visit.workspace, game, None, self._note, visit.lang)
        )

    def stop(self) -> Done:
        self.is_stopping = True
        return Done()

    def _note(self, message: Message, share: float | None) -> None:
        if self.is_stopping:
            raise UmpireError(say("Stopped."))
        self.doing = (message, share)


_runs: dict[str, _Run] = {}
"""The last of each game."""
_starting = threading.Lock()


def draw_model_teaching(visit: Visit, game: str) -> None:
    def start() -> Done:
        with _starting:
            if game not in _runs or _runs[game].outcome.done():
                _runs[game] = _Run(visit, game)
        return Done()

    with st.container(key="model-teaching"):
        try:
            visit.notice(where_text_goes(visit.workspace))
        except UmpireError as error:
            visit.notice(error)
            return
        run = _runs.get(game)
        if run and not run.outcome.done():
            _watch(visit, run)
            writing_button(visit, f"stop-teaching-{game}", say("Stop teaching"), run.stop)
            return
        writing_button(visit, f"teach-{game}", say("Teach with the language model"), start, primary=True)
        if run:
            with visit.errors_as_notices():
                _draw_report(visit, run.outcome.result())


@st.fragment(run_every=_REDRAW_SECONDS)
def _watch(visit: Visit, run: _Run) -> None:
    message, share = (say("Stopping after this request…"), None) if run.is_stopping else run.doing
    visit.html("templates/progress.html", wording=message, share=share)
    if run.outcome.done():
        st.rerun()


def _draw_report(visit: Visit, report: ModelReport) -> None:
    visit.notice(describe_run(report), "done")
    if problems := [*filter(None, [report.stopped]), *describe_run_problems(report)]:
        more = len(problems) > _PROBLEMS_SHOWN
        visit.html("views/teaching/problems.html", problems=problems[:_PROBLEMS_SHOWN], more=more)
