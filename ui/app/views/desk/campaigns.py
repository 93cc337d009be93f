"""The campaign ledger: each player's points and options, battle by battle."""

import streamlit as st

from corpus.errors import UmpireError
from corpus.messages import Catalogue
from engine.desk import Campaign, Standing, ledger
from ui.app.access import host_only
from ui.app.form import writing_button, writing_form
from ui.app.visit import Visit
from ui.app.writing import Done, Typed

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
        _draw_start(visit)


def _draw_start(visit: Visit) -> None:
    def start(typed: Typed) -> Done:
        players = filter(str.strip, typed["players"].splitlines())
        return Done(RECORDED, {"campaign": ledger.start_campaign(visit.workspace, typed["name"], players).name})

    with writing_form(visit, "start-campaign", enter_to_submit=False) as form:
        form.text("name", say("Name of a new campaign"))
        st.text_area(visit.label(say("Players, one to a line")), key=form.field("players"))
        form.button(say("Start the campaign"), start, primary=True)


def _draw_campaign(visit: Visit, campaign: Campaign) -> None:
    visit.html("views/desk/standings.html", campaign=campaign)
    if host_only(visit, "desk"):
        with st.container():  # so that the forms below stay as they are when a pick comes or goes
            for standing in campaign.standings:
                if standing.due and standing.available:
                    _draw_pick(visit, campaign, standing)
        if campaign.standings:
            _draw_battle(visit, campaign)
        _draw_join(visit, campaign)
        if not all(entry.undone for entry in campaign.entries):
            _draw_undo(visit, campaign)
        with st.expander(visit.label(say("Rename or remove"))):
            _draw_player_changes(visit, campaign)
            _draw_campaign_changes(visit, campaign)
    visit.html("views/desk/entries.html", entries=campaign.entries, title=say("History"))


def _draw_pick(visit: Visit, campaign: Campaign, standing: Standing) -> None:
    def pick(typed: Typed) -> Done:
        if typed["option"] is None:
            raise UmpireError(say("Choose an option first."))
        ledger.pick_option(visit.workspace, campaign.name, standing.player, typed["option"])
        return Done(RECORDED)

    with writing_form(visit, f"pick-{campaign.name}\n{standing.player}", emptied=True) as form:
        visit.heading(say("{player} may pick an option", player=standing.player), 3)
        form.choice("option", say("Option"), {option.id: option.name for option in standing.available})
        form.button(say("Record the pick"), pick, primary=True)


def _draw_battle(visit: Visit, campaign: Campaign) -> None:
    def record(typed: Typed) -> Done:
        points = {player: amount for player, amount in typed.items() if amount.strip()}
        ledger.record_battle(visit.workspace, campaign.name, points, number=campaign.battles + 1)
        return Done(RECORDED)

    with writing_form(visit, f"battle-{campaign.name}", emptied=True, enter_to_submit=False) as form:
        visit.heading(say("Points from battle {number}", number=campaign.battles + 1), 3)
        for player in sorted(standing.player for standing in campaign.standings):
            # A label is read as Markdown, so the name is shown apart from its field.
            visit.html("views/desk/player.html", player=player)
            form.whole_number(player, player, placeholder=visit.text(say("Did not play")), label_visibility="collapsed")
        form.button(say("Record the battle"), record, primary=True)


def _draw_join(visit: Visit, campaign: Campaign) -> None:
    def join(typed: Typed) -> Done:
        ledger.add_player(visit.workspace, campaign.name, typed["player"])
        return Done(RECORDED)

    with writing_form(visit, f"join-{campaign.name}", emptied=True) as form:
        form.text("player", say("Another player"))
        form.button(say("Add"), join)


def _draw_undo(visit: Visit, campaign: Campaign) -> None:
    def undo() -> Done:
        ledger.undo(visit.workspace, campaign.name, seen=campaign)
        return Done(say("The entry is struck out."))

    writing_button(visit, f"undo-{campaign.name}", say("Strike out the last entry"), undo)


def _draw_player_changes(visit: Visit, campaign: Campaign) -> None:
    def chosen(typed: Typed) -> str:
        if typed["player"] is None:
            raise UmpireError(say("Choose a player first."))
        return str(typed["player"])

    def rename(typed: Typed) -> Done:
        ledger.rename_player(visit.workspace, campaign.name, chosen(typed), typed["name"])
        return Done(RECORDED)

    def remove(typed: Typed) -> Done:
        ledger.remove_player(visit.workspace, campaign.name, chosen(typed))
        return Done(RECORDED)

    with writing_form(visit, f"player-{campaign.name}", emptied=True) as form:
        form.choice("player", say("Player"), {each.player: each.player for each in campaign.standings})
        form.text("name", say("The player's new name"))
        with st.container(horizontal=True):
            form.button(say("Rename the player"), rename, role="rename")
            form.button(say("Remove the player"), remove, role="remove")


def _draw_campaign_changes(visit: Visit, campaign: Campaign) -> None:
    def rename(typed: Typed) -> Done:
        return Done(RECORDED, {"campaign": ledger.rename_campaign(visit.workspace, campaign.name, typed["name"]).name})

    def remove() -> Done:
        return Done(ledger.remove_campaign(visit.workspace, campaign.name), {"campaign": None})

    with writing_form(visit, f"rename-campaign-{campaign.name}") as form:
        form.text("name", say("The campaign's name"), campaign.name)
        form.button(say("Rename the campaign"), rename)
    with st.expander(visit.label(say("Remove the campaign"))):
        visit.notice(say("Its points, picks and history are deleted for good."), "gap")
        writing_button(visit, f"remove-campaign-{campaign.name}", say("Yes, remove it"), remove, primary=True)
