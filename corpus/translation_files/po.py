"""Gettext PO files. Babel writes them. Its reader and polib's keep no line of a translation, drop the last letter of
an unclosed string, and know only the usual layout."""

import codecs
import io
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from corpus.errors import UmpireError
from corpus.language_codes import language_named
from corpus.messages import Catalogue
from corpus.segments import Segment
from corpus.translation_files.entries import AUTHOR, Bilingual, Entry

say = Catalogue(__file__)

_TOKEN = re.compile(r'(#.*)|(domain|msgctxt|msgid_plural|msgid|msgstr(?:\[\d+\])?)|"((?:[^"\\]|\\.)*+)"|\S')
_ESCAPES = re.compile(r'(?:\\(?:[0-3][0-7]{2}|x[0-9a-fA-F]{2}|[nrt"\\]))+')
_FINDING = f"#. {AUTHOR}: "
_CHARSET = re.compile(r'^("Content-Type:.*charset=)[\w-]+', re.MULTILINE)


@dataclass
class _Message:
    fuzzy: bool = False
    comments: list[str] = field(default_factory=list)
    first_line: int = 0
    """That of its first reference, flag or keyword, before which comments belong."""
    fields: dict[str, dict[int, str]] = field(default_factory=dict)
    """Under each keyword, the pieces of its string by their line."""

    @property
    def translations(self) -> list[str]:
        return [keyword for keyword in self.fields if keyword.startswith("msgstr")]

    def take_comment(self, comment: str) -> None:
        if comment.startswith(("# ", "#. ")) and not comment.startswith(_FINDING):
            self.comments.append(comment[2:].strip())
        elif comment.startswith("#,"):
            self.fuzzy |= "fuzzy" in re.split(r"[\s,]+", comment)
        elif comment.startswith("#~"):  # all so far belonged to an obsolete entry
            self.fuzzy, self.comments, self.first_line = False, [], 0

    def segment(self, keyword: str) -> Segment:
        pieces = self.fields[keyword]
        first, last = min(pieces), max(pieces)
        wraps = accumulate(len(pieces.get(line, "")) for line in range(first, last))
        return Segment("".join(pieces.values()), (first, last), tuple(wraps))


def read(text: str, name: str) -> Bilingual:
    """The file's entries but the obsolete ones. A plural entry gives one pair for each of its forms."""
    header, entries = "", []
    for message in _messages(text, name):
        if "msgid" not in message.fields or not message.translations:
            line = min(min(pieces) for pieces in message.fields.values())
            raise UmpireError(say("{name} has an unfinished entry in line {line}.", name=name, line=str(line)))
        context = message.segment("msgctxt").text if "msgctxt" in message.fields else None
        if not message.segment("msgid").text:
            header = header or message.segment(message.translations[0]).text
            continue
        for form, keyword in enumerate(message.translations):
            is_plural = "msgid_plural" in message.fields and (form > 0 or len(message.translations) == 1)
            source = message.segment("msgid_plural" if is_plural else "msgid")
            entries.append(
                Entry(
                    source,
                    message.segment(keyword),
                    message.fuzzy,
                    context,
                    comments=tuple(message.comments),
                    place=message.first_line,
                    form=form if "msgid_plural" in message.fields else None,
                )
            )
    fields = dict(re.findall(r"^([\w-]+):(.*)", header, re.MULTILINE))
    tags = [fields.get(key, "").strip() for key in ("X-Source-Language", "Language")]
    source_language, target_language = map(language_named, tags)
    rule = fields.get("Plural-Forms")
    return Bilingual(
        name, source_language, target_language, entries, tags=tags, original=("po", text), plural_rule=rule
    )


def _messages(text: str, name: str) -> Iterator[_Message]:
    message = _Message()
    pieces: dict[int, str] | None = None
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        for comment, keyword, string in map(re.Match.groups, _TOKEN.finditer(line)):
            if message.translations and (comment or keyword in ("domain", "msgctxt", "msgid")):
                yield message
                message, pieces = _Message(), None
            if keyword not in (None, "domain") or line.startswith(("#,", "#:", "#|")):
                message.first_line = message.first_line or number
            if comment:
                message.take_comment(comment)
            elif keyword == "domain":
                pieces = {}
            elif keyword and keyword not in message.fields:
                pieces = message.fields[keyword] = {number: ""}
            elif string is not None and pieces is not None:
                pieces[number] = pieces.get(number, "") + _ESCAPES.sub(_unescaped, string)
            else:
                raise UmpireError(
                    say(
                        "{name} is not a valid PO file in line {line}: {text}",
                        name=name,
                        line=str(number),
                        text=line[:80],
                    )
                )
    if message.fields:
        yield message


def _unescaped(escapes: re.Match[str]) -> str:
    """Octal and hexadecimal escapes spell bytes."""
    spelt = codecs.decode(escapes[0], "unicode_escape").encode("latin-1")
    try:
        return spelt.decode()
    except UnicodeDecodeError:
        return spelt.decode("cp1252", errors="replace")


def annotated(original: str, entries: Sequence[Entry]) -> bytes:
    """The file itself in UTF-8, with the findings as comments in place of earlier ones."""
    findings: dict[int, dict[str, None]] = defaultdict(dict)
    for entry in entries:
        findings[entry.place] |= {_FINDING + " ".join(note.split()): None for note in entry.notes}
    lines: list[str] = []
    for number, line in enumerate(_CHARSET.sub(r"\1UTF-8", original, count=1).split("\n"), 1):
        lines += findings.get(number, ())
        if not line.startswith(_FINDING):
            lines.append(line)
    return "\n".join(lines).encode()


def write(text: Bilingual) -> bytes:
    """A new PO file. A sentence that recurs gets a context, since gettext holds each source text once."""
    catalog = Catalog(fuzzy=False)
    for number, entry in enumerate(text.entries, 1):
        context = entry.context or entry.id
        if catalog.get(entry.source.text, context):
            context = f"{context or 'pair'} {number}"
        findings = [f"{AUTHOR}: {note}" for note in entry.notes]
        message = catalog.add(
            entry.source.text, entry.target.text, auto_comments=findings, user_comments=entry.comments, context=context
        )
        message.flags = {"fuzzy"} if entry.draft else set()  # Babel takes "50% damage" for a format string
    source_language, target_language = (tag.replace("-", "_") for tag in text.regional_languages)
    header = (
        f"Language: {target_language}",
        f"X-Source-Language: {source_language}",
        "MIME-Version: 1.0",
        "Content-Type: text/plain; charset=UTF-8",
        "Content-Transfer-Encoding: 8bit",
    )
    written = io.BytesIO()
    written.write(('msgid ""\nmsgstr ""\n' + "".join(f'"{line}\\n"\n' for line in header) + "\n").encode())
    write_po(written, catalog, omit_header=True, width=0)
    return written.getvalue()
