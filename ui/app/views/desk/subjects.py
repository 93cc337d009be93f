"""One thing on the desk, with the form that rules on it: a gap, a question, a clause or an earlier ruling."""

from contextlib import suppress

import streamlit as st

from corpus.errors import UmpireError
from corpus.messages import Catalogue
from engine.asking.answering import valid_question
from engine.asking.showing import show
from engine.desk.applying import gap_named
from engine.desk.open_items import desk_item, dismiss, reopen
from engine.desk.reports import HouseRuling
from engine.desk.rulings import edit_ruling, rule_on, rule_on_question, show_ruling, withdraw_ruling
from engine.library.games import game_name, list_games
from ui.app.access import host_only
from ui.app.views.desk.ruling_form import ruling_form
from ui.app.visit import Visit
from ui.app.waiting import with_progress

say = Catalogue(__file__)

SAVED = say("The ruling is saved.")
_MOST_CLAUSES = 4


def draw_item(visit: Visit, item_id: str) -> None:
    workspace = visit.workspace
    item = with_progress(visit, lambda: desk_item(workspace, item_id, visit.lang))
    game = game_name(workspace, item.game, visit.lang) if item.game else ""
    visit.html("views/desk/item.html", item=item, game=game, asked=say("As it was asked"))
    if host_only(visit, "desk"):
        gap = gap_named(item.game, item.id)
        standing = show_ruling(workspace, item.house_rulings[0].id).current if gap and item.house_rulings else None
        with st.form(f"rule-{item.id}"):
            chosen_game = item.game if gap else _choose_game(visit, item.game)
            decision = ruling_form(visit, item.id, gap, standing)
        with visit.errors_as_notices():
            if decision:
                text, reading, number = decision
                _show_saved(
                    visit, rule_on(workspace, item.id, text, reading=reading, number=number, game_id=chosen_game)
                )
            dismissed = item.state == "dismissed"
            label = say("Put back on the desk") if dismissed else say("Dismiss without a ruling")
            if item.state != "settled" and st.button(visit.label(label), key="dismiss"):
                (reopen if dismissed else dismiss)(workspace, item.id)
                visit.confirm(say("It is back on the desk.") if dismissed else say("Dismissed."))
    citations = []
    for clause in item.clauses[:_MOST_CLAUSES]:
        with suppress(UmpireError):  # a passage of a rulebook that has since been removed
            citations.append(show(workspace, clause, visit.lang).model_copy(update={"gaps": [], "house_rulings": []}))
    visit.html("templates/clauses.html", citations=citations)


def draw_clause(visit: Visit, clause: str) -> None:
    citation = show(visit.workspace, clause, visit.lang)
    visit.html("templates/clauses.html", citations=[citation])
    if host_only(visit, "desk"):
        with st.form(f"rule-{clause}"):
            decision = ruling_form(visit, clause)
        if decision:
            _show_saved(visit, rule_on(visit.workspace, clause, decision.text))


def draw_question(visit: Visit, question: str) -> None:
    visit.heading(valid_question(question), 2)
    if host_only(visit, "desk"):
        with st.form("rule-question"):
            game = _choose_game(visit, visit.params.get("game"))
            decision = ruling_form(visit, question)
        if decision:
            _show_saved(visit, rule_on_question(visit.workspace, game, question, decision.text))


def draw_ruling(visit: Visit, ruling_id: str) -> None:
    workspace = visit.workspace
    ruling = show_ruling(workspace, ruling_id[:80], visit.lang)
    places: dict[str, dict[str, str]] = {
        "clause": {"view": "browse", "clause": ruling.about},
        "gap": {"view": "desk", "item": ruling.about},
        "question": {"q": ruling.about, "game": ruling.game},
    }
    game = game_name(workspace, ruling.game, visit.lang)
    visit.html("views/desk/ruling.html", ruling=ruling, game=game, address=visit.link(**places[ruling.kind]))
    if host_only(visit, "desk"):
        with st.form(f"edit-{ruling.id}"):
            decision = ruling_form(visit, ruling.id, gap_named(ruling.game, ruling.about), ruling.current)
        with visit.errors_as_notices():
            if decision:
                text, reading, number = decision
                edit_ruling(workspace, ruling.id, text, reading=reading, number=number, keep_choice=False)
                visit.confirm(SAVED)
            if not ruling.current.withdrawn and st.button(visit.label(say("Withdraw the ruling")), key="withdraw"):
                withdraw_ruling(workspace, ruling.id)
                visit.confirm(say("The ruling is withdrawn. Save it again to restore it."))
    visit.html("views/desk/history.html", versions=ruling.history, title=say("History"), withdrawn=say("Withdrawn"))


def _choose_game(visit: Visit, likely: str | None) -> str:
    """A question that the text does not answer may have been filed under the wrong game."""
    names = {game.id: game.name for game in list_games(visit.workspace, visit.lang)}
    games = list(names)
    index = games.index(likely) if likely in games else 0
    return st.selectbox(visit.label(say("Game")), games, index, format_func=names.__getitem__, filter_mode=None)


def _show_saved(visit: Visit, ruling: HouseRuling) -> None:
    visit.confirm(SAVED, ruling=ruling.id, item=None, clause=None, question=None, game=None)
