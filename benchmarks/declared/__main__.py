"""Rulings on situations for five declared checks on The Black Hack, through the whole of `ask`.

python -m benchmarks.declared BOOK FILE... [--pack FOLDER] [--english] [--misses]

A line's `check` is the place of its check among the five. With --english, the pack keeps only its English examples, and
of its words those that the English book or these examples hold.
"""

import argparse
import json
import tempfile
from pathlib import Path
from shutil import copytree
from typing import Any

import yaml

from benchmarks.questions import is_right, read_questions, share
from corpus.detection import detect_language
from corpus.text import words
from engine import Umpire

PACK = Path(__file__).parent / "black-hack"
GAME = "the-black-hack"
CHECKS = dict(enumerate(("tbh-test", "tbh-test-odds", "tbh-armor", "tbh-carry", "tbh-damage"), 1))


def in_english(pack: Path, book: Path) -> None:
    path = pack / "checks" / "main.yaml"
    checks = yaml.safe_load(path.read_text("utf-8"))
    known = set(words(book.read_text("utf-8")))
    for check in checks:
        check["examples"] = [one for one in check.get("examples", ()) if detect_language(one["ask"]) == "en"]
        known.update(word for one in check["examples"] for word in words(one["ask"]))

    def kept(listed: Any) -> Any:
        if isinstance(listed, dict):
            return {value: kept(each) for value, each in listed.items()}
        return ",".join(phrase for phrase in listed.split(",") if known.issuperset(words(phrase)))

    for fact in (fact for check in checks for fact in check["facts"].values()):
        fact["words"] = kept(fact["words"])
    path.write_text(yaml.safe_dump(checks, allow_unicode=True, sort_keys=False), "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("book", type=Path)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--pack", type=Path, default=PACK)
    parser.add_argument("--english", action="store_true")
    parser.add_argument("--misses", action="store_true", help="list each miss")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        umpire, pack = Umpire(home=home), copytree(options.pack, Path(home, "pack"))
        if options.english:
            in_english(pack, options.book)
        umpire.import_files(options.book, game=GAME)
        umpire.add_pack(pack)
        for path in options.files:
            pairs = [(question, umpire.ask(question["q"], game=GAME)) for question in read_questions(path)]
            asked = [(q, a) for q, a in pairs if q["kind"] != "silent"]
            for q, a in pairs if options.misses else ():
                if is_right(q, a) is not (None if q["kind"] == "silent" else True):
                    read = a.check and (a.check.id, a.check.situation, a.check.doubtful)
                    print(
                        "WRONG " * (is_right(q, a) is False),
                        q["q"],
                        "| want",
                        q.get("answer"),
                        "| got",
                        a.verdict,
                        a.value,
                        read,
                    )
            unruled = [(q, a.check and a.check.id) for q, a in asked if is_right(q, a) is None]
            figures = {
                "questions": len(pairs),
                "rulings_right": share(is_right(q, a) is True for q, a in asked),
                "rulings_wrong": share(is_right(q, a) is False for q, a in pairs),
                "right_form_for_the_rest": share(form == CHECKS.get(q["check"]) for q, form in unruled),
                "right_by_language": {
                    lang: share(is_right(q, a) is True for q, a in asked if q["lang"] == lang)
                    for lang in sorted({q["lang"] for q, _ in asked})
                },
            }
            print(path.name, json.dumps(figures))


if __name__ == "__main__":
    main()
