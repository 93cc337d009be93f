"""One of the club's own files as YAML, with its mistakes, and a form to try it before it is stored."""

import json
from pathlib import Path

import streamlit as st

from corpus.errors import UmpireError
from corpus.messages import Catalogue
from engine import making, packs
from engine.packs import Fault, OwnFile
from kb.pack import file_schema
from ui.app.answers import glimpse
from ui.app.facts.address import draw_script
from ui.app.form import writing_button, writing_form
from ui.app.views.packs.fields import Fields
from ui.app.views.packs.trying import draw_trial
from ui.app.visit import Visit
from ui.app.writing import Done, Typed

say = Catalogue(__file__)


def draw(visit: Visit, game: str) -> None:
    """The revision that the text started from is a hidden field, so that the browser keeps the two together."""
    files = {file.name: file for file in packs.own_files(visit.workspace, game)}
    opened, kind = visit.params.get("file"), visit.params.get("new", "checks")
    fields = Fields(visit, f"edit-{game}-{opened or kind}")
    stored = files.get(opened or "")
    if opened:
        name, start = opened, stored.text if stored else ""
    else:
        proposed, start = making.new_file(visit.workspace, game, kind, visit.lang)
        name = fields.text("name", say("File name"), proposed).strip()
    with st.container(key="code-file"):
        draw_script(Path(__file__).with_suffix(".js"))
        text = fields.text(
            "text", say("YAML"), start, area=True, follows=False, height=420, label_visibility="collapsed"
        )
    with st.container(key="revision"):
        revision = fields.text("revision", say("YAML"), stored.revision if stored else "", follows=False)
    if stored and revision != stored.revision and packs.revision_of(text) in (revision, stored.revision):
        _take(fields, stored)  # the text has no changes of its own
        st.rerun()
    is_overtaken = opened is not None and revision != (stored.revision if stored else "")
    _draw_saving(fields, game, opened, stored, is_overtaken)  # above what changes, so that it stays under the finger
    with st.container(key="findings"):
        is_sound = _draw_findings(visit, game, name, text)
        if is_overtaken:
            _draw_rival(fields, stored)
        elif not stored or packs.revision_of(text) != stored.revision:
            visit.notice(say("This text is not saved."), "gap")
    _draw_helps(fields, game, name)
    if is_sound:
        others = {} if name.startswith("checks/") else {one.name: one.text for one in files.values()}
        _draw_checks(fields, game, {**others, name: text})
    if stored:
        _draw_deleting(fields, game, stored)


def _take(fields: Fields, stored: OwnFile) -> None:
    fields.put(text=stored.text, revision=stored.revision)


def _draw_findings(visit: Visit, game: str, name: str, text: str) -> bool:
    with visit.errors_as_notices():
        report = packs.check_draft(visit.workspace, game, {name: text}, visit.lang)
        draw_faults(visit, [*report.faults, *report.cases.failed], {name: text})
        if report.ok:
            visit.notice(report.message if report.cases.passed else say("No mistake was found."))
        return not report.faults
    return False


def draw_faults(visit: Visit, faults: list[Fault], files: dict[str, str]) -> None:
    visit.html("views/packs/faults.html", faults=[(fault, _lines_at(fault, files)) for fault in faults])


def _lines_at(fault: Fault, files: dict[str, str]) -> list[tuple[int, str]]:
    if fault.file not in files or not fault.line:
        return []
    return list(enumerate(files[fault.file].split("\n"), 1))[max(0, fault.line - 2) : fault.line + 1]


def _draw_rival(fields: Fields, stored: OwnFile | None) -> None:
    visit = fields.visit
    if stored is None:
        visit.notice(say("This file was deleted meanwhile. Your text is not saved."), "error")
        return
    visit.notice(say("This file was changed on another device. Your text is not saved."), "error")
    visit.html("views/packs/files.html", summary=say("Show the saved version"), files={stored.name: stored.text})
    st.button(visit.label(say("Drop my text, and open that one")), key="take", on_click=_take, args=(fields, stored))


def _draw_saving(fields: Fields, game: str, opened: str | None, stored: OwnFile | None, is_overtaken: bool) -> None:
    visit = fields.visit

    def save(typed: Typed, over: str | None = None) -> Done:
        values = fields.at_tap(typed)
        name, revision = opened or values["name"].strip(), values["revision"] if over is None else over
        if not opened and any(file.name == name for file in packs.own_files(visit.workspace, game)):
            raise UmpireError(say("There is a file {name} already. Give this one another name.", name=name))
        packs.write_own_files(visit.workspace, game, {name: values["text"]}, {name: revision} if revision else {})
        if not opened:
            fields.forget()
        return Done(say("{name} is saved.", name=name), {} if opened else {"file": name, "new": None})

    with writing_form(visit, fields.name, border=False) as form:
        form.reads(*fields.keys.values())
        with st.container(horizontal=True):
            form.button(say("Save the file"), save, primary=True)
            st.form_submit_button(visit.label(say("Look for mistakes")))  # leaving the field is what sends it
            if is_overtaken:
                shown = stored.revision if stored else ""
                form.button(say("Save mine in its place"), lambda typed: save(typed, shown), role=f"over-{shown}")


def _draw_helps(fields: Fields, game: str, name: str) -> None:
    visit = fields.visit
    with st.expander(visit.label(say("Find a passage to cite"))):
        if sought := st.text_input(visit.label(say("Find the passage by some of its words")), key="sought"):
            rules = making.find_rules(visit.workspace, game, sought, visit.lang)
            visit.html("views/packs/rules.html", rules=[rule._replace(text=glimpse(rule.text)) for rule in rules])
    if (kind := name.partition("/")[0].removesuffix(".yaml")) in making.NEW_FILES:
        label = visit.label(say("Download the JSON Schema"))
        st.download_button(
            label, lambda: json.dumps(file_schema(kind), indent=2), f"{kind}.schema.json", on_click="ignore"
        )


def _draw_checks(fields: Fields, game: str, draft: dict[str, str]) -> None:
    visit = fields.visit
    checks = packs.draft_checks(visit.workspace, game, draft)
    names = {check.id: f"{visit.text(check.title)} ({check.id})" for check in checks.values()}
    tried = next(iter(checks), None)
    if len(checks) > 1:
        tried = Fields(visit, f"try-{fields.name}").choice("check", say("The check to try"), names, tried, st.selectbox)
    if tried:
        draw_trial(visit, checks[tried])


def _draw_deleting(fields: Fields, game: str, stored: OwnFile) -> None:
    visit = fields.visit

    def delete() -> Done:
        packs.delete_own_file(visit.workspace, game, stored.name, stored.revision)
        return Done(say("{name} is deleted.", name=stored.name), {"part": "pack", "file": None, "facts": None})

    with st.expander(visit.label(say("Delete the file"))):
        writing_button(visit, f"delete-{game}-{stored.name}-{stored.revision}", say("Yes, remove it"), delete, True)
