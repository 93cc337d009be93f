"""The desk's page on a game's lessons: the ways to teach it, and what it was taught."""

import streamlit as st

from corpus.messages import Catalogue
from engine.library import game_name, list_games, require_game
from engine.teaching import (
    WORKSHEET_INSTRUCTIONS,
    describe_problems,
    describe_taken,
    take_files,
    teach_slang,
    worksheet,
    worksheet_content,
)
from ui.app.access import host_only
from ui.app.form import writing_form
from ui.app.teaching_model import draw_model_teaching
from ui.app.uploads import Uploads, drop_zone
from ui.app.views.teaching.listing import draw_lessons
from ui.app.views.teaching.proposals import draw_proposals
from ui.app.visit import Visit
from ui.app.writing import Done, Typed

say = Catalogue(__file__)

PROBLEMS_SHOWN = 20


def draw(visit: Visit) -> None:
    game = visit.params.get("game")
    if game is None:
        games = list_games(visit.workspace, visit.lang)
        rows = [(one.name, None, visit.link(view="desk", part="lessons", game=one.id)) for one in games]
        visit.notice(say("A lesson is a question that a passage answers. Lessons teach a game how players ask."))
        visit.html("templates/rows.html", rows=rows)
        return
    require_game(visit.workspace, game)
    trail = [(say("Games"), visit.link(view="desk", part="lessons"))]
    visit.html("templates/trail.html", trail=trail, title=game_name(visit.workspace, game, visit.lang))
    if host_only(visit, "desk"):
        draw_proposals(visit, game)
        draw_model_teaching(visit, game)
        _draw_slang(visit, game)
        _draw_worksheet(visit, game)
    draw_lessons(visit, game)


def _draw_slang(visit: Visit, game: str) -> None:
    def add(typed: Typed) -> Done:
        return Done(teach_slang(visit.workspace, game, typed["word"], typed["term"]))

    with writing_form(visit, f"slang-{game}", emptied=True) as form:
        form.text("word", say("Players say"))
        form.text("term", say("The book says"))
        form.button(say("Add the slang"), add)


def _draw_worksheet(visit: Visit, game: str) -> None:
    problems: list[object] = st.session_state.setdefault(f"lesson-problems-{game}", [])

    def take(files: Uploads) -> Done:
        report = take_files(visit.workspace, game, files, "model", visit.lang)
        problems[:] = describe_problems(report)
        return Done(describe_taken(report))

    left = say("Passages without lessons: {count}.", count=len(worksheet(visit.workspace, game)))
    visit.heading(say("Worksheet"))
    prompt = say("What to tell the model that fills it in")
    visit.html("views/teaching/worksheet.html", left=left, prompt=prompt, instructions=WORKSHEET_INSTRUCTIONS)
    st.download_button(
        visit.label(say("Save the worksheet")),
        lambda: worksheet_content(visit.workspace, game),
        f"{game}-worksheet.jsonl",
        "application/jsonl",
        key="worksheet",
        on_click="ignore",
    )
    drop_zone(
        visit, f"lessons-{game}", say("Drop the worksheet here once a model has filled it in."), take, several=True
    )
    if problems:
        visit.html(
            "views/teaching/problems.html", problems=problems[:PROBLEMS_SHOWN], more=len(problems) > PROBLEMS_SHOWN
        )
