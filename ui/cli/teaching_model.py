"""`umpire teach GAME`, by the user's language model."""

from collections.abc import Sequence

from corpus.languages import Language
from corpus.messages import spell
from engine.library import require_game
from engine.teaching import describe_run, describe_run_problems, teach_by_model, where_text_goes
from ui.cli.console import open_workspace, print_json, print_text
from ui.cli.errors import BadInput, error_language


def teach_with_model(game: str, languages: Sequence[Language], as_json: bool) -> None:
    workspace = open_workspace()
    require_game(workspace, game)
    print_text(str(where_text_goes(workspace)), err=True)
    report = teach_by_model(workspace, game, languages)
    if as_json:
        print_json(report)
    else:
        print_text(str(describe_run(report)))
    for problem in describe_run_problems(report):
        print_text(spell(problem, error_language()), err=True)
    if report.stopped:
        raise BadInput(report.stopped)
    if report.skipped:
        raise SystemExit(1)
