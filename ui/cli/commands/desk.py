import click

from corpus.languages import Language
from engine.desk import DeskItem, desk_items, dismiss, list_errata, mark_wrong, reopen
from engine.teaching import list_proposals
from ui.cli.console import json_option, lang_option, open_umpire, open_workspace, print_json, print_text
from ui.labels import UNDECIDED

QUESTIONS_SHOWN = 3


@click.group(invoke_without_command=True)
@click.option("--game", help="Only this game's.")
@click.option("--all", "closed", is_flag=True, help="Include what is settled or dismissed.")
@click.option("--top", type=click.IntRange(min=1), help="Only so many.")
@lang_option
@json_option
@click.pass_context
def command(
    context: click.Context, game: str | None, closed: bool, top: int | None, lang: Language | None, as_json: bool
) -> None:
    """List the gaps and the silent or disputed questions, most asked first."""
    if context.invoked_subcommand:
        return
    items = desk_items(open_workspace(), game, lang or "en", closed=closed)[:top]
    for amended in [] if as_json else list_errata(open_workspace(), game, lang or "en").clauses:
        if amended.awaits_decision:
            print_text(f"† {amended.clause} · umpire errata list\n  {UNDECIDED.in_language(lang or 'en')}\n")
    if not as_json and (proposals := list_proposals(open_workspace(), game)):
        print_text(f"Answers that guests have proposed: {len(proposals)} · umpire lesson proposed\n")
    print_json(items) if as_json else print_text("\n\n".join(map(_describe, items)))


@command.command("dismiss")
@click.argument("item")
def dismiss_(item: str) -> None:
    """Take a gap or a question off the desk without ruling on it."""
    dismiss(open_workspace(), item)


@command.command("reopen")
@click.argument("item")
def reopen_(item: str) -> None:
    """Put a dismissed gap or question back."""
    reopen(open_workspace(), item)


@command.command()
@click.argument("question")
@click.option("--game", help="The game that it was asked about.")
def wrong(question: str, game: str | None) -> None:
    """Mark the answer to QUESTION as wrong."""
    answer = open_umpire().ask(question, game=game)
    mark_wrong(open_workspace(), question, answer, guessed=game is None)
    print_text(f"✗ {answer.summary}")


def _describe(item: DeskItem) -> str:
    lines = [" · ".join(filter(None, (item.id, item.game, item.status))), item.text]
    lines += [f"--reading {reading.id}: {reading.text}" for reading in item.readings]
    if item.number:
        lines.append(f"--number {item.number.least}…{item.number.most}: {item.number.label}")
    others = [question for question in item.questions if question.text != item.text]
    lines += [f"{question.id} ×{question.times}: {question.text}" for question in others[:QUESTIONS_SHOWN]]
    lines += [f"{ruling.id} → {ruling.text}" for ruling in item.house_rulings]
    return "\n  ".join(lines)
