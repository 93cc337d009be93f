"""Answers of a known kind, so that the desk's tests do not depend on what retrieval finds."""

from engine.asking.citing import cite, gap_note
from engine.results import Answer
from kb.loading import load_game

GAME = "mud-and-blood"
SPOTTING = "mb-gap-spotting-target"
SIGNALS = "mb-gap-signal-count"


def silent(gap=None, lang="en", game=GAME):
    gaps = [gap_note(load_game(game).gaps[gap], lang)] if gap else []
    return Answer(lang=lang, game=game, verdict="silent", summary="Not in the text.", citations=[], gaps=gaps)


def cited(workspace, *clauses):
    citations = cite(workspace, load_game(GAME), clauses, "en")
    return Answer(lang="en", game=GAME, verdict="cited", summary="See the rule.", citations=citations)
