"""Opportunity fire, tapped through event by event. The events stand in the address, so Undo is one fewer."""

from pathlib import Path
from typing import Any

import streamlit as st

from corpus.messages import Catalogue, Message
from engine.asking import answer_check
from engine.checks import find_check
from engine.results import Answer
from ui import labels
from ui.app.answers import draw_notes
from ui.app.facts.address import draw_script, facts_in_address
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
# Without MP of its own, a hex would count as paid for by the expenditure in place before it.
_MOVER_BUTTONS = [
    (say("Mover enters a hex"), {"kind": "enter-hex", "mp": 1}),
    (say("Mover spends MP in place"), {"kind": "spend-mp"}),
]
# The browser fills `units` with those that are chosen.
_FIRER_BUTTONS = [
    (say("Play Fire and activate"), {"kind": "play-fire", "units": []}),
    (say("Attack"), {"kind": "attack", "units": []}),
    (say("They break"), {"kind": "break", "units": []}),
    (say("They rally"), {"kind": "rally", "units": []}),
    (say("Attack with ordnance"), {"kind": "attack", "units": [], "ordnance": True}),
    (say("New Move Order"), {"kind": "move-order"}),
]


def draw(visit: Visit) -> None:
    answer = answer_check(visit.workspace, CHECK, facts_in_address(visit), visit.lang)
    fact = find_check(visit.workspace, CHECK).facts["events"]
    details: dict[str, Any] = answer.details
    log = [
        {**entry, "what": fact.parts["kind"].choices[entry["kind"]], **_verdict(entry, answer)}
        for entry in details["events"]
    ]
    casualties = {
        "broken": say("Broken: {units}", units=details["broken"]),
        "eliminated": say("Eliminated: {units}", units=details["eliminated"]),
    }
    with st.container(key="tracker-verdict"):
        visit.html(
            "views/checks/tracker.html",
            answer=answer,
            unamended=say("By the unamended text:"),
            last=log[-1] if log else None,
            casualties=[line for state, line in casualties.items() if details[state]],
            status=[
                say("May fire now: {units}", units=_units(details["may_fire_now"])),
                say("May fire at a later hex: {units}", units=_units(details["may_fire_later"])),
            ],
            start=say("Tap each event of the Move Order as it happens."),
        )
    _draw_buttons(visit, _unit_names(log), fact.longest)
    draw_notes(visit, answer.model_copy(update={"alternatives": []}))
    titles = {clause.id: clause.title for clause in find_check(visit.workspace, CHECK).data.clauses.values()}
    visit.html("views/checks/events.html", log=log, titles=titles)


def _verdict(entry: dict[str, Any], answer: Answer) -> dict[str, object]:
    if answer.unamended:
        return {"tone": "unclear", "headline": answer.headline}
    tone, headline = ("unclear", entry["headline"]) if entry["headline"] else _VERDICTS[entry["legal"]]
    return {"tone": tone, "headline": headline}


def _unit_names(log: list[dict[str, Any]]) -> list[str]:
    """The usual letters, and any others that a link brought along."""
    names = [*USUAL_UNITS, *(unit for entry in log for unit in entry["units"])]
    return list({name.casefold(): name for name in names}.values())


def _units(units: list[str] | None) -> list[str] | Message:
    return say("depends on the reading") if units is None else units or say("nobody")


def _draw_buttons(visit: Visit, names: list[str], longest: int | None) -> None:
    """Nothing here depends on the events, so no redrawing replaces a button in the middle of a tap."""
    draw_script(Path(__file__).with_suffix(".js"))
    visit.html(
        "views/checks/buttons.html",
        check=CHECK,
        mover=_MOVER_BUTTONS,
        firer=_FIRER_BUTTONS,
        names=names,
        longest=longest,
        units=say("Firing units"),
        undo=say("Undo"),
        full=say(
            "The tracker is full at {longest} events. Undo one, or start again and mark the broken units anew.",
            longest=longest,
        ),
        counted_once=say("That double tap counted once. If they do break a second time, tap again."),
    )
