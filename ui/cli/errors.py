"""The command's errors, in the user's language: that of --lang, else the question's, else the locale's."""

from typing import IO, Any

import click

from corpus.languages import LANGUAGES, Language
from corpus.messages import Catalogue, Translatable

say = Catalogue(__file__)

_CHOSEN, _QUESTION = "umpire.lang", "umpire.question"
_LOCALE_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


class BadInput(click.ClickException):
    exit_code = 2

    def __init__(self, problem: Translatable | str) -> None:
        super().__init__(as_error(problem))

    def show(self, file: IO[Any] | None = None) -> None:
        click.echo(self.message, file, err=True)


def as_error(problem: Translatable | str) -> str:
    return say("Error: {problem}", problem=problem).in_language(error_language())


def note_language(context: click.Context, option: click.Parameter, lang: Language | None) -> Language | None:
    if lang:
        context.meta[_CHOSEN] = lang
    return lang


def note_question(question: object) -> None:
    click.get_current_context().meta[_QUESTION] = question


def error_language() -> Language:
    from babel import default_locale

    from corpus.detection import language_votes

    noted = click.get_current_context().meta
    votes = language_votes(question) if isinstance(question := noted.get(_QUESTION), str) else None
    wishes = [noted.get(_CHOSEN), votes.most_common(1)[0][0] if votes and votes.total() else None]
    wishes += [(default_locale(_LOCALE_VARIABLES) or "")[:2], "en"]
    return next(lang for wish in wishes for lang in LANGUAGES if lang == wish)
