"""Numbers as people type them."""

from decimal import Decimal

import pytest

from corpus.languages import LANGUAGES
from engine.checks.typed_in import from_field, from_option, is_length
from engine.checks.validation import BadFact
from tests.checks.shipped import all_checks, find_check

MOVE = find_check("mb-move").facts
DISTANCE, SHOCK, ROLLS = MOVE["distance"], MOVE["shock"], MOVE["rolls"]
ANGLE = find_check("mb-arc").facts["angle"]
READ = [
    *((DISTANCE, text, 3.5) for text in ("3,5", "3.5", " 3,50\u00a0", "+3.5", '3,5"', "3.5 Zoll", "8,89 см", "３.５")),
    (DISTANCE, ",5", 0.5),
    (DISTANCE, "0.125", 0.125),
    (SHOCK, "3,0", 3),
    (find_check("to-plunging-fire").facts["levels_lower"], "−2", -2),
    *(
        (ROLLS, text, [4, 5])
        for text in ("4+5", "4 + 5", "4 5", "4,5", "4, 5,", "4;5", "4 & 5", "4 and 5", "4 Und 5", "4 et 5", "4 и 5")
    ),
]
REFUSED = [
    *((DISTANCE, text) for text in ("3,5,1", "3 5", "1 000", "1,000", "1.000", "3-5", "3½", "3²", "1_0", "1e2", "nan")),
    *((DISTANCE, text) for text in ("3 m", "3 mm", "-1", "501", "1271 cm", "9" * 5000, ",")),
    *((SHOCK, text) for text in ("3,5", "3.5", "1 2", "1+2", "2 cm", "two")),
    *((ROLLS, text) for text in ("45", "4.5", "4-5", "2d6", "4 or 5", "4+5=9")),
    (ANGLE, "30 cm"),
]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_number_is_read_alike_in_every_language(lang):
    for fact, text, value in READ:
        assert from_field(text, fact, lang) == value, text


@pytest.mark.parametrize("lang", LANGUAGES)
def test_doubtful_text_is_never_another_number(lang):
    for fact, text in REFUSED:
        with pytest.raises(BadFact, match=fact.name):
            from_field(text, fact, lang)


@pytest.mark.parametrize(("lang", "decimal", "doubtful"), [("en", "3.125", "3,125"), ("de", "3,125", "3.125")])
def test_three_decimals_need_the_readers_own_mark(lang, decimal, doubtful):
    assert from_field(decimal, DISTANCE, lang) == 3.125
    with pytest.raises(BadFact, match="may mean 3125"):
        from_field(doubtful, DISTANCE, lang)


def test_centimetres_convert_exactly():
    for halves in range(1001):
        assert from_field(f"{halves * Decimal('1.27')} cm", DISTANCE, "en") == halves / 2
    assert from_field("10.17 cm", DISTANCE, "en") > 4


def test_a_length_is_one_in_every_language():
    for check in all_checks().values():
        for fact in check.facts.values():
            expected = fact.kind == "measure" and fact.name not in ("angle", "width")
            assert {is_length(fact, lang) for lang in LANGUAGES} == {expected}, (check.id, fact.name)


def test_an_option_takes_a_programs_number_and_a_players():
    assert [from_option([text], DISTANCE) for text in ("4.500", "1e2", "4,5", "10.16cm")] == [4.5, 100, 4.5, 4]
    assert from_option(["4+5", "6", "[1]"], ROLLS) == [4, 5, 6, 1]
