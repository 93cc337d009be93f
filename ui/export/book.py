"""Everything that an export shows of one game, in all four languages."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from itertools import groupby

from babel.dates import format_date

from corpus.languages import LANGUAGES, Language
from corpus.library import Snapshot, StoredDocument, StoredPassage
from corpus.messages import Translatable
from corpus.text import fold
from engine.asking import cite
from engine.desk import HouseRuling, list_rulings
from engine.library import errata_on_passage, game_of, references_of, rules_amended_by
from engine.results import Erratum, Source
from engine.workspace import Workspace
from kb.clauses import Gap, Term
from kb.game import Game
from kb.loading import is_shipped
from ui.export.tables import Grid, grids_of
from ui.export.wording import Text, in_each
from ui.labels import places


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


@dataclass(frozen=True)
class Section:
    id: str
    title: Text
    entries: list[Entry]
    document: StoredDocument | None = None
    above: tuple[str, ...] = ()
    """The headings that an imported section stands under."""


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
        sections += [one for document in snapshot.documents(game_id) for one in _imported(snapshot, game, document)]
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
            )
        )
    return [Section(f"section-{part.id}", part.title, entries[part.id]) for part in game.about.sections]


def _imported(snapshot: Snapshot, game: Game, document: StoredDocument) -> list[Section]:
    runs = groupby(snapshot.passages(document), key=_headings)
    return [
        Section(
            f"section-{document.id}-{number}",
            headings[-1] if headings else document.name,
            [_passage(snapshot, game, stored) for stored in passages],
            document,
            headings[:-1],
        )
        for number, (headings, passages) in enumerate(runs, 1)
    ]


def _headings(stored: StoredPassage) -> tuple[str, ...]:
    """Without the sentence that leads into a list, which is a passage of its own."""
    return tuple(heading for heading in stored.passage.headings if not heading.endswith(":"))


def _passage(snapshot: Snapshot, game: Game, stored: StoredPassage) -> Entry:
    passage = stored.passage
    amended = rules_amended_by(snapshot, game, stored)
    referred_to = [reference.clause for reference in references_of(snapshot, game, stored) if reference.clause]
    return Entry(
        stored.id,
        None,
        passage.text,
        passage.number or _place(passage.lines, passage.page),
        gaps=game.gaps_beside(stored.id),
        related=list(dict.fromkeys([*amended, *referred_to])),
        errata=errata_on_passage(snapshot, stored),
        twins={twin.document.lang: twin.id for twin in reversed(snapshot.linked_from(stored.id, "translates"))},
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
