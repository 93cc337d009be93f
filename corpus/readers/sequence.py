"""Each block's own rule number. Before a small letter, only its neighbours tell "6.5 infantry" from "2.5 inches"."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence

from corpus.readers.blocks import Block
from corpus.readers.numbering import doubtful_number, heading_number, is_measure, rule_number

_WIDEST_STEP = 3
_ROMAN = re.compile(r"\(?([IVX]{1,5})[.)]? ")


def own_numbers(blocks: Sequence[Block]) -> dict[int, str]:
    """Under the index of each block that opens with one."""
    numbers, doubtful = {}, {}
    for index, block in enumerate(blocks):
        if block.kind == "row":
            continue
        if number := (heading_number if block.kind == "heading" else rule_number)(block.text):
            numbers[index] = number
        elif number := doubtful_number(block.text):
            doubtful[index] = number
    taken = set(numbers.values())
    measures = {index for index, number in doubtful.items() if is_measure(blocks[index].text, len(number))}
    known = numbers | doubtful
    places = sorted(known.keys() - measures)
    for index, number in doubtful.items():
        before, after = bisect_left(places, index) - 1, bisect_right(places, index)
        follows = before >= 0 and _comes_next(known[places[before]], number)
        precedes = after < len(places) and _comes_next(number, known[places[after]])
        if number not in taken and (follows and precedes if index in measures else follows or precedes):
            numbers[index] = number
    return numbers


def nest_sub_rules(blocks: Sequence[Block], numbers: Mapping[int, str]) -> dict[int, str]:
    """Ranks the headings I, II and so on below the rule that they follow. Returns its number by their identities."""
    found: dict[int, str] = {}
    places = sorted(numbers)
    rule, highest, last_level, has_begun = "", 0, 0, False
    for index, block in enumerate(blocks):
        if index in numbers:
            rule, has_begun = numbers[index], False
            highest = block.level if block.kind == "heading" else last_level + 1
        elif block.kind == "heading":
            label, after = _ROMAN.match(block.text), bisect_right(places, index)
            # One that stands over the rules of another chapter is that chapter's title.
            following = numbers[places[after]] if after < len(places) else rule
            is_title = following.split(".")[0] != rule.split(".")[0] and "." in following.removesuffix(".0")
            if label and "." in rule and block.level >= highest and (has_begun or (label[1] == "I" and not is_title)):
                found[id(block)], has_begun = rule, True
                block.level += block.level == highest and blocks[places[after - 1]].kind == "heading"
            elif block.level <= highest:
                rule = ""
        if block.kind == "heading" and id(block) not in found:
            last_level = block.level
    return found


def _comes_next(first: str, second: str) -> bool:
    (chapter, rule), (next_chapter, next_rule) = _place(first), _place(second)
    if chapter == next_chapter:
        return 0 < next_rule - rule <= _WIDEST_STEP
    return next_chapter == chapter + 1 and next_rule <= 1


def _place(number: str) -> tuple[int, int]:
    chapter, rule = (int("".join(filter(str.isdecimal, part))) for part in f"{number}.0".split(".")[:2])
    return chapter, rule
