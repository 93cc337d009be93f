"""Fractions, roots and raised figures, which a page sets on several levels, each as a word of its line."""

from bisect import bisect
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

from corpus.readers.pdf.drawings import Drawings
from corpus.readers.pdf.words import Rect, Word
from corpus.readers.scripts import Script, in_script, operand

_MOST_BARS = 300  # more than these make a drawing
_HIGHEST, _LOWEST = 1.3, 1.5
"""How far from its bar a fraction's words may have their baselines, in widths of the type's size."""


def with_formulas(words: list[Word], drawn: Drawings) -> list[Word]:
    bars = [*drawn.strokes, *(rect for rect in drawn.pictures if rect[3] - rect[1] < 2)]
    by_height = sorted(words, key=lambda word: word.baseline) if bars else []
    baselines = [word.baseline for word in by_height]
    for bar in sorted(dict.fromkeys(bars), key=lambda bar: bar[2] - bar[0])[:_MOST_BARS]:  # the innermost first
        near = by_height[bisect(baselines, bar[1]) : bisect(baselines, bar[1] + 30)]
        if any(_is_within(word, bar) or "√" in word.text for word in near):
            words = _with_root(words, bar) or _with_fraction(words, bar, drawn.rules) or words
    return _with_scripts(_with_bare_fractions(words))


def _with_root(words: list[Word], bar: Rect) -> list[Word] | None:
    for at, sign in enumerate(words):
        if "√" in sign.text and sign.left < bar[0] < sign.right + 2 and -2 < sign.baseline - bar[1] < 2 * sign.size:
            under = _run(words[at + 1 :], lambda word: _is_within(word, bar) and word.baseline > bar[1])
            before, _, start = sign.text.rpartition("√")
            level = sign if start or not under else under[0]
            text = f"{before}√{operand(_text([replace(sign, text=start)] * bool(start) + under))}"
            root = replace(level, text=text, left=sign.left, right=bar[2], order=sign.order, spaced=sign.spaced)
            return [*words[:at], root, *words[at + 1 + len(under) :]]
    return None


def _with_fraction(words: list[Word], bar: Rect, rules: Sequence[Rect]) -> list[Word] | None:
    """Its two parts follow each other in the file and are centred on the bar, which is as long as the longer."""
    left, y, right, _ = bar
    turns = (at for at, (one, other) in enumerate(pairwise(words), 1) if one.baseline < y < other.baseline)
    if not (at := next((at for at in turns if _is_within(words[at - 1], bar) and _is_within(words[at], bar)), 0)):
        return None
    size = words[at].size
    above = _run(words[at - 1 :: -1], lambda word: _is_within(word, bar) and 0 < y - word.baseline < _HIGHEST * size)
    below = _run(words[at:], lambda word: _is_within(word, bar) and 0 < word.baseline - y < _LOWEST * size)
    above.reverse()
    if not (above and below):
        return None
    width = max(map(_width, (above[-1], below[0])))
    is_filled = min(above[0].left, below[0].left) - left < 0.6 * width
    if not (is_filled and all(_is_centred_phrase(part, bar, width) for part in (above, below))):
        return None
    before, after = words[: at - len(above)], words[at + len(below) :]
    on_axis = [word for word in (*before[-1:], *after[:1]) if 0.1 < (word.baseline - y) / word.size < 0.5]
    if not on_axis and not _stands_alone(above[0], below[0], bar, rules):
        return None
    line = on_axis[0] if on_axis else replace(below[0], baseline=y + 0.3 * size)
    return [*before, _fraction(_text(above), _text(below), line, left, right, above[0].order), *after]


def _stands_alone(above: Word, below: Word, bar: Rect, rules: Sequence[Rect]) -> bool:
    """With no line of text to stand in, it must not be an underlined title or two cells of a table."""
    left, y, right, _ = bar
    is_even = abs(above.size - below.size) < 0.1 * below.size and not above.bold
    is_close = y - above.baseline > 0.2 * above.size and below.baseline - y < 1.15 * below.size
    level = (rule for rule in rules if rule[1] - 2 < y < rule[3] + 2)
    is_joined = any(rule[0] < left - 2 < rule[2] + 2 or rule[0] - 2 < right + 2 < rule[2] for rule in level)
    return is_even and is_close and not is_joined


def _is_within(word: Word, bar: Rect) -> bool:
    return bar[0] - 0.2 * _width(word) < word.left and word.right < bar[2] + 0.2 * _width(word)


def _width(word: Word) -> float:
    """The size of its type, as measured along the line: a formula's frame may have been stretched."""
    return max(word.size, 1.8 * (word.right - word.left) / len(word.text))


def _is_centred_phrase(words: Sequence[Word], bar: Rect, size: float) -> bool:
    is_centred = abs(words[0].left + words[-1].right - bar[0] - bar[2]) < 0.8 * size
    return is_centred and all(-0.5 * size < other.left - one.right < 0.7 * size for one, other in pairwise(words))


def _run(words: Sequence[Word], belongs: Callable[[Word], bool]) -> list[Word]:
    return list(takewhile(belongs, words))


def _text(words: Sequence[Word]) -> str:
    return _joined(_with_scripts(words))


def _joined(words: Sequence[Word]) -> str:
    """The spaces that PDFium guesses around a formula's signs are uneven, so only those between words stay."""
    text = ""
    for word in words:
        text += " " * (word.spaced and text[-1:].isalnum() and word.text[0].isalnum()) + word.text
    return text


def _fraction(above: str, below: str, line: Word, left: float, right: float, order: int) -> Word:
    text = f"{operand(above)}/{operand(below)}"
    return replace(line, text=text, left=left, right=right, order=order, spaced=True, is_fraction=True)


def _with_bare_fractions(words: list[Word]) -> list[Word]:
    """Without a bar: a word or figure above a figure, with the line of a word beside them passing between the two."""
    kept: list[Word] = []
    for word in words:
        upper = kept[-1] if kept else None
        if upper and _are_stacked(upper, word):
            left, right = min(upper.left, word.left), max(upper.right, word.right)
            level = (
                one for one in words if 0.1 < (word.baseline - one.baseline) / (word.baseline - upper.baseline) < 0.7
            )
            if beside := next(
                (one for one in level if 0 < max(left - one.right, one.left - right) < 0.8 * one.size), None
            ):
                word = _fraction(kept.pop().text, word.text, beside, left, right, upper.order)
        kept.append(word)
    return kept


def _are_stacked(upper: Word, lower: Word) -> bool:
    is_beneath = 0.6 * lower.size < lower.baseline - upper.baseline < 1.7 * lower.size
    is_centred = is_beneath and abs(upper.left + upper.right - lower.left - lower.right) < 0.5 * lower.size
    return is_centred and lower.text.isdecimal() and upper.text[-1].isalnum() and not upper.is_fraction


def _with_scripts(words: Sequence[Word]) -> list[Word]:
    """What is raised, or is a lowered figure, becomes part of the word that it touches."""
    kept: list[Word] = []
    taken = 0
    for at, word in enumerate(words):
        if at < taken:
            continue
        last = kept[-1] if kept else None
        if last and not word.is_fraction and -0.2 < (word.left - last.right) / max(last.size, word.size) < 0.12:
            if script := _script(word, last):
                run = _script_run(words[at:])
                text = last.text + in_script(_joined(run), script, last.text)
                kept[-1], taken = replace(last, text=text, right=run[-1].right), at + len(run)
                continue
            if _script(last, word) == "super" and any(map(str.isdigit, last.text)):
                text = in_script(kept.pop().text, "super", "") + word.text
                word = replace(word, text=text, left=last.left, spaced=last.spaced)
            elif (last.text[-1].isdigit() or at == taken) and word.text[0] in ".,;:)/":
                word = replace(word, spaced=False)
        kept.append(word)
    return kept


def _script_run(words: Sequence[Word]) -> list[Word]:
    """The first, and those that go on at its height, as in n + 1."""
    run = [words[0]]
    for last, word in pairwise(words):
        if abs(word.baseline - last.baseline) > 0.1 * last.size or not -1 < word.left - last.right < 0.6 * last.size:
            break
        run.append(word)
    return run


def _script(word: Word, base: Word) -> Script | None:
    rise = (base.baseline - word.baseline) / base.size
    if not 0.4 < word.size / base.size < 0.87:
        return None
    if 0.15 < rise < 0.7:
        return "super"
    return "sub" if -0.55 < rise < -0.04 and any(map(str.isdigit, word.text)) else None
