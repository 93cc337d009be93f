import codecs
import json
import math
import os
import stat
import sys
from collections.abc import Iterator
from itertools import chain
from typing import Any, BinaryIO

import click
from pydantic import JsonValue

from corpus.languages import Language
from corpus.messages import Catalogue
from engine import Answer, UmpireError
from engine.workspace import Workspace
from ui import labels
from ui.cli import collect_garbage_often
from ui.cli.console import json_option, lang_option, open_workspace, print_json, print_text
from ui.cli.errors import as_error, error_language, note_question
from ui.cli.rendering import answer_as_text

say = Catalogue(__file__)

_SNIFFED_BYTES = 4096


@click.command()
@click.argument("words", metavar="[QUESTION]", nargs=-1)
@click.option("--game", metavar="ID", help="Search this game only.")
@click.option("--batch", metavar="FILE", type=click.File("rb"), help="JSON Lines with q, id, game, after; - is stdin.")
@lang_option
@json_option
def command(
    words: tuple[str, ...], game: str | None, batch: BinaryIO | None, lang: Language | None, as_json: bool
) -> None:
    """Answer a rules question, with the clause that it rests on."""
    from engine.asking import final_answer, prepare_in_background, valid_question
    from engine.library import require_game

    note_question(" ".join(words))
    if bool(words) == bool(batch):
        raise UmpireError(say("Give either a question or --batch FILE."))
    workspace = open_workspace()
    has_model = workspace.chat is not None
    if game is not None:  # before any download, and once for a whole batch
        require_game(workspace, game)
    if batch is None:
        valid_question(" ".join(words))
        prepare_in_background(workspace, game)
        if has_model and sys.stdout.isatty() and not as_json:
            _print_both_readings(workspace, " ".join(words), game, lang)
        else:
            _print(final_answer(workspace, " ".join(words), game, lang), as_json)
        return
    prepare_in_background(workspace, game)
    workspace.models.embedder.load()  # its failure is told once
    collect_garbage_often()
    answered = {_answer_line(workspace, line, game, lang, as_json) for line in _lines(batch)}
    sys.exit(0 if all(answered) else 1)


def _print(answer: Answer, as_json: bool) -> None:
    if as_json:
        print_json(answer)
    else:
        print_text(answer_as_text(answer))


def _print_both_readings(workspace: Workspace, question: str, game: str | None, lang: Language | None) -> None:
    """For a person, who can read the quick answer meanwhile. A program gets only the final one."""
    from engine.asking import ask, gets_second_reading, read_again
    from engine.desk import note_silent

    answer = ask(workspace, question, game, lang, counted=False)
    print_text(answer_as_text(answer))
    if gets_second_reading(workspace, answer):
        print_text(labels.READING_AGAIN.in_language(answer.lang) + "\n", err=True)
        answer = read_again(workspace, question, game, answer)
        reading = answer.second_reading
        print_text(reading.note if reading and reading.outcome == "failed" else answer_as_text(answer))
    note_silent(workspace, question, answer, guessed=game is None)


def _lines(batch: BinaryIO) -> Iterator[str]:
    """Read as they come, so that a bot can keep one process open."""
    from corpus.decoding import decode, looks_like_utf16

    is_file = stat.S_ISREG(os.fstat(batch.fileno()).st_mode)  # on Windows, a pipe too claims to be seekable
    first = b"".join(batch.readlines(_SNIFFED_BYTES)) if is_file else batch.readline()
    # UTF-16, as PowerShell saves it, cannot be cut at a newline byte. A binary file is refused here too.
    whole = looks_like_utf16(first) or (b"\0" in first and not first.removeprefix(codecs.BOM_UTF8).startswith(b'{"'))
    texts = (
        [decode(first + batch.read(), batch.name)] if whole else map(_decoded_line, chain(first.split(b"\n"), batch))
    )
    yield from (line for text in texts for line in text.split("\n") if line.strip())


def _decoded_line(raw: bytes) -> str:
    from corpus.decoding import decode

    try:
        return decode(raw, "")
    except UmpireError:  # it will be reported as a bad line
        return raw.decode("utf-8", "replace")


def _answer_line(workspace: Workspace, line: str, game: str | None, lang: Language | None, as_json: bool) -> bool:
    from engine.asking import final_answer

    line_id: JsonValue = None
    note_question(None)
    try:
        entry = _entry(line)
        line_id = entry.get("id")
        note_question(entry.get("q"))
        if "q" not in entry:
            raise UmpireError(say("The line has no key “q” with the question."))
        answer = final_answer(workspace, entry["q"], entry.get("game") or game, lang, entry.get("after"))
    except UmpireError as error:
        if as_json:
            print_json({"id": line_id, "error": error.in_language(error_language())})
        else:
            print_text(as_error(error) + "\n")
        return False
    _print(answer.model_copy(update={"id": line_id}), as_json)
    return True


def _entry(line: str) -> dict[str, Any]:
    """Numbers that JSON cannot write back, such as NaN, are kept as text."""
    try:
        entry = json.loads(line, parse_constant=str, parse_float=lambda n: float(n) if math.isfinite(float(n)) else n)
    except (ValueError, RecursionError):
        entry = None
    if not isinstance(entry, dict):
        raise UmpireError(say("The line is not a JSON object such as {example}.", example='{"q": "…"}'))
    return entry
