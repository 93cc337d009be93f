"""The umpire's corrections of what a reader made of a book, and carrying them into another reading or printing."""

from collections.abc import Sequence
from dataclasses import replace

from corpus.documents import Passage, Wording
from corpus.library import StoredPassage
from corpus.readers.numbering import heading_number, rule_number
from engine.library.book_words import tokens
from engine.library.printings import succession


def as_read(passage: Passage) -> Passage:
    if not (read := passage.as_read):
        return passage
    return replace(passage, text=read.text, headings=read.headings, number=read.number, as_read=None)


def corrected(passage: Passage, text: str, headings: Sequence[str]) -> Passage:
    """Back at the words that were read, it is no longer corrected."""
    read = as_read(passage)
    if (text, tuple(headings)) == (read.text, read.headings):
        return read
    was, now = _number(read.text, read.headings), _number(text, headings)
    number = read.number if was == now else now
    return replace(
        read, text=text, headings=tuple(headings), number=number, as_read=Wording(read.text, read.headings, read.number)
    )


def keeps_its_figures(passage: Passage) -> bool:
    """Whether a check that was written from the reading still has the right numbers and signs."""
    was, now = ([token for token in tokens(one.text) if not token.isalpha()] for one in (as_read(passage), passage))
    return was == now


def carried_over(
    old: Sequence[StoredPassage], new: Sequence[Passage], *, same_file: bool
) -> tuple[list[Passage], list[StoredPassage]]:
    """The new passages with the old ones' corrections, and the corrected passages whose text found no place.

    In another file, a text is corrected only where it was read the same. Any other may be the author's change.
    """
    if not any(stored.passage.as_read for stored in old):
        return list(new), []
    read = [replace(stored, passage=as_read(stored.passage)) for stored in old]
    heirs = {at: old[was.position] for at, was in succession(read, list(map(as_read, new))).heirs.items()}
    renamed = {
        was: now
        for before, after in zip(read, old, strict=True)
        if len(before.passage.headings) == len(after.passage.headings)
        for was, now in zip(before.passage.headings, after.passage.headings, strict=True)
        if was != now and was not in after.passage.headings
    }
    for stored in old:  # a heading that still stands somewhere was not misread
        for heading in stored.passage.headings:
            renamed.pop(heading, None)
    passages: list[Passage] = []
    placed: set[str] = set()
    for at, passage in enumerate(new):
        text, headings = passage.text, tuple(renamed.get(one, one) for one in passage.headings)
        if passages and as_read(passages[-1]).headings == passage.headings:
            headings = passages[-1].headings
        if heir := heirs.get(at):
            was = as_read(heir.passage)
            if was.headings == passage.headings:
                headings = heir.passage.headings
            if was.text != heir.passage.text and (same_file or _without_number(was.text) == _without_number(text)):
                text = _renumbered(heir.passage.text, rule_number(was.text), None if same_file else rule_number(text))
                placed.add(heir.id)
        passages.append(passage if passage.as_read else corrected(passage, text, headings))
    texts = {passage.text for passage in passages}
    unplaced = (one for one in old if one.id not in placed and one.passage.text not in texts)
    return passages, [one for one in unplaced if one.passage.text != as_read(one.passage).text]


def _number(text: str, headings: Sequence[str]) -> str | None:
    return rule_number(text) or next(filter(None, map(heading_number, reversed(headings))), None)


def _without_number(text: str) -> list[str]:
    return text.removeprefix(rule_number(text) or "").split()


def _renumbered(text: str, was: str | None, now: str | None) -> str:
    return now + text.removeprefix(was) if was and now and text.startswith(was) else text
