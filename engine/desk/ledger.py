"""The campaign ledger. It only records; what the points buy is decided by the campaign check."""

import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager

from corpus.errors import UmpireError
from corpus.languages import LANGUAGES, Language
from corpus.messages import Catalogue, Message
from corpus.text import words
from corpus.user_text import whole_number, within
from engine.checks.registry import ledger_check
from engine.desk.applying import settled_gaps
from engine.desk.decisions import amendments_under
from engine.desk.reports import Campaign
from engine.desk.standings import Book
from engine.workspace import Workspace
from kb.desk.ledger import (
    Entry,
    StoredCampaign,
    add_campaign,
    add_entry,
    delete_campaign,
    read_campaigns,
    read_entries,
    set_campaign_name,
    set_player_name,
    undo_last_entry,
)
from kb.desk.rulings import read_rulings
from kb.desk.schema import desk_database

say = Catalogue(__file__)

LONGEST_NAME = 100


def list_campaigns(workspace: Workspace, lang: Language = "en") -> list[Campaign]:
    with desk_database(workspace.home).querying() as connection:
        return [_book(workspace, connection, campaign).report(lang) for campaign in read_campaigns(connection)]


def show_campaign(workspace: Workspace, name: str, lang: Language = "en") -> Campaign:
    with desk_database(workspace.home).querying() as connection:
        return _book(workspace, connection, _find(connection, name)).report(lang)


def start_campaign(workspace: Workspace, name: str, players: Iterable[str] = (), lang: Language = "en") -> Campaign:
    name = _name(name)
    with desk_database(workspace.home).writing() as connection:
        _require_unused(name, read_campaigns(connection))
        campaign = add_campaign(connection, ledger_check(workspace).game, name)
        for player in players:
            _join(workspace, connection, campaign, player)
        return _book(workspace, connection, campaign).report(lang)


def rename_campaign(workspace: Workspace, name: str, new_name: str, lang: Language = "en") -> Campaign:
    new_name = _name(new_name)
    with _opened(workspace, name) as (connection, campaign):
        _require_unused(new_name, (other for other in read_campaigns(connection) if other != campaign))
        return _book(workspace, connection, set_campaign_name(connection, campaign, new_name)).report(lang)


def remove_campaign(workspace: Workspace, name: str) -> Message:
    """Deletes it with all its entries."""
    with _opened(workspace, name) as (connection, campaign):
        delete_campaign(connection, campaign)
    return say("The campaign “{name}” is removed.", name=campaign.name)


def add_player(workspace: Workspace, name: str, player: str, lang: Language = "en") -> Campaign:
    with _opened(workspace, name) as (connection, campaign):
        _join(workspace, connection, campaign, player)
        return _book(workspace, connection, campaign).report(lang)


def rename_player(workspace: Workspace, name: str, player: str, new_name: str, lang: Language = "en") -> Campaign:
    with _opened(workspace, name) as (connection, campaign):
        book = _book(workspace, connection, campaign)
        player, new_name = _player(book, player), _name(new_name)
        if _as_entered(book, new_name) not in (None, player):  # also one who has left: their points would merge
            raise UmpireError(say("This campaign's history already has a player {player}.", player=new_name))
        set_player_name(connection, campaign, player, new_name)
        return _book(workspace, connection, campaign).report(lang)


def remove_player(workspace: Workspace, name: str, player: str, lang: Language = "en") -> Campaign:
    """An entry like any other. A player who joins again has their points and picks back."""
    with _opened(workspace, name) as (connection, campaign):
        add_entry(connection, campaign, Entry("leave", _player(_book(workspace, connection, campaign), player)))
        return _book(workspace, connection, campaign).report(lang)


def record_battle(
    workspace: Workspace,
    name: str,
    points: Mapping[str, int | str],
    lang: Language = "en",
    *,
    number: int | None = None,
) -> Campaign:
    """`points` holds what each player who took part collected, as a number or as it was typed.

    With `number`, it is refused unless it is that battle of the campaign, so that two devices cannot both record it.
    """
    with _opened(workspace, name) as (connection, campaign):
        book = _book(workspace, connection, campaign)
        if number not in (None, book.battles + 1):
            raise UmpireError(
                say(
                    "Nothing was recorded: the battles have changed meanwhile. Look at the history, and record these "
                    "points again if they are those of battle {number}.",
                    number=book.battles + 1,
                )
            )
        scores = {_player(book, player): amount for player, amount in points.items()}
        if not scores or len(scores) < len(points):
            raise UmpireError(say("Name each player of the battle once, with their points."))
        earned = {player: _earned(book, player, amount) for player, amount in scores.items()}
        add_entry(connection, campaign, Entry("battle", points=earned))
        return _book(workspace, connection, campaign).report(lang)


def pick_option(workspace: Workspace, name: str, player: str, option: str, lang: Language = "en") -> Campaign:
    """A pick that the rules forbid is refused, with the reason and its clause. `option` is an id or a name."""
    house = settled_gaps(workspace, ledger_check(workspace).game)
    with _opened(workspace, name) as (connection, campaign):
        book = _book(workspace, connection, campaign)
        player, option = _player(book, player), _option(book, option)
        if book.undecided:
            raise UmpireError(
                say(
                    "Errata amend {clause}: “{erratum}” Decide what they change, and then record the pick.",
                    clause=book.undecided[0],
                    erratum=book.amendments.on(book.undecided)[0].text,
                )
            )
        # A house ruling that came after the picks which it forbids must not block all further ones.
        outruled = book.judge(player, house=house).verdict == "forbidden"
        ruling = book.judge(player, option, house=None if outruled else house)
        if ruling.verdict == "forbidden":
            raise UmpireError(say("{reason} See {clause}.", reason=ruling.summary, clause=ruling.clauses[0]))
        add_entry(connection, campaign, Entry("pick", player, option))
        return _book(workspace, connection, campaign).report(lang)


def undo(workspace: Workspace, name: str, lang: Language = "en", *, seen: Campaign | None = None) -> Campaign:
    """Strikes out the last entry that stands. With `seen`, only if that is still the one which `seen` shows."""
    with _opened(workspace, name) as (connection, campaign):
        struck = [entry.undone for entry in read_entries(connection, campaign)]
        if seen and struck != [entry.undone for entry in seen.entries]:
            raise UmpireError(say("Nothing was struck out: the history has changed meanwhile. Look at it again."))
        if not undo_last_entry(connection, campaign):
            raise UmpireError(say("There is nothing to undo."))
        return _book(workspace, connection, campaign).report(lang)


@contextmanager
def _opened(workspace: Workspace, name: str) -> Iterator[tuple[sqlite3.Connection, StoredCampaign]]:
    with desk_database(workspace.home).writing() as connection:
        yield connection, _find(connection, name)


def _book(workspace: Workspace, connection: sqlite3.Connection, campaign: StoredCampaign) -> Book:
    rules = ledger_check(workspace, campaign.game)
    amendments = amendments_under(workspace, rules.data, read_rulings(connection, campaign.game))
    return Book(campaign, read_entries(connection, campaign), amendments, rules, workspace)


def _join(workspace: Workspace, connection: sqlite3.Connection, campaign: StoredCampaign, player: str) -> None:
    book = _book(workspace, connection, campaign)
    player = _as_entered(book, player) or _name(player)
    if player in book.players:
        raise UmpireError(say("{player} is already in this campaign.", player=player))
    add_entry(connection, campaign, Entry("join", player))


def _find(connection: sqlite3.Connection, name: str) -> StoredCampaign:
    for campaign in read_campaigns(connection):
        if campaign.name.casefold() == _name(name).casefold():
            return campaign
    raise UmpireError(say("There is no campaign “{name}”.", name=_name(name)))


def _player(book: Book, name: str) -> str:
    if (player := _as_entered(book, name)) and player in book.players:
        return player
    raise UmpireError(say("{player} has not joined this campaign.", player=_name(name)))


def _as_entered(book: Book, name: str) -> str | None:
    """The name as the entries spell it. A player who has left counts, and one whose joining is struck out does not."""
    names = (entry.player for entry in book.entries if entry.player and not entry.undone)
    return next((player for player in names if player.casefold() == _name(name).casefold()), None)


def _earned(book: Book, player: str, amount: int | str) -> int:
    points, most = whole_number(str(amount)), book.rules.facts["points"].most
    if points is None or points < 0:
        raise UmpireError(
            say(
                "{player}: “{typed}” is not a whole number, 0 or more. To correct a battle, undo it.",
                player=player,
                typed=str(amount)[:LONGEST_NAME],
            )
        )
    if most is not None and book.points(player) + points > most:
        raise UmpireError(
            say(
                "{player}: {points} points are too many. A player can have {most} in all.",
                player=player,
                points=points,
                most=int(most),
            )
        )
    return points


def _require_unused(name: str, campaigns: Iterable[StoredCampaign]) -> None:
    if any(campaign.name.casefold() == name.casefold() for campaign in campaigns):
        raise UmpireError(say("There is already a campaign “{name}”.", name=name))


def _option(book: Book, typed: str) -> str:
    """The id of the option that goes by this id, or by this name in any language."""
    options = book.options.values()
    wanted = words(_name(typed))
    for option in options:
        if wanted in map(words, (option.id, *map(option.name.in_language, LANGUAGES))):
            return option.id
    names = [option.name for option in options]
    raise UmpireError(say("There is no option “{option}”. The options are {names}.", option=_name(typed), names=names))


def _name(typed: str) -> str:
    if name := " ".join(within(typed, LONGEST_NAME).split()):
        return name
    raise UmpireError(say("The name is empty."))
