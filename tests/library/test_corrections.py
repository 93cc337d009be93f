import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from corpus.documents import UNREAD
from corpus.errors import UmpireError
from engine.desk.rulings import rule_on
from engine.library import bring_back, managing, restore_backup, save_backup
from engine.library.correcting import correct_passage, undo_correction
from tests.packs.books import BOOK, RULINGS
from tests.readers.files import pdf, printed
from tests.readers.scans import NIGHT, bound, needs_tesseract, night, rendered, saved
from tests.teaching.conftest import Pupil
from ui.cli.rendering import citation_as_text
from ui.export import reference_page

MISREAD = BOOK.replace("A palisade costs four timber", "A paiisadc costs 9 timbcr").replace("4 Supply", "4 Suppiy")
RIGHT = "A palisade costs 2 timber and shelters everyone who stands behind it."


@pytest.fixture
def club(tmp_path):
    return Pupil(tmp_path / "club")


@pytest.fixture
def fence(club):
    club.book(MISREAD)
    return club.id_of("paiisadc")


def correct(club, fence):
    correct_passage(club.workspace, fence, RIGHT, ["Border Wars", "4 Supply"])


def test_a_correction_is_marked_searched_backed_up_and_undone(club, fence, tmp_path):
    before = club.show(fence)
    rule_on(club.workspace, fence, text="Half for a short one.")
    club.take({"passage": fence, "questions": ["what does a fence set me back?"], "says": {"de": "Kostet 9 Holz."}})
    correct(club, fence)
    first = club.ask("How much timber does a palisade cost?", game="border").citations[0]
    assert (first.clause, first.text, first.source.quote, first.source.as_read) == (fence, RIGHT, RIGHT, before.text)
    assert "corrected by the umpire" in citation_as_text(first, "en")
    assert [ruling.text for ruling in first.house_rulings] == ["Half for a short one."]
    assert ([lesson.rule for lesson in club.taught().lessons], club.taught().says) == ([fence], {})
    assert club.show(club.id_of("wagon")).title == "Border Wars › 4 Supply"
    other = Pupil(tmp_path / "other")
    restore_backup(other.workspace, Path(save_backup(club.workspace, tmp_path / "club.umpire").file))
    assert other.show(fence).source == first.source
    undo_correction(club.workspace, fence)
    assert club.show(fence).source == before.source
    assert not club.show(club.id_of("wagon")).source.corrected


def test_it_survives_whatever_leaves_the_passage_alone(club, fence):
    correct(club, fence)
    assert club.book(MISREAD).status == "unchanged"
    managing.remove(club.workspace, "border")
    club.book(MISREAD)
    second = MISREAD.replace("12 inches", "10 inches").replace("A wagon", "A mule carries one load.\n\nA wagon")
    assert [change.after[:10] for change in club.book(second).changes] == ["A unit mov", "A mule car"]
    assert (club.show(fence).text, club.show(club.id_of("mule")).title) == (RIGHT, "Border Wars › 4 Supply")
    third = club.book(second.replace("9 timbcr", "5 timbcr"))
    assert third.dropped_corrections == [RIGHT]
    assert not club.show(club.id_of("5 timbcr")).text.startswith("A palisade")
    bring_back(club.workspace, "border", third.earlier_printing)
    assert club.show(club.id_of("2 timber")).source.corrected


def test_a_packs_check_holds_unless_a_figure_of_its_passage_is_corrected(club):
    club.book(BOOK.replace("A unit moves up to 6 inches", "Aunit rnoves up to 6 inchcs"))
    club.add()
    march = club.id_of("rnoves")
    text = "A unit moves up to 6 inches in its turn. It may not enter a river except at a ford."
    correct_passage(club.workspace, march, text, ["Border Wars", "1 Foot", "1.1 Marching"])
    assert club.rulings() == RULINGS
    assert "march" in str(correct_passage(club.workspace, march, text.replace("6", "8")))
    answer = club.check("march", {"inches": 7})
    assert (answer.verdict, answer.citations[0].clause) == ("cited", march)


def test_a_missed_heading_starts_at_its_passage_and_an_empty_text_is_refused(club, fence):
    correct_passage(club.workspace, fence, RIGHT, ["Border Wars", "5 Works"], from_here=True)
    assert [club.show(one).title[-8:] for one in (club.id_of("wagon"), fence)] == ["4 Suppiy", " 5 Works"]
    assert club.ask("5", game="border").citations[0].clause == fence
    with pytest.raises(UmpireError, match="empty"):
        correct_passage(club.workspace, fence, " \n")


@pytest.mark.parametrize("stored", ["version-1", "version-2"])
def test_an_older_library_takes_a_correction(club, stored):
    club.workspace.home.mkdir(parents=True)
    library = shutil.copy(Path(__file__).parents[1] / "stored" / stored / "library.sqlite", club.workspace.home)
    with closing(sqlite3.connect(library)) as connection:
        texts = dict(connection.execute("SELECT id, text FROM passages"))
    assert {passage: club.show(passage).text for passage in texts} == texts
    correct_passage(club.workspace, first := next(iter(texts)), "Put right.")
    assert club.show(first).source.as_read == texts[first]


@needs_tesseract
def test_a_scanned_page_is_named_until_tesseract_is_there_and_then_read(club, monkeypatch, run, tmp_path):
    text = pdf(printed(50, 95, "Setting out", size=15, bold=True) + printed(50, 120, "Each captain takes six coins."))
    book = bound(text, saved(rendered(night()), "PDF", resolution=200))
    with monkeypatch.context() as without:
        without.setenv("PATH", "")
        first = club.book(book, "river.pdf")
    assert ([place.page for place in first.unread], club.show(club.id_of(UNREAD)).source.page) == ([2], 2)
    assert "install Tesseract" in first.message
    correct_passage(club.workspace, coins := club.id_of("six coins"), "Each captain takes 6 coins.")
    second = club.book(book, "river.pdf")
    assert (second.status, second.unread, second.ocr_pages) == ("replaced", [], [2])
    lamp = club.show(club.id_of(NIGHT[1]))
    assert (lamp.source.ocr, club.show(coins).source.ocr, club.show(coins).source.corrected) == (True, False, True)
    shown = run("show", lamp.clause, "--picture", tmp_path / "page.png", UMPIRE_HOME=str(club.workspace.home))
    assert "page 2, read by OCR" in shown.stdout
    assert (tmp_path / "page.png").read_bytes().startswith(b"\x89PNG")
    assert reference_page(club.workspace, "border").count('<img src="data:image/jpeg') == 1
    monkeypatch.setenv("PATH", "")
    assert club.book(book, "river.pdf").status == "unchanged"
