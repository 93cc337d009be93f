import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from corpus.languages import Language
from corpus.messages import Catalogue, spell
from ui.cli.console import json_option, lang_option, open_workspace, overwrite_option, print_json, print_text

if TYPE_CHECKING:
    from engine.library import Misfit
from ui.cli.errors import as_error, error_language

say = Catalogue(__file__)

path_argument = click.argument("path", type=click.Path(path_type=Path))
game_option = click.option("--game", metavar="ID", help="The game that it is for, where its books do not tell.")
_SCHEMAS = (
    "game",
    "tables",
    "checks",
    "cases",
    "numbers",
    "glossary",
    "gaps",
    "clauses",
    "examples",
    "rulings",
    "lessons",
    "passages",
)


@click.group()
def command() -> None:
    """Add, test, save and remove packs: a game's tables, checks, terms and gaps."""


@command.command()
@path_argument
@game_option
@click.option("--replace", metavar="PACK", help="The added pack of which this is another version.")
@lang_option
@json_option
def add(path: Path, game: str | None, replace: str | None, lang: Language | None, as_json: bool) -> None:
    """Merge a pack, a ZIP file or a folder, into the library. Your own work is never overwritten."""
    from engine.packs import add_pack, describe_cases, describe_holds

    lang = lang or "en"
    added = add_pack(open_workspace(), path, game, lang, replaces=replace)
    if as_json:
        print_json(added)
        return
    lines = [", ".join(spell(count, lang) for count in describe_holds(added.holds))]
    lines += [conflict.message for conflict in added.conflicts]
    for old, new in added.renamed.items():
        lines.append(say("Another game has the id {old}, so here it is {new}.", old=old, new=new).in_language(lang))
    lines += [say("Left out: {problem}", problem=fault.message).in_language(lang) for fault in added.left_out]
    lines += _remarks(added.misfits, added.ignored, lang)
    if added.cases.failed:
        lines += [describe_cases(added.cases).in_language(lang), *(fault.message for fault in added.cases.failed)]
    print_text("\n  ".join(filter(None, [added.message, *lines])))


@command.command()
@path_argument
@game_option
@lang_option
@json_option
def test(path: Path, game: str | None, lang: Language | None, as_json: bool) -> None:
    """Validate a pack against your books and run its worked cases, without adding it.

    The exit status is 1 if a case fails, and 2 if the pack has a mistake.
    """
    from engine.packs import test_pack

    lang = lang or ("en" if as_json else error_language())
    tested = test_pack(open_workspace(), path, game, lang)
    for fault in tested.faults:
        print_text(as_error(fault.message), err=True)
    if as_json:
        print_json(tested)
    else:
        remarks = () if tested.faults else _remarks(tested.misfits, tested.ignored, lang)
        failures = (*tested.cases.failed, *tested.examples.wrong, *tested.examples.unsure)
        print_text("\n".join([*(fault.message for fault in failures), *remarks, tested.message]))
    raise SystemExit(2 if tested.faults else 0 if tested.ok else 1)


@command.command()
@click.argument("game")
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--rulings", metavar="AUTHOR", help="Include the house rulings, under this umpire's or club's name.")
@overwrite_option
@lang_option
@json_option
def save(game: str, file: Path, rulings: str | None, overwrite: bool, lang: Language | None, as_json: bool) -> None:
    """Write GAME's pack without the books' text: as a ZIP file, or as a folder if FILE has no ending."""
    from engine.packs import save_pack

    saved = save_pack(open_workspace(), game, file, lang or "en", rulings_by=rulings, overwrite=overwrite)
    print_json(saved) if as_json else print_text(saved.message)


@command.command("list")
@click.argument("game", required=False)
@lang_option
@json_option
def list_(game: str | None, lang: Language | None, as_json: bool) -> None:
    """The packs of every game, or of GAME, with their conflicts and what does not fit the books."""
    from engine.packs import describe_holds, list_packs

    lang = lang or "en"
    packs = list_packs(open_workspace(), game, lang)
    if as_json:
        print_json(packs)
        return
    for pack in packs:
        head = f"{pack.game}  {pack.name}  " + ", ".join(spell(count, lang) for count in describe_holds(pack.holds))
        print_text("\n  ".join([head, *(one.message for one in pack.conflicts), *_remarks(pack.misfits, [], lang)]))
    if not packs:
        print_text(say("No pack has been added.").in_language(lang))


@command.command()
@click.argument("game")
@click.argument("pack", required=False)
@json_option
def remove(game: str, pack: str | None, as_json: bool) -> None:
    """Take out of GAME what PACK brought, or what its only added pack did."""
    from engine.packs import remove_pack

    message = str(remove_pack(open_workspace(), game, pack))
    print_json({"message": message}) if as_json else print_text(message)


@command.command()
@click.argument("game")
@click.argument("passages", nargs=-1)
@click.option("--keep-numbers", is_flag=True, help="Also where a check uses a number that its passage does not state.")
@json_option
def confirm(game: str, passages: tuple[str, ...], keep_numbers: bool, as_json: bool) -> None:
    """Say that GAME's checks hold for its changed PASSAGES, or for all, as the books word them now."""
    from engine.packs import confirm_passages

    message = str(confirm_passages(open_workspace(), game, passages, keep_numbers=keep_numbers))
    print_json({"message": message}) if as_json else print_text(message)


@command.command()
@click.argument("files", type=click.Choice(_SCHEMAS), default="checks")
def schema(files: str) -> None:
    """Print the JSON Schema of these files of a pack, for editors and assistants."""
    from kb.pack import file_schema

    print_text(json.dumps(file_schema(files), indent=2, ensure_ascii=False))


def _remarks(misfits: Sequence["Misfit"], ignored: Sequence[str], lang: Language) -> Iterator[str]:
    from engine.library import describe_misfit

    yield from (describe_misfit(misfit).in_language(lang) for misfit in misfits)
    if any(misfit.fit == "changed" for misfit in misfits):
        yield say("If the checks hold for the new wording, say so with `umpire pack confirm`.").in_language(lang)
    if ignored:
        yield say("These files have no place in a pack, and were not read: {names}.", names=ignored[:20]).in_language(
            lang
        )
