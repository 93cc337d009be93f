import asyncio
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from mcp import Client, StdioServerParameters

from engine import Umpire
from engine.desk.rulings import rule_on
from engine.library import import_uploads
from engine.workspace import Workspace
from tests.catalogues import ROOT
from tests.packs.books import BOOK

COMMAND = [sys.executable, "-m", "ui.cli", "mcp"]


def converse(talk, *options):
    async def connected():
        server = StdioServerParameters(
            command=COMMAND[0], args=[*COMMAND[1:], *options], cwd=ROOT, env=dict(os.environ)
        )
        async with Client(server) as client:
            return await talk(client)

    # On its own thread, because Playwright keeps an event loop running on the main one.
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, connected()).result()


def test_the_tools_give_what_the_python_api_gives():
    rule_on(Workspace(), "mb-move-trot", "Не по грязи.")
    import_uploads(Workspace(), [("border.md", BOOK.encode())], "border")
    question, situation = "Wie weit kommt Kavallerie im Trab?", {"points": 120, "picks": ["snipers"]}
    calls = {
        "ask": {"question": question, "game": "mud-and-blood"},
        "show": {"clause": "mb-move-trot", "lang": "ru"},
        "check": {"id": "to-campaign", "situation": situation, "lang": "fr"},
        "list_checks": {"game": "tactical-options"},
        "list_games": {},
        "list_candidates": {"question": question, "game": "mud-and-blood"},
        "read_section": {"game": "border", "reference": "Supply"},
    }

    async def talk(client):
        tools = (await client.list_tools()).tools
        assert all(tool.annotations.read_only_hint for tool in tools)
        names = [tool.name for tool in tools]
        return {name: (await client.call_tool(name, calls[name])).structured_content for name in names}

    results, umpire = converse(talk), Umpire()
    assert results["ask"] == umpire.ask(question, game="mud-and-blood").model_dump(mode="json")
    assert results["check"] == umpire.check("to-campaign", situation, lang="fr").model_dump(mode="json")
    assert results["show"]["house_rulings"][0]["text"] == "Не по грязи."
    assert results["read_section"] == umpire.section("border", "Supply").model_dump(mode="json")
    assert "mb-move-trot" in [one["clause"] for one in results["list_candidates"]["candidates"]]
    checks = {check["id"]: check for check in results["list_checks"]["checks"]}
    assert "points" in checks["to-campaign"]["schema"]["properties"]
    assert {check["game"] for check in checks.values()} == {"tactical-options"}
    assert "mud-and-blood" in [game["id"] for game in results["list_games"]["games"]]


def test_started_to_teach_it_hands_out_the_worksheet_and_takes_lessons():
    import_uploads(Workspace(), [("border.md", BOOK.encode())], "border")

    async def talk(client):
        async def call(tool, **arguments):
            return (await client.call_tool(tool, {"game": "border", **arguments})).structured_content

        sheet = await call("worksheet", count=2)
        lessons = [{"passage": sheet["passages"][0]["passage"], "questions": ["how far?"]}, {"passage": "none"}]
        return sheet, await call("teach", lessons=lessons), await call("worksheet", count=1)

    before, report, after = converse(talk, "--teach")
    assert (report["questions"], [bad["line"] for bad in report["bad_lines"]]) == (1, [2])
    assert (after["left"], after["passages"]) == (before["left"] - 1, before["passages"][1:])
    assert [(lesson.text, lesson.by) for lesson in Umpire().lessons("border")] == [("how far?", "model")]


def test_bad_input_is_a_tool_error_that_names_its_cause_and_the_server_goes_on():
    calls = [
        ("ask", {"question": " "}, "empty"),
        ("ask", {"question": "Why?", "game": "chess"}, "Unknown game"),
        ("show", {"clause": "mb-move-trott"}, "Did you mean mb-move-trot"),
        ("show", {"clause": "mb-move-trot", "lang": "es"}, "lang"),
        ("check", {"id": "nothing", "situation": {}}, "Unknown check"),
        ("check", {"id": "to-campaign", "situation": {"points": -1}}, "points"),
        ("list_checks", {"game": "chess"}, "Unknown game"),
    ]

    async def talk(client):
        return [await client.call_tool(name, arguments) for name, arguments, _ in calls]

    for result, (*_, cause) in zip(converse(talk), calls, strict=True):
        assert result.is_error
        assert cause in result.content[0].text


def test_standard_output_holds_only_protocol_and_the_server_ends_with_its_input():
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
    asking = {"name": "ask", "arguments": {"question": "Можно ли кавалерии в лес?"}}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(COMMAND, cwd=ROOT, **pipes) as server:

        def send(**message):
            print(json.dumps({"jsonrpc": "2.0", **message}), file=server.stdin, flush=True)
            return json.loads(server.stdout.readline()) if "id" in message else None

        assert send(id=1, method="initialize", params=hello)["result"]["serverInfo"]["name"] == "umpire"
        send(method="notifications/initialized")
        assert send(id=2, method="tools/call", params=asking)["result"]["structuredContent"]["lang"] == "ru"
        assert server.communicate(timeout=60) == ("", None)
    assert server.returncode == 0
