"""Whether a passage of one printing is the same rule as a passage of another. Its id, and so its house rulings, go
with it only then. In doubt it is another rule: a ruling that is left over is reported, and one that moved is not."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache

from rapidfuzz import fuzz

from corpus.documents import Passage
from corpus.languages import LANGUAGES
from corpus.library import StoredPassage
from corpus.printings import Section
from corpus.readers.numbering import heading_number, rule_number
from corpus.small_words import telling_words
from corpus.text import words
from indexer.passages.terms import stem_terms
from kb.vocabulary import load_grammar

_SAME_WORD = 85
_WORDS_OF_A_SUBJECT = 3
_MOST_EXCHANGED = 0.25
_SHORTEST_ALONE = 4
_FEWEST_TO_RENAME = 3
# Errata turn these round, and it is still the rule on that matter.
_MODAL = re.compile(
    r"may|must|shall|cannot|not|no|never|always|only|up|each|every|all|now|nicht|nie|niemals|kein\w*|immer|nur|bis"
    r"|jede\w?|alle|pas|jamais|toujours|doivent|seulement|jusqu|chaque|tous|не|нельзя|никогда|всегда|только|могут"
    r"|долж(?:ен|н\w)|до|кажд\w+"
)
# An opening that leaves it to the heading to say of whom or what the rule speaks.
_LEANING = re.compile(
    r"(?:its?|they|their|he|she|this|these|such|here|may|must|can|cannot|er|sie|es|diese\w?|hier|darf|kann|muss|ils?"
    r"|elles?|ce|cet|cette|ces|peut|doit|ne|он[аои]?|эт\w{1,3}|может|не)\b"
    r"|(?:\w+ )?(?:unit|model|game|scenario|player|attacker|defender|weapon|card|einheit|modell|spiel|szenario"
    r"|angreifer|verteidiger|waffe|karte|figurine|partie|jeu|joueur|attaquant|defenseur|arme|carte"
    r"|отряд|модел|игр|сценари|атакующ|защитник|оружи|карт)\w{0,2}\b"
)


def same_rules(
    old: Sequence[StoredPassage], new: Sequence[Passage], pairs: dict[int, StoredPassage], lang: str
) -> dict[int, StoredPassage]:
    """Of the pairs of a new position and an old passage, those that are one rule."""
    before = [stored.passage for stored in old]
    old_titled, new_titled = (len({one.headings[:1] for one in side if one.headings}) == 1 for side in (before, new))
    sizes = Counter(passage.headings for passage in before)
    repeats = Counter((side, wording(one.text)) for side, passages in enumerate((before, new)) for one in passages)
    carried = Counter(
        (was.passage.headings, new[at].headings) for at, was in pairs.items() if is_unchanged(was.passage, new[at])
    )

    def is_in_place(was: Section, now: Section) -> bool:
        is_renamed = carried[was, now] >= max(_FEWEST_TO_RENAME, sizes[was] * 2 / 3)
        return (
            was == now or _path(was) == _path(now) or _path(was[old_titled:]) == _path(now[new_titled:]) or is_renamed
        )

    def stands_alone(passage: Passage) -> bool:
        text = wording(passage.text)
        is_sentence = len(text.split()) >= _SHORTEST_ALONE and passage.text.endswith(".")
        return is_sentence and repeats[0, text] == repeats[1, text] == 1 and not _LEANING.match(text)

    return {
        at: was
        for at, was in pairs.items()
        if (
            is_rewording(was.passage.text, new[at].text, lang)
            if is_in_place(was.passage.headings, new[at].headings)
            else is_unchanged(was.passage, new[at]) and stands_alone(was.passage)
        )
    }


def is_unchanged(one: Passage, other: Passage) -> bool:
    return one.text == other.text or wording(one.text) == wording(other.text)


def wording(text: str) -> str:
    """The words, without the rule's number."""
    number = rule_number(text)
    return " ".join(words(text.partition(number)[2] if number else text))


def is_rewording(old: str, new: str, lang: str) -> bool:
    """Figures and modals may change, and words come or go, but it must open with the same subject."""
    if old == new or wording(old) == wording(new):
        return True
    was, now = _stems(old, lang), _stems(new, lang)
    gone, come = _lacking(was, now), _lacking(now, was)
    if not was or not now or _lacking(was[:1], now[:1]):
        return False
    if not gone or not come:
        shorter, longer = sorted((was, now), key=len)
        return 2 * len(shorter) >= len(longer) or (len(shorter) > 1 and longer[: len(shorter)] == shorter)
    subject = was[:_WORDS_OF_A_SUBJECT]
    return not _lacking(subject, now[: _WORDS_OF_A_SUBJECT + 1]) and len(gone) <= _MOST_EXCHANGED * len(was)


def is_figure(word: str, lang: str) -> bool:
    return bool(_figures(lang).fullmatch(word))


@cache
def _figures(lang: str) -> re.Pattern[str]:
    spelt = " ".join(phrases for code in LANGUAGES if code == lang for phrases in load_grammar(code).numbers.values())
    stems = {words(stem)[0] + (r"\w*" if open_end else "") for stem, open_end in re.findall(r"(\w+)(\*)?", spelt)}
    return re.compile("|".join([r"[dwдк]?\d[\w.]*", *sorted(stems)]))


def _stems(text: str, lang: str) -> list[str]:
    telling = telling_words(wording(text), [lang])
    return stem_terms([word for word in telling if not is_figure(word, lang) and not _MODAL.fullmatch(word)], lang)


def _lacking(stems: Sequence[str], among: Sequence[str]) -> list[str]:
    """A mended slip of the pen is the same word."""
    return [
        stem for stem in stems if not any(stem[:3] == one[:3] and fuzz.ratio(stem, one) >= _SAME_WORD for one in among)
    ]


def _path(section: Section) -> list[list[str]]:
    """Renumbered, it is the same section. "Scenario 2" is not "Scenario 1"."""
    return [words(heading.replace(heading_number(heading) or "\n", "", 1)) or words(heading) for heading in section]
