import pytest

from corpus.readers import read_document
from tests.readers.files import located, passages, texts

PAGE = """<!DOCTYPE html>
<html><head><title>Skirmish</title><style>p { color: red }</style>
<script>let a = "<p>script</p>";</script></head>
<body><nav>Home</nav><p><a href="#fire">Fire</a></p>
<!-- a comment
of two lines -->
<h2 id="fire">6.3 Fire</h2>
<p>
  Roll <b>two</b> dice&#10;&amp; add
  the <i>range</i>.
<p hidden>Hidden<p>Cover helps.<br>Smoke blocks.
<ol start="3"><li>Aim<li>Shoot</ol>
"""


def test_only_visible_text_is_read_with_its_exact_lines():
    assert located(PAGE, "rules.html") == [
        ((9, 10), "Roll two dice & add the range."),
        ((11, 11), "Cover helps."),
        ((11, 11), "Smoke blocks."),
        ((12, 12), "3. Aim"),
        ((12, 12), "4. Shoot"),
    ]


def test_title_heading_and_number():
    document = read_document(PAGE.encode(), "rules.html")
    assert (document.title, document.passages[0].headings, document.passages[0].number) == (
        "Skirmish",
        ("6.3 Fire",),
        "6.3",
    )


def test_spanning_cells_are_repeated():
    table = (
        "<table><tr><th rowspan=2>Unit<th colspan=2>Move<tr><th>Road<th>Wood\n"
        "<tr><td rowspan=2>Foot<td>6<td>-\n<tr><td colspan=2>4</table>"
    )
    assert located(table, "rules.html") == [
        ((2, 2), "Unit: Foot; Move Road: 6; Move Wood: -"),
        ((3, 3), "Unit: Foot; Move Road: 4; Move Wood: 4"),
    ]


def test_a_table_that_lays_out_the_page_is_read_as_prose():
    found = passages("<table><tr><td><h1>Fire</h1><p>Roll a die.<td><p>Six hits.</table>", "rules.html")
    assert [(passage.headings, passage.text) for passage in found] == [
        (("Fire",), "Roll a die."),
        (("Fire",), "Six hits."),
    ]


@pytest.mark.parametrize(
    ("declared", "saved", "text"),
    [
        ("koi8-r", "koi8-r", "Пехота идёт первой."),
        ("iso-8859-15", "iso-8859-15", "Une manœuvre coûte 2 €."),
        ("iso-8859-1", "cp1252", "„Würfel“ zählen."),
        ("windows-1251", "utf-8", "Пехота идёт первой."),
        ("utf-8", "utf-16", "Würfel zählen."),
        ("nonsense", "cp1252", "Würfel zählen."),
    ],
)
def test_the_declared_charset_is_honoured_unless_plainly_stale(declared, saved, text):
    assert texts(f'<html><meta charset="{declared}"><p>{text}'.encode(saved), "rules.html") == [text]


def test_a_comment_line_in_preformatted_text_ends_no_chapter():
    found = passages("<h1>Notation</h1><pre>\n# a note\n</pre><p>Moves are listed.</p><h1>End</h1><p>Done.", "a.html")
    assert found[-2].headings == ("Notation",)


@pytest.mark.parametrize("name", ["a.html", "a.md"])
@pytest.mark.parametrize(
    ("markup", "shown"),
    [
        ('3 <span class="icon" title="timber"></span>', "3 timber"),
        ('3<i role="img" aria-label="stone"></i>', "3 stone"),
        ('3 <svg><title>iron</title><rect width="9"/></svg>', "3 iron"),
        ('3 <img alt="victory points">', "3 victory points"),
        ('3 <img src="a.png">', "3 ⍰"),
        ('3 <i class="fa fa-coins" aria-hidden="true"></i>', "3 ⍰"),
        ('this<img alt="">', "this"),
        ('3 <abbr title="victory points">VP</abbr>', "3 VP"),
        ("1<math><mfrac><mn>1</mn><mn>2</mn></mfrac><annotation>half</annotation></math>", "1 1/2"),
        ("<math><msup><mn>2</mn><mi>n</mi></msup></math>", "2^n"),
    ],
)
def test_icons_and_equations_within_a_line(markup, shown, name):
    text = f"Pay {markup}, then go."
    assert texts(f"<p>{text}" if name == "a.html" else text, name) == [f"Pay {shown}, then go."]


@pytest.mark.parametrize(
    ("page", "read"),
    [
        ("<style><!-- .x { text-decoration: line-through } --></style><p>Move <span class=x>4</span>6.", ["Move 6."]),
        ('<p>Move 1<span\nlang="en">2</span> or\n<b\n>3</b>.', ["Move 12 or 3."]),
        (
            '<table><tr><th>Mill<th>Cost<tr><td>Old<td><div class="icon" title="timber"></div></table>',
            ["Mill: Old; Cost: timber"],
        ),
        ('<div hidden="until-found">Roll a die.</div>', ["Roll a die."]),
        ('<ol type="a"><li>aim;<li>fire.</ol>', ["a. aim;", "b. fire."]),
        ('<ol style="list-style-type: upper-roman" start=4><li>Aim.</ol>', ["IV. Aim."]),
        ('<p>Roll <font face="Symbol">³</font> 5.', ["Roll ≥ 5."]),
        ('<p>Pay 3 <span class="icon" title="timber">n</span>.', ["Pay 3 timber."]),
        ('<p><img alt="Timber"> is scarce.', ["Timber is scarce."]),
        ('<p><img alt="Board">Set it up.', ["⍰", "Set it up."]),
        (
            "<table><tr><th>Unit<th>Move<tr><td rowspan=0>Foot<td>6<tr><td>4</table>",
            ["Unit: Foot; Move: 6", "Unit: Foot; Move: 4"],
        ),
    ],
)
def test_a_page_reads_as_a_browser_shows_it(page, read):
    assert texts(page, "a.html") == read


def test_a_picture_parts_no_list_from_its_lead_in_and_renames_no_heading():
    found = passages("<h1>Fire <img src=a.png></h1><p>Woods stop:<p><img src=b.png><ul><li>guns</ul>", "a.html")
    assert (found[-1].headings, found[-1].text) == (("Fire", "Woods stop:"), "guns")


def test_a_reversed_list_counts_down():
    page = "<ol reversed><li>Aim.<ol><li>Well.</ol><li>Fire.</ol><ol reversed start=9><li>Run.<li>Hide.</ol>"
    assert texts(page, "a.html") == ["2. Aim.", "1. Well.", "1. Fire.", "9. Run.", "8. Hide."]


@pytest.mark.parametrize(
    "icon", ["<span title=gold><img src=a.png></span>", "<i class=material-icons title=gold>paid</i>"]
)
def test_an_icon_is_named_by_the_element_around_it(icon):
    assert texts(f"<p>Pay 3 {icon} now.", "a.html") == ["Pay 3 gold now."]


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ('<p>Take 3.<a href="#fn1"><sup>1</sup></a>', "<ol><li id=fn1>Or 4.</ol>"),
        ('<p>Take 3.<a href="#_ftn1">[1]</a>', '<p><a href="#_ftnref1" name=_ftn1>[1]</a> Or 4.'),
        ('<table><tr><td>Take<td>3<a href="#fn1"><sup>1</sup></a></table>', "<ol><li id=fn1>Or 4.</ol>"),
    ],
)
def test_a_footnote_stands_under_the_heading_of_its_mark(text, note):
    _, found, last = passages(f"<h1>Start</h1>{text}<h1>End</h1><p>Count up.{note}", "a.html")
    assert (found.headings[0], found.text[-5:], last.text) == ("Start", "Or 4.", "Count up.")


def test_a_link_to_a_rule_does_not_move_it():
    page = '<h1>Start</h1><p>See <a href="#r7">[7]</a>.<h1>End</h1><p id=r7>Count up.'
    assert passages(page, "a.html")[-1].headings == ("End",)


def test_a_fraction_does_not_run_into_what_follows_it():
    half = "<math><mfrac><mn>1</mn><mn>2</mn></mfrac></math>"
    assert texts(f"<p>Move {half}2d6, or {half}.", "a.html") == ["Move 1/2 2d6, or 1/2."]
