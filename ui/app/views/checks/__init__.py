"""Every check as a form, built from its situation."""

import streamlit as st

from corpus.messages import Catalogue
from engine.asking.checking import answer_check
from engine.checks.registry import RuleCheck, all_checks, find_check
from engine.library.games import require_game
from kb.game import Game
from kb.loading import load_games
from ui.app.answers import draw_grounds, draw_notes, draw_verdict
from ui.app.facts.address import facts_in_address
from ui.app.facts.form import FactsForm
from ui.app.facts.wording import faults_by_label
from ui.app.views.checks import tracker
from ui.app.visit import Visit

say = Catalogue(__file__)


def draw(visit: Visit) -> None:
    if "check" not in visit.params:
        _draw_list(visit)
        return
    check = find_check(visit.params["check"])
    trail = [(check.data.about.name, visit.link(view="checks", game=check.game))]
    visit.html("templates/trail.html", trail=trail, title=check.title)
    with visit.errors_as_notices():
        if check.id == tracker.CHECK:
            tracker.draw(visit)
        else:
            _draw_form(visit, check)
    if "facts" in visit.params:
        visit.html("templates/chips.html", chips=[(say("Start again"), visit.link_here(facts=None), False)])


def _draw_list(visit: Visit) -> None:
    games = {game.id: game for game in load_games()}
    chosen = visit.params.get("game", next(iter(games)))
    chips = [(game.about.name, visit.link(view="checks", game=game.id), game.id == chosen) for game in games.values()]
    visit.html("templates/chips.html", chips=chips)
    require_game(visit.workspace, chosen)
    if chosen in games:
        _draw_sections(visit, games[chosen])
    else:
        visit.notice(say("An imported rulebook has no checks."))


def _draw_sections(visit: Visit, game: Game) -> None:
    """Each check under the section of its first clause. One that spans the game, and the tracker, come first."""
    sections: dict[str | None, list[RuleCheck]] = {None: [], **{section.id: [] for section in game.about.sections}}
    for check in all_checks().values():
        if check.game == game.id:
            spanned = [game.clauses[clause].section for clause in check.clauses]
            general = check.id == tracker.CHECK or 2 * len(set(spanned)) > len(game.about.sections)
            sections[None if general else spanned[0]].append(check)
    titles = {section.id: section.title for section in game.about.sections}
    for section, checks in sections.items():
        if rows := [(check.title, None, visit.link(view="checks", check=check.id)) for check in checks]:
            visit.html("templates/rows.html", rows=rows, **({"title": titles[section]} if section else {}))


def _draw_form(visit: Visit, check: RuleCheck) -> None:
    stated = facts_in_address(visit)
    verdict, form, grounds = st.container(key="check-verdict"), st.container(), st.container(key="answer")
    missing: list[str] = []
    with verdict, visit.errors_as_notices(), faults_by_label(check.facts):
        answer = answer_check(visit.workspace, check.id, stated, visit.lang)
        missing = answer.check.missing if answer.check else []
        draw_verdict(visit, answer)
        if stated or not missing:  # an empty form has no deciding clause yet
            with grounds:
                draw_notes(visit, answer)
                draw_grounds(visit, answer)
    with form:
        FactsForm(visit, check, stated, missing).draw(check.facts)
