"""Headings that no style marks, known by their numbering and their type."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from corpus.readers.blocks import Block, ends_sentence, starts_lower
from corpus.readers.numbering import doubtful_number, heading_number, rule_number
from corpus.readers.questions import asks, is_marked

LONGEST_HEADING = 120
LARGER_TYPE = 1.12
# Among headings of one size, numbered ones rank by their depth, and these come after them.
_CAPITALS, _BOLD, _BARE = 7, 8, 9
_RANKS = 10
_LABEL_AND_VALUE = re.compile(r":\s+\S")
_LABELLED_TITLE = re.compile(r"[^\W\d_]+(?P<step> \d{1,2}| [IVX]{1,4})?\s?: [A-ZÀ-ÞА-ЯЁ][^\d:]+")
_ROMAN_ITEM = re.compile(r"[IVX]{1,5}[.)]? ")
_SECOND_SENTENCE = re.compile(r"[^\W\d_]{4}[.!?] +[A-ZÀ-ÞА-ЯЁ]")


def mark_headings(blocks: Sequence[Block]) -> None:
    """Turns paragraphs into headings, which rank below any that the file itself marks."""
    has_styles = sum(block.kind == "heading" for block in blocks) > 1
    body = _body_size(blocks)
    bold_stands_out = sum(len(block.text) * (1 if block.bold else -1) for block in blocks) < 0
    ranks: dict[int, int] = {}
    for index, block in enumerate(blocks):
        if block.kind in ("heading", "row") or not _could_head(block.text):
            continue
        before = blocks[index - 1] if index and index - 1 not in ranks else None
        after = blocks[index + 1] if index + 1 < len(blocks) else None
        rank = _rank_by_type(block, body, bold_stands_out) or _rank_by_number(block, before, after, has_styles)
        if rank is None and not has_styles and after and block.size >= body - 0.5:
            rank = _rank_by_wording(block, before, after)
        if rank is not None:
            ranks[index] = rank
    sizes = sorted({_size(blocks[index], body) for index in ranks}, reverse=True)
    for index, rank in ranks.items():
        opens_chapter = rank >= _CAPITALS and 1 < ranks.get(index + 1, _BARE) < _CAPITALS
        blocks[index].kind = "heading"
        blocks[index].level = _RANKS * (1 + sizes.index(_size(blocks[index], body))) + (1 if opens_chapter else rank)


def still_open(path: Sequence[Block], heading: Block) -> list[Block]:
    """The headings under which a new one stands. Chapter 5's title is not over 6.1, even if 6 has none."""
    above = [other for other in path if other.level < heading.level]
    chapters = [number.split(".")[0] for other in (*path, heading) if (number := heading_number(other.text))]
    if (_depth(heading.text) or 0) > 1 and len(chapters) > 1 and chapters[-1] != chapters[-2]:
        return [other for other in above if other.level < _RANKS or other.level // _RANKS < heading.level // _RANKS]
    return above


def over_rule(path: Sequence[Block], number: str, sub_rules: Mapping[int, str]) -> list[Block]:
    """The headings over a numbered rule. That of 6.3 is not over 6.4, though some books put 6.31 under it."""
    for at, heading in enumerate(path):
        section = (sub_rules.get(id(heading)) or heading_number(heading.text) or "").removesuffix(".0")
        if "." in section and number.split(".")[0] == section.split(".")[0] and not number.startswith(section):
            return list(path[:at])
    return list(path)


def _body_size(blocks: Sequence[Block]) -> float:
    sizes: Counter[float] = Counter()
    for block in blocks:
        if block.kind != "row":
            sizes[block.size] += len(block.text)
    return sizes.most_common(1)[0][0] if sizes else 0


def _size(block: Block, body: float) -> int:
    return round(max(block.size, body))


def _could_head(text: str) -> bool:
    return len(text) <= LONGEST_HEADING and sum(map(str.isalpha, text)) > 1 and not is_marked(text)


def _depth(text: str) -> int | None:
    number = heading_number(text)
    return number.removesuffix(".0").count(".") + 1 if number else None


def _is_phrase(text: str, most_words: int) -> bool:
    text = text.partition(" (")[0] if text.endswith(")") else text
    return len(text.split()) <= most_words and not ends_sentence(text) and not text.endswith((",", ";"))


def _adjoin(before: Block, block: Block) -> bool:
    above, below = before.parts[-1].lines, block.parts[0].lines
    return not (above and below) or below[0] - above[1] <= 1


def _rank_by_type(block: Block, body: float, bold_stands_out: bool) -> int | None:
    text = block.text
    if block.size > LARGER_TYPE * body > 0 and (not text.endswith((".", ",")) or len(text.split()) <= 4):
        return _depth(text) or _CAPITALS
    is_bold = block.bold and bold_stands_out and block.size >= body - 1.5
    if is_bold and _is_phrase(text, 10) and not starts_lower(text) and not _LABEL_AND_VALUE.search(text):
        return _depth(text) or (None if block.kind == "item" else _CAPITALS if text.isupper() else _BOLD)
    return None


def _rank_by_number(block: Block, before: Block | None, after: Block | None, has_styles: bool) -> int | None:
    text, depth = block.text, _depth(block.text)
    if depth is None or after is None or not _is_phrase(text, 10) or _LABEL_AND_VALUE.search(text[12:]):
        return None
    if _SECOND_SENTENCE.search(text):
        return None
    if number := rule_number(text):
        # A short rule with no full stop is followed by its sibling, a heading by its text or its first rule.
        doubtful = doubtful_number(after.text) or ""
        following = doubtful if doubtful.split(".")[0] == number.split(".")[0] else rule_number(after.text)
        return depth if following is None or _is_within(following, number) else None
    if not has_styles and _is_within(rule_number(after.text) or "", heading_number(text) or ""):
        return depth
    in_list = any(other and other.kind != "heading" and _depth(other.text) == 1 for other in (before, after))
    introduced = before is not None and before.text.endswith(":")
    is_count = block.kind != "item" and not text.isupper() and not rule_number(after.text)
    return None if in_list or introduced or is_count or has_styles or not _is_phrase(text, 6) else depth


def _is_within(number: str, section: str) -> bool:
    return bool(re.match(re.escape(section.removesuffix(".0")) + r"[.a-z]", number))


def _is_labelled_title(block: Block, before: Block | None, after: Block) -> bool:
    """As "Phase 2: Movement" between two paragraphs, and not "Speed: Fast" among a unit's other values."""
    title = _LABELLED_TITLE.fullmatch(block.text)
    if not title or block.kind != "paragraph" or not _is_phrase(block.text, 6):
        return False
    stands_alone = ends_sentence(before.text) if before else bool(title["step"])
    return stands_alone and after.kind == "paragraph" and ends_sentence(after.text)


def _rank_by_wording(block: Block, before: Block | None, after: Block) -> int | None:
    text = block.text
    if _is_labelled_title(block, before, after):
        return _BARE
    if starts_lower(text) or _LABEL_AND_VALUE.search(text) or after.kind == "heading":
        return None
    if block.kind == "paragraph" and text.isupper() and _is_phrase(text, 8) and not after.text.isupper():
        return _CAPITALS
    if not _is_phrase(text, 4) or any(map(str.isdigit, text)):
        return None
    if block.kind == "item" and (after.kind != "paragraph" or (before and before.kind == "item")):
        return None
    if text.endswith(":"):
        return _BARE if after.kind == "paragraph" and len(text.split()) <= 2 else None
    in_list = before is not None and (
        before.text.endswith(":") or (_is_phrase(before.text, 3) and _adjoin(before, block))
    )
    in_list |= before is not None and all(_ROMAN_ITEM.match(one.text) for one in (before, block, after))
    leads_text = ends_sentence(after.text) or len(after.text) > 1.5 * len(text) or rule_number(after.text)
    return _BARE if (leads_text or asks(after.text)) and not in_list else None
