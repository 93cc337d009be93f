"""Correcting a passage in the library, and taking that back. Its id stays, and so does whatever points to it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from corpus.documents import Passage
from corpus.errors import UmpireError
from corpus.library import StoredPassage
from corpus.messages import Catalogue, Message
from corpus.readers.blocks import tidy
from corpus.readers.passages import LONGEST_CONTEXT
from corpus.text import sentences
from corpus.user_text import within
from engine.library.anchoring import run_around
from engine.library.corrections import as_read, corrected
from engine.library.fitting import describe_misfit, settle_packs
from engine.library.indexing import drop_unused, passage_index
from engine.library.linking import link_game
from engine.library.storing import wording_of
from engine.workspace import Workspace

say = Catalogue(__file__)

LONGEST_TEXT = 10_000
_MISFITS_NAMED = 5


def stored_passage(workspace: Workspace, passage_id: str) -> StoredPassage:
    with workspace.library.querying() as snapshot:
        if stored := snapshot.passage(passage_id):
            return stored
    raise UmpireError(say("The library has no passage “{id}”.", id=tidy(passage_id)[:80]))


def correct_passage(
    workspace: Workspace,
    passage_id: str,
    text: str,
    headings: Sequence[str] | None = None,
    *,
    from_here: bool = False,
) -> Message:
    """`headings` stand for the passage's own, in their order: an empty one is removed, and one more is added.

    A heading changes for all that stands under it, or with `from_here` for this passage and those after it.
    """
    text = tidy(within(text, LONGEST_TEXT))
    if not text:
        raise UmpireError(say("The text cannot be empty."))
    typed = None if headings is None else [tidy(within(heading, LONGEST_CONTEXT + 1)) for heading in headings]

    def change(passages: list[Passage], at: int) -> None:
        path = passages[at].headings
        for depth, heading in reversed(list(enumerate((typed or [])[: len(path) + 1]))):
            if heading != "".join(path[depth : depth + 1]):
                _rename(passages, at, depth, heading, from_here)
        _reword(passages, at, text)

    return _changed(workspace, passage_id, change, say("The correction is saved."))


def undo_correction(workspace: Workspace, passage_id: str) -> Message:
    """A heading is taken back for all that stands under it."""

    def change(passages: list[Passage], at: int) -> None:
        read = as_read(passages[at])
        _reword(passages, at, read.text)
        now = passages[at].headings
        if now != read.headings:
            depth = next(depth for depth in range(1, len(now) + 2) if now[:depth] != read.headings[:depth])

            def is_alike(other: int) -> bool:
                one = passages[other]
                return (one.headings[:depth], as_read(one).headings[:depth]) == (now[:depth], read.headings[:depth])

            for other in run_around(at, len(passages), is_alike):
                passages[other] = corrected(passages[other], passages[other].text, as_read(passages[other]).headings)

    return _changed(workspace, passage_id, change, say("The passage is as it was read."))


def _rename(passages: list[Passage], at: int, depth: int, heading: str, from_here: bool) -> None:
    path = passages[at].headings[: depth + 1]
    under = run_around(at, len(passages), lambda other: passages[other].headings[: depth + 1] == path)
    for other in range(at if from_here else under.start, under.stop):
        old = passages[other].headings
        new = (*old[:depth], *filter(None, [heading]), *old[depth + 1 :])
        passages[other] = corrected(passages[other], passages[other].text, new)


def _reword(passages: list[Passage], at: int, text: str) -> None:
    """The sentence that leads into a list is also a heading of its items."""
    old, depth = passages[at], len(passages[at].headings)
    below = passages[at + 1].headings[depth : depth + 1] if at + 1 < len(passages) else ()
    if text != old.text and below and below[0] == sentences(old.text)[-1]:
        _rename(passages, at + 1, depth, sentences(text)[-1][:LONGEST_CONTEXT], from_here=True)
    passages[at] = corrected(old, text, old.headings)


def _changed(
    workspace: Workspace, passage_id: str, change: Callable[[list[Passage], int], None], done: Message
) -> Message:
    with workspace.library.sole_writer():
        stored = stored_passage(workspace, passage_id)
        with workspace.library.querying() as snapshot:
            old = snapshot.passages(stored.document)
        passages = [one.passage for one in old]
        change(passages, stored.position)
        changed = [replace(one, passage=now) for one, now in zip(old, passages, strict=True) if now != one.passage]
        if not changed:
            return say("Nothing was changed.")
        before = settle_packs(workspace, stored.document.game)
        passage_index(workspace).mending(lambda: _store(workspace, passages, changed))
        drop_unused(workspace, [stored.document.wording])
        misfits = [one for one in settle_packs(workspace, stored.document.game) if one not in before]
    if not misfits:
        return done
    return say(
        "{done} Checks that rest on the old wording give no verdict until you have looked at them. {misfits}",
        done=done,
        misfits=[describe_misfit(one) for one in misfits[:_MISFITS_NAMED]],
    )


def _store(workspace: Workspace, passages: Sequence[Passage], changed: Sequence[StoredPassage]) -> None:
    document, index = changed[0].document, passage_index(workspace)
    wording = wording_of(document.lang, passages)
    index.catch_up(document.game)
    index.store.add(wording, passages, document.lang, say("Indexing {name}", name=document.name), document.wording)
    with workspace.library.writing() as change, index.store.querying() as segments:
        change.reword(document, wording, changed)
        link_game(change, segments, document.game, document.name)
