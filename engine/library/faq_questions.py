"""The questions that an FAQ asks, each with the passage that answers it."""

import re
from collections.abc import Iterator, Sequence

from corpus.documents import Passage
from corpus.library import StoredPassage
from corpus.text import sentence_spans, words
from corpus.user_text import LONGEST_QUESTION
from engine.library.naming import names_an_amendment

_NUMBER = r"[(\[]?\d+(?:\.\d+)*[a-z]?[.:)\]]*"
_ASKS = re.compile(rf"(?:{_NUMBER}\s*)?(?:Q|Question|F|Frage|В|Вопрос)\s?(?:\d+\s?[:.)–—-]?|[:.)–—-])\s*", re.I)
_ANSWERS = re.compile(r"(?<![^\s?])(?:(?i:answer|antwort|réponse|ответ)|[ARОO])\s?\d*\s?(?::|[.)–—-]\s)")
_COUNTED = re.compile(r"(?:\d+[.)]|\d+(?:\.\d+)+[a-z]?[.:]?)\s+")
_QUESTION_END = re.compile(r"""\?[!\s"”»)]*$""")
_FEWEST_WORDS = 2


def faq_questions(passages: Sequence[StoredPassage]) -> Iterator[tuple[str, str]]:
    """Of one document, with the ids of the answers. Outside an FAQ or its chapter, only what is labelled counts."""
    headings: tuple[str, ...] = ()
    for at, stored in enumerate(passages):
        passage, is_first = stored.passage, stored.passage.headings != headings
        headings = passage.headings
        in_faq = stored.document.amendment or any(map(names_an_amendment, headings))
        question, answer = _parted(passage.text, in_faq)
        if question and not answer:
            after = passages[at + 1 : at + 2]
            if not after or after[0].passage.headings != headings or _ASKS.match(after[0].passage.text):
                continue
            stored = after[0]
        elif not question and is_first and headings:
            question, _ = _parted(headings[-1], in_faq)
        if len(words(question)) >= _FEWEST_WORDS and len(question) <= LONGEST_QUESTION:
            yield question, stored.id


def asks_a_question(entry: Passage) -> bool:
    """Whether an entry of errata or an FAQ opens with a question, or stands under one."""
    return any(_parted(text, True)[0] for text in (entry.text, *entry.headings[-1:]))


def _parted(text: str, in_faq: bool) -> tuple[str, str]:
    """The question that a text opens with, and what follows it. A question may first set out its situation."""
    label = _ASKS.match(text)
    if not label and (not in_faq or _ANSWERS.match(text)):
        return "", text
    opening = label or _COUNTED.match(text)
    text = text[opening.end() :] if opening else text
    answers = [one for one in _ANSWERS.finditer(text) if ":" in one[0] or _QUESTION_END.search(text[: one.start()])]
    if answers and (in_faq or "?" in text[: answers[0].start()]):
        return text[: answers[0].start()].strip(" ;|"), text[answers[0].end() :]
    end = 0
    for start, stop in sentence_spans(text):
        if _QUESTION_END.search(text[start:stop]):
            end = stop
        elif end or not (label or _QUESTION_END.search(text)):
            break
    return text[:end].strip(), text[end:].strip()
