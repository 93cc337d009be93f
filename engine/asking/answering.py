"""A question's way: its language, its game, its clause, and a check where one applies."""

from corpus.detection import detect_language
from corpus.errors import UmpireError
from corpus.languages import Language
from corpus.messages import Catalogue
from corpus.text import words
from engine.asking.amended import with_errata
from engine.asking.checking import answer_check
from engine.asking.citing import LEAST_CITATIONS, cite, gap_note, topped_up
from engine.asking.finding import best_match
from engine.asking.imported import answer_from_shelf
from engine.desk import note_silent, settled_gaps, with_house_rulings
from engine.library.games import require_game
from engine.results import Answer
from engine.situations import read_question
from engine.workspace import Workspace
from indexer.clauses.matching import Match
from kb.game import Game
from kb.loading import game_folders, load_game

say = Catalogue(__file__)

LONGEST_QUESTION = 2000


def ask(
    workspace: Workspace, question: str, game: str | None = None, lang: Language | None = None, counted: bool = True
) -> Answer:
    """A `counted` question that comes back silent goes on the umpire's desk."""
    question = valid_question(question)
    if game is not None:
        require_game(workspace, game)
    built_in = [load_game(game_id) for game_id in game_folders() if game in (None, game_id)]
    for candidate in built_in:
        if question in candidate.clauses:  # an id from an earlier citation
            return with_errata(workspace, _cited(workspace, candidate, _around(candidate, question), lang or "en"))
    match = best_match(workspace, question, built_in) if built_in else None
    asked_in = match.scores.lang if match else detect_language(question)
    lang = lang or asked_in
    shelf = answer_from_shelf(workspace, question, lang, game)
    if match and not (shelf and shelf.outweighs(match, game)):
        answer = _from_built_in(workspace, match, question, asked_in, lang)
        if shelf and shelf.answer.game == answer.game:
            answer = shelf.joined_to(answer)
    elif shelf:
        answer = shelf.answer
    else:
        raise UmpireError(say("The game “{game}” holds no text yet. Import a rulebook into it.", game=game))
    answer = with_house_rulings(workspace, question, with_errata(workspace, answer), any_game=game is None)
    if counted:
        note_silent(workspace, question, answer)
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


def _from_built_in(workspace: Workspace, match: Match, question: str, asked_in: Language, lang: Language) -> Answer:
    game = match.game
    ranking = match.ranking(question, asked_in, workspace.models.reranker)
    house = settled_gaps(workspace, game.id)
    is_lookup = len(words(question)) == 1  # one word or number describes no situation
    if not is_lookup and (understood := read_question(question, asked_in, game, ranking, match.confidence, house)):
        try:
            return answer_check(workspace, understood.check, understood.facts, lang, nearest=ranking)
        except UmpireError:  # facts that no check accepts, such as a die showing 7: the clause still answers
            pass
    if match.is_silent:
        return Answer(
            lang=lang,
            game=game.id,
            verdict="silent",
            summary=say("The text does not answer this question.").in_language(lang),
            citations=cite(workspace, game, ranking[:LEAST_CITATIONS], lang),
            gaps=[gap_note(game.gaps[match.gap], lang)] if match.gap else [],
        )
    return _cited(workspace, game, ranking, lang)


def _around(game: Game, clause: str) -> list[str]:
    """The clause, then the others by how near they stand to it."""
    line = game.clauses[clause].lines[0]
    return sorted(game.clauses, key=lambda other: (other != clause, abs(game.clauses[other].lines[0] - line)))


def _cited(workspace: Workspace, game: Game, ranking: list[str], lang: Language) -> Answer:
    citations = cite(workspace, game, topped_up([], ranking), lang)
    summary = say("See the rule “{title}”.", title=citations[0].title)
    return Answer(lang=lang, game=game.id, verdict="cited", summary=summary.in_language(lang), citations=citations)
