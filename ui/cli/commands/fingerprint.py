from pathlib import Path

import click

from ui.cli.console import print_text


@click.command("fingerprint")
@click.argument("game")
@click.argument("file", type=click.Path(path_type=Path))
def command(game: str, file: Path) -> None:
    """For a game's author: record how to recognise its original.

    Writes hashes of FILE's lines, never their text, to fingerprints.yaml in GAME's data folder.
    """
    from engine.library import fingerprint_original

    print_text(str(fingerprint_original(game, file)))
