"""Text that was left in the source's language."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher

from corpus.messages import Catalogue
from corpus.small_words import small_words
from corpus.text import Span
from engine.translation.bitext import Bitext
from engine.translation.faults.registry import Evidence, Fault, Stage, certain, changed, resting_on, translation_check
from engine.translation.language.lexicon import WORD

say = Catalogue(__file__)

_QUOTATION_MARKS = '«„“"(‘'
_SURELY_A_SENTENCE = 6
_LIKE_A_NAME = 4
_CODE = re.compile(r"\w[_=|]|[=|:/][^\W\d]")


@translation_check(Stage.LANGUAGE, Evidence.FORM, any_language=True)
def copied_words(pair: Bitext) -> Iterator[Fault]:
    if pair.source.lang == pair.target.lang:
        return
    if set(WORD.findall(pair.source.lower)).isdisjoint(WORD.findall(pair.target.lower)):
        return
    swapped = say("The source has words in the translation’s language: “{source}”. Are the two files swapped?")
    left, right = (list(WORD.finditer(side.lower)) for side in (pair.source, pair.target))
    for i, j, size in SequenceMatcher(None, [w[0] for w in left], [w[0] for w in right]).get_matching_blocks()[:-1]:
        source = (left[i].start(), left[i + size - 1].end())
        target = (right[j].start(), right[j + size - 1].end())
        if _CODE.search(pair.target.plain, max(target[0] - 1, 0), target[1] + 1):
            continue
        if size >= _SURELY_A_SENTENCE and _is_in_target_language(pair, [word[0] for word in left[i : i + size]]):
            yield changed("untranslated", swapped, pair, source, target)
        elif _is_foreign(pair, target, whole=size == len(right)):
            fault = changed("untranslated", say("Left untranslated: “{target}”"), pair, source, target)
            is_short = size <= _LIKE_A_NAME and pair.setting.is_paired
            yield (
                resting_on(Evidence.HINT, fault)
                if is_short
                else certain(fault, size == len(right) >= _SURELY_A_SENTENCE)
            )


def _is_in_target_language(pair: Bitext, words: list[str]) -> bool:
    ours, theirs = (
        sum(len(w) > 1 and w in small_words(side.lang) for w in words) for side in (pair.source, pair.target)
    )
    return theirs > 2 * ours + (pair.target.lang != "ru")


def _is_foreign(pair: Bitext, span: Span, *, whole: bool) -> bool:
    """Names, titles and borrowed words are the same in every language, so it takes words that are none of these."""
    source, target = pair.source, pair.target
    written = WORD.findall(target.plain[slice(*span)])
    words = WORD.findall(target.lower[slice(*span)])
    if (
        not whole
        and len(words) < _SURELY_A_SENTENCE
        and target.plain[: span[0]].rstrip().endswith((*_QUOTATION_MARKS,))
    ):
        return False
    if source.lang == "ru" and any("а" <= word[0] <= "я" for word in words):
        return any(len(word) > 3 for word in words)
    small = sum(len(word) > 1 and word in small_words(source.lang) - small_words(target.lang) for word in words)
    lower_case = sum(word.islower() and len(word) > 3 for word in written)
    foreign = sum(
        any(not mention.vague for mention in source.lexicon.mentions(word)) and not target.lexicon.mentions(word)
        for word in words
    )
    if whole and (source.lang == "de" or len(words) < 3 or lower_case) and foreign >= len(words) / 2:
        return not all(map(str.isupper, written))
    if target.lang == "ru" and lower_case >= 2:
        return True
    return len(words) >= 3 and lower_case >= 1 and (small + foreign >= 2 or lower_case >= _SURELY_A_SENTENCE)
