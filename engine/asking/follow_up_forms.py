"""Whether words such as "and in woods?" go on from the question before, by their form alone."""

import re
from typing import NamedTuple

from corpus.detection import language_votes
from corpus.languages import Language
from corpus.text import words

_MOST_WORDS, _MOST_UNJOINED, _MOST_IN_A_PHRASE = 12, 6, 4


class _Forms(NamedTuple):
    joining: str
    supposing: str
    prepositions: str
    asking: str
    """With one of these words it is a question of its own."""
    asking_if_first: str
    relative: str
    """They add to a value, where the reader would replace it."""


_FORMS: dict[Language, _Forms] = {
    "en": _Forms(
        "ok|okay|so|and|but|now|then|same(?: thing| again)?|(?:what|how) about",
        "(?:what )?if|what happens if|suppose|supposing|say",
        "in into on at with without behind through over across from under against for as",
        "what how which who why where can cannot could may might must should does do did will would allowed",
        "is are was were has have when",
        "more less fewer another also too extra additional further closer nearer twice double half well second",
    ),
    "ru": _Forms(
        "ок|ладно|а|и|но|ну|теперь|тогда|то же(?: самое)?|(?:как|что) насч[её]т",
        "(?:что,? (?:будет,? )?)?если(?: бы)?|допустим",
        "в во на с со без за через по из под против для при у",
        "что как сколько какой какая какое какие каков какова кто почему зачем где куда ли можно нельзя может могут "
        "могу можем должен должна должны надо нужно",
        "когда",
        "ещё больше меньше тоже также вдобавок дополнительно дальше ближе вдвое второй лишний",
    ),
    "de": _Forms(
        "ok|okay|also|und|aber|jetzt|dann|dasselbe|(?:was|wie) (?:ist|wäre)(?: es|['’]s)?(?= mit| bei| i[mn] )",
        "(?:was,? (?:ist,? |wäre,? |passiert,? )?)?(?:wenn|falls)|angenommen",
        "in im ins auf an am mit ohne hinter durch über aus unter gegen für bei als",
        "was wie wieviel wieviele welche welcher welches welchen wer warum wo wohin wann darf dürfen kann können "
        "muss müssen soll erlaubt",
        "ist sind hat haben gilt gibt geht wird werden",
        "mehr weniger noch auch zusätzlich weitere weiteren weiterer weiter näher doppelt außerdem dazu zweiten",
    ),
    "fr": _Forms(
        "ok|bon|et|mais|alors|maintenant|pareil|même chose|qu['’]en est-il",
        "si|s['’](?=ils?\\b)|supposons que",
        "dans en sur à au aux avec sans derrière par depuis sous contre pour",
        "quoi comment combien quel quelle quels quelles pourquoi peut peuvent peux puis doit doivent dois faut droit",
        "est que qu qui où quand y",
        "plus moins encore aussi autre supplémentaire supplémentaires double deuxième second",
    ),
}


class Fragment(NamedTuple):
    text: str
    """Without the words that join it to the question before."""
    lang: Language
    is_circumstance: bool
    """As "and if they rolled 7?" is. "What about grenades?" and "and if the leader dies?" may be new subjects."""
    is_phrase: bool
    """A preposition and a few words, which ask nothing by themselves."""
    is_relative: bool


def fragments_in(question: str) -> list[Fragment]:
    """Its reading in each language in which it has the form of a follow-up, the likeliest first."""
    votes = language_votes(question)
    found = {lang: _fragment(question, lang) for lang in _FORMS}
    if any(_asks(question, lang) for lang in _FORMS if votes[lang] and votes[lang] == max(votes.values())):
        return []
    return sorted(filter(None, found.values()), key=lambda fragment: -votes[fragment.lang])


def _parted(question: str, lang: Language) -> tuple[bool, bool, str]:
    """Whether it is joined on, whether it supposes something, and the rest."""
    forms = _FORMS[lang]
    parts = re.fullmatch(
        rf"[\s.…]*((?:(?:{forms.joining})\b[\s,]*){{0,3}})((?:{forms.supposing})\b)?(.*)", question, re.I | re.S
    )
    assert parts
    return bool(parts[1]), bool(parts[2]), parts[3].strip(" ,?!")


def _asks(question: str, lang: Language) -> bool:
    said, forms = words(_parted(question, lang)[2]), _FORMS[lang]
    return not (set(said).isdisjoint(words(forms.asking)) and set(said[:1]).isdisjoint(words(forms.asking_if_first)))


def _fragment(question: str, lang: Language) -> Fragment | None:
    is_joined, supposes, rest = _parted(question, lang)
    said, forms = words(rest), _FORMS[lang]
    if not 0 < len(said) <= _MOST_WORDS or "?" in rest or _asks(question, lang):
        return None
    has_preposition = said[0] in words(forms.prepositions)
    modifies = supposes or has_preposition
    if not is_joined and not (modifies and "," not in rest and len(said) <= _MOST_UNJOINED):
        return None
    is_phrase = has_preposition and len(said) <= _MOST_IN_A_PHRASE
    is_relative = not set(said).isdisjoint(words(forms.relative))
    is_circumstance = is_joined and (has_preposition or (supposes and any(map(str.isdigit, said))))
    return Fragment(rest, lang, is_phrase or is_circumstance, is_phrase, is_relative)
