"""Answering a question from imported rulebooks."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from importlib import import_module
from math import isfinite

from corpus.languages import Language
from engine.asking.book_terms import with_book_words
from engine.asking.confidence import passage_confidence, with_confidence
from engine.library.games import valid_language
from engine.results import Answer
from engine.workspace import Workspace
from indexer.clauses.matching import SILENT_BELOW, Match
from kb.game import Game

# The fit to a built-in game that an imported passage of the usual score weighs as much as, and each point beyond.
_USUAL_SCORE, _EVEN_FIT, _FIT_PER_POINT = 15.0, 1.33, 0.06
_FIT_PER_SILENCE = 0.15
"""A game that is sure that it lacks the rule has recognised the question."""
_PLAIN_ANSWER = 19.0
_FIT_OF_A_STRANGER = 1.1
"""Below it, a game's silence only says that the question is about another game."""
_FIT_BEYOND_RIVALS = 2.3
"""It would take a passage of score 31 to outweigh it."""
_PLAIN_LOGIT, _CLEAR_LEAD = 0.0, 4.0
_MOST_SEARCHES = 4
_ADDED_WORD = 2.5
"""What a word of the book adds to the score of any passage that has it."""


@dataclass(frozen=True)
class ImportedAnswer:
    answer: Answer
    score: float
    """Of the best passage."""
    logit: float
    """The reranker's part of that."""

    def outweighs(self, match: Match, game: str | None) -> bool:
        """Within a built-in game, imports lead only where its own text is silent. A plain answer beats any silence."""
        is_its_own = game is not None or self.answer.game == match.game.id
        if match.is_silent:
            if self.answer.verdict == "silent":
                return False
            if self.score >= _PLAIN_ANSWER or (not is_its_own and match.fit < _FIT_OF_A_STRANGER):
                return True
        if is_its_own or (match.is_silent and self.score < _USUAL_SCORE):
            return False
        known_gap = _FIT_PER_SILENCE * max(0, SILENT_BELOW - match.evidence)
        return match.fit + known_gap < _EVEN_FIT + _FIT_PER_POINT * (self.score - _USUAL_SCORE)

    def gives_way_to(self, match: Match, logit: float) -> bool:
        """For a game whose clauses restate only a part of its books. `logit` is the best clause's."""
        lead = 0 if self.answer.verdict == "silent" else _CLEAR_LEAD
        return self.is_seconded_by(match, logit) and logit >= max(_PLAIN_LOGIT, self.logit + lead)

    def is_seconded_by(self, match: Match, logit: float) -> bool:
        return not match.is_silent and logit >= min(_PLAIN_LOGIT, self.logit)

    def joined_to(self, built_in: Answer) -> Answer:
        """The game's imported FAQ may have a word on it too. One that plainly answers stands beside the rule."""
        if self.answer.verdict == "silent" or self.score < _USUAL_SCORE:
            return built_in
        if self.answer.citations[0].clause in (citation.clause for citation in built_in.citations):
            return built_in
        citations = list(built_in.citations)
        citations.insert(1 if self.score >= _PLAIN_ANSWER else len(citations), self.answer.citations[0])
        return built_in.model_copy(update={"citations": citations})


def is_beyond_rivals(match: Match) -> bool:
    """Whether other games' books need not be searched."""
    return not match.is_silent and match.fit >= _FIT_BEYOND_RIVALS


def answer_from_imported(
    workspace: Workspace, question: str, lang: Language, game: str | None, with_terms: Sequence[Game] = ()
) -> ImportedAnswer | None:
    """None, with nothing loaded, where the game or the whole library holds no imported passage.

    The books of the games `with_terms` are also searched for the question in their own words.
    """
    with workspace.library.querying() as snapshot:
        documents = snapshot.documents(game)
    if not documents:
        return None
    with ThreadPoolExecutor(1) as pool:  # FAISS loads while the models do
        pool.submit(import_module, "faiss")
        workspace.models.load_both()
    from engine.asking.passage_answers import answer_from
    from engine.asking.searching import find

    searches = [(question, game)]
    for one in with_terms:
        spoken = next((document.lang for document in documents if document.game == one.id), None)
        if spoken and one.glossary and (reworded := with_book_words(question, one, valid_language(spoken))):
            searches.append((reworded, one.id))
    finding, *reworded_findings = (find(workspace, *search) for search in searches[:_MOST_SEARCHES])
    for other in filter(None, reworded_findings):
        if not finding or finding.margin < 0:
            finding = other if not finding or other.margin > finding.margin else finding
        elif other.margin >= 0 and other.score > finding.score + _ADDED_WORD:
            finding = other
    if not finding:
        return None
    logit = finding.hits[0].logit
    answer = with_confidence(answer_from(workspace, finding, lang), passage_confidence(finding))
    return ImportedAnswer(answer, finding.score, logit if isfinite(logit) else finding.score)
