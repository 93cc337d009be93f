"""One clause or passage by its id. Nothing here loads a model."""

from difflib import get_close_matches

from corpus.errors import UmpireError
from corpus.languages import Language
from corpus.messages import Catalogue
from engine.asking.citing import cite
from engine.desk import with_passage_rulings
from engine.library.games import shortened
from engine.library.listing import cite_passage
from engine.results import Citation
from engine.workspace import Workspace
from kb.loading import load_games

say = Catalogue(__file__)


def show(workspace: Workspace, clause: str, lang: Language) -> Citation:
    games = load_games()
    for game in games:
        if clause in game.clauses:
            return cite(workspace, game, [clause], lang)[0]
    if passage := cite_passage(workspace, clause.encode("utf-8", "replace").decode(), lang):
        return with_passage_rulings(workspace, passage)
    shown = shortened(clause)
    if close := get_close_matches(shown, [known for game in games for known in game.clauses], 1):
        raise UmpireError(say("Unknown clause “{clause}”. Did you mean {close}?", clause=shown, close=close[0]))
    raise UmpireError(say("Unknown clause “{clause}”. Every citation in an answer names its id.", clause=shown))
