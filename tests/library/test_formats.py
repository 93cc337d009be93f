from corpus.readers import word
from tests.readers.files import bare_docx

LOCKS = """3.2 Leaving. A barge leaves a lock in the next round.

I Toll. Its captain first pays two coins.

II Queue. The heaviest barge leaves first.

3.3 Repairs. A barge in a lock may:

a) mend one leak;

b) change its crew.
"""


def test_a_sub_rule_is_found_by_its_full_number(shelf):
    shelf.add("locks.txt", LOCKS)
    found = {number: shelf.first(number).source.lines[0] for number in ("3.2", "3.2.I", "3.2.II", "3.3b", "3.3.a")}
    assert found == {"3.2": 1, "3.2.I": 3, "3.2.II": 5, "3.3b": 11, "3.3.a": 9}
    assert shelf.ask("3.2.IV").verdict == "silent"


def test_a_file_that_was_misread_is_read_anew_and_its_other_passages_keep_their_ids(shelf, monkeypatch):
    content = bare_docx(
        '<w:p><w:r><w:t>Cover gives </w:t><w:sym w:font="Symbol" w:char="F02D"/><w:t>1 to a shot.</w:t></w:r></w:p>'
        "<w:p><w:r><w:t>A barge moves six hexes.</w:t></w:r></w:p>"
    )
    with monkeypatch.context() as earlier:
        earlier.setattr(word, "in_font", lambda text, font: text if font is None else "")
        shelf.add("rules.docx", content)
    moving = shelf.first("How far does a barge move?").clause
    assert [change.after for change in shelf.add("rules.docx", content).changes] == ["Cover gives −1 to a shot."]
    assert shelf.first("How far does a barge move?").clause == moving
