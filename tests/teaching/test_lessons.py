"""What is taught is kept, and stays with its passage."""

import pytest

from engine import UmpireError
from engine.library import game_of, list_documents, managing, restore_backup, save_backup
from engine.teaching import set_mark
from tests.packs.books import BOOK
from tests.teaching.conftest import Pupil


def test_every_shape_of_line_is_taken_once(club):
    palisade, wagon = club.id_of("palisade"), club.id_of("wagon")
    records = [
        {"passage": palisade, "questions": ["what does a fence cost?", "Was kostet ein Zaun?"], "text": "ignored"},
        {"passage": palisade, "says": {"de": "Eine Palisade kostet vier Holz."}},
        {"passage": wagon, "rule": False},
        {"term": "palisade", "slang": ["fence", "забор"]},
        {"unanswered": ["can we play in teams?"]},
    ]
    before, report = club.to_do(), club.take(*records)
    assert (report.questions, report.restatements, report.marks, report.slang, report.unanswered) == (2, 1, 1, 2, 1)
    taught = club.taught()
    assert taught.lessons[1] == ("Was kostet ein Zaun?", palisade, "model")
    assert (taught.unanswered, taught.marks) == (("can we play in teams?",), {wagon: "no-rule"})
    assert taught.says == {palisade: {"de": "Eine Palisade kostet vier Holz."}}
    assert [term.slang.ru for term in game_of(club.workspace, "border").glossary.values()] == [("fence", "забор")]
    assert club.to_do() == [one for one in before if one not in (palisade, wagon)]
    assert club.take(*records).model_dump(exclude_defaults=True) == {"game": "border"}
    assert club.taught() is taught


@pytest.mark.parametrize(
    ("record", "named"),
    [
        (["a list"], "JSON object"),
        ({"q": "a question"}, "JSON object"),
        ({"questions": ["of what?"]}, "needs “passage”"),
        ({"passage": "border:00000000", "questions": ["where?"]}, "no passage “border:00000000”"),
        ({"unanswered": [7]}, "not 7"),
        ({"unanswered": ["why? " * 500]}, "too long"),
        ({"slang": ["fence"]}, "needs “term”"),
        ({"term": "?", "slang": ["fence"]}, "the book's"),
        ({"unanswered": [["\ud800"]]}, "takes text"),
    ],
)
def test_a_bad_line_stops_no_other(club, record, named):
    report = club.take({"unanswered": "one?"}, record, {"unanswered": ["two?"]})
    assert [(bad.line, named in bad.error) for bad in report.bad_lines] == [(2, True)]
    assert club.taught().unanswered == ("one?", "two?")


def test_a_person_outranks_a_model_also_from_another_process(club):
    palisade, wagon, second = club.id_of("palisade"), club.id_of("wagon"), Pupil(club.folder)
    assert club.taught().lessons == ()
    second.take({"passage": palisade, "questions": ["Fence?"]}, by="person")
    set_mark(second.workspace, "border", wagon, None)
    second.take({"passage": wagon, "questions": ["fence"], "rule": False, "unanswered": ["FENCE"]})
    taught = club.taught()
    assert (taught.lessons, taught.unanswered, taught.marks) == ((("Fence?", palisade, "person"),), (), {})
    assert set_mark(club.workspace, "border", wagon, "not-in-play", section=True) == [wagon, palisade]
    assert second.taught().marks == {wagon: "not-in-play", palisade: "not-in-play"}


def test_a_changed_passage_keeps_only_a_persons_lessons(club):
    palisade, wagon = club.id_of("palisade"), club.id_of("wagon")
    club.take({"passage": palisade, "questions": ["fence?"]}, by="person")
    says = {palisade: "A palisade costs four timber.", wagon: "A wagon feeds three units for one turn."}
    taken = club.take(*({"passage": one, "questions": [one], "says": {"en": text}} for one, text in says.items()))
    assert taken.restatements == 2
    assert club.book(BOOK.replace("four timber", "five timber")).status == "replaced"
    assert [lesson.question for lesson in club.taught().lessons] == ["fence?", wagon]
    assert [*club.taught().says] == [wagon] and palisade in club.to_do() and wagon not in club.to_do()


def test_lessons_wait_for_a_removed_book_and_come_back_with_a_backup(club, other, tmp_path):
    club.book(later := BOOK.replace("four timber", "five timber"))
    club.take({"passage": (inherited := club.id_of("palisade")), "questions": ["fence?"], "unanswered": ["teams?"]})
    save_backup(club.workspace, tmp_path / "all.umpire")
    (document,) = list_documents(club.workspace, "border")
    assert "lessons wait" in str(managing.remove(club.workspace, "border", document.name))
    assert club.taught().lessons == other.taught().lessons == club.taught().unanswered == ()
    club.book(later)
    assert [lesson.rule for lesson in club.taught().lessons] == [club.id_of("palisade")] != [inherited]
    restore_backup(other.workspace, tmp_path / "all.umpire")
    assert other.taught().lessons == (("fence?", inherited, "model"),)


@pytest.mark.parametrize("has_book", [True, False])
def test_a_removed_game_takes_its_lessons_and_slang_along_but_only_after_a_warning(club, has_book):
    club.take({"passage": club.id_of("palisade"), "questions": ["fence?"]}, {"term": "palisade", "slang": ["fence"]})
    for document in [] if has_book else list_documents(club.workspace, "border"):
        managing.remove(club.workspace, "border", document.name)
    with pytest.raises(UmpireError, match=r"lessons \(1\) and its packs \(1\).*--yes"):
        managing.remove(club.workspace, "border")
    assert len(club.lessons("border")) == 2
    managing.remove(club.workspace, "border", is_confirmed=True)
    assert "border" not in [game.id for game in club.games()]
    club.book(BOOK)
    assert (club.lessons("border"), club.taught().lessons) == ([], ())


def test_a_damaged_store_is_named_and_stops_no_answer(club, caplog):
    (club.workspace.home / "lessons.sqlite").write_bytes(b"damaged" * 100)
    assert club.taught().lessons == () and "lessons.sqlite" in caplog.text
    with pytest.raises(UmpireError, match="Nothing in it was changed"):
        club.take({"unanswered": ["teams?"]})


def test_a_built_in_game_takes_lessons_and_slang(other):
    game = game_of(other.workspace, "combat-commander")
    term = next(iter(game.glossary.values()))
    records = (
        {"passage": "cc-hand-size", "questions": ["how big is my mitt?"]},
        {"term": term.name.de, "slang": "Dings"},
    )
    other.take(*records, game=game.id, by="person")
    assert other.taught(game.id).lessons == (("how big is my mitt?", "cc-hand-size", "person"),)
    glossary = game_of(other.workspace, game.id).glossary
    assert glossary.keys() == game.glossary.keys() and glossary[term.id].slang.de == (*term.slang.de, "Dings")


def test_a_sections_mark_covers_what_a_later_printing_adds_to_it(club):
    set_mark(club.workspace, "border", club.id_of("wagon"), "not-in-play", section=True)
    set_mark(club.workspace, "border", club.id_of("shaken"), "no-rule")
    later = BOOK.replace("## 2 Cavalry", "A drummer steadies his company.\n\n## 2 Cavalry")
    later += (
        "\nA mule carries one crate.\n\n### 4.1 Depots\n\nA depot stores bread.\n\n## 5 Weather\n\nRain halts guns.\n"
    )
    assert club.book(later).status == "replaced"
    marks = club.taught().marks
    assert [marks.get(club.id_of(word)) for word in ("mule", "depot", "drummer", "Rain")] == ["not-in-play"] * 2 + [
        None
    ] * 2
