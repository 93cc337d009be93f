"""The maker: a table, what selects its row and its column, and the check that comes of it."""

from collections.abc import Mapping
from typing import Any

import streamlit as st

from corpus.errors import UmpireError
from corpus.messages import Catalogue, Message
from engine import making
from engine.asking import show
from engine.library import passage_picture
from engine.making import SIDES, Axis, Grid, Plan, Selector, Side, keys_of
from ui.app.answers import glimpse
from ui.app.form import writing_form
from ui.app.views.packs.fields import Fields
from ui.app.views.packs.trying import draw_trial
from ui.app.visit import Visit
from ui.app.writing import Done, Typed

say = Catalogue(__file__)

_TYPED = "typed"
_EXAMPLE = "2D6; 1:1; 2:1; 3:1\n2-4; A; A; B\n5-8; A; B; C\n9+; B; C; C"
_SELECTORS: dict[Selector, Message] = {
    "dice": say("A roll of dice"),
    "number": say("A number"),
    "difference": say("One number less another"),
    "odds": say("Odds, such as 3:1"),
    "choice": say("The player's choice"),
    "fixed": say("Nothing: it is always the same"),
}


def draw(visit: Visit, game: str) -> None:
    grids = making.book_grids(visit.workspace, game)
    if "table" not in visit.params and grids:
        _draw_tables(visit, grids)
        return
    table = visit.params.get("table", _TYPED)
    picked = next((grid for grid in grids if grid.passage == table), None)
    if picked is None and table != _TYPED:
        raise UmpireError(say("This game has no part “{part}”.", part=table[:80]))
    is_typed = picked is None or "copy" in visit.params
    fields = Fields(visit, f"make-{game}-{table}")
    chart = visit.params.get("chart") or (picked.passage if picked else None)
    with st.container():
        if chart and show(visit.workspace, chart, visit.lang).source.ocr:
            st.image(passage_picture(visit.workspace, chart) or b"", width="stretch", output_format="PNG")
    grid = _draw_sheet(fields, picked) if is_typed else picked
    if grid is None:
        return
    visit.html("views/packs/grid.html", grid=grid)
    if not is_typed:
        visit.html("templates/chips.html", chips=[(say("Correct the table"), visit.link_here(copy=1), False)])
    guess = making.guess(grid)
    fields.text("title", say("Title"), guess.title)
    for side in SIDES:
        _draw_axis(fields, grid, side, guess.axis(side))
    _draw_rule(fields, game, (picked.rule or (picked.passage if is_typed else None)) if picked else chart, is_typed)
    with st.container(key="questions"):
        is_sound = _draw_questions(fields, grid)
    _draw_saving(fields, game, None if is_typed else grid)
    if is_sound:
        _draw_draft(visit, game, grid, _plan(fields.values))


def _draw_tables(visit: Visit, grids: list[Grid]) -> None:
    typing = say("From a spreadsheet, or a chart that is only a picture")
    visit.html("templates/rows.html", rows=[(say("Paste or type a table"), typing, visit.link_here(table=_TYPED))])
    rows = [
        (
            grid.title,
            glimpse(" · ".join(filter(None, grid.headings)) + " — " + ", ".join(grid.keys)),
            visit.link_here(table=grid.passage),
        )
        for grid in grids
    ]
    visit.html("templates/rows.html", title=say("Tables in the books"), rows=rows)


def _draw_sheet(fields: Fields, picked: Grid | None) -> Grid | None:
    visit = fields.visit
    label = say("Paste the table with its headings, or type it: a line for each row, with ; between the cells")
    with st.container(key="code-sheet"):
        start = making.sheet_of(picked) if picked else ""
        sheet = fields.text("sheet", label, start, area=True, height=170, placeholder=_EXAMPLE)
    st.button(visit.label(say("Read the table")), key="read-sheet")  # leaving the field is what sends it
    return making.grid_in(sheet) if sheet.strip() else None


def _draw_axis(fields: Fields, grid: Grid, side: Side, guess: Axis) -> None:
    visit, keys = fields.visit, keys_of(grid, side)
    if len(keys) < 2:
        return
    with st.container(border=True, key=f"axis-{side}"):
        label = say("What selects the row?") if side == "row" else say("What selects the column?")
        names = {by: visit.text(name) for by, name in _SELECTORS.items()}
        by = fields.choice(f"{side}-by", label, names, guess.by, st.selectbox, filter_mode=None)
        if by == "fixed":
            places = {at: f"{at + 1}. {key}" for at, key in enumerate(keys)}
            fields.choice(f"{side}-fixed", say("The result stands in"), places, 0, st.selectbox, filter_mode=None)
        elif by == "dice":
            dice = fields.text(f"{side}-dice", say("Dice"), guess.dice, placeholder="2D6")
            if dice == guess.dice and dice and dice not in f"{grid.headings[0]} {grid.title}":
                visit.notice(
                    say("The table names no dice. {dice} is a guess: see what the book says.", dice=dice), "gap"
                )
        elif by in ("number", "choice"):
            fields.text(f"{side}-label", say("What the form calls it"), guess.label)
        else:
            fields.text(f"{side}-label", say("The first number"), placeholder=visit.text(say("Attack strength")))
            fields.text(f"{side}-against", say("The second number"), placeholder=visit.text(say("Defence strength")))
        if by not in ("fixed", "choice"):
            label = say("Shifts toward higher (+) or lower (-) odds, one a line")
            label = label if by == "odds" else say("Modifiers, one a line")
            examples = visit.text(say("In cover -1\nLeaders +1 each\nGround: open 0, woods -1"))
            fields.text(f"{side}-modifiers", label, area=True, placeholder=examples, height=126)


def _draw_rule(fields: Fields, game: str, guess: str | None, is_needed: bool) -> None:
    visit = fields.visit
    title = say("The passage that it cites") if is_needed else say("The passage on the roll and its modifiers")
    with st.container(border=True, key="rule") if is_needed else st.expander(visit.label(title), key="book-rule"):
        sought = fields.text("sought", say("Find the passage by some of its words"))
        searches = (sought or guess or fields.values["title"], "" if sought else fields.values["title"])
        rules = {
            rule.id: rule for words in searches for rule in making.find_rules(visit.workspace, game, words, visit.lang)
        }
        names = {rule.id: visit.label(f"{rule.title} — {glimpse(rule.text)}") for rule in rules.values()}
        if names:
            fields.choice("rule", title, names, guess)
        elif sought:
            visit.notice(say("No passage has these words."))


def _draw_questions(fields: Fields, grid: Grid) -> bool:
    visit = fields.visit
    with visit.errors_as_notices():
        survey = making.survey(grid, _plan(fields.values))
        for question in survey.questions:
            names = {option: visit.label(name) for option, name in question.options.items()}
            fields.choice(question.id, question.text, names, question.default)
        for note in survey.notes:
            visit.notice(note, "gap")
        return True
    return False


def _draw_saving(fields: Fields, game: str, from_book: Grid | None) -> None:
    visit = fields.visit

    def save(typed: Typed) -> Done:
        values = fields.at_tap(typed)
        grid = from_book or making.grid_in(values["sheet"])
        made = making.make_check(visit.workspace, game, grid, _plan(values), visit.lang)
        fields.forget()
        away = dict.fromkeys(("game", "part", "table", "copy", "chart", "facts"))
        return Done(say("The check is saved."), {**away, "view": "checks", "check": made.check})

    with writing_form(visit, fields.name, border=False) as form:
        form.reads(*fields.keys.values())
        form.button(say("Save the check"), save, primary=True)


def _draw_draft(visit: Visit, game: str, grid: Grid, plan: Plan) -> None:
    try:
        made = making.draft_of(visit.workspace, game, grid, plan, visit.lang)
    except UmpireError as lacking:
        visit.notice(lacking)
        return
    draw_trial(visit, making.trial_of(visit.workspace, game, made))
    visit.html("views/packs/files.html", summary=say("Show it as YAML"), files=made.files)


def _plan(values: Mapping[str, Any]) -> Plan:
    def axis(side: Side) -> Axis:
        texts = {name: values.get(f"{side}-{name}") or "" for name in ("dice", "label", "against", "modifiers")}
        return Axis(values.get(f"{side}-by") or "fixed", **texts, fixed=values.get(f"{side}-fixed") or 0)

    return Plan(values["title"] or "", axis("row"), axis("column"), values.get("rule"), values)
