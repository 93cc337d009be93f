"""The requests that have a language model write lessons. Each fits a context of 4,096 tokens with its reply."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from pydantic import JsonValue

from corpus.languages import Language
from corpus.messages import Catalogue
from corpus.stems import stem
from corpus.text import words
from engine.library.teachable import Rule, question_key
from engine.teaching import prompts
from indexer.chat.client import Chat
from indexer.chat.errors import ChatError
from indexer.chat.replies import Shape

say = Catalogue(__file__)

_LONGEST_PASSAGE = 4000
_MOST_RESTATED = 3000
"""Characters in one reply."""
_NEIGHBOUR = 160
_LONGEST_HEADINGS = 300
_BARE_ITEM = 60
_EXTRACTS = 4500
_SHORTEST_EXTRACT = 150
_WORDS_OF_A_QUESTION = range(2, 60)
_MOST_QUESTIONS = 16


@dataclass(frozen=True)
class Writer:
    chat: Chat
    game_name: str
    waiting: Callable[[ChatError, float], None]

    def questions(self, rule: Rule, before: str, after: str) -> list[str] | None:
        """None for a passage that is no rule."""
        counts = prompts.question_counts(rule.lang, 2 if len(rule.text) < _BARE_ITEM else 5)
        data = {"before": before[-_NEIGHBOUR:], **self._passage(rule), "after": after[:_NEIGHBOUR]}
        shape = prompts.questions_shape(counts, with_kind=True)
        reply = self._reply(prompts.lesson_instructions(counts), data, shape, 700).model_dump()
        if reply["kind"] != "rule":
            return None
        if questions := _usable((one for lang in counts for one in reply[lang]), " ".join(map(str, data.values()))):
            return questions
        raise ChatError("reply", say("The language model wrote no question of its own."))

    def restatements(self, rule: Rule, languages: Sequence[Language]) -> dict[str, str]:
        """A passage that is too long for one reply gets none."""
        said: dict[str, str] = {}
        at_once = _MOST_RESTATED // max(1, len(rule.text))
        for start in range(0, len(languages), at_once) if at_once else ():
            some = tuple(languages[start : start + at_once])
            instructions, shape = prompts.restatement_instructions(some), prompts.restatements_shape(some)
            tokens = 100 + len(some) * (20 + len(rule.text) * 2 // 3)
            said |= self._reply(instructions, self._passage(rule), shape, tokens).model_dump()
        return said

    def terms(self, part: Sequence[Rule], count: int) -> dict[str, list[str]]:
        """Only terms that the book really uses, with their slang."""
        reply = self._reply(prompts.term_instructions(count), self._extracts(part), prompts.Terms, 900)
        lang = part[0].lang
        book = f" {_stems(' '.join(text for rule in part for text in (*rule.headings, rule.text)), lang)} "
        return {one.term: one.slang for one in reply.terms if f" {_stems(one.term, lang) or '?'} " in book}

    def unanswered(self, part: Sequence[Rule], own: int) -> list[str]:
        """The model has seen only extracts, so the book may well answer some."""
        counts = prompts.question_counts(part[0].lang, own)
        shape = prompts.questions_shape(counts, with_kind=False)
        reply = self._reply(prompts.unanswered_instructions(counts), self._extracts(part), shape, 700).model_dump()
        return _usable((one for lang in counts for one in reply[lang]), " ".join(rule.text for rule in part))

    def is_reachable(self) -> bool:
        try:
            self.chat.reply('Reply with {"terms": []}.', {}, prompts.Terms, seconds=60, tokens=20)
        except ChatError as error:
            return error.cause == "reply"
        return True

    def _reply(self, instructions: str, data: dict[str, JsonValue], shape: type[Shape], tokens: int) -> Shape:
        data = {"game": self.game_name, **data}
        return self.chat.reply(instructions, data, shape, tokens=tokens, waiting=self.waiting)

    def _passage(self, rule: Rule) -> dict[str, JsonValue]:
        return {"headings": " › ".join(rule.headings)[-_LONGEST_HEADINGS:], "passage": rule.text[:_LONGEST_PASSAGE]}

    def _extracts(self, part: Sequence[Rule]) -> dict[str, JsonValue]:
        """The beginnings of passages from all over the part."""
        some = part[:: 1 + (len(part) - 1) * _SHORTEST_EXTRACT // _EXTRACTS]
        lines = (": ".join((*(last[:_BARE_ITEM] for last in rule.headings[-1:]), rule.text)) for rule in some)
        return {"extracts": [line[: _EXTRACTS // len(some)] for line in lines]}


def parts_of(rules: Sequence[Rule], most: int) -> Iterator[Sequence[Rule]]:
    """About so many stretches of the books, each in one language; fewer where they are short."""
    total = sum(len(rule.text) for rule in rules)
    for _, same in groupby(sorted(rules, key=lambda rule: rule.lang), lambda rule: rule.lang):
        book = list(same)
        length = sum(len(rule.text) for rule in book)
        count = max(1, min(round(most * length / total), len(book), 1 + 3 * length // _EXTRACTS))
        yield from (book[at * len(book) // count : (at + 1) * len(book) // count] for at in range(count))


def _usable(questions: Iterable[str], text: str) -> list[str]:
    """Each once, and none that is copied from the book."""
    book, by_key = question_key(text), {question_key(question): question for question in questions}
    usable = [one for key, one in by_key.items() if len(key.split()) in _WORDS_OF_A_QUESTION and key not in book]
    return usable[:_MOST_QUESTIONS]


def _stems(text: str, lang: str) -> str:
    return " ".join(stem(word, lang) for word in words(text))
