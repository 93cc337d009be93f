"""What a pack adds to answers, the desk and exports, and that it takes nothing away."""

from benchmarks.rulebooks import HERE, is_cited, questions_by_book
from engine.desk.errata import decide, list_errata
from engine.desk.open_items import desk_items
from engine.desk.rulings import rule_on
from tests.packs.books import BOOK
from ui.export import reference_page, reference_sheet

SALZMARK = HERE / "books" / "salzmark.de.md"
CLAUSES = """
- {id: sm-tower, title: Turm, text: Ein Turm kostet 2 Eisen und verteidigt wie 2 Söldner.}
- {id: sm-travel, title: Reisen, text: Für 1 Münze zieht eine Karawane bis zu 3 Felder.}
- {id: sm-timer, title: Sanduhr im Turnier, text: Im Turnier läuft bei jedem Zug eine Sanduhr von 90 Sekunden.}
"""


def test_every_passage_of_a_cited_rule_offers_its_check_and_gap(packed):
    for question in ("What roll does a shaken unit need to rally?", "What if a unit fails twice in a row?"):
        first = packed.ask(question, game="border").citations[0]
        assert (first.checks, [gap.id for gap in first.gaps]) == (["rally"], ["leaders"])
    assert packed.show(first.clause).checks == ["rally"]


def test_slang_finds_the_books_word(club):
    club.book()
    question = "how much for a spiky?"
    before = club.ask(question, game="border")
    club.add()
    for game in ("border", None):
        answer = club.ask(question, game=game)
        assert (answer.verdict, answer.citations[0].text[:10]) == ("cited", "A palisade")
    assert before.verdict == "silent" or "palisade" not in before.citations[0].text
    assert club.ask("spiky", game="border").citations[0].title.endswith("Supply")


def test_a_house_ruling_settles_a_packs_gap(packed):
    assert len(packed.check("rally", {"leaders": 2}).alternatives) == 2
    assert [item.id for item in desk_items(packed.workspace, "border")] == ["leaders"]
    rule_on(packed.workspace, "leaders", reading="all")
    assert (packed.check("rally", {"leaders": 2}).value, desk_items(packed.workspace, "border")) == ("2/3", [])


def test_errata_hold_a_packs_check_back(packed):
    packed.book("# Errata\n\nRule 1.2: A shaken unit now rallies on a 4 or more.\n", "border-errata.md")
    answer = packed.check("rally", {})
    assert (answer.verdict, answer.unamended.value, packed.check("march", {"inches": 2}).verdict) == (
        "cited",
        "1/3",
        "allowed",
    )
    (amended,) = list_errata(packed.workspace, "border").clauses
    decide(packed.workspace, amended.clause, {})
    assert (amended.checks, packed.check("rally", {}).value) == (["rally"], "1/3")


def test_an_export_has_the_packs_tables_and_gaps_also_without_its_book(packed, other):
    assert all(text in reference_page(packed.workspace, "border", "en") for text in ("table-combat", "Do two leaders"))
    other.add({"game.yaml": "id: border", "tables/t.yaml": "{clause: Supply, columns: [a, b], rows: [[Wagon, 3]]}"})
    assert all("Wagon" in export(other.workspace, "border", "en") for export in (reference_page, reference_sheet))
    other.book(BOOK)
    assert "Wagon" in reference_sheet(other.workspace, "border", "de")


def test_a_few_clauses_take_no_answer_from_the_book(club):
    club.import_files(SALZMARK)
    questions = [question for question in questions_by_book()[SALZMARK] if question["kind"] != "silent"][::3]

    def right():
        return [is_cited(question, club.ask(question["q"], game="salzmark"), 1) for question in questions]

    before = right()
    club.add({"game.yaml": "id: salzmark", "clauses/some.yaml": CLAUSES})
    assert right() == before
    assert club.ask("Wie lange läuft die Sanduhr im Turnier?", game="salzmark").citations[0].clause == "sm-timer"
