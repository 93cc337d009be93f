"""What a question's form tells before any search: its language, the rules it names, the kind of answer it wants."""

import re

from corpus.detection import language_votes
from corpus.languages import LANGUAGES, Language
from corpus.readers.numbering import DOTTED_NUMBER
from corpus.readers.references import cross_references
from corpus.text import words

_MOST_NUMBERS = 3
_WORDS_AROUND_A_NUMBER = 4
_DOTTED = re.compile(rf"(?<![\w.]){DOTTED_NUMBER}", re.IGNORECASE)
_WHOLE = re.compile(r"\s*(\d{1,4}[a-z]?)[.?]?\s*")
_NAMED_WHOLE = re.compile(r"\b(?:rule|regel|r[eè]gle|правил[оае])\s+(\d{1,4}[a-z]?)\b(?![.,]\d)", re.IGNORECASE)
_YES_OR_NO = re.compile(
    r"(?:can|may|must|do|does|is|are|kann|konnen|darf|durfen|muss|mussen|ist|sind|gilt|zahlt|gibt)\b"
    r"|.*\b(?:ли|можно|peut|peuvent|puis je|faut il|est ce)\b"
)
_AT_THE_TABLE = re.compile(
    r".*\b(?:my|we|our|if|(?:can|do|may|must|am|when) i|ich|mein\w{0,2}|wir|wenn|je|j|mon|ma|mes|nous|si"
    r"|я|мне|меня|мо[ияе]|мы|если)\b"
)


def possible_languages(question: str) -> list[Language]:
    votes = language_votes(question)
    return [lang for lang in LANGUAGES if votes[lang] == max(votes.values())]


def named_numbers(question: str) -> list[str]:
    """The numbers that may name rules: 6.3 or "section 11", but not 2.5 inches."""
    if whole := _WHOLE.fullmatch(question):
        return [whole[1]]
    numbers = [number for _, number in cross_references(question)] + _NAMED_WHOLE.findall(question)
    for dotted in _DOTTED.finditer(question):
        as_reference = f"see {dotted[0].capitalize()}{question[dotted.end() : dotted.end() + 20]}"
        numbers += [number for (start, _), number in cross_references(as_reference) if start == len("see ")]
    return list(dict.fromkeys(numbers))[:_MOST_NUMBERS]


def only_names_rules(question: str, numbers: list[str]) -> bool:
    """As in "What does rule 6.3 say?"."""
    return bool(numbers) and len(words(question)) - len(numbers) <= _WORDS_AROUND_A_NUMBER


def describes_a_situation(question: str) -> bool:
    """As in "May I …?" or "What if …?". A rule answers those without saying so, and the reranker rates that low."""
    plain = " ".join(words(question))
    return bool(_YES_OR_NO.match(plain) or _AT_THE_TABLE.match(plain))
