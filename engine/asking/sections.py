"""A book's section, list or table as a whole: by its name, or with the passage that answers a question."""

from collections.abc import Mapping, Sequence
from itertools import takewhile

from corpus.languages import Language
from corpus.library import StoredDocument
from engine.asking.citing import annotated
from engine.library.blocks import blocks_of
from engine.library.book_words import BookWords
from engine.library.citing import cite
from engine.library.games import game_of
from engine.library.layout import Layout, layout_of
from engine.library.listing import document_named
from engine.library.passage_references import meant_by
from engine.results import Block, Citation, Section, Source
from engine.workspace import Workspace


def read_section(workspace: Workspace, game: str, reference: str, lang: Language, depth: int | None = None) -> Section:
    """By a heading, a rule number, or the id of a passage in it. With an id, `depth` says how many headings count."""
    book, places = section_named(workspace, game, reference, depth)
    return section_of(workspace, book, places, lang)


def read_page(
    workspace: Workspace, game: str, name: str, lang: Language, first: int, most: int
) -> tuple[list[Block], dict[str, Citation]]:
    """So many of a document's passages from the first on, and each of them by its id."""
    with workspace.library.querying() as snapshot:
        book = document_named(snapshot, game, name)
    layout, cited = _cited(workspace, book, range(book.passages)[first:][:most], lang)
    return blocks_of(layout, cited, 0, {}), {citation.clause: citation for citation in cited.values()}


def section_named(
    workspace: Workspace, game: str, reference: str, depth: int | None = None
) -> tuple[StoredDocument, range]:
    game, reference = game_of(workspace, game).id, reference.encode("utf-8", "replace").decode()
    with workspace.library.querying() as snapshot:
        books = [BookWords(snapshot.passages(document)) for document in snapshot.documents(game)]
        meant = meant_by(reference, books, snapshot)
        book = meant.first.document
        layout, at = layout_of(snapshot, book), meant.positions[0]
    if meant.extent != "passage":
        return book, meant.positions
    return book, layout.under(at, depth) if depth and layout.headings(at) else layout.section(at)


def section_of(
    workspace: Workspace,
    book: StoredDocument,
    places: range,
    lang: Language,
    shown: Sequence[int] | None = None,
    asked: Mapping[int, Sequence[int]] | None = None,
) -> Section:
    """With the marks, errata and house rulings on all that is shown of it."""
    layout, by_place = _cited(workspace, book, shown or places, lang)
    cited = list(by_place.values())
    paths = zip(layout.titles(places[0]), layout.titles(places[-1]), strict=False)
    titles = [first for first, _ in takewhile(lambda pair: pair[0] == pair[1], paths)]
    blocks = blocks_of(layout, by_place, len(titles), asked or {})
    first, last = cited[0].source, cited[-1].source
    lines = (first.lines[0], last.lines[1]) if first.lines and last.lines else None
    return Section(
        game=book.game,
        title=" › ".join(titles[-2:]) or book.name,
        source=Source(
            document=book.name,
            lines=lines,
            page=first.page,
            lang=book.lang,
            ocr=any(one.source.ocr for one in cited),
            corrected=any(one.source.corrected for one in cited),
        ),
        blocks=blocks,
        left_out=len(places) - len(cited),
        errata=list({erratum.id: erratum for one in cited for erratum in one.errata}.values()),
        house_rulings=list({ruling.id: ruling for one in cited for ruling in one.house_rulings}.values()),
    )


def _cited(
    workspace: Workspace, book: StoredDocument, places: Sequence[int], lang: Language
) -> tuple[Layout, dict[int, Citation]]:
    game = game_of(workspace, book.game)
    with workspace.library.querying() as snapshot:
        layout = layout_of(snapshot, book)
        cited = [cite(snapshot, game, snapshot.passage_at(book, at), lang) for at in places]
    return layout, dict(zip(places, annotated(workspace, cited, lang), strict=True))
