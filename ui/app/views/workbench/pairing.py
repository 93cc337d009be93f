"""Correcting a pairing: sentences are tapped, and those picked stand in the address, as in s12.t14.t15."""

import re

import streamlit as st

from corpus.messages import Catalogue
from engine.translation import Review, corrections
from ui.app.access import host_only, is_host
from ui.app.form import writing_form
from ui.app.views.workbench import controls
from ui.app.visit import Visit
from ui.app.writing import Done, Typed
from ui.report import labels
from ui.report.rows import Row, all_rows

say = Catalogue(__file__)

CANCEL = say("Cancel")
_NOTHING = "-"


def picked_in(row: Row) -> str:
    return ".".join([*(f"s{at}" for at in row.pair.source_segments), *(f"t{at}" for at in row.pair.target_segments)])


def draw(visit: Visit, review: Review) -> None:
    picked = set(re.findall(r"[st][0-9]{1,9}", visit.params["pick"]))
    if host_only(visit, "pairing"):
        visit.notice(say("Tap the sentences that belong together, on both sides."))
    rows = all_rows(review)
    visit.html(
        "views/workbench/picking.html",
        review=review,
        rows=controls.page_of(visit, rows),
        names=labels.side_names(review),
        picked=picked,
        toggled=lambda sentence: visit.link_here(pick=".".join(sorted(picked ^ {sentence})) or _NOTHING),
        words=labels,
    )
    controls.draw_pager(visit, len(rows))
    with st.container(key="pairing"):
        _draw_buttons(visit, review, *({int(each[1:]) for each in picked if each[0] == side} for side in "st"))


def _draw_buttons(visit: Visit, review: Review, source: set[int], target: set[int]) -> None:
    made = {
        correction
        for index, correction in review.corrected.items()
        if source.intersection(review.pairs[index].source_segments)
        or target.intersection(review.pairs[index].target_segments)
    }
    corrected = Done(say("The pairing is corrected."), {"pick": None})

    def pair(_: Typed) -> Done:
        corrections.pair(visit.workspace, review, source, target)
        return corrected

    def part(_: Typed) -> Done:
        corrections.part(visit.workspace, review, source)
        return corrected

    def forget(_: Typed) -> Done:
        corrections.forget(visit.workspace, made)
        return Done(say("The correction is undone."), {"pick": None})

    with (
        writing_form(visit, "correct-pairing", border=False) as form,
        st.container(horizontal=True, gap="xsmall", horizontal_alignment="center"),
    ):
        if is_host():
            label = say("Pair them ({source} + {target})", source=len(source), target=len(target))
            form.button(label, pair, role="pair", primary=True, disabled=not (source and target))
            form.button(say("Take apart"), part, role="part", disabled=not source)
            if made:
                form.button(say("Undo the correction"), forget, role="forget")
        st.form_submit_button(visit.label(CANCEL), on_click=lambda: visit.change(pick=None))
