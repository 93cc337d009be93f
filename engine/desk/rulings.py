"""Recording, editing, withdrawing and listing house rulings. Each call that returns has reached the disk."""

import sqlite3
from collections.abc import Iterable
from datetime import date

from babel.dates import format_date

from corpus.errors import UmpireError
from corpus.languages import Language
from corpus.messages import Catalogue
from corpus.text import words
from corpus.user_text import within
from engine.desk.applying import all_rulings, gap_of, rulings_on_question, standing_rulings, wording
from engine.desk.decisions import in_force
from engine.desk.open_items import desk_item
from engine.desk.reports import HouseRuling, RulingVersion
from engine.desk.subjects import Subject, find_subject, question_subject
from engine.library.games import find_game, require_game
from engine.workspace import Workspace
from kb.clauses import Gap
from kb.desk.questions import disputed_since, set_guessed
from kb.desk.rulings import StoredRuling, add_ruling, add_version, read_rulings
from kb.desk.schema import desk_database

say = Catalogue(__file__)

LONGEST_RULING = 10_000


def rule_on(
    workspace: Workspace,
    item_id: str,
    text: str = "",
    *,
    reading: str | None = None,
    number: int | None = None,
    game_id: str | None = None,
    lang: Language = "en",
) -> HouseRuling:
    """A clause may have many rulings. A gap or a question has one, so ruling on it again makes a new version."""
    subject, misfiled = find_subject(workspace, item_id, game_id), []
    if subject.kind == "question" and subject.game != find_subject(workspace, item_id).game:
        misfiled = [question.id for question in desk_item(workspace, item_id).questions]
    return _record(workspace, subject, text, reading, number, lang, misfiled)


def rule_on_question(
    workspace: Workspace, game_id: str | None, question: str, text: str, lang: Language = "en"
) -> HouseRuling:
    return _record(workspace, question_subject(workspace, question, game_id), text, None, None, lang)


def ruling_on_question(
    workspace: Workspace, game_id: str | None, question: str, lang: Language = "en", *, exact: bool = False
) -> HouseRuling | None:
    """The standing ruling that is shown with this question. With `exact`, only one that was made on these words."""
    rulings = standing_rulings(workspace, game_id)
    if exact:
        rulings = [ruling for ruling in rulings if words(ruling.about) == words(question)]
    return next(
        (show_ruling(workspace, each.id, lang) for each in rulings_on_question(workspace, question, rulings)), None
    )


def edit_ruling(
    workspace: Workspace,
    ruling_id: str,
    text: str | None = None,
    *,
    reading: str | None = None,
    number: int | None = None,
    keep_choice: bool = True,
    lang: Language = "en",
) -> HouseRuling:
    """Adds a version, keeping whatever is not given. A withdrawn ruling stands again.

    Without `keep_choice`, giving neither a reading nor a number drops the one that was chosen.
    """
    shown = _among(all_rulings(workspace, None), ruling_id)
    with desk_database(workspace.home).writing() as connection:
        ruling = _adopted(connection, shown)
        old = ruling.current
        if keep_choice and reading is None and number is None:
            reading, number = old.reading, old.number
        _revise(workspace, connection, ruling, old.text if text is None else text, reading, number)
        return _report(workspace, _find(connection, ruling.id), lang)


def withdraw_ruling(workspace: Workspace, ruling_id: str, lang: Language = "en") -> HouseRuling:
    shown = _among(all_rulings(workspace, None), ruling_id)
    with desk_database(workspace.home).writing() as connection:
        ruling = _adopted(connection, shown)
        old = ruling.current
        if not old.withdrawn:
            add_version(connection, ruling.number, old.text, old.reading, old.number, withdrawn=True)
        return _report(workspace, _find(connection, ruling.id), lang)


def show_ruling(workspace: Workspace, ruling_id: str, lang: Language = "en") -> HouseRuling:
    return _report(workspace, _among(all_rulings(workspace, None), ruling_id), lang)


def list_rulings(
    workspace: Workspace, game_id: str | None = None, lang: Language = "en", *, withdrawn: bool = False
) -> list[HouseRuling]:
    """Newest first. `withdrawn` includes those that no longer stand."""
    rulings = all_rulings(workspace, game_id)
    if game_id is not None and not rulings:  # the rulings of a removed game can still be read
        require_game(workspace, game_id)
    return [
        _report(workspace, ruling, lang) for ruling in reversed(rulings) if withdrawn or not ruling.current.withdrawn
    ]


def _record(
    workspace: Workspace,
    subject: Subject,
    text: str,
    reading: str | None,
    number: int | None,
    lang: Language,
    misfiled: Iterable[str] = (),
) -> HouseRuling:
    if not subject.game:
        raise UmpireError(say("Name the game that this question is about."))
    with desk_database(workspace.home).writing() as connection:
        ruling = next((old for old in read_rulings(connection, subject.game) if _replaces(subject, text, old)), None)
        ruling = ruling or add_ruling(connection, subject.game, subject.kind, subject.about, subject.passage)
        _revise(workspace, connection, ruling, text, reading, number)
        set_guessed(connection, misfiled)
        return _report(workspace, _find(connection, ruling.id), lang)


def _replaces(subject: Subject, text: str, old: StoredRuling) -> bool:
    if subject.kind != old.kind:
        return False
    if subject.kind == "question":
        return words(subject.about) == words(old.about)
    # The same words on the same clause are a second tap on the button, not a second ruling.
    return subject.about == old.about and (subject.kind == "gap" or text.strip() == old.current.text)


def _revise(
    workspace: Workspace,
    connection: sqlite3.Connection,
    ruling: StoredRuling,
    text: str,
    reading: str | None,
    number: int | None,
) -> None:
    text = within(text, LONGEST_RULING)
    _check_choice(ruling.about, gap_of(workspace, ruling), reading, number)
    if not text and reading is None and number is None:
        raise UmpireError(say("The ruling is empty. Write what you decide."))
    for old in ruling.versions[-1:]:
        upheld = ruling.kind == "question" and disputed_since(connection, old.serial)  # the same words settle it anew
        if (old.text, old.reading, old.number, old.withdrawn) == (text, reading, number, False) and not upheld:
            return
    add_version(connection, ruling.number, text, reading, number, withdrawn=False)


def _check_choice(about: str, gap: Gap | None, reading: str | None, number: int | None) -> None:
    if reading is not None:
        if not (gap and gap.readings):
            raise UmpireError(say("“{id}” has no readings to choose from.", id=about))
        offered = [offer.id for offer in gap.readings]
        if reading not in offered:
            raise UmpireError(
                say("Unknown reading “{reading}”. The readings are {offered}.", reading=reading, offered=offered)
            )
    if number is not None:
        if not (gap and gap.number):
            raise UmpireError(say("“{id}” lacks no number that could be supplied.", id=about))
        least, most = gap.number.least, gap.number.most
        if type(number) is not int or not least <= number <= most:
            raise UmpireError(
                say(
                    "{label} must be a whole number from {least} to {most}.",
                    label=gap.number.label,
                    least=least,
                    most=most,
                )
            )


def _find(connection: sqlite3.Connection, ruling_id: str) -> StoredRuling:
    return _among(read_rulings(connection), ruling_id)


def _adopted(connection: sqlite3.Connection, ruling: StoredRuling) -> StoredRuling:
    """A pack's ruling is changed in a copy of the club's own, which takes its place."""
    if not ruling.shared_id:
        return _find(connection, ruling.id)
    own, old = add_ruling(connection, ruling.game, ruling.kind, ruling.about, ruling.subject), ruling.current
    add_version(connection, own.number, old.text, old.reading, old.number, withdrawn=False)
    return _find(connection, own.id)


def _among(rulings: Iterable[StoredRuling], ruling_id: str) -> StoredRuling:
    for ruling in rulings:
        if ruling.id == ruling_id:
            return ruling
    raise UmpireError(say("There is no house ruling “{id}”.", id=ruling_id))


def _report(workspace: Workspace, ruling: StoredRuling, lang: Language) -> HouseRuling:
    history = [
        RulingVersion(wording=wording(workspace, ruling, version, lang), **vars(version)) for version in ruling.versions
    ]
    day = format_date(date.fromisoformat(ruling.current.written[:10]), "long", locale=lang)
    status = say("Withdrawn on {day}", day=day) if ruling.current.withdrawn else say("House ruling of {day}", day=day)
    if ruling.author:
        status = say("House ruling of {day}, by {author}", day=day, author=ruling.author)
    lapsed = not (ruling.current.withdrawn or in_force(workspace, [ruling]))
    if lapsed:
        status = say("Lapsed: the errata have changed since {day}", day=day)
    return HouseRuling(
        id=ruling.id,
        game=ruling.game,
        kind=ruling.kind,
        about=ruling.about,
        subject=_subject(workspace, ruling, lang),
        status=status.in_language(lang),
        lapsed=lapsed,
        author=ruling.author,
        current=history[-1],
        history=history,
    )


def _subject(workspace: Workspace, ruling: StoredRuling, lang: Language) -> str:
    if gap := gap_of(workspace, ruling):
        return gap.text.in_language(lang)
    game = find_game(workspace, ruling.game)
    clauses = game.clauses if game and ruling.kind == "clause" else {}
    return clauses[ruling.about].title.in_language(lang) if ruling.about in clauses else ruling.subject or ruling.about
