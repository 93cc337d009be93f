"""What the translator's commands share: the arguments that name a text, and how they are opened."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

from corpus.errors import UmpireError
from corpus.messages import Catalogue
from engine.workspace import Workspace

if TYPE_CHECKING:
    from engine.translation import FolderReview, Parallel, Review

say = Catalogue(__file__)

say = Catalogue(__file__)

Command = TypeVar("Command", bound=Callable[..., None])
FILE = click.Path(path_type=Path)
OUTPUT = click.Path(dir_okay=False, path_type=Path)


def _language(context: click.Context, option: click.Parameter, name: str | None) -> str | None:
    from corpus.language_codes import valid_language_code

    return valid_language_code(name)


def _with_region(context: click.Context, option: click.Parameter, name: str | None) -> str | None:
    from corpus.language_codes import primary

    code = _language(context, option, name)
    return name if name and name[2:3] in ("-", "_") and primary(name) == code else code


def language_options(command: Command, *, regional: bool = False) -> Command:
    """A `regional` one passes de-CH on as it is, for a file that holds several regions."""
    for flag, name, side in (("--to", "target_lang", "translation"), ("--from", "source_lang", "source")):
        text = f"The {side}'s language, such as en or es."
        callback = _with_region if regional else _language
        command = click.option(flag, name, metavar="LANG", callback=callback, help=text)(command)
    return command


def comparison_options(command: Command) -> Command:
    """Gives the keyword arguments of `open_review`."""
    command = language_options(command, regional=True)
    for decorate in (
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


def open_folder(
    workspace: Workspace,
    source: Path,
    target: Path | None,
    source_lang: str | None,
    target_lang: str | None,
    segmented: bool,
    game: str | None,
    glossary: Path | None,
    project: str | None,
    with_model: bool,
    outputs: tuple[Path, ...],
) -> "FolderReview":
    from corpus.files import File
    from corpus.user_text import storable
    from engine.translation import Inputs, glossaries, review_folder, review_of

    if target and not (source.is_dir() and target.is_dir()):
        raise UmpireError(say("Give two files or two folders."))
    if game is not None:
        glossaries.require_glossary(workspace, game)
    terms, name = (
        File.at(glossary) if glossary else None,
        project or game or storable((target or source).resolve().name),
    )

    def review(inputs: Inputs) -> "Review":
        return review_of(workspace, replace(inputs, segmented=segmented), game, terms, name, with_model=with_model)

    ignored = [*outputs, *filter(None, [glossary])]
    return review_folder(source, target, (source_lang, target_lang), review, ignored)


def open_parallel(
    workspace: Workspace, files: tuple[Path, ...], game: str | None, source_lang: str | None, target_lang: str | None
) -> "Parallel":
    """The files, aligned; without any, two editions of a built-in game."""
    from engine.translation import parallel_editions, parallel_of

    if len(files) in (1, 2):
        return parallel_of(open_review(workspace, files[0], next(iter(files[1:]), None), source_lang, target_lang))
    if files or not (game and target_lang):
        raise UmpireError(say("Give SOURCE and TARGET, one PO, XLIFF or TMX file, or a built-in game and --to."))
    return parallel_editions(game, source_lang or "en", target_lang)
