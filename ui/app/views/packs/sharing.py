"""What a game's packs hold, and saving, testing, adding and removing them."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field
from urllib.parse import urlencode

import streamlit as st

from corpus.errors import UmpireError
from corpus.messages import Catalogue, Translatable
from engine import making, packs
from engine.library import Misfit, describe_misfit, list_games
from engine.packs import AddedPack, PackInfo, PackTest, describe_cases, describe_holds, whose
from kb.sources import FOLDER
from ui.app.downloads import PACK
from ui.app.form import writing_button, writing_form
from ui.app.views.packs.places import MAKE, PACKS
from ui.app.visit import Visit
from ui.app.writing import Done, Typed

say = Catalogue(__file__)


@dataclass(frozen=True)
class Report:
    """What came of a tap. It stands under that form for as long as the address names it."""

    form: str
    kind: str
    message: str
    remarks: list[Translatable | str] = field(default_factory=list)
    download: str | None = None


def draw(visit: Visit, game: str) -> None:
    _draw_own_files(visit, game)
    listed = packs.list_packs(visit.workspace, game, visit.lang)
    with st.container():
        for pack in listed:
            _draw_pack(visit, pack)
    draw_adding(visit, game)
    _draw_saving(visit, game)


def draw_adding(visit: Visit, game: str | None) -> None:
    reports = _reports()

    def given(typed: Typed) -> tuple[str, bytes]:
        if not typed["file"]:
            raise UmpireError(say("Choose a pack's ZIP file first."))
        return typed["file"].name, typed["file"].getvalue()

    def add(typed: Typed) -> Done:
        added = packs.add_pack(visit.workspace, given(typed), game, visit.lang)
        remarks = [*_on_adding(added)]
        return _told(reports, Report("add", "gap" if remarks else "done", added.message, remarks), game=added.game)

    def test(typed: Typed) -> Done:
        return _told(reports, _on_test("add", packs.test_pack(visit.workspace, given(typed), game, visit.lang)))

    if game:
        visit.heading(PACKS)
    with writing_form(visit, f"add-pack-{game}") as form:
        label = say("A pack from another club, as a ZIP file. Your own work is never overwritten.")
        st.file_uploader(visit.label(label), key=form.field("file"))
        with st.container(horizontal=True):
            form.button(say("Add the pack"), add, primary=True)
            form.button(say("Only test it"), test, role="test")
    _draw_report(visit, "add")


def _draw_own_files(visit: Visit, game: str) -> None:
    def place(part: str, **more: str) -> str:
        return visit.link(view="library", game=game, part=part, **more)

    chips = [(MAKE, place("make"), False), (say("Checks"), visit.link(view="checks", game=game), False)]
    visit.html("templates/chips.html", chips=chips)
    names = [file.name for file in packs.own_files(visit.workspace, game)]
    rows = [(name, None, place("edit", file=name)) for name in names]
    with st.container():
        if rows:
            visit.html("templates/rows.html", title=say("Your own files"), rows=rows)
    kinds = [kind for kind in making.NEW_FILES if f"{kind}.yaml" not in names]
    chips = [(making.NEW_FILES[kind], place("edit", new=kind), False) for kind in kinds]
    visit.html("views/packs/new.html", summary=say("Write a new file as YAML"), chips=chips)


def _draw_pack(visit: Visit, pack: PackInfo) -> None:
    name = f"{pack.game}-{pack.name}"
    with st.container(border=True):
        visit.html(
            "views/packs/pack.html",
            title=whose(pack.name),
            holds=describe_holds(pack.holds),
            conflicts=pack.conflicts,
            misfits=[(describe_misfit(misfit), misfit.passage) for misfit in pack.misfits],
            read=say("Read"),
        )
        if changed := [misfit.passage for misfit in pack.misfits if misfit.fit == "changed" and misfit.passage]:
            _draw_confirming(visit, pack, changed)
        if not pack.own and pack.name != FOLDER:
            with st.expander(visit.label(say("Remove the pack"))):
                visit.notice(say("Your own files and the house rulings stay."))
                writing_button(visit, f"remove-pack-{name}", say("Yes, remove it"), lambda: _remove(visit, pack), True)


def _draw_confirming(visit: Visit, pack: PackInfo, changed: list[str]) -> None:
    def confirm(typed: Typed) -> Done:
        return Done(packs.confirm_passages(visit.workspace, pack.game, changed, keep_numbers=bool(typed["keep"])))

    with writing_form(visit, f"confirm-{pack.game}-{pack.name}", border=False) as form:
        st.checkbox(visit.label(say("Keep numbers that the new wording does not state")), key=form.field("keep"))
        form.button(say("The checks hold for the new wording"), confirm)


def _remove(visit: Visit, pack: PackInfo) -> Done:
    done = packs.remove_pack(visit.workspace, pack.game, pack.name)
    is_left = any(game.id == pack.game for game in list_games(visit.workspace, visit.lang))
    return Done(done, {"report": None, "game": pack.game if is_left else None})


def _draw_saving(visit: Visit, game: str) -> None:
    reports = _reports()

    def save(typed: Typed) -> Done:
        author = typed["author"].strip() if typed["rulings"] else None
        if author == "":
            raise UmpireError(say("Give the name that the house rulings will bear."))
        _, saved = packs.pack_content(visit.workspace, game, visit.lang, rulings_by=author)
        cut = packs.describe_cuts(saved.cut)
        ready = say("The pack is ready, with the house rulings.") if author else say("The pack is ready.")
        address = f"{PACK}?" + urlencode({"game": game, "lang": visit.lang, **({"rulings": author} if author else {})})
        return _told(reports, Report("save", "info", visit.text(ready), [cut] if saved.cut else [], address))

    def test(_: Typed) -> Done:
        content, saved = packs.pack_content(visit.workspace, game, visit.lang)
        return _told(
            reports, _on_test("save", packs.test_pack(visit.workspace, (saved.file, content), game, visit.lang))
        )

    visit.heading(say("Save and share"))
    with writing_form(visit, f"save-pack-{game}") as form:
        visit.notice(say("One ZIP file holds the game's tables, checks, terms and gaps, and none of the books' text."))
        st.checkbox(visit.label(say("With the house rulings")), key=form.field("rulings"))
        form.text("author", say("Their author: your name or your club's"))
        with st.container(horizontal=True):
            form.button(say("Make the file"), save, primary=True)
            form.button(say("Test the pack"), test, role="test")
    _draw_report(visit, "save")


def _on_adding(added: AddedPack) -> Iterable[Translatable | str]:
    yield from (conflict.message for conflict in added.conflicts)
    for old, new in added.renamed.items():
        yield say("Another game has the id {old}, so here it is {new}.", old=old, new=new)
    yield from (say("Left out: {problem}", problem=fault.message) for fault in added.left_out)
    yield from _on_fit(added.misfits, added.ignored)
    if added.cases.failed:
        yield describe_cases(added.cases)
        yield from (fault.message for fault in added.cases.failed)


def _on_test(form: str, test: PackTest) -> Report:
    remarks: list[Translatable | str] = [fault.message for fault in (*test.faults, *test.cases.failed)]
    remarks += _on_fit(test.misfits, test.ignored)
    return Report(form, "error" if not test.ok else "gap" if remarks else "done", test.message, remarks)


def _on_fit(misfits: list[Misfit], ignored: list[str]) -> Iterable[Translatable]:
    yield from map(describe_misfit, misfits)
    if ignored:
        yield say("These files have no place in a pack, and were not read: {names}.", names=ignored[:20])


def _reports() -> dict[str, Report]:
    reports: dict[str, Report] = st.session_state.setdefault("pack-reports", {})
    return reports


def _told(reports: dict[str, Report], report: Report, **changes: str) -> Done:
    reports[name := secrets.token_hex(3)] = report
    return Done(None, {"report": name, **changes})


def _draw_report(visit: Visit, form: str) -> None:
    report = _reports().get(visit.params.get("report", ""))
    shown = report if report and report.form == form else None
    visit.html("views/packs/report.html", report=shown, label=say("Download the pack"))
