"""The built-in game and clauses that a question is about."""

from collections.abc import Sequence

from engine.workspace import Workspace
from indexer.clauses.building import load_classifier
from indexer.clauses.classifier import Classifier
from indexer.clauses.matching import Match
from kb.game import Game
from kb.loading import load_games


def classifier_for(workspace: Workspace, game: Game) -> Classifier:
    """Kept in memory, but looked up by the original's text, which another process may import at any time."""
    original = workspace.library.original(game.id)
    lines = original.lines if original else {}
    embedder = workspace.models.embedder
    return workspace.kept(
        ("classifier", game.id, tuple(lines.items())),
        lambda: load_classifier(game, lines, embedder, workspace.cache, workspace.progress),
    )


def prepare(workspace: Workspace) -> None:
    """Does the work of a first run now, so that afterwards every answer is quick and needs no network."""
    workspace.models.load_both()
    for game in load_games():
        classifier_for(workspace, game)


def best_match(workspace: Workspace, question: str, games: Sequence[Game]) -> Match:
    workspace.models.fetch_both()
    vector = workspace.models.embedder.embed([question], "query")[0]
    matches = [Match(game, classifier_for(workspace, game).score(question, vector)) for game in games]
    return max(matches, key=lambda match: match.fit)
