"""A question as words and marks, each with the number that it may stand for."""

import re
from functools import lru_cache
from typing import NamedTuple

from corpus.languages import LANGUAGES
from corpus.text import fold
from engine.situations.numerals import CENTIMETRES, in_inches, joined, value_of

_TOKEN = re.compile(r"\d{1,2}[ ,.]\d{3}\b|\d{0,9}\.\d{1,9}|\d{1,9}|[^\W\d_]+|[,.;:?!()+\-\"%°/=<>]")
_THOUSANDS = re.compile(r"(\d+)[ ,.](\d{3})")
_MARKS = str.maketrans({"½": ".5", "″": '"', "”": '"', "−": "-", "–": "-", "—": "-"})
_JOINING = ("-", "and", "et", "und")
_ONE_OR_ARTICLE = ("un", "une", "ein", "eine", "einen", "einem", "einer")
_PIECE_LENGTHS = (4, 6)


class Token(NamedTuple):
    text: str
    value: float | None = None


def tokens_of(question: str) -> list[Token]:
    text = re.sub(r"(?<=[^\W\d])\.(?=\d)", ". ", fold(question.translate(_MARKS)))
    found = list(_TOKEN.finditer(text))
    tokens = [Token(one[0], _value(one[0])) for one in found]
    for at in range(1, len(tokens)):
        near = text[found[at - 1].start() : found[min(at + 1, len(found) - 1)].end()]
        if tokens[at].text == "," and re.fullmatch(r"\d+,\d\d?", near):  # "4,5" is two dice or a measure
            tokens[at] = Token(",", float(near.replace(",", ".")))
        elif tokens[at].text.isalpha() and tokens[at].value and tokens[at].text not in _ONE_OR_ARTICLE:
            _join_spelled(tokens, at)
        elif CENTIMETRES.fullmatch(tokens[at].text):
            for before in range(at - 1, -1, -1):
                if (value := tokens[before].value) is None:
                    break
                tokens[before] = Token(tokens[before].text, in_inches(value))
    return tokens


@lru_cache(maxsize=50_000)
def features_of(token: Token) -> tuple[str, ...]:
    """The word and its pieces, by which an inflected, compound or misspelt word is like a known one."""
    number = () if token.value is None else ("#", f"#{token.value:g}", f"#<{int(token.value).bit_length()}")
    if token.text[-1].isdigit():
        return (*number, "#digits")
    word = f"<{token.text}>"
    pieces = (word[at : at + length] for length in _PIECE_LENGTHS for at in range(len(word) - length + 1))
    return tuple(dict.fromkeys((word, *number, *pieces)))


@lru_cache(maxsize=50_000)
def _value(word: str) -> float | None:
    if word[-1].isdigit():
        return float(_THOUSANDS.sub(r"\1\2", word) if _THOUSANDS.fullmatch(word) else word)
    # In all four languages, since a short question does not always show its own.
    values = (value_of(word, lang) for lang in LANGUAGES)
    return 1 if word in _ONE_OR_ARTICLE else next((value for value in values if value is not None), None)


def _join_spelled(tokens: list[Token], at: int) -> None:
    """Each word of "two hundred and fifty" stands for the whole number."""
    start = at - 1 - (at > 1 and tokens[at - 1].text in _JOINING)
    first, last = tokens[start].value, tokens[at].value
    if not (first and last and tokens[start].text.isalpha()):
        return
    if not (whole := joined(first, last, by_and=tokens[at - 1].text in _JOINING[1:])):
        return
    while start > 0 and tokens[start - 1].value == first and not tokens[start - 1].text[-1].isdigit():
        start -= 1
    tokens[start : at + 1] = [Token(token.text, whole) for token in tokens[start : at + 1]]
