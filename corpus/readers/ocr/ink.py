"""A picture of a page as ink on clean paper: level, evenly lit, dark on light, and with its rules taken out."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

Pixels = NDArray[np.uint8]
Area = tuple[int, int, int, int]
"""Left, top, right and bottom, in pixels."""

_STEEPEST = 12
_FAINTEST_RULE = 14
_FAINTEST_TEXT = 40
_DARKEST_PAPER = 0.36


@dataclass(frozen=True)
class Ink:
    darkness: Pixels
    """0 is paper."""
    threshold: float
    letter: float
    """The usual height of a letter."""
    rules: list[Area]
    fields: list[Area]
    """Where the text was light on dark."""


def dark_on_light(picture: Image.Image) -> Image.Image:
    """Text is what differs most from its surroundings. Where that is lighter, the picture is inverted."""
    small = np.asarray(picture.reduce(max(picture.size) // 1200 + 1))
    differences = small.astype(np.float32) - cv2.medianBlur(small, 31)
    return picture.point(lambda value: 255 - value) if (differences**3).sum() > 0 else picture


def letters_of(picture: Image.Image) -> NDArray[np.int32]:
    """Left, top, width and height of each mark that may be a letter."""
    darkness = _darkness(np.asarray(picture), max(25, max(picture.size) // 80))
    marks = np.asarray(cv2.connectedComponentsWithStats(_above(darkness, _threshold(darkness)))[2][1:], np.int32)
    sides = marks[:, 2:4]
    return marks[(sides.max(axis=1) >= 7) & (sides.min(axis=1) >= 3) & (sides.max(axis=1) < max(picture.size) / 6), :4]


def skew(letters: NDArray[np.int32], sideways: bool) -> float:
    """Degrees against the clock that make the lines level, or upright if they run `sideways`."""
    x, y = letters[:, 0] + letters[:, 2] / 2, letters[:, 1] + letters[:, 3] / 2
    x, y = (y, -x) if sideways else (x, y)
    step = float(np.median(letters[:, 2:])) / 8

    def sharpness(degrees: float) -> float:
        heights = y * np.cos(np.radians(degrees)) - x * np.sin(np.radians(degrees))
        counts = np.bincount(((heights - heights.min()) / step).astype(int))
        return float((np.convolve(counts, [1, 2, 3, 4, 3, 2, 1]) ** 2).sum())

    rough = max(np.arange(-_STEEPEST, _STEEPEST + 0.1, 0.25).tolist(), key=sharpness)
    best: float = max((rough + np.arange(-0.25, 0.26, 0.05)).tolist(), key=sharpness)
    return round(best, 2) if sharpness(best) > 1.02 * sharpness(0) else 0


def turned(picture: Image.Image, degrees: float) -> Image.Image:
    """Against the clock, with nothing cut off."""
    edge = int(np.median(np.asarray(picture)[[0, -1]]))
    return picture.rotate(degrees, Image.Resampling.BICUBIC, expand=True, fillcolor=edge)


def ink_of(picture: Image.Image, letter: float) -> Ink:
    grey = np.array(picture)
    fields = _invert_dark_fields(grey, letter)
    darkness = _darkness(grey, 2 * letter)
    threshold = _threshold(darkness)
    level = _level_rules(darkness, 7 * letter, letter)
    upright = [(top, left, bottom, right) for left, top, right, bottom in _level_rules(darkness.T, 3 * letter, letter)]
    for left, top, right, bottom in fields:
        level += [(left, top - 2, right, top + 2), (left, bottom - 2, right, bottom + 2)]
        upright += [(left - 2, top, left + 2, bottom), (right - 2, top, right + 2, bottom)]
    # A short one that meets no other is the stem of a large letter.
    upright = [one for one in upright if one[3] - one[1] > 12 * letter or any(_meet(one, other) for other in level)]
    _erase(darkness, level, letter)
    _erase(darkness.T, [(top, left, bottom, right) for left, top, right, bottom in upright], letter)
    return Ink(darkness, threshold, letter, level + upright, fields)


def _block(width: float, height: float) -> Pixels:
    return np.ones((int(height) | 1, int(width) | 1), np.uint8)


def _above(darkness: Pixels, threshold: float) -> Pixels:
    return (darkness > threshold).astype(np.uint8)


def _darkness(grey: Pixels, widest_stroke: float) -> Pixels:
    """Against the paper around it, so that shadows and shaded rows go."""
    paper = cv2.morphologyEx(cv2.blur(grey, (5, 5)), cv2.MORPH_CLOSE, _block(widest_stroke, widest_stroke))
    # What stays dark is the desk under a photo or the scanner's lid, whose grain would pass for ink.
    beyond = cv2.dilate((paper < _DARKEST_PAPER * np.percentile(paper[::8, ::8], 95)).astype(np.uint8), _block(15, 15))
    return np.asarray((255 - cv2.divide(grey, np.maximum(paper, 1), scale=255)) * (beyond == 0), np.uint8)


def _threshold(darkness: Pixels) -> float:
    return max(_FAINTEST_TEXT, 0.85 * cv2.threshold(darkness, 0, 1, cv2.THRESH_OTSU)[0])


def _invert_dark_fields(grey: Pixels, letter: float) -> list[Area]:
    """Such as a table's head row."""
    paper = float(np.percentile(grey[::8, ::8], 90))
    solid = cv2.morphologyEx((grey < 0.6 * paper).astype(np.uint8), cv2.MORPH_OPEN, _block(letter / 4, letter / 4))
    fields = []
    for outline in cv2.findContours(solid, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
        left, top, width, height = cv2.boundingRect(outline)
        if width < 2.5 * letter or height < 1.6 * letter or cv2.contourArea(outline) < 0.88 * width * height:
            continue
        field = grey[top : top + height, left : left + width]
        ground = float(np.median(field))
        is_lettered_light = np.percentile(field, 99.5) - ground >= ground - np.percentile(field, 0.5) - 10
        if solid[top : top + height, left : left + width].mean() > 0.65 and is_lettered_light and ground < 0.6 * paper:
            inside = cv2.drawContours(np.zeros_like(field), [cv2.convexHull(outline)], 0, 1, -1, offset=(-left, -top))
            inverted = np.clip((paper - field) * paper / (paper - ground), 0, paper)
            field[:] = np.where(cv2.erode(inside, _block(5, 5), borderValue=(0,)), inverted, paper)
            fields.append((left, top, left + width, top + height))
    return fields


def _level_rules(darkness: Pixels, shortest: float, letter: float) -> list[Area]:
    """A rule is about as dark all along, which a row of letters is not."""
    thick = cv2.dilate(cv2.blur(np.ascontiguousarray(darkness), (3, 1)), _block(1, 3))
    least = cv2.morphologyEx(thick, cv2.MORPH_OPEN, _block(shortest, 1), borderValue=(0,))
    usual = cv2.blur(thick, (int(shortest), 1))
    grain = 3 * float(np.median(thick[::8, ::8]))
    found = ((least > max(_FAINTEST_RULE, grain)) & (least > usual // 2)).astype(np.uint8)
    marks = cv2.connectedComponentsWithStats(cv2.morphologyEx(found, cv2.MORPH_CLOSE, _block(letter, 1)))[2][1:]
    return [
        (left, top, left + width, top + height)
        for left, top, width, height, area in marks.tolist()
        if width >= shortest and area < 0.7 * letter * width
    ]


def _meet(one: Area, other: Area) -> bool:
    return one[0] - 6 < other[2] and other[0] < one[2] + 6 and one[1] - 6 < other[3] and other[1] < one[3] + 6


def _erase(darkness: Pixels, level_rules: list[Area], letter: float) -> None:
    for left, top, right, bottom in level_rules:
        strip = darkness[max(0, top - 1) : bottom + 1, max(0, left - 2) : right + 2]
        if bottom - top < 0.6 * letter:
            strip[:] = 0
        else:  # it runs aslant, and letters reach into its box
            rule = cv2.morphologyEx(cv2.dilate(strip.copy(), _block(1, 3)), cv2.MORPH_OPEN, _block(2 * letter, 1))
            strip[rule > _FAINTEST_RULE] = 0
