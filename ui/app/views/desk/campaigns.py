"""The campaign ledger: each player's points and options, battle by battle."""

import streamlit as st

from corpus.messages import Catalogue
from engine.desk import ledger
from engine.desk.reports import Campaign, Standing
from ui.app.access import host_only
from ui.app.visit import Visit

say = Catalogue(__file__)

RECORDED = say("Recorded.")


def draw(visit: Visit) -> None:
    if "campaign" in visit.params:
        _draw_campaign(visit, ledger.show_campaign(visit.workspace, visit.params["campaign"], visit.lang))
        return
    rows = [
        (campaign.name, [each.player for each in campaign.standings], visit.link_here(campaign=campaign.name))
        for campaign in ledger.list_campaigns(visit.workspace, visit.lang)
    ]
    if rows:
        visit.html("templates/rows.html", rows=rows)
    else:
        visit.notice(say("A campaign keeps each player's points and Tactical Options from battle to battle."))
    if host_only(visit, "desk"):
        with st.form("start-campaign"):
            name = st.text_input(visit.label(say("Name of a new campaign")), autocomplete="off")
            players = st.text_area(visit.label(say("Players, one to a line")))
            started = st.form_submit_button(visit.label(say("Start the campaign")), type="primary")
        if started:
            campaign = ledger.start_campaign(visit.workspace, name, filter(str.strip, players.splitlines()))
            visit.confirm(RECORDED, campaign=campaign.name)


def _draw_campaign(visit: Visit, campaign: Campaign) -> None:
    visit.html("views/desk/standings.html", campaign=campaign)
    if host_only(visit, "desk"):
        # Each entry renews the keys: that empties the forms, and a second tap finds no button to press again.
        turn = f"{campaign.name}-{len(campaign.entries)}-{sum(entry.undone for entry in campaign.entries)}"
        for standing in campaign.standings:
            if standing.due and standing.available:
                _draw_pick(visit, campaign, standing, turn)
        if campaign.standings:
            _draw_battle(visit, campaign, turn)
        _draw_join(visit, campaign, turn)
        if not all(entry.undone for entry in campaign.entries):
            _draw_undo(visit, campaign, turn)
    visit.html("views/desk/entries.html", entries=campaign.entries, title=say("History"))


def _draw_pick(visit: Visit, campaign: Campaign, standing: Standing, turn: str) -> None:
    names = {option.id: option.name for option in standing.available}
    with st.form(f"pick-{turn}-{standing.player}"), visit.errors_as_notices():
        visit.heading(say("{player} may pick an option", player=standing.player), 3)
        option = st.selectbox(visit.label(say("Option")), list(names), format_func=names.__getitem__, filter_mode=None)
        if st.form_submit_button(visit.label(say("Record the pick")), type="primary"):
            ledger.pick_option(visit.workspace, campaign.name, standing.player, option)
            visit.confirm(RECORDED)


def _draw_battle(visit: Visit, campaign: Campaign, turn: str) -> None:
    points = {}
    with st.form(f"battle-{turn}"), visit.errors_as_notices():
        visit.heading(say("Points from battle {number}", number=campaign.battles + 1), 3)
        for player in sorted(standing.player for standing in campaign.standings):
            # A label is read as Markdown, so the name is shown apart from its field.
            visit.html("views/desk/player.html", player=player)
            points[player] = st.number_input(
                visit.label(player),
                value=None,
                step=10,
                placeholder=visit.text(say("Did not play")),
                label_visibility="collapsed",
                key=f"points-{turn}-{player}",
            )
        if st.form_submit_button(visit.label(say("Record the battle")), type="primary"):
            earned = {player: amount for player, amount in points.items() if amount is not None}
            ledger.record_battle(visit.workspace, campaign.name, earned)
            visit.confirm(RECORDED)


def _draw_join(visit: Visit, campaign: Campaign, turn: str) -> None:
    with st.form(f"join-{turn}"), visit.errors_as_notices():
        player = st.text_input(visit.label(say("Another player")), autocomplete="off")
        if st.form_submit_button(visit.label(say("Add"))):
            ledger.add_player(visit.workspace, campaign.name, player)
            visit.confirm(RECORDED)


def _draw_undo(visit: Visit, campaign: Campaign, turn: str) -> None:
    if st.button(visit.label(say("Strike out the last entry")), key=f"undo-{turn}"):
        ledger.undo(visit.workspace, campaign.name)
        visit.confirm(say("The entry is struck out."))
