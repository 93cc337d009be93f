"""Everything that an export shows of one game, in all four languages."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from itertools import groupby

from babel.dates import format_date

from corpus.languages import LANGUAGES, Language
from corpus.library import Snapshot, StoredDocument, StoredPassage
from corpus.messages import Message, Translatable
from corpus.text import fold
from engine.asking import cite, read_page
from engine.desk import HouseRuling, list_rulings
from engine.library import clippings, game_of
from engine.results import Citation, Erratum, ExceptionNote, Mark, Source
from engine.workspace import Workspace
from kb.clauses import Gap, Term
from kb.game import Game
from kb.loading import is_shipped
from ui.export.tables import Grid, grids_of
from ui.export.wording import Text, in_each
from ui.labels import places, reading_of


@dataclass(frozen=True)
class Entry:
    """A clause of the edition, or an imported passage, which has no title."""

    id: str
    title: Translatable | None
    text: Text
    place: Text
    quote: Source | None = None
    gaps: list[Gap] = field(default_factory=list)
    related: list[str] = field(default_factory=list)
    errata: list[Erratum] = field(default_factory=list)
    twins: dict[str, str] = field(default_factory=dict)
    """By language: the same passage in another imported document."""
    exceptions: list[ExceptionNote] = field(default_factory=list)
    mark: Mark | None = None
    table: tuple[int, tuple[str, ...]] | None = None
    """For a row: which table of its book, and that table's columns."""
    cells: tuple[str, ...] = ()
    reading: list[Message] = field(default_factory=list)
    """Whether OCR read it, and whether it was corrected."""
    clippings: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Section:
    id: str
    title: Text
    entries: list[Entry]
    document: StoredDocument | None = None
    above: tuple[str, ...] = ()
    """The headings that an imported section stands under."""

    @property
    def runs(self) -> list[list[Entry]]:
        """The rows of each table, and the entries between them."""
        return [list(run) for _, run in groupby(self.entries, key=lambda entry: entry.table)]


@dataclass(frozen=True)
class Ruling:
    id: str
    about: str
    on_question: bool
    subject: Translatable
    status: Translatable
    wording: Translatable


@dataclass(frozen=True)
class Book:
    name: Text
    made: Translatable
    has_edition: bool
    is_shipped: bool
    sections: list[Section]
    grids: list[Grid]
    gaps: list[Gap]
    glossary: list[Term]
    rulings: list[Ruling]
    lost: list[Entry]
    """What the game's packs cite and its books lack."""

    @cached_property
    def entries(self) -> dict[str, Entry]:
        shown = (entry for section in self.sections for entry in section.entries)
        return {entry.id: entry for entry in (*self.lost, *shown)}

    @cached_property
    def titles(self) -> dict[str, Text]:
        """What a link to each clause or passage says."""
        return {entry.id: entry.title or section.title for section in self.sections for entry in section.entries}

    def is_ruled(self, entry_id: str) -> bool:
        """Whether a house ruling stands on the entry or on a gap beside it."""
        return any(map(self.rulings_on, (entry_id, *(gap.id for gap in self.entries[entry_id].gaps))))

    def alphabetical(self, term: Term, lang: Language) -> int:
        """The term's place in the glossary of this language."""
        return sum(fold(other.name.in_language(lang)) < fold(term.name.in_language(lang)) for other in self.glossary)

    def rulings_on(self, item_id: str) -> list[Ruling]:
        return [ruling for ruling in self.rulings if ruling.about == item_id]

    @property
    def holds_others_text(self) -> bool:
        return any(section.document or entry.quote for section in self.sections for entry in section.entries)


def read_book(workspace: Workspace, game_id: str) -> Book:
    game = game_of(workspace, game_id)
    sections = _edition(workspace, game)
    with workspace.library.querying() as snapshot:
        documents = snapshot.documents(game_id)
    sections += [one for document in documents for one in _imported(workspace, game, document)]
    rulings = {lang: [one for one in list_rulings(workspace, game_id, lang) if not one.lapsed] for lang in LANGUAGES}
    return Book(
        name=game.about.name,
        made=in_each(lambda lang: format_date(date.today(), "long", locale=lang)),
        has_edition=bool(game.clauses),
        is_shipped=is_shipped(game.folder),
        sections=sections,
        grids=grids_of(game),
        gaps=list(game.gaps.values()),
        glossary=list(game.glossary.values()),
        rulings=[_ruling(dict(zip(rulings, each, strict=True))) for each in zip(*rulings.values(), strict=False)],
        lost=[Entry(rule, None, "…", "¶") for rule in game.passages if game.is_lost(rule)],
    )


def _edition(workspace: Workspace, game: Game) -> list[Section]:
    entries = defaultdict(list)
    for citation in cite(workspace, game, game.clauses, "en"):
        clause, source = game.clauses[citation.clause], citation.source
        entries[clause.section].append(
            Entry(
                clause.id,
                clause.title,
                clause.text,
                _place(source.lines, None),
                quote=source if source.quote else None,
                gaps=game.gaps_beside(clause.id),
                related=list(clause.related),
                errata=citation.errata,
                mark=citation.mark,
            )
        )
    return [Section(f"section-{part.id}", part.title, entries[part.id]) for part in game.about.sections]


def _imported(workspace: Workspace, game: Game, document: StoredDocument) -> list[Section]:
    blocks, cited = read_page(workspace, game.id, document.name, "en", 0, document.passages)
    sections: list[Section] = []
    path: tuple[str, ...] = ()
    with workspace.library.querying() as snapshot:
        stored = {one.id: one for one in snapshot.passages(document)}
        for number, block in enumerate(blocks):
            if block.kind == "heading":
                path = (*path[: block.depth], block.text)
                continue
            parts = [(row.clause, tuple(row.cells)) for row in block.rows] or [(str(block.clause), ())]
            headings = stored[parts[0][0]].passage.headings
            path = tuple(heading for heading in path if heading in headings)  # back from a section within
            if not sections or (*sections[-1].above, sections[-1].title) != (path or (document.name,)):
                title = path[-1] if path else document.name
                sections.append(Section(f"section-{document.id}-{len(sections) + 1}", title, [], document, path[:-1]))
            table = (number, tuple(block.columns)) if block.rows else None
            sections[-1].entries.extend(
                replace(
                    _passage(snapshot, game, stored[one], cited[one]),
                    table=table,
                    cells=cells,
                    clippings=clippings(workspace, [one]) if stored[one].passage.scans else [],
                )
                for one, cells in parts
            )
    return sections


def _passage(snapshot: Snapshot, game: Game, stored: StoredPassage, citation: Citation) -> Entry:
    passage = stored.passage
    referred_to = [reference.clause for reference in citation.references if reference.clause]
    return Entry(
        stored.id,
        None,
        passage.text,
        passage.number or _place(passage.lines, passage.page),
        gaps=game.gaps_beside(stored.id),
        related=list(dict.fromkeys([*citation.amends, *referred_to])),
        errata=citation.errata,
        twins={twin.document.lang: twin.id for twin in reversed(snapshot.linked_from(stored.id, "translates"))},
        exceptions=citation.exceptions,
        reading=reading_of(citation.source),
        mark=citation.mark,
    )


def _place(lines: tuple[int, int] | None, page: int | None) -> Text:
    return next(iter(places(page, lines)), "¶")


def _ruling(worded: dict[Language, HouseRuling]) -> Ruling:
    ruling = worded["en"]
    return Ruling(
        ruling.id,
        ruling.about,
        on_question=ruling.kind == "question",
        subject=in_each(lambda lang: worded[lang].subject),
        status=in_each(lambda lang: worded[lang].status),
        wording=in_each(lambda lang: worded[lang].current.wording),
    )
