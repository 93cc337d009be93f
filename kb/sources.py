"""A pack's files as text, read as YAML within limits, with faults that name the file, the line and the field."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

import yaml

from corpus.decoding import decode, read_file
from corpus.errors import UmpireError
from corpus.messages import Catalogue

say = Catalogue(__file__)

FOLDER = "folder"
"""The name of the pack that is a game's own folder."""
TABLE = "table at "
"""Before a reference, it means the book's table that stands there."""
DEEPEST = 30
MOST_VALUES = 200_000
CHARACTERS_A_VALUE = 25
"""A long text counts as several values."""

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
_NUMBER = re.compile(r"(0|-?[1-9][0-9]{0,17})|-?(0|[1-9][0-9]{0,8})\.[0-9]{0,5}[1-9]")


class PackFault(UmpireError):
    """A mistake in a pack. An editor can mark it by `file` and `line`."""

    def __init__(self, file: str, line: int, field: str, problem: object) -> None:
        where = {"path": file, "line": str(line), "problem": problem}
        if field:
            super().__init__(say("{path}, line {line}, field {field}: {problem}", field=field, **where))
        else:
            super().__init__(say("{path}, line {line}: {problem}", **where))
        self.file, self.line, self.field = file, line, field


@dataclass(frozen=True, eq=False)
class Source:
    name: str
    content: str | Path = field(repr=False)
    """A file is read when it is first needed."""
    pack: str = FOLDER
    converted: Any = field(default=None, repr=False)
    """What the text comes to in today's format, where it was written in an older one."""

    @cached_property
    def text(self) -> str:
        return decode(read_file(self.content), self.name) if isinstance(self.content, Path) else self.content

    def data(self) -> Any:
        """Plain lists, maps and values. Whatever a number or a flag would not give back as typed stays text.

        So rule 6.10, odds of 3:1 and the answer No survive, which YAML's own types would turn into 6.1, 181 and false.
        """
        try:
            return self.converted or _Builder(self).document()
        except (yaml.YAMLError, UnicodeError) as error:
            mark = getattr(error, "problem_mark", None)
            problem = say("this is not valid YAML: {problem}", problem=_advice(error, self.text))
            if "\xa0" in "".join(self.text.split("\n")[max(mark.line - 1, 0) : mark.line + 1] if mark else ()):
                problem = say("a no-break space stands where YAML needs an ordinary one")
            raise PackFault(self.name, mark.line + 1 if mark else 1, "", problem) from error


def _advice(error: Exception, text: str) -> object:
    """The likely slip, since the parser only says what it expected."""
    if not isinstance(error, yaml.MarkedYAMLError) or not error.problem_mark:
        return error
    line = "".join(text.split("\n")[error.problem_mark.line :][:1])
    before, context = line[: error.problem_mark.column], error.context or ""
    if "nesting" in (error.problem or ""):
        return say("it is nested more than {limit} levels deep", limit=DEEPEST)
    if re.match(r" *\t", line):
        return say("indent with spaces, not with tabs")
    if "flow" in context:
        return say("close every bracket. Within brackets, put a text or an expression with a comma in quotation marks")
    if "quoted" in context:
        return say("a quotation mark is not closed, or a backslash stands within double quotation marks")
    if not before.strip() or "simple key" in context:
        return say("indent this line like the others of its list or entry, and write each field as `name: value`")
    if "mapping values" in (error.problem or ""):
        return say("put a text with a colon in quotation marks, and indent each field like the others of its entry")
    return say("put the whole text in quotation marks if it starts with a bracket, a quotation mark or another sign")


@dataclass(frozen=True)
class Place:
    """A field in a file. Its line is looked for only when there is a fault to report."""

    source: Source
    path: tuple[str | int, ...] = ()

    def at(self, *keys: str | int) -> "Place":
        return Place(self.source, (*self.path, *keys))

    def fault(self, problem: object, kind: type[PackFault] = PackFault) -> PackFault:
        node = _nodes(self.source)
        line, names = 0, []
        for key in self.path:
            name, marked, node = next((child for child in _children(node, str(key))), (str(key), None, node))
            line = marked.start_mark.line if marked else line
            names.append(name)
        return kind(self.source.name, line + 1, ".".join(names), problem)


@lru_cache(maxsize=4)
def _nodes(source: Source) -> yaml.Node | None:
    node: yaml.Node | None = yaml.compose(source.text, _LOADER)
    return node


def _children(node: yaml.Node | None, key: str) -> Iterator[tuple[str, yaml.Node, yaml.Node]]:
    """The name, first node and value of the entry under this key. A list's entry is named by its id, if it has one."""
    if isinstance(node, yaml.MappingNode):
        yield from ((key, name, value) for name, value in node.value if name.value == key)
    elif isinstance(node, yaml.SequenceNode):
        for index, item in enumerate(node.value):
            ids = [value.value for _, _, value in _children(item, "id")] if isinstance(item, yaml.MappingNode) else []
            if key == str(index) or key in ids:
                yield ids[0] if ids and isinstance(ids[0], str) else key, item, item


class _Builder:
    """PyYAML's own loader has no limits and lets a repeated key win in silence, so this one works from its events."""

    def __init__(self, source: Source) -> None:
        self.name = source.name
        self.events: Iterator[Any] = yaml.parse(source.text, _LOADER)
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        self.values = 0
        self.deepest = 0

    def document(self) -> Any:
        starts = (event for event in self.events if isinstance(event, yaml.NodeEvent))
        data = self._value(first, 1) if (first := next(starts, None)) else None
        if second := next(starts, None):
            raise self._fault(second, say("a file holds one YAML document"))
        return data

    def _value(self, event: Any, depth: int) -> Any:
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self._fault(event, say("unknown id {id}", id="*" + str(event.anchor)))
            value, values, height = self.anchors[event.anchor]
            self._count(event, values, depth + height)
            return value
        before, deepest, self.deepest = self.values, self.deepest, 0
        if isinstance(event, yaml.ScalarEvent):
            self._count(event, 1 + len(event.value) // CHARACTERS_A_VALUE, depth)
            value = event.value if event.style else _plain(event.value)
        else:
            self._count(event, 1, depth)
            is_list = isinstance(event, yaml.SequenceStartEvent)
            value = [self._value(item, depth + 1) for item in self._items()] if is_list else self._map(depth + 1)
        if event.anchor:
            self.anchors[event.anchor] = value, self.values - before, self.deepest - depth
        self.deepest = max(deepest, self.deepest)
        return value

    def _map(self, depth: int) -> dict[Any, Any]:
        entries: dict[Any, Any] = {}
        own = set()
        for event in self._items():
            key, value = self._value(event, depth), self._value(next(self.events), depth)
            merged = value if isinstance(value, list) else [value]
            if key == "<<" and all(isinstance(other, dict) for other in merged):
                for other in merged:
                    entries.update({name: item for name, item in other.items() if name not in entries})
            elif isinstance(key, list | dict):
                raise self._fault(event, say("a text that starts with a bracket needs quotation marks"))
            elif (type(key), key) in own:
                raise self._fault(event, say("this id is used twice"), str(key))
            else:
                own.add((type(key), key))
                entries[key] = value
        return entries

    def _items(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def _count(self, event: Any, values: int, depth: int) -> None:
        self.values += values
        self.deepest = max(self.deepest, depth)
        if depth > DEEPEST:
            raise self._fault(event, say("it is nested more than {limit} levels deep", limit=DEEPEST))
        if self.values > MOST_VALUES:
            raise self._fault(event, say("the file holds more than {limit} values", limit=MOST_VALUES))

    def _fault(self, event: Any, problem: object, field: str = "") -> PackFault:
        return PackFault(self.name, event.start_mark.line + 1, field, problem)


def _plain(text: str) -> object:
    if number := _NUMBER.fullmatch(text):
        return int(text) if number[1] else float(text)
    return _WORDS.get(text.lower(), text) if len(text) <= len("false") else text
