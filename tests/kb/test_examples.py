"""The example questions: enough of them, without contradictions, and none that the figures are measured on."""

from collections import Counter, defaultdict

import pytest
from rapidfuzz import fuzz, process

from benchmarks.questions import read_questions
from corpus.languages import LANGUAGES
from corpus.text import words
from indexer.clauses.lessons import shipped_lessons
from indexer.clauses.matching import WELL_TAUGHT
from kb.examples import load_chatter, load_examples
from kb.loading import load_games
from tests.catalogues import ROOT
from tests.shared import SHARED, needs_shared

NEAR_COPY = 90

each_game = pytest.mark.parametrize("game", load_games(), ids=lambda game: game.id)


def plain(text):
    return " ".join(words(text))


@pytest.fixture(scope="module")
def examples():
    entries = [load_chatter(), *(entry for game in load_games() for entry in load_examples(game))]
    return [plain(question) for entry in entries for lang in LANGUAGES for question in entry.of(lang)]


@pytest.mark.parametrize(
    "path",
    [
        *sorted(ROOT.glob("benchmarks/questions/tuning*.jsonl")),
        *sorted(ROOT.glob("benchmarks/questions/held-out*.jsonl")),
        pytest.param(SHARED / "questions" / "questions.jsonl", marks=needs_shared),
    ],
    ids=lambda path: path.name,
)
def test_no_measured_question_is_an_example_or_nearly(path, examples):
    questions = [plain(question["q"]) for question in read_questions(path)]
    similarity = process.cdist(examples, questions, scorer=fuzz.ratio, score_cutoff=NEAR_COPY, dtype="uint8")
    assert [example for example, row in zip(examples, similarity, strict=True) if row.any()] == []


@each_game
def test_every_clause_that_can_answer_is_well_taught_in_every_language(game):
    hollow = {entry.instead_of for entry in load_examples(game)}
    taught = Counter(
        (lesson.topic.id, lesson.lang) for lesson in shipped_lessons(game) if lesson.topic.kind == "clause"
    )
    wanted = [(clause, lang) for clause in game.clauses if clause not in hollow for lang in LANGUAGES]
    assert [key for key in wanted if taught[key] < WELL_TAUGHT / len(LANGUAGES)] == []


@each_game
def test_no_question_is_both_answered_and_silent(game):
    answered = defaultdict(set)
    for entry in load_examples(game):
        for question in (question for lang in LANGUAGES for question in entry.of(lang)):
            answered[plain(question)].add(entry.clause is not None)
    assert [question for question, verdicts in answered.items() if len(verdicts) > 1] == []


@each_game
def test_a_gap_that_stands_beside_no_clause_can_be_reached_by_a_question(game):
    taught = {entry.gap for entry in load_examples(game)}
    assert [gap.id for gap in game.gaps.values() if not gap.clauses and gap.id not in taught] == []
