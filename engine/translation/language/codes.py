"""What a program or a typesetter reads in a text, and a translation must keep: placeholders, icons and tags."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import count
from typing import Literal, NamedTuple

from corpus.markup import PRINTF, VARIABLE, without_comments
from corpus.text import Span

Role = Literal["placeholder", "icon", "bracket", "tag", "command"]
"""A word in brackets may be an icon or just a word. A command is one of TeX's, whose argument is text."""


class Code(NamedTuple):
    role: Role
    key: str
    """The same for every way to write it: the first "%d" is "%1$d"."""
    span: Span


_COMMAND = r"\\(?P<command>[^\W\d_]{2,})\*?(?:\[[^\]]*\])?(?:\{(?P<argument>[\w:./\\-]*)\})?"
_SYMBOLS = r"\u2300-\u23ff\u25a0-\u27bf\u2b00-\u2bff\ue000-\uf8ff\U0001f000-\U0001faff"
_OPENING = re.compile(rf"[\\%{{$<\[:{_SYMBOLS}]")
"""Every code starts with one. Most sentences have none, and are spared the slow search."""
_CODE = re.compile(
    "|".join(
        (
            r"%%|\\\W|\\[nrt](?![a-z])|(?:https?://|www\.)[^\s<>{}()]+",
            _COMMAND,
            rf"(?P<printf>{PRINTF})",
            r"\{\s*(?P<choice>\w+)\s*,\s*(?:plural|select|selectordinal|number|date|time)\b",
            rf"(?P<variable>\$?\{{\{{? ?[\w./+-]*(?:[:!][^{{}}\s]*)? ?\}}\}}?|{VARIABLE})",
            r"<(?P<tag>/?(?:[^\W\d][\w:.-]*|[0-9]+))(?P<attributes>(?:=|\s+[\w:.-]+=)[^<>]*)?\s*(?P<empty>/)?>",
            r"\[(?P<bbcode>/\w+|\w+(?==[^\]]*\]))[^\]]*\]",
            r"(?P<bracket>\[\[?[^\W\d][\w:+-]*\]\]?)(?![(\[])",
            r"(?P<bracket_run>\[[^\W\d][\w:+-]*\])(?=\[)",
            r"(?P<icon>(?<![\w:]):[^\W\d][\w-]*:(?!\w))",
            rf"(?P<symbol>[{_SYMBOLS}])",
        )
    )
)
_NAMING_COMMAND = re.compile(r"(?i)\w*(?:icon|svg|sym|img|glyph)\w*|(?:page|name|auto|eq)?ref|label|begin|end")
_TEXT_COMMAND = re.compile(r"(?i)text\w*|emph|underline|\w*section|chapter|caption|footnote|\w*case|\w*quote|[mf]box")
_IDENTIFIER = re.compile(r"[a-z][a-z0-9_-]*")
_SOURCE_OF_PICTURE = re.compile(r"(?:^|\b(?:src|name|id|index))=[\"']?([^\"'\s>]+)")
_PRINTF_PARTS = re.compile(r"%(?:([0-9]+)\$|\((\w+)\))?.*?([a-zA-Z@]?)$")
_LINE_BREAKS = ("br", "wbr", "hr")
_AFTER_NUMBER = re.compile(r"[0-9X][ ~\u00a0\u202f]?[×x]?[ ~]?$")
_CHOICE = re.compile(r"(?:\b(?:zero|one|two|few|many|other|male|female)|=[0-9]+) ?$")


def read_codes(text: str) -> list[Code]:
    if not _OPENING.search(text):
        return []
    text = without_comments(text)
    matches = [match for match in _CODE.finditer(text) if match.lastgroup]
    positions = count(1)
    has_tex, has_choice = (any(match[group] for match in matches) for group in ("command", "choice"))
    codes: list[Code] = []
    for match in matches:
        before = text[max(0, match.start() - 8) : match.start()]
        is_text = (has_tex and match[0][0] == "{" and not match[0].isupper()) or (has_choice and _CHOICE.search(before))
        if not (match["variable"] and is_text):
            codes += _code(match, text, bool(_AFTER_NUMBER.search(before)), positions)
    return codes


def _code(match: re.Match[str], text: str, is_counted: bool, positions: Iterator[int]) -> Iterator[Code]:
    span, written = match.span(), match[0]
    if name := match["command"]:
        argument = match["argument"] or ""
        is_name = _IDENTIFIER.fullmatch(argument) and is_counted and not _TEXT_COMMAND.fullmatch(name)
        if argument and (is_name or _NAMING_COMMAND.fullmatch(name)):
            yield Code("icon", f"\\{name}{{{argument}}}", span)
        else:
            end = match.end("command")
            is_bare = not argument and not text.startswith("{", match.end())
            yield Code("icon" if is_counted and is_bare else "command", f"\\{name}", (span[0], end))
    elif match["printf"]:
        position, name, conversion = _PRINTF_PARTS.findall(written)[0]
        key = f"%{position or name or next(positions)}${conversion.replace('i', 'd')}" if conversion else written
        yield Code("placeholder", key, span)
    elif match["choice"]:
        yield Code("placeholder", f"{{{match['choice']}}}", span)
    elif match["variable"]:
        key = re.sub(r"[:!][^{}]+(?=\})|[ |]", "", written) if not is_counted else written
        is_icon = written[0] == "{" and (
            is_counted or (len(written) < 6 and not written.islower() and written[1].isalpha()) or written * 2 in text
        )
        yield Code("icon" if is_icon else "placeholder", f"{{{next(positions) - 1}}}" if key == "{}" else key, span)
    elif name := match["tag"]:
        picture = _SOURCE_OF_PICTURE.search(match["attributes"] or "")
        is_paired = name[0] == "/" or f"</{name}>" in text
        if name.lower().strip("/") in _LINE_BREAKS:
            return
        if not is_paired and (match["empty"] or is_counted or (picture and name not in ("a", "color", "size"))):
            yield Code("icon", f"<{name} {picture[1] if picture else ''}>", span)
        else:
            yield Code("tag", name.lower(), span)
    elif name := match["bbcode"]:
        is_tag = name[0] == "/" or f"[/{name}]" in text
        yield Code("tag", name.lower(), span) if is_tag else Code("icon", written, span)
    elif match["bracket"] or match["bracket_run"]:
        if f"[/{written[1:]}" in text:
            yield Code("tag", written[1:-1].lower(), span)
        else:
            yield Code("icon" if is_counted or "_" in written else "bracket", written, span)
    elif match["icon"] or unicodedata.category(written) in ("So", "Co"):
        yield Code("icon", written, span)
