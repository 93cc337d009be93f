"""One clause or imported passage, with all that bears on it."""

from corpus.messages import Catalogue
from engine.asking.showing import show
from engine.checks.registry import all_checks
from engine.library.games import game_name
from engine.results import Citation
from kb.loading import load_game
from ui.app.answers import citation_rows, draw_page_picture
from ui.app.errata import draw_decision
from ui.app.views.browse.documents import link_to_passage
from ui.app.visit import Visit

say = Catalogue(__file__)


def draw_clause(visit: Visit, clause: str) -> None:
    citation = show(visit.workspace, clause, visit.lang)
    game = citation.game
    trail = [
        (game_name(visit.workspace, game, visit.lang), visit.link(view="browse", game=game)),
        _place(visit, citation),
    ]
    visit.html("templates/trail.html", trail=trail)
    visit.html("templates/clauses.html", citations=[citation])
    draw_page_picture(visit, citation)
    if citation.errata and citation.checks:
        draw_decision(visit, clause)
    if related := [show(visit.workspace, other, visit.lang) for other in citation.related]:
        visit.html("templates/rows.html", title=say("Related clauses"), rows=citation_rows(visit, related))
    if citation.checks:
        checks = [(all_checks()[one].title, None, visit.link(view="checks", check=one)) for one in citation.checks]
        visit.html("templates/rows.html", title=say("Checks that use it"), rows=checks)
    more = [(say("Make a house ruling"), visit.link(view="desk", clause=clause), False)]
    if citation.edition:
        more.append((say("All four languages"), visit.link(view="workbench", game=game, clause=clause), False))
    visit.html("templates/chips.html", chips=more)


def _place(visit: Visit, citation: Citation) -> tuple[str, str]:
    """The name and the address of the section or document that holds it."""
    if not citation.edition:
        return citation.source.document, link_to_passage(visit, citation)
    game = load_game(citation.game)
    section = next(one for one in game.about.sections if one.id == game.clauses[citation.clause].section)
    return visit.text(section.title), visit.link(view="browse", game=game.id, section=section.id)
