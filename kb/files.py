"""Reading a game's YAML files, with errors that name the file, the line and the field."""

from contextlib import suppress
from difflib import get_close_matches
from functools import cache, lru_cache, reduce
from operator import getitem
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from corpus.errors import UmpireError
from corpus.messages import Catalogue
from kb.sources import Place, Source

say = Catalogue(__file__)

T = TypeVar("T")


def source_of(path: Path) -> Source:
    return Source(str(path), path)


def fault(path: Path, field: str, problem: object) -> UmpireError:
    """`field` is a dotted path, in which a list's entry goes by its id or its place."""
    return Place(source_of(path) if path.is_file() else Source(str(path), ""), tuple(field.split("."))).fault(problem)


def shaped(raw: object, shape: type[T], place: Place) -> T:
    try:
        data: T = _adapter(shape).validate_python(raw)  # type: ignore[arg-type]
    except ValidationError as error:
        first = error.errors()[0]
        close = _close_field(raw, shape, first["loc"]) if first["type"] == "extra_forbidden" else None
        problem = say("no such field. Did you mean `{close}`?", close=close) if close else _problem(first)
        raise place.at(*first["loc"]).fault(problem) from error
    return data


def read_data(path: Path, shape: type[T]) -> T:
    return data_in(source_of(path), shape)


def read_list(path: Path, item: type[T]) -> list[T]:
    """The entries of a file that a game may leave out."""
    return read_data(path, list[item]) if path.exists() else []  # type: ignore[valid-type]


def data_in(source: Source, shape: type[T]) -> T:
    return shaped(source.data(), shape, Place(source))


def entries_of(source: Source, shape: type[T]) -> list[tuple[T, Place]]:
    """A file holds a list of entries, or a single one."""
    return _entries(source, shape)  # type: ignore[arg-type]


@lru_cache(maxsize=1024)
def _entries(source: Source, shape: type[Any]) -> list[tuple[Any, Place]]:
    raw, place = source.data() or [], Place(source)
    if not isinstance(raw, list):
        return [(shaped(raw, shape, place), place)]
    return [(shaped(entry, shape, place.at(index)), place.at(index)) for index, entry in enumerate(raw)]


@cache
def _adapter(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


def _close_field(raw: Any, shape: Any, path: tuple[str | int, ...]) -> str | None:
    """Among the fields of the kind of entry that has most of those beside it."""
    with suppress(LookupError, TypeError):
        beside = set(reduce(getitem, path[:-1], raw))
        schema = _adapter(shape).json_schema()
        kinds = [set(one.get("properties", ())) for one in (schema, *schema.get("$defs", {}).values())]
        most = max(len(fields & beside) for fields in kinds)
        lacking: set[str] = {field for fields in kinds if len(fields & beside) == most for field in fields - beside}
        return get_close_matches(str(path[-1]), sorted(lacking), 1, 0.75)[0]
    return None


def _problem(error: Any) -> object:
    if error["type"] == "extra_forbidden":
        return say("no such field. If this is part of a text with a comma or a colon, put that text in quotation marks")
    if error["type"] in ("list_type", "tuple_type") or error.get("ctx", {}).get("class_name") == "Phrases":
        return say("a list is expected here, written as `[one, other]`")
    if error["loc"][-1:] == ("[key]",) and str(error["input"]).endswith(")"):
        return say("close every bracket. Within brackets, put a text or an expression with a comma in quotation marks")
    if error["type"] in ("model_type", "dict_type"):
        return say("fields are expected here, each written as `name: value`")
    cause = error.get("ctx", {}).get("error")
    return cause.args[0] if isinstance(cause, ValueError) else error["msg"]
