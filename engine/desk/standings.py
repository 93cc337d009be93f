"""A campaign's entries read as each player's standing."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from corpus.languages import Language
from corpus.messages import Catalogue, Message
from engine.checks.registry import RuleCheck
from engine.checks.ruling import Ruling
from engine.checks.runner import run_check
from engine.desk.applying import note_of
from engine.desk.decisions import Amendments
from engine.desk.reports import Campaign, LedgerEntry, OptionName, Standing
from engine.workspace import Workspace
from kb.desk.ledger import Entry, StoredCampaign
from kb.tables import Row

say = Catalogue(__file__)


@dataclass(frozen=True)
class Book:
    campaign: StoredCampaign
    entries: list[Entry]
    amendments: Amendments
    rules: RuleCheck
    workspace: Workspace

    @property
    def undecided(self) -> list[str]:
        return self.amendments.undecided(self.rules.clauses)

    @property
    def players(self) -> list[str]:
        last = {entry.player: entry.kind for entry in self._in_force("join", "leave") if entry.player}
        return [player for player, kind in last.items() if kind == "join"]

    @property
    def options(self) -> dict[str, Row]:
        """The rows of the table from which the picks are made."""
        return self.rules.data.tables[str(self.rules.entry.facts["picks"].table)].rows

    @property
    def battles(self) -> int:
        return len(self._in_force("battle"))

    def points(self, player: str) -> int:
        return sum(entry.points.get(player, 0) for entry in self._in_force("battle"))

    def judge(self, player: str, *further_picks: str, house: Mapping[str, str | int] | None = None) -> Ruling:
        situation = {"points": self.points(player), "picks": [*self._picks(player), *further_picks]}
        return run_check(self.amendments.applied_to(self.rules), situation, house)

    def report(self, lang: Language) -> Campaign:
        standings = [self._standing_of(player, lang) for player in self.players]
        battles, entries = 0, []
        for entry in self.entries:
            text = self._describe(entry, battles + 1, lang).in_language(lang)
            entries.append(LedgerEntry(kind=entry.kind, written=entry.written, text=text, undone=entry.undone))
            battles += entry.kind == "battle" and not entry.undone
        held = [self.options[standing.held.id].clause for standing in standings if standing.held]
        clauses = [*self.rules.clauses, *held]
        return Campaign(
            name=self.campaign.name,
            game=self.campaign.game,
            battles=battles,
            standings=sorted(standings, key=lambda standing: -standing.points),
            entries=entries,
            errata=self.amendments.on(clauses),
            house_rulings=[
                note_of(self.workspace, one, lang)
                for about, one in self.amendments.decisions.items()
                if about in clauses
            ],
            undecided=self.undecided,
        )

    def _in_force(self, *kinds: str) -> list[Entry]:
        return [entry for entry in self.entries if entry.kind in kinds and not entry.undone]

    def _picks(self, player: str) -> list[str]:
        return [entry.option for entry in self._in_force("pick") if entry.player == player and entry.option]

    def _option(self, option: str, lang: Language) -> OptionName:
        return OptionName(id=option, name=self.options[option].name.in_language(lang))

    def _standing_of(self, player: str, lang: Language) -> Standing:
        details: dict[str, Any] = dict(self.judge(player).details)
        held = self._option(details["held"], lang) if details["held"] else None
        spent = [self._option(option, lang) for option in self._picks(player) if option != details["held"]]
        parts = [say("{points} AP", points=self.points(player))]
        if held:
            parts.append(say("holds: {option}", option=held.name))
        if spent:
            parts.append(say("spent: {options}", options=[option.name for option in spent]))
        if self.undecided:
            parts.append(say("picks await a decision on the errata"))
        elif details["due"]:
            parts.append(say.plural("{n} pick due", "{n} picks due", n=details["due"]))
        else:
            parts.append(say("{points} AP to the next pick", points=details["to_next"]))
        return Standing(
            player=player,
            points=self.points(player),
            held=held,
            spent=spent,
            available=[self._option(option, lang) for option in details["available"]],
            due=0 if self.undecided else details["due"],
            to_next=details["to_next"],
            summary=" · ".join(part.in_language(lang) for part in parts),
        )

    def _describe(self, entry: Entry, battle: int, lang: Language) -> Message:
        if entry.option:
            return say("{player} picks “{option}”.", player=entry.player, option=self._option(entry.option, lang).name)
        if entry.kind == "join":
            return say("{player} joins.", player=entry.player)
        if entry.kind == "leave":
            return say("{player} leaves.", player=entry.player)
        scores = [f"{player} +{points}" for player, points in entry.points.items()]
        return say("Battle {number}: {scores}.", number=battle, scores=scores)
