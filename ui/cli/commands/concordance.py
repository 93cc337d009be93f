from pathlib import Path

import click

from corpus.languages import Language
from ui.cli.console import json_option, lang_option, open_workspace, print_json, print_text
from ui.cli.translating import FILE, language_options, open_parallel


@click.command()
@click.argument("term")
@click.argument("files", nargs=-1, type=FILE, metavar="[SOURCE [TARGET]]")
@click.option("--game", help="Search this built-in game's editions in place of files.")
@language_options
@lang_option
@json_option
def command(
    term: str,
    files: tuple[Path, ...],
    game: str | None,
    source_lang: str | None,
    target_lang: str | None,
    lang: Language | None,
    as_json: bool,
) -> None:
    """Show how a term was rendered, everywhere and in all its inflections."""
    from engine.translation import concordance
    from ui.report.terminal import concordance_lines

    workspace = open_workspace()
    found = concordance(workspace, open_parallel(workspace, files, game, source_lang, target_lang), term)
    if as_json:
        print_json(found)
    else:
        print_text("\n".join(concordance_lines(found, lang or "en")))
