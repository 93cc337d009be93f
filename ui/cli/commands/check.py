import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from corpus.errors import UmpireError
from corpus.messages import Catalogue
from ui.cli.console import json_option, lang_option, open_umpire, open_workspace, print_json, print_text

if TYPE_CHECKING:
    from engine.checks import Fact, RuleCheck

say = Catalogue(__file__)

situation_option = click.option("--situation", metavar="FILE", help="A JSON object of facts; - is standard input.")


class Checks(click.Group):
    """Each check is a subcommand whose options are its facts."""

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        from engine.checks import find_check

        return _command_for(find_check(open_workspace(), cmd_name))


@click.group(cls=Checks, invoke_without_command=True, subcommand_metavar="[ID [FACTS]...]")
@click.option("--list", "listing", is_flag=True, help="List the checks; with --json, their situations' schemas too.")
@situation_option
@lang_option
@json_option
@click.pass_context
def command(ctx: click.Context, listing: bool, situation: str | None, lang: str | None, as_json: bool) -> None:
    """Run one check on stated facts.

    `umpire check ID --help` names its facts. A fact that is left out is unknown, or takes its ordinary default.
    """
    if listing == bool(ctx.invoked_subcommand):
        raise UmpireError(say("Give either a check's id or --list."))
    if not listing:
        return
    checks = open_umpire().checks(lang=lang or "en")
    if as_json:
        print_json(checks)
    else:
        width = max(len(check.id) for check in checks)
        print_text("\n".join(f"{check.id:{width}}  {check.title}" for check in checks))


def _command_for(check: "RuleCheck") -> click.Command:
    @click.command(check.id, help=str(check.title), params=[_option_for(fact) for fact in check.facts.values()])
    @situation_option
    @lang_option
    @json_option
    @click.pass_context
    def run(ctx: click.Context, /, situation: str | None, lang: str | None, as_json: bool, **typed: Any) -> None:
        from engine.checks import from_option
        from engine.library import valid_language
        from ui.cli.rendering import answer_as_text

        before_id = ctx.parent.params if ctx.parent else {}
        language = valid_language(lang or before_id.get("lang") or "en")
        stated = _read_situation(situation or before_id.get("situation"))
        if isinstance(stated, dict):
            stated |= {name: from_option(texts, check.facts[name]) for name, texts in typed.items() if texts}
        answer = open_umpire().check(check.id, stated, lang=language)
        if as_json or before_id.get("as_json"):
            print_json(answer)
        else:
            print_text(answer_as_text(answer))

    return run


def _option_for(fact: "Fact") -> click.Option:
    from engine.checks import allowed_values

    spellings = dict.fromkeys([f"--{fact.name.replace('_', '-')}", f"--{fact.name}"])
    default = "" if fact.default in (None, ()) else f" Default: {str(fact.default).lower()}."
    alone: dict[str, Any] = {"is_flag": False, "flag_value": "true"} if fact.kind == "flag" else {}
    return click.Option(
        [*spellings, fact.name],
        multiple=True,
        metavar="LIST" if fact.many else {"flag": "[true|false]", "choice": "ID", "text": "TEXT"}.get(fact.kind, "N"),
        help=f"{fact.label}: {allowed_values(fact)}.{default}",
        **alone,
    )


def _read_situation(file: str | None) -> Any:
    from corpus.decoding import decode, read_file
    from engine.checks import from_json

    if file is None:
        return {}
    name = "stdin" if file == "-" else file
    return from_json(decode(sys.stdin.buffer.read() if file == "-" else read_file(Path(file)), name), name)
