"""A doubtful answer is put to the user's language model, which is believed only where it has read the passages."""

import json
import os
import subprocess
import sys

import pytest

from engine.asking.choosing import DECOY
from engine.asking.excerpts import fitted, quoted_sentences
from engine.desk import desk_items
from engine.teaching import set_mark
from tests.catalogues import ROOT
from tests.chat.mock import MockChat, Raw, choosing, completion

DOUBTFUL = "my lads bottled it again, now what?"
FLEES = "fails twice in a row"


@pytest.fixture
def ask(club, monkeypatch):
    """The answer with these replies of the model, and the requests that it got."""

    def ask(*replies, question=DOUBTFUL, game="border", times=1):
        with MockChat(*replies) as server:
            server.name_in(monkeypatch)
            answers = [club.ask(question, game=game) for _ in range(times)]
        return answers[-1], server.requests

    return ask


def test_the_chosen_passage_is_cited_first_with_its_sentence_marked(club, ask):

    answer, (request,) = ask(choosing("Each leader within sight"), times=2)
    first = answer.citations[0]
    assert (answer.verdict, answer.sure, answer.second_reading.outcome) == ("cited", True, "chosen")
    assert first.text[slice(*first.deciding)] == "Each leader within sight adds 1 to that roll."
    assert len({citation.clause for citation in answer.citations}) >= 3
    assert request.data["question"] == DOUBTFUL
    assert any("Infantry › 1.2 Morale" in one["heading"] for one in request.data["passages"])
    assert not silences(club)


def test_a_passage_that_is_not_in_play_is_not_offered(club, ask):
    set_mark(club.workspace, "border", club.id_of(FLEES), "not-in-play")
    _, (request,) = ask(choosing("Each leader within sight"))
    assert not any(FLEES in one["text"] for one in request.data["passages"])


def test_none_is_a_silence_and_goes_on_the_desk(club, ask):
    answer, _ = ask(choosing(FLEES, decides=False))
    assert (answer.verdict, answer.sure, answer.second_reading.outcome) == ("silent", False, "none")
    assert silences(club) == 1


def silences(club):
    return len(desk_items(club.workspace, "border"))


@pytest.mark.parametrize(
    "reply",
    [
        choosing(FLEES, quote="A unit that fails once leaves the table"),
        choosing(FLEES, quote="A wagon feeds three units"),
        choosing(FLEES, quote="A unit"),
        choosing(FLEES, quote="It says nothing of that", decides=False),
        choosing(DECOY),
        {"passage": 99, "quote": FLEES, "decides": True},
        "Passage 2, I think.",
        Raw(401),
    ],
)
def test_the_plain_answer_stands_where_the_model_cannot_be_believed(club, ask, reply):
    plain = club.ask(DOUBTFUL, game="border")
    answer, _ = ask(reply)
    assert answer.second_reading.outcome == "failed" and "search's own answer" in answer.second_reading.note
    assert answer.model_copy(update={"second_reading": None}) == plain


def test_a_model_that_mostly_misquotes_is_not_believed_when_it_happens_not_to(club, monkeypatch):
    with MockChat(*[choosing(DECOY)] * 2, choosing(FLEES)) as server:
        server.name_in(monkeypatch)
        answers = [club.ask(f"{name}, {DOUBTFUL}", game="border") for name in ("so", "well", "hm", "oh")]
    assert [answer.second_reading.outcome for answer in answers] == ["failed", "failed", "failed", "chosen"]


@pytest.mark.parametrize(
    ("question", "game"),
    [("1.2", "border"), ("Infantry rolls 4 and 5 in difficult terrain. How far?", "mud-and-blood")],
)
def test_a_sure_answer_or_a_verdict_is_not_sent(ask, question, game):
    answer, requests = ask(Raw(500), question=question, game=game)
    assert answer.sure and not answer.second_reading and not requests


def test_a_built_in_game_is_read_again_in_the_askers_language(ask):
    def last(request):
        passage = request.data["passages"][-1]
        return {"passage": passage["number"], "quote": passage["text"], "decides": True}

    answer, (request,) = ask(last, question="Dürfen Brieftauben nachts fliegen?", game="mud-and-blood")
    assert len(request.data["passages"]) == 13
    assert answer.sure and answer.citations[0].text == request.data["passages"][-1]["text"]
    assert "Sprachmodell" in answer.second_reading.note


def test_a_batch_waits_for_a_slow_server_only_once(club, run):
    lines = "".join(json.dumps({"q": f"{name}, {DOUBTFUL}"}) + "\n" for name in ("so", "well", "hm"))
    with MockChat(completion({}, delay=60)) as server:
        settings = {**server.environment, "UMPIRE_HOME": club.workspace.home, "UMPIRE_LLM_SECONDS": 1}
        done = run("ask", "--batch", "-", "--game", "border", "--json", stdin=lines, **settings)
    notes = [json.loads(line)["second_reading"]["note"] for line in done.stdout.splitlines()]
    assert (done.returncode, len(server.requests)) == (0, 1)
    assert ["did not reply in time" in note for note in notes] == [True] * 3


def test_a_terminal_shows_the_quick_answer_before_the_model_replies(club):
    pty = pytest.importorskip("pty")
    screen, terminal = pty.openpty()
    shown = []

    def reply(request):
        shown.append(os.read(screen, 100_000).decode())
        return choosing(FLEES)(request)

    with MockChat(reply) as server:
        settings = {**os.environ, **server.environment, "UMPIRE_HOME": str(club.workspace.home)}
        command = [sys.executable, "-m", "ui.cli", "ask", DOUBTFUL, "--game", "border"]
        subprocess.run(command, stdout=terminal, env=settings, cwd=ROOT, check=True)
    assert "· border" in shown[0] and "THE RULE SAYS" not in shown[0]
    assert os.read(screen, 100_000).decode().startswith("THE RULE SAYS")


@pytest.mark.parametrize(
    ("quote", "marked"),
    [
        ("ENTER a river, except", "It may not enter a river except at a ford."),
        ("moves up to … at a ford", "A unit moves up to 6″. It may not enter a river except at a ford."),
        ("Cost: 3", "Cost: 3; Größe: 2"),
        ("It may enter a river", None),
        ("at a ford … A unit moves", None),
        ("a river", None),
        ("…", None),
    ],
)
def test_a_quotation_marks_whole_sentences(quote, marked):
    text = "A unit moves up to 6″. It may not enter a river except at a ford. Cost: 3; Größe: 2"
    span = quoted_sentences(text, quote)
    assert (span and text[slice(*span)]) == marked


def test_a_long_passage_keeps_what_is_nearest_to_the_question(workspace):
    long = "Shuffle the deck well. " * 20 + "A wagon feeds three units. " + "Put the board on the table. " * 20
    short, cut = fitted(workspace, "How many can a wagon supply?", ["Roll a die.", long], 100)
    assert short == "Roll a die." and "… A wagon feeds three units." in cut and len(short + cut) <= 105
