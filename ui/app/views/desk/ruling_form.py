"""The fields of a house ruling: the umpire's words and, for a gap, a reading or a number."""

from typing import NamedTuple

import streamlit as st

from corpus.messages import Catalogue
from engine.desk.reports import RulingVersion
from kb.clauses import Gap
from ui.app.visit import Visit, following

say = Catalogue(__file__)


class Decision(NamedTuple):
    text: str
    reading: str | None
    number: int | None


def ruling_form(
    visit: Visit, subject: str, gap: Gap | None = None, old: RulingVersion | None = None
) -> Decision | None:
    """Draws into the open `st.form`, filled in from `old`. None until it is submitted."""
    reading, number = None, None
    if gap and gap.readings:
        readings: dict[str | None, str] = {one.id: visit.label(one.text) for one in gap.readings}
        readings[None] = visit.label(say("None of these"))
        chosen = old.reading if old and old.reading in readings else None
        reading = st.radio(
            visit.label(say("The reading that checks will use")),
            list(readings),
            list(readings).index(chosen),
            format_func=readings.__getitem__,
        )
    if gap and gap.number:
        number = st.number_input(
            visit.label(gap.number.label),
            value=None,
            step=1,
            placeholder=f"{gap.number.least}–{gap.number.most}",
            key=following(f"number-{subject}", old.number if old else None),
        )
    text = st.text_area(visit.label(say("Your ruling")), key=following(f"words-{subject}", old.text if old else ""))
    saved = st.form_submit_button(visit.label(say("Save the ruling")), type="primary")
    return Decision(text, reading, number) if saved else None
