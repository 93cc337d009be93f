"""A ruling, or a filled-in form, from a pack's check that has example situations."""

from corpus.detection import detect_language
from corpus.messages import Catalogue
from engine.asking.checking import answer_check, with_form
from engine.asking.citing import cite, topped_up
from engine.checks.registry import sound_checks
from engine.desk import settled_gaps
from engine.library.games import game_of
from engine.results import Answer
from engine.situations import read_situation
from engine.workspace import Workspace

say = Catalogue(__file__)


def with_ruling(workspace: Workspace, question: str, found: Answer) -> Answer:
    """What was `found` for the question stands, unless it describes a situation for one of its game's checks."""
    if found.game is None or (found.check and found.verdict != "cited") or found.steps or found.alternatives:
        return found
    game = game_of(workspace, found.game)
    if not any(check.entry.examples for check in sound_checks(game).values()):
        return found
    ranked = [citation.clause for citation in found.citations]
    house = settled_gaps(workspace, game.id)
    lang, embedder = detect_language(question), workspace.models.embedder
    read = read_situation(question, lang, game, ranked, house, embedder, workspace.cache)
    if read and read.is_sure:
        return answer_check(workspace, read.check.id, read.facts, found.lang, nearest=ranked)
    if read is None or found.check:
        return found
    if found.verdict == "silent":
        summary = say("The check “{title}” may decide this.", title=read.check.title).in_language(found.lang)
        citations = cite(workspace, game, topped_up(read.check.clauses[:1], ranked), found.lang)
        found = Answer(lang=found.lang, game=game.id, verdict="cited", summary=summary, citations=citations)
    return with_form(found, read.check, read.facts, read.doubtful)
