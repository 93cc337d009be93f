"""A pack from one club's library to another's, and through printings."""

import json
import zipfile

import pytest
from markdown_it import MarkdownIt

from corpus.text import words
from engine import UmpireError
from engine.desk.rulings import list_rulings, rule_on, rule_on_question, withdraw_ruling
from engine.library.backup import restore_backup, save_backup
from engine.packs import confirm_passages, list_packs, remove_pack
from kb.loading import SHIPPED
from tests.catalogues import ROOT
from tests.packs.books import BOOK, PACK, RULINGS, edited, written
from tests.readers.files import bare_docx

REPRINT = BOOK.replace("up to 6", "up to 8").replace("| 2-4 | Retreat", "| 2-4 | Panic")


def texts_in(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def test_checks_cite_the_books_passages(packed):
    assert packed.rulings() == RULINGS
    answer = packed.check("fight", {"difference": 3})
    assert (answer.citations[0].text, len(answer.citations)) == ("Difference: 2-4; Result: Retreat; Losses: 1", 3)
    assert "6 inches" in packed.check("march", {"inches": 7}).citations[0].text
    assert [game.name for game in packed.games() if game.id == "border"] == ["Border Wars"]


@pytest.mark.parametrize("name", ["saved.zip", "saved"])
def test_it_fits_another_format_under_another_id(packed, other, name):
    other.book(MarkdownIt("commonmark").enable("table").render(BOOK), "regeln.html", "grenze")
    added = other.add_pack(packed.saved(name=name))
    assert (added.game, added.misfits, added.cases.passed, other.rulings()) == ("grenze", [], 2, RULINGS)


def test_it_fits_a_word_file_with_other_paragraphs(packed, other):
    def paragraph(text, bold=False):
        return f"<w:p><w:r>{'<w:rPr><w:b/></w:rPr>' * bold}<w:t>{text}</w:t></w:r></w:p>"

    def block(text):
        if not text.startswith("|"):
            return paragraph(text.lstrip("# ").upper(), True) if text.startswith("#") else paragraph(text)
        rows = [line.strip("|").split("|") for line in text.split("\n") if "---" not in line]
        cells = ("".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) for row in rows)
        return f"<w:tbl><w:tr>{'</w:tr><w:tr>'.join(cells)}</w:tr></w:tbl>"

    recut = BOOK.replace("turn. It", "turn.\n\nIt").replace("roll.\n\nA unit", "roll. A unit")
    other.book(bare_docx("".join(map(block, recut.split("\n\n")))), "border.docx")
    assert (other.add_pack(packed.saved()).misfits, other.rulings()) == ([], RULINGS)


def test_a_saved_pack_holds_none_of_the_book(club, other):
    quoted = "It may not enter a river except at a ford"
    typed = (
        "clause: Combat\ncolumns: [gap, outcome, losses]\nrows: [[0–1, Stand-off, 0], [2-4, Retreat, 1], [5+, Rout, 2]]"
    )
    club.book()
    club.add({**edited("checks/all.yaml", "Within reach.", f"Yes. {quoted}. # {quoted}"), "tables/combat.yaml": typed})
    saved = club.save_pack("border", club.folder / "saved.zip")
    text = "".join(texts_in(saved.file).values())
    assert {"river", "infantry", "movement", "supply", "retreat"}.isdisjoint(words(text))
    assert "# The author's note." in text and saved.cut == ["checks/all.yaml:7"] * 2
    other.book()
    other.add_pack(saved.file)
    assert other.rulings() == RULINGS


@pytest.mark.parametrize("is_saved", [True, False])
def test_it_starts_to_fit_once_its_book_is_imported(packed, other, is_saved):
    added = other.add_pack(packed.saved() if is_saved else packed.folder / "pack")
    assert {misfit.fit for misfit in list_packs(other.workspace)[0].misfits} == {"lost"} and added.cases.skipped == 1
    answer = other.check("march", {"inches": 6})
    assert (answer.verdict, answer.citations) == ("silent", []) and answer.misfits
    with pytest.raises(UmpireError, match="Import that book"):
        other.check("fight", {"difference": 3})
    assert other.book(game="grenze" if is_saved else None).misfits == []
    assert other.rulings() == RULINGS and len(other.games()) == 4
    assert other.book(REPRINT, game="grenze" if is_saved else "border").misfits


def test_another_book_under_the_same_id_gets_nothing(packed, other):
    other.book("# Border\n\n## 1.2 Morale\n\nEvery spaceship keeps its shields up for the whole battle.\n")
    assert other.add_pack(packed.saved()).game == "border-2"
    assert other.ask("1.2", game="border").citations[0].checks == []


def test_a_changed_passage_holds_its_checks_back_until_it_is_confirmed(packed, other):
    saved = packed.saved()
    imported = packed.book(REPRINT)
    assert [(one.fit, one.used_by) for one in imported.misfits] == [("changed", ["march"]), ("changed", ["combat"])]
    assert "march" in imported.message
    assert packed.rulings() == {**RULINGS, "march": "cited", "fight": "cited"}
    assert "8 inches" in packed.check("march", {"inches": 6}).citations[0].text
    assert packed.add(edited("checks/all.yaml", "Too far.", "Far too far.")).misfits  # no edit clears it
    other.book(REPRINT)
    assert len(other.test_pack(saved).misfits) == len(other.add_pack(saved).misfits) == 2
    with pytest.raises(UmpireError, match=r"does not state: 6 \(march\)\."):
        confirm_passages(packed.workspace, "border")
    packed.add(edited("checks/all.yaml", "inches > 6", "inches > 8"))
    assert "8 (march)" in str(confirm_passages(packed.workspace, "border"))
    assert packed.rulings() == {**RULINGS, "fight": "Panic"} and list_packs(packed.workspace)[0].misfits == []


def test_a_number_that_passes_to_another_rule_takes_no_check_along(packed):
    start, end = BOOK.index("Morale"), BOOK.index("## 2 ")
    packed.book(BOOK[:start] + "Shooting\n\nA musket reaches 18 inches.\n\n" + BOOK[end:], replaces="border.md")
    answer = packed.check("rally", {})
    assert (answer.verdict, answer.value, answer.citations) == ("silent", None, [])
    shooting = packed.ask("1.2", game="border").citations[0]
    assert (shooting.checks, shooting.gaps) == ([], [])


def test_adding_again_changes_nothing_and_an_edit_updates(packed):
    before = (packed.workspace.home / "packs.sqlite").read_bytes()
    assert packed.add().status == packed.add(name="copy").status == "unchanged"
    assert (packed.workspace.home / "packs.sqlite").read_bytes() == before
    updated = packed.add(edited("checks/all.yaml", "inches > 6", "inches > 5"))
    assert (updated.status, updated.conflicts, packed.rulings()["march"]) == ("updated", [], "forbidden")


def test_a_later_save_updates_and_an_earlier_one_does_not(packed, other):
    first = packed.saved(name="first.zip")
    assert packed.saved().read_bytes() == first.read_bytes()
    assert packed.add_pack(first).status == "unchanged"
    packed.add(edited("checks/all.yaml", "inches > 6", "inches > 5"))
    other.book()
    assert [other.add_pack(one).status for one in (first, packed.saved(), first)] == ["added", "updated", "unchanged"]
    assert other.rulings()["march"] == "forbidden"


def test_another_clubs_pack_overwrites_nothing_and_can_be_removed(packed, other):
    theirs = edited("checks/all.yaml", "inches > 6", "inches > 5")
    other.book()
    other.add({**theirs, "checks/more.yaml": "{id: feed, clause: Supply, rules: [value: 3]}"})
    added = packed.add_pack(other.saved())
    assert [(one.kind, one.id, one.kept) for one in added.conflicts] == [("check", "march", "pack")]
    assert (packed.rulings(), packed.check("feed", {}).value) == (RULINGS, 3)
    assert packed.test_pack(packed.saved()).cases.passed == 2
    remove_pack(packed.workspace, "border", added.pack)
    assert [check.id for check in packed.checks() if check.game == "border"] == sorted(RULINGS)
    remove_pack(packed.workspace, "border")
    assert packed.ask("1.2", game="border").citations[0].checks == []


def test_ids_of_another_game_are_prefixed(packed):
    packed.book(BOOK, game="hills")
    added = packed.add(edited("game.yaml", "id: border", "id: hills"), name="hills")
    assert (added.renamed["leaders"], added.cases.passed, added.left_out) == ("hills-leaders", 2, [])
    answer = packed.check("hills-rally", {"leaders": 2})
    assert (answer.game, [gap.id for gap in answer.gaps], packed.check("rally", {}).game) == (
        "hills",
        ["hills-leaders"],
        "border",
    )


def test_house_rulings_travel_on_request_with_their_author(packed, other):
    passage = packed.check("march", {"inches": 1}).citations[0].clause
    rule_on(packed.workspace, "leaders", reading="one")
    rule_on(packed.workspace, passage, "Roads add an inch.")
    rule_on_question(packed.workspace, "border", "May we play in teams?", "Yes, in pairs.")
    assert "rulings.yaml" not in texts_in(packed.saved())
    other.book(game="grenze")
    other.add_pack(packed.saved(rulings_by="North club"))
    answer = other.check("rally", {"leaders": 2})
    assert (answer.value, answer.house_rulings[0].text) == ("1/2", "Only one does. (North club)")
    (note,) = other.check("march", {"inches": 1}).citations[0].house_rulings
    assert other.ask("May we play in teams?", game="grenze").house_rulings[0].author == "North club"
    withdraw_ruling(other.workspace, note.id)
    rule_on(other.workspace, "leaders", reading="all")
    assert (other.check("rally", {"leaders": 2}).value, other.show(note.about).house_rulings) == ("2/3", [])
    assert [conflict.kept for conflict in list_packs(other.workspace)[0].conflicts] == ["own", "own"]
    remove_pack(other.workspace, "grenze")
    assert [ruling.about for ruling in list_rulings(other.workspace)] == ["leaders"]


def test_packs_are_in_a_backup(packed, other):
    save_backup(packed.workspace, packed.folder / "all.umpire")
    restore_backup(other.workspace, packed.folder / "all.umpire")
    assert other.rulings() == RULINGS


def test_a_built_in_game_is_saved_tested_and_added_to(club, other):
    more = "{id: cc-spare, clause: cc-hand-size, rules: [value: 1]}"
    club.add({"game.yaml": "id: combat-commander", "checks/cards.yaml": more})
    saved = club.saved("combat-commander")
    assert texts_in(saved)["checks/cards.yaml"] == (SHIPPED / "combat-commander/checks/cards.yaml").read_text("utf-8")
    tested = other.test_pack(saved)
    assert tested.ok and tested.cases.passed > 50
    added = other.add_pack(saved)
    assert (added.holds, added.conflicts, other.check("cc-spare", {}).value) == ({"check": 1}, [], 1)
    assert "cc-spare" in other.show("cc-hand-size").checks


def test_a_built_in_games_own_examples_do_not_count_twice_towards_the_limit(club):
    assert club.test_pack(SHIPPED / "mud-and-blood").faults == []


def test_a_folder_of_format_1_is_added_and_saved(club, other):
    club.add_pack(ROOT / "tests" / "kb" / "format1" / "joust")
    other.add_pack(club.saved("joust"))
    own, theirs = ([check for check in one.checks() if check.game == "joust"] for one in (club, other))
    assert own == theirs and len(own) == 2


def test_a_folder_that_umpire_games_names_may_cite_books(club, monkeypatch):
    monkeypatch.setenv("UMPIRE_GAMES", str(written(club.folder / "games" / "border", PACK).parent))
    assert club.check("rally", {}).verdict == "silent"
    club.book()
    assert club.rulings() == RULINGS
    club.book(REPRINT)
    assert club.rulings()["march"] == "cited"


def test_saving_writes_over_nobodys_files(packed):
    with pytest.raises(UmpireError, match="would be lost"):
        packed.saved(name="pack")
    folder = packed.saved(name="saved")
    packed.add({name: text for name, text in PACK.items() if name != "glossary.yaml"})
    assert not (packed.saved(name="saved") / "glossary.yaml").exists() and (folder / "checks" / "all.yaml").exists()


def test_the_command_exits_as_the_contract_says(packed, run):
    def tested(files):
        done = run("pack", "test", written(packed.folder / "draft", files), "--json", UMPIRE_HOME=packed.workspace.home)
        return done.returncode, json.loads(done.stdout)["ok"]

    assert tested(PACK) == (0, True)
    assert tested(edited("cases/all.yaml", "Rout", "Retreat")) == (1, False)
    assert tested(edited("checks/all.yaml", "1.2", "9.9")) == (2, False)
