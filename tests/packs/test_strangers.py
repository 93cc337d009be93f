"""Packs as people make them, and packs that must be refused."""

import stat
import zipfile

import pytest

from engine import UmpireError
from engine.packs import add_pack, list_packs
from kb.pack_store import pack_database
from tests.packs.books import PACK, RULINGS, edited, written
from tests.readers.files import archive

CLAUSE = "{id: a, title: b, text: c}"
LINK = zipfile.ZipInfo("checks/link.yaml")
LINK.external_attr = (stat.S_IFLNK | 0o777) << 16


def test_a_zip_as_people_make_it_works(club):
    files = {
        f"My pack\\{name.replace('all.yaml', 'All.YML')}": text.replace("\n", "\r\n").encode("utf-8-sig")
        for name, text in PACK.items()
    }
    extras = {"__MACOSX/My pack/._game.yaml": b"\0\5", "My pack/README.md": "", "My pack/check/typo.yaml": ""}
    club.book()
    added = add_pack(club.workspace, ("pack.zip", archive(files | extras)))
    assert (club.rulings(), added.ignored) == (RULINGS, ["My pack/check/typo.yaml"])


def test_one_file_is_a_pack(club):
    club.book()
    assert club.add({"glossary.yaml": "- {id: wagon, name: wagon}"}, name="Border").game == "border"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (archive({**PACK, "../evil.yaml": ""}), "leads outside"),
        (archive({**PACK, "/tmp/evil.yaml": ""}), "leads outside"),
        (archive({**PACK, "C:\\evil.yaml": ""}), "leads outside"),
        (archive({**PACK, LINK: "../../game.yaml"}), "is a link"),
        (archive({**PACK, "padding": b"0" * 11_000_000}), "larger than 10 MB"),
        (archive({**PACK, "checks/big.yaml": b"#" * 3_000_000}), "larger than 2 MB"),
        (archive({f"cases/{at}.yaml": "" for at in range(2001)}), "more than 2000 files"),
        (archive({**PACK, "checks/all.yml": ""}), "twice"),
        (archive({"a/game.yaml": "", "b/game.yaml": ""}), "several packs"),
        (archive({"notes.txt": ""}), "no file of a pack"),
        (archive(PACK)[:-40], "is no pack"),
        (archive({"gaps/a.yaml": f"{{id: a, text: b, clauses: {[*range(2001)]}}}"}), "more than 2000 passages"),
        (archive({"rulings.yaml": "- {question: a, text: b, author: c, date: 2030-01-02}\n" * 501}), "500 house"),
        (archive({"clauses/a.yaml": CLAUSE, "examples/a.yaml": f"{{clause: a, en: {['b'] * 15_000}}}"}), "sentences"),
        (archive({"game.yaml": "id: ../elsewhere"}), "line 1, field id"),
        (archive({"passages.yaml": "passages: {x: {length: -1}}"}), "passages.yaml, line 1"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_it_is_refused_with_its_cause(club, content, cause):
    with pytest.raises(UmpireError, match=cause):
        add_pack(club.workspace, ("pack.zip", content))
    assert list_packs(club.workspace) == []


@pytest.mark.parametrize("link", ["checks/link.yaml", "clauses"])
def test_a_folder_with_a_link_is_refused(club, tmp_path, link):
    outside = written(tmp_path / "outside", {"one.yaml": "[]"})
    (written(club.folder / "pack", PACK) / link).symlink_to(outside / "one.yaml" if "." in link else outside)
    with pytest.raises(UmpireError, match="is a link"):
        club.add_pack(club.folder / "pack")


@pytest.mark.parametrize(
    ("file", "old", "new", "line", "field", "cause"),
    [
        ("checks/all.yaml", "1.2", "9.9", 13, "rally.clause", "no passage"),
        ("checks/all.yaml", "Infantry > ", "", 3, "march.clause", "several places"),
        ("checks/all.yaml", "inches > 6", "__import__('os')", 6, "march.rules.0.if", ""),
        ("checks/all.yaml", "id: fight", "id: march", 8, "march.id", "twice"),
        ("glossary.yaml", "Supply", "Suply", 1, "palisade.clause", "Did you mean “4 Supply”"),
        ("tables/combat.yaml", "from: Combat", "from: Supply", 2, "from", "no table"),
        ("tables/combat.yaml", ", losses", "", 3, "columns", "Losses"),
        ("gaps/all.yaml", "  text", "  txet", 1, "leaders.text", ""),
        ("cases/all.yaml", "value: Rout", "worth: Rout", 1, "0.expect.worth", "no such field"),
        ("glossary.yaml", "Supply}", "Supply", 2, "", "not valid YAML"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_added(club, file, old, new, line, field, cause):
    club.book()
    with pytest.raises(UmpireError, match=f"{file}, line {line}"):
        club.add(edited(file, old, new))
    fault = club.test_pack(club.folder / "pack").faults[0]
    assert (fault.file, fault.line, fault.field) == (f"{club.folder}/pack/{file}", line, field)
    assert cause in fault.problem and list_packs(club.workspace) == []


def test_a_strangers_reading_data_is_never_run(club):
    doubling = "".join(f"s{at + 1}: $s{at} $s{at}\n" for at in range(60))
    frame = "- {id: f, check: cc-draw, asks: amount, cue: $s60}"
    club.add({"game.yaml": "id: combat-commander", "reading/shorthands.yaml": doubling, "reading/frames-2.yaml": frame})
    assert club.ask("How many cards may I hold?", game="combat-commander").citations[0].clause == "cc-hand-size"


def test_a_stored_file_that_no_longer_loads_stops_nothing_else(packed, caplog):
    with pack_database(packed.workspace.home).writing() as connection:
        connection.execute("UPDATE pack_files SET text = '- [' WHERE name = 'glossary.yaml'")
        connection.execute("UPDATE packs SET digest = ''")
    assert packed.rulings() == RULINGS and "glossary.yaml, line" in caplog.text
    assert packed.book("Wagons are slow on any hill.", "extra.md").status == "added"
    (packed.workspace.home / "packs.sqlite").write_bytes(b"damaged" * 100)
    assert packed.check("cc-draw", {"posture": "attack", "cards_in_hand": 2}).value == 4
    assert packed.ask("1.2", game="border").verdict == "cited"
