import io

import pytest
from PIL import Image

from engine.asking.showing import show
from engine.desk import list_errata
from engine.library.pictures import passage_picture
from tests.library.books import ENGLISH, ERRATA, FRENCH, GERMAN, RUSSIAN
from tests.readers.files import pdf, printed


@pytest.fixture(scope="module")
def books(module_shelf):
    for game, text in {"en": ENGLISH, "fr": FRENCH, "ru": RUSSIAN, "de": GERMAN}.items():
        module_shelf.add("rules.md", text, game)
    module_shelf.add("rules.en.md", ENGLISH, "both")
    module_shelf.add("rules.fr.md", FRENCH, "both")
    return module_shelf


@pytest.mark.parametrize(
    ("game", "question", "found"),
    [
        ("en", "CATAPULT", "catapult"),
        ("en", "catapults reloading", "catapult"),
        ("en", "catpault", "catapult"),
        ("en", "wizzard", "wizard"),
        ("fr", "elephant", "éléphant"),
        ("fr", "RIVIERES", "rivière"),
        ("ru", "пулемет", "Пулемёт"),
        ("ru", "пулеметами", "Пулемёт"),
        ("ru", "тяжелых пушек", "пушка"),
        ("ru", "санитр", "Санитар"),
        ("de", "Besatzung", "Belagerungsturmbesatzung"),
        ("de", "Turm", "Belagerungsturmbesatzung"),
        ("de", "Fluss", "Flüsse"),
        ("de", "strasse", "Straße"),
        ("de", "Spaher", "Späher"),
        ("de", "Spaeher", "Späher"),
        ("ru", "How far does a machine gun shoot?", "Пулемёт"),
    ],
)
def test_a_word_is_found_however_it_is_spelt(books, game, question, found):
    assert found in books.first(question, game).text


@pytest.mark.parametrize(
    ("question", "number"),
    [("2.6", "2.6 "), ("2.60", "2.60 "), ("What does rule 2.6 say?", "2.6 "), ("Regel 2.60", "2.60 "), ("3", "3.1 ")],
)
def test_a_rule_number_finds_exactly_that_rule(books, question, number):
    assert books.first(question, "en").text.startswith(number)


def test_a_rule_that_the_book_lacks_is_not_stood_in_for(books):
    answer = books.ask("rule 2.61", "en")
    assert (answer.verdict, answer.summary) == ("silent", "The imported rules have no rule 2.61.")


@pytest.mark.parametrize("question", ["Who won the football world cup in 1998?", "Wie backe ich einen Apfelkuchen?"])
def test_a_question_on_something_else_is_refused_with_the_nearest_passages(books, question):
    answer = books.ask(question, "en")
    assert answer.verdict == "silent"
    assert len(answer.citations) >= 3


def test_a_citation_has_its_lines_and_marks_the_deciding_sentence(books):
    citation = books.first("May cavalry ride into a swamp?", "en")
    assert citation.source.lines == (7, 7)
    assert citation.source.quote == ENGLISH.split("\n")[6]
    assert citation.text[slice(*citation.deciding)] == "It may never enter a swamp."


def test_a_cross_reference_is_a_link_or_dangles(books):
    (link,) = books.first("1.2", "en").references
    assert show(books.workspace, link.clause, "en").text.startswith("3.1 ")
    assert [(link.label, link.clause) for link in books.first("2.60", "en").references] == [("9.9", None)]


def test_text_stays_in_the_language_of_the_book(books):
    answer = books.ask("Wie weit schießen Bogenschützen?", "en")
    assert answer.lang == "de"
    assert answer.citations[0].text.startswith("2.1 Archers")
    assert answer.citations[0].translation is None


def test_an_aligned_version_is_shown_in_the_language_of_the_reader(books):
    citation = books.ask("How far do archers shoot?", "both", "fr").citations[0]
    assert citation.text.startswith("2.1 Archers")
    assert citation.translation.startswith("2.1 Les archers")


def test_a_rule_in_two_languages_is_cited_once_in_that_of_the_question(books):
    citations = books.ask("Jusqu'où tirent les archers ?", "both").citations
    assert citations[0].source.document == "rules.fr.md"
    assert sum(citation.text.startswith("2.1 ") for citation in citations) == 1


@pytest.mark.parametrize("errata_first", [False, True])
@pytest.mark.parametrize(
    ("question", "rule", "amendment"),
    [("How far do archers shoot?", "2.1 Archers", "twenty"), ("How long to reload a catapult?", "2.6 A", "unless")],
)
def test_errata_stand_beside_the_rule(shelf, errata_first, question, rule, amendment):
    for name, text in sorted({"errata.md": ERRATA, "rules.md": ENGLISH}.items(), reverse=not errata_first):
        shelf.add(name, text)
    amending, amended = sorted(shelf.ask(question).citations[:2], key=lambda citation: citation.source.document)
    assert amended.text.startswith(rule)
    assert amendment in amending.text
    assert (amended.amended_by, amending.amends) == ([amending.clause], [amended.clause])


def test_an_faq_entry_that_fits_no_rule_clearly_is_listed_as_unplaced(shelf):
    shelf.add("rules.md", ENGLISH)
    shelf.add("faq.md", "Q: In 2.1, may they kneel? A: Yes.\n\nQ: Can archers or cavalry swim? A: No unit can.")
    assert [entry.text[:14] for entry in list_errata(shelf.workspace).unlinked] == ["Q: Can archers"]


def test_a_pdf_citation_has_its_page_and_a_picture(shelf):
    shelf.add(
        "rules.pdf", pdf(printed(72, 100, "Infantry moves six inches."), printed(72, 300, "Archers hit on five."))
    )
    citation = shelf.first("What do archers need to hit?")
    assert (citation.source.page, citation.source.lines) == (2, None)
    picture = Image.open(io.BytesIO(passage_picture(shelf.workspace, citation.clause))).convert("RGB")
    assert any(red > blue + 30 for _, (red, _, blue) in picture.getcolors(1 << 24))


@pytest.mark.parametrize("question", ["'; DROP TABLE passages; --", '"archers" OR * NEAR(', "a" * 1999, "1" * 300])
def test_a_question_is_only_text(books, question):
    assert len(books.ask(question, "en").citations) >= 3
