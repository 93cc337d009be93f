"""“This passage is the answer”: a lesson at once from the umpire, and a proposal on the desk from anyone else."""

from corpus.errors import UmpireError
from corpus.messages import Catalogue
from corpus.user_text import LONGEST_QUESTION, within
from engine.desk.open_items import dismiss_question
from engine.library.games import game_of, require_game
from engine.library.lessons import taught, teachable
from engine.library.teachable import Teachable, question_key
from engine.teaching.records import rule_named
from engine.teaching.reports import Proposal
from engine.workspace import Workspace
from kb.lesson_store import (
    StoredProposal,
    delete_lessons,
    delete_proposals,
    lesson_database,
    put_lessons,
    put_proposal,
    read_lessons,
    read_proposals,
)

say = Catalogue(__file__)

MOST_PROPOSALS = 500


def teach_answer(workspace: Workspace, game: str, question: str, passage: str) -> str:
    """Returns the lesson's id. It takes the place of what a person taught for this question before."""
    rules, question, rule = _checked(workspace, game, question, passage)
    game, key, lesson = rules.game.id, question_key(question), rules.lesson("question", "person", question, rule)
    with lesson_database(workspace.home).writing() as connection:
        asked = (one for one in read_lessons(connection, game, "person") if one.kind in ("question", "unanswered"))
        delete_lessons(connection, game, [one.id for one in asked if question_key(one.text) == key])
        put_lessons(connection, game, [lesson])
        proposed = read_proposals(connection, game)
        delete_proposals(connection, [one.id for one in proposed if question_key(one.question) == key])
    dismiss_question(workspace, game, question)
    return lesson.id


def is_taught_answer(workspace: Workspace, game: str, question: str, passage: str) -> bool:
    """Whether a person taught just this."""
    by_people = (one for one in taught(workspace, game).lessons if one.rule == passage and one.by == "person")
    return any(question_key(one.question) == question_key(question) for one in by_people)


def propose_answer(workspace: Workspace, game: str, question: str, passage: str) -> None:
    """It changes no answer until the umpire accepts it."""
    rules, question, rule = _checked(workspace, game, question, passage)
    with lesson_database(workspace.home).writing() as connection:
        waiting = read_proposals(connection, rules.game.id)
        if any((question_key(one.question), one.rule) == (question_key(question), rule) for one in waiting):
            return
        if len(waiting) >= MOST_PROPOSALS:
            raise UmpireError(say("The desk is full: {count} proposed answers await the umpire.", count=len(waiting)))
        put_proposal(connection, rules.game.id, question, rule)


def list_proposals(workspace: Workspace, game: str | None = None) -> list[Proposal]:
    """Oldest first. One whose passage is gone stays stored, and comes back with it."""
    if game is not None:
        require_game(workspace, game)
    with lesson_database(workspace.home).querying() as connection:
        stored = read_proposals(connection, game)
    rules = {one: teachable(workspace, one) for one in {proposal.game for proposal in stored}}
    return [
        Proposal(id=one.id, game=one.game, question=one.question, passage=rule.id, title=rule.title, text=rule.text)
        for one in stored
        if (rule := rules[one.game].find(one.rule))
    ]


def accept_proposal(workspace: Workspace, number: int) -> str:
    """Returns the lesson's id. Other proposals for the same question go."""
    proposal = _proposal(workspace, number)
    return teach_answer(workspace, proposal.game, proposal.question, proposal.rule)


def decline_proposal(workspace: Workspace, number: int) -> None:
    proposal = _proposal(workspace, number)
    with lesson_database(workspace.home).writing() as connection:
        delete_proposals(connection, [proposal.id])


def _proposal(workspace: Workspace, number: int) -> StoredProposal:
    with lesson_database(workspace.home).querying() as connection:
        for proposal in read_proposals(connection, None):
            if proposal.id == number:
                return proposal
    raise UmpireError(say("No proposed answer with the number {number} lies on the desk.", number=str(number)[:20]))


def _checked(workspace: Workspace, game: str, question: str, passage: str) -> tuple[Teachable, str, str]:
    rules, question = teachable(workspace, game_of(workspace, game).id), within(question, LONGEST_QUESTION)
    if not question_key(question):
        raise UmpireError(say("The question is empty."))
    return rules, " ".join(question.split()), rule_named(rules, passage).id
