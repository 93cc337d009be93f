"""The labelled texts that a game's clause finder is fitted on."""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from corpus.languages import LANGUAGES, Language
from corpus.text import sentences
from kb.examples import Examples, load_chatter, load_examples
from kb.game import Game


class Topic(NamedTuple):
    """What a question is about: a clause, a detail beyond a clause, a gap, or no game at all."""

    kind: Literal["clause", "beyond", "gap", "chatter"]
    id: str


class Lesson(NamedTuple):
    text: str
    lang: Language
    topic: Topic


def shipped_lessons(game: Game) -> Iterator[Lesson]:
    examples = [entry for entry in load_examples(game) if (entry.clause or entry.beyond) not in game.passages]
    chatter = load_chatter()
    topics = _clause_topics(game, examples)
    for lang in LANGUAGES:
        for clause in game.clauses.values():
            title, topic = clause.title.in_language(lang), topics[clause.id]
            yield Lesson(title, lang, topic)
            for sentence in sentences(clause.text.in_language(lang)):
                yield Lesson(f"{title}. {sentence}", lang, topic)
        for gap in game.gaps.values():
            if gap.kind == "absent":
                yield Lesson(gap.text.in_language(lang), lang, Topic("gap", gap.id))
        for entry in examples:
            topic = (
                Topic("clause", entry.clause)
                if entry.clause
                else Topic("beyond", entry.beyond)
                if entry.beyond
                else Topic("gap", str(entry.gap))
            )
            yield from (Lesson(question, lang, topic) for question in entry.of(lang))
        yield from (Lesson(question, lang, Topic("chatter", "")) for question in chatter.of(lang))


def original_lessons(game: Game, lines: Mapping[int, str]) -> Iterator[Lesson]:
    """Each sentence of the original, for the clause on its line whose edition shares most of its wording."""
    from rapidfuzz.fuzz import token_set_ratio

    lang = game.about.original.language if game.about.original else LANGUAGES[0]
    topics = _clause_topics(game, load_examples(game)) if lines else {}
    for number, line in sorted(lines.items()):
        editions = {
            clause.id: clause.text.in_language(lang)
            for clause in game.clauses.values()
            if clause.lines[0] <= number <= clause.lines[1]
        }
        for sentence in sentences(line.replace(";", ".")) if editions else []:
            if any(character.isalpha() for character in sentence):
                closest = max(editions, key=lambda clause: token_set_ratio(sentence, editions[clause]))
                yield Lesson(sentence, lang, topics[closest])


def _clause_topics(game: Game, examples: list[Examples]) -> dict[str, Topic]:
    """What a clause's own words teach: the clause, unless it is only a heading or a pointer to a gap."""
    hollow = {entry.instead_of: Topic("gap", str(entry.gap)) for entry in examples if entry.instead_of}
    return {clause: hollow.get(clause, Topic("clause", clause)) for clause in game.clauses}
