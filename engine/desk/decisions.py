"""What errata and the umpire's decisions on them do to a game's checks. Nothing here loads a model."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from corpus.messages import Catalogue, Message
from engine.checks.pack_checks import RuleCheck, checks_of
from engine.library.amendments import errata_by_clause
from engine.library.games import find_game
from engine.results import Erratum
from engine.workspace import Workspace
from kb.desk.rulings import Decision, StoredRuling
from kb.game import Game
from kb.numbers import numbers_of, with_numbers

say = Catalogue(__file__)

_VERSIONS_KEPT = 16


@dataclass(frozen=True)
class Amendments:
    """One game's errata, and the decisions that stand on them, both by clause."""

    errata: dict[str, list[Erratum]]
    decisions: dict[str, StoredRuling]

    def on(self, clauses: Iterable[str]) -> list[Erratum]:
        return list({erratum.id: erratum for clause in clauses for erratum in self.errata.get(clause, [])}.values())

    def undecided(self, clauses: Iterable[str]) -> list[str]:
        return [clause for clause in clauses if clause in self.errata and clause not in self.decisions]

    def numbers(self, clause: str) -> dict[str, int]:
        ruling = self.decisions.get(clause)
        return ruling.decision.numbers if ruling and ruling.decision else {}

    def applied_to(self, check: RuleCheck) -> RuleCheck:
        """The check, computing with the numbers that the umpire supplied."""
        numbers = tuple(number for clause in self.decisions for number in self.numbers(clause).items())
        return computing_with(check, numbers) if numbers else check


def amendments_under(workspace: Workspace, game: Game, rulings: Iterable[StoredRuling]) -> Amendments:
    """A decision lapses when the errata of its clause change. Of two on one clause, the later holds."""
    with workspace.library.querying() as snapshot:
        errata = errata_by_clause(snapshot, game)
    decisions = {
        ruling.about: ruling
        for ruling in rulings
        if ruling.decision
        and not ruling.current.withdrawn
        and _fits(ruling.decision, game, errata.get(ruling.about, []))
    }
    return Amendments(errata, decisions)


def in_force(workspace: Workspace, rulings: Sequence[StoredRuling]) -> list[StoredRuling]:
    """Without the decisions on errata that no longer hold."""
    games = filter(None, (find_game(workspace, game) for game in {one.game for one in rulings if one.decision}))
    holding = [one for game in games for one in amendments_under(workspace, game, rulings).decisions.values()]
    return [ruling for ruling in rulings if not ruling.decision or ruling in holding]


def _fits(decision: Decision, game: Game, errata: Sequence[Erratum]) -> bool:
    return decision.errata == fingerprint(errata) and set(decision.numbers) <= set(numbers_of(game))


def fingerprint(errata: Sequence[Erratum]) -> str:
    """Of their words alone, so that a new file with the same entries changes nothing."""
    texts = sorted({" ".join(erratum.text.split()) for erratum in errata})
    return hashlib.sha256("\n".join(texts).encode()).hexdigest()[:16]


def decision_in_words(game: Game | None, decision: Decision) -> Message:
    if not decision.numbers:
        return say("The checks still hold under the errata on this rule.")
    known = numbers_of(game) if game else {}
    changes = [
        say("{label} = {value} in place of {old}", label=known[key].label, value=value, old=known[key].value)
        if key in known
        else f"{key} = {value}"
        for key, value in decision.numbers.items()
    ]
    return say("Under the errata: {changes}.", changes=changes)


def computing_with(check: RuleCheck, numbers: tuple[tuple[str, int], ...]) -> RuleCheck:
    return checks_of(_amended_game(check.data, numbers))[check.id]


@lru_cache(_VERSIONS_KEPT)
def _amended_game(game: Game, numbers: tuple[tuple[str, int], ...]) -> Game:
    """The same object each time, since what is derived from a game is cached by it."""
    return with_numbers(game, dict(numbers))
