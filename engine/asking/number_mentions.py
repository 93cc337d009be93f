"""The numbers and ranges in a text, each with what it counts: “4 to 6 players”, “a roll of seven”, “7+”."""

import math
import re
from dataclasses import dataclass

from corpus.text import Span, fold
from engine.translation.language.lexicon import lowered
from engine.translation.language.numerals import numerals
from kb.ranges import Range

_N = r"(?:(?<![\w)])[-+])?\d{1,6}(?:[.,]\d{1,2})?(?!\d)"
_UNIT = r"(?: ?(?:\"|”|″|'|%|ft|cm|m)(?![^\W\d]))?"
_OR = r"(?:or|and|oder|und|ou|et|или|и)"
_MORE = r"(?:more|higher|above|over|up|greater|better|mehr|höher|plus|более|больше|выше)"
_LESS = r"(?:less|lower|below|under|fewer|weniger|niedriger|moins|менее|меньше|ниже)"
_MENTION = re.compile(
    r"(?<![\w.,/])(?<!\w\+)(?:"
    r"(?P<to>up to|at most|no more than|bis zu|bis|höchstens|maximal|jusqu'à|au plus|не более|не больше|до|≤|<=)"
    r"|(?P<since>at least|ab|mindestens|au moins|à partir de|не менее|не меньше|от|≥|>=)"
    r"|(?P<over>more than|over|above|mehr als|über|plus de|более|больше|свыше|>)"
    r"|(?P<under>fewer than|less than|under|below|weniger als|unter|moins de|менее|меньше|<)"
    r"|(?P<between>between|zwischen|entre|между))? *"
    rf"(?<![\w.,/])(?P<first>{_N})(?:-?(?:st|nd|rd|th|er|e|х|ти|ми|м|го|й|ом)\b)?{_UNIT}"
    rf"(?:(?:(?: *, *\d+)* *(?P<join>-|\.\.\.?|…|:(?=\d)|to|through|bis|à|до|or|oder|ou|или|zu|contre|(?<= )к|/"
    rf"|(?(between){_OR}|(?!)))(?! *\d+ ?[dwдк]\d) *(?P<second>{_N}){_UNIT})"
    rf"|(?P<more>\+(?!\d)| *(?:[^\W\d]+ )?{_OR} {_MORE}\b)|(?P<less> *(?:[^\W\d]+ )?{_OR} {_LESS}\b))?"
    r"(?![\w]|[.,]\d)"
)
_DASHES = str.maketrans(dict.fromkeys("−–—‑‒", "-"))
_PARTIES = {
    "zu zweit": 2, "zu dritt": 3, "zu viert": 4, "zu fünft": 5, "zu sechst": 6, "zu siebt": 7, "вдвоем": 2, "втроем": 3,
    "вчетвером": 4, "впятером": 5, "вшестером": 6, "всемером": 7,
}  # fmt: skip
_PARTY = re.compile(rf"\b(?:{'|'.join(_PARTIES)})\b")
_FACES = ("единиц", "двойк", "тройк", "четверк", "пятерк", "шестерк", "семерк", "восьмерк", "девятк", "десятк")
_FACE = re.compile(rf"\b({'|'.join(_FACES)})(?:[аеу]|ой)\b")
_WORD = re.compile(r"[^\W\d_]+")
_KINDS = {
    "players": r"players?|people|persons?|us|handed|spieler\w*|mitspieler\w*|person\w+|leuten?|joueu\w+|игрок\w*"
    r"|человек\w*|участник\w*|нас",
    "roll": r"roll\w*|thr[eo]w\w*|die|dice|wurf\w*|gewurfelt|geworfen|jets?|lanc\w+|tirage|брос\w+|выброс\w+|выпа\w+"
    r"|выкин\w+|кубик\w*",
    "level": r"levels?|lvl|stufen?|niveaux?|уров\w+",
    "round": r"rounds?|turns?|runden?|zug|zugen?|tours?|manches?|раунд\w*|ход[аеуы]?|ходов",
    "distance": r"inch\w*|hex\w*|cm|ft|feet|met(?:er|re)\w*|range|distance|zoll|feld\w*|entfernung|reichweite|pouces?"
    r"|cases?|portee|дюим\w*|гекс\w*|клет\w+|см|дистанци\w+|дальност\w+|расстояни\w+",
}
_KIND = {kind: re.compile(pattern) for kind, pattern in _KINDS.items()}
_DIE = re.compile(r"\b\d?[dwдк]\d+\b", re.IGNORECASE)
_LINKS = frozenset("a an of is was are eine einer einen ein von ist un une de d est на в".split())  # noqa: SIM905
_STEM = 5


@dataclass(frozen=True)
class Mention:
    span: Span
    range: Range | None
    """None for odds such as 3:1."""
    pair: tuple[float, float] | None
    before: str
    after: str
    """The telling words next to it, folded and cut short."""
    kind: str | None
    is_signed: bool = False
    is_vague: bool = False
    """“One” is seldom meant as a number."""

    def holds(self, asked: "Mention") -> bool:
        if asked.pair:
            return asked.pair == self.pair or (self.range is not None and self.spans(asked))
        return self.spans(asked)

    def spans(self, asked: "Mention") -> bool:
        return bool(self.range and asked.range and asked.range.least in self.range and asked.range.most in self.range)

    @property
    def is_range(self) -> bool:
        return self.range is not None and self.range.least < self.range.most


def mentions(text: str, lang: str) -> list[Mention]:
    """Neither dice nor parts of words."""
    lower = lowered(text).translate(_DASHES)
    plain = _in_digits(lower, lang)
    found = []
    for match in _MENTION.finditer(plain):
        start, end = match.end() - len(match[0].lstrip()), match.end()
        before = [word for word in _WORD.findall(fold(_clause(plain[:start], -1))) if word not in _LINKS][-1:]
        tail = _clause(plain[match.end("second" if match["second"] else "first") :], 0)
        after = [word for word in _WORD.findall(fold(tail)) if not re.fullmatch(f"{_OR}|{_MORE}|{_LESS}|of", word)][:1]
        if after and len(after[0]) <= 2 and not kind_of(after[0]):  # the ending of “5th” or “3-х”
            after = _WORD.findall(fold(tail))[1:2]
        is_party = _PARTY.match(lower, start)
        # "Die" is a German article.
        kinds = (kind_of(word) for word in (*after, *before) if word != "die" or lang == "en")
        kind = "players" if is_party else next(filter(None, kinds), "distance" if re.match('["”″]', tail) else None)
        found.append(
            Mention(
                (start, end),
                *_value(match),
                before="".join(before)[:_STEM],
                after=short("".join(after)),
                kind=kind,
                is_signed=match["first"][0] in "+-",
                is_vague=match[0].strip() == "1" and not lower[start].isdigit() and not _FACE.match(lower, start),
            )
        )
    return found


def kind_of(name: str) -> str | None:
    """What a word or a column's name counts, where that is one of the things that rules are often graded by."""
    named = (kind for word in _WORD.findall(fold(name)) for kind, pattern in _KIND.items() if pattern.fullmatch(word))
    return next(named, "roll" if _DIE.search(name) else None)


def short(word: str) -> str:
    return word.removesuffix("s")[:_STEM]


def short_words(text: str) -> set[str]:
    return set(map(short, _WORD.findall(fold(text))))


def _clause(text: str, side: int) -> str:
    return re.split(r"[.,;:!?()\d]", text[-40:].rstrip(": ") if side else text[:40])[side]


def _in_digits(lower: str, lang: str) -> str:
    """Every character keeps its place."""
    plain = _PARTY.sub(lambda found: str(_PARTIES[found[0]]).ljust(len(found[0])), lower)
    plain = _FACE.sub(lambda found: str(_FACES.index(found[1]) + 1).ljust(len(found[0])), plain)
    for numeral in numerals(plain, lang):
        (start, end), value = numeral.span, next(iter(numeral.values))
        if numeral.style == "cardinal" and len(str(value)) <= end - start:
            plain = plain[:start] + str(value).ljust(end - start) + plain[end:]
    return plain


def _value(match: re.Match[str]) -> tuple[Range | None, tuple[float, float] | None]:
    first = float(match["first"].replace(",", "."))
    if match["second"]:
        second = 100.0 if match["second"] == "00" else float(match["second"].replace(",", "."))
        is_odds = match["join"] in (":", "zu", "contre", "к") or second <= first
        return None if is_odds else Range(first, second), (first, second)
    if match["more"] or match["since"] or match["over"]:
        return Range(math.nextafter(first, math.inf) if match["over"] else first, math.inf), None
    if match["less"] or match["to"] or match["under"]:
        return Range(-math.inf, math.nextafter(first, -math.inf) if match["under"] else first), None
    return Range(first, first), None
