"""The campaign ledger. It only records; what the points buy is decided by the campaign check."""

import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager

from corpus.errors import UmpireError
from corpus.languages import LANGUAGES, Language
from corpus.messages import Catalogue
from corpus.text import words
from corpus.user_text import within
from engine.checks.registry import find_check
from engine.desk.reports import Campaign
from engine.desk.standings import CHECK, Book
from engine.workspace import Workspace
from kb.desk.ledger import Entry, StoredCampaign, add_campaign, add_entry, read_campaigns, read_entries, undo_last_entry
from kb.desk.schema import desk_database
from kb.loading import load_game

say = Catalogue(__file__)

LONGEST_NAME = 100


def list_campaigns(workspace: Workspace, lang: Language = "en") -> list[Campaign]:
    with desk_database(workspace.home).reading() as connection:
        return [_book(connection, campaign).report(lang) for campaign in read_campaigns(connection)]


def show_campaign(workspace: Workspace, name: str, lang: Language = "en") -> Campaign:
    with desk_database(workspace.home).reading() as connection:
        return _book(connection, _find(connection, name)).report(lang)


def start_campaign(workspace: Workspace, name: str, players: Iterable[str] = (), lang: Language = "en") -> Campaign:
    name = _name(name)
    with desk_database(workspace.home).writing() as connection:
        if any(campaign.name.casefold() == name.casefold() for campaign in read_campaigns(connection)):
            raise UmpireError(say("There is already a campaign “{name}”.", name=name))
        campaign = add_campaign(connection, find_check(CHECK).game, name)
        for player in players:
            _join(connection, campaign, player)
        return _book(connection, campaign).report(lang)


def add_player(workspace: Workspace, name: str, player: str, lang: Language = "en") -> Campaign:
    with _opened(workspace, name) as (connection, campaign):
        _join(connection, campaign, player)
        return _book(connection, campaign).report(lang)


def record_battle(workspace: Workspace, name: str, points: Mapping[str, int], lang: Language = "en") -> Campaign:
    """`points` holds what each player who took part collected."""
    with _opened(workspace, name) as (connection, campaign):
        book = _book(connection, campaign)
        earned = {_player(book, player): amount for player, amount in points.items()}
        if not earned or len(earned) < len(points):
            raise UmpireError(say("Name each player of the battle once, with their points."))
        if any(type(amount) is not int or amount < 0 for amount in earned.values()):
            raise UmpireError(say("Points must be whole numbers, 0 or more. To correct a battle, undo it."))
        add_entry(connection, campaign, Entry("battle", points=earned))
        return _book(connection, campaign).report(lang)


def pick_option(workspace: Workspace, name: str, player: str, option: str, lang: Language = "en") -> Campaign:
    """A pick that the rules forbid is refused, with the reason and its clause. `option` is an id or a name."""
    with _opened(workspace, name) as (connection, campaign):
        book = _book(connection, campaign)
        player, option = _player(book, player), _option(campaign, option)
        ruling = book.judge(player, option)
        if ruling.verdict != "allowed":
            raise UmpireError(say("{reason} See {clause}.", reason=ruling.summary, clause=ruling.clauses[0]))
        add_entry(connection, campaign, Entry("pick", player, option))
        return _book(connection, campaign).report(lang)


def undo(workspace: Workspace, name: str, lang: Language = "en") -> Campaign:
    """Strikes out the last entry that stands."""
    with _opened(workspace, name) as (connection, campaign):
        if not undo_last_entry(connection, campaign):
            raise UmpireError(say("There is nothing to undo."))
        return _book(connection, campaign).report(lang)


@contextmanager
def _opened(workspace: Workspace, name: str) -> Iterator[tuple[sqlite3.Connection, StoredCampaign]]:
    with desk_database(workspace.home).writing() as connection:
        yield connection, _find(connection, name)


def _book(connection: sqlite3.Connection, campaign: StoredCampaign) -> Book:
    return Book(campaign, read_entries(connection, campaign))


def _join(connection: sqlite3.Connection, campaign: StoredCampaign, player: str) -> None:
    player = _name(player)
    if player.casefold() in map(str.casefold, _book(connection, campaign).players):
        raise UmpireError(say("{player} is already in this campaign.", player=player))
    add_entry(connection, campaign, Entry("join", player))


def _find(connection: sqlite3.Connection, name: str) -> StoredCampaign:
    for campaign in read_campaigns(connection):
        if campaign.name.casefold() == _name(name).casefold():
            return campaign
    raise UmpireError(say("There is no campaign “{name}”.", name=_name(name)))


def _player(book: Book, name: str) -> str:
    for player in book.players:
        if player.casefold() == _name(name).casefold():
            return player
    raise UmpireError(say("{player} has not joined this campaign.", player=_name(name)))


def _option(campaign: StoredCampaign, typed: str) -> str:
    """The id of the option that goes by this id, or by this name in any language."""
    options = load_game(campaign.game).tables.options.values()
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
