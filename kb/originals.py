"""Knowing a built-in game's original by the fingerprints of its lines, without holding its text."""

import hashlib
import re
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Literal

from pydantic import PositiveInt

from corpus.text import fold
from corpus.whole_files import write_whole
from kb.files import read_data
from kb.loading import game_folders
from kb.values import Data

FILE_NAME = "fingerprints.yaml"
_LEAST_SHARE = 0.5
# Words, numbers and the signs that can change a rule. Spacing, quotation marks and bullets vary between saves.
_TOKEN = re.compile(r"[^\W_]+|[+<>=%/*×]|(?<!^)-(?= ?\d)|^-(?=\d)|(?<=\d)[.,](?=\d)")
_DASHES = str.maketrans("—‑‐", "---")


class Fingerprints(Data):
    """The contents of `fingerprints.yaml`. A line without a word or a number has none."""

    format: Literal[1]
    lines: dict[PositiveInt, str]


@dataclass(frozen=True)
class Recognition:
    game: str
    lines: dict[int, str]
    """The file's own text under the original's line numbers, blank lines included."""
    altered: list[int]
    """The original's lines that the file lacks or words differently."""
    matched: int
    file_lines: int
    """How many of the file's lines hold a word or a number; `matched` of them are the original's."""


def fingerprint(line: str) -> str | None:
    tokens = _TOKEN.findall(fold(line).translate(_DASHES).strip())
    if not any(map(str.isalnum, tokens)):
        return None
    return hashlib.sha256(" ".join(tokens).encode()).hexdigest()[:12]


def fingerprint_lines(lines: Iterable[str]) -> dict[int, str]:
    return {number: mark for number, line in enumerate(lines, 1) if (mark := fingerprint(line))}


def write_fingerprints(folder: Path, text: str) -> None:
    marks = fingerprint_lines(text.split("\n"))
    head = "# Hashes of the original's lines, made by `umpire fingerprint`.\nformat: 1\nlines:\n"
    lines = "".join(f"  {line}: '{mark}'\n" for line, mark in marks.items())
    write_whole(folder / FILE_NAME, (head + lines).encode())
    read_fingerprints.cache_clear()


@cache
def read_fingerprints(folder: Path) -> dict[int, str]:
    return read_data(folder / FILE_NAME, Fingerprints).lines if (folder / FILE_NAME).exists() else {}


def recognise(text: str) -> list[Recognition]:
    """The games of whose original this text holds most lines."""
    lines = text.split("\n")
    marks = fingerprint_lines(lines)
    present = set(marks.values())
    return [
        _matched(game, canonical, marks, lines)
        for game, folder in game_folders().items()
        if (canonical := read_fingerprints(folder))
        and sum(mark in present for mark in canonical.values()) >= _LEAST_SHARE * len(canonical)
    ]


def _matched(game: str, canonical: dict[int, str], marks: dict[int, str], lines: list[str]) -> Recognition:
    # By order first, so that an altered line is not filled in from its twin elsewhere in the text.
    numbers, places = list(canonical), list(marks)
    matcher = SequenceMatcher(None, list(canonical.values()), list(marks.values()), autojunk=False)
    found = {
        numbers[block.a + step]: places[block.b + step]
        for block in matcher.get_matching_blocks()
        for step in range(block.size)
    }
    used = set(found.values())
    moved = {mark: place for place, mark in marks.items() if place not in used}
    found |= {number: moved.pop(mark) for number, mark in canonical.items() if number not in found and mark in moved}
    quoted = {number: lines[place - 1] for number, place in found.items()}
    for before, after in pairwise(numbers):
        in_step = before in found and found.get(after) == found[before] + after - before
        for number in range(before + 1, after):
            place = found[before] + number - before if in_step else None
            quoted[number] = lines[place - 1] if place and place not in marks else ""
    return Recognition(
        game,
        lines=dict(sorted(quoted.items())),
        altered=[number for number in canonical if number not in found],
        matched=len(found),
        file_lines=len(marks),
    )
