"""A check joined with the checks and parts that it uses: their facts are its facts, and every name has a meaning."""

import keyword
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from corpus.messages import Catalogue
from engine.checks.compiling import RESULTS, Program, mistakes_at
from engine.checks.expressions import CONSTANTS, DICE
from engine.checks.fact_entries import fact_from
from engine.checks.facts import Fact
from engine.checks.lookups import known
from kb.sources import Place

say = Catalogue(__file__)

MOST_USED = 30
_OPTIONS = ("situation", "lang", "json", "as_json", "help")
"""The command's own options, beside which each fact is one."""


@dataclass(frozen=True)
class Linked:
    main: Program
    programs: Mapping[str, Program]
    facts: dict[str, Fact]


def link(main: Program, program_of: Callable[[str, Place], Program]) -> Linked:
    programs: dict[str, Program] = {}

    def gather(program: Program, through: tuple[str, ...]) -> None:
        programs[program.entry.id] = program
        for used, place in program.uses.items():
            if used in through:
                raise place.fault(say("it uses itself: {circle}", circle=" → ".join((*through, used))))
            if len(programs) > MOST_USED:
                raise place.fault(say("a check may use at most {limit} others", limit=MOST_USED))
            if used not in programs:
                gather(program_of(used, place), (*through, used))

    gather(main, (main.entry.id,))
    variables = {name for program in programs.values() for name in program.sets}
    facts: dict[str, Fact] = {}
    for program in programs.values():
        for name, entry in program.entry.facts.items():
            if name not in facts and (program is main or name not in variables):
                place = program.place.at("facts", name)
                _refuse_taken({name: place}, _OPTIONS)
                facts[name] = fact_from(name, entry, program.game, place)
    for program in programs.values():
        _vet_names(program, facts, variables)
    return Linked(main, programs, facts)


def _vet_names(program: Program, facts: Mapping[str, Fact], variables: set[str]) -> None:
    _refuse_taken({name: let.place for name, let in program.lets.items()}, program.entry.facts)
    _refuse_taken(program.sets, program.lets)
    _refuse_taken(program.items, [*facts, *variables, *program.lets])
    names = dict.fromkeys([*facts, *program.lets, *sorted(variables), *RESULTS])
    for name, place in program.reads.items():
        with mistakes_at(place):
            known(name, names)
    for name, place in program.facts.items():
        with mistakes_at(place):
            known(name, {**program.entry.facts, **facts})
    for name, text, place in program.compared:
        is_fact = name in facts and name not in variables and name not in program.lets
        # A part may serve several checks, of which each offers only some of the choices that it knows.
        if is_fact and facts[name].kind != "text" and (name in program.entry.facts or not program.entry.part):
            with mistakes_at(place):
                known(text, facts[name].choices)


def _refuse_taken(names: Mapping[str, Place], taken: Iterable[str]) -> None:
    refused = {*taken, *CONSTANTS, *RESULTS, *keyword.kwlist}
    for name, place in names.items():
        if name in refused or DICE.fullmatch(name):
            raise place.fault(say("the name {name} is taken. Choose another", name=name))
