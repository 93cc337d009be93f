"""Clauses and passages of all games compete for a question, on the chance that they answer it."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from typing import TYPE_CHECKING

from corpus.detection import detect_language
from corpus.languages import Language
from engine.asking.citing import cite
from engine.asking.clause_answers import answer_from_clauses
from engine.asking.confidence import SURE_FROM, chance_of_books, clause_confidence, is_beyond_books, with_confidence
from engine.asking.finding import best_clause, best_match, by_what_leads
from engine.library.faq_questions import asks_a_question
from engine.results import Answer, Citation
from engine.workspace import Workspace
from indexer.clauses.matching import Match
from indexer.weights import chance
from kb.game import Game

if TYPE_CHECKING:
    from engine.asking.searching import Finding

_LIKELY = 0.5
_WORTH_OFFERING = 0.2
"""An answer is offered in place of another game's silence, though that game be likelier."""


def best_answer(workspace: Workspace, question: str, games: Sequence[Game], lang: Language | None) -> Answer | None:
    """None where the games hold no text."""
    by_clauses, by_books = by_what_leads(workspace, games)
    match = best_match(workspace, question, by_clauses) if by_clauses else None
    asked_in = match.scores.lang if match else detect_language(question)
    lang = lang or asked_in
    finding = find_in_books(workspace, question, [match.game] if match and is_beyond_books(match) else games)
    if not finding:
        return answer_from_clauses(workspace, match, question, asked_in, lang) if match else None
    game = next(game for game in games if game.id == finding.game)
    about = 1.0
    if match and match.game is not game:
        about = chance_of_books(match, finding.signs) if finding.signs else finding.confidence
        if about < _needed_by_books(match, finding):
            return answer_from_clauses(workspace, match, question, asked_in, lang, 1 - about)
    from engine.asking.passage_answers import answer_from

    passages = with_confidence(answer_from(workspace, finding, lang), about * finding.confidence)
    if not game.clauses:
        return passages
    match = match if match and match.game is game else best_match(workspace, question, [game])
    if game in by_books:  # its few clauses know nothing of the rest, so the reranker must agree with them
        clause, logit = best_clause(workspace, match, question, asked_in)
        about *= chance(logit)
        if match.is_silent or about < _LIKELY:
            return passages
        if about * clause_confidence(match, clause) <= passages.confidence:
            more = [one for one in cite(workspace, game, [clause], lang) if one not in passages.citations]
            return passages.model_copy(update={"citations": [*passages.citations, *more]})
    clauses = answer_from_clauses(workspace, match, question, asked_in, lang, about)
    first = finding.hits[0].stored
    if passages.confidence >= SURE_FROM and first.document.amendment and asks_a_question(first.passage):
        # An FAQ asks what the rules left open, and a clause that only shares its words must not answer for it.
        is_placed = any(rule.clause in passages.citations[0].amends for rule in clauses.citations[:1])
        if not is_placed and chance(best_clause(workspace, match, question, asked_in)[1]) < _LIKELY:
            return passages
    return _of_one_game(clauses, passages, first.document.amendment)


def _needed_by_books(match: Match, finding: "Finding") -> float:
    """The least chance that the question is about the books, for them to answer it."""
    if match.is_silent:
        return _WORTH_OFFERING if finding.confidence >= SURE_FROM else _LIKELY
    return 1 - _WORTH_OFFERING if finding.is_silent else _LIKELY


def find_in_books(workspace: Workspace, question: str, games: Sequence[Game]) -> "Finding | None":
    """None, with nothing loaded, where the games hold no imported passage. `games` is one game, or all."""
    with workspace.library.querying() as snapshot:
        if not (spoken := snapshot.languages(games[0].id if len(games) == 1 else None)):
            return None
    with ThreadPoolExecutor(1) as pool:  # FAISS loads while the models do
        pool.submit(import_module, "faiss")
        workspace.models.load_both()
    from engine.asking.searching import find

    return find(workspace, question, games, spoken)


def _of_one_game(clauses: Answer, passages: Answer, is_amendment: bool) -> Answer:
    """The likelier leads, and the other's best citation follows. Errata and an FAQ stand beside their rule."""
    if passages.verdict == "silent":
        return clauses
    rule, passage = clauses.citations[0], passages.citations[0]
    is_likely, has_rule = passages.confidence >= _LIKELY, clauses.verdict != "silent"
    adds_to_rule = rule.clause in passage.amends or (is_amendment and clauses.confidence >= _LIKELY)
    if is_likely and passages.confidence > clauses.confidence and not (clauses.check or (has_rule and adds_to_rule)):
        return _with_citation(passages, rule, 1) if has_rule else passages
    return _with_citation(clauses, passage, 1 if is_likely else len(clauses.citations))


def _with_citation(answer: Answer, citation: Citation, at: int) -> Answer:
    if any(one.clause == citation.clause for one in answer.citations[: at + 1]):
        return answer
    later = [one for one in answer.citations[at:] if one.clause != citation.clause]
    return answer.model_copy(update={"citations": [*answer.citations[:at], citation, *later]})
