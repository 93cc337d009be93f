"""The user's language model reads a doubtful answer's candidates, and chooses one or none. It fills in a form too."""

from contextlib import suppress
from itertools import chain, zip_longest
from typing import TYPE_CHECKING, Literal

from corpus.languages import Language
from corpus.messages import Catalogue, Message
from engine.asking.amended import with_errata
from engine.asking.answering import valid_question
from engine.asking.citing import LEAST_CITATIONS, cite
from engine.asking.contest import find_in_books
from engine.asking.finding import best_match
from engine.asking.follow_ups import ask_after
from engine.asking.preparing import tidy_cache
from engine.asking.wholes import with_wholes
from engine.checks import find_check
from engine.desk import note_silent, with_house_rulings
from engine.library.games import each_game, game_of
from engine.results import Answer, Citation, SecondReading
from engine.workspace import Workspace
from indexer.chat.errors import ChatError

if TYPE_CHECKING:
    from engine.asking.choosing import Chooser
    from indexer.chat.client import Chat

say = Catalogue(__file__)

CANDIDATES = 12
_RIGHT_WHEN_CHOSEN = 0.9
_ANSWERS_WHEN_PASSED_OVER = 0.1


def final_answer(
    workspace: Workspace, question: str, game: str | None = None, lang: Language | None = None, after: object = None
) -> Answer:
    """After the second reading, where there is one. Only a question that is still silent goes on the umpire's desk."""
    answer = read_again(workspace, question, game, ask_after(workspace, question, after, game, lang))
    note_silent(workspace, valid_question(question), answer, guessed=game is None)
    tidy_cache(workspace)
    return answer


def gets_second_reading(workspace: Workspace, answer: Answer) -> bool:
    is_follow_up = answer.check and answer.check.carried is not None  # its words say little by themselves
    has_form = answer.check is not None and answer.check.unconfirmed
    return workspace.chat is not None and not is_follow_up and (has_form or _is_in_doubt(answer))


def _is_in_doubt(answer: Answer) -> bool:
    """What a check has worked out, or has withheld, is not for a model to overrule."""
    is_checked = answer.steps or answer.alternatives or answer.unamended or answer.misfits
    is_doubtful = answer.offers_candidates or (answer.verdict == "silent" and not answer.check)
    return is_doubtful and not is_checked and bool(answer.citations)


def read_again(workspace: Workspace, question: str, game: str | None, quick: Answer) -> Answer:
    """`quick` is what `ask` gave for this question and game. It stands wherever the model fails."""
    chat = workspace.chat
    if not chat or not gets_second_reading(workspace, quick):
        return quick
    question = valid_question(question)
    answer = _chosen_anew(workspace, chat, question, game, quick) if _is_in_doubt(quick) else quick
    has_failed = answer.second_reading and answer.second_reading.outcome == "failed"
    if answer.check and answer.check.unconfirmed and not has_failed:
        from engine.asking.form_filling import filled_in

        check = find_check(workspace, answer.check.id)
        with suppress(ChatError):  # the form stays as it was read
            return filled_in(chooser_of(workspace), question, answer, check, chat.model, chat.patience)
    return answer


def _chosen_anew(workspace: Workspace, chat: "Chat", question: str, game: str | None, quick: Answer) -> Answer:
    offered = candidates(workspace, question, game, quick.lang)
    if quick.citations[0].clause not in (one.clause for one in offered):
        offered = [quick.citations[0], *offered[: CANDIDATES - 1]]
    if not (offered := [one for one in offered if not one.mark]):  # what is no rule or not in play decides nothing
        return quick

    def noted(answer: Answer, outcome: Literal["chosen", "none", "failed"], note: Message) -> Answer:
        reading = SecondReading(outcome=outcome, model=chat.model, note=note.in_language(quick.lang))
        return answer.model_copy(update={"second_reading": reading})

    try:
        choice = chooser_of(workspace).choose(question, offered, chat.patience, [gap.text for gap in quick.gaps])
    except ChatError as error:
        return noted(quick, "failed", say("No second reading, so this is the search's own answer. {why}", why=error))
    if choice:
        chosen = offered[choice.place]
        marked = chosen.model_copy(update={"likeliest": None if chosen.edition else choice.deciding})
        answer = with_errata(workspace, with_wholes(workspace, question, _with_first(quick, marked, offered)))
        note = say("Chosen by your language model, {model}.", model=chat.model)
    else:
        answer = _silenced(quick)
        note = say("Your language model, {model}, found no answer among the nearest rules.", model=chat.model)
    answer = with_house_rulings(workspace, question, answer, any_game=game is None)
    return noted(answer, "chosen" if choice else "none", note)


def chooser_of(workspace: Workspace) -> "Chooser":
    from engine.asking.choosing import Chooser

    chat = workspace.chat
    assert chat
    return workspace.kept(("chooser", chat), lambda: Chooser(workspace, chat))


def _with_first(quick: Answer, chosen: Citation, offered: list[Citation]) -> Answer:
    """Of the quick answer only the form is kept, where its check is the chosen rule's."""
    nearest = {one.clause: one for one in (*offered, *quick.citations) if one.game == chosen.game}
    others = [one for one in nearest.values() if one.clause != chosen.clause]
    has_form = quick.check and (quick.check.id in chosen.checks or chosen.clause == quick.citations[0].clause)
    return Answer(
        lang=quick.lang,
        game=chosen.game,
        verdict="cited",
        summary=say("See the rule “{title}”.", title=chosen.title).in_language(quick.lang),
        confidence=_RIGHT_WHEN_CHOSEN,
        sure=True,
        check=quick.check if has_form else None,
        citations=[chosen, *others[: LEAST_CITATIONS - 1]],
    )


def _silenced(quick: Answer) -> Answer:
    confidence = min(quick.confidence, _ANSWERS_WHEN_PASSED_OVER)
    if quick.verdict == "silent":
        return quick.model_copy(update={"confidence": confidence})
    return Answer(
        lang=quick.lang,
        game=quick.game,
        verdict="silent",
        summary=say("The text does not answer this question.").in_language(quick.lang),
        confidence=confidence,
        citations=quick.citations,
    )


def candidates(
    workspace: Workspace, question: str, game: str | None, lang: Language, count: int = CANDIDATES
) -> list[Citation]:
    """The clauses and passages that are likeliest to answer, best first. Without `game`, those of every game."""
    games = list(each_game(workspace)) if game is None else [game_of(workspace, game)]
    clauses: list[tuple[str, str]] = []
    passages: list[tuple[str, str]] = []
    if with_clauses := [one for one in games if one.clauses]:
        match = best_match(workspace, question, with_clauses)
        ranking = match.ranking(question, match.scores.lang, workspace.models.reranker)
        clauses = [(match.game.id, clause) for clause in ranking]
    if finding := find_in_books(workspace, question, games):
        passages = [(hit.stored.document.game, hit.stored.id) for hit in finding.hits]
    by_id = {one.id: one for one in games}
    rules = list(filter(None, chain.from_iterable(zip_longest(clauses, passages))))[:count]
    return [citation for owner, rule in rules for citation in cite(workspace, by_id[owner], [rule], lang)]
