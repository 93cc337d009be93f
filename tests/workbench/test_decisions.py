"""Dismissals and corrected pairings. Each command opens the library anew, as after a restart."""

import sqlite3
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from corpus.errors import UmpireError
from engine.translation import corrections, review_of
from engine.translation.workbench.analysis import Inputs
from engine.translation.workbench.saved import delete_comparison, open_comparison, save_comparison, saved_comparisons
from tests.workbench.texts import ENGLISH, FAITHFUL, GERMAN, RECIPE, file, reviewed, write
from ui.report.rows import all_rows


def pairs(data):
    return [(pair["source"], pair["target"]) for pair in data["pairs"]]


def test_a_dismissal_holds_until_its_sentence_changes(command, tmp_path):
    source, target = write(tmp_path, en=ENGLISH, de=GERMAN)
    number = command("compare", source, target, "--json").data["findings"][0]["id"]
    command("review", source, target, "--dismiss", number, "--note", "Errata'; --")
    moved, reworded = write(tmp_path, v2="\n\n" + GERMAN.replace("3W6", "2W6"), v3=FAITHFUL.replace("6 Zoll", "9 Zoll"))
    result = command("compare", source, moved, "--json")
    assert result.exit_code == 0
    assert [(each["target"], each["note"]) for each in result.data["dismissed"]] == [([6, 6], "Errata'; --")]
    assert "Dismissed: Errata'; --" in command("compare", source, moved, "--dismissed").stdout
    assert command("compare", source, reworded).exit_code == 1
    command("review", source, moved, "--restore", number)
    assert command("compare", source, moved).exit_code == 1


def test_a_pattern_is_dismissed_for_its_text_and_its_project(command, tmp_path):
    def files(name, *things):
        english = "".join(f"The {en} moves {n} inches.\n" for n, (en, _) in enumerate(things, 3))
        german = "".join(f"Das {de} bewegt sich {n} cm.\n" for n, (_, de) in enumerate(things, 3))
        return [*write(tmp_path, **{f"{name}_en": english, f"{name}_de": german}), "--from", "en", "--to", "de"]

    ship, boat, horse = ("ship", "Schiff"), ("boat", "Boot"), ("horse", "Pferd")
    first, revised, other = files("a", ship, boat), files("b", ship, boat, horse), files("c", horse)
    found = command("compare", *first, "--json").data["findings"]
    assert [each["pattern"] for each in found] == [found[0]["pattern"]] * 2
    command("review", *first, "--dismiss-pattern", found[0]["id"], "--project", "raid")
    assert len(command("compare", *revised, "--json").data["dismissed"]) == 3
    assert [command("compare", *other, *project).exit_code for project in ([], ["--project", "raid"])] == [1, 0]
    command("review", *revised, "--restore", found[1]["id"])
    assert len(command("compare", *first, "--json").data["findings"]) == 2


def test_certain_findings_come_first(command, tmp_path):
    files = write(tmp_path, en=ENGLISH, de=FAITHFUL.replace("Jeder Kapitän", "Jeder Leutnant").replace("2W6", "3W6"))
    found = command("compare", *files, "--json").data["findings"]
    assert [(each["kind"], each["severity"]) for each in found] == [("dice", "certain"), ("term", "doubtful")]
    assert "Term (doubtful)" in command("compare", *files).stdout
    assert command("compare", *files, "--certain", "--json").data["findings"] == found[:1]


def test_a_correction_holds_in_a_revision_that_moves_and_rewords_it(command, tmp_path):
    source, target = write(tmp_path, en=ENGLISH, de=FAITHFUL)
    command("review", source, target, "--pair", "4", "4-5")
    (revised,) = write(tmp_path, v2="\n" + FAITHFUL.replace("in gerader Linie", "auf gerader Linie"))
    data = command("compare", source, revised, "--json").data
    assert pairs(data)[2:5] == [([4, 4], [5, 6]), ([5, 5], None), ([6, 6], [7, 7])]
    assert ("omission", [5, 5]) in [(each["kind"], each["source"]) for each in data["findings"]]
    command("review", source, revised, "--reset")
    assert command("compare", source, target).exit_code == 0


def test_a_parted_pair_is_an_omission_and_an_addition(command, tmp_path):
    files = write(tmp_path, en=ENGLISH, de=FAITHFUL)
    command("review", *files, "--part", "5")
    assert [each["kind"] for each in command("compare", *files, "--json").data["findings"]] == ["omission", "addition"]
    command("review", *files, "--pair", "5", "5")
    assert command("compare", *files).exit_code == 0


def test_a_repeated_sentence_is_corrected_in_its_own_place(bench):
    source, target = (text + text.splitlines()[4] + "\n" for text in (ENGLISH, FAITHFUL))
    corrections.part(bench, reviewed(bench, source, target), [9])
    assert [each.source for each in reviewed(bench, source, target).findings if each.source] == [(11, 11)]


def test_any_corrections_keep_each_sentence_once(bench):
    review = reviewed(bench)
    sentences = [["", *(segment.text for segment in text.segments), ""] for text in (review.source, review.target)]
    runs = st.tuples(st.integers(0, 6), st.integers(1, 3))

    @given(st.lists(st.tuples(st.booleans(), runs, runs), max_size=6))
    def check(steps):
        made = [
            corrections.Correction(
                1, together, *(side[at : at + n + 2] for side, (at, n) in zip(sentences, both, strict=True))
            )
            for together, *both in steps
        ]
        links = corrections.corrected_links(review, made)
        assert [at for source, _ in links for at in source] == list(range(9))
        assert sorted(at for _, target in links for at in target) == list(range(9))

    check()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--dismiss 0000", "no finding “0000”"),
        ("--pair 2 3", "no sentence in line 2"),
        ("--pair x 3", "Write 12 or 12-14"),
        ("--segmented --part 3", "keeps the aligner's pairs"),
        ("", "Give --dismiss"),
    ],
)
def test_a_decision_on_nothing_is_refused(command, tmp_path, options, cause):
    result = command("review", *write(tmp_path, en=ENGLISH, de=GERMAN), *options.split())
    assert result.exit_code == 2
    assert cause in result.stderr


def test_sentences_with_a_gap_between_them_make_no_pair(bench):
    with pytest.raises(UmpireError, match="must follow one another"):
        corrections.pair(bench, reviewed(bench), [1, 3], [1])


def test_uploads_are_kept_by_content_and_only_if_they_compare(bench):
    first, second = (Inputs(file("en.txt", ENGLISH), file("de.txt", text)) for text in (GERMAN, FAITHFUL))
    keys = [save_comparison(bench, inputs) for inputs in (first, second, first)]
    with pytest.raises(UmpireError):
        save_comparison(bench, Inputs(first.source, file("cake.txt", RECIPE)))
    assert [saved.id for saved in saved_comparisons(bench)] == keys[:2]
    delete_comparison(bench, keys[0])
    assert open_comparison(bench, keys[1])[1] == second
    with closing(sqlite3.connect(bench.home / "workbench.sqlite")) as connection:
        assert connection.execute("SELECT count(*) FROM files").fetchone() == (2,)
        assert connection.execute("PRAGMA user_version").fetchone() == (3,)


def test_a_corrected_pair_takes_in_both_halves_of_a_sentence_that_is_split(bench):
    review = reviewed(bench, ENGLISH, FAITHFUL)
    corrections.pair(bench, review, [7], [7])
    split = FAITHFUL.replace("mit ihren Mannschaften kämpfen.", "kämpfen. Mit ihren Mannschaften.")
    revised = reviewed(bench, ENGLISH, split)
    assert corrections.links_of(revised)[7:] == [((7,), (7, 8)), ((8,), (9,))]


def test_markdown_is_cut_into_sentences_and_shown_without_its_signs(bench):
    texts = (
        file("en.md", "## Moving\n\nA ship moves **6** inches. **Reefs stop it.** Roll 2 * 3 dice.\n"),
        file("de.md", "## Bewegung\n\nEin Schiff zieht **8** Zoll. **Riffe stoppen es.** Wirf 2 * 3 Würfel.\n"),
    )
    shown = [str(row.cells[0].html) for row in all_rows(review_of(bench, Inputs(*texts)))]
    assert shown == ["Moving", "A ship moves <mark>6 inches</mark>.", "Reefs stop it.", "Roll 2 * 3 dice."]
