"""What lessons, slang and marks do to the answers."""

import sqlite3

import pytest

from benchmarks.rulebooks import HERE, figures, lessons_for, questions_by_book
from engine import Umpire

BOOK = HERE / "books" / "salzmark.de.md"
GAME = "book"


@pytest.fixture
def umpire(tmp_path):
    umpire = Umpire(home=tmp_path)
    umpire.import_files(BOOK, game=GAME)
    return umpire


def id_of(umpire, words):
    return next(line.passage for line in umpire.worksheet(GAME) if words in line.text)


def first(umpire, question, game=GAME):
    answer = umpire.ask(question, game=game)
    return answer.citations[0].clause if answer.verdict != "silent" else None


def test_a_lesson_holds_for_its_question_and_its_rewordings_until_it_is_withdrawn(umpire):
    question, passage = "my camels are knackered, how much can I pile on them?", id_of(umpire, "höchstens 4 Waren")
    before = umpire.ask(question, game=GAME)
    assert not before.sure
    lesson = umpire.teach_answer(GAME, question, passage)
    for game in (GAME, None):
        answer = umpire.ask(question.upper(), game=game)
        assert (answer.citations[0].clause, answer.sure, answer.confidence) == (passage, True, 1)
    for reworded in (
        "how much can be piled on my tired camels?",
        "Wie viel kann ich meinen müden Kamelen aufladen?",
        "Combien puis-je charger sur mes chameaux fatigués ?",
        "Сколько можно нагрузить на моих уставших верблюдов?",
    ):
        assert first(umpire, reworded) == passage, reworded
    assert first(umpire, "Wann endet das Spiel?") != passage
    umpire.withdraw_lessons(GAME, lesson)
    assert umpire.ask(question, game=GAME) == before


def test_a_built_in_game_takes_a_lesson(umpire):
    question = "how far do my plodders trudge?"
    umpire.teach_answer("mud-and-blood", question, "mb-move-dice")
    for asked in (question, "how far can the plodders trudge"):
        answer = umpire.ask(asked, game="mud-and-blood")
        assert (answer.citations[0].clause, answer.sure) == ("mb-move-dice", True)


def test_a_built_in_game_takes_slang_for_a_word_outside_its_glossary(umpire):
    plain = first(umpire, "How far can a whistle be heard?", "mud-and-blood")
    umpire.teach("mud-and-blood", [{"term": "be heard", "slang": ["zonk"]}, {"term": "whistle", "slang": ["peeper"]}])
    assert first(umpire, "How far can a peeper zonk?", "mud-and-blood") == plain


def test_slang_in_one_language_finds_the_books_word(umpire, tmp_path):
    assert "Turm" not in umpire.ask("Was kostet ein Zinken?", game=GAME).citations[0].text
    umpire.teach(GAME, [{"term": "Turm", "slang": ["Zinken"]}], by="person")
    for question in ("Was kostet ein Zinken?", "what does a Zinken cost?"):
        assert "Turm" in umpire.ask(question, game=GAME).citations[0].text
    (book := tmp_path / "race.md").write_text("# Race\n\nThe richest player wins.\n", "utf-8")
    umpire.import_files(book, game="race")
    answer = umpire.ask("Was kostet ein Zinken?")
    assert answer.verdict == "cited" and "Turm" in answer.citations[0].text


def test_table_talk_needs_no_teaching(tmp_path):
    (book := tmp_path / "race.md").write_text(
        "# Race\n\nThe richest player wins.\n\nA tie is broken in favour of the youngest.\n\n"
        "Barges on a level stretch of water move twice.\n\nA dead horse is removed.\n",
        "utf-8",
    )
    umpire = Umpire(home=tmp_path / "home")
    umpire.import_files(book, game="race")
    for question in ("we ended up dead level, what now?", "Wir sind punktgleich, was nun?", "у нас ничья, что делать?"):
        assert umpire.ask(question, game="race").citations[0].text.startswith("A tie"), question


def test_a_passage_that_is_no_rule_gives_way(umpire):
    question = "Wie viele Waren kann eine Karawane tragen?"
    passage = first(umpire, question)
    umpire.teach(GAME, [{"passage": passage, "rule": False}], by="person")
    answer = umpire.ask(question, game=GAME)
    assert not (answer.sure and answer.citations[0].clause == passage)


def test_a_question_taught_as_unanswered_is_silent(umpire):
    question = "Wie viele Waren kann eine Karawane im Winter tragen?"
    assert first(umpire, question)
    umpire.teach(GAME, [{"unanswered": [question]}])
    assert first(umpire, question) is None


def test_a_taught_book_answers_table_talk_also_after_its_cache_was_damaged(umpire):
    asked = questions_by_book(["rulebooks-table-talk"])[BOOK]
    assert not umpire.teach(GAME, lessons_for(BOOK)).bad_lines
    answers = [umpire.ask(question["q"], game=GAME) for question in asked]
    taught = figures(list(zip(asked, answers, strict=True)))
    assert taught["cite_at_1"] >= 0.7
    assert taught["silent_found"] >= 0.7
    assert taught["right_when_sure"] >= 0.9
    assert taught["sure"] >= 0.45
    workspace = umpire._workspace
    with sqlite3.connect(next((workspace.cache / "lessons").glob(f"*{workspace.models.embedder.key}.sqlite"))) as index:
        index.execute("UPDATE lessons SET vector = x'00' WHERE text = ?", [lessons_for(BOOK)[3]["questions"][0]])
    assert Umpire(home=workspace.home).ask(asked[0]["q"], game=GAME) == answers[0]


def test_a_lesson_marks_no_sentence_by_guess_and_answers_for_no_other_roll(tmp_path):
    (book := tmp_path / "race.md").write_text(
        "# Deals\n\nPromises are not binding. Nobody may show a card to another player.\n\n"
        "# Storms\n\nWhen anyone rolls a 1, every barge drifts back two spaces.\n\n"
        "# Healing\n\nA herb closes one wound.\n\nNobody exceeds the starting total.\n",
        "utf-8",
    )
    umpire = Umpire(home=tmp_path / "home")
    umpire.import_files(book, game=GAME)
    deals, storms = id_of(umpire, "Promises"), id_of(umpire, "drifts")
    umpire.teach_answer(GAME, question := "can I stab my mate in the back after we shook on it?", deals)
    cited = umpire.ask(question, game=GAME).citations[0]
    assert cited.text[slice(*cited.deciding)].startswith("Promises")
    umpire.teach(
        GAME, [{"passage": storms, "questions": ["what happens if I roll a one?", "what is a storm?", "I threw a 1?"]}]
    )
    assert [umpire.ask(f"what happens if I roll a {face}?", game=GAME).sure for face in (1, 6)] == [True, False]
    healing = umpire.ask("Как работает лечение?", game=GAME)
    assert healing.sure and healing.citations[0].is_whole and "herb" in healing.citations[0].text
