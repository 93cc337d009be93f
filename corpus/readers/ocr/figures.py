"""A second reading of whatever may be a number, by PaddleOCR's recogniser as RapidOCR ships it.

Tesseract leans on its dictionaries: it reads d6 as “dé” and 1d4 as “144”. This model does not, but knows no Cyrillic.
"""

import os
import re
import threading
from collections.abc import Sequence
from functools import cache
from importlib.metadata import distribution
from typing import Any

import numpy as np
from PIL import Image, ImageOps
from rapidfuzz.distance import Levenshtein

from corpus.readers.ocr.strips import Strip
from corpus.readers.ocr.tesseract import Found
from corpus.text import fold

_MODEL = "rapidocr/models/PP-OCRv6_rec_small.onnx"
_LOADING = threading.Lock()
_HEIGHT = 48
_SURE = 90
_SIGNS = "+-−–—±×/½¼¾≥≤<>=%"
_DIGITS = str.maketrans("oOоОiIlıL|", "0000111111")
_LIKE_A_DIE = re.compile(r"\W*(?:[iIl]?d(?:[éèôsSBGaA]|[iIl][oOz])|[ЗзОо]?[дДкК][бЗз])\W*")
_DIE = re.compile(r"(?<![^\W\d])([\diIlı]{0,2})([dDW])([\doOiIlı]{1,3})(?![^\W\d])")
_NUMBER = re.compile(r"(?<![^\W\d])[\doOiIlı]{2,}(?![^\W\d])|(?<=\d)[oO]+|(?<![^\W\d])[iIlı](?=\d)")
_CYRILLIC_DIE = re.compile(r"\b(\d*|[Зз])([дДкК])(\d+|[бЗз])\b(?<!\bКЗ)")
_FIGURES = re.compile(rf"[\d{re.escape(_SIGNS)}]+|(?<=\d)[.,:](?=\d)|[dDW](?=\d)")
_ONLY_LATIN = re.compile(r"\W*(?=\w*[DFGJLQSVZdfhijlqsvz])[A-Za-z]{2,}\W*")
_FRACTION_TWICE = re.compile("1?½2|1?¼4|3?¾4")
_ONE_UNIT = re.compile(r"\b[iIlı](?=(?:h|hr|mn|cm|mm|km)\b)")


def with_figures_checked(strip: Strip, words: Sequence[Found]) -> list[Found]:
    checked = list(words)
    has_words = any(re.search(r"[^\W\d]{3}", word.text) for word in words)
    for at, word in enumerate(words):
        if _may_be_a_number(word, len(words)):
            start = (words[at - 1].end + word.start) // 2 if at else 0
            end = (word.end + words[at + 1].start) // 2 if at + 1 < len(words) else strip.darkness.shape[1]
            if strip.darkness[:, start:end].any():
                checked[at] = _agreed(word, *_read(strip.picture(start, end)))
        if not has_words and checked[at].text in ("o", "O", "Oo", "о", "О"):
            checked[at] = word._replace(text="0", confidence=_SURE)
    return checked


def read_anew(strip: Strip) -> Found:
    """For a strip of which Tesseract made nothing."""
    text, confidence = _read(strip.picture())
    return Found(_as_figures(text), 0, strip.darkness.shape[1], confidence)


def _may_be_a_number(word: Found, among: int) -> bool:
    text = word.text
    if any(letter.isdigit() or letter in "%?|]" for letter in text) or (among == 1 and len(text) <= 3):
        return True
    return bool(_LIKE_A_DIE.fullmatch(text)) or (len(text) <= 8 and word.confidence < 85)


def _agreed(word: Found, other: str, confidence: float) -> Found:
    """Figures and signs are the second reading's, and letters the first's."""
    other = _as_figures(other)
    word = word._replace(text=_as_figures(word.text))
    is_cyrillic = bool(re.search("[а-я]", word.text, re.IGNORECASE))
    if not any(map(str.isnumeric, other)):
        is_latin = not is_cyrillic or _ONLY_LATIN.fullmatch(other)
        is_better = is_latin and confidence > 96 and word.confidence < 85 and fold(other) != fold(word.text)
        return word._replace(text=other, confidence=confidence) if is_better else word
    if confidence < 60 or word.text in ("Il", "II", "III") or _CYRILLIC_DIE.search(word.text):
        return word
    if other != word.text and len(other) == len(word.text) and other == word.text.replace("/", "1"):
        return word
    if _FIGURES.findall(other) == _FIGURES.findall(word.text):
        return word._replace(confidence=max(confidence, word.confidence))
    if not is_cyrillic or _DIE.search(other):
        return word._replace(text=other, confidence=max(confidence, word.confidence))
    if not any(map(str.isdigit, word.text)) and (word.confidence > _SURE or re.search(r"[^\W\dkKκxX]", other)):
        return word
    text = ""
    for change in Levenshtein.opcodes(word.text, other):
        own, second = word.text[change.src_start : change.src_end], other[change.dest_start : change.dest_end]
        if len(own) == len(second):
            text += "".join(b if b.isdigit() or b in _SIGNS else a for a, b in zip(own, second, strict=True))
        else:
            text += own or "".join(letter for letter in second if letter.isdigit() or letter in _SIGNS)
    return word._replace(text=text, confidence=max(confidence, word.confidence))


def _as_figures(text: str) -> str:
    """Old-style 1 and 0 look like small letters, and 3 and 6 like Cyrillic ones."""

    def mended(found: re.Match[str]) -> str:
        is_number = any(map(str.isdigit, found[0])) or re.fullmatch(r"[ilı]?d[iIlı]oo?|[oO]+", found[0])
        return found[0].translate(_DIGITS) if is_number else found[0]

    text = _FRACTION_TWICE.sub(lambda found: found[0].strip("1234"), text)
    text = _CYRILLIC_DIE.sub(lambda die: die[0].translate(str.maketrans("бЗз", "633")), text)
    text = _DIE.sub(mended, _ONE_UNIT.sub("1", text))
    return _NUMBER.sub(mended, text) if any(map(str.isdigit, text)) else text


def _read(picture: Image.Image) -> tuple[str, float]:
    """The text, and how sure it is, out of 100."""
    with _LOADING:
        session, codes, characters = _model()
    left, _, right, _ = ImageOps.invert(picture).getbbox() or (0, 0, 1, 1)
    picture = ImageOps.expand(picture.crop((left, 0, right, picture.height)), (picture.height // 4, 0), 255)
    scaled = picture.resize((max(16, picture.width * _HEIGHT // picture.height), _HEIGHT))
    pixels = np.asarray(scaled, np.float32) / 127.5 - 1
    chances = session.run(None, {"x": np.repeat(pixels[None, None], 3, axis=1)})[0][0][:, codes]
    best = chances.argmax(axis=1)
    steps = [at for at, code in enumerate(best) if code and (at == 0 or code != best[at - 1])]
    text = "".join(characters[best[at]] for at in steps).strip()
    return text, 100 * float(np.mean([chances[at, best[at]] for at in steps])) if steps else 0


@cache
def _model() -> tuple[Any, list[int], list[str]]:
    """With the codes and the characters that it may answer: most of the others are Chinese."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # it is read on import
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level, options.enable_mem_pattern = 1, 3, False
    path = str(distribution("rapidocr").locate_file(_MODEL))
    session = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
    characters = ["", *session.get_modelmeta().custom_metadata_map["character"].split("\n"), " "]
    codes = [code for code, one in enumerate(characters) if one <= "ÿ" or one in _SIGNS + "œ’“”„•κ"]
    return session, codes, [characters[code] for code in codes]
