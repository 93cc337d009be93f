from itertools import groupby

import click

from ui.cli.console import json_option, open_workspace, print_json, print_text

document_option = click.option("--document", metavar="NAME", help="One of the game's documents, not the game itself.")


@click.group()
def command() -> None:
    """List, rename or remove what you have imported."""


@command.command("list")
@click.argument("game", required=False)
@json_option
def list_(game: str | None, as_json: bool) -> None:
    """The imported documents of every game, or of GAME."""
    from engine.library.games import require_game
    from engine.library.listing import NOTHING_IMPORTED, describe, list_documents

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
@json_option
def remove(game: str, document: str | None, as_json: bool) -> None:
    """Remove all that was imported into GAME, or one document. Your own files and house rulings stay."""
    from engine.library import managing

    _report(str(managing.remove(open_workspace(), game, document)), as_json)


def _report(message: str, as_json: bool) -> None:
    if as_json:
        print_json({"message": message})
    else:
        print_text(message)
