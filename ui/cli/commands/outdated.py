from pathlib import Path

import click

from corpus.languages import Language
from ui.cli.console import json_option, lang_option, open_workspace, print_json, print_text
from ui.cli.translating import FILE, language_options


@click.command()
@click.argument("source", type=FILE)
@click.argument("target", type=FILE, required=False)
@click.option("--new", "printing", type=FILE, required=True, help="The source's new printing.")
@language_options
@lang_option
@json_option
def command(
    source: Path,
    target: Path | None,
    printing: Path,
    source_lang: str | None,
    target_lang: str | None,
    lang: Language | None,
    as_json: bool,
) -> None:
    """List the translated passages that a new printing of the source has put out of date.

    SOURCE is the printing that was translated. One PO or XLIFF file can stand in place of SOURCE TARGET. Exits with 1
    if there are any.
    """
    from corpus.files import File
    from engine.translation import Inputs, outdated_by, review_of
    from ui.report.terminal import outdated_lines

    new = File.at(printing)
    inputs = Inputs(File.at(source), File.at(target) if target else None, (source_lang, target_lang))
    found = outdated_by(inputs, review_of(open_workspace(), inputs), new)
    if as_json:
        print_json({"passages": [passage.model_dump(mode="json") for passage in found.passages(lang or "en")]})
    else:
        print_text("\n".join(outdated_lines(found, lang or "en")))
    raise SystemExit(1 if found.changes else 0)
