"""A workspace's index of imported passages."""

from collections.abc import Collection
from contextlib import suppress

from corpus.errors import UmpireError
from engine.workspace import Workspace
from indexer.passages.index import PassageIndex


def passage_index(workspace: Workspace) -> PassageIndex:
    return workspace.kept(
        "passages", lambda: PassageIndex(workspace.library, workspace.cache, workspace.models.embedder)
    )


def drop_unused(workspace: Workspace, wordings: Collection[str]) -> None:
    """Frees the cache of documents that have just left the library. Other libraries may share the cache, so nothing
    else goes."""
    with workspace.library.querying() as snapshot:
        unused = set(wordings) - {document.wording for document in snapshot.documents()}
    index = passage_index(workspace)
    with suppress(UmpireError):  # the change is made, and a segment left behind does no harm
        index.mending(lambda: index.store.remove(unused))
