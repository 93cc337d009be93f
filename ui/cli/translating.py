"""What the translator's commands share: the arguments that name a text, and how they are opened."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

from engine.workspace import Workspace

if TYPE_CHECKING:
    from engine.translation import Parallel, Review

Command = TypeVar("Command", bound=Callable[..., None])
FILE = click.Path(path_type=Path)
OUTPUT = click.Path(dir_okay=False, path_type=Path)


def _language(context: click.Context, option: click.Parameter, name: str | None) -> str | None:
    from corpus.language_codes import valid_language_code

    return valid_language_code(name)


def language_options(command: Command) -> Command:
    for flag, name, side in (("--to", "target_lang", "translation"), ("--from", "source_lang", "source")):
        text = f"The {side}'s language, such as en or es."
        command = click.option(flag, name, metavar="LANG", callback=_language, help=text)(command)
    return command


def comparison_options(command: Command) -> Command:
    """Gives the keyword arguments of `open_review`."""
    for decorate in (
        language_options,
        click.option("--no-model", "with_model", flag_value=False, default=True, help="Do without the second reading."),
        click.option("--project", help="Share dismissed patterns among the files of a project. Default: the game."),
        click.option("--glossary", type=FILE, help="Hold the translation to the terms in this CSV or TBX file."),
        click.option("--game", help="Hold the translation to your glossary for this game."),
        click.option("--segmented", is_flag=True, help="Take the files' lines as their sentences."),
        click.argument("target", type=FILE, required=False),
        click.argument("source", type=FILE),
    ):
        command = decorate(command)
    return command


def open_review(
    workspace: Workspace,
    source: Path,
    target: Path | None,
    source_lang: str | None,
    target_lang: str | None,
    segmented: bool = False,
    game: str | None = None,
    glossary: Path | None = None,
    project: str | None = None,
    with_model: bool = False,
) -> "Review":
    from corpus.files import File
    from engine.translation import Inputs, glossaries, review_of

    if game is not None:
        glossaries.require_glossary(workspace, game)
    inputs = Inputs(File.at(source), File.at(target) if target else None, (source_lang, target_lang), segmented)
    return review_of(workspace, inputs, game, File.at(glossary) if glossary else None, project, with_model=with_model)


def open_parallel(
    workspace: Workspace, files: tuple[Path, ...], game: str | None, source_lang: str | None, target_lang: str | None
) -> "Parallel":
    """The files, aligned; without any, two editions of a built-in game."""
    from engine.translation import parallel_editions, parallel_of

    if len(files) in (1, 2):
        return parallel_of(open_review(workspace, files[0], next(iter(files[1:]), None), source_lang, target_lang))
    if files or not (game and target_lang):
        raise click.UsageError("Give SOURCE and TARGET, one PO, XLIFF or TMX file, or a built-in game and --to.")
    return parallel_editions(game, source_lang or "en", target_lang)
