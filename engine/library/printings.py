"""What changed between two printings of a book."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

from rapidfuzz import fuzz, process

from corpus.documents import Passage
from corpus.library import StoredDocument, StoredPassage
from corpus.sections import Section, matching_sections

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
    """A first pairing shows which section became which. The second keeps within those sections where it can."""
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
    heirs: dict[int, StoredPassage] = {}
    left = {stored.id: stored for stored in old}

    def pair_repeated(old_key: Callable[[Passage], Hashable], new_key: Callable[[Passage], Hashable]) -> None:
        waiting = defaultdict(list)
        for stored in reversed(left.values()):
            waiting[old_key(stored.passage)].append(stored)
        for position, passage in enumerate(new):
            if position not in heirs and (same := waiting.get(new_key(passage))):
                heirs[position] = left.pop(same.pop().id)

    def pair_reworded(accepts: Callable[[float, Passage, Passage], bool]) -> None:
        unmatched = {position: passage for position, passage in enumerate(new) if position not in heirs}
        for likeness, position, stored in _reworded(list(left.values()), unmatched):
            if position not in heirs and stored.id in left and accepts(likeness, stored.passage, new[position]):
                heirs[position] = left.pop(stored.id)

    pair_repeated(lambda was: (was.text, sections.get(was.headings)), lambda now: (now.text, now.headings))
    pair_reworded(
        lambda likeness, was, now: likeness >= _SAME_PASSAGE_IN_PLACE and sections.get(was.headings) == now.headings
    )
    pair_repeated(lambda was: was.text, lambda now: now.text)
    pair_reworded(lambda *_: True)
    return heirs


def _reworded(old: Sequence[StoredPassage], new: dict[int, Passage]) -> list[tuple[float, int, StoredPassage]]:
    """Likely pairs, the likeliest first: by wording, and then by rule number."""
    pairs = []
    if len(old) <= _MOST_COMPARED and len(new) <= _MOST_COMPARED:
        texts = [stored.passage.text for stored in old]
        for position, passage in new.items():
            near = process.extract(passage.text, texts, scorer=fuzz.ratio, score_cutoff=_SAME_PASSAGE, limit=3)
            pairs += [(likeness, position, at) for _, likeness, at in near]
    numbered = {stored.passage.number: at for at, stored in enumerate(old) if stored.passage.number}
    pairs += [
        (0, position, numbered[passage.number]) for position, passage in new.items() if passage.number in numbered
    ]
    return [(likeness, position, old[at]) for likeness, position, at in sorted(pairs, key=lambda pair: -pair[0])]


def identified(
    document: StoredDocument,
    passages: Sequence[Passage],
    heirs: dict[int, StoredPassage],
    is_taken: Callable[[str], bool],
) -> list[StoredPassage]:
    """A rule keeps its id through printings. A new id comes from its text, so it is the same in every library."""
    stored = []
    repeats: dict[str, int] = defaultdict(int)
    for position, passage in enumerate(passages):
        if position in heirs:
            stored.append(StoredPassage(heirs[position].id, document, position, passage))
            continue
        digest = hashlib.sha256("\n".join((*passage.headings, passage.text)).encode()).hexdigest()[:8]
        while True:
            repeats[digest] += 1
            passage_id = f"{document.game}:{digest}" + (f"-{repeats[digest]}" if repeats[digest] > 1 else "")
            if not is_taken(passage_id):
                break
        stored.append(StoredPassage(passage_id, document, position, passage))
    return stored
