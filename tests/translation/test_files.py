"""Faults that show only in a whole file: in plural forms, between entries, and across a book's lists."""

import polib
import pytest

from corpus.files import File
from engine.translation.pipeline import compare_texts
from engine.translation.workbench.analysis import Inputs
from engine.translation.workbench.comparing import review_of
from tests.shared import SHARED
from tests.translation.texts import paired, written

RULES = {
    "ru": "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);",
    "de": "nplurals=2; plural=n != 1;",
    "fr": "nplurals=2; plural=n > 1;",
}
CARDS = ("Draw one card.", "Draw %d cards.")


def plural_findings(workspace, lang, source, forms, rule=None):
    catalogue = polib.POFile()
    catalogue.metadata = {"Language": lang, "X-Source-Language": "en", "Plural-Forms": rule or RULES[lang]}
    catalogue.append(polib.POEntry(msgid=source[0], msgid_plural=source[1], msgstr_plural=dict(enumerate(forms))))
    review = review_of(workspace, Inputs(File("rules.po", str(catalogue).encode())))
    return [(finding.kind, finding.pair) for finding in review.findings]


@pytest.mark.parametrize(
    ("lang", "forms", "unfit"),
    [
        ("ru", ["Возьмите %d карту.", "Возьмите %d карты.", "Возьмите %d карт."], []),
        ("ru", ["Возьмите %d новую карту.", "Возьмите %d новые карты.", "Возьмите %d новых карт."], []),
        ("ru", ["Возьмите одну карту.", "Возьмите %d карты.", "Возьмите %d карт."], [0]),
        ("ru", ["Возьмите %d карту.", "Возьмите %d карт.", "Возьмите %d карты."], [1, 2]),
        ("ru", ["Возьмите %d карту.", "Возьмите %d карт.", "Возьмите %d карт."], [1]),
        ("ru", ["Возьмите %d карт.", "Возьмите %d карты.", "Возьмите %d карт."], [0]),
        ("ru", ["Возьмите %d карту.", "Возьмите %d карты."], [1]),
        ("de", ["Ziehe eine Karte.", "Ziehe %d Karten."], []),
        ("de", ["Ziehe %d Karte.", "Ziehe %d Karten."], []),
        ("de", ["Ziehe %d Kärtchen.", "Ziehe %d Kärtchen."], []),
        ("de", ["Ziehe eine Karte.", "Ziehe eine Karte."], [1]),
        ("de", ["Ziehe eine Karte.", "Ziehe %d Karte."], [1]),
        ("de", ["Ziehe %d Karten.", "Ziehe %d Karte."], [0]),
        ("de", ["Ziehe %d Karten.", "Ziehe %d Karten."], [0]),
        ("fr", ["Piochez une carte.", "Piochez %d cartes."], []),
        ("fr", ["Piochez %d carte.", "Piochez %d carte."], [1]),
        ("fr", ["Piochez %d cartes.", "Piochez %d cartes."], [0]),
    ],
)
def test_a_plural_form_fits_the_numbers_it_serves(workspace, lang, forms, unfit):
    assert plural_findings(workspace, lang, CARDS, forms) == [("plural", form) for form in unfit]


def test_the_french_singular_serves_zero_too(workspace):
    source = ("%d card is left.", "%d cards are left.")
    assert plural_findings(workspace, "fr", source, ["Il reste une carte.", "Il reste %d cartes."]) == [("plural", 0)]
    assert not plural_findings(workspace, "de", source, ["Eine Karte ist übrig.", "%d Karten sind übrig."])


def test_a_russian_noun_may_stand_in_any_case(workspace):
    source = ("A group of %d player.", "A group of %d players.")
    assert not plural_findings(
        workspace, "ru", source, [f"Группа из %d {w}." for w in ("игрока", "игроков", "игроков")]
    )


@pytest.mark.parametrize("rule", ["nplurals=INTEGER; plural=EXPRESSION;", "nplurals=2; plural=n/0;", "plural=n+"])
def test_an_unusable_plural_rule_gives_way_to_the_languages(workspace, rule):
    assert plural_findings(workspace, "de", CARDS, ["Ziehe eine Karte."] * 2, rule) == [("plural", 1)]


@pytest.mark.parametrize(
    ("source", "target", "faulty"),
    [
        (["Attack: 3", "Defence: 2"], ["Angriff: 3", "Angriff: 2"], [1]),
        (["Hand limit", "Time limit"], ["Zeitlimit", "Zeitlimit"], [0]),
        (["Minimum players", "Maximum players"], ["Maximale Spielerzahl"] * 2, [0, 1]),
        (["Player", "Players", "Begin", "Start"], ["Spieler", "Spieler", "Beginnen", "Beginnen"], []),
    ],
)
def test_one_translation_for_two_labels(workspace, source, target, faulty):
    assert sorted({finding.pair for finding in paired(workspace, source, target, ("en", "de")).findings}) == faulty


def test_an_item_under_another_head_of_a_book(workspace):
    source = (
        "# Summer\n\n- Sow the grain in the fields.\n- Shear all the sheep.\n\n# Winter\n\n- Cut wood in the forest."
        "\n- Mend the nets.\n- Feed the cattle in the barn."
    )
    summer, winter = "# Sommer\n\n- Säe das Getreide auf den Feldern.\n", "\n# Winter\n\n"
    sheep, wood = (
        "- Schere alle Schafe.\n",
        "- Hacke Holz im Wald.\n- Flicke die Netze.\n- Füttere das Vieh im Stall.\n",
    )

    def found(target):
        comparison = compare_texts(workspace, written(source, "en.md"), written(target, "de.md"))
        return [finding.message for finding in comparison.findings]

    assert not found(summer + sheep + winter + wood)
    assert found(summer + winter + wood + sheep) == ["“Shear all the sheep” has moved from “Summer” to “Winter”."]


@pytest.mark.skipif(not (SHARED / "cases").is_dir(), reason="needs the shared cases")
@pytest.mark.parametrize(
    ("name", "faulty", "either"),
    [
        ("meaning.de", {1, 2}, {3}),
        ("icons.de", {1, 2, 3}, set()),
        ("placeholders.fr", {1, 2, 3, 4}, set()),
        ("qualifiers.ru", {1, 2}, {3}),
        ("plural.ru", {1}, set()),
        ("labels.fr", {2}, {1}),
        ("good-spaces.fr", set(), set()),
        ("good-wording.fr", set(), set()),
        ("good-wording.ru", set(), set()),
        ("good-wording.de", set(), {2}),
        ("good-layout.fr", set(), {2}),
    ],
)
def test_the_shared_cases(workspace, name, faulty, either):
    review = review_of(workspace, Inputs(File.at(SHARED / "cases" / f"{name}.po")))
    assert {finding.pair for finding in review.findings} - either == faulty
