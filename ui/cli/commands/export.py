from pathlib import Path

import click

from corpus.languages import Language
from ui.cli.console import lang_option, open_workspace, overwrite_option


@click.command()
@click.argument("game")
@click.option(
    "--output",
    "-o",
    required=True,
    type=click.Path(dir_okay=False, allow_dash=True, path_type=Path),
    help="The HTML file to write; - is standard output.",
)
@click.option("--sheet", is_flag=True, help="Write a quick-reference sheet to print, in one language.")
@overwrite_option
@lang_option
def command(game: str, output: Path, sheet: bool, overwrite: bool, lang: Language | None) -> None:
    """Write a game as one self-contained HTML file.

    It holds all four languages and opens in the browser's, or in the one that --lang names.
    """
    from engine.library import write_output
    from ui.export import reference_page, reference_sheet

    workspace = open_workspace()
    html = reference_sheet(workspace, game, lang or "en") if sheet else reference_page(workspace, game, lang)
    if str(output) == "-":
        click.echo(html.encode(), nl=False)
    else:
        kind = f"{'sheet' if sheet else 'reference'} of {game}"
        write_output(workspace, output, html.encode(), kind, overwrite=overwrite)
