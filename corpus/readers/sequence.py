"""Each block's own rule number. Before a small letter, only its neighbours tell "6.5 infantry" from "2.5 inches"."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from corpus.readers.blocks import Block
from corpus.readers.numbering import doubtful_number, heading_number, is_measure, rule_number

_WIDEST_STEP = 3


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


def _comes_next(first: str, second: str) -> bool:
    (chapter, rule), (next_chapter, next_rule) = _place(first), _place(second)
    if chapter == next_chapter:
        return 0 < next_rule - rule <= _WIDEST_STEP
    return next_chapter == chapter + 1 and next_rule <= 1


def _place(number: str) -> tuple[int, int]:
    chapter, rule = (int("".join(filter(str.isdecimal, part))) for part in f"{number}.0".split(".")[:2])
    return chapter, rule
