import click

from ui.cli.console import open_workspace


@click.command()
@click.option("--game", metavar="ID", help="Begin with this game.")
def command(game: str | None) -> None:
    """Download the models and index every game now, so that no question waits."""
    from engine.asking import prepare

    prepare(open_workspace(), game)
