"""How well and how fast scans are read, against the same book's PDF with text.

python -m benchmarks.scans [--misses] [--only numbers|answers|memory]

The books are The Black Hack in French, and the Russian original of Mud and Blood, which Chromium sets in two columns.
Both come from ../shared and are rendered at 200 dpi. The questions are model-written and model-labelled. The constants
of corpus/readers/ocr were chosen with these books in view.
"""

import argparse
import html
import io
import json
import os
import re
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

import pypdfium2
from playwright.sync_api import sync_playwright
from rapidfuzz import fuzz
from rapidfuzz.distance import Indel

from benchmarks.processes import cold
from benchmarks.questions import Question, read_questions, share
from corpus.readers import read_document
from engine import Answer, Umpire
from tests.conftest import CHROMIUM_FLAGS

HERE = Path(__file__).parent
SHARED = HERE.resolve().parents[1] / "shared"
RULEBOOKS = SHARED / "outside" / "rulebooks"
_NUMBER = re.compile(r"(?<![\w)])[+−–-]\d+|\d*[dDдДкК]\d+|\d+(?:[.,/]\d+)?")


def scanned(content: bytes, pages: Sequence[int] | None = None) -> bytes:
    book, file = pypdfium2.PdfDocument(content), io.BytesIO()
    first, *others = (book[at].render(scale=200 / 72, grayscale=True).to_pil() for at in pages or range(len(book)))
    first.save(file, "PDF", save_all=True, append_images=others, resolution=200)
    return file.getvalue()


def typeset(text: Path) -> bytes:
    lines = [line.strip(" |") for line in text.read_text("utf-8").splitlines() if line.strip(" |")]
    tags = ["h3" if len(line) < 45 and line[0].isupper() and line[-1] not in ".:;," else "p" for line in lines]
    body = "".join(f"<{tag}>{html.escape(line)}</{tag}>" for tag, line in zip(tags, lines, strict=True))
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=CHROMIUM_FLAGS).new_page()
        page.set_content(f'<!doctype html><div style="font: 11pt Liberation Serif; columns: 2; gap: 8mm">{body}')
        return page.pdf(format="A4", margin={"top": "2cm", "bottom": "2cm", "left": "2cm", "right": "2cm"})


def books() -> Iterator[tuple[Path, bytes, list[Question]]]:
    """The text whose lines the questions name, its PDF, and the questions."""
    asked = [one for file in sorted(HERE.glob("questions/rulebooks*.jsonl")) for one in read_questions(file)]
    text = RULEBOOKS / "the-black-hack.fr.md"
    yield text, text.with_suffix(".pdf").read_bytes(), [one for one in asked if one["book"] == text.name]
    text = SHARED / "originals" / "mud-and-blood.ru.txt"
    asked = read_questions(HERE / "questions" / "held-out.jsonl")
    yield text, typeset(text), [one for one in asked if one["game"] == "mud-and-blood"]


def numbers(original: bytes, scan: bytes, misses: bool) -> dict[str, float]:
    """A number is right if it stands in its order, with its sign and its die."""
    expected = _numbers_in(original)
    start = sum(os.times()[:4])
    found = _numbers_in(scan)
    seconds = (sum(os.times()[:4]) - start) / len(pypdfium2.PdfDocument(scan))
    changes = Indel.editops([number[0] for number in expected], [number[0] for number in found])
    for change in changes if misses else ():
        number = expected[change.src_pos] if change.tag == "delete" else found[change.dest_pos]
        print(f"  {change.tag} {number[0]}: {number.string[max(0, number.start() - 30) : number.end() + 20]}")
    lost = sum(change.tag == "delete" for change in changes)
    return {
        "numbers": len(expected),
        "right": round(1 - lost / len(expected), 3),
        "false": len(changes) - lost,
        "cpu_seconds_a_page": round(seconds, 1),
    }


def _numbers_in(content: bytes) -> list[re.Match[str]]:
    return [one for passage in read_document(content, "book").passages for one in _NUMBER.finditer(passage.text)]


def answers(content: bytes, text: Path, questions: Sequence[Question]) -> dict[str, float | None]:
    lines = text.read_text("utf-8").splitlines()

    def cites(question: Question, answer: Answer, depth: int) -> bool:
        wanted = [_letters(" ".join(lines[first - 1 : last])) for first, last in question["lines"]]
        cited = [_letters(citation.text) for citation in answer.citations[:depth]]
        return any(fuzz.partial_ratio(one, other) > 80 for one in wanted for other in cited if len(other) > 10)

    with tempfile.TemporaryDirectory() as home:
        Path(home, "book.pdf").write_bytes(content)
        umpire = Umpire(home=home)
        umpire.import_files(Path(home, "book.pdf"), game="book")
        pairs = [(question, umpire.ask(question["q"], game="book")) for question in questions]
    answerable = [(q, a) for q, a in pairs if q["kind"] != "silent"]
    return {
        "questions": len(pairs),
        "cite_at_1": share(a.verdict != "silent" and cites(q, a, 1) for q, a in answerable),
        "cite_at_3": share(a.verdict != "silent" and cites(q, a, 3) for q, a in answerable),
        "silent_found": share(a.verdict == "silent" for q, a in pairs if q["kind"] == "silent"),
    }


def _letters(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.lower()))


def memory(pages: int) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        scan = Path(folder, "scan.pdf")
        scan.write_bytes(scanned((RULEBOOKS / "the-black-hack.fr.pdf").read_bytes(), [4] * pages))
        cost = cold("ui.cli", "import", scan, UMPIRE_HOME=folder)
    return {"pages": pages, "seconds": round(cost.seconds), "megabytes": round(cost.megabytes)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--misses", action="store_true", help="list each number that was misread")
    parser.add_argument("--only", choices=["numbers", "answers", "memory"])
    options = parser.parse_args()
    for text, original, questions in books() if options.only != "memory" else ():
        scan = scanned(original)
        if options.only != "answers":
            print(text.name, json.dumps(numbers(original, scan, options.misses)), flush=True)
        for kind, content in (("text", original), ("scan", scan)) if options.only != "numbers" else ():
            print(text.name, kind, json.dumps(answers(content, text, questions)), flush=True)
    for pages in (4, 16) if options.only in (None, "memory") else ():
        print(json.dumps(memory(pages)), flush=True)


if __name__ == "__main__":
    main()
