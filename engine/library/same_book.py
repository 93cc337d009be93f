"""Telling a new printing from a variant, and a corrected reprint from errata."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import PurePath

from corpus.documents import Passage
from corpus.library import Snapshot, StoredDocument
from corpus.text import fold, words
from engine.library.naming import telling_words, without_amendment_note

# How much of their wording two files must share to be printings of one book.
_SHARED_UNDER_ONE_NAME = 0.25
_SHARED_UNDER_A_LIKE_NAME = 0.5
_SHARED_UNDER_ANOTHER_NAME = 0.8
_SAME_PASSAGES_AT_LEAST = 0.25
_ORDINAL = (
    r"(?:first|second|third|fourth|fifth|(?:erst|zweit|dritt|viert|funft)e|premiere?|seconde|(?:deux|trois|quatr)ieme"
    r"|(?:перв|втор|четверт|пят)(?:ое|ая)|треть[ея]|\d+\.?)"
)
_EDITION = r"(?:printing|print|edition|ed|auflage|ausgabe|fassung|druck|tirage|impression|издание|изд|редакция|тираж)"
# Other years than these are likelier a game's period than its printing.
_PRINTING = re.compile(
    rf"(?<![^\W_])(?:(?:{_ORDINAL}[ _-]?)?{_EDITION}(?:[ _-]?\d+)?|(?:v|ver|version|rev|r|версия)[ ._-]?\d+[a-z]?"
    r"|\d{1,2}[._]\d+|199\d|20[0-3]\d|\d+-?(?:st|nd|rd|th|e|eme|е|я)|new|old|final|revised|updated|corrected|reprint"
    r"|neue?|alte?|(?:uberarbeitet|korrigiert)e?|neuauflage|nouvelle|revisee?|corrigee?|нов(?:ое|ая|ые)"
    r"|исправленн\w+|переиздание)(?:[._-]\d+)*(?![^\W_])|\(\d+\)"
)
_COUNT = re.compile(r"[ _-]?(?<!\d)\d{1,2}$")


@dataclass(frozen=True)
class Relative:
    """A document with much the same wording as a new one."""

    document: StoredDocument
    is_earlier_printing: bool


def closest_relative(
    snapshot: Snapshot, new: StoredDocument, passages: Sequence[Passage], rivals: Iterable[StoredDocument]
) -> Relative | None:
    """In doubt it is no earlier printing: a document too many is easily removed, and one too few is lost."""
    texts = {passage.text for passage in passages}
    phrases = _phrases(texts)
    found = []
    for old in rivals:
        same_file = old.origin == new.origin and PurePath(new.origin).is_absolute()
        if not same_file and (old.lang != new.lang or old.amendment > new.amendment):
            continue
        if not same_file and not _may_be_related(snapshot, old, new, texts):
            continue
        old_passages = [stored.passage for stored in snapshot.passages(old)]
        old_phrases = _phrases(passage.text for passage in old_passages)
        share = len(phrases & old_phrases) / max(len(phrases), len(old_phrases), 1)
        titles = _title(old_passages), _title(passages)
        if same_file:
            is_printing = _agree(*titles) or share >= _SHARED_UNDER_ONE_NAME
        elif old.amendment != new.amendment and share < _SHARED_UNDER_ANOTHER_NAME:
            continue
        else:
            is_printing = _agree(*titles) and _is_printing(old, new, titles, share)
        if is_printing or share >= _SHARED_UNDER_A_LIKE_NAME:
            found.append((is_printing, same_file, share, old))
    if not found:
        return None
    is_printing, *_, old = max(found)
    return Relative(old, is_printing)


def _may_be_related(snapshot: Snapshot, old: StoredDocument, new: StoredDocument, texts: set[str]) -> bool:
    """Spares a large game the reading of all its books."""
    old_name, new_name = (_identity(PurePath(document.origin).stem) for document in (old, new))
    if old_name <= new_name or new_name <= old_name:
        return True
    alike_in_length = min(old.passages, new.passages) >= _SHARED_UNDER_A_LIKE_NAME * max(old.passages, new.passages)
    return alike_in_length and len(texts.intersection(snapshot.texts(old))) >= _SAME_PASSAGES_AT_LEAST * len(texts)


def _is_printing(old: StoredDocument, new: StoredDocument, titles: tuple[str, str], share: float) -> bool:
    old_file, new_file = PurePath(fold(old.origin)), PurePath(fold(new.origin))
    if old_file.name == new_file.name:
        return share >= _SHARED_UNDER_ONE_NAME
    if old.format != new.format:
        return False
    old_name, new_name = _identity(old_file.stem), _identity(new_file.stem)
    if old_name == new_name:
        return share >= _SHARED_UNDER_A_LIKE_NAME
    # A word that only one name has, such as "solo", may be all that marks a variant.
    names_agree = old_name ^ new_name <= _identity(titles[0]) & _identity(titles[1])
    says_so = all(titles) and _printing_marks(titles[1]) not in ([], _printing_marks(titles[0]))
    is_next_draft = titles[0] == titles[1] != "" and _COUNT.sub("", old_file.stem) == _COUNT.sub("", new_file.stem)
    return (names_agree or says_so or is_next_draft) and share >= _SHARED_UNDER_ANOTHER_NAME


def _title(passages: Sequence[Passage]) -> str:
    """The heading over the whole document, or else a short line before its first heading."""
    tops = {passage.headings[0] for passage in passages if passage.headings}
    if len(tops) == 1:
        return tops.pop()
    first = passages[0]
    return first.text if not first.headings and len(first.text.split()) <= 10 and first.text[-1] != "." else ""


def _agree(one: str, other: str) -> bool:
    return not (one and other) or _identity(one) == _identity(other)


def _identity(name: str) -> set[str]:
    return telling_words(_PRINTING.sub(" ", without_amendment_note(name)))


def _printing_marks(title: str) -> list[str]:
    return _PRINTING.findall(fold(title))


def _phrases(texts: Iterable[str]) -> set[tuple[str, str]]:
    return {pair for text in texts for pair in pairwise(["", *words(text)])}
