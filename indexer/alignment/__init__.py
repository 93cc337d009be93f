"""Which sentences of two texts say the same.

A rough pass pairs sentences by their vectors. It teaches a word lexicon, and guides a finer search that also weighs
words, tokens, length and punctuation. If sections turn out to have moved, they are put back and the search is repeated.
"""

from collections.abc import Sequence

from corpus.messages import Catalogue
from indexer.alignment.beads import Bead, beads_in_order
from indexer.alignment.moves import source_order, uncrossed
from indexer.alignment.sides import Meanings, Reading, describe
from indexer.models import Embedder

__all__ = ["Bead", "align"]

say = Catalogue(__file__)

_SLOW_TO_EMBED = 1000


def align(
    source: Sequence[str], target: Sequence[str], embedder: Embedder, meanings: tuple[Meanings, Meanings] = ((), ())
) -> list[Bead]:
    """Beads in the source's order that hold each sentence once. The target's indexes jump where a section moved."""
    if not source or not target:
        return [Bead((i,), (), 0) for i in range(len(source))] + [Bead((), (j,), 0) for j in range(len(target))]
    doing = say("Reading both texts") if len(source) + len(target) > _SLOW_TO_EMBED else None
    readings = {text: Reading.of(found) for text, found in embedder.embed_tokens([*source, *target], doing=doing)}
    left, source_words = describe(source, readings, meanings[0])
    right, target_words = describe(target, readings, meanings[1])
    beads = beads_in_order(left, right, (source_words, target_words))
    order = source_order(left, right, beads)
    if order is not None:
        # A supposed move may be a chance similarity, and then the first alignment fits better.
        beads = max(beads, beads_in_order(left, right[order], (source_words, target_words)), key=_fit)
    return list(uncrossed(left, right, beads))


def _fit(beads: Sequence[Bead]) -> float:
    return sum(bead.score * (len(bead.source) + len(bead.target)) for bead in beads)
