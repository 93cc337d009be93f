"""Whole sections, ranges, exceptions and marks in the answers from imported books."""

import json
import math
import random

import pytest
from click.testing import CliRunner

from corpus.documents import Passage
from corpus.library import StoredDocument, StoredPassage
from corpus.readers import read_document
from engine.asking import ranges, read_section, show
from engine.asking.number_mentions import mentions
from engine.asking.ranges import numbers_in, pick
from engine.asking.whole_requests import narrowed, request_in, whole_around
from engine.desk.rulings import rule_on
from engine.library.exceptions import exceptions_by_rule
from engine.library.layout import Layout, is_likely_no_rule
from engine.library.no_rules import no_rules_in
from engine.teaching import mark_section
from tests.library.wholes import FERRY, FRENCH, GERMAN, RUSSIAN
from ui.cli import umpire
from ui.cli.rendering import answer_as_text
from ui.export import reference_page, reference_sheet


@pytest.fixture(scope="module")
def books(module_shelf):
    for game, text in {"ferry": FERRY, "de": GERMAN, "ru": RUSSIAN, "fr": FRENCH}.items():
        module_shelf.add(f"{game}.md", text, game)
    return module_shelf


def asked_cells(citation):
    return [row.cells[at] for block in citation.section.blocks for row in block.rows for at in row.asked]


@pytest.mark.parametrize(
    ("game", "question", "parts"),
    [
        ("ferry", "What is the sequence of play?", ["listed below", "Supply", "Sailing", "Boarding", "every fight"]),
        ("ferry", "Wie ist der Spielablauf?", ["listed below", "Supply", "Sailing", "Boarding", "every fight"]),
        ("ferry", "list the modifiers", ["following modifiers", "wind", "fog", "fort"]),
        ("ferry", "show the combat table", ["Repulsed", "Stand-off", "Boarded", "Sunk"]),
        ("de", "Wie läuft eine Runde ab?", ["wie folgt", "Wetter", "Karren", "Waren"]),
        ("ru", "Покажи таблицу погоды", ["Ясно", "Дождь", "Буря"]),
        ("fr", "montre le tableau de combat", ["1 à 2", "3 à 4", "5 ou plus"]),
    ],
)
def test_a_whole_is_given_in_order_and_cited_narrowly(books, game, question, parts):
    first = books.first(question, game)
    lines, places = first.text.split("\n"), [first.text.index(part) for part in parts]
    assert first.is_whole and places == sorted(places) and parts[0] in lines[0] and parts[-1] in lines[-1]
    assert first.source.lines[1] - first.source.lines[0] < 10


@pytest.mark.parametrize(
    ("game", "question", "expected"),
    [
        ("ferry", "How many sailors with 5 players?", "4 to 6 players"),
        ("ferry", "how many sailors do we get with three players", "2 to 3 players"),
        ("ferry", "eight players, how many sailors?", "7+ players"),
        ("ferry", "Wie viele Matrosen bei 5 Spielern?", "4 to 6 players"),
        ("de", "Wie viele Stände hat der Markt zu fünft?", "Der Markt hat acht"),
        ("de", "Wie viele Karren bei zwei Spielern?", "Jeder nimmt sechs"),
        ("fr", "Combien de cartes à 4 joueurs ?", "De trois à cinq"),
    ],
)
def test_a_number_finds_its_item_its_section_or_its_paragraph(books, game, question, expected):
    assert books.first(question, game).text.startswith(expected)


@pytest.mark.parametrize(
    ("game", "question", "cell"),
    [
        ("ferry", "I rolled a 7 in combat, what happens?", "Stand-off"),
        ("ferry", "combat result for a roll of 2", "Repulsed"),
        ("ferry", "combat result for a roll of 14", "Sunk"),
        ("ferry", "culverin damage at 4 hexes?", "4 damage"),
        ("ru", "Выпала семёрка, какая погода?", "Дождь"),
        ("fr", "Combat à 1 contre 1, j'ai lancé un 4 ?", "EX"),
    ],
)
def test_the_asked_cell_is_marked(books, game, question, cell):
    answer = books.ask(question, game)
    assert asked_cells(answer.citations[0]) == [cell]
    assert f"▶{cell}◀" in answer_as_text(answer)


def test_a_number_outside_every_range_is_not_sure_and_nothing_decides(books):
    answer = books.ask("Combien de cartes à 9 joueurs ?", "fr")
    assert not answer.sure and [one.deciding for one in answer.citations] == [None] * len(answer.citations)


@pytest.mark.parametrize(
    ("text", "lang", "expected"),
    [
        ("five or more players", "en", [(5, math.inf, "players")]),
        ("between 2 and 4 players", "en", [(2, 4, "players")]),
        ("a roll of 96–00", "en", [(96, 100, "roll")]),
        ("2d6 or d10+2", "en", []),
        ("zwei bis drei Spieler", "de", [(2, 3, "players")]),
        ("jusqu’à 4 cases", "fr", [(-math.inf, 4, "distance")]),
        ("для 3-х игроков, 2к6", "ru", [(3, 3, "players")]),
    ],
)
def test_ranges_are_read_as_people_write_them(text, lang, expected):
    assert [(one.range.least, one.range.most, one.kind) for one in mentions(text, lang)] == expected


def test_only_exceptions_stand_beside_rules(books):
    found = {}
    for game in ("ferry", "de", "ru", "fr"):
        with books.workspace.library.querying() as snapshot:
            ids = [stored.id for stored in snapshot.passages(snapshot.documents(game)[0])]
        cited = (show(books.workspace, one, "en") for one in ids)
        found |= {one.text: [other.text for other in one.exceptions] for one in cited if one.exceptions}
    assert found == {
        "Ships may not enter shallow water.": ["Barges may enter shallow water."],
        "A ship that ends its move on a reef loses one mast.": ["Exception: a pilot boat loses no mast on a reef."],
        "Конница не может входить в густой лес.": ["В отличие от прочей конницы, казаки входят в густой лес."],
    }
    assert "Barges may enter" in answer_as_text(books.ask("Can ships enter shallow water?", "ferry"))


def test_notes_credits_and_contents_are_likely_no_rule(books):
    with books.workspace.library.querying() as snapshot:
        passages = [stored for document in snapshot.documents() for stored in snapshot.passages(document)]
        found = [stored.passage.text.split()[0] for stored in passages if is_likely_no_rule(snapshot, stored)]
    assert found == ["Sequence", "Crew", "Combat", "Movement", "Special", "I", "Thanks", "Der", "Спасибо", "Note"]


def test_the_contents_of_the_box_and_a_list_of_phases_are_rules():
    names = ["Cards", "Dice", "Tokens", "Board"]
    box = [Passage(f"{count} {name}", ("Contents",)) for count, name in zip((40, 2, 12, 1), names, strict=True)]
    phases = [Passage(name, ("A turn",)) for name in names]
    assert not no_rules_in([*box, *phases, *(Passage("Use them.", (name,)) for name in names)])


def test_a_marked_section_says_so_everywhere_until_that_is_undone(books, monkeypatch):
    for name, value in books.environment.items():
        monkeypatch.setenv(name, value)

    def run(*arguments):
        return CliRunner().invoke(umpire, ["section", "ferry", *arguments])

    assert run("Guns", "--mark", "not-in-play").output == "Marked as not in play: 2 passages.\n"
    assert run("Combat").output.count("[Marked as not in play]") == 2
    row = json.loads(run("Guns", "--json").stdout)["blocks"][0]["rows"][0]
    assert row["mark"] == show(books.workspace, row["clause"], "en").mark == "not-in-play"
    assert reference_page(books.workspace, "ferry").count("Marked as not in play") == 2
    sheet = reference_sheet(books.workspace, "ferry")
    assert "Culverin" not in sheet and "<td>Stand-off</td>" in sheet
    assert mark_section(books.workspace, "ferry", row["clause"], None) == 2
    assert [one.mark for one in read_section(books.workspace, "ferry", "Guns", "en").blocks[0].rows] == [None, None]
    assert run("Gunnery").exit_code == 2


def test_a_plain_text_keeps_its_list_and_its_table_without_a_marked_head(books):
    text = (
        "CREW\n\nHand out sailors as follows:\n\n- 2 to 3 players: 5 each.\n- 4 to 6 players: 4 each.\n"
        "- 7+ players: 3 each.\n\nGUNS\n\nGun         1-2 hexes     3+ hexes\nSwivel      3 damage      none\n"
        "Culverin    6 damage      4 damage\n"
    )
    books.add("plain.txt", text, "plain")
    assert len(books.first("list the crew", "plain").text.split("\n")) == 4
    assert "7+" in books.first("How many sailors for 8 players?", "plain").text
    assert asked_cells(books.first("culverin damage at 5 hexes?", "plain")) == ["4 damage"]


def test_a_whole_table_has_the_house_ruling_on_any_of_its_rows(books):
    books.add("ru.md", RUSSIAN, "ruled")
    rows = read_section(books.workspace, "ruled", "Погода", "ru").blocks[0].rows
    rule_on(books.workspace, rows[-1].clause, "Бури не бывает.")
    for question in ("Покажи таблицу погоды", "Выпало 2, какая погода?"):
        assert "Бури не бывает." in answer_as_text(books.ask(question, "ruled"))


def test_any_run_of_passages_has_a_layout_that_can_be_asked():
    chance = random.Random(1)
    pool = [one for text in (FERRY, GERMAN, RUSSIAN, FRENCH) for one in read_document(text.encode(), "a.md").passages]
    book = StoredDocument(1, "game", "a.md", "", "markdown", "en", False, "", "", 0)
    for _ in range(300):
        starts = (chance.randrange(len(pool)) for _ in range(chance.randint(1, 3)))
        passages = [one for start in starts for one in pool[start : start + chance.randint(1, 5)]]
        layout = Layout([StoredPassage(str(at), book, at, one) for at, one in enumerate(passages)])
        question = chance.choice(["5 players?", "a roll of 7 at 3:1", "show the table", "list the modifiers", "crew"])
        for at in range(len(passages)):
            whole = whole_around(layout, at, request_in(question))
            assert not whole or (at in narrowed(layout, at, whole) and 0 <= whole[0] <= whole[-1] < len(passages))
            picked = pick(layout, at, question, numbers_in(question))
            assert not picked or set(picked.places) <= picked.siblings <= set(range(len(passages)))
            if rows := layout.tables.get(at):
                cells, _ = ranges.asked_cells(layout, at, question, numbers_in(question))
                assert all(cell < len(layout.table(rows)[0].headings) for cell in cells)
        assert all(rule not in found for rule, found in exceptions_by_rule(layout).items())


def test_a_roll_is_looked_up_in_the_table_that_the_question_names(books):
    books.add(
        "inn.md",
        "# Strangers\n\nFor a stranger's mood, roll on the following table:\n\n"
        "| Roll | Mood |\n| --- | --- |\n| 1 | Sulks |\n| 2 | Haggles |\n| 3 | Sings |\n\n"
        "# Rest\n\n| Die | Hangover |\n| --- | --- |\n| 1 | Thirsty |\n| 2 | Dizzy |\n| 3 | Bedridden |\n",
        "inn",
    )
    assert asked_cells(books.first("I rolled a 3 on the hangover table", "inn")) == ["Bedridden"]
    assert asked_cells(books.first("I rolled a 3 on the mood table", "inn")) == ["Sings"]
