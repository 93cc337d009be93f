"""A fingerprint finds its rule in another format or printing, and never another rule."""

import pytest

from corpus.library import StoredPassage
from corpus.readers import read_document
from engine.library.anchoring import anchor_for, locate
from engine.library.book_tables import table_of, tables_within
from engine.library.book_words import BookWords
from tests.packs.books import BOOK
from tests.shared import SHARED, needs_shared

MARCH = "A unit moves up to 6 inches in its turn. It may not enter a river except at a ford."
RIDE = MARCH.replace("6", "12")
RALLY = "A shaken unit rallies on a roll of 5 or more on one die. Each leader within sight adds 1 to that roll."
FLEE = "A unit that fails twice in a row leaves the table at once and never returns."
WAGON = "A wagon feeds three units for one turn, and is then removed from play."


def words_of(content, name="rules.md"):
    passages = read_document(content.encode() if isinstance(content, str) else content, name).passages
    return BookWords([StoredPassage(str(at), None, at, passage) for at, passage in enumerate(passages)])


def found_in(new, text, old=BOOK):
    before, after = words_of(old), words_of(new)
    at = next(at for at, stored in enumerate(before.passages) if text in stored.passage.text)
    found = locate(after, anchor_for(before, range(at, at + 1), "passage", "0" * 8))
    return found and (found.is_changed, " ".join(after.passages[at].passage.text for at in found.positions))


@pytest.mark.parametrize(
    ("old", "new", "text", "now"),
    [
        ("1.2 Morale", "7.9 MORALE", RALLY, RALLY),
        ("Morale", "Nerve", FLEE, FLEE),
        ("die. Each", "die.\n\nEach", RALLY, RALLY),
        ("roll.\n\nA unit", "roll. A unit", FLEE, f"{RALLY} {FLEE}"),
        ("shaken", "sha-ken", RALLY, RALLY.replace("shaken", "sha-ken")),
        ("### 1.2 Morale\n\n", "morale ", RALLY, f"morale {RALLY}"),
    ],
)
def test_the_same_words_fit(old, new, text, now):
    assert found_in(BOOK.replace(old, new), text) == (False, now)


@pytest.mark.parametrize(
    ("text", "now"),
    [
        (MARCH, MARCH.replace("6", "8")),
        (MARCH, RIDE),
        (RALLY, RALLY.replace("adds 1", "adds -1")),
        (RALLY, RALLY + " Not at night."),
        (FLEE, "Unless it is elite: " + FLEE),
        (WAGON, WAGON.replace("is then", "is not")),
    ],
)
def test_other_words_are_a_change(text, now):
    assert found_in(BOOK.replace(text, now), text) == (True, now)


@pytest.mark.parametrize(
    ("new", "text"),
    [
        (BOOK.replace(f"### 1.1 Movement\n\n{MARCH}", ""), MARCH),
        (BOOK.replace(f"### 1.1 Movement\n\n{MARCH}", "").replace(RIDE, MARCH), MARCH),
        (BOOK.replace(f"Movement\n\n{MARCH}", "Shooting\n\nA musket reaches 18 inches."), MARCH),
        (BOOK.replace(WAGON, "A mule carries one barrel over any hill."), WAGON),
        (BOOK.replace(WAGON, ""), WAGON),
    ],
)
def test_a_rule_that_is_gone_is_not_taken_for_another(new, text):
    assert found_in(new, text) is None


def test_of_two_equal_rules_each_keeps_to_its_own_section():
    twins = BOOK.replace(RIDE, MARCH)
    slower = MARCH.replace("6", "4")
    assert found_in(twins.replace(MARCH, slower, 1), MARCH, twins) == (True, slower)


def test_a_table_is_read_back_with_its_empty_cells_and_semicolons():
    book = words_of("| Unit | Move | Notes |\n|-|-|-|\n| Foot | | slow; steady |\n| Horse | 12 | |\n| Gun | 3 | loud |")
    table = table_of(book.passages)
    assert (table.headings, table.rows[:2]) == (
        ["Unit", "Move", "Notes"],
        [["Foot", "", "slow; steady"], ["Horse", "12", ""]],
    )


@needs_shared
def test_a_real_books_markdown_fits_its_pdf():
    names = ("the-black-hack.fr.md", "the-black-hack.fr.pdf")
    one, other = (words_of((SHARED / "outside" / "rulebooks" / name).read_bytes(), name) for name in names)
    rules = [range(at, at + 1) for at, stored in enumerate(one.passages) if len(stored.passage.text) > 15]
    stretches = [(rule, "passage") for rule in rules]
    stretches += [(rows, "table") for rows in tables_within(one.passages, range(len(one.passages)))]
    found = [locate(other, anchor_for(one, *stretch, "0" * 8)) for stretch in stretches]
    assert len(found) > 300 and all(place and not place.is_changed for place in found)


def test_a_head_with_figures_is_the_same_where_the_format_does_not_mark_it():
    rows = [["2D6", "1:2", "1:1"], ["2-6", "AE", "AR"], ["7", "AR", "EX"], ["8+", "EX", "DE"]]
    marked = words_of("# Odds\n\n" + "\n".join(f"|{'|'.join(row)}|" for row in (rows[0], "---", *rows[1:])))
    cells = "".join(f"<tr><td>{'<td>'.join(row)}" for row in rows)
    plain = words_of(f"<h1>Odds</h1><table>{cells}</table>", "rules.html")
    for one, other in ((marked, plain), (plain, marked)):
        found = locate(other, anchor_for(one, range(len(one.passages)), "table", "0" * 8))
        table = table_of([other.passages[at] for at in found.positions])
        assert (found.is_changed, [table.headings, *table.rows]) == (False, rows)
