import click

from ui.cli import collect_garbage_often
from ui.cli.console import open_umpire


@click.command()
@click.option("--teach", "teaches", is_flag=True, help="Also let the assistant store lessons. Else it only reads.")
def command(teaches: bool) -> None:
    """Run an MCP server on stdio, with the tools ask, show and check."""
    from ui.mcp_server import build_server

    collect_garbage_often()
    build_server(open_umpire(), teaches=teaches).run("stdio")
