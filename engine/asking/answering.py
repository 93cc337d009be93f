"""A question's way: its language, its game, its clause, and a check where one applies."""

from corpus.detection import detect_language
from corpus.errors import UmpireError
from corpus.languages import Language
from corpus.messages import Catalogue
from corpus.text import words
from corpus.user_text import LONGEST_QUESTION
from engine.asking.amended import with_errata
from engine.asking.book_terms import passage_of_term
from engine.asking.checking import answer_check, with_form
from engine.asking.citing import LEAST_CITATIONS, around, cite, gap_note, topped_up
from engine.asking.confidence import CERTAIN, clause_confidence, with_confidence
from engine.asking.finding import best_clause, best_match, by_what_leads
from engine.asking.imported import answer_from_imported, is_beyond_rivals
from engine.asking.situations import with_ruling
from engine.asking.wholes import with_wholes
from engine.checks.registry import check_in
from engine.desk import note_silent, settled_gaps, with_house_rulings
from engine.library.games import each_game, game_of
from engine.results import Answer
from engine.situations import read_question
from engine.workspace import Workspace
from indexer.clauses.matching import Match
from kb.game import Game

say = Catalogue(__file__)


def ask(
    workspace: Workspace, question: str, game: str | None = None, lang: Language | None = None, counted: bool = True
) -> Answer:
    """A `counted` question that comes back silent goes on the umpire's desk."""
    question = valid_question(question)
    games = list(each_game(workspace)) if game is None else [game_of(workspace, game)]
    answer = _looked_up(workspace, question, games, lang)
    answer = answer or with_ruling(workspace, question, _found(workspace, question, games, game, lang))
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
            return with_confidence(_cited(workspace, game, around(workspace, game, question), lang or "en"), CERTAIN)
    if len(games) == 1 and (passage := passage_of_term(question, games[0])):
        answer = _cited(workspace, games[0], around(workspace, games[0], passage), lang or detect_language(question))
        return with_confidence(answer, CERTAIN)
    return None


def _found(workspace: Workspace, question: str, games: list[Game], named: str | None, lang: Language | None) -> Answer:
    by_clauses, by_books = by_what_leads(workspace, games)
    match = best_match(workspace, question, by_clauses) if by_clauses else None
    asked_in = match.scores.lang if match else detect_language(question)
    lang = lang or asked_in
    among = match.game.id if match and is_beyond_rivals(match) else named
    imported = answer_from_imported(workspace, question, lang, among, by_books)
    if match and not (imported and imported.outweighs(match, named)):
        answer = _from_built_in(workspace, match, question, asked_in, lang)
        answer = imported.joined_to(answer) if imported and imported.answer.game == answer.game else answer
    elif imported:
        answer = imported.answer
    else:
        raise UmpireError(say("The game “{game}” holds no text yet. Import a rulebook into it.", game=named))
    partial = [game for game in by_books if game.clauses and (answer.verdict == "silent" or game.id == answer.game)]
    if not partial or not imported:
        return answer
    match = best_match(workspace, question, partial)
    clause, logit = best_clause(workspace, match, question, asked_in)
    if imported.gives_way_to(match, logit):
        ruled = _from_built_in(workspace, match, question, asked_in, lang)
        return imported.joined_to(ruled) if imported.answer.game == ruled.game else ruled
    if answer.game == match.game.id and imported.is_seconded_by(match, logit):
        cited = [one for one in cite(workspace, match.game, [clause], lang) if one not in answer.citations]
        return answer.model_copy(update={"citations": [*answer.citations, *cited]})
    return answer


def _from_built_in(workspace: Workspace, match: Match, question: str, asked_in: Language, lang: Language) -> Answer:
    game = match.game
    ranking = match.ranking(question, asked_in, workspace.models.reranker)
    house = settled_gaps(workspace, game.id)
    is_lookup = len(words(question)) == 1  # one word or number describes no situation
    understood = None if is_lookup else read_question(question, asked_in, game, ranking, match.confidence, house)
    if understood and understood.is_sure:
        return answer_check(workspace, understood.check, understood.facts, lang, nearest=ranking)
    if match.is_silent and not (understood and understood.clauses):
        return Answer(
            lang=lang,
            game=game.id,
            verdict="silent",
            confidence=clause_confidence(match, ranking[0]),
            summary=say("The text does not answer this question.").in_language(lang),
            citations=cite(workspace, game, ranking[:LEAST_CITATIONS], lang),
            gaps=[gap_note(game.gaps[match.gap], lang)] if match.gap else [],
        )
    if not understood:
        return with_confidence(_cited(workspace, game, ranking, lang), clause_confidence(match, ranking[0]))
    answer = _cited(workspace, game, [*understood.clauses[:1], *ranking], lang)
    answer = with_confidence(answer, clause_confidence(match, answer.citations[0].clause))
    return with_form(answer, check_in(game, understood.check), understood.facts, understood.doubtful)


def _cited(workspace: Workspace, game: Game, ranking: list[str], lang: Language) -> Answer:
    citations = cite(workspace, game, topped_up([], ranking), lang)
    summary = say("See the rule “{title}”.", title=citations[0].title)
    return Answer(lang=lang, game=game.id, verdict="cited", summary=summary.in_language(lang), citations=citations)
