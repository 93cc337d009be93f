"""A question's way: its language, its game, its clause, and a check where one applies."""

from corpus.detection import detect_language
from corpus.errors import UmpireError
from corpus.languages import Language
from corpus.messages import Catalogue
from corpus.user_text import LONGEST_QUESTION
from engine.asking.amended import with_errata
from engine.asking.book_terms import passage_of_term
from engine.asking.citing import around
from engine.asking.clause_answers import cited
from engine.asking.confidence import CERTAIN, with_confidence
from engine.asking.contest import best_answer
from engine.asking.situations import with_ruling
from engine.asking.wholes import with_wholes
from engine.desk import note_silent, with_house_rulings
from engine.library.games import each_game, game_of
from engine.results import Answer
from engine.workspace import Workspace
from kb.game import Game

say = Catalogue(__file__)


def ask(
    workspace: Workspace, question: str, game: str | None = None, lang: Language | None = None, counted: bool = True
) -> Answer:
    """A `counted` question that comes back silent goes on the umpire's desk."""
    question = valid_question(question)
    games = list(each_game(workspace)) if game is None else [game_of(workspace, game)]
    answer = _looked_up(workspace, question, games, lang)
    if not answer and (found := best_answer(workspace, question, games, lang)):
        answer = with_ruling(workspace, question, found)
    if not answer:
        raise UmpireError(say("The game “{game}” holds no text yet. Import a rulebook into it.", game=game))
    answer = with_wholes(workspace, question, answer)
    answer = with_house_rulings(workspace, question, with_errata(workspace, answer), any_game=game is None)
    if counted:
        note_silent(workspace, question, answer, guessed=game is None)
    return answer


def valid_question(question: object) -> str:
    if not isinstance(question, str):
        raise UmpireError(say("The question must be text."))
    if not any(character.isalnum() for character in question):
        raise UmpireError(say("The question is empty. Type a rules question in words."))
    if len(question) > LONGEST_QUESTION:
        raise UmpireError(
            say(
                "The question is too long: {length} characters, where {limit} is the most. Ask one thing at a time.",
                length=len(question),
                limit=LONGEST_QUESTION,
            )
        )
    return question.encode("utf-8", "replace").decode().replace("\x00", " ").strip()


def _looked_up(workspace: Workspace, question: str, games: list[Game], lang: Language | None) -> Answer | None:
    """By an id from an earlier citation, or by a bare term where the game is known."""
    for game in games:
        if question in game.clauses:
            return with_confidence(cited(workspace, game, around(workspace, game, question), lang or "en"), CERTAIN)
    if len(games) == 1 and (passage := passage_of_term(question, games[0])):
        answer = cited(workspace, games[0], around(workspace, games[0], passage), lang or detect_language(question))
        return with_confidence(answer, CERTAIN)
    return None
