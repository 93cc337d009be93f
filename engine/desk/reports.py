"""What the desk and the ledger return. Fields are only ever added."""

from typing import Literal

from engine.results import Erratum, HouseRulingNote, ReadingNote, Result
from kb.desk.rulings import Kind


class RulingVersion(Result):
    written: str
    wording: str
    """What readers see: the chosen reading or number, then the umpire's own words."""
    text: str
    reading: str | None
    number: int | None
    withdrawn: bool


class HouseRuling(Result):
    id: str
    game: str
    kind: Kind
    about: str
    subject: str
    """What it settles, in words: a clause's title, a gap's text, an imported passage or the question."""
    status: str
    """Its date and whether it stands, in words."""
    lapsed: bool = False
    """True for a decision on errata that have changed since."""
    author: str | None = None
    """Of a ruling that came with a pack."""
    current: RulingVersion
    history: list[RulingVersion]
    """Every version, oldest first."""


class NumberWanted(Result):
    label: str
    least: int
    most: int


class AskedQuestion(Result):
    id: str
    text: str
    lang: str
    times: int
    last_asked: str
    answer: str
    clause: str | None
    """The deciding clause of an answer that was marked wrong."""


class DeskItem(Result):
    """A gap or a question. Its id is what a ruling is recorded on and what is dismissed."""

    id: str
    game: str | None
    kind: Literal["ambiguous", "contradiction", "dangling", "absent", "silent", "wrong"]
    state: Literal["open", "settled", "dismissed"]
    status: str
    """The kind, the count and the state, in words."""
    text: str
    times: int
    questions: list[AskedQuestion]
    clauses: list[str]
    readings: list[ReadingNote]
    number: NumberWanted | None = None
    gap: str | None = None
    """For a question: the gap that it falls into."""
    house_rulings: list[HouseRulingNote]


class OptionName(Result):
    id: str
    name: str


class Standing(Result):
    player: str
    points: int
    held: OptionName | None
    spent: list[OptionName]
    """Picked earlier and lost since; none can be picked again."""
    available: list[OptionName]
    due: int
    """How many picks the player has earned and not yet made."""
    to_next: int
    summary: str


class LedgerEntry(Result):
    kind: Literal["join", "leave", "battle", "pick"]
    written: str
    text: str
    undone: bool


class Campaign(Result):
    name: str
    game: str
    battles: int
    standings: list[Standing]
    """Most points first."""
    entries: list[LedgerEntry]
    """Oldest first."""
    errata: list[Erratum] = []
    """Those on the campaign's rules, and on the options that players hold."""
    house_rulings: list[HouseRulingNote] = []
    """The decisions on them."""
    undecided: list[str] = []
    """The campaign's own clauses whose errata await the umpire. Until then, no pick is counted as due or recorded."""
