"""What a game was taught, newest first, with the means to withdraw it."""

from collections import Counter
from functools import partial

import streamlit as st

from corpus.messages import Catalogue
from corpus.text import words
from engine.teaching import TEACHERS, LessonInfo, lesson_notes, lesson_text, list_lessons, withdraw_lessons
from ui.app.access import is_host
from ui.app.form import writing_button
from ui.app.visit import Visit, following
from ui.app.writing import Done

say = Catalogue(__file__)

AT_A_TIME, MOST_SHOWN = 20, 200
MISFITS = "misfits"


def draw_lessons(visit: Visit, game: str) -> None:
    lessons = list_lessons(visit.workspace, game)[::-1]
    if not lessons:
        visit.notice(say("No lessons yet. Under any answer, tap “This passage is the answer”."))
        return
    only, sought = visit.params.get("only"), visit.params.get("find", "")
    visit.heading(say("Lessons"))
    _draw_filters(visit, lessons, only, sought)
    if only == "model" and is_host() and any(one.by == "model" for one in lessons):
        _draw_withdraw_all(visit, game)
    found = [one for one in lessons if (only is None or only in _groups(one)) and _has_words(one, sought)]
    shown = min(visit.count("shown") or AT_A_TIME, MOST_SHOWN)
    for lesson in found[:shown]:
        with st.container(key=f"lesson-{lesson.id}", horizontal=True, vertical_alignment="center"):
            visit.html(
                "views/teaching/lesson.html", lesson=lesson, text=lesson_text(lesson), notes=lesson_notes(lesson)
            )
            if is_host():
                writing_button(visit, f"withdraw-{lesson.id}", say("Withdraw"), partial(_withdraw, visit, game, lesson))
    if not found:
        visit.notice(say("Nothing here."))
    elif len(found) > shown < MOST_SHOWN:
        more = [(say("Show more"), visit.link_here(shown=shown + AT_A_TIME), False)]
        visit.html("templates/chips.html", chips=more, stay=True)


def _draw_filters(visit: Visit, lessons: list[LessonInfo], only: str | None, sought: str) -> None:
    counts = Counter(group for lesson in lessons for group in _groups(lesson))
    names = {**TEACHERS, MISFITS: say("no longer fitting")}
    chips = [
        (
            say("{kind}: {count}", kind=name, count=counts[group]),
            visit.link_here(only=None if group == only else group, shown=None, all=None),
            group == only,
        )
        for group, name in names.items()
        if counts[group] or group == only
    ]
    visit.html("templates/chips.html", chips=chips, stay=True)
    st.text_input(
        visit.label(say("Find a lesson")),
        key=following("find-lesson", sought),
        on_change=lambda: visit.change(find=st.session_state["find-lesson"], shown=None),
        autocomplete="off",
    )


def _draw_withdraw_all(visit: Visit, game: str) -> None:
    """In two steps, since a model may have worked on them for hours."""

    def withdraw() -> Done:
        count = withdraw_lessons(visit.workspace, game, by="model")
        return Done(say("Lessons withdrawn: {count}.", count=count), {"all": None, "only": None})

    if "all" in visit.params:
        visit.notice(say("This withdraws all that a model wrote for this game, and cannot be undone."), "gap")
        writing_button(visit, f"withdraw-all-{game}", say("Withdraw them all"), withdraw)
    else:
        chips = [(say("Withdraw all of the model's…"), visit.link_here(all=1), False)]
        visit.html("templates/chips.html", chips=chips, stay=True)


def _withdraw(visit: Visit, game: str, lesson: LessonInfo) -> Done:
    return Done(say("Lessons withdrawn: {count}.", count=withdraw_lessons(visit.workspace, game, [lesson.id])))


def _groups(lesson: LessonInfo) -> tuple[str, ...]:
    return (lesson.by,) if lesson.fit == "fits" else (lesson.by, MISFITS)


def _has_words(lesson: LessonInfo, sought: str) -> bool:
    return not sought or " ".join(words(sought)) in " ".join(words(f"{lesson.text} {lesson.title or ''}"))
