"""The words that questions are read with: each language's grammar, and the concepts that all games share."""

from functools import cache, cached_property
from pathlib import Path
from typing import Literal

from corpus.languages import Language
from kb.files import read_data
from kb.values import Data, Id

LANGUAGE_FOLDER = Path(__file__).parent / "language"


class Grammar(Data):
    """One language. Word lists are separated by spaces, phrase lists by commas."""

    format: Literal[1]
    rewrites: tuple[tuple[str, str], ...]
    """Regular expressions and their replacements, applied in order to the question in lower case."""
    spellings: dict[str, str] = {}
    """Letters that count as the same, such as ue and u."""
    endings: str
    negating_prefixes: str = ""
    compounds: bool = False
    articles: str
    """Left out when phrases are matched."""
    articles_for_one: str = ""
    possessives: str = ""
    """The articles that make something the asker's own."""
    owning: str = ""
    """The words beside an owner, as in "the ogre has"."""
    titles: str = ""
    """Ranks that stand before a name, as in "Sgt Miller"."""
    first_names: str = ""
    """Of players. One that stands alone in a question is read as `opponent`."""
    opponent: str = ""
    numbers: dict[int, str]
    faces: dict[int, str]
    """Plural names of a die's faces, as in "two fours"."""
    markers: dict[Id, str]
    """Phrases that shape the question: its type, negations, comparisons and joints."""
    fillers: str
    """Words that change no ruling."""

    @cached_property
    def filler_words(self) -> frozenset[str]:
        return frozenset(split_phrases(self.fillers))


class Concept(Data):
    """Something a question may mention, with its phrases in each language."""

    kind_of: str = ""
    """The concepts that it also counts as; `!id` for one that it is the opposite of."""
    en: str = ""
    ru: str = ""
    de: str = ""
    fr: str = ""

    def phrases(self, lang: Language) -> list[str]:
        return split_phrases(getattr(self, lang))


def split_phrases(phrases: str) -> list[str]:
    return [stripped for phrase in phrases.split(",") if (stripped := phrase.strip())]


@cache
def load_grammar(lang: Language) -> Grammar:
    return read_data(LANGUAGE_FOLDER / f"{lang}.yaml", Grammar)


@cache
def load_concepts() -> dict[str, Concept]:
    return read_data(LANGUAGE_FOLDER / "concepts.yaml", dict[Id, Concept])
