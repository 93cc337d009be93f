"""The shipped games against their originals: every rule is there, and none is copied."""

import pytest
from rapidfuzz.fuzz import ratio

from corpus.text import sentences, words
from kb.loading import load_games
from kb.originals import fingerprint_lines, read_fingerprints
from kb.permissions import load_actions
from tests.catalogues import ROOT
from tests.shared import SHARED, needs_shared

HEADINGS = {"combat-commander": {1}, "mud-and-blood": {2, 69, 70, 90}, "tactical-options": {1, 8, 31, 49, 89}}
LONGEST_HEADING = 4
LONGEST_SHARED_RUN = 7
WIDEST_CITATION = 10
SHIPPED = ("corpus", "kb", "indexer", "engine", "ui", "docs")
TEXTS = {".yaml", ".po", ".py", ".md", ".html", ".json", ".jsonl", ".txt"}

each_game = pytest.mark.parametrize("game", load_games(), ids=lambda game: game.id)


def original_lines(game):
    return (SHARED / "originals" / game.about.original.document).read_text("utf-8").split("\n")


def lines_of(clause):
    return range(clause.lines[0], clause.lines[1] + 1)


@each_game
def test_every_line_but_the_headings_has_a_clause(game):
    covered = {line for clause in game.clauses.values() for line in lines_of(clause)}
    assert set(read_fingerprints(game.folder)) - covered == HEADINGS[game.id]


@each_game
def test_a_clause_starts_and_ends_on_text_and_is_narrow_enough_to_cite(game):
    for clause in game.clauses.values():
        assert set(clause.lines) <= set(read_fingerprints(game.folder)), clause.id
        assert len(lines_of(clause)) <= WIDEST_CITATION, clause.id


@needs_shared
@each_game
def test_the_lines_left_out_are_headings(game):
    for number in HEADINGS[game.id]:
        line = original_lines(game)[number - 1].strip()
        assert len(words(line)) <= LONGEST_HEADING and not line.endswith("."), number


@needs_shared
@each_game
def test_the_fingerprints_are_those_of_the_original(game):
    assert read_fingerprints(game.folder) == fingerprint_lines(original_lines(game))


@needs_shared
@each_game
def test_no_sentence_of_an_edition_is_nearly_the_original_s(game):
    lines = original_lines(game)
    for clause in game.clauses.values():
        edition = clause.text.in_language(game.about.original.language)
        source = [lines[number - 1] for number in lines_of(clause)]
        for theirs in (sentence for line in source for sentence in sentences(line)):
            for ours in sentences(edition):
                assert ratio(" ".join(words(ours)), " ".join(words(theirs))) < 90, clause.id


def long_runs(text):
    folded = words(text)
    return set(zip(*(folded[start:] for start in range(LONGEST_SHARED_RUN + 1)), strict=False))


@needs_shared
def test_no_shipped_file_repeats_a_run_of_an_original_s_words():
    theirs = set().union(*(long_runs(" ".join(original_lines(game))) for game in load_games()))
    files = [*ROOT.glob("*.md"), *(path for top in SHIPPED for path in (ROOT / top).rglob("*") if path.suffix in TEXTS)]
    assert ROOT / "kb/games/combat-commander/examples/opportunity-fire.yaml" in files
    assert {path: runs for path in files if (runs := long_runs(path.read_text("utf-8")) & theirs)} == {}


@each_game
def test_no_clause_that_a_permission_decides_is_marked_unchecked(game):
    decided = {clause for action in load_actions(game).values() for clause in action.clauses}
    assert [clause for clause in decided if game.clauses[clause].unchecked] == []
