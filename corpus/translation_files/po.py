"""Gettext PO files. Babel's reader and polib's keep no line of a translation, drop the last letter of
an unclosed string, and know only the usual layout."""

import codecs
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, islice, takewhile

from babel import UnknownLocaleError
from babel.messages.plurals import get_plural
from babel.messages.pofile import escape

from corpus.errors import UmpireError
from corpus.language_codes import language_named
from corpus.messages import Catalogue
from corpus.segments import Segment
from corpus.translation_files.entries import AUTHOR, Bilingual, Entry, Inline, by_message
from corpus.translation_files.inline import split
from corpus.translation_files.splicing import LINE_END, Atom, line_end_of, line_start, respelt

say = Catalogue(__file__)

_TOKEN = re.compile(r'(#.*)|(domain|msgctxt|msgid_plural|msgid|msgstr(?:\[\d+\])?)|"((?:[^"\\]|\\.)*+)"|\S')
_ESCAPES = re.compile(r'(?:\\(?:[0-3][0-7]{2}|x[0-9a-fA-F]{2}|[nrt"\\]))+')
_LETTER = re.compile(r"(?:\\(?:[0-3][0-7]{2}|x[0-9a-fA-F]{2}))+|\\.|.")
_DRAFT_COMMENT = re.compile(r"(?<![^\r\n])[ \t]*#(?:,(?P<flags>[^\r\n]*)|\|[^\r\n]*)(?P<end>\r\n?|\n)")
_FINDING = f"#. {AUTHOR}: "
_CHARSET = re.compile(r'^("Content-Type:.*charset=)[\w-]+', re.MULTILINE)


@dataclass
class _Message:
    comments: list[str] = field(default_factory=list)
    references: list[str] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)
    first_line: int = 0
    """That of its first reference, flag or keyword, before which comments belong."""
    fields: dict[str, dict[int, str]] = field(default_factory=dict)
    """Under each keyword, the pieces of its string by their line."""
    spots: dict[str, tuple[int, int]] = field(default_factory=dict)
    """Each keyword's line, and which token of that line it is."""

    @property
    def translations(self) -> list[str]:
        return [keyword for keyword in self.fields if keyword.startswith("msgstr")]

    def take_comment(self, comment: str) -> None:
        if comment.startswith(("# ", "#. ")) and not comment.startswith(_FINDING):
            self.comments.append(comment[2:].strip())
        elif comment.startswith("#,"):
            self.flags += filter(None, map(str.strip, comment[2:].split(",")))
        elif comment.startswith("#:"):
            self.references += re.findall(r"(?:\u2068.*?\u2069|\S)+", comment[2:])
        elif comment.startswith("#~"):  # all so far belonged to an obsolete entry
            self.flags, self.comments, self.references, self.first_line = [], [], [], 0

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
                    "fuzzy" in message.flags,
                    context,
                    comments=tuple(message.comments),
                    place=message.first_line,
                    form=form if "msgid_plural" in message.fields else None,
                    references=tuple(message.references),
                    flags=tuple(flag for flag in message.flags if flag != "fuzzy"),
                    spot=message.spots[keyword],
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
        for place, (comment, keyword, string) in enumerate(map(re.Match.groups, _TOKEN.finditer(line))):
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
                message.spots[keyword] = number, place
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
    for number, line in enumerate(LINE_END.split(_CHARSET.sub(r"\1UTF-8", original, count=1)), 1):
        lines += findings.get(number, ())
        if not line.startswith(_FINDING):
            lines.append(line)
    return line_end_of(original).join(lines).encode()


def with_target(raw: str, entry: Entry, text: str) -> str:
    """The file's own text with this translation. Its strings stay wrapped as they are."""
    tokens = _TOKEN.finditer(raw, line_start(raw, entry.spot[0]) or int(raw.startswith("\ufeff")))
    strings = list(takewhile(lambda token: token[3] is not None, islice(tokens, entry.spot[1] + 1, None)))
    if not strings:
        return raw
    atoms, start = [], strings[0].start(3)
    for string in strings:
        atoms.append(Atom(raw[start : string.start(3)]))
        atoms += (Atom(letter, _ESCAPES.sub(_unescaped, letter)) for letter in _LETTER.findall(string[3]))
        start = string.end(3)
    return raw[: strings[0].start(3)] + respelt(atoms, text, lambda letter, _: escape(letter)[1:-1]) + raw[start:]


def finished(raw: str, entry: Entry) -> str:
    """The file's own text without this entry's fuzzy flag, and without the earlier source that goes with the flag."""
    start, end = line_start(raw, entry.place) or int(raw.startswith("\ufeff")), line_start(raw, entry.spot[0])
    return raw[:start] + _DRAFT_COMMENT.sub(_without_fuzzy, raw[start:end]) + raw[end:]


def _without_fuzzy(comment: re.Match[str]) -> str:
    flags = [flag for flag in (comment["flags"] or "").split(",") if flag.strip() not in ("fuzzy", "")]
    return f"#,{','.join(flags)}{comment['end']}" if flags else ""


def write(text: Bilingual) -> bytes:
    """A new PO file. A sentence that recurs gets a context, since gettext holds each source text once."""
    source_language, target_language = (tag.replace("-", "_") for tag in text.regional_languages)
    header = [
        f"Language: {target_language}",
        f"X-Source-Language: {source_language}",
        "MIME-Version: 1.0",
        "Content-Type: text/plain; charset=UTF-8",
        "Content-Transfer-Encoding: 8bit",
    ]
    if any(entry.form is not None for entry in text.entries):
        header.append(f"Plural-Forms: {(text.plural_rule or _usual_rule(target_language)).strip()}")
    lines = ['msgid ""', 'msgstr ""', *(escape(line + "\n") for line in header)]
    taken = set()
    for number, forms in enumerate(by_message(text.entries), 1):
        sources = [_as_text(form.source.text, form.inline[0]) for form in forms]
        targets = [_as_text(form.target.text, form.inline[1]) for form in forms]
        if ((context := forms[0].key), sources[0]) in taken:
            context = f"{context or 'pair'} {number}"
        taken.add((context, sources[0]))
        fields = {"msgctxt": context} if context else {}
        if forms[0].form is None:
            fields |= {"msgid": sources[0], "msgstr": targets[0]}
        else:
            fields |= {"msgid": sources[0], "msgid_plural": sources[-1]}
            fields |= {f"msgstr[{form}]": target for form, target in enumerate(targets)}
        # gettext refuses to compile a translation that differs from its source in a line break at either end.
        edges = {(one[0] == "\n", one[-1] == "\n") for one in (*sources, *targets) if one}
        lines += ["", *_comments(forms, is_draft=len(edges) > 1)]
        lines += (f"{keyword} {escape(value)}" for keyword, value in fields.items())
    return "\n".join([*lines, ""]).encode()


def _usual_rule(language: str) -> str:
    try:
        return get_plural(language).plural_forms
    except (ValueError, UnknownLocaleError):
        return get_plural("en").plural_forms


def _as_text(text: str, inline: Inline | None) -> str:
    pieces = split(text, inline)
    return "".join(one if isinstance(one, str) else one.native or one.equivalent or one.token for one in pieces)


def _comments(forms: Sequence[Entry], *, is_draft: bool) -> Iterator[str]:
    first = forms[0]
    yield from (f"# {line}" for comment in first.comments for line in comment.splitlines())
    yield from dict.fromkeys(_FINDING + " ".join(note.split()) for form in forms for note in form.notes)
    yield from ("#: " + " ".join(reference.split()) for reference in first.references)
    if flags := ["fuzzy"] * (is_draft or any(form.draft for form in forms)) + list(first.flags):
        yield "#, " + " ".join(", ".join(flags).split())
