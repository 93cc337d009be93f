from pathlib import Path
from typing import Literal

import click

from corpus.errors import UmpireError
from corpus.languages import LANGUAGES, Language
from corpus.messages import Catalogue, spell
from engine.teaching import describe_problems, describe_taken, save_worksheet, take_files
from ui.cli.console import json_option, open_workspace, overwrite_option, print_json, print_text
from ui.cli.errors import error_language
from ui.cli.teaching_model import teach_with_model

say = Catalogue(__file__)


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
@click.option(
    "--lang",
    "languages",
    type=click.Choice(LANGUAGES),
    multiple=True,
    help="A language for the model's restatements; give it once for each. By default, all but the book's.",
)
@overwrite_option
@json_option
def command(
    game: str,
    files: tuple[Path, ...],
    worksheet: Path | None,
    by: Literal["model", "person"],
    languages: tuple[Language, ...],
    overwrite: bool,
    as_json: bool,
) -> None:
    """Teach GAME the lessons in FILES, which are JSON Lines, or write its worksheet.

    With neither, the language model that UMPIRE_LLM_URL and UMPIRE_LLM_MODEL name writes the missing lessons.
    """
    if not files and not worksheet:
        teach_with_model(game, languages, as_json)
        return
    if languages:
        raise UmpireError(say("--lang is for the language model, and goes with neither files nor --worksheet."))
    if files and worksheet:
        raise UmpireError(say("Give either files of lessons or --worksheet, not both."))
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
        print_text(spell(problem, error_language()), err=True)
    if report.bad_lines:
        raise SystemExit(1)
