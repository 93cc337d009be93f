from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from corpus.errors import UmpireError
from corpus.languages import Language
from corpus.messages import Catalogue
from ui.cli.console import json_option, lang_option, open_workspace, overwrite_option, print_json, print_text
from ui.cli.translating import OUTPUT, comparison_options, open_folder, open_review

if TYPE_CHECKING:
    from engine.translation import FolderReview, Review
    from engine.workspace import Workspace

say = Catalogue(__file__)

_INTERNAL = {
    "pairs": {"__all__": {"source_segments", "target_segments"}},
    "findings": {"__all__": {"messages", "note"}},
    "dismissed": {"__all__": {"messages"}},
}


@click.command()
@comparison_options
@click.option("--kind", "kinds", multiple=True, help="Report only findings of this kind, such as dice. Repeatable.")
@click.option("--certain", is_flag=True, help="Report only the certain findings.")
@click.option("--dismissed", is_flag=True, help="List the dismissed findings too.")
@click.option(
    "--output",
    "-o",
    "outputs",
    multiple=True,
    type=OUTPUT,
    help="Also write a file: .html, .csv, .tmx, .xlf, .po, or .tbx for suggested terms. Repeatable.",
)
@click.option("--xliff", type=click.Choice(["1.2", "2.0"]), help="The XLIFF version to write: the input's, or 1.2.")
@overwrite_option
@lang_option
@json_option
def command(
    kinds: tuple[str, ...],
    certain: bool,
    dismissed: bool,
    outputs: tuple[Path, ...],
    xliff: str | None,
    overwrite: bool,
    lang: Language | None,
    as_json: bool,
    **texts: Any,
) -> None:
    """Align a rulebook with its translation and report where the rule changed.

    One PO, XLIFF or TMX file can stand in place of SOURCE TARGET, and so can one folder or two. Card data in JSON or
    a sheet is paired by key. Two files in one language are compared as printings. Exits with 1 if there are findings;
    `umpire review` dismisses one or corrects a pairing.
    """
    from engine.library import check_place
    from engine.translation import export_losses
    from ui.report.labels import KINDS
    from ui.report.terminal import folder_lines, review_lines
    from ui.report.writing import folder_format_for, folder_written, format_for, written

    def chosen(review: "Review") -> "Review":
        findings = [one for one in review.findings if one.kind in (kinds or KINDS)]
        return replace(review, findings=[one for one in findings if one.severity == "certain" or not certain])

    if unknown := [kind for kind in kinds if kind not in KINDS]:
        raise UmpireError(say("--kind: “{kind}” is none of {kinds}.", kind=unknown[0], kinds=list(KINDS)))
    workspace, lang = open_workspace(), lang or "en"
    for path in outputs:
        check_place(workspace, path, [texts["source"], texts["target"], texts["glossary"]])
    if any(path and path.is_dir() for path in (texts["source"], texts["target"])):
        formats = {path: folder_format_for(path) for path in outputs}
        folder = open_folder(workspace, **texts, outputs=outputs)
        folder.reviews = {name: chosen(review) for name, review in folder.reviews.items()}
        files = [(path, folder_written(folder, name, lang), "report") for path, name in formats.items()]
        _write_all(workspace, files, overwrite)
        if as_json:
            print_json(_folder_json(folder, lang))
        else:
            print_text("\n".join(folder_lines(folder, lang, dismissed)))
        raise SystemExit(folder.status)
    formats = {path: format_for(path) for path in outputs}
    review = chosen(open_review(workspace, **texts))
    original = review.paired and review.paired.original
    if xliff == "2.0" if xliff else original and original[0] == "xliff2":
        formats = {path: "xliff2" if name == "xliff" else name for path, name in formats.items()}
    # One report gives way to the next, but a translator's file only to one of the same text and languages.
    text = f"comparison of {review.source.name} in {review.languages}"
    files = [
        (path, written(workspace, review, name, lang), "report" if name == "html" else text)
        for path, name in formats.items()
    ]
    _write_all(workspace, files, overwrite)
    for losses in filter(None, (export_losses(review, name) for name in dict.fromkeys(formats.values()))):
        click.echo(losses.in_language(lang), err=True)
    if as_json:
        print_json(_json(review, lang))
    else:
        print_text("\n".join(review_lines(review, lang, dismissed)))
    raise SystemExit(1 if review.findings else 0)


def _write_all(workspace: "Workspace", files: list[tuple[Path, bytes, str]], overwrite: bool) -> None:
    """All or none."""
    from engine.library import check_output, write_output

    for path, content, kind in files:
        check_output(workspace, path, content, kind, overwrite=overwrite)
    for path, content, kind in files:
        write_output(workspace, path, content, kind, overwrite=overwrite)


def _json(review: "Review", lang: Language) -> dict[str, Any]:
    return review.result(lang).model_dump(mode="json", exclude=_INTERNAL)


def _folder_json(folder: "FolderReview", lang: Language) -> dict[str, Any]:
    others = {"missing": folder.missing, "failed": folder.failed, "skipped": folder.skipped}
    return {"files": [{"file": name, **_json(review, lang)} for name, review in folder.reviews.items()]} | {
        state: [{"file": name, "reason": reason.in_language(lang)} for name, reason in files.items()]
        for state, files in others.items()
    }
