"""The `umpire` command. Each module in `commands` is one subcommand, imported only when it is needed."""

import atexit
import gc
import importlib
import io
import pkgutil
import sys
from typing import Any

import click

from corpus.errors import UmpireError
from ui.cli import commands
from ui.cli.errors import BadInput


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(module.name.rstrip("_") for module in pkgutil.iter_modules(commands.__path__))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        for module in pkgutil.iter_modules(commands.__path__):
            if module.name.rstrip("_") == cmd_name:
                command: click.Command = importlib.import_module(f"{commands.__name__}.{module.name}").command
                return command
        return None

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except UmpireError as error:
            raise BadInput(error) from error
        except BrokenPipeError:
            raise  # click ends quietly when the reader has gone
        except OSError as error:
            raise BadInput(f"{error.strerror or error}: {error.filename}" if error.filename else str(error)) from error


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="umpire-rules")
def umpire() -> None:
    """Rules questions in English, Russian, German or French, answered with the clause they rest on."""


def collect_garbage_often() -> None:
    """For a command that answers without end: under the threshold that `main` sets, reference cycles pile up."""
    gc.set_threshold(5_000)


def main() -> None:
    # Starting makes many objects and no garbage. Searching them, then and at exit, took a quarter of a cold answer.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    umpire(prog_name="umpire")
