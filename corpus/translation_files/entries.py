"""What the formats hold, whichever of them it was read from or is written to."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from corpus.errors import UmpireError
from corpus.language_codes import LanguageName, primary
from corpus.messages import Catalogue, Message
from corpus.segments import Segment

say = Catalogue(__file__)

Concept = Mapping[str, tuple[str, ...]]
"""One entry of a glossary: its terms under each language's code."""

AUTHOR = "umpire"
"""Marks the notes that are findings, so that a later export can renew them."""

UNNAMED = ("source", "target")
"""In place of the codes, where a glossary does not name its two languages."""


class NoTranslations(UmpireError):
    """The file is sound, but holds one language only."""


@dataclass(frozen=True)
class Code:
    """An inline tag or a placeholder of XLIFF or TMX."""

    name: str
    role: Literal["open", "close", "alone"]
    native: str = ""
    """What it stands for in the translated document, such as <b>."""
    equivalent: str = ""

    @property
    def token(self) -> str:
        return {"open": "<{}>", "close": "</{}>", "alone": "{{{}}}"}[self.role].format(self.name)


@dataclass(frozen=True)
class Inline:
    """The markup of one side of an entry. Elements are numbered in the order in which they start."""

    place: int
    codes: dict[str, Code]
    """By what stands for them in the text."""
    tokens: dict[int, tuple[str, str | None]]
    """What stands for each inner element's start and end."""


@dataclass(frozen=True)
class Entry:
    """A source text with its translation. A side that is missing has empty text."""

    source: Segment
    target: Segment
    draft: bool = False
    """Fuzzy, or in a state that asks for more work."""
    context: str | None = None
    notes: tuple[str, ...] = ()
    """umpire's findings."""
    id: str | None = None
    comments: tuple[str, ...] = ()
    """The notes that people left in the file."""
    state: str | None = None
    """As XLIFF names it."""
    place: int = field(default=0, compare=False)
    """Where in its file findings go: a PO entry's first line, or an XLIFF unit's position."""
    form: int | None = None
    """Which plural form it is. The forms of one message follow one another, from 0."""
    references: tuple[str, ...] = ()
    """Where the text comes from, as in rules.tex:4."""
    flags: tuple[str, ...] = ()
    """Those of gettext, such as c-format."""
    variant: str | None = None
    """The translation's regional code, where the file has several for its language."""
    inline: tuple[Inline | None, Inline | None] = field(default=(None, None), compare=False)
    spot: tuple[int, ...] = field(default=(), compare=False)
    """Where the translation stands in a PO, CSV or JSON file, as that format's reader counts."""
    is_from_po: bool = False
    """A converter made up its id. As a context, that would keep gettext from finding the message."""

    @property
    def key(self) -> str | None:
        """What a reader knows it by."""
        return " ".join(filter(None, (self.context or (None if self.is_from_po else self.id), self.variant))) or None


@dataclass(frozen=True)
class Bilingual:
    """A file whose texts are paired already."""

    name: str
    source_language: str | None
    target_language: str | None
    entries: Sequence[Entry]
    remarks: tuple[Message, ...] = ()
    tags: Sequence[str | None] = ()
    """The two languages as the file writes them, such as en-US and de-AT."""
    original: tuple[str, str] | None = None
    """The file's format and its text, where findings can be written into a copy of it."""
    plural_rule: str | None = None
    """The file's Plural-Forms, as gettext writes them."""

    @property
    def regional_languages(self) -> tuple[str, str]:
        source, target = (
            next((tag.replace("_", "-") for tag in self.tags[at : at + 1] if tag and primary(tag) == code), str(code))
            for at, code in enumerate((self.source_language, self.target_language))
        )
        return source, target


def distinct(names: Iterable[str]) -> Iterator[str]:
    """The names, with a number added to each that recurs."""
    taken: set[str] = set()
    repeats: Counter[str] = Counter()
    for name in names:
        free = name
        while free in taken:
            repeats[name] += 1
            free = f"{name}-{repeats[name] + 1}"
        taken.add(free)
        yield free


def by_message(entries: Iterable[Entry]) -> list[list[Entry]]:
    """The plural forms of one message together, and every other entry alone."""
    messages: list[list[Entry]] = []
    for entry in entries:
        if entry.form and messages and messages[-1][-1].form == entry.form - 1:
            messages[-1].append(entry)
        else:
            messages.append([entry])
    return messages


def chosen_variants(name: str, present: Iterable[str], wanted: str | None) -> list[str]:
    """Of one language's regional codes, the one that was asked for, or else all."""
    tags = list(dict.fromkeys(present))
    if len(tags) < 2 or not wanted or wanted == primary(wanted):
        return tags
    return [chosen_language(name, tags, regional(wanted))]


def regional(tag: str) -> str:
    """de-AT for de_at."""
    language, *rest = tag.strip().replace("_", "-").split("-")
    return "-".join([language.lower(), *(part.upper() if len(part) == 2 else part.title() for part in rest)])


def chosen_language(name: str, present: Iterable[str], wanted: str | None) -> str:
    """The language that was asked for, or else the first that is present."""
    codes = list(present)
    if not codes:
        raise UmpireError(say("{name} holds no translations.", name=name))
    if wanted and wanted not in codes:
        raise UmpireError(
            say("{name} has no text in “{wanted}”, only in {codes}.", name=name, wanted=wanted, codes=codes)
        )
    return wanted or codes[0]


def left_out(present: Iterable[str], *used: str | None) -> tuple[Message, ...]:
    others = [LanguageName(code) for code in present if code not in used]
    message = say(
        "Other languages in the file were not compared: {others}. Name the one you want (--to).", others=others
    )
    return (message,) if others else ()
