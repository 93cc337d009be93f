"""Errata in the app: the clauses that await the umpire, and the form that decides on one."""

from corpus.errors import UmpireError
from corpus.messages import Catalogue
from engine.asking import cite
from engine.desk import amended_clause, amendments, decide, list_errata
from engine.results import Citation
from kb.game import Game
from ui import labels
from ui.app.access import host_only
from ui.app.answers import glimpse
from ui.app.form import writing_form
from ui.app.visit import Visit
from ui.app.writing import Done, Typed

say = Catalogue(__file__)


def amended_clauses(visit: Visit, game: Game) -> dict[str, Citation]:
    clauses = amendments(visit.workspace, game).errata
    return {citation.clause: citation for citation in cite(visit.workspace, game, clauses, visit.lang)}


def draw_undecided(visit: Visit, game: str | None) -> None:
    report = list_errata(visit.workspace, game, visit.lang)
    if rows := [
        (amended.title, glimpse(amended.errata[0].text), visit.link(view="browse", clause=amended.clause))
        for amended in report.clauses
        if amended.awaits_decision
    ]:
        visit.html("templates/rows.html", title=say("Errata that await the umpire"), rows=rows)
    if unlinked := [(glimpse(one.text), None, visit.link(view="browse", clause=one.id)) for one in report.unlinked]:
        visit.html("templates/unlinked.html", rows=unlinked)


def draw_decision(visit: Visit, clause: str) -> None:
    amended = amended_clause(visit.workspace, clause, visit.lang)
    visit.heading(say("What the errata change in the checks"), 2)
    if amended.awaits_decision:
        visit.notice(labels.UNDECIDED)
    if not host_only(visit, "errata"):
        return

    def save(numbers: dict[str, str], typed: Typed) -> Done:
        decide(visit.workspace, clause, numbers, typed["own words"], seen=amended.fingerprint)
        return Done(say("The ruling is saved."))

    def supply(typed: Typed) -> Done:
        if not (numbers := {each.key: typed[each.key] for each in amended.numbers if typed[each.key].strip()}):
            raise UmpireError(say("Type at least one new number."))
        return save(numbers, typed)

    with writing_form(visit, f"errata-{clause}", enter_to_submit=False) as form:
        for number in amended.numbers:
            label = say("{label}, in place of {value}", label=number.label, value=number.value)
            form.text(number.key, label, "" if number.supplied is None else str(number.supplied))
        form.text("own words", say("Your own words, if any"))
        if amended.numbers:
            form.button(say("Use these numbers"), supply, role="numbers", primary=True)
        form.button(say("The checks hold as they are"), lambda typed: save({}, typed))
