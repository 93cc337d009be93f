"""What a file replaces, what it reports as changed, and which rules errata name."""

import json

import pytest

from corpus.documents import Passage
from engine import Umpire
from engine.library.errata import amended_numbers
from engine.library.naming import names_an_amendment
from tests.library.books import ENGLISH, GERMAN

UNITS = """# Rules

## 1 Infantry

It may enter buildings.

It cannot cross rivers.

It digs in at night.

## 2 Cavalry

It may not enter buildings.

It ignores the first hit.
"""


def titled(title):
    return ENGLISH.replace("# Skirmish", f"# {title}").replace("eighteen", "twenty")


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("skirmish-solo.md", "Skirmish: Solo Variant"),
        ("skirmish-solo.md", "Skirmish"),
        ("skirmish.md", "Skirmish für Turniere"),
        ("skirmish-v2.md", "Skirmish: одиночная игра"),
        ("skirmish-1944.md", "Skirmish"),
        ("download.md", "Skirmish"),
        ("Skirmish rules 2024.md", "Skirmish"),
        ("skirmish2.md", "Skirmish"),
        ("skirmish-old.md", "Skirmish"),
        ("skirmish v0.9.md", "Skirmish"),
    ],
)
def test_what_may_be_a_variant_is_kept_beside_the_rules(shelf, name, title):
    shelf.add("skirmish.md", ENGLISH)
    report = shelf.add(name, titled(title))
    assert (report.status, report.resembles, len(shelf.contents())) == ("added", "skirmish.md", 2)


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("skirmish-2nd.md", "Skirmish, 2nd printing (errata included)"),
        ("download.md", "Skirmish, 2. Auflage mit eingearbeiteten Errata"),
        ("download.md", "Skirmish, deuxième édition (errata inclus)"),
        ("download.md", "Skirmish, 2-е издание с исправлениями"),
        ("Skirmish rules v1.1.md", "Skirmish"),
        ("skirmish-errata.md", "Skirmish"),
    ],
)
def test_a_reprint_replaces_the_book_and_is_no_errata(shelf, name, title):
    shelf.add("skirmish.md", ENGLISH)
    report = shelf.add(name, titled(title))
    assert (report.status, len(report.changes), "counts as errata" in report.message) == ("replaced", 1, False)


@pytest.mark.parametrize("name", ["Errata with examples", "FAQ mit Errata", "Errata to the 2nd printing"])
def test_names_that_still_mean_errata(name):
    assert names_an_amendment(name)


def test_the_user_says_what_is_replaced(shelf, tmp_path, run):
    def imported(name, text, *options):
        (tmp_path / name).write_text(text, "utf-8")
        done = run("import", tmp_path / name, "--game", "skirmish", "--json", *options)
        return json.loads(done.stdout)["files"][0]["status"] if done.stdout else done.stderr

    shelf.add("skirmish.md", ENGLISH)
    clause = shelf.first("2.1").clause
    assert imported("club.md", titled("Club rules")) == "added"
    assert "no document “other.md”" in imported("club.md", titled("Club rules"), "--replace", "other.md")
    assert imported("club.md", titled("Club rules"), "--replace", "skirmish.md") == "replaced"
    assert (list(shelf.contents()), shelf.first("2.1").clause) == ([("skirmish", "club.md")], clause)
    assert imported("club-v2.md", titled("Club rules v2"), "--keep") == "added"
    assert imported("club.md", GERMAN) == "added"


def changes(shelf, new):
    shelf.add("rules.md", UNITS)
    return [(change.title, change.before, change.after) for change in shelf.add("rules.md", new).changes]


def test_rules_exchanged_between_headings_are_changed(shelf):
    may, may_not = "It may enter buildings.", "It may not enter buildings."
    new = UNITS.replace(may, "@").replace(may_not, may).replace("@", may_not)
    assert changes(shelf, new) == [("Rules › 1 Infantry", may, may_not), ("Rules › 2 Cavalry", may_not, may)]


def test_a_passage_under_another_heading_is_changed(shelf):
    rule = "It cannot cross rivers."
    assert changes(shelf, f"{UNITS.replace(rule, '')}\n{rule}") == [("1 Infantry → 2 Cavalry", rule, rule)]


def test_a_section_that_is_moved_renamed_and_renumbered_is_no_change(shelf):
    title, infantry, cavalry = UNITS.split("## ")
    assert changes(shelf, f"{title}## 1{cavalry[1:]}\n## {infantry.replace('1 Infantry', '2 Foot')}") == []


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ('Page 3, 6.2: should read "up to 1.5 hexes, as 7.1 has it".', ["6.2"]),
        ("Correction to 8.1: the value is 2.5, not 1.5.", ["8.1"]),
        ("In 6.3 and 6.4, replace 1.5 with 2.5.", ["6.3", "6.4"]),
        ("Replace 1.5 with 2.5 in 6.3.", ["6.3"]),
        ("6.2 should end at the comma.", ["6.2"]),
        ("Delete the last sentence of 6.10.", ["6.10"]),
        ("Seite 3, zu 6.2: Ersetze 1.5 durch 2.5.", ["6.2"]),
        ("Correction du 8.1 : lire « 2.5 ».", ["8.1"]),
        ("Стр. 3, в 6.3 заменить 1.5 на 2.5.", ["6.3"]),
        ("Cavalry: change 1.5 to 2.5. It moves 3.5 inches.", []),
        ("Version 1.2 of 12.03.2020", []),
    ],
)
def test_the_rules_that_an_erratum_names(text, numbers):
    assert amended_numbers(Passage(text)) == numbers


def test_an_erratum_is_cited_beside_the_rule_that_it_names(shelf):
    shelf.add("rules.md", ENGLISH)
    shelf.add("errata.md", 'Page 3, 2.1: should read "twenty".')
    assert "twenty" in shelf.ask("How far do archers shoot?").citations[1].text


def test_a_program_chooses_between_keeping_and_replacing(tmp_path):
    umpire = Umpire(home=tmp_path / "home")

    def imported(name, **choice):
        (tmp_path / name).write_text(titled(name), "utf-8")
        return umpire.import_files(tmp_path / name, game="club", **choice).files[0].status

    assert imported("rules.md") == "added"
    assert imported("rules-v2.md", keep=True) == "added"
    assert imported("solo.md", replaces="rules.md") == "replaced"
