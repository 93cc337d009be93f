"""A fact as a pack declares it, made into the `Fact` that forms, options and the runner use."""

from collections.abc import Mapping
from dataclasses import replace

from corpus.messages import Translatable
from engine.checks.compiling import mistakes_at
from engine.checks.facts import Fact, FactKind
from engine.checks.lookups import known, known_table
from engine.checks.validation import BadFact, valid_facts
from kb.checks import ITSELF, FactEntry
from kb.game import Game
from kb.sources import Place
from kb.values import Localised


def fact_from(name: str, entry: FactEntry, game: Game, place: Place) -> Fact:
    with mistakes_at(place):
        choices = _choices(entry, game)
    kinds: dict[FactKind, object] = {
        "whole": entry.whole,
        "measure": entry.measure,
        "choice": choices or entry.table or entry.columns,
        "text": entry.text,
        "group": entry.parts,
    }
    least, most = entry.whole or entry.measure or (None, None)
    fact = Fact(
        name,
        entry.label or Localised(en=name.replace("_", " ").capitalize()),
        next((kind for kind, given in kinds.items() if given), "flag"),
        many=entry.list is not None,
        longest=entry.list,
        least=least,
        most=most,
        choices=choices,
        parts={part: fact_from(part, inner, game, place.at("parts", part)) for part, inner in entry.parts.items()},
        asked=entry.asked,
        has_default=entry.optional or entry.default is not None,
        words=entry.words,
    )
    for value in entry.words:
        with mistakes_at(place.at("words")):
            if value != ITSELF:
                known(value, {"false": None, ITSELF: None} if fact.kind == "flag" else choices)
    default = entry.default
    if fact.kind == "flag" and default in ("yes", "no"):
        default = default == "yes"
    elif fact.kind == "choice" and isinstance(default, int | float):
        default = str(default)
    try:
        return replace(fact, default=valid_facts({name: default}, {name: fact}).get(name))
    except BadFact as error:
        raise place.at("default").fault(error.message.values["problem"]) from error


def _choices(entry: FactEntry, game: Game) -> Mapping[str, Translatable]:
    choices: Mapping[str, Translatable] = entry.choice or {}
    if entry.table:
        choices = {row.id: row.name for row in known_table(entry.table, game).rows.values()}
    elif entry.columns:
        table = known_table(entry.columns, game)
        choices = {column: table.heading(column) for column in table.values}
    return {choice: known(choice, choices) for choice in entry.only} or choices
