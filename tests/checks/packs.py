"""Small packs for tests, laid over the clauses and gaps of a shipped game."""

from dataclasses import replace

from engine.checks.pack_checks import checks_of, faults_in_checks
from engine.checks.runner import run_check
from kb.loading import load_game
from kb.pack import with_files

CLAUSE, OTHER_CLAUSE = "cc-hand-size", "cc-smoke"


def pack(**files):
    """`tables_combat` stands for tables/combat.yaml."""
    bare = replace(load_game("combat-commander"), numbers={}, tables={}, packs={})
    return with_files(bare, [(f"{name.replace('_', '/', 1)}.yaml", text) for name, text in files.items()])


def check(body, **files):
    """The check `it`, whose lines after its id and clause, from line 3 on, are `body`."""
    game = pack(checks_it=f"id: it\nclause: {CLAUSE}\n{body}", **files)
    for fault in faults_in_checks(game).values():
        raise fault
    return checks_of(game)["it"]


def rule(body, facts=None, **files):
    return run_check(check(body, **files), facts or {})
