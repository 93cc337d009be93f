"""A cited passage on its page."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING

from corpus.documents import Box
from corpus.library import Library, StoredDocument
from corpus.readers import PAGE_FORMATS, page_picture
from engine.workspace import Workspace

if TYPE_CHECKING:
    from corpus.readers.pdf.picture import Page

_PAGES_KEPT = 4


def passage_picture(workspace: Workspace, passage_id: str) -> bytes | None:
    """The page on which a passage starts, as a PNG with the passage marked. None for a format without pages."""
    with workspace.library.querying() as snapshot:
        stored = snapshot.passage(passage_id)
        if stored is None or stored.document.format not in PAGE_FORMATS or stored.passage.page is None:
            return None
        content = snapshot.content(stored.document)
    boxes = stored.passage.boxes
    page = boxes[0][0] if boxes else stored.passage.page
    return page_picture(content, page, boxes, dict(stored.passage.scans).get(page, 0))


def clippings(workspace: Workspace, passage_ids: Iterable[str]) -> list[str]:
    """What OCR read of these passages, cut from their pages: a JPEG for each column, as a data URL."""
    boxes: dict[tuple[StoredDocument, int, float], list[Box]] = defaultdict(list)
    with workspace.library.querying() as snapshot:
        for stored in filter(None, map(snapshot.passage, dict.fromkeys(passage_ids))):
            for page, degrees in stored.passage.scans:
                boxes[stored.document, page, degrees] += [box for box in stored.passage.boxes if box[0] == page]
    return [url for place, own in boxes.items() for url in _page(workspace.library, *place).clippings(own)]


@lru_cache(_PAGES_KEPT)
def _page(library: Library, document: StoredDocument, number: int, degrees: float) -> "Page":
    from corpus.readers.pdf.picture import Page

    with library.querying() as snapshot:
        return Page.of(snapshot.content(document), number, degrees)
