"""Words and sentences, compared without regard to case, accents or ё."""

import re
import unicodedata

Lines = tuple[int, int]
"""The first and the last line, counted from 1."""
Span = tuple[int, int]
"""Where some words start and end in a text, as in a slice."""

_ACCENTS = re.compile("[\u0300-\u036f]")
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae", "’": "'", "−": "-", "–": "-", "\u00ad": None})
_WORD = re.compile(r"\d+(?:\.\d+)+[a-z]?\b|[^\W_]+")
_SET_APART = re.compile("[⁰¹²³⁴-⁹]+|(?<=[0-9])[₀-₉]+|[¼-¾⅐-⅞]")
_SENTENCE_END = re.compile(r"""[.!?…]+(?:\s?[»”"')\]])*[⁰¹²³⁴-⁹]*\s+(?=[«„“"(\[—–-]?\s?([^\W_]))""")
_ABBREVIATION = re.compile(
    r"(?:^|[\s(])(?:[^\W\d_]|(?:[^\W\d_]\.)+[^\W\d_]|pp|cf|vs|no|nr|mr|mrs|dr|st|fig|ch|ca|bzw|ggf|vgl|evtl|inkl|max|min"
    r"|env|ex|см|стр|рис|гл|напр|доп|им)$",
    re.IGNORECASE,
)
_LIST_NUMBER = re.compile(r"\s*\d+(?:\.\d+)*")


def fold(text: str) -> str:
    """Lower case, without accents or ligatures. It may change the text's length."""
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold())).translate(_LIGATURES)


def words(text: str) -> list[str]:
    """The folded words of a text. A rule number such as 702.6 is one word, and 10² is two."""
    return _WORD.findall(fold(_SET_APART.sub(r" \g<0> ", text)))


def sentence_spans(text: str) -> list[Span]:
    """Where each sentence starts and ends, as character offsets."""
    spans, start = [], len(text) - len(text.lstrip())
    for end in _SENTENCE_END.finditer(text):
        before = text[max(start, end.start() - 24) : end.start()]
        false_stop = end[0][0] == "." and (_ABBREVIATION.search(before) or _LIST_NUMBER.fullmatch(before))
        if not false_stop and not end[1].islower():
            spans.append((start, end.start() + len(end[0].rstrip())))
            start = end.end()
    if text[start:].strip():
        spans.append((start, len(text.rstrip())))
    return spans


def sentences(text: str) -> list[str]:
    return [text[start:end] for start, end in sentence_spans(text)]
