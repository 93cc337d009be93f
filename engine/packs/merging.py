"""All of a game's packs as the files of one, which cites passages by their fingerprints alone."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from corpus.errors import UmpireError
from engine.library.book_words import long_hash
from engine.library.holdings import Holdings
from engine.library.teachable import Fitted
from engine.packs.contents import differ, raw_entries, shadowed
from engine.packs.lessons import lesson_entries, lesson_files
from engine.packs.quotations import copied_table, runs_in, without_quotations
from kb.anchors import Anchor, Anchors
from kb.desk.rulings import StoredRuling
from kb.game import Game, part_of
from kb.loading import is_shipped
from kb.pack import ABOUT, ANCHORS, RULINGS, yaml_text
from kb.pack_files import LARGEST_PACK, LARGEST_PACK_FILE
from kb.references import Mention, with_mentions
from kb.sources import FOLDER, TABLE, Source


@dataclass
class Merger:
    holdings: Holdings
    game: Game
    lessons: Sequence[Fitted]
    texts: dict[str, str] = field(default_factory=dict)
    cut: list[str] = field(default_factory=list)
    """The files and lines from which a quotation was cut."""
    lacks_restatements: bool = False
    """They would have made the pack too large to add."""
    _books: dict[str, str] = field(default_factory=dict)
    _anchors: dict[str, Anchor] = field(default_factory=dict)
    _unknown: list[str] = field(default_factory=list)

    def merge(self, rulings: Sequence[StoredRuling], author: str) -> None:
        """Fills `texts` with all but game.yaml. A file that needs no change stays as it was written."""
        pairs = list(shadowed(self.game))
        aside = {(entry.source, entry.at) for _, entry in pairs}
        overruled = {
            (one.source.pack, one.id)
            for holder, one in pairs
            if one.part == "checks" and differ(self.game, holder, one)
        }
        seen: dict[str, str] = {}
        for pack, name, source in self._files():
            text = self._with_fingerprints(pack, name, source)
            if pack != FOLDER and part_of(name) not in ("reading", "fingerprints", "outline"):
                entries = raw_entries(name, Source(name, text).data())
                kept = [
                    (key, entry)
                    for at, (key, entry) in enumerate(entries)
                    if (source, at) not in aside
                    and (part_of(name) != "cases" or (pack, entry.get("check")) not in overruled)
                    and (key or seen.setdefault(repr(entry), pack) == pack)
                ]
                if not kept:
                    continue
                text = text if len(kept) == len(entries) else _joined(name, kept)
            self._put(pack, name, text)
        if shared := list(self._rulings(rulings, author)):
            self.texts[RULINGS] = yaml_text(shared)
        runs = self._runs()
        self._cut_quotations(runs)
        self._put_lessons(runs)
        books = self._books | self.holdings.books.samples()
        anchors = Anchors(books=books, passages=self._anchors, unknown=tuple(dict.fromkeys(self._unknown)))
        if anchors != Anchors():
            head = "# Written by umpire: hashes by which it finds the cited passages in your copy of the books.\n"
            self.texts[ANCHORS] = head + yaml_text(anchors.model_dump(mode="json", exclude_defaults=True))

    def _files(self) -> Iterator[tuple[str, str, Source]]:
        for pack, files in self.game.packs.items():
            self._books |= self.holdings.anchors[pack].books if not self.holdings.books.documents else {}
            for name, source in files.items():
                if name not in (ABOUT, ANCHORS, RULINGS) and part_of(name) != "lessons":
                    yield pack, name, source

    def _with_fingerprints(self, pack: str, name: str, source: Source) -> str:
        if source.converted:
            return yaml_text(source.converted)
        if pack == FOLDER and is_shipped(self.game.folder):
            return source.text
        text = with_mentions(name, source, lambda mention: self._key_of(pack, mention))
        if part_of(name) == "tables" and (row := copied_table(self.game, self.holdings.books, source)):
            data = {key: value for key, value in Source(name, text).data().items() if key != "rows"}
            return yaml_text({**data, "from": self._key(TABLE + row, Anchors())})
        return text

    def _key_of(self, pack: str, mention: Mention) -> str | None:
        if mention.kind != "clause" or (pack, mention.id) not in self.game.bindings.targets:
            return None
        return self._key(mention.id, self.holdings.anchors[pack])

    def _key(self, reference: str, anchors: Anchors) -> str | None:
        """What the saved files call a passage. A heading would be the book's words, and a number may be another's."""
        books = self.holdings.books
        if reference not in anchors.passages:
            with suppress(UmpireError):
                anchors = books.anchored(anchors, {reference: books.meant_by(reference)})
        if not (anchor := anchors.passages.get(reference)):
            self._unknown.append(reference)
            return None
        key = f"{anchor.extent}:{long_hash(anchor.model_dump_json())[:8]}"
        self._anchors[TABLE + key if reference.startswith(TABLE) else key] = anchor
        self._books |= {anchor.book: anchors.books[anchor.book]} if anchor.book in anchors.books else {}
        return key

    def _put(self, pack: str, name: str, text: str) -> None:
        if name not in self.texts:
            self.texts[name] = text
        elif part_of(name) in ("glossary", "numbers"):
            both = [raw_entries(name, Source(name, one).data()) for one in (self.texts[name], text)]
            self.texts[name] = _joined(name, [*both[0], *both[1]])
        elif "/" in name and text != self.texts[name] and part_of(name) != "reading":
            self._put(pack, name.replace("/", f"/{pack}-"), text)

    def _rulings(self, rulings: Sequence[StoredRuling], author: str) -> Iterator[dict[str, Any]]:
        """Not the decisions on errata, which belong to the club's own files of those."""
        for ruling in rulings:
            about: str | None = ruling.about
            if ruling.kind == "clause" and ruling.about not in self.game.clauses:
                about = (
                    self._key(ruling.about, Anchors()) if self.holdings.books.snapshot.passage(ruling.about) else None
                )
            if about and not ruling.decision and (ruling.kind != "gap" or about in self.game.gaps):
                version = ruling.current
                decided = {"text": version.text or None, "reading": version.reading, "number": version.number}
                signed = {"author": ruling.author or author, "date": version.written[:10]}
                yield {ruling.kind: about, **{key: one for key, one in decided.items() if one is not None}, **signed}

    def _put_lessons(self, runs: set[int]) -> None:
        """They are written anew for this library's books. Without a book, those of its packs go on as they came."""
        books = self.holdings.books
        awaits_book = not books.documents and any(one.pack and one.fit == "lost" for one in self.lessons)
        entries = lesson_entries([one for one in self.lessons if not (awaits_book and one.pack)], books, runs)
        room = LARGEST_PACK - LARGEST_PACK_FILE // 2 - sum(len(text.encode()) for text in self.texts.values())
        files = lesson_files(entries)
        if sum(len(text.encode()) for text in files.values()) > room:
            files = lesson_files([{key: one for key, one in entry.items() if key != "says"} for entry in entries])
            self.lacks_restatements = True
        self.texts |= files
        for name, source in self.game.sources("lessons") if awaits_book else ():
            self._put(source.pack, name, source.text)

    def _runs(self) -> set[int]:
        books = self.holdings.books
        original = books.snapshot.original(self.game.id)
        whole = [" ".join(stored.passage.text for stored in book.passages) for book in books.words]
        return runs_in([*whole, " ".join(original.lines.values()) if original else ""])

    def _cut_quotations(self, runs: set[int]) -> None:
        shipped = self.game.files if is_shipped(self.game.folder) else {}
        for name, text in self.texts.items():
            if runs and not (name in shipped and shipped[name].text == text):
                self.texts[name], lines = without_quotations(Source(name, text), runs)
                self.cut += [f"{name}:{line}" for line in lines]


def _joined(name: str, entries: Sequence[tuple[str, Any]]) -> str:
    return yaml_text(dict(entries) if part_of(name) == "numbers" else [entry for _, entry in entries])
