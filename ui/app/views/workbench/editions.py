"""A built-in game's clause or section in up to four languages, beside the original."""

from corpus.errors import UmpireError
from corpus.language_codes import LanguageName
from corpus.languages import LANGUAGES
from corpus.messages import Catalogue
from engine.asking import cite, show
from engine.translation import built_in_game
from kb.game import Game
from ui.app.views.workbench import controls
from ui.app.visit import Visit

say = Catalogue(__file__)


def draw(visit: Visit) -> None:
    clause, columns = visit.params.get("clause"), visit.params.get("columns")

    def link(game: str, **place: str) -> str:
        return visit.link(view="workbench", part="editions", game=game, columns=columns, **place)

    home = show(visit.workspace, clause, visit.lang).game if clause else None
    game = built_in_game(controls.choose_built_in(visit, link, home))
    titles = {section.id: section.title for section in game.about.sections}
    section = game.clauses[clause].section if clause in game.clauses else visit.params.get("section")
    if section is None:
        rows = [(title, None, link(game.id, section=key)) for key, title in titles.items()]
        visit.html("templates/rows.html", title=say("Sections"), rows=rows)
        return
    if section not in titles:
        raise UmpireError(say("This game has no section “{section}”.", section=section[:80]))
    trail = [(say("Sections"), link(game.id)), *([(titles[section], link(game.id, section=section))] if clause else [])]
    visit.html("templates/trail.html", trail=trail, title=None if clause else titles[section])
    _draw_clauses(
        visit, game, [clause] if clause else [key for key, each in game.clauses.items() if each.section == section]
    )


def _draw_clauses(visit: Visit, game: Game, clauses: list[str]) -> None:
    shown = [lang for lang in LANGUAGES if lang in visit.params.get("columns", "").split(".")] or list(LANGUAGES)
    chips = [
        (
            LanguageName(lang),
            visit.link_here(columns=".".join(other for other in LANGUAGES if (other in shown) != (other == lang))),
            lang in shown,
        )
        for lang in LANGUAGES
    ]
    visit.html("templates/chips.html", chips=chips, stay=True)
    citations = cite(visit.workspace, game, clauses, visit.lang)
    visit.html("views/workbench/editions.html", citations=citations, clauses=game.clauses, shown=shown)
