"""Which house rulings bear on a clause, a check or an answer."""

from collections.abc import Iterable

from corpus.languages import Language
from corpus.messages import Catalogue
from corpus.text import words
from corpus.user_text import storable
from engine.desk.decisions import Amendments, amendments_under, decision_in_words, in_force
from engine.desk.shared_rulings import shared_rulings
from engine.library.games import each_game, find_game
from engine.library.listing import under_current_ids
from engine.results import Answer, HouseRulingNote
from engine.workspace import Workspace
from kb.clauses import Gap
from kb.desk.rulings import StoredRuling, Version, read_rulings
from kb.desk.schema import desk_database
from kb.game import Game

say = Catalogue(__file__)


def standing_rulings(workspace: Workspace, game_id: str | None) -> list[StoredRuling]:
    return in_force(workspace, [ruling for ruling in all_rulings(workspace, game_id) if not ruling.current.withdrawn])


def all_rulings(workspace: Workspace, game_id: str | None) -> list[StoredRuling]:
    """Those that came with packs, then the club's own, withdrawn ones included."""
    database, own = desk_database(workspace.home), []
    if database.exists():
        with database.querying() as connection:
            own = read_rulings(connection, game_id)
    own = under_current_ids(workspace, own)
    games = each_game(workspace) if game_id is None else filter(None, [find_game(workspace, game_id)])
    return [*shared_rulings(games, own), *own]


def amendments(workspace: Workspace, game: Game) -> Amendments:
    return amendments_under(workspace, game, standing_rulings(workspace, game.id))


def settled_gaps(workspace: Workspace, game_id: str) -> dict[str, str | int]:
    """By gap id: the reading that the umpire chose, or the number that the umpire supplied."""
    rulings = standing_rulings(workspace, game_id)
    choices = {ruling.about: _choice(gap_of(workspace, ruling), ruling.current) for ruling in rulings}
    return {gap: choice for gap, choice in choices.items() if choice is not None}


def rulings_on(workspace: Workspace, game_id: str, ids: Iterable[str], lang: Language = "en") -> list[HouseRulingNote]:
    """The standing rulings on these clauses or gaps. `lang` words a chosen reading or number."""
    wanted = set(ids)
    rulings = standing_rulings(workspace, game_id)
    return [note_of(workspace, one, lang) for one in rulings if one.kind != "question" and one.about in wanted]


def with_house_rulings(workspace: Workspace, question: str, answer: Answer, *, any_game: bool = False) -> Answer:
    """The answer with the rulings that bear on the question beside it. What it says of the text stays as it is.

    `any_game` is for a question that named none: if every text is silent, the answer's game is only a guess.
    """
    rulings = standing_rulings(workspace, None if any_game and answer.verdict == "silent" else answer.game)
    if not rulings:
        return answer
    ids = {gap.id for gap in answer.gaps}
    if answer.verdict != "silent":  # the citations of a silent answer are only the nearest clauses
        ids |= {citation.clause for citation in answer.citations[:1]} | {step.clause for step in answer.steps}
        ids |= {note.about for first in answer.citations[:1] if not first.edition for note in first.house_rulings}
    found = rulings_on_question(workspace, question, rulings)
    found += [ruling for ruling in rulings if ruling.kind != "question" and ruling.about in ids]
    beside = [note_of(workspace, ruling, answer.lang) for ruling in found]
    notes = {note.id: note for note in (*answer.house_rulings, *beside)}
    return answer.model_copy(update={"house_rulings": list(notes.values())})


def rulings_on_question(workspace: Workspace, question: str, rulings: Iterable[StoredRuling]) -> list[StoredRuling]:
    """The ruling on this very question, or else those on the same question in other words."""
    on_questions = [ruling for ruling in rulings if ruling.kind == "question"]
    exact = [ruling for ruling in on_questions if words(ruling.about) == words(question)]
    if exact or not on_questions or not words(question):
        return exact
    from engine.desk.similarity import rulings_answering

    return rulings_answering(workspace, storable(question), on_questions)


def rulings_on_similar(workspace: Workspace, question: str, game_id: str | None) -> list[HouseRulingNote]:
    """A distant rewording is not taken for a question that was ruled on, but these can be offered beside it."""
    rulings = [ruling for ruling in standing_rulings(workspace, game_id) if ruling.kind == "question"]
    if not rulings:
        return []
    from engine.desk.similarity import rulings_near

    return [note_of(workspace, ruling, "en") for ruling in rulings_near(workspace, storable(question), rulings)]


def note_of(workspace: Workspace, ruling: StoredRuling, lang: Language) -> HouseRulingNote:
    text = wording(workspace, ruling, ruling.current, lang)
    text += f" ({ruling.author})" if ruling.author else ""
    return HouseRulingNote(
        id=ruling.id, text=text, date=ruling.current.written[:10], about=ruling.about, author=ruling.author
    )


def wording(workspace: Workspace, ruling: StoredRuling, version: Version, lang: Language) -> str:
    """The chosen reading or number in the reader's language, then the umpire's own words as they were typed."""
    if ruling.decision:
        decided = decision_in_words(find_game(workspace, ruling.game), ruling.decision)
        return f"{decided.in_language(lang)} {version.text}".strip()
    gap = gap_of(workspace, ruling)
    choice = _choice(gap, version)
    if gap is None or choice is None:
        return version.text or str(version.reading or version.number)
    if gap.number and isinstance(choice, int):
        chosen = say("{label}: {number}.", label=gap.number.label, number=choice).in_language(lang)
    else:
        chosen = next(reading.text for reading in gap.readings if reading.id == choice).in_language(lang)
    return f"{chosen} {version.text}".strip()


def gap_of(workspace: Workspace, ruling: StoredRuling) -> Gap | None:
    return gap_named(workspace, ruling.game, ruling.about) if ruling.kind == "gap" else None


def gap_named(workspace: Workspace, game_id: str | None, gap_id: str) -> Gap | None:
    return game.gaps.get(gap_id) if (game := find_game(workspace, game_id)) else None


def _choice(gap: Gap | None, version: Version) -> str | int | None:
    """Only a choice that the game's data still offers, since a ruling may outlive the data that it was made on."""
    if gap and any(reading.id == version.reading for reading in gap.readings):
        return version.reading
    if gap and gap.number and version.number is not None and gap.number.least <= version.number <= gap.number.most:
        return version.number
    return None
