from collections.abc import Iterator

import click

from corpus.errors import UmpireError
from corpus.languages import Language
from corpus.messages import Catalogue
from engine.desk import AmendedClause, amended_clause, decide, list_errata
from ui import labels
from ui.cli.console import json_option, lang_option, open_workspace, print_json, print_text
from ui.cli.rendering import erratum_as_text

say = Catalogue(__file__)

note_option = click.option("--note", default="", help="Your own words, shown with the decision.")


@click.group()
def command() -> None:
    """Decide what errata change in the checks of a built-in game."""


@command.command("list")
@click.option("--game", help="Only this game's.")
@lang_option
@json_option
def list_(game: str | None, lang: Language | None, as_json: bool) -> None:
    """List each amended clause with its errata, its numbers and the decision on it."""
    lang = lang or "en"
    report = list_errata(open_workspace(), game, lang)
    if as_json:
        print_json(report)
        return
    blocks = ["\n".join(_lines(amended, lang)) for amended in report.clauses]
    if report.unlinked:
        entries = [erratum_as_text(erratum, lang) for erratum in report.unlinked]
        blocks.append("\n".join([labels.UNLINKED.in_language(lang), *entries]))
    print_text("\n\n".join(blocks) or say("No errata have been imported for a built-in game.").in_language(lang))


@command.command()
@click.argument("clauses", metavar="CLAUSE...", nargs=-1, required=True)
@note_option
@lang_option
@json_option
def confirm(clauses: tuple[str, ...], note: str, lang: Language | None, as_json: bool) -> None:
    """Rule that the checks on each CLAUSE still hold as they are."""
    workspace, lang = open_workspace(), lang or "en"
    found = [amended_clause(workspace, clause) for clause in clauses]  # one wrong id decides nothing
    _print([decide(workspace, amended.clause, {}, note, lang=lang) for amended in found], lang, as_json)


@command.command("set")
@click.argument("clause")
@click.argument("numbers", metavar="KEY=NUMBER...", nargs=-1, required=True)
@note_option
@lang_option
@json_option
def set_(clause: str, numbers: tuple[str, ...], note: str, lang: Language | None, as_json: bool) -> None:
    """Supply the numbers that errata give CLAUSE. `umpire errata list` names the keys."""
    workspace, lang = open_workspace(), lang or "en"
    earlier = amended_clause(workspace, clause).numbers
    supplied: dict[str, int | str] = {number.key: number.supplied for number in earlier if number.supplied is not None}
    for pair in numbers:
        key, equals, typed = pair.partition("=")
        if not equals:
            raise UmpireError(
                say("Cannot take “{written}”. Write KEY=NUMBER, as in options.fuel-dump.reach=12.", written=pair[:80])
            )
        supplied[key.strip()] = typed
    _print([decide(workspace, clause, supplied, note, lang=lang)], lang, as_json)


def _print(clauses: list[AmendedClause], lang: Language, as_json: bool) -> None:
    if as_json:
        print_json(clauses)
    else:
        print_text("\n\n".join("\n".join(_lines(amended, lang)) for amended in clauses))


def _lines(amended: AmendedClause, lang: Language) -> Iterator[str]:
    yield f"{amended.clause} · {amended.title}\n  {amended.text}"
    yield from (erratum_as_text(erratum, lang) for erratum in amended.errata)
    for number in amended.numbers:
        supplied = "" if number.supplied is None else f" → {number.supplied}"
        yield f"  {number.key}={number.value}{supplied}" + (f"  ({number.label})" if number.label != number.key else "")
    if ruling := amended.decision:
        yield f"  * {ruling.id} · {labels.house_ruling(ruling.date).in_language(lang)} · {ruling.text}"
    elif amended.awaits_decision:
        yield f"  ! {labels.UNDECIDED.in_language(lang)}"
