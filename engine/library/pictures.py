"""A cited passage on its page."""

from corpus.readers import page_picture
from engine.workspace import Workspace


def passage_picture(workspace: Workspace, passage_id: str) -> bytes | None:
    """The PDF page on which a passage starts, as a PNG with the passage marked. None for any other format."""
    with workspace.library.querying() as snapshot:
        stored = snapshot.passage(passage_id)
        if stored is None or stored.document.format != "pdf" or stored.passage.page is None:
            return None
        content = snapshot.content(stored.document)
    boxes = stored.passage.boxes
    return page_picture(content, boxes[0][0] if boxes else stored.passage.page, boxes)
