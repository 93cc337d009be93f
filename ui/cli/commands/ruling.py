import click

from corpus.errors import UmpireError
from corpus.languages import Language
from corpus.messages import Catalogue
from engine.desk import HouseRuling, rulings
from ui.cli.console import json_option, lang_option, open_workspace, print_json, print_text

say = Catalogue(__file__)

reading_option = click.option("--reading", help="For an unclear passage: the id of the reading that checks take.")
number_option = click.option("--number", type=int, help="For a missing number: the number that checks use.")


@click.group()
def command() -> None:
    """Record, edit and list house rulings."""


@command.command()
@click.argument("subject")
@click.argument("text", default="")
@click.option("--question", "is_question", is_flag=True, help="SUBJECT is a question in words. Needs --game.")
@click.option("--game", help="The game that a question is about.")
@reading_option
@number_option
@lang_option
@json_option
def add(
    subject: str,
    text: str,
    is_question: bool,
    game: str | None,
    reading: str | None,
    number: int | None,
    lang: Language | None,
    as_json: bool,
) -> None:
    """Rule on SUBJECT: the id of a clause, of a gap or of a question on the desk."""
    if is_question and (reading is not None or number is not None):
        raise UmpireError(say("--reading and --number settle a gap, not a question."))
    if is_question:
        ruling = rulings.rule_on_question(open_workspace(), game, subject, text, lang or "en")
    else:
        ruling = rulings.rule_on(
            open_workspace(), subject, text, reading=reading, number=number, game_id=game, lang=lang or "en"
        )
    _print(ruling, as_json)


@command.command()
@click.argument("ruling")
@click.argument("text", required=False)
@reading_option
@number_option
@lang_option
@json_option
def edit(
    ruling: str, text: str | None, reading: str | None, number: int | None, lang: Language | None, as_json: bool
) -> None:
    """Give a ruling a new version, or let a withdrawn one stand again."""
    _print(
        rulings.edit_ruling(open_workspace(), ruling, text, reading=reading, number=number, lang=lang or "en"), as_json
    )


@command.command()
@click.argument("ruling")
@lang_option
@json_option
def withdraw(ruling: str, lang: Language | None, as_json: bool) -> None:
    """Withdraw a ruling. Its history stays."""
    _print(rulings.withdraw_ruling(open_workspace(), ruling, lang or "en"), as_json)


@command.command()
@click.argument("ruling")
@lang_option
@json_option
def show(ruling: str, lang: Language | None, as_json: bool) -> None:
    """Show a ruling with every version of it."""
    found = rulings.show_ruling(open_workspace(), ruling, lang or "en")
    _print(found, as_json)
    if not as_json:
        for version in found.history:
            print_text(f"  {version.written}  {'✗' if version.withdrawn else version.wording}")


@command.command("list")
@click.option("--game", help="Only this game's.")
@click.option("--all", "withdrawn", is_flag=True, help="Include withdrawn rulings.")
@lang_option
@json_option
def list_(game: str | None, withdrawn: bool, lang: Language | None, as_json: bool) -> None:
    """List the house rulings, newest first."""
    found = rulings.list_rulings(open_workspace(), game, lang or "en", withdrawn=withdrawn)
    if as_json:
        print_json(found)
        return
    for ruling in found:
        _print(ruling, as_json)


def _print(ruling: HouseRuling, as_json: bool) -> None:
    if as_json:
        print_json(ruling)
    else:
        print_text(f"{ruling.id} · {ruling.game} · {ruling.status}\n  {ruling.subject}\n  → {ruling.current.wording}")
