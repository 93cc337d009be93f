"""Telling a line that merely ran out of room from one that ends a paragraph, and mending the words cut there."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from corpus.readers.blocks import Block, ends_sentence, starts_lower
from corpus.readers.numbering import BULLETS, doubtful_number, is_measure, opens_item, rule_number
from corpus.readers.questions import is_marked

WIDEST_WRAP = 135
NARROWEST_WRAP = 24
_AWAITS_NUMBER = re.compile(
    r"(?:\b(?:see|rules?|sections?|in|of|and|or|to|per|under|siehe|regel|abschnitt|kapitel|unter|und|oder|am|im|der|die"
    r"|das|dem|den|voir|règle|et|ou|de|à|см\.?|раздел\w*|пункт\w*|правил\w+|в|и|или|на)|[§(])$",
    re.IGNORECASE,
)
_LABEL = re.compile(r"(?:[^\s:.,]{1,20}\s){0,4}[^\s:.,]{0,20}:\s?\S")
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_HANGING = re.compile(
    r"(?:[,\u00ad]|\w-| (?:the|an?|and|or|of|in|see|its|der|die|das|den|dem|des|eine[mnrs]?|und|oder|von|im|zu[mr]"
    r"|les?|la|une?|du|de|et|ou|и|или|в|на|с))$"
)
_FIGURE = re.compile(r"\d+")
_CUT_WORD = re.compile(r"([^\W\d_]+(?:-[^\W\d_]+)*)[-‐] $")
_AFTER_SUSPENDED_HYPHEN = {"und", "oder", "bzw", "sowie", "and", "or", "и", "или"}
_ALWAYS_HYPHENATED = re.compile(
    r"(?:well|self|half|two|three|demi|кое)-.+|.+-(?:ci|là|mêmes?|либо|нибудь)|peut-être|au-de(?:ssus|ssous)"
    r"|.+[td]-(?:ils?|elles?)|(?:кто|что|кого|чего|кому|кем|чем|где|куда|когда|как\w{0,3})-то|из-(?:за|под)"
    r"|по-\w{4,}[ое]му|во?-(?:первых|вторых|третьих)"
)
_ENDING = re.compile(r"[^\W\d_]?(?:e[drnst]|ers|ing|ions?|ly|ments?|ung(?:en)?|eurs?|ние|ния|ся|ть)|ment|tures?")
_TELLING = 60
"""Fewer lines than these cannot show that a book never hyphenates."""


def hangs(line: str) -> bool:
    """Whether it ends where no sentence or heading can."""
    return bool(_HANGING.search(line[-12:]))


def are_labelled(*lines: str) -> bool:
    """As the lines of a unit's profile are: "Move: 6"."""
    return all(_LABEL.match(line) and line[0].isupper() for line in lines)


def starts_afresh(line: str, following: str) -> bool:
    """Whether the following line opens a rule, an item or an answer, and is not a number that was wrapped."""
    if following[:1] in BULLETS or is_marked(following) or are_labelled(line, following):
        return True
    if number := doubtful_number(following):
        above = rule_number(line) or doubtful_number(line) or ""
        is_sibling = above.split(".")[0] == number.split(".")[0] and not is_measure(following, len(number))
        return (ends_sentence(line) or is_sibling) and not _AWAITS_NUMBER.search(line[-20:])
    if not (rule_number(following) or opens_item(following)):
        return False
    if following[:1] in "–—":  # a dash in mid-sentence
        return ends_sentence(line) or line.endswith((":", ";")) or line[:1] == following[:1]
    unclosed_bracket = line.count("(") > line.count(")") and ")" in following.split()[0]
    return following[0] in "-*+" or not (unclosed_bracket or _AWAITS_NUMBER.search(line[-20:]))


@dataclass(frozen=True)
class Wrapping:
    """The habit of one plain text."""

    width: int
    is_wrapped: bool

    @classmethod
    def of(cls, lines: Sequence[str]) -> "Wrapping":
        lengths = sorted(len(line) for line in lines if line.strip() and "|" not in line) or [0]
        unfinished = [len(line) for line, following in pairwise(lines) if _runs_on(line, following)]
        # Where lines run on, they show the width best: the file may also hold many short or overlong ones.
        widths = sorted(unfinished) or lengths
        width = widths[len(widths) * 9 // 10]
        full = [pair for pair in pairwise(lines) if 0.75 * width <= len(pair[0]) <= 1.25 * width and pair[1].strip()]
        running_on = sum(_runs_on(*pair) for pair in full)
        overlong = sum(length > 1.5 * width for length in lengths) > len(lengths) / 4
        return cls(width, width >= NARROWEST_WRAP and not overlong and running_on > len(full) / 5)

    def joins(self, line: str, following: str) -> bool:
        if starts_afresh(line.strip(), following.strip()):
            return False
        reach = len(line) + 1 + len(following.split()[0])
        if _runs_on(line, following) and (line.endswith((",", "-")) or reach > 0.6 * self.width):
            return self.is_wrapped or len(line) >= NARROWEST_WRAP
        if hangs(line) and len(line) >= NARROWEST_WRAP and reach > 0.6 * self.width:
            return True
        closed = ends_sentence(line) or line.endswith(":")
        return self.is_wrapped and reach > (0.97 if closed else 0.8) * self.width and len(line) < 1.5 * self.width


def _runs_on(line: str, following: str) -> bool:
    unfinished = bool(line.strip()) and not ends_sentence(line) and not line.endswith((":", ";"))
    return unfinished and starts_lower(following) and not opens_item(following.lstrip())


def mend_hyphens(blocks: Sequence[Block]) -> None:
    """Joins the words that a line's end cut. The document's own spelling decides whether the hyphen stays."""
    cuts = [
        (block, index, cut[1], rest[0])
        for block in blocks
        for index, (part, following) in enumerate(pairwise(block.parts))
        if part.text.endswith(("- ", "‐ "))
        and (cut := _CUT_WORD.search(part.text[-60:]))
        and (rest := _WORD.match(following.text) or _FIGURE.match(following.text))
    ]
    if not cuts:
        return
    known = Counter(word for block in blocks for word in _WORD.findall(block.text.lower()))
    known.subtract(half.lower() for *_, head, tail in cuts for half in (head, tail))
    # Positive where the document hyphenates words, negative where it breaks only at hyphens that were there.
    habit = sum((known[f"{head}{tail}".lower()] > 0) - (known[f"{head}-{tail}".lower()] > 0) for *_, head, tail in cuts)
    lines = sum(len(block.parts) - 1 for block in blocks)
    if habit <= 0:
        habit = -1 if 100 * len(cuts) < lines or (habit < 0 and lines >= _TELLING) else 0
    for block, index, head, tail in cuts:
        part = block.parts[index]
        block.parts[index] = replace(part, text=part.text[:-2] + _joint(head, tail, known, habit))


def _joint(head: str, tail: str, known: Counter[str], habit: int) -> str:
    if known[f"{head}{tail}".lower()] > known[f"{head}-{tail}".lower()]:
        return ""
    if tail in _AFTER_SUSPENDED_HYPHEN:
        return "- "
    if known[f"{head}-{tail}".lower()] > 0 or len(head) == 1 or tail.isdigit():
        return "-"
    if (
        _ALWAYS_HYPHENATED.fullmatch(f"{head}-{tail}".lower())
        or head.isupper() != tail.isupper()
        or (tail[0].isupper() and not tail.isupper())
    ):
        return "-"
    is_fragment = not known[head.lower()] > 0 and not known[tail.lower()] > 0 and _ENDING.fullmatch(tail)
    if habit > 0 or is_fragment:
        return ""
    both_words = known[head.lower()] > 0 and known[tail.lower()] > 0
    return "-" if habit < 0 or both_words or "-" in head + tail else ""
