from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from corpus.languages import Language
from ui.cli.console import json_option, lang_option, open_workspace, overwrite_option, print_json, print_text
from ui.cli.translating import OUTPUT, comparison_options, open_review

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

    One PO, XLIFF or TMX file can stand in place of SOURCE TARGET. Two files in one language are compared as
    printings. Exits with 1 if there are findings; `umpire review` dismisses one or corrects a pairing.
    """
    from engine.library import check_output, check_place, write_output
    from ui.report.labels import KINDS
    from ui.report.terminal import review_lines
    from ui.report.writing import format_for, written

    if unknown := [kind for kind in kinds if kind not in KINDS]:
        raise click.BadParameter(f"“{unknown[0]}” is none of {', '.join(KINDS)}.", param_hint="--kind")
    workspace, lang = open_workspace(), lang or "en"
    for path in outputs:
        check_place(workspace, path, [texts["source"], texts["target"], texts["glossary"]])
    formats = {path: format_for(path) for path in outputs}
    review = open_review(workspace, **texts)
    if kinds:
        review = replace(review, findings=[finding for finding in review.findings if finding.kind in kinds])
    if certain:
        review = replace(review, findings=[finding for finding in review.findings if finding.severity == "certain"])
    original = review.paired and review.paired.original
    version_2 = xliff == "2.0" if xliff else original and original[0] == "xliff2"
    # One report gives way to the next, but a translator's file only to one of the same text and languages.
    text = f"comparison of {review.source.name} in {review.languages}"
    files = [
        (
            path,
            written(workspace, review, "xliff2" if name == "xliff" and version_2 else name, lang),
            "report" if name == "html" else text,
        )
        for path, name in formats.items()
    ]
    for path, content, kind in files:  # all or none
        check_output(workspace, path, content, kind, overwrite=overwrite)
    for path, content, kind in files:
        write_output(workspace, path, content, kind, overwrite=overwrite)
    if as_json:
        print_json(review.result(lang).model_dump(mode="json", exclude=_INTERNAL))
    else:
        print_text("\n".join(review_lines(review, lang, dismissed)))
    raise SystemExit(1 if review.findings else 0)
