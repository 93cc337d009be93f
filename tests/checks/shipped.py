"""The shipped games' checks, without a library."""

from engine.checks.registry import sound_checks
from kb.loading import load_games


def all_checks():
    return dict(sorted(check for game in load_games() for check in sound_checks(game).items()))


def find_check(check):
    return all_checks()[check]
