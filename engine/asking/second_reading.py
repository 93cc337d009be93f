"""The user's language model reads a doubtful answer's candidates, and chooses one or none."""

from itertools import chain, zip_longest

from corpus.languages import Language
from engine.asking.citing import cite
from engine.asking.finding import best_match
from engine.library.games import each_game, game_of
from engine.results import Citation
from engine.workspace import Workspace

CANDIDATES = 12


def candidates(
    workspace: Workspace, question: str, game: str | None, lang: Language, count: int = CANDIDATES
) -> list[Citation]:
    """The clauses and passages that are likeliest to answer, best first. Without `game`, those of every game."""
    games = list(each_game(workspace)) if game is None else [game_of(workspace, game)]
    clauses: list[tuple[str, str]] = []
    passages: list[tuple[str, str]] = []
    if with_clauses := [one for one in games if one.clauses]:
        match = best_match(workspace, question, with_clauses)
        ranking = match.ranking(question, match.scores.lang, workspace.models.reranker)
        clauses = [(match.game.id, clause) for clause in ranking]
    with workspace.library.querying() as snapshot:
        has_books = bool(snapshot.documents(game))
    if has_books:
        from engine.asking.searching import find  # it loads FAISS

        finding = find(workspace, question, game)
        passages = [(hit.stored.document.game, hit.stored.id) for hit in finding.hits] if finding else []
    by_id = {one.id: one for one in games}
    rules = list(filter(None, chain.from_iterable(zip_longest(clauses, passages))))[:count]
    return [citation for owner, rule in rules for citation in cite(workspace, by_id[owner], [rule], lang)]
