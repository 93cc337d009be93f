"""One clause or passage by its id. Nothing here loads a model."""

from difflib import get_close_matches

from corpus.errors import UmpireError
from corpus.languages import Language
from corpus.messages import Catalogue
from engine.asking.citing import cite
from engine.library.games import each_game, shortened
from engine.results import Citation
from engine.workspace import Workspace

say = Catalogue(__file__)


def show(workspace: Workspace, clause: str, lang: Language) -> Citation:
    rule = clause.encode("utf-8", "replace").decode()
    clauses: list[str] = []
    for game in each_game(workspace):
        is_own = rule in game.clauses or rule.startswith(f"{game.id}:")
        for citation in cite(workspace, game, [rule], lang) if is_own else ():
            return citation
        if game.is_lost(rule):
            raise UmpireError(say("A pack cites “{id}”, but the game's books lack that passage.", id=shortened(rule)))
        clauses += game.clauses
    shown = shortened(clause)
    if close := get_close_matches(shown, clauses, 1):
        raise UmpireError(say("Unknown clause “{clause}”. Did you mean {close}?", clause=shown, close=close[0]))
    raise UmpireError(say("Unknown clause “{clause}”. Every citation in an answer names its id.", clause=shown))
