"""The CPU time and the memory that reading a long PDF with text takes, before its passages are indexed.

python -m benchmarks.long_pdf [--against CHECKOUT]

The books repeat the pages of two PDFs in ../shared: one prints each letter by itself, and one is from Word.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2

CHECKOUT = Path(__file__).resolve().parents[1]
RULEBOOKS = CHECKOUT.parent / "shared" / "outside" / "rulebooks"
_MEASURE = """
import json, pathlib, resource, sys, time
from corpus.readers import read_document
document = read_document(pathlib.Path(sys.argv[1]).read_bytes(), "book.pdf")
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
cost = {"cpu_seconds": round(time.process_time(), 1), "megabytes": round(peak)}
print(json.dumps({**cost, "passages": len(document.passages)}))
"""


def write_book(source: Path, pages: int, target: Path) -> None:
    original, book = pypdfium2.PdfDocument(source), pypdfium2.PdfDocument.new()
    book.import_pages(original, [at % len(original) for at in range(pages)])
    book.save(target)


def cost(checkout: Path, book: Path) -> dict[str, float]:
    command = [sys.executable, "-c", f"import sys; sys.path.insert(0, {str(checkout)!r}){_MEASURE}", book]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path, help="another checkout, to read the 300 pages too")
    other = parser.parse_args().against
    with tempfile.TemporaryDirectory() as folder:
        book = Path(folder, "book.pdf")
        for source in sorted(RULEBOOKS.glob("*.pdf")):
            for pages in (30, 300):
                write_book(source, pages, book)
                print(source.name, pages, "pages", json.dumps(cost(CHECKOUT, book)), flush=True)
            if other:
                print(source.name, pages, "pages in", other, json.dumps(cost(other, book)), flush=True)


if __name__ == "__main__":
    main()
