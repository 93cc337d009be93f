"""Card data, folders, and a new printing of the source."""

import json

import pytest

from corpus.errors import UmpireError
from corpus.translation_files import read_bilingual, read_keyed
from engine.translation import Inputs, outdated_by, review_of
from tests.shared import SHARED, needs_shared
from tests.workbench.formats import CARDS, KARTEN, PO, TMX, workbook
from tests.workbench.texts import ENGLISH, FAITHFUL, GERMAN, RECIPE, file


def as_json(name, data):
    return file(name, json.dumps(data, indent=1))


def by_id(cards):
    return {card["id"]: {key: card[key] for key in card if key != "id"} for card in cards}


def as_sheet(name, cards, head=None):
    return workbook(name, ["Harbour Raid"], head or cards[0], *(card.values() for card in cards))


def found(review):
    return [(one.kind, review.key_of(one.pair)) for one in review.findings]


@needs_shared
def test_the_cards_of_the_cases(command):
    result = command("compare", SHARED / "cases/cards.en.json", SHARED / "cases/cards.de.json", "--json")
    assert [(one["kind"], result.data["pairs"][one["pair"]]["key"]) for one in result.data["findings"]] == [
        ("number", "c3.text")
    ]


@pytest.mark.parametrize(
    ("source", "target"),
    [
        (as_json("a.json", CARDS), as_json("b.json", KARTEN)),
        (as_json("a.json", by_id(CARDS)), as_json("b.json", by_id(KARTEN))),
        (as_json("a.json", CARDS), as_json("b.json", by_id(KARTEN))),
        (as_json("a.json", {"en": CARDS}), as_json("b.json", {"de": KARTEN})),
        (as_sheet("a.xlsx", CARDS), as_sheet("b.xlsx", KARTEN)),
        (as_json("a.json", CARDS), as_sheet("b.xlsx", KARTEN, ["ID", "Type", "Name", "Text"])),
    ],
)
def test_cards_are_paired_by_key_whatever_their_order(source, target):
    read = read_keyed(source, target)
    assert {entry.key: (entry.source.text, entry.target.text) for entry in read.entries} == {
        f"{name}.{field}": (card[field], by_id(KARTEN)[name][field])
        for name, card in by_id(CARDS).items()
        for field in ("name", "text")
    }
    assert str(read.remarks[0]).endswith(": cost.")


def test_a_missing_card_a_stray_one_and_a_changed_cost(bench):
    cards = [{**KARTEN[0], "cost": 7}, {**KARTEN[2], "cost": 4}, {"id": "c9", "text": "Wirf einen Anker über Bord."}]
    review = review_of(bench, Inputs(as_json("a.json", CARDS), as_json("b.json", cards)))
    assert sorted(key for _, key in found(review)) == ["c1.name", "c1.text", "c3.cost", "c9.text"]


def test_a_field_of_sentences_is_missed_even_on_every_card():
    names = [{"id": card["id"], "name": card["name"]} for card in KARTEN]
    read = read_keyed(as_json("a.json", CARDS), as_json("b.json", names))
    assert [entry.key for entry in read.entries if not entry.target.text] == ["c1.text", "c2.text", "c3.text"]


def test_translated_headings_and_both_languages_in_one_file():
    rows = [[card["id"], card["name"], card["text"]] for card in CARDS]
    german = [[card["id"], card["name"], card["text"]] for card in sorted(KARTEN, key=lambda card: card["id"])]
    expected = [pair for one, other in zip(rows, german, strict=True) for pair in zip(one[1:], other[1:], strict=True)]
    both = [one + other[1:] for one, other in zip(rows, german, strict=True)]
    nested = [
        {"id": row[0], "name": {"en": row[1], "de": row[3]}, "text_en": row[2], "text_de": row[4]} for row in both
    ]
    for read in (
        read_keyed(
            workbook("a.xlsx", ["ID", "Name", "Effect"], *rows), workbook("b.xlsx", ["Nr", "Titel", "Wirkung"], *german)
        ),
        read_bilingual(workbook("a.xlsx", ["id", "name_en", "text_en", "name_de", "text_de"], *both)),
        read_bilingual(as_json("a.json", nested)),
    ):
        assert [(entry.source.text, entry.target.text) for entry in read.entries] == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[{"id": "c1",\n}]', "not valid JSON in line"),
        ("[" * 60 + "]" * 60, "levels deep"),
        ('{"a": "b"}', "no key in common"),
        ('[{"text": "Ziehe 2 Karten."}]', "no key pairs them"),
    ],
)
def test_card_data_that_cannot_be_paired(text, cause):
    with pytest.raises(UmpireError, match=cause):
        read_keyed(as_json("a.json", CARDS), file("b.json", text))


def test_each_region_of_a_memory_is_checked(command, tmp_path):
    (path := tmp_path / "a.tmx").write_text(TMX)
    assert [entry.variant for entry in read_bilingual(file("a.tmx", TMX)).entries] == ["de-DE", "de-CH"]
    choices = (["--to", "de-DE"], ["--to", "de_ch"], ["--to", "de-AT"])
    assert [command("compare", path, *options).exit_code for options in choices] == [1, 0, 2]


def test_a_folder_has_one_report_and_one_status(command, tmp_path):
    files = {
        "po/de.po": PO,
        "po/fr.po": 'msgid "Gold"\nmsgstr ""\n',
        "cards.en.json": json.dumps(CARDS),
        "cards.de.json": json.dumps(KARTEN),
        "en/rules.txt": ENGLISH,
        "de/rules.txt": FAITHFUL,
        "package.json": '{"name": "raid"} // no JSON',
        "README.md": "Harbour Raid",
        ".git/de.po": "broken",
    }
    for name, text in files.items():
        (path := tmp_path / "raid" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
    folder = tmp_path / "raid"
    result = command("compare", folder, "--json", "-o", folder / "all.html", "-o", tmp_path / "all.csv")
    counts = {one["file"]: len(one["findings"]) for one in result.data["files"]}
    assert (result.exit_code, counts) == (1, {"cards.de.json": 1, "de/rules.txt": 0, "po/de.po": 3})
    assert sorted(one["file"] for one in result.data["skipped"]) == ["README.md", "package.json", "po/fr.po"]
    assert all("<mark>8" in (folder / "all.html").read_text("utf-8").split("<h2")[at] for at in (1, 3))
    assert '"c1.text","cards.de.json"' in (tmp_path / "all.csv").read_text("utf-8")
    (folder / "en/errata.txt").write_text(ENGLISH)
    assert command("compare", folder / "en", folder / "de").exit_code == 1
    (folder / "po/ru.po").write_text('msgid "Gold')
    result = command("compare", folder / "po", "--kind", "dice")
    assert (result.exit_code, result.stdout.splitlines()[-1]) == (2, "Files compared: 1, 1 finding, unreadable: 1")


def test_a_new_printing_names_the_translations_to_revise(command, tmp_path):
    new = ENGLISH.replace("three ships", "four ships").replace("A ship cannot sail through a reef.\n", "")
    for name, text in {"en": ENGLISH, "de": GERMAN, "new": new + "Fog lifts at dawn.\n", "other": RECIPE}.items():
        (tmp_path / name).write_text(text, "utf-8")
    outdated = ("outdated", tmp_path / "en", tmp_path / "de", "--new")
    result = command(*outdated, tmp_path / "new", "--json")
    assert [(one["kind"], one["translation"]["lines"]) for one in result.data["passages"]] == [
        ("changed", [3, 3]),
        ("removed", [5, 5]),
        ("added", None),
    ]
    assert (result.exit_code, command(*outdated, tmp_path / "other").exit_code) == (1, 2)


def test_a_new_template_and_new_card_data(bench):
    template = PO.replace("moves 6", "moves 5").replace('"Ein Schiff zieht "\n"8 Zoll."\n', "")
    cards = [{**CARDS[0], "text": "A ship moves 5 inches."}, *CARDS[1:]]
    for inputs, printing in (
        (Inputs(file("de.po", PO)), file("new.pot", template)),
        (Inputs(as_json("a.json", CARDS), as_json("b.json", KARTEN)), as_json("new.json", cards[::-1])),
    ):
        passages = outdated_by(inputs, review_of(bench, inputs), printing).passages()
        assert [(one.message, one.translation.text) for one in passages] == [
            ("“6” became “5”.", "Ein Schiff zieht 8 Zoll.")
        ]
