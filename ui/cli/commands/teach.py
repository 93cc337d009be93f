from pathlib import Path
from typing import Literal

import click

from engine.teaching import describe_problems, describe_taken, save_worksheet, take_files
from ui.cli.console import json_option, open_workspace, overwrite_option, print_json, print_text


@click.command()
@click.argument("game")
@click.argument("files", nargs=-1, type=click.Path(path_type=Path))
@click.option("--worksheet", type=click.Path(path_type=Path), help="Write the passages that have no lessons yet.")
@click.option(
    "--by",
    type=click.Choice(["model", "person"]),
    default="model",
    help="Who wrote FILES; by default a model. A person's lessons outrank a model's, and outlast a change of wording.",
)
@overwrite_option
@json_option
def command(
    game: str,
    files: tuple[Path, ...],
    worksheet: Path | None,
    by: Literal["model", "person"],
    overwrite: bool,
    as_json: bool,
) -> None:
    """Teach GAME the lessons in FILES, which are JSON Lines, or write its worksheet."""
    if not files and not worksheet:
        raise click.UsageError("Give files of lessons, or --worksheet FILE.")
    if files and worksheet:
        raise click.UsageError("Give either files of lessons or --worksheet, not both.")
    if worksheet:
        count = save_worksheet(open_workspace(), game, worksheet, overwrite=overwrite)
        if as_json:
            print_json({"game": game, "file": str(worksheet), "passages": count})
        else:
            print_text(f"Passages without lessons: {count}. Wrote them to {worksheet}.", err=not worksheet.is_file())
        return
    report = take_files(open_workspace(), game, files, by)
    if as_json:
        print_json(report)
    else:
        print_text(str(describe_taken(report)))
    for problem in describe_problems(report):
        print_text(str(problem), err=True)
    if report.bad_lines:
        raise SystemExit(1)
