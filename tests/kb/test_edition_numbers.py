"""Each edition of a clause states exactly the numbers that the game's data cites to that clause.

- A section or page reference is no rule number.
- A roll such as 2D6 states its count. Its sides are a number too, unless it is the ordinary six-sided die.
  The data may leave out the count of a single die, as in 1D3.
- A sign may be put in words ("takes 1 inch off"), but one that is written must be the data's.
- A 0 in the data may be put in words ("costs no dice").
"""

import re
from collections import defaultdict

import pytest

from corpus.languages import LANGUAGES
from kb.loading import load_games

REFERENCE = re.compile(r"\b(?:section|раздел\w*|Abschnitt|page|Seite|страниц\w+)\s+\d+(?:\.\d+)*", re.IGNORECASE)
ROLL = re.compile(r"\b(\d*)[DДW](\d+)\b")
SINGLE_DIE = re.compile(r"\b1(?=[DДW]\d)")
NUMBER = re.compile(r"(?:(?<!\w)([-−+]))?(\d+)")


def stated(text):
    """The numbers of a text as (sign, size) pairs, where the sign is "" unless written."""
    text = ROLL.sub(lambda roll: f" {roll[1]} {'' if roll[2] == '6' else roll[2]} ", REFERENCE.sub("", text))
    return {(sign.replace("−", "-"), int(digits)) for sign, digits in NUMBER.findall(text)}


def cited_numbers(game):
    numbers = defaultdict(set)
    cells = [cell for table in game.tables.values() for row in table.rows.values() for cell in row.cells.values()]
    for cited in (*game.numbers.values(), *cells):
        numbers[cited.clause] |= {cited.value} if type(cited.value) is int else set()
    return numbers


def disagreements(text, numbers):
    written = stated(text)
    sizes = {size for _, size in written}
    beyond_single_dice = {size for _, size in stated(SINGLE_DIE.sub("", text))}
    return {
        "only in the edition": beyond_single_dice - {abs(number) for number in numbers},
        "only in the data": {number for number in numbers if number and abs(number) not in sizes},
        "wrong sign": {f"{sign}{size}" for sign, size in written if sign and int(f"{sign}{size}") not in numbers},
    }


each_game = pytest.mark.parametrize("game", load_games(), ids=lambda game: game.id)


@each_game
@pytest.mark.parametrize("lang", LANGUAGES)
def test_an_edition_states_exactly_the_numbers_cited_to_its_clause(game, lang):
    numbers = cited_numbers(game)
    faults = {
        (clause.id, kind): found
        for clause in game.clauses.values()
        for kind, found in disagreements(clause.text.in_language(lang), numbers[clause.id]).items()
        if found
    }
    assert faults == {}


@each_game
def test_the_four_editions_write_the_same_rolls_and_signs(game):
    for clause in game.clauses.values():
        texts = [clause.text.in_language(lang) for lang in LANGUAGES]
        assert len({(frozenset(stated(text)), frozenset(ROLL.findall(text))) for text in texts}) == 1, clause.id


@pytest.mark.parametrize(
    ("text", "numbers", "kinds"),
    [
        ("Pack animals move 2W6 (see section 6.2).", {2}, []),
        ("Each point takes 1 inch off; dismounting is free.", {-1, 0}, []),
        ("Roll 1D3.", {1}, ["only in the edition"]),
        ("A whistle carries 12 inches.", {24}, ["only in the edition", "only in the data"]),
        ("Light terrain gives +1.", {-1}, ["wrong sign"]),
    ],
)
def test_the_comparison_notices_each_kind_of_slip(text, numbers, kinds):
    assert [kind for kind, found in disagreements(text, numbers).items() if found] == kinds
