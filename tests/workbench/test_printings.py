import pytest
from hypothesis import given
from hypothesis import strategies as st

from corpus.segments import Segment, Text
from engine.translation.workbench.differences import link_printings
from tests.workbench.texts import ENGLISH, reviewed, write

LINES = ENGLISH.splitlines()


def changes(review):
    return [
        (
            each.kind,
            [review.pairs[each.pair].source_text[slice(*mark)] for mark in each.source_marks],
            [review.pairs[each.pair].target_text[slice(*mark)] for mark in each.target_marks],
        )
        for each in review.findings
    ]


def test_added_removed_and_changed_with_their_words(bench):
    new = ENGLISH.replace("6 inches", "8 inches").replace("may fire", "must fire").replace(LINES[7] + "\n", "")
    assert changes(reviewed(bench, ENGLISH, new + "Fog hides everything.\n")) == [
        ("changed", ["6"], ["8"]),
        ("changed", ["may"], ["must"]),
        ("removed", [LINES[7]], []),
        ("added", [], ["Fog hides everything."]),
    ]


def test_layout_and_order_are_no_change(command, tmp_path):
    new = (
        "\n\n".join(["# HARBOUR RAID", *LINES[6:], *LINES[2:6]])
        .replace("2D6", "**2D6**")
        .replace("A ship", "- A  ship")
    )
    result = command("compare", *write(tmp_path, old=ENGLISH, new=new), "--json")
    assert (result.exit_code, result.data["mode"]) == (0, "printings")


def test_a_sentence_that_moved_and_changed_is_one_change(bench):
    new = "\n".join([*LINES[:3], *LINES[4:], LINES[3].replace("6", "-6")])
    assert changes(reviewed(bench, ENGLISH, new)) == [("changed", [], ["-"])]


def test_a_split_sentence_is_one_change(bench):
    new = ENGLISH.replace(
        "Two ships that touch must fight with their crews.",
        "Two ships that touch must fight. They fight with their crews.",
    )
    assert changes(reviewed(bench, ENGLISH, new)) == [("changed", [], [". They fight"])]


INFANTRY = ["It may enter buildings.", "It cannot cross rivers.", "It fires once."]
CAVALRY = ["It may not enter buildings.", "It fires once.", "It ignores the first hit."]


@pytest.fixture(params=["md", "html", "md and html"])
def differences(request, command, tmp_path):
    def book(name, suffix, sections):
        heading, rule = ("## {}\n\n", "{}\n\n") if suffix == "md" else ("<h2>{}</h2>", "<p>{}</p>")
        text = "".join(heading.format(title) + "".join(map(rule.format, rules)) for title, rules in sections.items())
        (path := tmp_path / f"{name}.{suffix}").write_text(text)
        return path

    def compared(sections):
        suffixes = request.param.split()
        old = book("old", suffixes[0], {"1 Infantry": INFANTRY, "2 Cavalry": CAVALRY})
        found = command("compare", old, book("new", suffixes[-1], sections), "--json").data
        return [(found["pairs"][one["pair"]]["target_text"].strip("# "), one["message"]) for one in found["findings"]]

    return compared


def test_rules_exchanged_between_headings_are_changed(differences):
    assert differences({"1 Infantry": [CAVALRY[0], *INFANTRY[1:]], "2 Cavalry": [INFANTRY[0], *CAVALRY[1:]]}) == [
        (CAVALRY[0], "“not” was put in."),
        (INFANTRY[0], "“not” was struck out."),
    ]


def test_a_sentence_under_another_heading_is_changed(differences):
    assert differences({"1 Infantry": INFANTRY[::2], "2 Cavalry": [*CAVALRY, INFANTRY[1]]}) == [
        (INFANTRY[1], "It moved from “1 Infantry” to “2 Cavalry”.")
    ]


def test_exchanged_headings_change_what_stands_under_them(differences):
    assert CAVALRY[2] in dict(differences({"1 Infantry": CAVALRY, "2 Cavalry": INFANTRY}))


def test_a_section_that_is_moved_renamed_and_renumbered_keeps_its_sentences(differences):
    assert not dict(differences({"1 Cavalry": CAVALRY, "2 Foot": INFANTRY})).keys() & {*INFANTRY, *CAVALRY}


@pytest.mark.parametrize(("cost", "marks"), [("50", []), ("60", ["“50” became “60”."])])
def test_a_table_is_the_same_in_any_format(command, tmp_path, cost, marks):
    (old := tmp_path / "a.md").write_text("# Rules\n\n| Unit | Cost |\n|---|---|\n| Tank | 50 |\n| Jeep | ~~5~~ 10 |")
    (new := tmp_path / "a.html").write_text(
        f"<h1>Rules</h1><table><tr><th>UNIT<th>COST<tr><td>Tank<td>{cost}<tr><td>Jeep<td>10</table>"
    )
    assert [found["message"] for found in command("compare", old, new, "--json").data["findings"]] == marks


def test_a_rule_that_is_struck_out_is_removed(command, tmp_path):
    (old := tmp_path / "a.md").write_text(ENGLISH)
    (new := tmp_path / "b.md").write_text(ENGLISH.replace(LINES[7], f"~~{LINES[7]}~~"))
    assert [found["kind"] for found in command("compare", old, new, "--json").data["findings"]] == ["removed"]


@given(*[st.lists(st.lists(st.sampled_from(["ship", "sail", "reef", "6"]), max_size=5), max_size=8)] * 2)
def test_every_sentence_is_in_one_pair(old, new):
    links = link_printings(*(Text("a", tuple(Segment(" ".join(words)) for words in text)) for text in (old, new)))
    assert sorted(at for source, _ in links for at in source) == list(range(len(old)))
    assert [at for _, target in links for at in target] == list(range(len(new)))
