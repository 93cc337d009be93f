"""The words that questions are read with: each language's grammar, and concepts shared or of one game."""

from functools import cache, cached_property
from pathlib import Path
from typing import Literal

from corpus.languages import Language
from corpus.messages import Catalogue
from kb.files import fault, read_data
from kb.game import Game
from kb.values import Data, Id

say = Catalogue(__file__)

LANGUAGE_FOLDER = Path(__file__).parent / "language"

NumberPlace = Literal["unit", "before", "after", "either", "counted", "rated"]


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
    negation_follows_modal: bool = False
    """Whether the "not" of "may it not" can stand far behind the modal."""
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
    number: NumberPlace | None = None
    terms: str = ""
    """Glossary terms whose names, forms and slang it takes in."""
    en: str = ""
    ru: str = ""
    de: str = ""
    fr: str = ""

    def phrases(self, lang: Language) -> list[str]:
        return split_phrases(getattr(self, lang))

    def extended(self, more: "Concept") -> "Concept":
        joined = {lang: f"{getattr(self, lang)},{getattr(more, lang)}" for lang in ("en", "ru", "de", "fr")}
        joined |= {"kind_of": f"{self.kind_of} {more.kind_of}", "terms": f"{self.terms} {more.terms}"}
        return self.model_copy(update={**joined, "number": more.number or self.number})


def split_phrases(phrases: str) -> list[str]:
    return [stripped for phrase in phrases.split(",") if (stripped := phrase.strip())]


@cache
def load_grammar(lang: Language) -> Grammar:
    return read_data(LANGUAGE_FOLDER / f"{lang}.yaml", Grammar)


@cache
def load_concepts(game: Game | None) -> dict[str, Concept]:
    """The shared concepts and the game's own. An id that comes again adds to what it had."""
    sources = game.files if game else {}
    own = [Path(source.name) for name, source in sources.items() if name.startswith("reading/concepts")]
    paths = [LANGUAGE_FOLDER / "concepts.yaml", *own]
    files = {path: _read_concepts(path) for path in paths}
    concepts: dict[str, Concept] = {}
    for entries in files.values():
        for name, concept in entries.items():
            concepts[name] = concepts[name].extended(concept) if name in concepts else concept
    for path, entries in files.items():
        for name, concept in entries.items():
            for parent in concept.kind_of.replace("!", "").split():
                if parent not in concepts:
                    raise fault(path, f"{name}.kind_of", say("unknown id {id}", id=parent))
    return concepts


def phrases_of(concept: Concept, lang: Language, game: Game | None) -> list[str]:
    phrases = concept.phrases(lang)
    if game is None:
        return phrases
    fillers = load_grammar(lang).filler_words  # slang such as "HE" would be found in every question
    for name in concept.terms.split():
        if name not in game.glossary:
            raise fault(Path(game.folder or "", "reading"), "terms", say("unknown id {id}", id=name))
        term = game.glossary[name]
        listed = (term.name.in_language(lang), *term.forms.of(lang), *term.slang.of(lang))
        phrases += [phrase for phrase in listed if phrase.casefold() not in fillers]
    return phrases


@cache
def _read_concepts(path: Path) -> dict[str, Concept]:
    return read_data(path, dict[Id, Concept])
