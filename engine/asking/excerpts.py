"""Passages cut to fit a small model's context, and a model's quotation found again in its passage."""

import re
from collections.abc import Sequence

from corpus.text import Span, sentence_spans, words
from engine.workspace import Workspace

GAP = " … "
_FEWEST_WORDS = 4
_PIECE = re.compile(r"[^\W_]+")
_ELLIPSIS = re.compile(r"…|\.\.\.")
_CELL_END = re.compile(r"[;|\n]")


def fitted(workspace: Workspace, question: str, texts: Sequence[str], room: int) -> list[str]:
    """Short texts stay whole. The others share the rest of the room, with their sentences nearest to the question."""
    share = room
    for done, length in enumerate(sorted(map(len, texts))):
        if length > (share := room // (len(texts) - done)):
            break
        room, share = room - length, length
    return [text if len(text) <= share else _excerpt(workspace, question, text, share) for text in texts]


def _excerpt(workspace: Workspace, question: str, text: str, room: int) -> str:
    embedder, spans = workspace.models.embedder, sentence_spans(text)
    closeness = embedder.embed([text[start:end] for start, end in spans]) @ embedder.embed([question], "query")[0]
    kept: dict[int, str] = {}
    for at in sorted(range(len(spans)), key=lambda at: -closeness[at]):
        if not kept or spans[at][1] - spans[at][0] <= room:
            kept[at] = text[slice(*spans[at])][:room]
            room -= len(kept[at]) + len(GAP)
    pieces = [(" " if at == 0 or at - 1 in kept else GAP) + kept[at] for at in sorted(kept)]
    return ("".join(pieces) + ("" if len(spans) - 1 in kept else GAP)).strip()


def quoted_sentences(text: str, quote: str) -> Span | None:
    """The sentences that hold the quotation word for word, whatever its case and punctuation.

    They are whole, since the quotation may have left out a "not". A few words are found anywhere, so they count only
    where they are a whole sentence or cell.
    """
    found = [(word, piece.span()) for piece in _PIECE.finditer(text) for word in words(piece[0])]
    own, places = [word for word, _ in found], list[int]()
    for part in filter(None, map(_words, _ELLIPSIS.split(quote))):
        starts = range(places[-1] + 1 if places else 0, len(own))
        if (start := next((at for at in starts if own[at : at + len(part)] == part), None)) is None:
            return None
        places += range(start, start + len(part))
    spans = sentence_spans(text)
    wholes = [text, *(cell for start, end in spans for cell in _CELL_END.split(text[start:end]))]
    if not places or (len(places) < _FEWEST_WORDS and _words(quote) not in map(_words, wholes)):
        return None
    first, last = found[places[0]][1][0], found[places[-1]][1][1]
    held = [span for span in spans if span[0] < last and first < span[1]]
    return held[0][0], held[-1][1]


def _words(text: str) -> list[str]:
    return [word for piece in _PIECE.findall(text) for word in words(piece)]
