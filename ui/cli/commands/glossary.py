from pathlib import Path

import click

from corpus.errors import UmpireError
from corpus.messages import Catalogue
from ui.cli.console import json_option, open_workspace, overwrite_option, print_json, print_text
from ui.cli.translating import FILE, OUTPUT, language_options, open_parallel

say = Catalogue(__file__)

game_argument = click.argument("game")
output_option = click.option("--output", "-o", type=OUTPUT, help="Write them to a .csv or .tbx file.")


@click.group()
def command() -> None:
    """Keep a game's glossary, to which `umpire compare --game` holds a translation."""


@command.command()
@game_argument
@click.option("--editions", is_flag=True, help="Include the terms of a built-in game's editions.")
@output_option
@overwrite_option
@json_option
def show(game: str, editions: bool, output: Path | None, overwrite: bool, as_json: bool) -> None:
    """List a game's terms: yours, and those of its packs."""
    from engine.translation import glossaries

    workspace = open_workspace()
    glossaries.require_glossary(workspace, game)
    concepts = glossaries.binding_concepts(workspace, game)
    concepts += glossaries.edition_concepts(game) if editions else []
    if output:
        glossaries.save_glossary(workspace, game, concepts, output, overwrite=overwrite)
    if as_json:
        print_json({"game": game, "entries": concepts})
    elif not output:
        print_text("\n".join(map(glossaries.spelt_out, concepts)) or "You have no terms for this game yet.")


@command.command()
@game_argument
@click.argument("terms", nargs=-1, required=True, metavar="LANG=TERM...")
def add(game: str, terms: tuple[str, ...]) -> None:
    """Add one entry, as in en=Leader de=Anführer. A new GAME starts a glossary."""
    from corpus.language_codes import valid_language_code
    from engine.translation import glossaries

    concept: dict[str, tuple[str, ...]] = {}
    for written in terms:
        name, equals, term = written.partition("=")
        if not equals:
            raise UmpireError(say("Cannot take “{term}”. Put its language first, as in en=Leader.", term=written))
        lang = str(valid_language_code(name))
        concept[lang] = (*concept.get(lang, ()), term)
    print_text(f"New entries: {glossaries.add_concepts(open_workspace(), game, [concept])}")


@command.command()
@game_argument
@click.argument("term")
def remove(game: str, term: str) -> None:
    """Remove the entries that have this term. LANG=TERM names its language."""
    from engine.translation import glossaries

    workspace = open_workspace()
    found = glossaries.concepts_naming(workspace, game, term)
    glossaries.remove_concepts(workspace, found)
    print_text(
        "\n".join([f"Removed entries: {len(found)}", *(f"  {glossaries.spelt_out(one)}" for one in found.values())])
    )


@command.command("import")
@game_argument
@click.argument("file", type=FILE)
@language_options
def import_(game: str, file: Path, source_lang: str | None, target_lang: str | None) -> None:
    """Add the entries of a CSV or TBX file. --from and --to are for a CSV that does not name its languages."""
    from corpus.files import File
    from corpus.translation_files import read_glossary, skipped_entries
    from engine.translation import glossaries

    glossary = File.at(file)
    concepts = read_glossary(glossary)
    print_text(f"New entries: {glossaries.add_concepts(open_workspace(), game, concepts, (source_lang, target_lang))}")
    if skipped := skipped_entries(glossary):
        print_text(str(skipped))


@command.command()
@click.argument("files", nargs=-1, type=FILE, metavar="[SOURCE [TARGET]]")
@click.option("--game", help="Leave out your terms for this game. Without files, read its editions.")
@language_options
@output_option
@overwrite_option
@json_option
def suggest(
    files: tuple[Path, ...],
    game: str | None,
    source_lang: str | None,
    target_lang: str | None,
    output: Path | None,
    overwrite: bool,
    as_json: bool,
) -> None:
    """Suggest term pairs from a text and its translation."""
    from engine.library import check_place, write_output
    from engine.translation import as_concepts, glossaries, suggest_terms

    workspace = open_workspace()
    if output:
        check_place(workspace, output, files)
    parallel = open_parallel(workspace, files, game, source_lang, target_lang)
    suggestions = suggest_terms(workspace, parallel, game)
    if output:
        content = glossaries.written_glossary(as_concepts(suggestions, parallel), output.name)
        write_output(workspace, output, content, "suggested terms", overwrite=overwrite)
    if as_json:
        print_json(suggestions)
    elif not output:
        lines = [f"{each.uses:>5}  {each.source} = {each.target}" for each in suggestions]
        print_text("\n".join(lines) or "No term recurs often enough to suggest it.")
