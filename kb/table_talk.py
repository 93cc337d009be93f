"""Words that mean the same at any table, in four languages."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from corpus.languages import Language

Synonyms = Mapping[Language, Sequence[str]]

TABLE_TALK = Path(__file__).parent / "table_talk.txt"
_COLUMNS: tuple[Language, ...] = ("en", "de", "fr", "ru")
_IDIOM = "~"


def table_talk() -> list[Synonyms]:
    return [{lang: [name.removeprefix(_IDIOM) for name in names] for lang, names in row.items()} for row in _rows()]


def table_idioms() -> list[Synonyms]:
    """In each language the plain word, and then the idioms for it."""
    return [
        {lang: [names[0], *(name[1:] for name in names if name[0] == _IDIOM)] for lang, names in row.items()}
        for row in _rows()
        if any(name[0] == _IDIOM for names in row.values() for name in names)
    ]


@cache
def _rows() -> list[Synonyms]:
    """The file is not YAML, which would take a first answer half a second to read."""
    rows = (line.split("|") for line in TABLE_TALK.read_text("utf-8").splitlines() if not line.startswith("#"))
    return [{lang: cell.split(", ") for lang, cell in zip(_COLUMNS, row, strict=True)} for row in rows]
