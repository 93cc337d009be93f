from typing import Literal

import click

from corpus.languages import Language
from engine.asking import read_section
from engine.results import Mark
from engine.teaching import mark_section
from ui import labels
from ui.cli.console import json_option, lang_option, open_workspace, print_json, print_text
from ui.cli.rendering import section_as_text


@click.command()
@click.argument("game")
@click.argument("section")
@click.option(
    "--mark",
    type=click.Choice(["no-rule", "not-in-play", "none"]),
    help="Mark it as no rule, or as an option or scenario that is not in play. `none` takes that back.",
)
@lang_option
@json_option
def command(game: str, section: str, mark: Mark | Literal["none"] | None, lang: Language | None, as_json: bool) -> None:
    """Show or mark a section of an imported book, by its heading, its rule number or the id of a passage in it."""
    workspace, lang = open_workspace(), lang or "en"
    if mark:
        new = None if mark == "none" else mark
        count = mark_section(workspace, game, section, new)
        print_text(labels.marked(count, new).in_language(lang), err=as_json)
    if as_json:
        print_json(read_section(workspace, game, section, lang))
    elif not mark:
        print_text(section_as_text(read_section(workspace, game, section, lang), lang))
