"""The worksheet and lesson files, as the command writes and reads them."""

import json

import pytest
from click.testing import CliRunner

from engine.teaching import list_proposals, propose_answer, take_files
from ui.cli import umpire

LINES = [{"unanswered": ["Кто ходит первым?"]}, {"unanswered": ["Wer würfelt zuerst?", "qui gagne ?"]}]
CLEAN = [json.dumps(line, ensure_ascii=False) for line in LINES]


@pytest.fixture
def command(club, monkeypatch, tmp_path):
    monkeypatch.setenv("UMPIRE_HOME", str(club.workspace.home))
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: CliRunner().invoke(umpire, arguments, catch_exceptions=False)


def test_a_filled_in_worksheet_goes_in_and_is_not_written_over(command, tmp_path):
    sheet = tmp_path / "sheet.jsonl"
    assert command("teach", "border", "--worksheet", "sheet.jsonl").exit_code == 0
    first, *rest = map(json.loads, sheet.read_text("utf-8").splitlines())
    assert (first["lines"], first["headings"][-1], first["text"][:12]) == ([7, 7], "1.1 Movement", "A unit moves")
    filled = [
        json.dumps({**first, "questions": ["how far do grunts walk?"]}),
        "",
        '{"passage": "bord',
        json.dumps(rest[0]),
    ]
    sheet.write_text("\n".join(filled))
    result = command("teach", "border", "sheet.jsonl", "--json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["questions"], [bad["line"] for bad in report["bad_lines"]]) == (1, 1, [3])
    assert "sheet.jsonl, line 3" in result.stderr
    assert command("teach", "border", "--worksheet", "sheet.jsonl").exit_code == 2
    command("teach", "border", "--worksheet", "next.jsonl")
    assert [*map(json.loads, (tmp_path / "next.jsonl").read_text("utf-8").splitlines())] == rest
    assert [command("teach", *given).exit_code for given in (("border", "none"), ("chess", "next.jsonl"))] == [2, 2]


@pytest.mark.parametrize(
    ("content", "bad"),
    [
        ("\r\n".join(CLEAN).encode("utf-16"), []),
        ("\n".join(["```jsonl", *CLEAN, "```"]).encode("utf-8-sig"), []),
        (json.dumps(LINES, indent=2).encode(), []),
        (json.dumps(LINES).encode(), []),
        ("\n".join(json.dumps(line, indent=0) for line in LINES).encode(), []),
        (",\n".join(CLEAN).encode(), []),
        (
            "\n".join(["Here you are:", "", CLEAN[0], '{"unanswered": [', CLEAN[1], "[1, 2]", '"so"']).encode(),
            [1, 4, 6, 7],
        ),
        ("\n".join([CLEAN[0], '{\n  "unanswered": [\n    why\n  ]\n}', CLEAN[1], '{"a":' * 9999]).encode(), [2, 8]),
    ],
    ids=["utf-16", "fenced", "indented list", "one-line list", "spread", "commas", "chatty", "broken"],
)
def test_a_file_as_a_chat_or_an_editor_saves_it(club, content, bad):
    report = take_files(club.workspace, "border", [("lessons.jsonl", content)], "model")
    assert [line.line for line in report.bad_lines] == bad
    assert club.taught().unanswered == ("Кто ходит первым?", "Wer würfelt zuerst?", "qui gagne ?")


def test_lessons_are_added_corrected_listed_and_withdrawn(club, command):
    palisade, wagon = club.id_of("palisade"), club.id_of("wagon")
    club.take({"passage": wagon, "questions": ["cart?"], "term": "wagon", "slang": ["cart"]})
    for passage in (wagon, palisade):
        assert command("lesson", "add", "border", "Fence price?", passage).exit_code == 0
    assert "spelling" not in command("lesson", "slang", "border", "fence", "Palisade").stdout
    assert "spelling" in command("lesson", "slang", "border", "moat", "dich").stdout

    def listed():
        return {one["text"]: one for one in json.loads(command("lesson", "list", "border", "--json").stdout)}

    lessons = listed()
    assert [*lessons] == ["cart?", "Fence price?", "fence", "moat", "cart"]
    assert lessons["Fence price?"]["passage"] == palisade
    assert command("lesson", "withdraw", "border", lessons["fence"]["id"], "nonsense").exit_code == 2
    assert command("lesson", "withdraw", "border", lessons["moat"]["id"]).stdout == "Lessons withdrawn: 1.\n"
    assert command("lesson", "withdraw", "border", "--by", "model").stdout == "Lessons withdrawn: 2.\n"
    assert [*listed()] == ["Fence price?", "fence"] and wagon in club.to_do()


def test_a_guests_answer_waits_for_the_umpire(club, command):
    palisade, wagon = club.id_of("palisade"), club.id_of("wagon")
    for question, passage in (("Fence?", palisade), ("fence", palisade), ("fence", wagon), ("cart?", palisade)):
        propose_answer(club.workspace, "border", question, passage)
    assert club.taught().lessons == () and "proposed: 3" in command("desk", "--game", "border").stdout
    assert [command("lesson", *given).exit_code for given in (("accept", "1"), ("decline", "3"), ("accept", "2"))] == [
        0,
        0,
        2,
    ]
    assert (club.taught().lessons, list_proposals(club.workspace)) == ((("Fence?", palisade, "person"),), [])
