"""The game and clauses that a question is about."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from corpus.languages import Language
from engine.asking.book_terms import without_slang
from engine.asking.recalling import lessons_of
from engine.library.games import game_of
from engine.workspace import Workspace
from indexer.clauses.building import load_classifier
from indexer.clauses.classifier import Classifier
from indexer.clauses.lessons import Topic
from indexer.clauses.matching import Match
from indexer.lessons.index import UNANSWERED
from indexer.models import Vectors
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


def prepare_game(workspace: Workspace, game_id: str) -> None:
    """Learns what the game was taught now, so that its next answer does not wait for that."""
    if (game := game_of(workspace, game_id)).clauses:
        classifier_for(workspace, game)
    lessons_of(workspace, game_id)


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
    return max((_match(workspace, game, question, vector) for game in games), key=lambda match: match.fit)


def _match(workspace: Workspace, game: Game, question: str, vector: Vectors) -> Match:
    """The classifier knows the packs' examples. A lesson counts as far as the question is that lesson reworded."""
    plain = without_slang(question, game)
    embedded = vector if plain == question else workspace.models.embedder.embed([plain], "query")[0]
    scores = classifier_for(workspace, game).score(plain, embedded)
    if not (lessons := lessons_of(workspace, game.id)):
        return Match(game, scores)
    reworded = dict.fromkeys(lessons.rules_taught_for(question), 1.0) or lessons.index.reworded(question, vector)
    rule = max(reworded, key=reworded.__getitem__, default=None)
    if rule is None or (rule not in game.clauses and rule != UNANSWERED):
        return Match(game, scores)
    share, taught = reworded[rule], Topic("clause" if rule else "chatter", rule)
    by_topic = {topic: (1 - share) * score for topic, score in scores.by_topic.items()}
    by_topic[taught] = by_topic.get(taught, 0) + share
    return Match(game, replace(scores, by_topic=by_topic, coverage=max(scores.coverage, share)))
