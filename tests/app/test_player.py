"""A player's errands, in a real browser."""

import json

import pytest
from playwright.sync_api import expect

from corpus.languages import LANGUAGES
from kb.loading import load_game
from tests.app.forms import enter, verdict
from tests.app.serving import AWKWARD, ask, drawn, open_place, overflows, tap, visitor
from tests.checks.shipped import all_checks
from ui.app.examples import EXAMPLES

MOVE = str(EXAMPLES[0][1])


def test_a_players_errand(page, app):
    page.goto(app.url)
    expect(page.locator(".st-key-question input")).to_be_in_viewport()
    tap(page, MOVE)
    expect(verdict(page)).to_have_text("3 inches")
    expect(page.locator(".verdict")).to_be_in_viewport(ratio=1)
    expect(page.locator(".verdict .facts").first).to_contain_text("Points of Shock: 2")
    tops = [page.locator(part).first.bounding_box()["y"] for part in (".verdict", ".clause", ".original", ".working")]
    assert tops == sorted(tops)

    page.get_by_text("Change the facts as understood").click()
    enter(page, "Points of Shock", "1")
    expect(verdict(page)).to_have_text("4 inches")
    tap(page, "RU")
    expect(verdict(page)).to_have_text("4 дюйма")
    page.get_by_role("link", name="см", exact=True).click()
    expect(verdict(page)).to_have_text("10,2 см")
    page.reload()
    expect(verdict(page)).to_have_text("10,2 см")

    page.locator(".working a").first.click()
    expect(page.get_by_text("Расчёты по этому пункту")).to_be_visible()
    for shown in ("10,2 см", "4 дюйма", "4 inches", "3 inches"):
        page.go_back()
        expect(verdict(page)).to_have_text(shown)
        drawn(page)
    expect(page.get_by_label("Points of Shock", exact=True)).to_have_value("2")
    assert not overflows(page)

    ask(page, "Can ordnance use opportunity fire?")
    expect(verdict(page)).to_have_text("Forbidden")
    page.go_back()
    expect(page.locator(".st-key-question input")).to_have_value(MOVE)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_example_shows_its_kind_of_answer(umpire, lang):
    answers = [umpire.ask(example.in_language(lang)) for _, example in EXAMPLES]
    assert [answer.verdict for answer in answers] == ["value", "forbidden", "chance", "cited", "silent"]
    assert [answer.game for answer in answers] == [game for game, _ in EXAMPLES]


def test_the_page_speaks_the_browsers_language_and_the_answer_the_questions(browser, app):
    with visitor(browser, app, locale="de-AT") as page:
        page.goto(app.url)
        expect(page.locator(".tabs a").first).to_have_text("Fragen")
        expect(page.locator("html")).to_have_attribute("lang", "de")
        ask(page, EXAMPLES[1][1].in_language("fr"))
        expect(verdict(page)).to_have_text("Interdit")


def test_a_term_shows_its_meaning_on_touch(browser, app):
    with visitor(browser, app, has_touch=True, is_mobile=True) as page:
        page.goto(app.address(view="browse", clause="cc-no-ordnance"))
        term = page.locator(".term").first
        term.tap()
        shown = term.evaluate("term => getComputedStyle(term, '::after').content")
        assert any(term.meaning.en[:20] in shown for term in load_game("combat-commander").glossary.values())


def test_a_question_appears_as_typed(phone, app):
    phone.goto(app.url)
    ask(phone, AWKWARD)
    expect(phone.locator(".asked")).to_have_text(AWKWARD)
    assert not phone.get_by_test_id("stMain").locator("img").count()


def test_browsing_from_a_card_to_its_check(page, app):
    page.goto(app.url)
    for link in ("Browse", "Mud and Blood", "Cards"):
        tap(page, link)
    expect(page.locator(".card")).to_have_count(len(load_game("mud-and-blood").tables["cards"].rows))
    tap(page, "Mad Minute")
    expect(page.locator(".clause")).to_contain_text("model-written edition")
    expect(page.locator(".clause .gap").first).to_be_visible()
    page.locator('a[href*="check=mb-mad-minute"]').click()
    expect(page.locator(".st-key-check-verdict .verdict")).to_be_visible()

    open_place(page, view="browse", game="mud-and-blood", table="terrain", units="cm")
    expect(page.get_by_role("row").filter(has_text="Difficult")).to_contain_text("-2 (-5.1 cm)")
    open_place(page, view="browse", game="combat-commander")
    with page.expect_download() as saved:
        page.get_by_role("button", name="works offline").click()
    assert "cc-no-ordnance" in saved.value.path().read_text("utf-8")
    with page.expect_download() as saved:
        page.get_by_role("button", name="sheet to print").click()
    assert "Quick reference" in saved.value.path().read_text("utf-8")


def test_a_form_asks_for_what_is_missing_names_a_fault_and_draws_the_odds(phone, app):
    phone.goto(app.address(view="checks", check="mb-move"))
    expect(verdict(phone)).to_have_text("More facts needed")
    enter(phone, "Dice rolled", "4 7")
    expect(phone.locator(".st-key-check-verdict")).to_contain_text("Dice rolled: “7” is not allowed")
    enter(phone, "Dice rolled", "4, 5")
    expect(verdict(phone)).to_have_text("9 inches")
    phone.get_by_label("Terrain", exact=True).select_option("difficult")
    expect(verdict(phone)).to_have_text("5 inches")
    tap(phone, "DE")
    expect(verdict(phone)).to_have_text("5 Zoll")
    expect(phone.get_by_role("combobox", name="Gelände", exact=True)).to_have_value("difficult")

    facts = {"wanted": "chance", "action_dice": 2, "distance": 9}
    open_place(phone, view="checks", check="mb-move", facts=json.dumps(facts))
    expect(verdict(phone)).to_have_text("5/18 ≈ 27.8%")
    expect(phone.locator(".odds tbody tr")).to_have_count(11)
    for rolls, shown in [(1, "1/2 = 50%"), (30, "≈ 99.9%")]:
        open_place(phone, view="checks", check="to-cover-odds", facts=json.dumps({"base_save": 4, "rolls": rolls}))
        expect(verdict(phone)).to_have_text(shown)


def test_a_remedy_is_one_tap_and_an_unclear_rule_shows_each_outcome(phone, app):
    phone.goto(app.address(view="checks", check="cc-opportunity-shot", facts='{"ordnance":true}'))
    expect(verdict(phone)).to_have_text("Forbidden")
    phone.locator(".remedies a").first.click()
    expect(verdict(phone)).to_have_text("Allowed")

    open_place(phone, view="checks", check="mb-move", facts='{"rolls":[1,5],"terrain":"difficult"}')
    expect(verdict(phone)).to_have_text("The text allows several readings")
    expect(phone.locator(".alternative h3")).to_contain_text(["3 inches", "2 inches"])


def test_every_check_draws_its_form(phone, app):
    phone.goto(app.address(view="checks"))
    listed = set()
    for game in {check.game for check in all_checks().values()}:
        open_place(phone, view="checks", game=game)
        listed |= {link.get_attribute("href").rpartition("=")[2] for link in phone.locator(".rows a").all()}
    assert listed == set(all_checks())
    for check in listed:
        open_place(phone, view="checks", check=check, lang="ru")
        expect(phone.locator(".verdict")).to_be_visible()
        assert not overflows(phone), check
