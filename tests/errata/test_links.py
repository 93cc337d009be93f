from pathlib import Path

import pytest
import yaml

from corpus.documents import Passage
from engine.library.clause_links import linked_clauses
from kb.loading import load_game, load_games
from kb.outline import clauses_numbered
from tests.shared import SHARED

ENTRIES = yaml.safe_load((Path(__file__).parent / "entries.yaml").read_text("utf-8"))


def links(game, *entries, original=None):
    return linked_clauses(load_game(game), original or {}, entries)


@pytest.mark.parametrize("game", ENTRIES)
def test_each_entry_finds_its_rules_and_few_others(game):
    entries = ENTRIES[game]
    found = links(game, *(Passage(text, ("Errata" + "!" * at,)) for at, text in enumerate(entries)))
    pairs = dict(zip(entries, map(set, found), strict=True))
    assert [text for text, wanted in entries.items() if set(wanted) - pairs[text]] == []
    assert sum(len(pairs[text] - set(wanted)) for text, wanted in entries.items()) <= 2 * len(entries)


@pytest.mark.parametrize("game", load_games(), ids=lambda game: game.id)
@pytest.mark.parametrize("lang", ["en", "ru", "de", "fr"])
def test_every_clause_is_found_by_its_title(game, lang):
    clauses = list(game.clauses.values())
    found = links(game.id, *(Passage("2 → 3.", (clause.title.in_language(lang),)) for clause in clauses))
    assert [clause.id for clause, linked in zip(clauses, found, strict=True) if clause.id not in linked] == []


def test_a_title_page_amends_nothing_and_an_entry_goes_on_from_the_one_before():
    title = ("Tactical Options errata",)
    dump = ["to-fuel-dump"]
    texts = ["Errata for Tactical Options, March 2024", "Fuel dump:", "Make it twice as much.", "Thanks to everyone."]
    assert links("tactical-options", *(Passage(text, title) for text in texts)) == [[], dump, dump, []]


@pytest.mark.parametrize(
    ("game", "entry", "wanted"),
    [
        ("tactical-options", "Q: Can I measure before I declare a charge? A: No, never.", []),
        ("tactical-options", "Frage: Geben Barrikaden auch Fahrzeugen Deckung? Antwort: Nein.", ["to-barricades"]),
        ("mud-and-blood", "Q: Does gas drift with the wind? A: Yes, 6 inches each turn.", []),
        ("mud-and-blood", "Q: In 6.7, is a wounded man a heavy load? A: Yes.", ["mb-heavy-loads"]),
        ("combat-commander", "How many units may stand in one hex? Up to 7 figures.", []),
    ],
)
def test_a_question_is_linked_only_where_it_is_sure_and_inherits_no_link(game, entry, wanted):
    first = next(iter(load_game(game).clauses))
    assert links(game, Passage(f"Q: Is {first} right? A: Yes.", ("FAQ",)), Passage(entry, ("FAQ",))) == [
        [first],
        wanted,
    ]


def test_a_section_heading_only_says_where_to_look():
    named, unnamed = (Passage(text, ("4. Hindernisse",)) for text in ("Barrikaden: jetzt 3+.", "Gestrichen."))
    assert links("tactical-options", named) == [["to-barricades"]]
    assert len(links("tactical-options", unnamed)[0]) == 4


@pytest.mark.parametrize("game", load_games(), ids=lambda game: game.id)
def test_the_outline_has_each_rule_number_of_the_original(game):
    original = SHARED / "originals" / game.about.original.document
    if not original.exists():
        pytest.skip("the original is not in ../shared")
    for line, text in enumerate(original.read_text("utf-8").split("\n"), 1):
        number = text.partition(" ")[0]
        if number[:1].isdigit() and "." in number.rstrip("."):
            first, last = game.clauses[clauses_numbered(game, number)[0]].lines
            assert first <= line + 1 <= last
