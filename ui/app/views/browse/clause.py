"""One clause or imported passage, with all that bears on it."""

from corpus.messages import Catalogue
from engine.asking import show
from engine.checks import sound_checks
from engine.library import game_of
from engine.results import Citation
from engine.teaching import set_mark
from kb.game import Game
from ui.app.answers import citation_rows, draw_page_picture
from ui.app.errata import draw_decision
from ui.app.lessons import draw_sought_tap
from ui.app.views.browse.documents import link_to_passage
from ui.app.views.browse.section import draw_marking
from ui.app.views.library.correcting import correcting_chips
from ui.app.visit import Visit

say = Catalogue(__file__)


def draw_clause(visit: Visit, clause: str) -> None:
    citation = show(visit.workspace, clause, visit.lang)
    game = game_of(visit.workspace, citation.game)
    trail = [
        (game.about.name, visit.link(view="browse", game=game.id)),
        _place(visit, game, citation),
    ]
    visit.html("templates/trail.html", trail=trail)
    visit.html("templates/clauses.html", citations=[citation])
    draw_sought_tap(visit, citation)
    draw_page_picture(visit, citation)
    if citation.errata and citation.checks:
        draw_decision(visit, clause)
    if related := [show(visit.workspace, other, visit.lang) for other in citation.related]:
        visit.html("templates/rows.html", title=say("Related clauses"), rows=citation_rows(visit, related))
    if citation.checks:
        checks = [
            (sound_checks(game)[one].title, None, visit.link(view="checks", check=one)) for one in citation.checks
        ]
        visit.html("templates/rows.html", title=say("Checks that use it"), rows=checks)
    more = [(say("Make a house ruling"), visit.link(view="desk", clause=clause), False)]
    if citation.edition and game.folder:
        more.append((say("All four languages"), visit.link(view="workbench", game=game.id, clause=clause), False))
    if not citation.edition:
        more.append((say("Its whole section"), visit.link(view="browse", game=game.id, around=citation.clause), False))
        more += correcting_chips(visit, citation)
    visit.html("templates/chips.html", chips=more)
    if not citation.edition:
        draw_marking(visit, clause, {citation.mark}, lambda mark: len(set_mark(visit.workspace, game.id, clause, mark)))


def _place(visit: Visit, game: Game, citation: Citation) -> tuple[str, str]:
    """The name and the address of the section or document that holds it."""
    if not citation.edition:
        return citation.source.document, link_to_passage(visit, citation)
    section = next(one for one in game.about.sections if one.id == game.clauses[citation.clause].section)
    return visit.text(section.title), visit.link(view="browse", game=game.id, section=section.id)
