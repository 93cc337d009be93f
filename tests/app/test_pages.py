"""What holds on every page: it fits a phone, speaks the reader's language, and survives a damaged link."""

import re

import pytest
from playwright.sync_api import expect

from corpus.languages import LANGUAGES
from engine.desk.ledger import record_battle, start_campaign
from engine.desk.rulings import rule_on
from engine.workspace import Workspace
from kb.cells import describe_tables
from kb.loading import load_games
from tests.app.serving import ask, open_place, overflows
from ui.app.examples import EXAMPLES

PLACES = [
    {},
    *({"q": example.in_language("ru")} for _, example in EXAMPLES),
    {"view": "browse"},
    {"view": "browse", "game": "mud-and-blood"},
    {"view": "browse", "game": "mud-and-blood", "table": "movement"},
    {"view": "browse", "game": "tactical-options", "table": "options"},
    {"view": "checks", "game": "tactical-options"},
    {"view": "checks", "check": "mb-move"},
    {"view": "checks", "check": "cc-opportunity-fire", "facts": '{"events":[{"kind":"attack"}]}'},
    {"view": "desk"},
    {"view": "desk", "item": "mb-gap-die-below-zero"},
    {"view": "desk", "part": "rulings"},
    {"view": "desk", "ruling": "hr-1"},
    {"view": "desk", "part": "campaigns"},
    {"view": "desk", "part": "campaigns", "campaign": "1914"},
    {"view": "desk", "part": "backup"},
    {"view": "library"},
    {"view": "library", "game": "mud-and-blood"},
]
# Proper names, quoted words, and the word that an icon font draws as an arrow.
NAMES = re.compile(
    r"«.*?»|keyboard_arrow_\w+|umpire|Combat Commander: Europe|Markdown|HTML|DOCX|ODT|EPUB|PDF|FAQ|BEF|LOS|\S+\.txt",
    re.IGNORECASE,
)
ANY_SCROLLS = "boxes => boxes.some(box => box.scrollWidth > box.clientWidth)"
DAMAGED = [
    ({"view": "../x"}, "There is no page"),
    ({"q": "?!"}, "The question is empty"),
    ({"q": "move", "game": "chess"}, "Unknown game"),
    ({"q": str(EXAMPLES[0][1]), "facts": "{"}, "facts in this link are damaged"),
    ({"q": str(EXAMPLES[0][1]), "facts": '{"shock":-1}'}, "Points of Shock: “-1” is not allowed"),
    ({"view": "browse", "clause": "cc-no-ordnanc"}, "Did you mean cc-no-ordnance"),
    ({"view": "browse", "game": "mud-and-blood", "table": "x"}, "no part “x”"),
    ({"view": "browse", "game": "mud-and-blood", "document": "x", "start": "-1"}, "no document “x”"),
    ({"view": "checks", "check": "x"}, "Unknown check"),
    ({"view": "checks", "check": "mb-move", "facts": '{"unit":"\\ud800"}'}, "damaged"),
    ({"view": "checks", "check": "mb-move", "facts": '{"distance":NaN}'}, "damaged"),
    ({"view": "checks", "check": "mb-move", "facts": '{"unit":[],"shock":1e99,"rolls":{},"hidden":3}'}, "Who moves"),
    ({"view": "checks", "check": "mb-move", "facts": '{"x":1}'}, "no such field"),
    ({"view": "checks", "check": "cc-opportunity-fire", "facts": '{"events":[7]}'}, "events"),
    ({"view": "desk", "part": "x"}, "There is no page"),
    ({"view": "desk", "item": "x"}, "has the id"),
    ({"view": "desk", "ruling": "x"}, "no house ruling"),
    ({"view": "desk", "question": " "}, "The question is empty"),
    ({"view": "desk", "part": "campaigns", "campaign": "x"}, "no campaign"),
    ({"view": "library", "game": "\x00"}, "Unknown game"),
    ({"view": "library", "game": "mud-and-blood", "document": "x"}, "no part “x”"),
]


@pytest.fixture(scope="module", autouse=True)
def _a_used_desk(app):
    workspace = Workspace(app.home)
    rule_on(workspace, "mb-gap-spotting-target", number=8)
    start_campaign(workspace, "1914", ["I"])
    record_battle(workspace, "1914", {"I": 150})


def errors(page):
    return page.locator(".note.error:not(.offline)")


@pytest.mark.parametrize("lang", ["ru", "de", "fr"])
def test_every_page_fits_a_phone_in_its_language(phone, app, lang):
    phone.goto(app.address(view="browse"))
    for place in PLACES:
        open_place(phone, **place, lang=lang)
        assert not errors(phone).count(), place
        assert not overflows(phone), place
        assert phone.locator(".tabs").evaluate("tabs => tabs.scrollWidth <= innerWidth")
        if lang == "ru":  # among Cyrillic, any English word stands out
            for box in phone.get_by_role("textbox").all()[:1]:
                box.press_sequentially("1")  # this is when Streamlit would say "Press Enter"
            assert not re.findall("[A-Za-z]{3,}", NAMES.sub("", phone.inner_text("body"))), place


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_table_is_drawn_whole_on_a_phone(phone, app, lang):
    phone.goto(app.address(view="browse"))
    for game in load_games():
        rows = {table.id: len(table.rows) for table in describe_tables(game, "de")} | {"glossary": len(game.glossary)}
        for table, count in rows.items():
            open_place(phone, view="browse", game=game.id, table=table, lang=lang, units="cm")
            expect(phone.locator(".card, .grid tbody tr, .rows > div")).to_have_count(count)
            assert not overflows(phone), table
            assert not phone.locator(".scroller").evaluate_all(ANY_SCROLLS), table


def test_a_damaged_link_names_its_fault(phone, app):
    phone.goto(app.address(view="browse", lang="xx", units="ell"))
    for place, fault in DAMAGED:
        open_place(phone, **place)
        expect(errors(phone)).to_contain_text(fault)
    open_place(phone)
    ask(phone, "word " * 20_000)
    expect(errors(phone)).to_contain_text("The question is too long")
