"""YAML as a person would lay it out, and names that its expressions can hold."""

import keyword
import re
from collections.abc import Container, Iterable
from itertools import count
from typing import Any

import yaml

from corpus.languages import LANGUAGES
from corpus.messages import Message
from corpus.text import fold
from engine.checks.expressions import ARGUMENTS, CONSTANTS, DICE

_RESERVED = {*keyword.kwlist, *CONSTANTS, *ARGUMENTS, "value", "situation", "lang", "json", "as_json", "help"}
_UNSAFE = str.maketrans({'"': "″", "\\": "/", "|": "/", "{": "(", "}": ")"})


class Line(dict[str, Any]):
    """A map that is written on one line."""


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


def _text(dumper: _Dumper, text: str) -> yaml.Node:
    is_number = re.fullmatch("0|-?[1-9][0-9]{0,8}", text)
    return dumper.represent_int(int(text)) if is_number else dumper.represent_str(text)


_Dumper.add_representer(str, _text)
_Dumper.add_representer(Line, lambda dumper, line: dumper.represent_mapping("tag:yaml.org,2002:map", line, True))
_Dumper.add_representer(tuple, lambda dumper, row: dumper.represent_sequence("tag:yaml.org,2002:seq", row, True))
_Dumper.add_representer(
    Message, lambda dumper, text: dumper.represent_data(Line({lang: text.in_language(lang) for lang in LANGUAGES}))
)


def laid_out(data: object) -> str:
    """A tuple is a list on one line, and a message is written in every language."""
    return yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=10_000)


def quotable(text: str) -> str:
    """Without what would end a text within an expression, or start an expression within a text."""
    return " ".join(text.translate(_UNSAFE).split())


def free(name: str, taken: Container[str], joint: str) -> str:
    return next(one for one in (name if at == 1 else f"{name}{joint}{at}" for at in count(1)) if one not in taken)


def fact_name(label: str, otherwise: str, taken: Iterable[str]) -> str:
    name = "_".join(re.findall(r"[^\W_]+", fold(label))[:4])[:40]
    is_fit = name.isidentifier() and name[0].isalpha() and not DICE.fullmatch(name)
    return free(name if is_fit else otherwise, {*taken, *_RESERVED}, "_")


def id_of(*texts: str) -> str:
    return "-".join(re.findall("[a-z0-9]+", fold(" ".join(texts))))[:60].strip("-")
