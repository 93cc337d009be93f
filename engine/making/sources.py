"""What a check is made from: the tables of a game's books, and the rules that it may cite."""

import math
from collections import Counter
from typing import NamedTuple

from corpus.languages import Language
from corpus.library import StoredPassage
from corpus.stems import stem
from corpus.text import words
from engine.library.book_tables import table_of, tables_within
from engine.library.games import game_of
from engine.making.grids import Grid
from engine.workspace import Workspace

_MOST_FOUND = 6


class Rule(NamedTuple):
    id: str
    title: str
    text: str
    lang: str


def book_grids(workspace: Workspace, game: str) -> list[Grid]:
    with workspace.library.querying() as snapshot:
        books = [snapshot.passages(document) for document in snapshot.documents(game)]
    grids = []
    for book in books:
        after = 0
        for rows in tables_within(book, range(len(book))):
            first, table = book[rows.start], table_of(book[rows.start : rows.stop])
            before = book[rows.start - 1] if rows.start > after else None
            rule = before.id if before and _section(before) == _section(first) else None
            title = (_section(first) or [first.title])[-1]
            grids.append(Grid(table.headings, table.rows, title, first.id, rule))
            after = rows.stop
    return [grid for grid in grids if len(grid.rows) > 1]


def table_holding(workspace: Workspace, passage_id: str) -> str | None:
    """The `Grid.passage` of the book's table that has this passage for a row."""
    with workspace.library.querying() as snapshot:
        stored = snapshot.passage(passage_id)
        book = snapshot.passages(stored.document) if stored else []
    for rows in tables_within(book, range(len(book))):
        if stored and stored.position in rows and len(table_of(book[rows.start : rows.stop]).rows) > 1:
            return book[rows.start].id
    return None


def find_rules(workspace: Workspace, game: str, sought: str, lang: Language = "en") -> list[Rule]:
    """Those with most of these words, rare ones and those in the title counting more; or the one with this id."""
    clauses = game_of(workspace, game).clauses.values()
    rules = [Rule(one.id, one.title.in_language(lang), one.text.in_language(lang), lang) for one in clauses]
    with workspace.library.querying() as snapshot:
        passages = [one for document in snapshot.documents(game) for one in snapshot.passages(document)]
    rules += [Rule(one.id, one.title, one.passage.text, one.document.lang) for one in passages]
    if named := [rule for rule in rules if rule.id == sought.strip()]:
        return named
    wanted = {one: _stems(sought[:400], one) for one in {rule.lang for rule in rules}}
    held = [[wanted[rule.lang] & _stems(text, rule.lang) for text in (rule.title, rule.text)] for rule in rules]
    spread = Counter(word for title, text in held for word in title | text)
    scores = [sum(math.log(1 + len(rules) / spread[word]) for word in (*title, *title, *text)) for title, text in held]
    best = sorted(range(len(rules)), key=lambda at: -scores[at])[:_MOST_FOUND]
    return [rules[at] for at in best if scores[at]]


def _section(stored: StoredPassage) -> list[str]:
    """Its headings, without a sentence that leads into a list or a table."""
    return [heading for heading in stored.passage.headings if not heading.endswith(":")]


def _stems(text: str, lang: str) -> set[str]:
    return {stem(word, lang) for word in words(text)}
