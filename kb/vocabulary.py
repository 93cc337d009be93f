"""The words that questions are read with in each language."""

from functools import cache
from pathlib import Path
from typing import Literal

from corpus.languages import Language
from kb.files import read_data
from kb.values import Data

LANGUAGE_FOLDER = Path(__file__).parent / "language"


class Grammar(Data):
    """One language. Word lists are separated by spaces, phrase lists by commas."""

    format: Literal[1]
    articles: str
    """Left out when a check's phrases are matched."""
    small_words: str
    """Pronouns, prepositions and the like, which name no fact."""
    conjunction: str
    """What & stands for."""
    numbers: dict[int, str]
    faces: dict[int, str]
    """Plural names of a die's faces, as in "two fours"."""


def split_phrases(phrases: str) -> list[str]:
    return [stripped for phrase in phrases.split(",") if (stripped := phrase.strip())]


@cache
def load_grammar(lang: Language) -> Grammar:
    return read_data(LANGUAGE_FOLDER / f"{lang}.yaml", Grammar)
