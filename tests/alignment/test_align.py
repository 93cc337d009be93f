"""The aligner, with the real model."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.translation.pipeline import compare_texts
from indexer.alignment import align
from tests.alignment.texts import Parallel, rulebooks, strict_f1, textberg, with_sections_swapped
from tests.shared import needs_shared
from tests.translation.texts import written


@pytest.fixture(scope="module")
def embedder(workspace):
    return workspace.models.embedder


@pytest.fixture(scope="module")
def books():
    return rulebooks(seed=1)


def test_a_split_a_merge_a_drop_and_an_addition(embedder):
    text = Parallel()
    text.add(["The scout spots the enemy."], ["Der Späher entdeckt den Feind."])
    text.add(["A tank moves 8 inches, and it may then fire."], ["Ein Panzer fährt 8 Zoll.", "Dann darf er feuern."])
    text.add(["The defender draws a card."], ["Der Verteidiger zieht eine Karte."])
    text.add(["Smoke lasts until the next turn."], [])
    text.add(["Cavalry never enters a wood."], ["Kavallerie betritt nie einen Wald."])
    text.add(["Roll a die.", "On a 6 the bridge falls."], ["Wirf einen Würfel; bei einer 6 stürzt die Brücke ein."])
    text.add(["Horses are afraid of fire."], ["Pferde haben Angst vor Feuer."])
    text.add([], ["Nachts sieht niemand weiter als 12 Zoll."])
    text.add(["The player with more points wins."], ["Der Spieler mit mehr Punkten gewinnt."])
    assert text.aligned(embedder) == text.beads


def amid_rules(*beads):
    text = Parallel()
    text.add(["The scout spots the enemy."], ["Der Späher entdeckt den Feind."])
    for bead in beads:
        text.add(*bead)
    text.add(["The player with more points wins."], ["Der Spieler mit mehr Punkten gewinnt."])
    return text


def test_a_sentence_that_was_cut_inside_brackets(embedder):
    text = amid_rules(
        (
            ["A tank moves 8 inches (see the table, no.", "4 in the annex)."],
            ["Ein Panzer fährt 8 Zoll (vgl.", "Tabelle 4 im Anhang)."],
        )
    )
    assert text.aligned(embedder) == text.beads


def test_two_long_sentences_against_five_that_are_cut_elsewhere(embedder):
    source = [
        "Infantry walks 6 inches, cavalry trots 12 inches, and tanks,",
        "which never enter woods, drive 8 inches, while guns stay put and aircraft fly anywhere.",
    ]
    target = [
        "Infanterie geht 6 Zoll;",
        "Kavallerie trabt 12 Zoll;",
        "Panzer, die nie Wälder befahren, fahren 8 Zoll;",
        "Geschütze bleiben stehen;",
        "Flugzeuge fliegen überallhin.",
    ]
    text = amid_rules((source, target))
    assert text.aligned(embedder) == text.beads


def test_a_clause_that_moved_into_the_next_sentence_joins_both(embedder):
    text = amid_rules(
        (
            ["A tank moves 8 inches on roads and never enters a wood.", "Cavalry trots 12 inches in the open."],
            ["Ein Panzer fährt auf Straßen 8 Zoll.", "Wald betritt er nie, und Kavallerie trabt im Freien 12 Zoll."],
        )
    )
    assert text.aligned(embedder) == text.beads


def test_neighbours_that_changed_places_are_two_pairs(embedder):
    text = amid_rules(
        (["Horses are afraid of fire."], ["Pferde haben Angst vor Feuer."]),
        (["The defender draws a card."], ["Der Verteidiger zieht eine Karte."]),
    ).with_target([0, 2, 1, 3])
    assert text.aligned(embedder) == text.beads


def test_edited_rulebooks_in_six_language_pairs(embedder, books):
    found = [book.aligned(embedder) for book in books]
    assert strict_f1(books, found) >= 0.97
    assert strict_f1(books, found, one_sided=True) >= 0.8


def test_sections_that_moved_are_followed(embedder, books):
    moved = [with_sections_swapped(book) for book in books]
    assert strict_f1(moved, [book.aligned(embedder) for book in moved]) >= 0.96


def test_a_long_book_that_lacks_a_chapter(embedder):
    book, part = Parallel(), rulebooks(seed=2, clauses_each=140)[0]
    for source, target in part.beads * 3:
        book.add([part.source[index] for index in source], [part.target[index] for index in target])
    book = book.with_target([*range(100), *range(150, len(book.target))])
    assert len(book.source + book.target) > 1200  # long enough for blocks of sentences to guide the search
    assert strict_f1([book], [book.aligned(embedder)]) >= 0.93


def test_two_printings_that_are_nearly_the_same(embedder, books):
    printing = Parallel()
    for index, sentence in enumerate(dict.fromkeys(books[0].source)):
        printing.add([sentence], [] if index == 20 else [sentence])
    assert printing.aligned(embedder) == printing.beads


@needs_shared
@pytest.mark.parametrize(("parts", "least"), [(1, 0.935), (12, 0.92)])
def test_text_and_berg_as_segmented_files(workspace, parts, least):
    def indexes(lines):
        return tuple(range(lines[0] - 1, lines[1])) if lines else ()

    texts, found = textberg(parts), []
    for text in texts:
        sides = (written("\n".join(side), segmented=True) for side in (text.source, text.target))
        found.append([(indexes(pair.source), indexes(pair.target)) for pair in compare_texts(workspace, *sides).pairs])
    assert strict_f1(texts, found) >= least


sentences = st.lists(st.sampled_from(["", "-", "Roll 2D6.", "Wirf 2W6.", "Отряд стреляет в ближайшего врага.", "7"]))


@settings(max_examples=60)
@given(sentences, sentences)
def test_each_sentence_is_in_one_bead_and_the_source_keeps_its_order(embedder, source, target):
    beads = align(source, target, embedder)
    assert [index for bead in beads for index in bead.source] == list(range(len(source)))
    assert sorted(index for bead in beads for index in bead.target) == list(range(len(target)))
    assert all(0 <= bead.score <= 1 for bead in beads)
