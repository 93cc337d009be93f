"""One thing on the desk, with the form that rules on it: a gap, a question, a clause or an earlier ruling."""

from contextlib import suppress

import streamlit as st

from corpus.errors import UmpireError
from corpus.messages import Catalogue
from corpus.text import words
from engine.asking import show, valid_question
from engine.desk import DeskItem, HouseRuling, desk_item, dismiss, gap_named, reopen, rulings, rulings_on
from engine.library import game_name
from ui.app.access import host_only
from ui.app.form import writing_button
from ui.app.views.desk.ruling_form import Decision, draw_ruling_form
from ui.app.visit import Visit
from ui.app.waiting import with_progress
from ui.app.writing import Done

say = Catalogue(__file__)

_MOST_CLAUSES = 4


def draw_item(visit: Visit, item_id: str) -> None:
    workspace = visit.workspace
    item = with_progress(visit, lambda: desk_item(workspace, item_id, visit.lang))
    game = game_name(workspace, item.game, visit.lang) if item.game else ""
    is_gap = gap_named(visit.workspace, item.game, item.id) is not None
    # A ruling on a gap is shown for all that falls into it, so one that was meant for a question must not end up there.
    undecided = is_gap and item.questions and not item.house_rulings and "whole" not in visit.params
    visit.html("views/desk/item.html", item=item, game=game, asked=None if undecided else say("As it was asked"))
    if undecided:
        _draw_scope(visit, item)
    if host_only(visit, "desk"):
        if not is_gap:
            standing = next((rulings.show_ruling(workspace, each.id, visit.lang) for each in item.house_rulings), None)
            first = next(each.text for each in item.questions if each.id == item.id)
            _draw_question_form(visit, item_id, first, item.game, standing, item.id)
        elif not undecided:
            _draw_gap_form(visit, item)
        if item.state != "settled":
            _draw_dismissal(visit, item)
    citations = []
    for clause in item.clauses[:_MOST_CLAUSES]:
        with suppress(UmpireError):  # a passage of a rulebook that has since been removed
            citations.append(show(workspace, clause, visit.lang).model_copy(update={"gaps": [], "house_rulings": []}))
    visit.html("templates/clauses.html", citations=citations)


def draw_clause(visit: Visit, clause: str) -> None:
    visit.html("templates/clauses.html", citations=[show(visit.workspace, clause, visit.lang)])
    if host_only(visit, "desk"):
        draw_ruling_form(visit, f"rule-{clause}", lambda _, made: rulings.rule_on(visit.workspace, clause, made.text))


def draw_question(visit: Visit, question: str) -> None:
    """With `guessed` in the address, the question named no game, and so it has the rulings of all."""
    game = visit.params.get("game")
    visit.heading(question := valid_question(question), 2)
    within = None if "guessed" in visit.params else game
    standing = with_progress(visit, lambda: rulings.ruling_on_question(visit.workspace, within, question, visit.lang))
    with st.container():
        if standing:
            _draw_standing(visit, standing)
    if host_only(visit, "desk"):
        _draw_question_form(visit, question, question, game, standing)


def draw_ruling(visit: Visit, ruling_id: str) -> None:
    workspace = visit.workspace
    ruling = rulings.show_ruling(workspace, ruling_id[:80], visit.lang)

    def save(_: str | None, made: Decision) -> HouseRuling:
        text, reading, number = made
        return rulings.edit_ruling(workspace, ruling.id, text, reading=reading, number=number, keep_choice=False)

    def stored(_: str | None) -> HouseRuling:
        return rulings.show_ruling(workspace, ruling.id, visit.lang)

    def withdraw() -> Done:
        rulings.withdraw_ruling(workspace, ruling.id)
        return Done(say("The ruling is withdrawn. Save it again to restore it."))

    _draw_standing(visit, ruling)
    if host_only(visit, "desk"):
        draw_ruling_form(
            visit, ruling.id, save, stored, old=ruling, gap=gap_named(visit.workspace, ruling.game, ruling.about)
        )
        if not ruling.current.withdrawn:
            writing_button(visit, f"withdraw-{ruling.id}", say("Withdraw the ruling"), withdraw)
    visit.html("views/desk/history.html", versions=ruling.history, title=say("History"), withdrawn=say("Withdrawn"))


def _draw_standing(visit: Visit, ruling: HouseRuling) -> None:
    places: dict[str, dict[str, str]] = {
        "clause": {"view": "browse", "clause": ruling.about},
        "gap": {"view": "desk", "item": ruling.about},
        "question": {"q": ruling.about, "game": ruling.game},
    }
    address: str | None = visit.link(**places[ruling.kind])
    if ruling.kind == "clause":
        try:
            show(visit.workspace, ruling.about, visit.lang)
        except UmpireError:
            address = None
    game, gone = game_name(visit.workspace, ruling.game, visit.lang), say("This rule is no longer in the library.")
    visit.html("views/desk/ruling.html", ruling=ruling, game=game, address=address, gone=gone)


def _draw_scope(visit: Visit, gap: DeskItem) -> None:
    rows = [(each.text, f"{each.times} ×", visit.link(view="desk", item=each.id)) for each in gap.questions]
    visit.html("templates/rows.html", title=say("Rule on one question"), rows=rows)
    reach = say("The ruling is shown for every question that falls into it, and settles them all.")
    visit.html(
        "templates/rows.html", title=say("Or"), rows=[(say("Rule on the whole gap"), reach, visit.link_here(whole=1))]
    )


def _draw_gap_form(visit: Visit, item: DeskItem) -> None:
    workspace = visit.workspace

    def save(_: str | None, made: Decision) -> HouseRuling:
        return rulings.rule_on(workspace, item.id, made.text, reading=made.reading, number=made.number)

    def stored(_: str | None = None) -> HouseRuling | None:
        notes = rulings_on(workspace, item.game or "", [item.id])
        return rulings.show_ruling(workspace, notes[0].id, visit.lang) if notes else None

    draw_ruling_form(
        visit, f"rule-{item.id}", save, stored, old=stored(), gap=gap_named(visit.workspace, item.game, item.id)
    )


def _draw_question_form(
    visit: Visit, name: str, question: str, game: str | None, standing: HouseRuling | None, item_id: str | None = None
) -> None:
    """It revises the standing ruling, even one that was made on other words, unless the umpire wants these apart."""
    workspace, apart = visit.workspace, "apart" in visit.params
    old = None if apart else standing
    about = old.about if old else question

    def save(chosen: str | None, made: Decision) -> HouseRuling:
        if item_id and not old:
            return rulings.rule_on(workspace, item_id, made.text, game_id=chosen or "")
        return rulings.rule_on_question(workspace, chosen, about, made.text)

    def stored(chosen: str | None) -> HouseRuling | None:
        return rulings.ruling_on_question(workspace, chosen, about, visit.lang, exact=True) if chosen else None

    form = f"rule-{'apart' if apart else 'on'}-{name}"
    draw_ruling_form(visit, form, save, stored, old=old, game=old.game if old else game, asks_game=True)
    if old and words(old.about) != words(question):
        chip = (say("This is another question: rule on it apart"), visit.link_here(apart=1), False)
        visit.html("templates/chips.html", chips=[chip])


def _draw_dismissal(visit: Visit, item: DeskItem) -> None:
    def put_back() -> Done:
        reopen(visit.workspace, item.id)
        return Done(say("It is back on the desk."))

    def take_off() -> Done:
        dismiss(visit.workspace, item.id)
        return Done(say("Dismissed."))

    if item.state == "dismissed":
        writing_button(visit, f"reopen-{item.id}", say("Put back on the desk"), put_back)
    else:
        writing_button(visit, f"dismiss-{item.id}", say("Dismiss without a ruling"), take_off)
