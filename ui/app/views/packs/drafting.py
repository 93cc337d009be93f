"""A check that the language model drafts from a passage, for the umpire to try, mend and approve."""

from collections.abc import Callable

import streamlit as st

from corpus.messages import Catalogue
from engine import making, packs
from engine.making import Made, Rule
from engine.teaching import where_text_goes
from ui.app.answers import glimpse
from ui.app.form import writing_form
from ui.app.views.packs.editing import draw_faults
from ui.app.views.packs.fields import Fields
from ui.app.views.packs.trying import draw_trial
from ui.app.visit import Visit
from ui.app.waiting import draw_progress_of, started
from ui.app.writing import Done, Typed

say = Catalogue(__file__)

_FILES = {"checks": say("Checks"), "cases": say("Worked cases")}


def draw(visit: Visit, game: str) -> None:
    where = where_text_goes(visit.workspace)
    if not (rule := _draw_passage(visit, game)):
        return
    visit.notice(rule.text)
    drafts = st.session_state.setdefault("drafts", {})
    fields = Fields(visit, f"draft-{game}-{rule.id}")
    if st.button(visit.label(say("Have the language model draft a check")), key="draft"):
        fields.forget()
        drafts[rule.id] = started(lambda: making.draft_by_model(visit.workspace, game, rule.id, visit.lang))
    if rule.id not in drafts:
        visit.notice(where)
        return
    made = draw_progress_of(visit, drafts[rule.id], say("The language model is drafting…"))
    _draw_draft(fields, game, made, lambda: drafts.pop(rule.id, None))


def _draw_passage(visit: Visit, game: str) -> Rule | None:
    fields = Fields(visit, f"draft-{game}")
    sought = fields.text("sought", say("Find the passage by some of its words"))
    rules = {rule.id: rule for rule in making.find_rules(visit.workspace, game, sought, visit.lang)} if sought else {}
    if not rules:
        if sought:
            visit.notice(say("No passage has these words."))
        return None
    names = {rule.id: visit.label(f"{rule.title} — {glimpse(rule.text)}") for rule in rules.values()}
    return rules[fields.choice("rule", say("The passage that it cites"), names, next(iter(rules)))]


def _draw_draft(fields: Fields, game: str, made: Made, forget: Callable[[], object]) -> None:
    visit, files = fields.visit, {}
    visit.notice(say("Model-written, and not saved. Compare the check and each case with the passage."), "gap")
    for name, text in made.files.items():
        kind = name.partition("/")[0]
        with st.container(key=f"code-{kind}"):
            files[name] = fields.text(kind, _FILES[kind], text, area=True, height=260)

    def approve(typed: Typed) -> Done:
        texts = fields.at_tap(typed)
        making.approve(visit.workspace, game, {name: texts[name.partition("/")[0]] for name in made.files})
        fields.forget()
        forget()
        return Done(say("The check is saved."), {"part": None, "facts": None, "view": "checks"})

    with writing_form(visit, fields.name, border=False) as form, st.container(horizontal=True):
        form.reads(*fields.keys.values())
        form.button(say("Approve and save"), approve, primary=True)
        st.form_submit_button(visit.label(say("Look for mistakes")))  # leaving the field is what sends it
    findings = making.examine(visit.workspace, game, files, visit.lang)
    draw_faults(visit, [*findings.mistakes, *findings.failed_cases], files)
    if findings.mistakes:
        return
    visit.notice(
        say(
            "Worked cases passed: {passed}, failed: {failed}.",
            passed=findings.passed,
            failed=len(findings.failed_cases),
        )
    )
    for check in list(packs.draft_checks(visit.workspace, game, files).values())[:1]:
        draw_trial(visit, check)
