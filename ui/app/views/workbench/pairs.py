"""The two texts in columns, filtered by kind of finding, and the form that dismisses one."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

import streamlit as st

from corpus.messages import Catalogue
from engine.translation import (
    Inputs,
    NamedFinding,
    Review,
    correctable,
    dismiss,
    dismiss_patterns,
    recurring,
    restore,
    with_dismissals,
)
from ui.app.access import host_only, is_host
from ui.app.form import writing_button, writing_form
from ui.app.views.workbench import controls, correcting, pairing
from ui.app.visit import Visit
from ui.app.writing import Done, Typed
from ui.report import labels
from ui.report.rows import Row, all_rows, kind_counts, rows_with, severity_counts

say = Catalogue(__file__)

_ROWS_ABOVE = 2
_PATTERNS_OFFERED = 3
_ACTIONS = {
    "dismiss": say("Dismiss"),
    "restore": say("Restore"),
    "context": say("In context"),
    "fix": say("Correct the pairing"),
    "edit": say("Correct the translation"),
}


def draw(visit: Visit, inputs: Inputs, review: Review) -> None:
    if "pick" in visit.params:
        pairing.draw(visit, review)
        return
    shown = visit.params.get("show", "findings" if review.findings else "all")
    filters = {
        "findings": (labels.findings_name(review), len(review.findings)),
        **{name: (labels.SEVERITIES[name], count) for name, count in severity_counts(review).items()},
        **{kind: (labels.kind_name(kind), count) for kind, count in kind_counts(review).items()},
        **({"dismissed": (labels.DISMISSED, len(review.dismissed))} if review.dismissed else {}),
        "all": (labels.ALL_PAIRS, len(review.pairs)),
    }
    chips = [
        (
            labels.counted(name, count),
            visit.link_here(show=key, start=None, finding=None, edit=None),
            key == shown,
        )
        for key, (name, count) in filters.items()
    ]
    visit.html("templates/chips.html", chips=chips, stay=True)
    rows = _filtered(review, shown, chosen := visit.params.get("finding"))
    editable = correctable(inputs, review)
    names, edited = {index: name for name, index in editable.items()}, editable.get(visit.params.get("edit", ""))
    if shown not in ("all", "dismissed") and not chosen and review.mode != "printings" and is_host():
        _offer_patterns(visit, replace(review, findings=[found for row in rows for found in row.findings]))
    if not rows:
        visit.notice(say("Nothing of this kind is left."), "done")
    page = controls.page_of(visit, rows)
    at, finding = next(
        ((at, found) for at, row in enumerate(page, 1) for found in row.findings if found.id == chosen),
        (len(page), None),
    )
    if edited is not None:
        if all(row.index != edited for row in page):  # another device has mended it meanwhile
            page = [Row(review, edited, ()), *page]
        at = next(at for at, row in enumerate(page, 1) if row.index == edited)
    _draw_rows(visit, review, page[:at], shown, names, headed=True)
    if finding or edited is not None:
        with st.container(key="deciding"):
            if edited is not None:
                correcting.draw(visit, review, names[edited], edited)
            elif finding:
                _draw_decision(visit, review, finding, shown)
        _draw_rows(visit, review, page[at:], shown, names, headed=False)
    controls.draw_pager(visit, len(rows))


def _filtered(review: Review, shown: str, chosen: str | None) -> list[Row]:
    """The chosen finding stays, with its form, when another device dismisses or restores it."""
    if shown == "all":
        return all_rows(review)
    kinds = {found.id: ("findings", found.kind, found.severity) for found in review.findings}
    everything = (*review.findings, *review.dismissed)
    return rows_with(
        review, [one for one in everything if one.id == chosen or shown in kinds.get(one.id, ("dismissed",))]
    )


def _offer_patterns(visit: Visit, review: Review) -> None:
    for alike in recurring(review)[:_PATTERNS_OFFERED]:
        message = alike[0].in_language(visit.lang).message
        label = say("Dismiss all {count} like this: {message}", count=len(alike), message=message)
        writing_button(visit, f"pattern-{alike[0].pattern}", label, partial(_dismiss_all, visit, review, alike[0], ""))


def _dismiss_all(visit: Visit, review: Review, finding: NamedFinding, note: str) -> Done:
    dismiss_patterns(visit.workspace, review, [finding.id], note)
    return Done(say("All findings like it are dismissed, in later revisions too."), {"finding": None})


def _draw_rows(
    visit: Visit, review: Review, rows: Sequence[Row], shown: str, editable: Mapping[int, str], *, headed: bool
) -> None:
    def around(row: Row, pick: str | None = None) -> str:
        return visit.link_here(
            show="all", start=max(row.index - _ROWS_ABOVE, 0) or None, finding=None, edit=None, pick=pick
        )

    if rows:
        visit.html(
            "views/workbench/pairs.html",
            review=review,
            rows=rows,
            names=labels.side_names(review) if headed else (),
            words=labels,
            actions=_ACTIONS,
            editable=editable,
            context=None if shown == "all" else around,
            fix=None if review.paired else lambda row: around(row, pairing.picked_in(row)),
        )


def _draw_decision(visit: Visit, review: Review, finding: NamedFinding, shown: str) -> None:
    if not host_only(visit, "finding"):
        return

    def save(typed: Typed) -> Done:
        for stored in with_dismissals(visit.workspace, replace(review, findings=[finding])).dismissed:
            if stored.note:
                form.require_seen(stored.note, stored.note)
        dismiss(visit.workspace, review, [finding.id], typed["note"])
        return Done(say("The finding is dismissed."), {"finding": None, "show": shown})

    def put_back(_: Typed) -> Done:
        restore(visit.workspace, review, [finding.id])
        return Done(say("The finding is open again."), {"finding": None})

    with writing_form(visit, f"finding-{finding.id}", version=finding.note) as form:
        form.text("note", say("Why it can stand"), finding.note or "")
        with st.container(horizontal=True):
            form.button(_ACTIONS["dismiss"] if finding.note is None else say("Save the note"), save, primary=True)
            if finding.note is not None:
                form.button(_ACTIONS["restore"], put_back, role="restore")
            elif review.mode != "printings":
                every = say("Dismiss all like it")
                form.button(every, lambda typed: _dismiss_all(visit, review, finding, typed["note"]), role="pattern")
            cancel = visit.label(pairing.CANCEL)
            st.form_submit_button(cancel, key=form.key_of("cancel"), on_click=lambda: visit.change(finding=None))
