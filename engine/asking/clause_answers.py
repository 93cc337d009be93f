"""The answer that a game's clauses give: a check's ruling, a rule, or silence."""

from corpus.languages import Language
from corpus.messages import Catalogue
from corpus.text import words
from engine.asking.checking import answer_check, with_form
from engine.asking.citing import LEAST_CITATIONS, cite, gap_note, topped_up
from engine.asking.confidence import clause_confidence, with_confidence
from engine.desk import settled_gaps
from engine.results import Answer
from engine.situations import read_question
from engine.workspace import Workspace
from indexer.clauses.matching import Match
from kb.game import Game

say = Catalogue(__file__)


def answer_from_clauses(
    workspace: Workspace, match: Match, question: str, asked_in: Language, lang: Language, about: float = 1
) -> Answer:
    """`about` is the chance that the question is about these clauses at all."""
    game = match.game
    ranking = match.ranking(question, asked_in, workspace.models.reranker)
    house = settled_gaps(workspace, game.id)
    is_lookup = len(words(question)) == 1  # one word or number describes no situation
    understood = None if is_lookup else read_question(question, game, ranking, match.confidence, house)
    if understood and understood.is_sure:
        return answer_check(workspace, understood.check.id, understood.facts, lang, nearest=ranking)
    if match.is_silent and not (understood and understood.clauses):
        silent = Answer(
            lang=lang,
            game=game.id,
            verdict="silent",
            summary=say("The text does not answer this question.").in_language(lang),
            citations=cite(workspace, game, ranking[:LEAST_CITATIONS], lang),
            gaps=[gap_note(game.gaps[match.gap], lang)] if match.gap else [],
        )
        return with_confidence(silent, about * clause_confidence(match, ranking[0]))
    answer = cited(workspace, game, [*(understood.clauses[:1] if understood else ()), *ranking], lang)
    answer = with_confidence(answer, about * clause_confidence(match, answer.citations[0].clause))
    if not understood:
        return answer
    return with_form(answer, understood.check, understood.facts, understood.doubtful)


def cited(workspace: Workspace, game: Game, ranking: list[str], lang: Language) -> Answer:
    citations = cite(workspace, game, topped_up([], ranking), lang)
    summary = say("See the rule “{title}”.", title=citations[0].title)
    return Answer(lang=lang, game=game.id, verdict="cited", summary=summary.in_language(lang), citations=citations)
