"""What the subcommands share: options, JSON on standard output, progress on standard error."""

import json
import re
import sys
from collections.abc import Sequence

import click
from pydantic import BaseModel

from corpus.languages import LANGUAGES
from corpus.messages import Message
from engine import Umpire
from engine.workspace import Workspace
from ui.cli.errors import note_language

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON and nothing else.")
lang_option = click.option(
    "--lang", type=click.Choice(LANGUAGES), callback=note_language, help="The language to answer in."
)
overwrite_option = click.option("--overwrite", is_flag=True, help="Write over a file, whatever it holds.")

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_LINE_SEPARATORS = {0x85: "\\u0085", 0x2028: "\\u2028", 0x2029: "\\u2029"}


class TerminalProgress:
    """A line that rewrites itself on a terminal; a line for each quarter in a log."""

    def __init__(self) -> None:
        self._last: tuple[str, int] | None = None

    def __call__(self, message: Message | str, share: float | None) -> None:
        rewrite = sys.stderr.isatty()
        state = (str(message), int((share or 0) * (100 if rewrite else 4)))
        if state == self._last:
            return
        self._last = state
        line = state[0] if share is None else f"{state[0]} {share:.0%}"
        click.echo(f"\r\x1b[K{line}" if rewrite else line, nl=not rewrite or share in (None, 1), err=True)


def open_umpire() -> Umpire:
    return Umpire(progress=TerminalProgress())


def open_workspace() -> Workspace:
    return Workspace(progress=TerminalProgress())


def print_json(data: BaseModel | Sequence[BaseModel] | dict[str, object]) -> None:
    """One line, flushed."""
    line = json.dumps(data, ensure_ascii=False, default=lambda model: model.model_dump(mode="json"))
    click.echo(line.translate(_LINE_SEPARATORS))


def print_text(text: str, *, err: bool = False) -> None:
    """Users' text, with nothing in it that could steer the terminal."""
    click.echo(_CONTROL.sub("\ufffd", text), err=err)
