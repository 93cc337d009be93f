from pathlib import Path

import click

from corpus.languages import Language
from ui.cli.console import json_option, lang_option, open_workspace, overwrite_option, print_json, print_text

file_argument = click.argument("file", type=click.Path(path_type=Path))


@click.group()
def command() -> None:
    """Save the whole library to one file, or restore it."""


@command.command()
@file_argument
@overwrite_option
@lang_option
@json_option
def save(file: Path, overwrite: bool, lang: Language | None, as_json: bool) -> None:
    """Write the library to FILE: rulebooks, house rulings, desk, campaigns and workbench."""
    from engine.library import save_backup

    report = save_backup(open_workspace(), file, lang or "en", overwrite=overwrite)
    print_json(report) if as_json else print_text(report.message)


@command.command()
@file_argument
@click.option("--replace", is_flag=True, help="Restore over a library that is not empty, keeping a copy of it.")
@lang_option
@json_option
def restore(file: Path, replace: bool, lang: Language | None, as_json: bool) -> None:
    """Make the library what FILE holds."""
    from engine.library import restore_backup

    report = restore_backup(open_workspace(), file, lang or "en", replace=replace)
    print_json(report) if as_json else print_text(report.message)
