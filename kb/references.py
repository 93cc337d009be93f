"""The ids and references in a pack's files, found and exchanged in the text itself, so that its comments stay."""

import json
import re
from collections.abc import Callable, Container, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

import yaml

from kb.checks import PREVIOUS, is_worked_out
from kb.game import Pack
from kb.sources import TABLE, PackFault, Place, Source

Kind = Literal["clause", "gap", "check"]

_FIELDS: dict[str, Kind] = {
    **dict.fromkeys(("clause", "clauses", "related", "beyond", "instead_of", "quote", "cites"), "clause"),
    **dict.fromkeys(("gap", "gaps", "silent"), "gap"),
    **dict.fromkeys(("check", "use"), "check"),
}
_DEFINED_IN: dict[str, Kind] = {"clauses": "clause", "gaps": "gap", "checks": "check"}
# Beneath these, the keys are the author's own names.
_FREE = ("facts", "let", "set", "details", "given", "house", "columns", "fills")
_WITHOUT_REFERENCES = ("game.yaml", "passages.yaml", "fingerprints.yaml", "outline.yaml")
_QUOTED = re.compile(r"""(?<=')[^'"]+(?=')|(?<=")[^'"]+(?=")""")
_GAP_CALL = re.compile(r"""\b(?:reading|supplied)\(\s*[\\'"]{1,2}([a-z0-9-]+)""")


@dataclass(frozen=True)
class Scalar:
    """A text or a number in a file. A map's key has the path of its value."""

    path: tuple[str | int, ...]
    value: str
    start: int
    end: int
    line: int
    is_key: bool


@dataclass(frozen=True)
class Mention:
    kind: Kind
    id: str
    place: Place
    start: int
    end: int
    line: int
    owner: str
    """The id of the entry or table that it stands in."""
    role: Literal["names", "defines", "may name"] = "names"
    """A text within an expression only may name a rule."""
    is_whole: bool = True
    """False within an expression."""


@lru_cache(maxsize=256)
def scalars(source: Source) -> list[Scalar]:
    source.data()  # refuses what is past the limits
    found = []
    paths: list[tuple[str | int, ...]] = []
    keys: list[str | int | None] = []  # in each open collection: the next index, or the key whose value is next
    event: yaml.Event
    for event in yaml.parse(source.text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
        if isinstance(event, yaml.CollectionEndEvent):
            del paths[-1], keys[-1]
        elif isinstance(event, yaml.NodeEvent):
            value = event.value if isinstance(event, yaml.ScalarEvent) else ""
            key, is_key = keys[-1] if keys else None, bool(keys) and keys[-1] is None
            path = (*paths[-1], value if key is None else key) if keys else ()
            keys[-1:] = [value if key is None else key + 1 if isinstance(key, int) else None] if keys else []
            if isinstance(event, yaml.CollectionStartEvent):
                paths.append(path)
                keys.append(0 if isinstance(event, yaml.SequenceStartEvent) else None)
            elif value and event.start_mark and event.end_mark:
                start, end = event.start_mark.index, event.end_mark.index
                start += len(prefix[0]) if (prefix := re.match(r"(?:[&!]\S*\s+)+", source.text[start:end])) else 0
                end = start + len(source.text[start:end].rstrip())
                found.append(Scalar(path, value.strip(), start, end, event.start_mark.line + 1, is_key))
    return found


@lru_cache(maxsize=256)
def mentions(name: str, source: Source) -> list[Mention]:
    """`name` is the file's within its pack. A table's `from` is mentioned with `TABLE` before it."""
    return list(_mentions(name, source))


def _mentions(name: str, source: Source) -> Iterator[Mention]:
    folder = name.rpartition("/")[0]
    if name in _WITHOUT_REFERENCES or folder in ("reading", "lessons") or source.converted:
        return
    clause_column = _clause_column(source) if folder == "tables" else None
    ids = {one.path[:-1]: one.value for one in scalars(source) if one.path[-1:] == ("id",) and not one.is_key}
    for scalar in scalars(source):
        owner = name.partition("/")[2].removesuffix(".yaml") if folder == "tables" else ids.get(scalar.path[:1])
        owner = owner or ids.get((), "")
        names = [step for step in scalar.path if isinstance(step, str)]
        at = (Place(source, scalar.path), scalar.start, scalar.end, scalar.line, owner)
        field = names[-1] if names and not set(names[:-1]) & set(_FREE) else ""
        if folder == "tables":
            is_cell = scalar.path[:1] + scalar.path[2:] == ("rows", clause_column)
            field = "clause" if is_cell else field if field == "clause" or names == ["from"] else ""
        if scalar.is_key:
            if folder == "cases" and names[:-1] == ["house"]:
                yield Mention("gap", scalar.value, *at)
        elif scalar.value in ("null", "~") and scalar.end - scalar.start == len(scalar.value):
            continue
        elif names == ["id"] and folder in _DEFINED_IN:
            yield Mention(_DEFINED_IN[folder], scalar.value, *at, role="defines")
        elif names == ["from"] and folder == "tables":
            yield Mention("clause", TABLE + scalar.value, *at)
        elif field in _FIELDS and not is_worked_out(scalar.value) and scalar.value != PREVIOUS:
            yield Mention(_FIELDS[field], scalar.value, *at)
        elif folder == "checks":
            yield from _within_expression(source, scalar, _FIELDS.get(field), owner)


def mentions_in(pack: Pack) -> Iterator[Mention]:
    """A file that cannot be read has none. Its fault shows when the game is built."""
    for name, source in pack.items():
        with suppress(PackFault):
            yield from mentions(name, source)


def passage_references(packs: Mapping[str, Pack], clauses: Container[str] = ()) -> list[Mention]:
    """All that the packs cite but `clauses` and their own."""
    found = [mention for pack in packs.values() for mention in mentions_in(pack)]
    own = {one.id for one in found if one.kind == "clause" and one.role == "defines"}
    return [one for one in found if one.kind == "clause" and one.id not in own and one.id not in clauses]


def could_be_a_slip(reference: str) -> bool:
    """Whether it looks like a clause's id rather than a passage's, a rule number or a heading."""
    return bool(re.fullmatch(r"[a-z][a-z0-9-]*", reference))


def with_ids(name: str, source: Source, new_ids: Mapping[str, Mapping[str, str]]) -> str:
    """The file's text with other ids. `new_ids` holds them by kind."""
    return with_mentions(name, source, lambda mention: new_ids.get(mention.kind, {}).get(mention.id))


def with_mentions(name: str, source: Source, new_id: Callable[[Mention], str | None]) -> str:
    edits = []
    for mention in mentions(name, source):
        if (new := new_id(mention)) and new != mention.id:
            new = new.removeprefix(TABLE)
            is_plain = not mention.is_whole or re.fullmatch(r"[a-z0-9][a-z0-9.-]*", new)
            edits.append((mention.start, mention.end, new if is_plain else json.dumps(new, ensure_ascii=False)))
    return edited(source.text, edits)


def edited(text: str, edits: list[tuple[int, int, str]]) -> str:
    """Each edit is a stretch, and what takes its place."""
    pieces, done = [], 0
    for start, end, new in sorted(edits):
        pieces += [text[done:start], new]
        done = end
    return "".join([*pieces, text[done:]])


def _within_expression(source: Source, scalar: Scalar, kind: Kind | None, owner: str) -> Iterator[Mention]:
    place, written = Place(source, scalar.path), source.text[scalar.start : scalar.end]
    for call in _GAP_CALL.finditer(written):
        yield Mention(
            "gap",
            call[1],
            place,
            scalar.start + call.start(1),
            scalar.start + call.end(1),
            scalar.line,
            owner,
            is_whole=False,
        )
    for quoted in _QUOTED.finditer(written[1:-1]) if kind else ():
        if (text := quoted[0].removesuffix("\\")) == text.strip():
            start = scalar.start + 1 + quoted.start()
            yield Mention(
                kind or "clause", text, place, start, start + len(text), scalar.line, owner, "may name", is_whole=False
            )


def _clause_column(source: Source) -> int | None:
    data = source.data()
    columns = data.get("columns") if isinstance(data, dict) else None
    return list(columns).index("clause") if isinstance(columns, list | dict) and "clause" in columns else None
