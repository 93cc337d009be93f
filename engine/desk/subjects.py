"""What a ruling can be about: a clause, an imported passage, a gap or a question."""

from dataclasses import dataclass

from corpus.errors import UmpireError
from corpus.messages import Catalogue
from corpus.text import words
from corpus.user_text import LONGEST_QUESTION, storable, within
from engine.library.games import each_game, require_game
from engine.workspace import Workspace
from kb.desk.questions import read_questions
from kb.desk.rulings import Kind
from kb.desk.schema import desk_database

say = Catalogue(__file__)


@dataclass(frozen=True)
class Subject:
    game: str
    kind: Kind
    about: str
    passage: str = ""


def find_subject(workspace: Workspace, item_id: str, game_id: str | None = None) -> Subject:
    """By the id of a clause, a passage, a gap or a question on the desk. `game_id` files a question under a game."""
    subject = _by_id(workspace, storable(item_id))
    if game_id is None or game_id == subject.game:
        return subject
    if subject.kind == "question":
        return question_subject(workspace, subject.about, game_id)
    raise UmpireError(say("{id} belongs to {game}, not to {other}.", id=item_id, game=subject.game, other=game_id))


def question_subject(workspace: Workspace, question: str, game_id: str | None) -> Subject:
    text = " ".join(within(question, LONGEST_QUESTION).split())
    if not words(text):
        raise UmpireError(say("The question is empty."))
    if game_id:
        require_game(workspace, game_id)
    return Subject(game_id or "", "question", text)


def _by_id(workspace: Workspace, item_id: str) -> Subject:
    for game in each_game(workspace):
        if item_id in game.clauses or item_id in game.gaps:
            return Subject(game.id, "clause" if item_id in game.clauses else "gap", item_id)
    with desk_database(workspace.home).querying() as connection:
        if asked := read_questions(connection).get(item_id):
            return Subject(asked.game, "question", asked.text)
    with workspace.library.querying() as snapshot:
        if stored := snapshot.passage(item_id):
            return Subject(stored.document.game, "clause", item_id, stored.passage.text)
    raise UmpireError(say("No clause, gap or question on the desk has the id “{id}”.", id=item_id))
