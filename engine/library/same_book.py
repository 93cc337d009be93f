"""Whether two documents are one book, and whether the new one is surely its later printing."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePath
from typing import Literal

from corpus.documents import Passage
from corpus.library import Snapshot, StoredDocument
from corpus.printings import word_pairs
from corpus.text import fold, words
from engine.library.naming import names_an_amendment, telling_words, without_amendment_note
from engine.library.printing_marks import Marks, marks_in, order_of, without_copy_number, without_marks
from engine.library.same_rule import is_figure, is_rewording

# Shares of wording, counted in pairs of words.
_MUCH, _MOST, _NEARLY_ALL = 0.5, 0.75, 0.85
_SAME_PASSAGES_AT_LEAST = 0.25
_LINES_OF_A_TITLE_PAGE, _WORDS_OF_AN_IMPRINT = 3, 12

Standing = Literal["later", "earlier", "alike"]


@dataclass(frozen=True)
class Book:
    document: StoredDocument
    passages: Sequence[Passage]

    @cached_property
    def file(self) -> PurePath:
        return PurePath(self.document.origin)

    @cached_property
    def title(self) -> str:
        """The heading over the whole document, or else a short line before its first heading."""
        tops = {passage.headings[0] for passage in self.passages if passage.headings}
        if len(tops) == 1:
            return tops.pop()
        first = self.passages[0]
        return first.text if not first.headings and len(first.text.split()) <= 10 and first.text[-1] != "." else ""

    @cached_property
    def marks(self) -> Marks:
        opening = self.passages[:_LINES_OF_A_TITLE_PAGE]
        imprint = [one.text for one in opening if not one.number and len(one.text.split()) <= _WORDS_OF_AN_IMPRINT]
        marks = marks_in(" | ".join(imprint), only_named=True) | marks_in(self.file.parent.name, only_named=True)
        for name in (self.title, self.file.stem):
            if not self.document.amendment and (names_an_amendment(name) or without_amendment_note(name) != fold(name)):
                marks["word"] = (1,)  # a corrected reprint
            marks |= marks_in(name)
        return marks

    @cached_property
    def phrases(self) -> set[tuple[str, str]]:
        """Its pairs of neighbouring words, without the figures that a new printing changes and renumbers."""
        lang = self.document.lang
        return word_pairs((word for word in words(one.text) if not is_figure(word, lang)) for one in self.passages)


@dataclass(frozen=True)
class Relative:
    """A document with much the same wording as a new one, and how the new one stands to it."""

    document: StoredDocument
    standing: Standing


def stored_book(snapshot: Snapshot, document: StoredDocument) -> Book:
    return Book(document, [stored.passage for stored in snapshot.passages(document)])


def closest_relative(snapshot: Snapshot, new: Book, rivals: Iterable[StoredDocument]) -> Relative | None:
    """The rival that is most surely the same book, if any. In doubt the new one is not called its later printing."""
    texts, found = {passage.text for passage in new.passages}, []
    for document in rivals:
        if _may_be_related(snapshot, document, new.document, texts):
            old = stored_book(snapshot, document)
            if standing := _standing(old, new):
                found.append((standing == "later", _is_same_path(old, new), _shared(old, new), document, standing))
    return Relative(*max(found)[-2:]) if found else None


def is_same_book(one: Book, other: Book) -> bool:
    """Whether their wording and their titles or names agree. Two scenarios may share a page of boilerplate."""
    if one.document.digest == other.document.digest:
        return True
    titles = identity(one.title), identity(other.title)
    if not (titles[0] <= titles[1] or titles[1] <= titles[0]):
        return False
    is_named_alike = titles[0] == titles[1] != set() or (_names_agree(one, other) and _titles_agree(one, other))
    return _shared(one, other) >= (_MUCH if is_named_alike else _MOST)


def identity(name: str) -> set[str]:
    """The words of a name or title that say which book it is, and not which printing."""
    return telling_words(without_marks(without_amendment_note(name)))


def _may_be_related(snapshot: Snapshot, old: StoredDocument, new: StoredDocument, texts: set[str]) -> bool:
    """Whether name or length make the old book worth reading. A large game has too many to read them all."""
    old_name, new_name = (identity(PurePath(document.origin).stem) for document in (old, new))
    if old_name <= new_name or new_name <= old_name:
        return True
    alike_in_length = min(old.passages, new.passages) >= _MUCH * max(old.passages, new.passages)
    return alike_in_length and len(texts.intersection(snapshot.texts(old))) >= _SAME_PASSAGES_AT_LEAST * len(texts)


def _standing(old: Book, new: Book) -> Standing | None:
    if old.document.amendment != new.document.amendment:
        if old.document.amendment or _shared(old, new) < _MOST:
            return None
        new = Book(new.document._replace(amendment=False), new.passages)  # errata do not repeat the whole book
    order = order_of(old.marks, new.marks)
    if _titles_agree(old, new) and _loses_no_erratum(old, new):
        kept = len(old.phrases & new.phrases) / max(len(old.phrases), 1)
        if order == "later" and kept >= (_MUCH if _names_agree(old, new) else _MOST) and _says_so(old, new):
            return "later"
        if order == "unmarked" and _is_same_file(old, new):
            is_titled = bool(identity(old.title) and identity(new.title))
            if kept >= (_NEARLY_ALL, _MOST, _MUCH)[is_titled + _is_same_path(old, new)]:
                return "later"
    if _shared(old, new) < _MUCH:
        return None
    return "earlier" if order_of(new.marks, old.marks) == "later" else "alike"


def _says_so(old: Book, new: Book) -> bool:
    """Whether the names agree or the title dates the new one. A word such as "solo" may be all that marks a variant."""
    return _names_agree(old, new) or (bool(old.title) and order_of(marks_in(old.title), marks_in(new.title)) == "later")


def _loses_no_erratum(old: Book, new: Book) -> bool:
    """Whether a new sheet of errata repeats every erratum of the old. Most often it only adds to them."""
    if not old.document.amendment:
        return True
    texts = {passage.text for passage in new.passages}
    return all(
        any(
            _rule_numbers(was.text) == _rule_numbers(now) and is_rewording(was.text, now, new.document.lang)
            for now in texts
        )
        for was in old.passages
        if was.text not in texts and was.text != old.title
    )


def _rule_numbers(text: str) -> list[str]:
    return re.findall(r"\d+(?:\.\d+)+[a-z]?", text)


def _shared(one: Book, other: Book) -> float:
    return len(one.phrases & other.phrases) / max(len(one.phrases), len(other.phrases), 1)


def _is_same_path(one: Book, other: Book) -> bool:
    return one.file == other.file and one.file.is_absolute()


def _is_same_file(one: Book, other: Book) -> bool:
    """Whether it is one file, saved or downloaded again. An upload does not tell its folder."""
    names = {(without_copy_number(fold(book.file.stem)), fold(book.file.suffix)) for book in (one, other)}
    return len(names) == 1 and len({book.file.parent for book in (one, other) if book.file.is_absolute()}) < 2


def _names_agree(one: Book, other: Book) -> bool:
    names = [identity(book.file.stem) for book in (one, other)]
    if fold(one.file.name) == fold(other.file.name) and not _is_same_file(one, other):  # Hill/scenario.txt
        names = [identity(book.file.parent.name) for book in (one, other)]
    return names[0] ^ names[1] <= identity(one.title) & identity(other.title) | identity(one.document.game)


def _titles_agree(one: Book, other: Book) -> bool:
    return not (one.title and other.title) or identity(one.title) == identity(other.title)
