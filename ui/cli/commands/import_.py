import shlex
from pathlib import Path
from typing import TYPE_CHECKING

import click

from corpus.messages import Catalogue
from ui.cli.console import json_option, open_workspace, print_json, print_text
from ui.cli.errors import error_language

if TYPE_CHECKING:
    from engine.library import ImportedFile

say = Catalogue(__file__)

_CHANGES_SHOWN = 20


@click.command("import")
@click.argument("paths", nargs=-1, required=True, type=click.Path(path_type=Path, readable=False))
@click.option("--game", help="The game to add them to, made if new. Default: one named after each file.")
@click.option("--replace", metavar="DOCUMENT", help="The file is a new printing of this document of the game.")
@click.option("--keep", is_flag=True, help="Replace nothing, even where a file looks like a new printing.")
@json_option
def command(paths: tuple[Path, ...], game: str | None, replace: str | None, keep: bool, as_json: bool) -> None:
    """Add rulebooks to your library.

    PATHS are PDF, DOCX, ODT, EPUB, HTML, Markdown or text files, card lists (CSV, XLSX, ODS), photos (JPEG, PNG), or
    folders of them. A built-in game's original is recognised, and what is surely a later printing replaces the old,
    which is kept aside.
    The exit status is 1 if some files failed, and 2 if none was imported.
    """
    from engine.library import import_paths

    lang = "en" if as_json else error_language()
    report = import_paths(open_workspace(), paths, game, lang, replaces=replace, keep=keep)
    for file in report.files:
        if file.game is None:
            problem = say("{problem} Use --game.", problem=file.message) if file.needs_game else file.message
            wording = (
                say("Error: {problem}", problem=problem)
                if file.status == "failed"
                else say("Note: {problem}", problem=problem)
            )
            print_text(wording.in_language(lang), err=True)
        elif not as_json:
            print_imported(file)
    if as_json:
        print_json(report)
    if not report.imported_any:
        raise SystemExit(2)
    if any(file.status == "failed" for file in report.files):
        raise SystemExit(1)


def print_imported(file: "ImportedFile") -> None:
    print_text(file.message)
    for change in file.changes[:_CHANGES_SHOWN]:
        sides = (("-", change.before), ("+", change.after)) if change.before != change.after else (("=", change.after),)
        print_text("\n".join([f"  {change.title}", *(f"    {sign} {text}" for sign, text in sides if text)]))
    if len(file.changes) > _CHANGES_SHOWN:
        print_text("  …")
    if file.earlier_printing:
        print_text(f"To get the other printing back: umpire library bring-back {file.game} {file.earlier_printing}")
    if file.resembles and file.document:
        names = shlex.join([file.resembles, "--with", file.document])
        print_text(f"If it does replace that one: umpire library replace {file.game} {names}")
