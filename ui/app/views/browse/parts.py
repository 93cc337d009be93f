"""The parts of a game: sections, cards, tables and the glossary."""

from corpus.errors import UmpireError
from corpus.messages import Catalogue
from corpus.text import fold
from engine.asking import cite
from kb.cells import Table, describe_tables
from kb.game import Game
from ui.app.errata import amended_clauses, draw_undecided
from ui.app.visit import Visit
from ui.tables import clauses_noted_beneath, figure_columns, is_wide, prose_columns

say = Catalogue(__file__)

GLOSSARY = say("Glossary")


def draw_contents(visit: Visit, game: Game) -> None:
    tables: dict[str, object] = {table.id: table.title for table in describe_tables(game, visit.lang)}
    tables |= {"glossary": GLOSSARY} if game.glossary else {}
    chips = [(title, visit.link(view="browse", game=game.id, table=table), False) for table, title in tables.items()]
    if game.gaps:
        chips.append((say("Gaps in the text"), visit.link(view="desk", game=game.id), False))
    visit.html("templates/chips.html", chips=chips)
    draw_undecided(visit, game.id)
    sections = [
        (
            section.title,
            " · ".join(visit.text(clause.title) for clause in game.clauses.values() if clause.section == section.id),
            visit.link(view="browse", game=game.id, section=section.id),
        )
        for section in game.about.sections
    ]
    if sections:
        visit.html("templates/rows.html", title=say("Rules"), rows=sections)


def draw_part(visit: Visit, game: Game) -> None:
    def draw_title(title: object) -> None:
        trail = [(game.about.name, visit.link(view="browse", game=game.id))]
        visit.html("templates/trail.html", trail=trail, title=title)

    sections = {section.id: section.title for section in game.about.sections}
    tables = {table.id: table for table in describe_tables(game, visit.lang)}
    section, table = visit.params.get("section"), visit.params.get("table")
    if section in sections:
        draw_title(sections[section])
        clauses = [clause.id for clause in game.clauses.values() if clause.section == section]
        visit.html("templates/clauses.html", citations=cite(visit.workspace, game, clauses, visit.lang))
    elif table in tables:
        draw_title(tables[table].title)
        _draw_table(visit, game, tables[table])
    elif table == "glossary":
        draw_title(GLOSSARY)
        terms = sorted(game.glossary.values(), key=lambda term: fold(visit.text(term.name)))
        visit.html("views/browse/glossary.html", terms=terms)
    else:
        raise UmpireError(say("This game has no part “{part}”.", part=str(section or table)[:80]))


def _draw_table(visit: Visit, game: Game, table: Table) -> None:
    english = next(one for one in describe_tables(game, "en") if one.id == table.id)
    inches = {column for column, heading in english.columns.items() if "inch" in heading.lower()}
    amended = amended_clauses(visit, game)
    beneath = [clause for clause in clauses_noted_beneath(table) if clause in amended]
    shared = {"table": table, "inches": inches, "amended": amended, "beneath": beneath}
    if table.as_cards:
        visit.html("views/browse/cards.html", wordy=prose_columns(table), **shared)
    else:
        figures = figure_columns(table)
        visit.html("views/browse/table.html", figures=figures, wide=is_wide(table, figures), **shared)
