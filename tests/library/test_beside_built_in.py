"""Imported books and the built-in games in one library."""

import pytest

from benchmarks.questions import read_questions
from benchmarks.rulebooks import HERE, questions_by_book
from engine import Umpire
from tests.library.books import ENGLISH, FRENCH, RUSSIAN

BOOK = HERE / "books" / "salzmark.de.md"


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    folder = tmp_path_factory.mktemp("books")
    for name, text in {"skirmish.en.md": ENGLISH, "skirmish.fr.md": FRENCH, "окопы.md": RUSSIAN}.items():
        (folder / name).write_text(text, "utf-8")
    club = Umpire(home=tmp_path_factory.mktemp("home"))
    club.import_files(folder, BOOK)
    return club


def test_imports_seldom_draw_a_question_away_from_a_built_in_game(club):
    asked = [q["q"] for q in read_questions(HERE / "questions" / "tuning.jsonl") if q["kind"] != "silent"][::15]
    assert sum(not club.ask(question).citations[0].edition for question in asked) <= 1


def test_an_imported_game_is_mostly_found_without_being_named(club):
    asked = [q["q"] for q in questions_by_book()[BOOK] if q["kind"] != "silent"]
    assert sum(club.ask(question).game == "salzmark" for question in asked) >= 0.8 * len(asked)
    assert club.ask("2.60").citations[0].text.startswith("2.60 ")


def test_a_book_that_plainly_answers_beats_the_silence_of_another_game(club, umpire):
    question = "Wann endet das Spiel?"
    assert umpire.ask(question).verdict == "silent"
    assert club.ask(question).citations[0].title.endswith("Spielende")
    assert club.ask("Wie groß ist die Einflusszone?").game == "mud-and-blood"


def test_an_faq_stands_beside_a_built_in_rule_and_does_not_displace_it(tmp_path):
    question = "Can cavalry enter difficult terrain?"
    (faq := tmp_path / "faq.md").write_text(f"Q: {question}\nA: Only on foot, leading the horses.\n")
    umpire = Umpire()
    before = umpire.ask(question, game="mud-and-blood")
    umpire.import_files(faq, game="mud-and-blood")
    after = umpire.ask(question, game="mud-and-blood")
    assert (after.unamended.verdict, after.citations[0].clause) == (before.verdict, before.citations[0].clause)
    assert after.citations[1].source.document == "faq.md"


def test_an_faq_in_the_very_words_of_the_question_does_not_push_its_rule_out(tmp_path):
    likely, unlikely = "How far does infantry move?", "How do runners work?"
    (faq := tmp_path / "faq.md").write_text(
        f"Q: {likely}\nA: Measure from the front of the base.\n\nQ: {unlikely}\nA: Use a spare figure for each.\n"
    )
    umpire = Umpire()
    rules = {
        question: umpire.ask(question, game="mud-and-blood").citations[0].clause for question in (likely, unlikely)
    }
    umpire.import_files(faq, game="mud-and-blood")
    rule, entry, *_ = umpire.ask(likely, game="mud-and-blood").citations
    assert (rule.clause, entry.source.document) == (rules[likely], "faq.md")
    cited = umpire.ask(unlikely, game="mud-and-blood").citations[:2]
    assert rules[unlikely] in [one.clause for one in cited]
    assert any("spare figure" in one.text for one in cited)


def test_a_clause_that_only_shares_its_words_does_not_answer_for_an_faq(tmp_path):
    question = "Can I measure before I declare a charge?"
    (faq := tmp_path / "faq.md").write_text(f"Q: {question}\nA: No, never.\n")
    umpire = Umpire()
    umpire.import_files(faq, game="tactical-options")
    answer = umpire.ask(question, game="tactical-options")
    assert (answer.verdict, answer.citations[0].source.document, answer.citations[0].amends) == ("cited", "faq.md", [])
