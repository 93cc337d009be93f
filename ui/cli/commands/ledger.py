import click

from corpus.errors import UmpireError
from corpus.languages import Language
from corpus.messages import Catalogue
from engine.desk import Campaign, ledger
from ui.cli.console import json_option, lang_option, open_workspace, print_json, print_text
from ui.cli.rendering import erratum_as_text

say = Catalogue(__file__)

campaign_argument = click.argument("campaign")


@click.group()
def command() -> None:
    """Keep a Tactical Options campaign's points and options."""


@command.command()
@campaign_argument
@click.argument("players", nargs=-1)
@lang_option
@json_option
def start(campaign: str, players: tuple[str, ...], lang: Language | None, as_json: bool) -> None:
    """Start a campaign with these players."""
    _print(ledger.start_campaign(open_workspace(), campaign, players, lang or "en"), as_json)


@command.command()
@campaign_argument
@click.argument("player")
@lang_option
@json_option
def join(campaign: str, player: str, lang: Language | None, as_json: bool) -> None:
    """Add a player."""
    _print(ledger.add_player(open_workspace(), campaign, player, lang or "en"), as_json)


@command.command()
@campaign_argument
@click.argument("player")
@lang_option
@json_option
def leave(campaign: str, player: str, lang: Language | None, as_json: bool) -> None:
    """Take a player out of the standings. Their entries stay."""
    _print(ledger.remove_player(open_workspace(), campaign, player, lang or "en"), as_json)


@command.command()
@campaign_argument
@click.argument("new_name")
@click.option("--player", metavar="NAME", help="One of its players, not the campaign itself.")
@lang_option
@json_option
def rename(campaign: str, new_name: str, player: str | None, lang: Language | None, as_json: bool) -> None:
    """Give a campaign, or one of its players, a new name."""
    if player is None:
        _print(ledger.rename_campaign(open_workspace(), campaign, new_name, lang or "en"), as_json)
    else:
        _print(ledger.rename_player(open_workspace(), campaign, player, new_name, lang or "en"), as_json)


@command.command()
@campaign_argument
@click.option("--yes", is_flag=True, help="Needed, since this cannot be undone.")
@lang_option
@json_option
def remove(campaign: str, yes: bool, lang: Language | None, as_json: bool) -> None:
    """Delete a campaign with all its entries."""
    if not yes:
        raise UmpireError(say("This deletes the campaign and its history for good. Add --yes to go on."))
    message = ledger.remove_campaign(open_workspace(), campaign).in_language(lang or "en")
    print_json({"message": message}) if as_json else print_text(message)


@command.command()
@campaign_argument
@click.argument("scores", nargs=-1, required=True, metavar="PLAYER=POINTS...")
@lang_option
@json_option
def battle(campaign: str, scores: tuple[str, ...], lang: Language | None, as_json: bool) -> None:
    """Record a battle and the points that each player collected."""
    points: dict[str, str] = {}
    for score in scores:
        player, _, amount = score.rpartition("=")
        if not player or player in points:
            raise UmpireError(say("Cannot take “{written}”. Name each player once, as in Red=60.", written=score))
        points[player] = amount
    _print(ledger.record_battle(open_workspace(), campaign, points, lang or "en"), as_json)


@command.command()
@campaign_argument
@click.argument("player")
@click.argument("option")
@lang_option
@json_option
def pick(campaign: str, player: str, option: str, lang: Language | None, as_json: bool) -> None:
    """Record a player's pick of an option, by its id or its name in any of the four languages."""
    _print(ledger.pick_option(open_workspace(), campaign, player, option, lang or "en"), as_json)


@command.command()
@campaign_argument
@lang_option
@json_option
def undo(campaign: str, lang: Language | None, as_json: bool) -> None:
    """Strike out the last entry."""
    _print(ledger.undo(open_workspace(), campaign, lang or "en"), as_json, with_entries=True)


@command.command()
@campaign_argument
@lang_option
@json_option
def show(campaign: str, lang: Language | None, as_json: bool) -> None:
    """Show the standings and every entry."""
    _print(ledger.show_campaign(open_workspace(), campaign, lang or "en"), as_json, with_entries=True)


@command.command("list")
@lang_option
@json_option
def list_(lang: Language | None, as_json: bool) -> None:
    """List the campaigns with their standings."""
    campaigns = ledger.list_campaigns(open_workspace(), lang or "en")
    if as_json:
        print_json(campaigns)
        return
    for campaign in campaigns:
        _print(campaign, as_json)


def _print(campaign: Campaign, as_json: bool, with_entries: bool = False) -> None:
    if as_json:
        print_json(campaign)
        return
    print_text("\n  ".join([campaign.name, *(f"{each.player}: {each.summary}" for each in campaign.standings)]))
    for erratum in campaign.errata:
        print_text(erratum_as_text(erratum, click.get_current_context().params["lang"] or "en"))
    for ruling in campaign.house_rulings:
        print_text(f"  * {ruling.date} {ruling.text}")
    for entry in campaign.entries if with_entries else ():
        print_text(f"{entry.written[:10]} {'✗' if entry.undone else ' '} {entry.text}")
