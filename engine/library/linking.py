"""Links between a game's documents: an erratum to its rule, a passage to its translation. They are worked out from
the vectors in the index, so nothing is embedded again."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

import numpy as np

from corpus.library import Change, Link, Snapshot, StoredDocument, StoredPassage
from corpus.messages import Message
from engine.library.errata import amended_numbers
from engine.library.faq_questions import asks_a_question
from indexer.models import Embedder, Embedding, Vectors, unit_length
from indexer.passages.search import Query, Scope
from indexer.passages.store import Segments

_LEAST_TO_AMEND = 6.5
_CLEAR_LEAD = 1.75
"""Over the book's next passage. An FAQ often asks what no rule covers, in words that several rules have."""
_MOST_UNDER_ONE_NUMBER = 50
_TRANSLATION_COSINE = 0.7
_LEAST_TRANSLATED_SHARE = 0.3
_LEAST_ALIGNED = 0.45
_SAMPLE = 40


def link_game(change: Change, segments: Segments, game: str, new_name: str) -> None:
    """Links the newly added document with the others of its game."""
    documents = change.documents(game)
    new = next(document for document in documents if document.name == new_name)
    rulebooks = [document for document in documents if not document.amendment]
    amendments = [new] if new.amendment else [document for document in documents if document.amendment]
    if rulebooks and amendments:
        scope = Scope(segments, rulebooks)
        for amendment in amendments:
            change.remove_links(amendment, "amends")
            change.add_links(list(_amendment_links(change, segments, scope, amendment)))
    for other in documents:
        if other.lang != new.lang and other.amendment == new.amendment:
            change.add_links(list(_translation_links(change, segments, new, other)))


def _amendment_links(snapshot: Snapshot, segments: Segments, scope: Scope, amendment: StoredDocument) -> Iterator[Link]:
    """To each rule that a passage names by number; where it names none, to the one that it closely resembles."""
    for stored in snapshot.passages(amendment):
        passage = stored.passage
        text = " ".join((*passage.headings[-1:], passage.text))
        numbers = amended_numbers(passage)
        named = [
            {(rule.document, rule.position): rule for rule in rules if not rule.document.amendment}
            for rules in (snapshot.numbered(number, amendment.game, _MOST_UNDER_ONE_NUMBER) for number in numbers)
        ]
        query = Query(text, _vectors(segments, amendment, [stored.position])[0], [amendment.lang])
        found = scope.search(segments, query, [place for rules in named for place in rules])
        for rules in named:
            nearest = (rules[place] for one in found if (place := (one.document, one.position)) in rules)
            if rule := next(nearest, None):
                yield Link(stored.id, "amends", rule.id)
        rival = next((one.score for one in found[1:] if one.document == found[0].document), 0)
        least = max(_LEAST_TO_AMEND, rival + _CLEAR_LEAD) if asks_a_question(passage) else _LEAST_TO_AMEND
        if not any(named) and found[0].score >= least:
            yield Link(stored.id, "amends", snapshot.passage_at(found[0].document, found[0].position).id)


def _translation_links(
    snapshot: Snapshot, segments: Segments, one: StoredDocument, other: StoredDocument
) -> Iterator[Link]:
    shorter, longer = sorted((one, other), key=lambda document: document.passages)
    sample = _vectors(segments, shorter, range(0, shorter.passages, shorter.passages // _SAMPLE + 1))
    longer_vectors = _vectors(segments, longer, range(longer.passages))
    if np.mean((sample @ longer_vectors.T).max(axis=1) >= _TRANSLATION_COSINE) < _LEAST_TRANSLATED_SHARE:
        return
    from indexer.alignment import align

    source, target = snapshot.passages(shorter), snapshot.passages(longer)
    vectors = [*_vectors(segments, shorter, range(shorter.passages)), *longer_vectors]
    known = _Embedded(dict(zip(_texts([*source, *target]), vectors, strict=True)))
    for bead in align(_texts(source), _texts(target), known):
        if bead.score >= _LEAST_ALIGNED:
            for left, right in ((source[i].id, target[j].id) for i in bead.source for j in bead.target):
                yield from (Link(left, "translates", right), Link(right, "translates", left))


class _Embedded(Embedder):
    """Gives the vectors that the index already holds, and no tokens."""

    def __init__(self, vectors: dict[str, Vectors]) -> None:
        self._vectors = vectors

    def embed_tokens(
        self, texts: Iterable[str], role: Literal["query", "passage"] = "passage", doing: Message | None = None
    ) -> Iterator[tuple[str, Embedding]]:
        for text in texts:
            vector = self._vectors[text]
            yield text, Embedding(vector, np.empty((0, len(vector)), np.float32))


def _texts(passages: Sequence[StoredPassage]) -> list[str]:
    return [stored.passage.text for stored in passages]


def _vectors(segments: Segments, document: StoredDocument, positions: Sequence[int]) -> Vectors:
    return unit_length(np.array([unit_length(segments.vectors(document.wording, at)).sum(0) for at in positions]))
