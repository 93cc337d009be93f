"""The game and clauses that a question is about."""

from collections import Counter
from collections.abc import Sequence

from corpus.languages import Language
from engine.library.games import each_game
from engine.workspace import Workspace
from indexer.clauses.building import load_classifier
from indexer.clauses.classifier import Classifier
from indexer.clauses.matching import Match
from kb.game import Game
from kb.loading import is_shipped


def classifier_for(workspace: Workspace, game: Game) -> Classifier:
    """Kept in memory, but looked up by the original's text, which another process may import at any time."""
    original = workspace.library.original(game.id)
    lines = original.lines if original else {}
    embedder = workspace.models.embedder
    return workspace.kept(
        ("classifier", game, tuple(lines.items())),
        lambda: load_classifier(game, lines, embedder, workspace.cache, workspace.progress),
    )


def prepare(workspace: Workspace) -> None:
    """Does the work of a first run now, so that afterwards every answer is quick and needs no network."""
    workspace.models.load_both()
    for game in each_game(workspace):
        if game.clauses:
            classifier_for(workspace, game)


def by_what_leads(workspace: Workspace, games: Sequence[Game]) -> tuple[list[Game], list[Game]]:
    """The games that their clauses answer for, and those that their books do.

    A few clauses cannot know what the rest of a book says, so they would claim its questions.
    """
    passages: Counter[str] = Counter()
    if any(game.clauses and not is_shipped(game.folder) for game in games):
        with workspace.library.querying() as snapshot:
            for document in snapshot.documents():
                passages[document.game] += 0 if document.amendment else document.passages
    whole = [game for game in games if is_shipped(game.folder) or len(game.clauses) >= max(1, passages[game.id])]
    return whole, [game for game in games if game not in whole]


def best_clause(workspace: Workspace, match: Match, question: str, lang: Language) -> tuple[str, float]:
    """With the reranker's logit, by which it can be compared with a passage."""
    reranker = workspace.models.reranker
    clause = match.game.clauses[match.ranking(question, lang, reranker)[0]]
    (logit,) = reranker.score(question, [f"{clause.title.in_language(lang)}: {clause.text.in_language(lang)}"])
    return clause.id, float(logit)


def best_match(workspace: Workspace, question: str, games: Sequence[Game]) -> Match:
    workspace.models.fetch_both()
    vector = workspace.models.embedder.embed([question], "query")[0]
    matches = [Match(game, classifier_for(workspace, game).score(question, vector)) for game in games]
    return max(matches, key=lambda match: match.fit)
