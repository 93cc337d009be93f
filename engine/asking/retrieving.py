"""The passages that their words and their lessons put nearest to a question, before the reranker reads any."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from corpus.documents import UNREAD
from corpus.library import Snapshot, StoredPassage
from engine.asking.citing import LEAST_CITATIONS
from engine.asking.recalling import lessons_of
from engine.library.indexing import passage_index
from engine.library.layout import is_likely_no_rule
from engine.library.lessons import taught
from engine.workspace import Workspace
from indexer.lessons.index import LessonIndex, Recall
from indexer.models import Vectors
from indexer.passages.reranking import Hit, is_example, likeliest_first
from indexer.passages.search import Candidate, Query, Scope, with_tokens
from indexer.passages.store import Segments
from indexer.passages.token_match import Bits

_BY_TEXT, _BY_LESSONS, _MOST_HITS = 40, 12, 16
_MOST_GAMES = 6
"""In a larger library, only the games whose text comes nearest have their lessons asked."""
_MOST_PER_NUMBER = 30


@dataclass(frozen=True)
class Retrieved:
    named: list[Hit] = field(default_factory=list)
    """The passages of the rules that the question names, in their books' order."""
    others: list[Hit] = field(default_factory=list)
    """Best first."""
    indexes: Mapping[str, LessonIndex] = field(default_factory=dict)
    recalls: Mapping[str, Recall] = field(default_factory=dict)
    """By game, as are `indexes`."""
    taught_for: Sequence[str] = ()
    """The rules that were taught for these very words."""
    marked: frozenset[str] = frozenset()
    """The passages that are no rule, or not in play."""


def retrieve(
    workspace: Workspace, question: str, query: Query, tokens: Vectors, numbers: Sequence[str], games: Sequence[str]
) -> Retrieved | None:
    """None where the games have no books."""
    index, game = passage_index(workspace), games[0] if len(games) == 1 else None

    def search(known: Retrieved) -> Retrieved | None:
        while True:
            with workspace.library.querying() as snapshot, index.store.querying() as segments:
                if not (documents := snapshot.documents(game)):
                    return None
                if all(document.wording in segments.ids for document in documents):
                    rules = [one for number in numbers for one in snapshot.numbered(number, game, _MOST_PER_NUMBER)]
                    rules.sort(key=lambda one: (one.document.lang not in query.languages, one.document.amendment))
                    return _with_hits(known, snapshot, segments, index.scope(segments, documents), query, tokens, rules)
            index.catch_up(game)

    by_text = index.mending(lambda: search(Retrieved())) if len(games) > _MOST_GAMES else None
    if by_text:
        games = [*dict.fromkeys(hit.stored.document.game for hit in by_text.others)][:_MOST_GAMES]
    known = _recalled(workspace, question, query, games)
    if by_text and not known.recalls and not known.marked:
        return by_text
    return index.mending(lambda: search(known))


def _recalled(workspace: Workspace, question: str, query: Query, games: Sequence[str]) -> Retrieved:
    lessons = {game: one for game in games if (one := lessons_of(workspace, game))}
    return Retrieved(
        indexes={game: one.index for game, one in lessons.items()},
        recalls={game: one.index.recall(query.text, query.vector) for game, one in lessons.items()},
        taught_for=[rule for one in lessons.values() for rule in one.rules_taught_for(question)],
        marked=frozenset(rule for game in games for rule in taught(workspace, game).marks),
    )


def _with_hits(
    known: Retrieved,
    snapshot: Snapshot,
    segments: Segments,
    scope: Scope,
    query: Query,
    tokens: Vectors,
    rules: Sequence[StoredPassage],
) -> Retrieved:
    likely = [rule for recall in known.recalls.values() for rule in recall.likeliest(_BY_LESSONS)]
    wanted = [*rules, *filter(None, map(snapshot.passage, dict.fromkeys([*known.taught_for, *likely])))]
    found = scope.search(segments, query, [(one.document, one.position) for one in wanted])
    by_place = {one.place: one for one in found}
    passages = {one.id: one for one in wanted}
    places = {(one.document.wording, one.position) for one in wanted}
    nearest = (snapshot.passage_at(one.document, one.position) for one in found[:_BY_TEXT] if one.place not in places)
    passages |= {one.id: one for one in nearest}
    close = list(passages.values())

    def lessons(at: int, width: int) -> Bits:
        index = known.indexes.get(close[at].document.game)
        return index.tokens(close[at].id, width) if index else np.empty((0, width), np.uint64)

    candidates = with_tokens(segments, tokens, [by_place[one.document.wording, one.position] for one in close], lessons)
    by_id = {stored.id: candidate for stored, candidate in zip(close, candidates, strict=True)}
    hits = {stored.id: _hit(known, snapshot, stored, by_id[stored.id]) for stored in close}
    named = [hits.pop(rule) for rule in dict.fromkeys(one.id for one in rules)]
    readable = [hit for hit in hits.values() if hit.stored.passage.text != UNREAD] or list(hits.values())
    best = sorted(readable, key=lambda hit: (hit.stored.id not in known.taught_for, -hit.retrieval))
    others = _without_repeats(snapshot, query, best[: 2 * _MOST_HITS], known.taught_for)[:_MOST_HITS]

    def with_units(hit: Hit) -> Hit:
        return replace(hit, units=likeliest_first(query, by_id[hit.stored.id], hit.stored))

    return replace(known, named=list(map(with_units, named)), others=list(map(with_units, others)))


def _hit(known: Retrieved, snapshot: Snapshot, stored: StoredPassage, candidate: Candidate) -> Hit:
    game = stored.document.game
    signs = {
        **candidate.signs,
        "bias": 1,
        "example": is_example(stored),
        "no rule": is_likely_no_rule(snapshot, stored),
        "marked": stored.id in known.marked,
    }
    if game not in known.recalls:
        return Hit(stored, signs, False, [])
    signs |= known.recalls[game].signs(stored.id)
    lesson = known.recalls[game].nearest.get(stored.id, "")
    return Hit(stored, signs, known.indexes[game].is_taught(stored.id), [], lesson=lesson)


def _without_repeats(snapshot: Snapshot, query: Query, hits: Sequence[Hit], taught_for: Sequence[str]) -> list[Hit]:
    """One passage for each rule that several documents hold, in the question's language where there is a choice."""
    kept: list[Hit] = []
    repeats = []
    for hit in hits:
        versions = {other.id for other in snapshot.linked_from(hit.stored.id, "translates")}
        at = next((at for at, one in enumerate(kept) if one.stored.id in versions or _is_copy(one, hit)), None)
        if at is None:
            kept.append(hit)
            continue
        is_nearer = hit.stored.document.lang in query.languages and kept[at].stored.document.lang not in query.languages
        if is_nearer and kept[at].stored.id not in taught_for:
            kept[at], hit = replace(kept[at], stored=hit.stored), kept[at]
        repeats.append(hit)
    return kept + repeats[: max(0, LEAST_CITATIONS - len(kept))]


def _is_copy(one: Hit, other: Hit) -> bool:
    first, second = one.stored, other.stored
    return first.document != second.document and (first.passage.text, first.passage.headings[-1:]) == (
        second.passage.text,
        second.passage.headings[-1:],
    )
