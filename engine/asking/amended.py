"""Errata in an answer: beside the rules that it rests on, and in place of a verdict until the umpire has decided."""

from collections.abc import Mapping
from typing import Any

from corpus.messages import Catalogue
from engine.asking.citing import cite
from engine.checks.registry import RuleCheck
from engine.checks.ruling import Ruling
from engine.desk.applying import note_of
from engine.desk.decisions import Amendments
from engine.library.amendments import errata_by_clause
from engine.library.games import game_of
from engine.results import Answer, Unamended, WorkingStep
from engine.workspace import Workspace
from kb.cells import describe_tables
from kb.game import Game
from kb.permissions import load_actions

say = Catalogue(__file__)


def amended_in_use(check: RuleCheck, facts: Mapping[str, Any], ruling: Ruling, amendments: Amendments) -> list[str]:
    """The amended clauses that the ruling rests on, the deciding one first.

    A refusal or a sum rests on the clauses that it cites or takes numbers from. Any other also rests on those that did
    not forbid it.
    """
    if not amendments.errata:
        return []
    used = [*ruling.clauses, *ruling.read]
    if ruling.verdict not in ("forbidden", "value", "chance") or any(fact.parts for fact in check.facts.values()):
        aside = _clauses_of_other_choices(check, facts)
        used += [clause for clause in check.uses if clause not in aside]
    return [clause for clause in dict.fromkeys(used) if clause in amendments.errata]


def under_errata(workspace: Workspace, answer: Answer, clauses: list[str], amendments: Amendments) -> Answer:
    """A check's answer with the decisions on these amended clauses cited, and without its verdict if one is lacking."""
    lang = answer.lang
    notes = [note_of(workspace, amendments.decisions[one], lang) for one in clauses if one in amendments.decisions]
    steps = [
        WorkingStep(
            text=say("House ruling of {date}. {text}", date=note.date, text=note.text).in_language(lang),
            clause=note.about,
        )
        for note in notes
    ]
    changes: dict[str, object] = {
        "errata": amendments.on(clauses),
        "steps": [*steps, *answer.steps],
        "house_rulings": [*notes, *answer.house_rulings],
    }
    if (undecided := amendments.undecided(clauses)) and (answer.verdict != "needs-facts" or answer.distribution):
        summary = say(
            "Errata amend a rule that this rests on, and the umpire has not yet decided what they change. "
            "By the unamended text: {summary}",
            summary=answer.summary,
        )
        changes |= {
            "verdict": "cited",
            "value": None,
            "headline": say("Amended by errata").in_language(lang),
            "summary": summary.in_language(lang),
            "distribution": [],
            "remedies": [],
            "unamended": Unamended(
                verdict=answer.verdict,
                value=answer.value,
                headline=answer.headline,
                summary=answer.summary,
                clauses=undecided,
            ),
        }
    return answer.model_copy(update=changes)


def with_errata(workspace: Workspace, answer: Answer) -> Answer:
    """The errata on what the answer rests on are named in `errata`, and cited right after its first clause."""
    errata = [*answer.errata]
    if answer.verdict != "silent":
        errata += [erratum for citation in answer.citations[:1] for erratum in citation.errata]
    if answer.game and answer.gaps and answer.verdict == "silent":  # errata may fill the gap
        game = game_of(workspace, answer.game)
        with workspace.library.querying() as snapshot:
            beside = errata_by_clause(snapshot, game)
        errata += [one for gap in answer.gaps for near in game.gaps[gap.id].clauses for one in beside.get(near, [])]
    if not errata:
        return answer
    by_id = {erratum.id: erratum for erratum in errata}
    cited = {citation.clause: citation for citation in answer.citations}
    passages = cite(workspace, game_of(workspace, answer.game), by_id, answer.lang)
    ordered = [*answer.citations[:1], *(cited.get(one.clause, one) for one in passages), *answer.citations[1:]]
    citations = {citation.clause: citation for citation in ordered}
    return answer.model_copy(update={"errata": list(by_id.values()), "citations": list(citations.values())})


def _clauses_of_other_choices(check: RuleCheck, facts: Mapping[str, Any]) -> set[str]:
    """Those that belong only to a unit, an option or an action which this situation is not about."""
    by_choice = _clauses_by_choice(check.data)
    offered: set[str] = set()
    chosen: set[str] = set()
    for name, fact in check.facts.items():
        value = facts.get(name, fact.default if fact.has_default else tuple(fact.choices))
        for choice in fact.choices:
            is_chosen = choice in value if isinstance(value, tuple | list) else choice == value
            (chosen if is_chosen else offered).update(by_choice.get(choice, ()))
    return offered - chosen


def _clauses_by_choice(game: Game) -> dict[str, set[str]]:
    pairs = [(row.id, row.clause) for table in describe_tables(game, "en") for row in table.rows]
    pairs += [(name, clause) for name, action in load_actions(game).items() for clause in action.clauses]
    by_choice: dict[str, set[str]] = {}
    for choice, clause in pairs:
        by_choice.setdefault(choice, set()).add(clause)
    return by_choice
