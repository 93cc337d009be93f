"""Opportunity fire, tapped through event by event. The events stand in the address, so Undo is one fewer."""

from typing import Any

import streamlit as st

from corpus.messages import Catalogue, Message
from engine.asking.checking import answer_check
from engine.checks.registry import find_check
from ui import labels
from ui.app.answers import draw_notes
from ui.app.facts.address import facts_in_address, store_facts
from ui.app.visit import Visit

say = Catalogue(__file__)

CHECK = "cc-opportunity-fire"
USUAL_UNITS = "ABCDEF"
# By whether an event is legal, which is None where the readings of the text differ on it.
_VERDICTS = {
    True: ("allowed", labels.VERDICTS["allowed"]),
    False: ("forbidden", labels.VERDICTS["forbidden"]),
    None: ("unclear", labels.GAP_KINDS["ambiguous"]),
}


def draw(visit: Visit) -> None:
    stated = facts_in_address(visit)
    answer = answer_check(visit.workspace, CHECK, stated, visit.lang)
    events: list[dict[str, Any]] = stated.get("events") or []
    fact = find_check(CHECK).facts["events"]
    details: dict[str, Any] = answer.details
    log = [
        {**entry, "what": fact.parts["kind"].choices[entry["kind"]], **_verdict(entry)} for entry in details["events"]
    ]
    casualties = {
        "broken": say("Broken: {units}", units=details["broken"]),
        "eliminated": say("Eliminated: {units}", units=details["eliminated"]),
    }
    visit.html(
        "views/checks/tracker.html",
        last=log[-1] if log else None,
        casualties=[line for state, line in casualties.items() if details[state]],
        status=[
            say("May fire now: {units}", units=_units(details["may_fire_now"])),
            say("May fire at a later hex: {units}", units=_units(details["may_fire_later"])),
        ],
        start=say("Tap each event of the Move Order as it happens."),
    )
    _draw_buttons(visit, events, _unit_names(log), full=len(events) == fact.longest)
    draw_notes(visit, answer.model_copy(update={"alternatives": []}))
    titles = {clause.id: clause.title for clause in find_check(CHECK).data.clauses.values()}
    visit.html("views/checks/events.html", log=log, titles=titles)


def _verdict(entry: dict[str, Any]) -> dict[str, object]:
    tone, headline = ("unclear", entry["headline"]) if entry["headline"] else _VERDICTS[entry["legal"]]
    return {"tone": tone, "headline": headline}


def _unit_names(log: list[dict[str, Any]]) -> list[str]:
    """The usual letters, and any others that a link brought along."""
    names = [*USUAL_UNITS, *(unit for entry in log for unit in entry["units"])]
    return list({name.casefold(): name for name in names}.values())


def _units(units: list[str] | None) -> list[str] | Message:
    return say("depends on the reading") if units is None else units or say("nobody")


def _draw_buttons(visit: Visit, events: list[dict[str, Any]], names: list[str], full: bool) -> None:
    def store(changed: list[dict[str, Any]]) -> None:
        store_facts(visit, {"events": changed})

    def add(kind: str, with_units: bool, **more: object) -> None:
        units = {"units": st.session_state["firers"]} if with_units else {}
        store([*events, {"kind": kind, **units, **more}])

    def button(label: Message, kind: str, with_units: bool = False, **more: object) -> None:
        st.button(
            visit.label(label),
            key="-".join(["event", kind, *more]),
            on_click=add,
            args=(kind, with_units),
            kwargs=more,
            disabled=full or (with_units and not st.session_state["firers"]),
            width="stretch",
        )

    with st.container(key="taps-mover"):
        # Without MP of its own, a hex would count as paid for by the expenditure in place before it.
        button(say("Mover enters a hex"), "enter-hex", mp=1)
        button(say("Mover spends MP in place"), "spend-mp")
    label = visit.label(say("Firing units"))
    st.pills(label, names, selection_mode="multi", default=names[:1], format_func=visit.label, key="firers")
    with st.container(key="taps-firer"):
        button(say("Play Fire and activate"), "play-fire", True)
        button(say("Attack"), "attack", True)
        button(say("They break"), "break", True)
        button(say("They rally"), "rally", True)
        button(say("Attack with ordnance"), "attack", True, ordnance=True)
        button(say("New Move Order"), "move-order")
    undo = visit.label(say("Undo"))
    st.button(undo, on_click=store, args=(events[:-1],), disabled=not events, type="primary", width="stretch")
