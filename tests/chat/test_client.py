"""The chat client against a mock that fails as real servers do."""

import json
import logging
import time
import traceback

import pytest
from pydantic import BaseModel

from engine import UmpireError
from engine.workspace import Workspace
from indexer.chat.client import Chat
from indexer.chat.errors import ChatError
from indexer.chat.server import Server
from tests.chat.mock import MockChat, Raw, completion

KEY = "made-up-key-0123456789"
GOOD = {"number": 7}


class Reply(BaseModel):
    number: int


def asked(server, url=None, key="", **limits):
    return Chat(Server.at(url or server.url, "mock", key)).reply("Count.", {"text": "Türme"}, Reply, **limits)


def failure(server, **arguments):
    with pytest.raises(ChatError) as caught:
        asked(server, **arguments)
    return caught.value


def test_there_is_no_model_until_one_is_named(monkeypatch):
    assert Workspace().chat is None
    monkeypatch.setenv("UMPIRE_LLM_MODEL", "mock")
    with pytest.raises(UmpireError, match="UMPIRE_LLM_MODEL is set, but UMPIRE_LLM_URL is not"):
        _ = Workspace().chat
    monkeypatch.setenv("UMPIRE_LLM_URL", f"http://me:{KEY}@127.0.0.1:9/v1/chat/completions/?key={KEY}")
    assert Workspace().chat.where == "http://127.0.0.1:9/v1 (mock)"


@pytest.mark.parametrize(
    "url", ["localhost:11434", "ftp://localhost", "http://", "http://[::1", f"http://me:12/{KEY}@localhost", KEY]
)
def test_a_bad_address_is_refused_without_being_repeated(url):
    with pytest.raises(UmpireError, match="no server's address") as caught:
        Server.at(url, "mock")
    assert KEY not in str(caught.value)


def test_the_data_goes_apart_from_the_instructions():
    with MockChat(GOOD) as server:
        assert asked(server, server.url.removesuffix("/v1"), KEY).number == 7
    (request,) = server.requests
    assert (request.path, request.instructions, request.data) == ("/v1/chat/completions", "Count.", {"text": "Türme"})
    assert request.headers["Authorization"] == f"Bearer {KEY}"


@pytest.mark.parametrize(
    "said",
    [
        'Sure!\n```json\n{"number": 7}\n```\nAnything else?',
        '<think>Perhaps {"number": 1}?</think>{"number": 7}',
        'Perhaps {"number": 1}. No.</think>\n{ "number": "7", "more": {"number": 2}}',
        'The form is {"number": …}, so: {"number": 7}',
    ],
)
def test_the_reply_is_found_among_other_words(said):
    with MockChat(said) as server:
        assert asked(server).number == 7


@pytest.mark.parametrize(
    "bad",
    ["", '{"number": ', {"number": "many"}, '<think>{"number": 1}', Raw(body="<html>"), Raw(502), "x" * 2_000_000],
    ids=lambda bad: str(bad)[:20],
)
def test_a_bad_response_is_tried_again_but_not_for_ever(bad):
    with MockChat(bad, GOOD, bad) as server:
        assert asked(server).number == 7
        assert failure(server).cause == ("down" if bad == Raw(502) else "reply")
    assert len(server.requests) == 5


def test_a_model_that_reasons_gets_more_tokens():
    with MockChat(completion("<think>Well", "length"), GOOD) as server:
        asked(server, tokens=100)
    assert [request.body["max_tokens"] > 100 for request in server.requests] == [False, True]


@pytest.mark.parametrize(
    ("option", "refusal"),
    [
        ("response_format", Raw(400, "unsupported")),
        ("response_format", Raw(500, 'Either "json_schema" or "grammar" can be given')),
        ("max_tokens", Raw(400, json.dumps({"error": {"message": "Unsupported parameter: 'max_tokens'"}}))),
    ],
)
def test_an_option_that_the_server_refuses_is_left_out_from_then_on(option, refusal):
    with MockChat(lambda request: refusal if option in request.body else GOOD) as server:
        chat = Chat(Server.at(server.url, "mock"))
        assert [chat.reply("Count.", "", Reply).number for _ in range(2)] == [7, 7]
    assert [option in request.body for request in server.requests] == [True, False, False]


def test_a_rate_limit_is_waited_out_unless_it_outlasts_the_deadline():
    pauses = []
    with MockChat(Raw(429, headers={"Retry-After": 0.4}), GOOD, Raw(429, headers={"Retry-After": 3600})) as server:
        assert asked(server, waiting=lambda _, pause: pauses.append(pause)).number == 7
        assert failure(server).cause == "busy"
    assert (pauses, len(server.requests)) == ([0.4], 3)


def test_a_timeout_is_tried_again_and_a_trickle_ends_at_the_deadline():
    with MockChat(completion(GOOD, delay=60), GOOD, completion(GOOD, drip=0.2)) as server:
        assert asked(server, seconds_a_try=1.5).number == 7
        start = time.monotonic()
        assert failure(server, seconds=0.5).cause == "slow"
        assert time.monotonic() - start < 5


def test_neither_a_redirect_nor_a_proxy_gets_the_request(monkeypatch):
    with MockChat(GOOD) as other, MockChat(Raw(307, headers={"Location": other.url})) as server:
        for name in ("http_proxy", "all_proxy"):
            monkeypatch.setenv(name, other.url.removesuffix("/v1"))
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        assert "redirects" in str(failure(server, key=KEY))
    assert not other.requests


@pytest.mark.parametrize("reply", [Raw(401, KEY), Raw(404, f"no {KEY}"), {"number": 7, "echo": KEY}], ids=str)
@pytest.mark.parametrize("place", ["key", "login", "query"])
def test_no_secret_is_in_an_error_or_a_log(reply, place, caplog):
    caplog.set_level(logging.DEBUG)
    with MockChat(reply) as server:
        url = {"login": server.url.replace("//", f"//me:{KEY}@"), "query": f"{server.url}?key={KEY}"}.get(place)
        error = failure(server, url=url, key=KEY if place == "key" else "")
    assert KEY not in "".join(traceback.format_exception(error)) + caplog.text
