import textwrap

import pytest

from corpus.decoding import decode
from corpus.readers import read_document
from tests.readers.files import located, passages, texts

MORALE = (
    "A squad that loses half of its figures must test its morale at once. It rolls two dice and adds the rank of the "
    "nearest officer. On a total below seven it falls back towards its own table edge. Cavalry falls back twice as far."
)
DEUTSCH = (
    "Jeder Spieler zieht zu Beginn seines Zuges zwei Karten vom Stapel und legt danach eine Karte offen vor sich ab. "
    "Wer keine Karte ablegen kann, verliert einen Siegpunkt und gibt den Marker an seinen linken Nachbarn weiter."
)


@pytest.mark.parametrize("width", [40, 60, 72, 80, 100])
@pytest.mark.parametrize("paragraph", [MORALE, DEUTSCH])
@pytest.mark.parametrize("name", ["rules.txt", "rules.md"])
def test_hard_wrapped_paragraphs_are_rejoined(paragraph, width, name):
    wrapped = textwrap.fill(paragraph, width)
    first, second = passages(f"{wrapped}\n\n{wrapped}\n", name)
    count = wrapped.count("\n") + 1
    assert (first.text, first.lines, first.quote) == (paragraph, (1, count), wrapped)
    assert second.lines == (count + 2, 2 * count + 1)


@pytest.mark.parametrize("stop", [".", ""])
def test_one_rule_a_line_is_not_joined(stop):
    rules = [
        f"{unit} may move up to {n} inches in open ground{stop}" for n, unit in enumerate(["Foot", "Horse", "Guns"])
    ]
    assert located("\n".join(rules)) == [((n, n), rule) for n, rule in enumerate(rules, 1)]


@pytest.mark.parametrize("name", ["rules.txt", "rules.md"])
def test_a_long_paragraph_is_cut_at_sentence_ends_into_fewer_than_ten_lines(name):
    source = textwrap.fill(" ".join([MORALE] * 6), 50)
    found = passages(source, name)
    assert " ".join(passage.text for passage in found) == " ".join([MORALE] * 6)
    for passage in found:
        first, last = passage.lines
        assert last - first + 1 < 10
        assert passage.text.endswith(".")
        assert passage.quote in "\n".join(source.split("\n")[first - 1 : last])


def test_a_paragraph_on_one_line_is_cut_only_when_huge():
    assert len(texts(" ".join([MORALE] * 15), "rules.md")) == 1
    assert max(map(len, texts(" ".join([MORALE] * 100), "rules.md"))) <= 1200
    assert max(map(len, texts("word " * 5000))) <= 2400


def test_rule_numbers_are_kept_apart():
    found = passages(
        "702.6. Equip\n702.6a Equip only in your turn.\nExample: a sword.\n702.60. A ripple reveals cards.\n"
        "§ 12 Ties go to the defender.\n"
    )
    assert [passage.number for passage in found] == ["702.6a", "702.6a", "702.60", "12"]
    assert found[0].headings == ("702.6. Equip",)


@pytest.mark.parametrize(
    "line", ["2.5 inches is the limit.", "1.000 Punkte gewinnen.", "12.03.2020 Printed.", "1. Roll."]
)
def test_figures_that_are_no_rule_numbers(line):
    assert passages(line)[0].number is None


def test_a_wrapped_reference_opens_no_rule():
    source = "6.1 A unit that enters a wood must stop there, as is set out in\n6.3 Terrain, and may not fire at all.\n"
    assert [(passage.number, passage.lines) for passage in passages(source)] == [("6.1", (1, 2))]


def test_headings_come_from_numbering_capitals_and_underlining():
    source = "MOVEMENT\n\nUnits move in turn.\n\n6.1 Roads\nRoads add two inches.\n\nFire\n====\n\nRoll a die to hit.\n"
    document = read_document(source.encode(), "rules.txt")
    assert [(passage.headings[-1], passage.number) for passage in document.passages] == [
        ("MOVEMENT", None),
        ("6.1 Roads", "6.1"),
        ("Fire", None),
    ]
    assert [heading.lines for heading in document.outline] == [(1, 1), (5, 5), (8, 8)]


def test_a_heading_over_nothing_is_not_lost():
    assert texts("# Rules\n\n## Never fire twice\n\n## Melee\n\nRoll a die.", "a.md") == [
        "Never fire twice",
        "Roll a die.",
    ]


@pytest.mark.parametrize("name", ["rules.txt", "rules.md"])
def test_list_items_stand_under_their_lead_in(name):
    found = passages(
        "Guns are slow. A gun may not enter:\n\n- woods\n- marsh, unless:\n  - it is frozen\n\nThat is all.", name
    )
    assert [(passage.text, passage.headings) for passage in found[1:]] == [
        ("woods", ("A gun may not enter:",)),
        ("marsh, unless:", ("A gun may not enter:",)),
        ("it is frozen", ("A gun may not enter:", "marsh, unless:")),
        ("That is all.", ()),
    ]


@pytest.mark.parametrize(
    ("table", "name", "line"),
    [
        ("| Unit | Move |\n|---|---|\n| Foot | 6 |\n| Horse | -1 |", "rules.md", 3),
        ("| Unit | Move |\n|---|---|\n| Foot | 6 |\n| Horse | -1 |", "rules.txt", 3),
        ("Unit\tMove\nFoot\t6\nHorse\t-1", "rules.txt", 2),
        ("Unit    Move\nFoot    6\nHorse   -1", "rules.txt", 2),
    ],
)
def test_a_row_keeps_its_column_names(table, name, line):
    assert located(table, name) == [
        ((line, line), "Unit: Foot; Move: 6"),
        ((line + 1, line + 1), "Unit: Horse; Move: -1"),
    ]


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Q: May guns fire twice?", "A: No."),
        ("Frage: Ich habe keine Karte mehr.", "Antwort: Dann passt du."),
        ("Можно ли стрелять дважды?", "Нет, нельзя."),
    ],
)
@pytest.mark.parametrize("between", ["\n", "\n\n"])
@pytest.mark.parametrize("name", ["faq.txt", "faq.md"])
def test_a_question_and_its_answer_make_one_passage(question, answer, between, name):
    assert texts(f"{question}{between}{answer}\n\n" * 2, name) == [f"{question} {answer}"] * 2


def test_questions_as_headings_join_their_answers():
    found = located("## May I pass?\n\nYes.\n\n## May I trade?\n\nNo.\n", "faq.md")
    assert found == [((1, 3), "May I pass? Yes."), ((5, 7), "May I trade? No.")]


def test_markdown_is_stripped_from_the_text_and_kept_in_the_quotation():
    source = "---\ntitle: Skirmish\n---\n# Fire {#fire}\n\n<!-- draft -->\n\n3. Roll **two** [dice](x.md) ![](d.png)\n"
    document = read_document(source.encode(), "rules.md")
    (passage,) = document.passages
    assert (document.title, passage.headings, passage.lines) == ("Skirmish", ("Fire",), (8, 8))
    assert (passage.text, passage.quote) == ("3. Roll two dice ⍰", "3. Roll **two** [dice](x.md) ![](d.png)")


def test_numbered_rules_within_one_markdown_paragraph_are_parted():
    assert located("6.1 Foot moves first.\n6.2 Horse moves last.", "a.md") == [
        ((1, 1), "6.1 Foot moves first."),
        ((2, 2), "6.2 Horse moves last."),
    ]


def test_a_short_rule_is_no_heading_for_one_whose_number_merely_begins_alike():
    found = passages("702.6 Equip in your turn\n702.60 Ripple reveals four cards.")
    assert [(passage.number, passage.headings) for passage in found] == [("702.6", ()), ("702.60", ())]


@pytest.mark.parametrize("heading", ["##\u00a0Fire", "##Fire", "## \x1b[32mFire\x1b[0m"])
def test_headings_as_they_are_typed_or_pasted(heading):
    assert passages(f"{heading}\nRoll a die.", "rules.md")[0].headings == ("Fire",)


def test_a_rule_stands_only_under_the_headings_that_its_number_belongs_to():
    book = "7. More\n\n70. Gear\n\n70.6. Ropes\n\n70.6a A rope is ten inches long.\n\n70.7. A torch burns an hour."
    assert [passage.headings for passage in passages(book)[-2:]] == [("70. Gear", "70.6. Ropes"), ("70. Gear",)]


def test_a_rule_that_lacks_its_last_full_stop_is_no_heading():
    assert texts("6.3 Woods slow foot. Horses stay out\n\nRoads are always open.")[0].startswith("6.3")


def test_a_labelled_title_is_a_heading_and_a_labelled_value_is_not():
    lines = ["Phase 1: Orders", "Write them down.", "Action: Charge", "Roll two dice.", "Armour: Light", "Speed: Fast"]
    book = "\n\n".join([*lines, "They flee."])
    found = {passage.text: passage.headings for passage in passages(book)}
    assert (found["Write them down."], found["Roll two dice."]) == (("Phase 1: Orders",), ("Action: Charge",))
    assert {"Armour: Light", "Speed: Fast"} <= found.keys()


@pytest.mark.parametrize("between", ["\n", "\n\n"])
@pytest.mark.parametrize("name", ["rules.txt", "rules.md"])
def test_a_rule_that_starts_with_a_small_letter_is_known_by_its_neighbours(name, between):
    rules = ["6.3 Guns fire first.", "6.4 m/g teams fire twice", "6.5 пехота не стреляет.", "7.1 les chars roulent."]
    assert [passage.number for passage in passages(between.join(rules), name)] == ["6.3", "6.4", "6.5", "7.1"]


@pytest.mark.parametrize("line", ["2.5 inches is the limit.", "2.5 Zoll", "9.5 stands make a company."])
def test_a_decimal_after_a_rule_belongs_to_that_rule(line):
    assert passages(f"2.4 Guns fire first.\n\n{line.lower()}")[-1].number == "2.4"


def test_items_stand_under_the_sentence_that_they_complete():
    assert passages("The game ends when\n\n- night falls or\n- a king dies.", "a.md")[-1].headings == (
        "The game ends when",
    )


@pytest.mark.parametrize(
    ("text", "encodings"),
    [
        ("Пехота проходит 6 дюймов.", ["cp1251", "koi8-r", "cp866"]),
        ("ПЕХОТА НЕ СТРЕЛЯЕТ ПОСЛЕ ДВИЖЕНИЯ.", ["cp1251", "koi8-r", "cp866"]),
        ("Правила: roll 2D6.", ["cp1251", "koi8-r", "cp866"]),
        ("Geschütze dürfen höchstens zwölf Zoll weit schießen.", ["cp1252", "cp850", "mac-roman"]),
        ("Le défenseur relève ses pièces après le tir.", ["cp1252", "cp850", "mac-roman"]),
        ("“Don’t”—he said—“it’s a unit’s move…” ——— „so“.", ["cp1252"]),
    ],
)
def test_code_pages_are_told_apart(text, encodings):
    assert [texts(text.encode(encoding)) for encoding in encodings] == [[text]] * len(encodings)


@pytest.mark.parametrize("rules_before", [0, 40])
@pytest.mark.parametrize("text", ["Range 6–12", "A unit’s move", "Roll 1½ dice", "2 × 3", "It’s a 90° arc", "£5 §3"])
def test_one_sign_in_an_english_text_is_read_as_windows_wrote_it(text, rules_before):
    whole = "Infantry moves six inches and then fires. " * rules_before + text
    assert decode(whole.encode("cp1252"), "rules.txt") == whole


@pytest.mark.parametrize("stray", [b"\x96", b"\xd0"])
def test_a_stray_byte_spoils_only_itself(stray):
    assert decode("Пехота проходит 6 дюймов.".encode() + stray, "rules.txt") == "Пехота проходит 6 дюймов.\ufffd"


def test_a_rule_without_a_full_stop_is_no_heading_for_one_that_starts_with_a_small_letter():
    assert [passage.number for passage in passages("6.3 Guns fire first\n\n6.4 mortars fire last.")] == ["6.3", "6.4"]


@pytest.mark.parametrize("name", ["rules.txt", "rules.md"])
@pytest.mark.parametrize("below", ["6.2a Dismounted dragoons may enter woods.", "Dragoons count as infantry here."])
@pytest.mark.parametrize(
    ("line", "is_rule"),
    [
        ("6.2 Cavalry may not enter woods", True),
        ("### 6.2 Cavalry may not enter woods", True),
        ("6.2 Woods halve every move", True),
        ("6.2 Reiter meiden jeden Wald", True),
        ("6.2 La cavalerie ne traverse aucun bois", True),
        ("6.2 Конница обходит любой лес", True),
        ("6.2 Cavalry in woods", False),
        ("6.2 Moving through difficult terrain", False),
        ("6.2 Units that cannot move", False),
        ("6.2 Heavy Cavalry Charge Moves", False),
        ("6.2 Bewegung im dichten Wald", False),
        ("6.2 Движение конницы в лесу", False),
    ],
)
def test_a_numbered_line_without_a_full_stop_is_quoted_if_it_states_a_rule(line, is_rule, below, name):
    assert texts(f"{line}\n\n{below}\n", name) == [*[line.removeprefix("### ")] * is_rule, below]


@pytest.mark.parametrize("rule", ["6.4 No stacking", "6.4 Атака запрещена", "6.4 Pas de charge en forêt"])
def test_a_short_ban_is_a_passage_even_where_it_heads_a_remark(rule):
    assert texts(f"6.3 Foot moves six inches.\n\n{rule}\n\nLeaders are free of this.")[1] == rule


def test_a_bullet_pasted_from_word_opens_an_item_and_any_other_private_sign_is_marked():
    assert texts("\uf0b7\tPay 3 \ue901 at once.") == ["Pay 3 ⍰ at once."]


def test_markdown_footnotes_follow_the_list_that_bears_their_marks():
    book = "# Start\n\nTake:\n\n- a map[^a]\n- a mule[^b]\n\n# End\n\nCount up.\n\n[^a]: Any map\n[^b]: Or two.\n"
    assert [(one.headings, one.text) for one in passages(book, "a.md")[2:]] == [
        (("Start", "Take:"), "a mule[^b]"),
        (("Start", "a map[^a]"), "[^a]: Any map"),
        (("Start", "a mule[^b]"), "[^b]: Or two."),
        (("End",), "Count up."),
    ]


@pytest.mark.parametrize("rule", ["3.2 A barge may leave.", "## 3.2 Leaving\n\nA barge may leave."])
def test_roman_sub_rules_set_as_headings_keep_their_rules_number(rule):
    book = f"# 3 Locks\n\n{rule}\n\n## I Toll\n\nPay.\n\n## II Queue\n\nWait.\n\n3.3 Mend it.\n\n# IV End\n\nCount."
    found = passages(book, "a.md")
    assert [one.number for one in found] == ["3.2", "3.2", "3.2", "3.3", None]
    assert (found[2].headings[-1], found[3].headings) == ("II Queue", ("3 Locks",))


@pytest.mark.parametrize("word", ["кто-то", "из-за", "по-прежнему", "peut-être", "fait-il", "demi-tour"])
def test_a_word_that_always_has_a_hyphen_keeps_it_at_a_lines_end(word):
    opening = "Aaaa bbbb cccc dddd eeee ffff gggg "
    assert texts(opening + word.replace("-", "-\n") + " hhhh.") == [f"{opening}{word} hhhh."]
