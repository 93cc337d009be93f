import click

from corpus.errors import UmpireError
from corpus.languages import Language
from corpus.messages import Catalogue, spell
from engine import teaching
from kb.lesson_store import Teacher
from ui.cli.console import json_option, lang_option, open_workspace, print_json, print_text

say = Catalogue(__file__)

game_argument = click.argument("game")
teachers = click.Choice(["person", "model", "faq"])


@click.group()
def command() -> None:
    """Teach one answer or one word of slang, and list or withdraw lessons."""


@command.command()
@game_argument
@click.argument("question")
@click.argument("passage")
@json_option
def add(game: str, question: str, passage: str, as_json: bool) -> None:
    """Teach that the passage or clause with the id PASSAGE answers QUESTION."""
    _print_taught(teaching.teach_answer(open_workspace(), game, question, passage), as_json)


@command.command()
@game_argument
@click.argument("word")
@click.argument("term")
@lang_option
def slang(game: str, word: str, term: str, lang: Language | None) -> None:
    """Teach that players say WORD, in any language, for the book's TERM."""
    print_text(teaching.teach_slang(open_workspace(), game, word, term).in_language(lang or "en"))


@command.command("list")
@game_argument
@click.option("--by", type=teachers, help="Only this teacher's.")
@click.option("--misfits", is_flag=True, help="Only those whose passage has changed or is gone.")
@lang_option
@json_option
def list_(game: str, by: Teacher | None, misfits: bool, lang: Language | None, as_json: bool) -> None:
    """List what GAME was taught."""
    lessons = [one for one in teaching.list_lessons(open_workspace(), game, by) if not misfits or one.fit != "fits"]
    if as_json:
        print_json(lessons)
        return
    for lesson in lessons:
        notes = " · ".join(spell(note, lang or "en") for note in teaching.lesson_notes(lesson))
        print_text(f"{lesson.id}  {spell(teaching.lesson_text(lesson), lang or 'en')}\n  {notes}")


@command.command()
@game_argument
@click.argument("ids", nargs=-1)
@click.option("--by", type=teachers, help="Withdraw all of this teacher's.")
def withdraw(game: str, ids: tuple[str, ...], by: Teacher | None) -> None:
    """Withdraw the lessons with these IDS, which `list` shows."""
    if bool(ids) == bool(by):
        raise UmpireError(say("Give either the ids of lessons, or --by."))
    print_text(f"Lessons withdrawn: {teaching.withdraw_lessons(open_workspace(), game, ids, by)}.")


@command.command()
@click.option("--game", help="Only this game's.")
@json_option
def proposed(game: str | None, as_json: bool) -> None:
    """List the answers that guests have proposed."""
    proposals = teaching.list_proposals(open_workspace(), game)
    if as_json:
        print_json(proposals)
        return
    for one in proposals:
        print_text(f"{one.id} · {one.game} · {one.question}\n  → {one.title} ({one.passage})\n  {one.text}")


@command.command()
@click.argument("number", type=int)
@json_option
def accept(number: int, as_json: bool) -> None:
    """Make a lesson of the proposed answer NUMBER."""
    _print_taught(teaching.accept_proposal(open_workspace(), number), as_json)


@command.command()
@click.argument("number", type=int)
def decline(number: int) -> None:
    """Take the proposed answer NUMBER off the desk."""
    teaching.decline_proposal(open_workspace(), number)


def _print_taught(lesson: str, as_json: bool) -> None:
    print_json({"id": lesson}) if as_json else print_text(f"Taught, as the lesson {lesson}.")
