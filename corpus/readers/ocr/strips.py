"""A page's ink cut into strips: a line of a column, or of a table's cell.

Tesseract's own search for lines passes over figures that stand alone, and those are what a chart is made of.
"""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from corpus.readers.ocr.ink import Area, Ink, Pixels

_TALLEST = 9
"""In letters. A taller mark is a picture."""


@dataclass(frozen=True)
class Strip:
    left: int
    top: int
    darkness: Pixels
    marks: NDArray[np.int32]
    """Left, top, width, height and area of each letter on the page, from the left."""
    in_picture: bool

    @cached_property
    def height(self) -> float:
        """Of its small letters, or of its capitals if it has no others."""
        tall = self.marks[self.marks[:, 3] > 0.45 * np.percentile(self.marks[:, 3], 80), 3]
        return float(np.percentile(tall, 30, method="lower"))

    @property
    def baseline(self) -> float:
        return float(np.percentile(self.marks[:, 1] + self.marks[:, 3], 40, method="lower"))

    def picture(self, start: int = 0, end: int | None = None) -> Image.Image:
        return Image.fromarray(255 - self.darkness[:, start:end])

    def stroke(self, start: int, end: int) -> float:
        """How thick the strokes are between these columns: their ink over the length of their outline."""
        ink, outline = self._ink_and_outline[:, start : end + 1].sum(axis=1)
        return float(2 * ink / (outline + 1))

    def marks_within(self, start: int, end: int) -> NDArray[np.int32]:
        middles = self.marks[:, 0] + self.marks[:, 2] / 2 - self.left
        return self.marks[(start <= middles) & (middles <= end)]

    @cached_property
    def _ink_and_outline(self) -> NDArray[np.float32]:
        darkness = self.darkness.astype(np.float32)
        return np.stack([darkness.sum(axis=0), np.hypot(*np.gradient(darkness)).sum(axis=0)])


def strips_of(ink: Ink) -> list[Strip]:
    letter = ink.letter
    _, labels, stats, _ = cv2.connectedComponentsWithStats((ink.darkness > ink.threshold).astype(np.uint8))
    marks = np.asarray(stats, np.int32)
    left, top, width, height, area = marks.T
    is_large = (height > _TALLEST * letter) | (width > 4 * _TALLEST * letter)
    is_dash = (width >= 0.4 * letter) & (width > 1.8 * height)
    is_bullet = (np.minimum(width, height) >= 0.35 * letter) & (area > 0.7 * width * height)
    is_letter = ((height >= 0.55 * letter) | is_dash | is_bullet) & ~is_large
    is_letter[0] = False
    is_dot = ~is_letter & ~is_large & (area > 0.025 * letter**2)
    pictures = [_area(marks[[at]]) for at in np.flatnonzero(is_large & (area > 0.12 * width * height)) if at]
    groups = _with_accents(_side_by_side(ink, marks, np.flatnonzero(is_letter), marks[is_dot]), marks)
    strips = []
    for group in groups:
        x0, y0, x1, y1 = _area(marks[group])
        size = max(letter, float(np.median(height[group])))
        in_picture = any(one[0] < (x0 + x1) / 2 < one[2] and one[1] < (y0 + y1) / 2 < one[3] for one in pictures)
        if in_picture and len(group) < 4:
            continue
        # Dots, commas and accents lie close by.
        middle_x, middle_y = left + width / 2, top + height / 2
        is_near = (x0 - 0.7 * size < middle_x) & (middle_x < x1 + 0.8 * size)
        is_own = is_near & (y0 - 0.5 * size < middle_y) & (middle_y < y1 + 0.3 * size) & ~is_letter & ~is_large
        # Letters that touch those of the next line belong to both.
        is_own |= is_near & is_letter & (height > 2.2 * size) & (top < y1 - size / 2) & (top + height > y0 + size / 2)
        is_own[group], is_own[0] = True, False
        x0, y0 = max(0, int(x0 - 1.1 * size)), max(0, int(y0 - 0.55 * size))
        window = slice(y0, int(y1 + 0.55 * size)), slice(x0, int(x1 + 1.2 * size))
        own = cv2.dilate(is_own[labels[window]].astype(np.uint8), np.ones((5, 5), np.uint8))
        darkness = ink.darkness[window] * own
        darkness = (darkness * (255 / darkness.max())).astype(np.uint8)
        strips.append(Strip(x0, y0, darkness, marks[group[np.argsort(left[group])]], in_picture))
    return strips


def _area(marks: NDArray[np.int32]) -> Area:
    left, top, width, height, _ = marks.T
    return int(left.min()), int(top.min()), int((left + width).max()), int((top + height).max())


def _side_by_side(
    ink: Ink, marks: NDArray[np.int32], letters: NDArray[np.intp], dots: NDArray[np.int32]
) -> list[NDArray[np.intp]]:
    """Each letter's middle is drawn out to both sides, and those that then touch make a strip. A rule parts them."""
    canvas = np.zeros_like(ink.darkness)
    for left, top, width, height, _ in marks[letters].tolist():
        share = 0.27 if height < 1.9 * ink.letter else 0.14  # a tall one may be two letters of two lines
        reach, middle, half = (
            int(0.7 * max(ink.letter, 0.75 * height)),
            top + height // 2,
            int(share * max(height, ink.letter)),
        )
        canvas[max(0, middle - half) : middle + half + 1, max(0, left - reach) : left + width + reach] = 1
    for left, top, width, height, _ in dots[np.argsort(dots[:, 0])].tolist():  # a colon between spaces is no gap
        reach = int(0.7 * ink.letter)
        rows = canvas[max(0, top - height) : top + 2 * height]
        rows[rows[:, max(0, left - reach // 2)] > 0, left : left + width + reach] = 1
    for left, top, right, bottom in ink.rules:
        if bottom - top > right - left:
            canvas[max(0, top) : bottom, (left + right) // 2 : (left + right) // 2 + 1] = 0
    joined = cv2.connectedComponents(canvas, connectivity=4)[1]
    of_letter = joined[marks[letters, 1] + marks[letters, 3] // 2, marks[letters, 0] + marks[letters, 2] // 2]
    return [letters[of_letter == label] for label in np.unique(of_letter) if label]


def _with_accents(groups: list[NDArray[np.intp]], marks: NDArray[np.int32]) -> list[NDArray[np.intp]]:
    """What lies over, under or within a longer strip is part of it: a quotation mark, a comma, a large accent."""
    kept: list[NDArray[np.intp]] = []
    reaches = np.zeros((len(groups), 5))
    for group in sorted(groups, key=lambda group: -int(marks[group, 4].sum())):
        left, top, right, bottom = _area(marks[group])
        x, y, (x0, y0, x1, y1, heights) = (left + right) / 2, (top + bottom) / 2, reaches[: len(kept)].T
        is_small = bottom - top < 0.8 * heights
        slack = np.where(is_small, 0.5 * heights, 0)
        hosts = (x0 - 1.5 * slack < x) & (x < x1 + 1.5 * slack) & (y0 - slack < y) & (y < y1 + 0.6 * slack)
        if len(group) <= 3 and hosts.any():
            host = int(hosts.argmax())
            if bottom - top < 2.2 * heights[host]:
                kept[host] = np.concatenate([kept[host], group])
        else:
            reaches[len(kept)] = left, top, right, bottom, np.median(marks[group, 3])
            kept.append(group)
    return kept
