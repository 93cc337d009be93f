"""A situation's fields, described once for validation, forms, command options and the runner."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from corpus.messages import Translatable

FactKind = Literal["flag", "whole", "measure", "choice", "text", "group"]


@dataclass(frozen=True)
class Fact:
    name: str
    label: Translatable
    kind: FactKind
    """Of the value, or of each item where `many` is set."""
    many: bool = False
    longest: int | None = None
    least: float | None = None
    most: float | None = None
    choices: Mapping[str, Translatable] = field(default_factory=dict)
    parts: Mapping[str, "Fact"] = field(default_factory=dict)
    asked: bool = False
    has_default: bool = False
    default: Any = None
    words: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """What players call it, by choice, or under "true" and "false"."""
