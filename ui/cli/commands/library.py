from itertools import groupby

import click

from corpus.errors import UmpireError
from corpus.messages import Catalogue
from ui.cli.commands.import_ import print_imported
from ui.cli.console import json_option, open_workspace, print_json, print_text

say = Catalogue(__file__)

document_option = click.option("--document", metavar="NAME", help="One of the game's documents, not the game itself.")


@click.group()
def command() -> None:
    """List, rename, remove or bring back what you have imported."""


@command.command("list")
@click.argument("game", required=False)
@json_option
def list_(game: str | None, as_json: bool) -> None:
    """The imported documents of every game, or of GAME."""
    from engine.library import NOTHING_IMPORTED, describe, list_documents, require_game

    workspace = open_workspace()
    if game is not None:
        require_game(workspace, game)
    documents = list_documents(workspace, game)
    if as_json:
        print_json(documents)
        return
    for game_id, own in groupby(documents, key=lambda document: document.game):
        print_text("\n".join([game_id, *(f"  {document.name}: {describe(document)}" for document in own)]))
    if not documents:
        print_text(str(NOTHING_IMPORTED))


@command.command()
@click.argument("game")
@click.argument("new_name")
@document_option
@json_option
def rename(game: str, new_name: str, document: str | None, as_json: bool) -> None:
    """Give GAME, or one of its documents, a new name. The game's id stays."""
    from engine.library import managing

    _report(str(managing.rename(open_workspace(), game, document, new_name)), as_json)


@command.command()
@click.argument("game")
@document_option
@click.option("--printing", type=int, metavar="NUMBER", help="One of the game's earlier printings.")
@click.option("--yes", is_flag=True, help="Needed where the game has lessons or packs, which go with it.")
@json_option
def remove(game: str, document: str | None, printing: int | None, yes: bool, as_json: bool) -> None:
    """Remove GAME with its lessons and packs, or one document. Your own files and house rulings stay."""
    from engine.library import managing

    if printing is None:
        _report(str(managing.remove(open_workspace(), game, document, is_confirmed=yes)), as_json)
    elif document is None:
        from engine.library import remove_printing

        _report(str(remove_printing(open_workspace(), game, printing)), as_json)
    else:
        raise UmpireError(say("Give --document or --printing, not both."))


@command.command()
@click.argument("game")
@click.argument("document")
@click.option("--with", "later", required=True, metavar="NAME", help="The document that is its later printing.")
@json_option
def replace(game: str, document: str, later: str, as_json: bool) -> None:
    """Replace DOCUMENT with another of GAME's documents. House rulings follow their rules."""
    from engine.library import replace_document

    report = replace_document(open_workspace(), game, later, document)
    print_json(report) if as_json else print_imported(report)


@command.command()
@click.argument("game", required=False)
@json_option
def earlier(game: str | None, as_json: bool) -> None:
    """The printings that were replaced, in every game or in GAME, each with its number."""
    from engine.library import list_earlier_printings, require_game

    workspace = open_workspace()
    printings = list_earlier_printings(workspace, game)
    if game is not None and not printings:
        require_game(workspace, game)
    lines = [
        f"{one.game} {one.id}  {one.name}: replaced on {one.replaced[:10]}"
        + (f" by {one.replaced_by}" if one.replaced_by else "")
        for one in printings
    ]
    print_json(printings) if as_json else print_text("\n".join(lines) or "No printing has been replaced.")


@command.command("bring-back")
@click.argument("game")
@click.argument("number", type=int)
@click.option("--keep", is_flag=True, help="Keep the document that replaced it, too.")
@json_option
def bring_back(game: str, number: int, keep: bool, as_json: bool) -> None:
    """Put an earlier printing back in place of the one that replaced it. `umpire library earlier` has its NUMBER."""
    from engine.library import replacing

    report = replacing.bring_back(open_workspace(), game, number, keep=keep)
    print_json(report) if as_json else print_imported(report)


def _report(message: str, as_json: bool) -> None:
    if as_json:
        print_json({"message": message})
    else:
        print_text(message)
