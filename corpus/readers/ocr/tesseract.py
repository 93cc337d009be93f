"""Reading strips with Tesseract, which the user installs."""

import io
import math
import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from PIL import Image, ImageOps

from corpus.errors import UmpireError
from corpus.languages import Language
from corpus.messages import Catalogue, Message
from corpus.readers.ocr.strips import Strip

say = Catalogue(__file__)

WORKERS = min(4, os.cpu_count() or 1)
_LETTERS_A_PROCESS = 600
_MODELS: dict[Language, str] = {"en": "eng", "ru": "rus", "de": "deu", "fr": "fra"}
_LETTER_HEIGHT = 24
_BORDER = 8
_LONGEST_WAIT = 600


class Found(NamedTuple):
    text: str
    start: int
    end: int
    """These two are columns of its strip."""
    confidence: float


def is_installed() -> bool:
    """With all four languages, since it would read a German page as bad English."""
    return _program() is not None and set(_MODELS.values()) <= set((_run(["--list-langs"]) or "").split())


def how_to_install() -> Message:
    if sys.platform == "win32":
        step = say(
            "run its installer from {address}, and tick German, French and Russian",
            address="https://github.com/UB-Mannheim/tesseract/wiki",
        )
    elif sys.platform == "darwin":
        step = "`brew install tesseract tesseract-lang`"
    elif shutil.which("dnf"):
        step = "`sudo dnf install tesseract tesseract-langpack-deu tesseract-langpack-fra tesseract-langpack-rus`"
    elif shutil.which("pacman"):
        step = "`sudo pacman -S tesseract tesseract-data-eng tesseract-data-deu tesseract-data-fra tesseract-data-rus`"
    else:
        step = "`sudo apt install tesseract-ocr tesseract-ocr-deu tesseract-ocr-fra tesseract-ocr-rus`"
    return say("To read scans and photos, install Tesseract: {step}. Then import the file again.", step=step)


def read_strips(strips: Sequence[Strip], lang: Language) -> list[list[Found]]:
    """Each strip's words."""
    count = min(WORKERS, math.ceil(sum(len(strip.marks) for strip in strips) / _LETTERS_A_PROCESS))
    with ThreadPoolExecutor(WORKERS) as workers:
        shares = list(workers.map(lambda first: _read(strips[first::count], lang), range(min(count, len(strips)))))
    return [shares[at % count][at // count] for at in range(len(strips))]


def _read(strips: Sequence[Strip], lang: Language) -> list[list[Found]]:
    """They go to one process, as the pages of a TIFF file."""
    found: list[list[Found]] = [[] for _ in strips]
    scales = [min(3, _LETTER_HEIGHT / strip.height) for strip in strips]
    first, *others = map(_scaled, strips, scales)
    tiff = io.BytesIO()
    first.save(tiff, "TIFF", save_all=True, append_images=others)
    options = ["--psm", "7", "--dpi", "300", "-c", "tessedit_create_tsv=1", "-c", "tessedit_do_invert=0"]
    table = _run(["-", "-", "-l", _MODELS[lang], *options], tiff.getvalue())
    if table is None:  # some dirt crashes it, which must not cost the book
        half = len(strips) // 2
        return [*_read(strips[:half], lang), *_read(strips[half:], lang)] if half else found
    for row in table.splitlines():
        level, page, *_, left, _, width, _, confidence, text = row.split("\t")
        if level == "5" and text.strip():
            start, scale = int(left) - _BORDER, scales[int(page) - 1]
            word = Found(text.strip(), max(0, int(start / scale)), int((start + int(width)) / scale), float(confidence))
            found[int(page) - 1].append(word)
    return found


def _scaled(strip: Strip, scale: float) -> Image.Image:
    return ImageOps.expand(ImageOps.scale(strip.picture(), scale), _BORDER, 255)


def _program() -> str | None:
    folders = [os.environ.get("PATH", ""), os.path.expandvars(r"%ProgramFiles%\Tesseract-OCR")]  # not put on the PATH
    return shutil.which("tesseract", path=os.pathsep.join(folders[: 1 + (sys.platform == "win32")]))


def _run(arguments: list[str], given: bytes = b"") -> str | None:
    """None if it crashed."""
    try:
        done = subprocess.run(
            [_program() or "tesseract", *arguments],
            input=given,
            capture_output=True,
            check=True,
            timeout=_LONGEST_WAIT,
            env={**os.environ, "OMP_THREAD_LIMIT": "1"},  # its threads only wait for each other
        )
    except (OSError, subprocess.SubprocessError) as error:
        if isinstance(error, subprocess.CalledProcessError) and not 0 < error.returncode < 256:
            return None
        reason = (getattr(error, "stderr", None) or b"").decode(errors="replace").strip().split("\n")[-1] or type(
            error
        ).__name__
        raise UmpireError(say("Tesseract failed: {reason}", reason=reason)) from error
    return done.stdout.decode(errors="replace")
