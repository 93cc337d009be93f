"""What a name or a title says of its printing, such as "v1.2" or "2. Auflage", and which of two is the later."""

import re
from typing import Literal

from corpus.text import fold

Marks = dict[str, tuple[int, ...]]
"""By kind. A greater value is later."""

Order = Literal["later", "earlier", "doubtful", "unmarked"]

_ORDINALS = (
    r"first|erste|premiere?|перв(?:ое|ая|ыи)",
    r"second|zweite|seconde|deuxieme|втор(?:ое|ая|ои)",
    r"third|dritte|troisieme|треть[ея]|третии",
    r"fourth|vierte|quatrieme|четверт(?:ое|ая|ыи)",
    r"fifth|funfte|cinquieme|пят(?:ое|ая|ыи)",
)
_SUFFIX = r"-?(?:st|nd|rd|th|te|e|eme|ere|re|er|е|ое|я|и)"
_ORDINAL = rf"(?:{'|'.join(_ORDINALS)}|\d{{1,2}}(?:\.|{_SUFFIX})?)"
_DOTTED = r"\d+(?:[._]\d+)*[a-z]?"
_YEAR = r"(?:199\d|20[0-3]\d)"  # others are likelier a game's period than its printing
_LATER = (
    r"new|final|revised|updated?|corrected|reprint|neue?|(?:uberarbeitet|korrigiert)e?|neuauflage|nouvelle|revisee?"
    r"|corrigee?|нов(?:ое|ая|ые)|исправленн\w+|переиздание"
)
_EARLIER = r"old|draft|beta|previous|alte?|entwurf|ancien(?:ne)?|brouillon|стар(?:ое|ая|ые)|черновик"


def _counted(noun: str) -> str:
    return rf"{_ORDINAL}[ _-]?(?:{noun})|(?!^(?:print|ed)\b)(?:{noun})\.?[ _-]?\d{{1,2}}(?:\.\d+)*"


# The weightiest kind comes first. Those that name their kind can be told from a game's name and from a rule's text.
_NAMED = {
    "edition": _counted("edition|ed|auflage|aufl|ausgabe|издание|изд|редакция"),
    "version": rf"(?:v|ver|version|rev|revision|(?!^)r|версия)[ ._-]?{_DOTTED}|{_counted('fassung')}",
    "printing": _counted("printing|print|druck|tirage|impression|тираж"),
}
_BARE = {
    "date": rf"{_YEAR}(?:[._-]?[01]\d(?:[._-]?[0-3]\d)?)?|[0-3]?\d\.[01]?\d\.{_YEAR}",
    "version": r"\d{1,2}(?:[._]\d+)+",
    "edition": rf"\d{{1,2}}{_SUFFIX}",
    "word": rf"{_LATER}|{_EARLIER}",
    "": r"printing|print|edition|ed|auflage|ausgabe|fassung|druck|tirage|impression|издание|изд|редакция|тираж",
}
_PATTERNS = [
    (kind, re.compile(rf"(?<![^\W_])(?:{pattern})(?![^\W_])")) for kind, pattern in (*_NAMED.items(), *_BARE.items())
]
_COPY = re.compile(r" ?\((\d{1,3})\)$")
_FIRST = {"word": (0,), "copy": (0,)}


def marks_in(name: str, *, only_named: bool = False) -> Marks:
    return _read(name, only_named)[0]


def without_marks(name: str, *, only_named: bool = False) -> str:
    """Folded."""
    return _read(name, only_named)[1]


def without_copy_number(name: str) -> str:
    """A browser saves a second download as “rules (1)”."""
    return _COPY.sub("", name)


def order_of(old: Marks, new: Marks) -> Order:
    """Where the new one stands. A file without a mark may be of any date, but counts as a first printing."""
    for kind in (*_NAMED, "date", "word"):
        if kind in old and kind in new and old[kind] != new[kind]:
            return "later" if new[kind] > old[kind] else "earlier"
    signs = {
        side * (1 if value > first else -1)
        for side, one, other in ((1, new, old), (-1, old, new))
        for kind, value in one.items()
        if kind not in (*other, "date", "copy") and value != (first := _FIRST.get(kind, (1,)))
    }
    if signs:
        return "later" if signs == {1} else "doubtful"
    return "unmarked" if new.get("copy", (0,)) >= old.get("copy", (0,)) else "doubtful"


def _read(name: str, only_named: bool) -> tuple[Marks, str]:
    copy = _COPY.search(name)
    marks: Marks = {"copy": (int(copy[1]),)} if copy else {}
    rest = fold(without_copy_number(name))
    for kind, pattern in _PATTERNS[: len(_NAMED) if only_named else None]:
        if kind and (found := pattern.findall(rest)):
            marks.setdefault(kind, _value(kind, found[-1]))
        rest = pattern.sub(" ", rest)
    return marks, rest


def _value(kind: str, mark: str) -> tuple[int, ...]:
    if kind == "word":
        return (1,) if re.fullmatch(_LATER, mark) else (-1,)
    if kind == "date":
        parts = re.findall(rf"{_YEAR}|\d\d?", mark)
        return tuple(map(int, parts if len(parts[0]) == 4 else reversed(parts)))
    numbers = [int(number[:9]) for number in re.findall(r"\d+", mark)]
    while len(numbers) > 1 and not numbers[-1]:
        numbers.pop()
    if re.search(r"\d[a-z]$", mark):
        numbers += [0, ord(mark[-1])] if kind == "version" else []
    return tuple(numbers or (at for at, ordinal in enumerate(_ORDINALS, 1) if re.match(ordinal, mark)))
