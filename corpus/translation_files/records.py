"""JSON and spreadsheets as one kind of tree, whose values know where they stand in the file."""

import json
import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import zip_longest
from typing import TypeAlias

from corpus.errors import UmpireError
from corpus.language_codes import language_named
from corpus.messages import Catalogue
from corpus.readers.sheets import Sheet
from corpus.readers.tables import Row
from corpus.segments import Segment
from corpus.translation_files.entries import Entry, distinct
from corpus.translation_files.splicing import Atom, respelt

say = Catalogue(__file__)

ID_HEADING = re.compile(
    r"(?:\w+[ _-]|card|string)?(?:id|key|code)|uu?id|guid|slug|no\.?|nr\.?|#|number|nummer|ключ|код"
)
_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[\[\]{}]|[^\s,:\[\]{}"]+')
_CHARACTER = re.compile(r"\\u[dD][89abAB]..\\u....|\\u....|\\.|.", re.DOTALL)
_WITH_LANGUAGE = re.compile(r"(.+?)[ _.(\[-]+([a-z]{2}(?:[-_][A-Z]{2})?|[A-Z]{2}|[^\W\d_]{5,})[)\]]?")
_DEEPEST, _TITLE_ROWS, _HEADING_WORDS = 50, 10, 4
# These are codes of languages too, but as a heading they mean something else.
_NO_LANGUAGES = ("id", "no", "nr", "to", "or", "as", "is", "an", "my", "be", "so", "am")


@dataclass(frozen=True)
class Value:
    segment: Segment
    spot: tuple[int, ...]
    """In JSON, which token it is; in a sheet, its row's first line and its column."""

    @property
    def text(self) -> str:
        return self.segment.text


Node: TypeAlias = Value | list["Node"] | dict[str, "Node"]


class Columns(dict[str, Node]):
    """A row's cells or a workbook's sheets, whose names may have been translated."""


@lru_cache(maxsize=4096)
def heading_language(heading: str) -> tuple[str, str] | None:
    """The field and the language of `text_de` or `Name (German)`. The field of a bare `de` is empty."""
    found = _WITH_LANGUAGE.fullmatch(heading)
    for field, name in (("", heading), *([(found[1], found[2])] if found else [])):
        is_bare = len(re.split("[-_]", name)[0]) > 2 or re.fullmatch(r"..(?:[-_](?:..|Han[st]))?", name)
        if is_bare and name.lower() not in _NO_LANGUAGES and (lang := language_named(name)):
            return field, lang
    return None


def of_json(text: str, name: str) -> Node:
    try:
        json.loads(text, strict=False, parse_int=str)
    except json.JSONDecodeError as error:
        raise UmpireError(
            say(
                "{name} is not valid JSON in line {line}: {reason}.",
                name=name,
                line=str(error.lineno),
                reason=error.msg,
            )
        ) from None
    except RecursionError:
        raise _too_deep(name) from None
    starts = [end.end() for end in re.finditer("\n", text)]
    tokens: Iterator[tuple[int, re.Match[str]]] = enumerate(_TOKEN.finditer(text))

    def members(depth: int) -> Iterator[Node]:
        if depth > _DEEPEST:
            raise _too_deep(name)
        for place, token in tokens:
            if token[0] in "]}":
                return
            if token[0] == "[":
                yield list(members(depth + 1))
            elif token[0] == "{":
                inner = list(members(depth + 1))
                keys = distinct(key.text for key in inner[::2] if isinstance(key, Value))
                yield dict(zip(keys, inner[1::2], strict=True))
            else:
                lines = bisect_right(starts, token.start()) + 1, bisect_right(starts, token.end() - 1) + 1
                yield Value(Segment(_shown(token[0]), lines), (place,))

    return next(members(0))


def _shown(token: str) -> str:
    if token[0] == '"':
        return str(json.loads(token, strict=False)).encode(errors="replace").decode()
    return "" if token in ("null", "true", "false") else token


def _too_deep(name: str) -> UmpireError:
    return UmpireError(say("{name} is nested more than {limit} levels deep.", name=name, limit=_DEEPEST))


def json_with_target(raw: str, entry: Entry, text: str) -> str:
    token = list(_TOKEN.finditer(raw, int(raw.startswith("\ufeff"))))[entry.spot[0]]
    if token[0][0] != '"':
        is_number = re.fullmatch(r"-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?", text)
        written = text if is_number else json.dumps(text, ensure_ascii=False)
    else:
        escapes = raw.isascii() and "\\u" in raw
        atoms = [Atom(each, json.loads(f'"{each}"', strict=False)) for each in _CHARACTER.findall(token[0][1:-1])]
        written = '"' + respelt(atoms, text, lambda letter, _: json.dumps(letter, ensure_ascii=escapes)[1:-1]) + '"'
    return raw[: token.start()] + written + raw[token.end() :]


def of_sheets(sheets: Sequence[Sheet], *, by_name: bool) -> Node:
    """Without `by_name`, the one sheet's rows."""
    return Columns({sheet.name: _records(sheet.rows) for sheet in sheets}) if by_name else _records(sheets[0].rows)


def _records(rows: Sequence[Row]) -> Node:
    first = next((at for at, row in enumerate(rows[:_TITLE_ROWS]) if len(set(row.cells) - {""}) > 1), 0)
    head = list(rows[first].cells) if rows and all(map(_is_heading, rows[first].cells)) else []
    rows = [row for row in rows[first:] if list(row.cells) != head]
    columns = range(max((len(row.cells) for row in rows), default=0))
    headings = list(distinct(cell or str(at + 1) for at, cell in zip_longest(columns, head[: len(columns)])))
    return [
        Columns(
            {
                heading: Value(Segment(cell or "", row.lines), (row.lines[0] if row.lines else 0, column))
                for column, (heading, cell) in enumerate(zip_longest(headings, row.cells))
            }
        )
        for row in rows
    ]


def _is_heading(cell: str) -> bool:
    is_sentence = len(cell.split()) > _HEADING_WORDS or (" " in cell and cell.endswith((".", "!", "?")))
    return not (is_sentence or cell.isdigit())
