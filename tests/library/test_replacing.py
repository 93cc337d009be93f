"""An import replaces only what it surely supersedes, that can be undone, and house rulings keep to their rules."""

import json
from pathlib import PurePath

import pytest

from corpus.errors import UmpireError
from engine.asking.showing import show
from engine.desk.rulings import rule_on
from engine.library.games import list_games
from engine.library.importing import import_paths, import_uploads
from engine.library.listing import list_documents, list_earlier_printings
from engine.library.managing import remove, rename
from engine.library.naming import game_named_after, names_an_amendment
from engine.library.printing_marks import marks_in, order_of
from engine.library.replacing import bring_back, remove_printing, replace_document
from engine.library.same_rule import is_rewording
from tests.library.books import ENGLISH, ERRATA, GERMAN, RUSSIAN

LATER = ENGLISH.replace("eighteen", "twenty")
UNTITLED = ENGLISH.replace("# Skirmish\n", "")
BOILERPLATE = "The game lasts six turns.\n\nEach side deploys within a foot of its own table edge.\n\n"
BRIDGE = BOILERPLATE + "Whoever holds the bridge at the end wins."
HILL = BOILERPLATE + "Three batteries must reach the summit before dusk."


@pytest.fixture
def saved(shelf, tmp_path):
    def save_and_import(name, text, game="skirmish", **options):
        (file := tmp_path / name).parent.mkdir(exist_ok=True)
        file.write_text(text, "utf-8")
        return import_paths(shelf.workspace, [file], game, **options).files[0]

    return save_and_import


def passages(shelf):
    with shelf.workspace.library.querying() as snapshot:
        return [stored for document in snapshot.documents() for stored in snapshot.passages(document)]


def rule(shelf, phrase, document=None):
    (stored,) = [one for one in passages(shelf) if phrase in one.passage.text and document in (None, one.document.name)]
    return rule_on(shelf.workspace, stored.id, f"On {phrase} in {document}.")


def ruled(shelf):
    """The texts beside which a house ruling is shown."""
    return [one.passage.text for one in passages(shelf) if show(shelf.workspace, one.id, "en").house_rulings]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("duel", "duel v2"),
        ("duel v1.9", "duel v1.10"),
        ("duel_1.2", "duel_1.2.1"),
        ("duel rev 3", "duel rev 3b"),
        ("Duel, 1st edition, 3rd printing", "Duel, second edition"),
        ("Duell", "Duell 2. Auflage"),
        ("Duel 2e édition", "Duel troisième édition"),
        ("Дуэль, 2-е издание", "Дуэль, третье издание"),
        ("duel 31.12.2023", "duel 2024-01-15"),
        ("duel draft", "duel"),
        ("duel", "duel revised"),
    ],
)
def test_which_printing_is_the_later(old, new):
    assert order_of(marks_in(old), marks_in(new)) == "later"
    assert order_of(marks_in(new), marks_in(old)) in ("earlier", "doubtful")


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (("rules.txt", UNTITLED), ("rules.txt", "Ships sail ten inches.\n\nA reef sinks them.")),
        (("rules.md", UNTITLED), ("rules.md", GERMAN)),
        (("Bridge/scenario.txt", BRIDGE), ("Hill/scenario.txt", HILL)),
        (("Bridge/scenario.md", ENGLISH), ("Hill/scenario.md", LATER)),
        (("scenario.txt", BRIDGE), ("scenario.txt", HILL)),
        (("duel-v2.md", LATER), ("duel-v1.md", ENGLISH)),
        (("duel-v2.md", LATER), ("duel.md", ENGLISH)),
        (("duel.md", f"Version 2.0\n\n{LATER}"), ("duel.md", f"Version 1.3\n\n{ENGLISH}")),
        (("errata.md", ERRATA), ("errata.md", "# Skirmish errata\n\nRule 3.2: it takes three turns.")),
        (("errata.md", ERRATA), ("errata.md", ERRATA.replace("2.1", "2.60"))),
    ],
)
def test_what_is_not_surely_a_later_printing_replaces_nothing(shelf, saved, first, second):
    assert [saved(*first).status, saved(*second).status, len(shelf.contents())] == ["added", "added", 2]
    assert [shelf.add(PurePath(name).name, text, "up").status for name, text in (first, second)][1] == (
        "replaced" if second[1] == LATER else "added"
    )


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (("rules.txt", "6.2 Cavalry moves six inches."), ("rules.txt", "6.2 Cavalry moves eight inches.")),
        (("rules.md", UNTITLED), ("rules.md", f"{UNTITLED}\n{BRIDGE}\n\n{RUSSIAN.partition(chr(10))[2]}")),
        (("v1/rules.md", ENGLISH), ("v2/rules.md", LATER)),
        (("errata.md", ERRATA), ("errata.md", ERRATA.replace("twenty", "thirty") + "\nRule 3.2: three turns.")),
    ],
)
def test_what_surely_is_replaces(saved, first, second):
    assert [saved(*first).status, saved(*second).status] == ["added", "replaced"]


def test_a_replaced_printing_is_brought_back_and_that_is_undone_in_turn(shelf, run):
    shelf.add("duel.md", ENGLISH)
    rename(shelf.workspace, "skirmish", "duel.md", "Core")
    before = passages(shelf)
    number = shelf.add("duel v2.md", LATER).earlier_printing
    again = shelf.add("duel.md", ENGLISH)
    assert (again.status, again.earlier_printing) == ("unchanged", number)
    assert f"skirmish {number}  Core: replaced on" in run("library", "earlier").stdout
    report = json.loads(run("library", "bring-back", "skirmish", number, "--json").stdout)
    assert [(one.id, one.document.name, one.passage) for one in passages(shelf)] == [
        (one.id, "Core", one.passage) for one in before
    ]
    assert "eighteen" in shelf.first("How far do archers shoot?").text
    assert [(one.name, one.replaced_by) for one in list_earlier_printings(shelf.workspace)] == [("duel v2.md", "Core")]
    bring_back(shelf.workspace, "skirmish", report["earlier_printing"], keep=True)
    assert (len(shelf.contents()), list_earlier_printings(shelf.workspace)) == (2, [])
    with pytest.raises(UmpireError, match="no earlier printing"):
        bring_back(shelf.workspace, "skirmish", number)


def test_an_earlier_printing_outlasts_its_successor_but_not_its_own_removal(shelf):
    _, second, third = (shelf.add(f"duel v{n}.md", ENGLISH.replace("eighteen", f"{n}0")) for n in (1, 2, 3))
    remove(shelf.workspace, "skirmish", "duel v3.md")
    remove_printing(shelf.workspace, "skirmish", second.earlier_printing)
    assert [(one.name, one.replaced_by) for one in list_earlier_printings(shelf.workspace)] == [("duel v2.md", None)]
    assert bring_back(shelf.workspace, "skirmish", third.earlier_printing).document == "duel v2.md"
    shelf.add("duel v4.md", LATER)
    remove(shelf.workspace, "skirmish")
    with shelf.workspace.library.querying() as snapshot:
        assert snapshot.former_documents() == []


@pytest.mark.parametrize(
    ("lang", "old", "new", "is_same"),
    [
        ("en", "6.2 Cavalry may not enter woods.", "6.2 A leader may reroll one morale test in each game.", False),
        ("en", "6.2 Cavalry may not enter woods.", "6.2 Artillery may not enter woods.", False),
        ("en", "6.2 Cavalry may not enter woods.", "6.2 Cavalry may not enter swamps.", False),
        ("en", "6.2 Cavalry may not enter woods.", "6.2 Cavalry rerolls one morale test.", False),
        (
            "en",
            "A unit of horse that enters a wood stops there.",
            "A unit of foot that enters a wood stops there.",
            False,
        ),
        ("en", "6.2 Cavalry may not enter woods.", "6.3 Cavalry may enter woods.", True),
        ("en", "Cavalery may not enter woods.", "Cavalry may never enter woods or swamps.", True),
        ("de", "Reiter ziehen zwölf Zoll.", "Reiter ziehen zehn Zoll.", True),
        ("de", "Reiter ziehen zwölf Zoll.", "Wagen ziehen zwölf Zoll.", False),
        ("ru", "Пулемёт стреляет на тридцать дюймов.", "Пулемёт стреляет на двадцать дюймов.", True),
        ("ru", "Пушка не входит в лес.", "Конница не входит в лес.", False),
        ("fr", "La cavalerie ne peut pas entrer dans un bois.", "L'artillerie ne peut pas entrer dans un bois.", False),
    ],
)
def test_a_rewording_is_told_from_another_rule(lang, old, new, is_same):
    assert is_rewording(old, new, lang) == is_same


def test_a_ruling_does_not_pass_to_the_rule_that_took_its_number_and_returns_with_its_own(shelf):
    shelf.add("rules.md", ENGLISH)
    ruling, kept = rule(shelf, "catapult"), rule(shelf, "Archers")
    report = shelf.add(
        "rules v2.md", LATER.replace("A catapult needs a whole turn to reload", "A leader may reroll once")
    )
    assert (report.detached_rulings, f"differently now: {kept.id}" in report.message) == ([ruling.id], True)
    assert shelf.ask("May a leader reroll?").house_rulings == []
    assert [text[:3] for text in ruled(shelf)] == ["2.1"]
    bring_back(shelf.workspace, "skirmish", report.earlier_printing)
    assert [text[:3] for text in ruled(shelf)] == ["2.1", "2.6"]


def test_a_ruling_follows_a_rule_that_moves_but_not_a_sentence_that_now_speaks_of_others(shelf):
    leaning, alone = "It cannot cross rivers at night.\n\n", "Elephants frighten all horses nearby.\n\n"
    shelf.add("rules.md", ENGLISH.replace("## 2 Shooting", f"{leaning}{alone}## 2 Shooting"))
    rule(shelf, "It cannot"), rule(shelf, "Elephants")
    assert shelf.add("rules.md", f"{ENGLISH}\n{leaning}{alone}").status == "replaced"
    assert ruled(shelf) == [alone.strip()]


@pytest.mark.parametrize("way", ["import, then remove", "remove, then import", "remove the game", "this replaces"])
def test_a_ruling_stays_with_its_rule_in_a_printing_of_another_name(shelf, way):
    shelf.add("rules.md", ENGLISH)
    ruling = rule(shelf, "catapult")
    if way.startswith("remove"):
        assert ruling.id in str(remove(shelf.workspace, "skirmish", "rules.md" if "," in way else None))
    later = LATER.replace("# Skirmish", "# Skirmish at the club").replace("2.6 ", "2.7 ")
    assert shelf.add("scan0012.md", later).status == "added"
    rule(shelf, "wizard", "scan0012.md")
    if way == "import, then remove":
        remove(shelf.workspace, "skirmish", "rules.md")
    elif way == "this replaces":
        assert replace_document(shelf.workspace, "skirmish", "scan0012.md", "rules.md").detached_rulings == []
    assert [text[:14] for text in ruled(shelf)] == ["2.7 A catapult", "2.60 A wizard "]
    assert [note.id for note in shelf.ask("How long does a catapult need to reload?").house_rulings] == [ruling.id]
    assert show(shelf.workspace, ruling.about, "en").source.document == "scan0012.md"


@pytest.mark.parametrize("hill_first", [True, False])
def test_a_ruling_does_not_pass_to_another_scenario_with_the_same_sentence(shelf, saved, hill_first):
    saved("Bridge/scenario.txt", BRIDGE)
    rule(shelf, "six turns")
    if hill_first:
        saved("Hill/scenario.txt", HILL)
    remove(shelf.workspace, "skirmish", "scenario.txt")
    saved("Hill/scenario.txt", HILL)
    assert ruled(shelf) == []
    saved("Bridge/scenario.txt", BRIDGE)
    assert ruled(shelf) == ["The game lasts six turns."]


@pytest.mark.parametrize(
    ("name", "game"),
    [
        ("jersi 2nd printing.pdf", "jersi"),
        ("Auftrieb 2. Auflage.docx", "auftrieb"),
        ("Окопы, второе издание.md", "окопы"),
        ("Ba\u0308renjagd Regeln v1.2 (1).md", "bärenjagd"),
        ("Errata for Baltek 2.md", "baltek-2"),
        ("Правила 2-е издание.md", "правила"),
        ("R2 Wars.md", "r2-wars"),
        ("Print 2 Play.md", "print-2-play"),
        ("Siege 1½ Hours.md", "siege-1½-hours"),
        ("Old West.txt", "old-west"),
        ("C++ Wars.txt", "c-plus-plus-wars"),
        ("C Wars.txt", "c-wars"),
        ("Baltek+FAQ.pdf", "baltek"),
    ],
)
def test_the_game_that_a_name_gives(name, game):
    assert game_named_after(PurePath(name)) == game


def test_changes_are_errata_only_beside_a_games_name():
    names = ["changes", "Duel changes", "Duel rule changes", "Regeländerungen", "Formation changes"]
    assert [names_an_amendment(name, ["Duel"]) for name in names] == [True, True, True, True, False]


@pytest.mark.parametrize("name", ["duel 2nd printing.md", "Duel 2. Auflage.txt", "duel revised.md"])
def test_a_printing_without_a_game_finds_its_book(shelf, name):
    shelf.add("duel.en.md", ENGLISH, "club")
    report = shelf.add(name, LATER, None)
    assert (report.game, report.status) == ("club", "replaced")


def test_errata_go_to_the_game_that_they_name_or_come_with_and_make_none(shelf, saved):
    bare = "Rule 2.1: the range is now twenty inches."
    for report in (shelf.add("errata.md", bare, None), saved("Downloads/Official FAQ 2024.md", bare, None)):
        assert (report.status, report.needs_game) == ("failed", True)
    assert list_documents(shelf.workspace) == []
    together = import_uploads(shelf.workspace, [("errata.md", bare.encode()), ("skirmish.md", ENGLISH.encode())])
    assert [file.game for file in together.files] == ["skirmish", "skirmish"]
    assert shelf.add("faq.md", ERRATA, None).game == "skirmish"
    assert shelf.add("Тактические опции, поправки.md", bare, None).game == "tactical-options"


def test_no_two_games_have_one_name(shelf):
    assert [shelf.add("a.md", GERMAN, game).game for game in ("Duel", "duel", "Mud-And-Blood", "club")] == [
        *("Duel", "Duel", "mud-and-blood", "club")
    ]
    for name in ("DUEL", "Mud & Blood", "Грязь и кровь"):
        with pytest.raises(UmpireError, match="already called"):
            rename(shelf.workspace, "club", None, name)
    rename(shelf.workspace, "club", None, "Siege")
    assert shelf.add("Siege.md", RUSSIAN, None).game == "club"
    shelf.add("a.md", GERMAN, "siege")
    assert [game.name for game in list_games(shelf.workspace, "en")][-2:] == ["Siege (club)", "siege"]


def test_a_game_with_a_files_common_name_does_not_draw_other_games_books(shelf, saved):
    assert shelf.add("rules.md", ENGLISH, None).game == "rules"
    assert saved("Belagerung/rules.md", GERMAN, None).game == "belagerung"
    assert saved("Desktop/rules v2.md", LATER, None).status == "replaced"
