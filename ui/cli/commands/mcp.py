import click

from ui.cli import collect_garbage_often
from ui.cli.console import open_umpire


@click.command()
def command() -> None:
    """Run an MCP server on stdio, with the tools ask, show and check."""
    from ui.mcp_server import build_server

    collect_garbage_often()
    build_server(open_umpire()).run("stdio")
