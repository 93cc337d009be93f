"""Lessons that come with an FAQ or a pack."""

import re
import zipfile

import pytest

from corpus.library import StoredDocument, StoredPassage
from corpus.readers import read_document
from engine import UmpireError
from engine.library import game_of
from engine.library.faq_questions import faq_questions
from engine.packs import remove_pack
from tests.packs.books import BOOK

ASKS, ANSWERS = "Can a wagon ford a river?", "Only when empty."


@pytest.mark.parametrize(
    ("name", "text", "question"),
    [
        ("faq.md", f"**Q:** {ASKS}\n**A:** {ANSWERS}", ASKS),
        ("faq.md", f"Q1. {ASKS}\n\nA1. {ANSWERS}", ASKS),
        ("faq.md", f"## 4.1 {ASKS}\n\n{ANSWERS}\n\nMore on that.", ASKS),
        ("faq.md", f"- {ASKS} {ANSWERS}", ASKS),
        ("faq.txt", f"Q: It rains. {ASKS} Or a ford? {ANSWERS}", f"It rains. {ASKS} Or a ford?"),
        ("faq.md", f"| Question | Answer |\n|---|---|\n| {ASKS} | {ANSWERS} |", ASKS),
        ("faq.txt", f"Вопрос: Можно ли в реку?\nОтвет: {ANSWERS}", "Можно ли в реку?"),
        ("faq.txt", f"F: Darf er in den Fluss?\n\nA: {ANSWERS}", "Darf er in den Fluss?"),
        ("faq.txt", f"Q : Peut-il passer ? R : {ANSWERS}", "Peut-il passer ?"),
        ("rules.md", f"# Rules\n\nWho are you? A general.\n\n# FAQ\n\n{ASKS}\n\n{ANSWERS}", ASKS),
        ("faq.md", "In 4.1, replace three by four. Why? It was too weak.", None),
    ],
)
def test_an_faq_asks_its_questions_in_many_ways(name, text, question):
    document = StoredDocument(1, "g", name, name, "", "en", name.startswith("faq"), "", "", 0)
    read = read_document(text.encode(), name).passages
    found = list(faq_questions([StoredPassage(one.text, document, at, one) for at, one in enumerate(read)]))
    assert [(asked, ANSWERS in answer) for asked, answer in found] == ([(question, True)] if question else [])


def test_an_imported_faq_teaches_until_it_is_withdrawn_and_stays_out_of_the_pack(club):
    club.book(f"# Border Wars FAQ\n\nQ: {ASKS} A: {ANSWERS}", name="faq.md")
    assert club.taught().lessons == ((ASKS, club.id_of(ANSWERS), "faq"),)
    assert club.save_pack("border", club.folder / "pack").files == ["game.yaml", "passages.yaml"]
    assert (club.withdraw_lessons("border", by="faq"), club.taught().lessons) == (1, ())


@pytest.fixture
def taught_pack(club):
    palisade, wagon, cavalry = map(club.id_of, ("palisade", "wagon", "12 inches"))
    club.teach_answer("border", "what does a fence cost?", palisade)
    club.take(
        {
            "passage": palisade,
            "questions": ["fence?"],
            "says": {"de": "Eine Palisade kostet vier Holz und schützt alle dahinter."},
        },
        {"passage": wagon, "questions": ["cart?", "Is it so that a wagon feeds three units for one turn, and more?"]},
        {"passage": cavalry, "questions": ["6.10"], "rule": False},
        {"term": "palisade", "slang": ["fence"], "unanswered": ["teams?"]},
    )
    return club.saved()


def test_lessons_travel_without_the_books_text_to_a_copy_that_comes_later(club, other, taught_pack):
    with zipfile.ZipFile(taught_pack) as archive:
        text = "".join(archive.read(name).decode() for name in archive.namelist())
    assert "format: 3" in text and not re.search("feeds|timber|Supply|inches", text)
    assert club.add_pack(taught_pack).status == "unchanged"
    added = other.add_pack(taught_pack)
    assert added.holds == {"term": 1, "lesson": 7} and "not in the library yet" in added.message
    other.book(re.sub("(?m)^#+ ", "", BOOK), name="Grenzkrieg.txt", game="grenze")
    palisade, wagon, cavalry = (other.id_of(words, "grenze") for words in ("palisade", "wagon", "12 inches"))
    taught = other.taught("grenze")
    assert [lesson[1:] for lesson in taught.lessons] == [
        (palisade, "person"),
        (palisade, "model"),
        (wagon, "model"),
        (cavalry, "model"),
    ]
    assert (taught.marks, taught.unanswered, taught.unchecked) == (
        {cavalry: "no-rule"},
        ("teams?",),
        {(palisade, "de")},
    )
    assert [term.slang.en for term in game_of(other.workspace, "grenze").glossary.values()] == [("fence",)]


def test_a_packs_lessons_follow_the_printing_and_yield_to_the_clubs_own(other, taught_pack):
    other.book()
    other.add_pack(taught_pack)
    imported = other.book(BOOK.replace("four timber", "five timber"))
    assert "has changed or is gone: 3" in imported.message
    assert [(one.text[:6], one.holds) for one in other.lessons("border") if one.fit != "fits"] == [
        ("what d", True),
        ("fence?", False),
        ("Eine P", False),
    ]
    other.teach_answer("border", "What does a fence cost", other.id_of("wagon"))
    other.withdraw_lessons("border", by="model")
    assert other.taught().lessons == (("What does a fence cost", other.id_of("wagon"), "person"),)
    remove_pack(other.workspace, "border")
    other.add_pack(taught_pack)
    assert "cart?" in [lesson.question for lesson in other.taught().lessons]


def test_lessons_can_be_written_into_a_pack_by_hand(club):
    with pytest.raises(UmpireError, match=r"lessons/all\.yaml, line 1.*passage"):
        club.add({"game.yaml": "id: border", "lessons/all.yaml": "- {questions: [how far]}"})
    club.add({"game.yaml": "id: border", "lessons/all.yaml": "- {passage: 2.1, questions: [how far]}"})
    assert club.taught().lessons == (("how far", club.id_of("12 inches"), "person"),)


def test_a_restatement_that_changes_a_number_is_dropped(club):
    says = {"de": "Eine Palisade kostet fünf Holz und schützt alle dahinter."}
    report = club.take({"passage": club.id_of("palisade"), "questions": ["fence?"], "says": says})
    assert (report.questions, [one.lang for one in report.dropped], club.taught().says) == (1, ["de"], {})


def test_a_packs_unanswered_questions_rest_beside_a_document_that_it_has_not_seen(other, taught_pack):
    other.book()
    other.add_pack(taught_pack)
    assert other.taught().unanswered == ("teams?",)
    other.book("# Alliances\n\nFour players form two teams.\n", "alliances.md")
    assert other.taught().unanswered == ()
