from pathlib import Path

import click

from corpus.languages import Language
from corpus.messages import Catalogue
from engine import UmpireError
from ui.cli.console import (
    json_option,
    lang_option,
    open_umpire,
    open_workspace,
    overwrite_option,
    print_json,
    print_text,
)
from ui.cli.rendering import citation_as_text

say = Catalogue(__file__)


@click.command()
@click.argument("clause")
@click.option("--picture", type=click.Path(dir_okay=False, path_type=Path), help="Save its page to this PNG file.")
@overwrite_option
@lang_option
@json_option
def command(clause: str, picture: Path | None, overwrite: bool, lang: Language | None, as_json: bool) -> None:
    """Show one clause, by the id that its citations give."""
    lang = lang or "en"
    citation = open_umpire().show(clause, lang=lang)
    if picture:
        _save_picture(citation.clause, picture, overwrite)
    if as_json:
        print_json(citation)
    else:
        print_text(citation_as_text(citation, lang))


def _save_picture(clause: str, path: Path, overwrite: bool) -> None:
    from engine.library import passage_picture, write_output

    workspace = open_workspace()
    if not (png := passage_picture(workspace, clause)):
        raise UmpireError(say("Only a passage of a PDF or a photo has a picture."))
    write_output(workspace, path, png, "picture of a page", overwrite=overwrite)
