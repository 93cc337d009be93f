"""Reading a game's YAML files, with errors that name the file, the line and the field."""

from collections.abc import Container
from functools import cache
from pathlib import Path
from typing import Any, Protocol, TypeVar

from pydantic import TypeAdapter, ValidationError

from corpus.decoding import decode, read_file
from corpus.errors import UmpireError
from corpus.messages import Catalogue
from kb.sources import Place, Source
from kb.values import models_within

say = Catalogue(__file__)

T = TypeVar("T")


class Known(Protocol):
    """The ids that a file may refer to."""

    @property
    def clauses(self) -> Container[str]: ...

    @property
    def gaps(self) -> Container[str]: ...


def source_of(path: Path) -> Source:
    return Source(str(path), decode(read_file(path), str(path)))


def fault(path: Path, field: str, problem: object) -> UmpireError:
    """`field` is a dotted path, in which a list's entry goes by its id or its place."""
    return Place(source_of(path) if path.is_file() else Source(str(path), ""), tuple(field.split("."))).fault(problem)


def shaped(raw: object, shape: type[T], place: Place) -> T:
    try:
        data: T = _adapter(shape).validate_python(raw)  # type: ignore[arg-type]
    except ValidationError as error:
        first = error.errors()[0]
        raise place.at(*first["loc"]).fault(_problem(first)) from error
    return data


def read_data(path: Path, shape: type[T], known: Known | None = None) -> T:
    source = source_of(path)
    data = shaped(source.data(), shape, Place(source))
    if known is not None:
        check_references(path, data, known)
    return data


def read_list(path: Path, item: type[T], known: Known | None = None) -> list[T]:
    """The entries of a file that a game may leave out."""
    return read_data(path, list[item], known) if path.exists() else []  # type: ignore[valid-type]


def check_references(path: Path, data: object, known: Known) -> None:
    clause_fields = dict.fromkeys(("clause", "clauses", "related", "beyond", "instead_of"), known.clauses)
    for where, model in models_within(data):
        for field, ids in {**clause_fields, "gap": known.gaps}.items():
            value = model.__dict__.get(field) or ()
            for reference in [value] if isinstance(value, str) else value:
                if reference not in ids:
                    raise fault(path, f"{where}.{field}", say("unknown id {id}", id=reference))


@cache
def _adapter(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


def _problem(error: Any) -> object:
    if error["type"] == "extra_forbidden":
        return say("no such field. If this is part of a text with a comma or a colon, put that text in quotation marks")
    if error["type"] in ("model_type", "dict_type"):
        return say("fields are expected here, each written as `name: value`")
    cause = error.get("ctx", {}).get("error")
    return cause.args[0] if isinstance(cause, ValueError) else error["msg"]
