"""The answer that the passages found for a question give."""

import math
from collections.abc import Iterator, Mapping, Sequence

from corpus.languages import Language
from corpus.library import Snapshot, StoredPassage
from corpus.messages import Catalogue, Message
from corpus.text import sentence_spans
from engine.asking.citing import LEAST_CITATIONS, annotated
from engine.asking.citing import cite as cite_clauses
from engine.asking.searching import Finding
from engine.library.citing import cite
from engine.library.games import game_of
from engine.results import Answer, Citation
from engine.workspace import Workspace
from indexer.passages.reranking import Hit
from kb.game import Game

say = Catalogue(__file__)

_MOST_CITATIONS = 6


def answer_from(workspace: Workspace, finding: Finding, lang: Language) -> Answer:
    games = {game: game_of(workspace, game) for game in {hit.stored.document.game for hit in finding.hits}}
    with workspace.library.querying() as snapshot:
        citations = list(_citations(snapshot, games, finding.hits, lang))
    citations, game = annotated(workspace, citations, lang), games[citations[0].game]
    if amended := [clause for clause in citations[0].amends if clause in game.clauses]:
        citations[1:1] = cite_clauses(workspace, game, amended, lang)
    return Answer(
        lang=lang,
        game=citations[0].game,
        verdict="silent" if finding.is_silent else "cited",
        summary=_summary(finding, citations[0]).in_language(lang),
        citations=citations,
    )


def _citations(
    snapshot: Snapshot, games: Mapping[str, Game], hits: Sequence[Hit], lang: Language
) -> Iterator[Citation]:
    """Each hit, and right after it its errata, or the rule that it amends."""
    by_id = {hit.stored.id: hit for hit in hits}
    chosen: dict[str, StoredPassage] = {}
    for hit in hits:
        if len(chosen) >= LEAST_CITATIONS:
            break
        beside = snapshot.linked_to(hit.stored.id, "amends") + snapshot.linked_from(hit.stored.id, "amends")
        beside.sort(key=lambda one: -by_id[one.id].retrieval if one.id in by_id else math.inf)
        chosen |= {one.id: one for one in (hit.stored, *beside)}
    for stored in list(chosen.values())[:_MOST_CITATIONS]:
        deciding = _deciding(by_id[stored.id]) if stored.id in by_id else None
        yield cite(snapshot, games[stored.document.game], stored, lang).model_copy(update={"deciding": deciding})


def _deciding(hit: Hit) -> tuple[int, int]:
    """Where the likeliest sentence is an FAQ's question, it is the answer after it that decides."""
    text, best = hit.stored.passage.text, hit.units[0]
    if best == (0, len(text)):
        return best
    onwards = [span for span in sentence_spans(text) if span[1] > best[0]]
    statements = (span for span in onwards if not text[slice(*span)].rstrip(' »”“")').endswith("?"))
    return next(statements, best)


def _summary(finding: Finding, first: Citation) -> Message:
    if finding.lacking_number:
        return say("The imported rules have no rule {number}.", number=finding.lacking_number)
    if finding.is_silent:
        return say("No passage of the imported rules seems to answer this. These are only the nearest.")
    if first.amended_by:
        return say("{document} covers this, and errata or an FAQ add to the rule.", document=first.source.document)
    return say("This passage of {document} comes closest to the question.", document=first.source.document)
