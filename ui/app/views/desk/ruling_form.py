"""The form of a house ruling: the umpire's words and, for a gap, a reading or a number."""

from collections.abc import Callable
from typing import NamedTuple

import streamlit as st

from corpus.errors import UmpireError
from corpus.messages import Catalogue
from corpus.user_text import whole_number
from engine.desk import HouseRuling
from engine.library import list_games, shortened
from kb.clauses import Gap
from ui.app.form import Form, writing_form
from ui.app.visit import Visit
from ui.app.writing import Done, Typed

say = Catalogue(__file__)

_NO_READING = ""


class Decision(NamedTuple):
    text: str
    reading: str | None
    number: int | None


def draw_ruling_form(
    visit: Visit,
    name: str,
    save: Callable[[str | None, Decision], HouseRuling],
    replaced: Callable[[str | None], HouseRuling | None] = lambda _: None,
    *,
    old: HouseRuling | None = None,
    gap: Gap | None = None,
    game: str | None = None,
    asks_game: bool = False,
) -> None:
    """Filled in from `old`. `save` and `replaced` get the game; the latter gives the ruling that would be saved over.

    `asks_game` is for a question, which may have been filed under the wrong `game`.
    """

    def write(typed: Typed) -> Done:
        decision, chosen = _decision(typed), typed.get("game", game)
        if standing := replaced(chosen):
            form.require_seen(_version(standing), standing.current.wording)
        ruling = save(chosen, decision)
        elsewhere = dict.fromkeys(("item", "clause", "question", "game", "guessed", "whole", "apart"))
        return Done(say("The ruling is saved."), {"ruling": ruling.id, **elsewhere} if name != ruling.id else {})

    with writing_form(visit, name, version=old and _version(old), enter_to_submit=False) as form:
        if asks_game:
            names = {each.id: each.name for each in list_games(visit.workspace, visit.lang)}
            form.choice("game", say("Game"), names, game)
        if gap:
            _draw_choice(form, gap, old)
        st.text_area(visit.label(say("Your ruling")), old.current.text if old else "", key=form.field("text"))
        form.button(say("Save the ruling"), write, primary=True)


def _draw_choice(form: Form, gap: Gap, old: HouseRuling | None) -> None:
    visit = form.visit
    if gap.readings:
        readings = {one.id: visit.label(one.text) for one in gap.readings}
        readings[_NO_READING] = visit.label(say("None of these"))
        chosen = old.current.reading if old and old.current.reading in readings else None
        st.radio(
            visit.label(say("The reading that checks will use")),
            list(readings),
            list(readings).index(chosen or _NO_READING),
            readings.__getitem__,
            form.choice_key("reading"),
        )
    if gap.number:
        placeholder = f"{gap.number.least}–{gap.number.most}"
        form.whole_number("number", gap.number.label, old.current.number if old else None, placeholder=placeholder)


def _decision(typed: Typed) -> Decision:
    digits = typed.get("number", "").strip()
    number = whole_number(digits)
    if digits and number is None:
        raise UmpireError(say("“{typed}” is not a whole number.", typed=shortened(digits)))
    return Decision(typed["text"], typed.get("reading") or None, number)


def _version(ruling: HouseRuling) -> tuple[str, Decision]:
    return ruling.id, Decision(ruling.current.text, ruling.current.reading, ruling.current.number)
