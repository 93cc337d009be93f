"""Changing a string inside a file, so that all which was not changed keeps its spelling."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rapidfuzz.distance import Indel

LINE_END = re.compile(r"\r\n|\r|\n")


@dataclass(frozen=True)
class Atom:
    raw: str
    shown: str = ""
    """The character or the code that it stands for. Empty for what is only syntax."""


def respelt(atoms: Sequence[Atom], wanted: Sequence[str], spell: Callable[[str, int], str], start: int = 0) -> str:
    """The atoms, changed as little as it takes to show `wanted`.

    `spell` writes a new unit that goes before the atom of this index. An empty string is filled at `start`.
    """
    visible = [at for at, atom in enumerate(atoms) if atom.shown]
    pieces, added = [atom.raw for atom in atoms], [""] * (len(atoms) + 1)
    for change in Indel.opcodes([atoms[at].shown for at in visible], wanted):
        if change.tag == "delete":
            for at in visible[change.src_start : change.src_end]:
                pieces[at] = ""
        elif change.tag == "insert":
            at = visible[change.src_start] if change.src_start < len(visible) else visible[-1] + 1 if visible else start
            added[at] += "".join(spell(unit, at) for unit in wanted[change.dest_start : change.dest_end])
    return "".join(new + old for new, old in zip(added, [*pieces, ""], strict=True))


def line_start(raw: str, line: int) -> int:
    return [0, *(end.end() for end in LINE_END.finditer(raw)), len(raw)][line - 1]


def line_end_of(raw: str) -> str:
    return found[0] if (found := LINE_END.search(raw)) else "\n"
