"""Files of lessons: JSON Lines, also as a chat saves them, in a code fence, as one list, or spread over lines."""

import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from corpus.decoding import decode, read_file
from corpus.errors import UmpireError
from corpus.languages import Language
from corpus.messages import Catalogue
from engine.asking.finding import prepare_game
from engine.library.naming import printable
from engine.teaching.reports import BadLine, TeachingReport
from engine.teaching.taking import Author, take_lessons
from engine.workspace import Workspace

say = Catalogue(__file__)

_FENCE = re.compile(r"^[ \t]*(?:```|~~~)\w*[ \t]*$", re.MULTILINE)
# A line, with those that can only continue it.
_BLOCK = re.compile(r'.+(?:\n+(?:[ \t]+[^{\s]|["}\]]).*)*')
_BETWEEN = re.compile(r"[\s,\[\]\ufeff]*")
_DECODER = json.JSONDecoder(strict=False)


def take_files(
    workspace: Workspace, game: str, files: Sequence[Path | tuple[str, bytes]], by: Author, lang: Language = "en"
) -> TeachingReport:
    """Paths, or uploads by name and content. Nothing goes in if a file cannot be read at all."""
    places: list[tuple[str, int]] = []
    records: list[object] = []
    for file in files:
        name, content = (str(file), read_file(file)) if isinstance(file, Path) else file
        for line, record in _records(decode(content, name := printable(name))):
            places.append((name, line))
            records.append(record)
    report = take_lessons(workspace, game, records, by, lang)
    if report.questions or report.unanswered:
        prepare_game(workspace, report.game)
    bad: dict[tuple[str, int], BadLine] = {}
    for one in report.bad_lines:
        name, line = place = places[one.line - 1]
        bad.setdefault(place, BadLine(file=name, line=line, error=one.error))
    return report.model_copy(update={"bad_lines": list(bad.values())})


def _records(text: str) -> Iterator[tuple[int, object]]:
    """Each with the line on which it starts. What is no JSON comes as an `UmpireError`."""
    text, line, counted = _FENCE.sub("", text), 1, 0
    for block in _BLOCK.finditer(text):
        for start, record in _values(block[0]):
            line += text.count("\n", counted, counted := block.start() + start)
            yield line, record


def _values(block: str) -> Iterator[tuple[int, object]]:
    end = 0
    while (between := _BETWEEN.match(block, end)) and (start := between.end()) < len(block):
        try:
            value, end = _DECODER.raw_decode(block, start)
        except (ValueError, RecursionError) as error:
            at = getattr(error, "pos", start)
            near = " ".join(block[max(start, at - 20) : at + 20].split())
            yield start, UmpireError(say("This is not valid JSON, near: {text}", text=near))
            return
        yield start, value
