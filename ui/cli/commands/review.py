import re
from typing import Any

import click

from corpus.errors import UmpireError
from corpus.messages import Catalogue
from ui.cli.console import open_workspace, print_text
from ui.cli.translating import comparison_options, open_review

say = Catalogue(__file__)


@click.command()
@comparison_options
@click.option("--dismiss", multiple=True, metavar="ID", help="Let this finding stand. Repeatable.")
@click.option("--dismiss-pattern", multiple=True, metavar="ID", help="Let all findings like this stand. Repeatable.")
@click.option("--note", default="", help="Why the findings are dismissed.")
@click.option("--restore", multiple=True, metavar="ID", help="Take a dismissal back. Repeatable.")
@click.option("--pair", nargs=2, metavar="LINES LINES", help="These lines of each file belong together: 12 14-15.")
@click.option("--part", metavar="LINES", help="These lines of SOURCE do not belong with their partners.")
@click.option("--reset", is_flag=True, help="Forget the corrected pairings of these files.")
def command(
    dismiss: tuple[str, ...],
    dismiss_pattern: tuple[str, ...],
    note: str,
    restore: tuple[str, ...],
    pair: tuple[str, str] | None,
    part: str | None,
    reset: bool,
    **texts: Any,
) -> None:
    """Dismiss a finding of `umpire compare`, or correct a pairing.

    Decisions are kept in the library by their sentences, so they also hold in a revised file and in the app.
    """
    from engine.translation import corrections, dismissals
    from ui.report.labels import summary

    if not (dismiss or dismiss_pattern or restore or pair or part or reset):
        raise UmpireError(say("Give --dismiss, --dismiss-pattern, --restore, --pair, --part or --reset."))
    if texts["segmented"] and (pair or part or reset):
        raise UmpireError(say("--segmented keeps the aligner's pairs. Leave it out to correct a pairing."))
    workspace = open_workspace()
    review = open_review(workspace, **texts)
    dismissals.dismiss(workspace, review, dismiss, note)
    dismissals.dismiss_patterns(workspace, review, dismiss_pattern, note)
    dismissals.restore(workspace, review, restore)
    if reset:
        corrections.reset(workspace, review)
    if part:
        corrections.part(workspace, review, corrections.sentences_in(review.source, _lines(part)))
    if pair:
        source, target = map(corrections.sentences_in, (review.source, review.target), map(_lines, pair))
        corrections.pair(workspace, review, source, target)
    print_text(str(summary(open_review(workspace, **texts))))


def _lines(written: str) -> tuple[int, int]:
    if not (found := re.fullmatch(r"(\d{1,9})(?:[-–](\d{1,9}))?", written)):
        raise UmpireError(say("Cannot take “{written}” for lines. Write 12 or 12-14.", written=written))
    return int(found[1]), int(found[2] or found[1])
