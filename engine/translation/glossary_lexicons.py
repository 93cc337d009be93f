"""The glossary that a comparison is held to: the user's own, or that of the built-in game which the texts are about."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path

from corpus.languages import LANGUAGES
from corpus.stems import stem
from engine.translation.language.lexicon import WORD, Concept, Form, Lexicon, lowered
from kb.clauses import Term
from kb.files import read_list
from kb.loading import game_folders

TermPair = tuple[str, str]
"""A source term and a right rendering of it. A term with several renderings is listed once for each."""

OWN = "own glossary"
_BUILT_IN = "game glossary"
_SAMPLE = 20_000
_SHORTEST_IN_COMPOUND = 5
_SHARE_USED = 0.4
"""How much of a game's glossary a text has to use to count as being about that game."""


def glossary_lexicons(
    pairs: Sequence[TermPair] | None, texts: tuple[str, str], languages: tuple[str, str]
) -> tuple[Lexicon, Lexicon]:
    """The source's and the target's lexicon of terms. A glossary whose columns are the other way round is turned."""
    if pairs is None:
        folder = _game_of(texts[0], languages[0])
        return _game_lexicon(folder, languages[0]), _game_lexicon(folder, languages[1])
    choices = [_own_lexicons(turned, languages) for turned in (pairs, [pair[::-1] for pair in pairs])]
    return max(choices, key=lambda lexicons: sum(map(_terms_used, lexicons, texts)))


def _own_lexicons(pairs: Iterable[TermPair], languages: tuple[str, str]) -> tuple[Lexicon, Lexicon]:
    renderings: dict[str, list[str]] = defaultdict(list)
    for term, rendering in pairs:
        if WORD.search(term) and WORD.search(rendering):
            renderings[lowered(term)].append(rendering)
    concepts = {term: Concept(" / ".join(listed), term, OWN) for term, listed in renderings.items()}
    return (
        _lexicon({concepts[term]: [term] for term in renderings}, languages[0], lenient=False),
        _lexicon({concepts[term]: listed for term, listed in renderings.items()}, languages[1], lenient=True),
    )


def _game_of(text: str, lang: str) -> Path | None:
    shares = {
        folder: _terms_used(_game_lexicon(folder, lang), text) / len(terms)
        for folder in game_folders().values()
        if (terms := _game_terms(folder))
    }
    return max((folder for folder in shares if shares[folder] >= _SHARE_USED), key=shares.__getitem__, default=None)


def _terms_used(lexicon: Lexicon, text: str) -> int:
    sample = lowered(text[:_SAMPLE])
    return len({mention.concept for line in sample.split(". ") for mention in lexicon.mentions(line)})


@cache
def _game_terms(folder: Path) -> list[Term]:
    return read_list(folder / "glossary.yaml", Term)


@cache
def _game_lexicon(folder: Path | None, lang: str) -> Lexicon:
    phrases = {
        Concept(term.id, term.id, _BUILT_IN): [term.name.in_language(known), *term.forms.of(known)]
        for term in (_game_terms(folder) if folder else ())
        for known in LANGUAGES
        if known == lang
    }
    return _lexicon(phrases, lang, lenient=False)


def _lexicon(phrases: Mapping[Concept, Iterable[str]], lang: str, *, lenient: bool) -> Lexicon:
    """A lenient one also finds a term inside a German compound, and takes inflections that the stemmer misses."""
    forms = []
    for concept, listed in phrases.items():
        for words in filter(None, (WORD.findall(lowered(phrase)) for phrase in listed)):
            forms.append(Form(concept, tuple(stem(word, lang) for word in words), vague=lenient))
            if lenient:
                forms.append(Form(concept, tuple(_loosely(word, lang) for word in words), vague=True))
    return Lexicon(lang, forms)


def _loosely(word: str, lang: str) -> str:
    if lang == "de":
        return f"*{word}*" if len(word) >= _SHORTEST_IN_COMPOUND else f"*{word}"
    # In бросок and броска, the vowel before the last letter comes and goes.
    fleeting = lang == "ru" and len(word) > 3 and word.endswith(("ок", "ек", "ец", "ень", "онь"))
    return f"{word.rstrip('ь')[:-2]}{word.rstrip('ь')[-1]}*" if fleeting else stem(word, lang)
