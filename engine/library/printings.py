"""What changed between two printings of a book."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rapidfuzz import fuzz, process

from corpus.documents import Passage
from corpus.library import StoredDocument, StoredPassage
from corpus.printings import Pairing, Section, matching_sections

_SAME_PASSAGE = 60
_SAME_PASSAGE_IN_PLACE = 85
_MOST_COMPARED = 2000


@dataclass(frozen=True)
class Succession:
    """How the passages of a new printing follow from those of the old."""

    heirs: dict[int, StoredPassage]
    """For a new passage's position, the old passage that it repeats or rewords."""
    dropped: list[StoredPassage]
    moved: set[int]
    """The positions of the heirs that stand under another heading."""


def succession(old: Sequence[StoredPassage], new: Sequence[Passage]) -> Succession:
    """Pairs the passages twice: first to learn which section became which, then within those sections if it can."""
    first = _heirs(old, new, {stored.passage.headings: stored.passage.headings for stored in old})
    sections = matching_sections(
        (stored.passage.headings for stored in old),
        (passage.headings for passage in new),
        ((stored.passage.headings, new[position].headings) for position, stored in first.items()),
    )
    heirs = _heirs(old, new, sections)
    kept = {stored.id for stored in heirs.values()}
    moved = {at for at, stored in heirs.items() if sections.get(stored.passage.headings) != new[at].headings}
    return Succession(heirs, [stored for stored in old if stored.id not in kept], moved)


def _heirs(
    old: Sequence[StoredPassage], new: Sequence[Passage], sections: dict[Section, Section]
) -> dict[int, StoredPassage]:
    before, pairing = [stored.passage for stored in old], Pairing()
    pairing.add_equal(
        [(one.text, sections.get(one.headings)) for one in before], [(one.text, one.headings) for one in new]
    )
    pairing.add(
        (was, now)
        for similarity, was, now in _reworded(before, new, pairing)
        if similarity >= _SAME_PASSAGE_IN_PLACE and sections.get(before[was].headings) == new[now].headings
    )
    pairing.add_equal([one.text for one in before], [one.text for one in new])
    pairing.add((was, now) for _, was, now in _reworded(before, new, pairing))
    return {now: old[was] for now, was in pairing.old_of.items()}


def _reworded(old: Sequence[Passage], new: Sequence[Passage], pairing: Pairing) -> list[tuple[float, int, int]]:
    """Likely pairs of free positions after their similarity, the likeliest first: by wording, then by rule number."""
    olds, news = pairing.free(range(len(old)), range(len(new)))
    pairs = []
    if max(len(olds), len(news)) <= _MOST_COMPARED:
        texts = {was: old[was].text for was in olds}
        for now in news:
            near = process.extract(new[now].text, texts, scorer=fuzz.ratio, score_cutoff=_SAME_PASSAGE, limit=3)
            pairs += [(similarity, was, now) for _, similarity, was in near]
    numbered = {old[was].number: was for was in olds if old[was].number}
    pairs += [(0, numbered[new[now].number], now) for now in news if new[now].number in numbered]
    return sorted(pairs, key=lambda pair: -pair[0])


def identified(
    document: StoredDocument,
    passages: Sequence[Passage],
    heirs: dict[int, StoredPassage],
    is_taken: Callable[[str], bool],
) -> list[StoredPassage]:
    """The passages with their ids: an heir's old one, or else one from its text, which is the same in every library."""
    stored = []
    repeats: dict[str, int] = defaultdict(int)
    for position, passage in enumerate(passages):
        if position in heirs:
            stored.append(StoredPassage(heirs[position].id, document, position, passage))
            continue
        read = passage.as_read or passage
        digest = hashlib.sha256("\n".join((*read.headings, read.text)).encode()).hexdigest()[:8]
        while True:
            repeats[digest] += 1
            passage_id = f"{document.game}:{digest}" + (f"-{repeats[digest]}" if repeats[digest] > 1 else "")
            if not is_taken(passage_id):
                break
        stored.append(StoredPassage(passage_id, document, position, passage))
    return stored
