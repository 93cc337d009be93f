"""The rules that an entry of errata names. There a bare number is likelier a rule than a decimal."""

import re

from corpus.documents import Passage
from corpus.readers.numbering import DOTTED_NUMBER, is_measure, rule_number
from corpus.readers.references import cross_references

_NUMBER = rf"(?<![\w.,]){DOTTED_NUMBER}(?![\w%°″”+]|[.,]\d)"
_NUMBERS = re.compile(rf"{_NUMBER}(?:\s?(?:[,&/–-]|,?\s?(?:and|or|und|oder|et|ou|и|или))\s?{_NUMBER})*")
# Figures that are quoted, exchanged for each other, or given as a value or a version.
_NO_RULE = re.compile(
    r"""(?<!\w)["“„«][^"“”«»]{0,400}["“”»]"""
    rf"|(?<!in ){_NUMBER}\s(?:to|with|by|not|zu|auf|durch|statt|par|en|à|на|вместо|→|->)\s\d[\d.]*(?!\.?\d*:)"
    r"|\b(?:is|are|be|now|not|reads?|ist|sind|beträgt|nicht|statt|est|sont|vaut|pas|равн[аоы]|равен|не|вместо"
    rf"|version|ver\.|v\.|errata|faq|версия|версии)\s{_NUMBER}",
    re.IGNORECASE,
)
_PLACE_BEFORE = re.compile(r"(?:^|\b(?:in|under|zu|bei|unter|dans|au|в|к)\s)\Z", re.IGNORECASE)


def amended_numbers(passage: Passage) -> list[str]:
    own = passage.number
    texts = (*passage.headings[-1:], passage.text)
    numbers = [number for _, number in cross_references(" ".join(texts))]
    # A bare whole number only counts the FAQ's own entries, and one carried over belongs to the entry before.
    if own and any(own in text if "." in own else rule_number(text) == own for text in (*passage.headings, *texts)):
        numbers.append(own)
    for text in texts:
        numbers += _bare_numbers(text, take_first=not numbers)
    return list(dict.fromkeys(numbers))


def _bare_numbers(text: str, take_first: bool) -> list[str]:
    """Those that stand as a place: "In 6.3, …" or "Page 3, 6.2: …". Failing that, the first."""
    text = _NO_RULE.sub("…", text)
    runs = [run for run in _NUMBERS.finditer(text) if not is_measure(text, run.end())]
    places = [
        run
        for run in runs
        if text.startswith((":", " :", "\u00a0:"), run.end()) or _PLACE_BEFORE.search(text[: run.start()][-12:])
    ]
    return [number for run in places or runs[:take_first] for number in re.findall(_NUMBER, run[0])]
