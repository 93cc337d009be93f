"""The ZIP archive that a DOCX, ODT, EPUB, XLSX or ODS file is, unpacked within the limits."""

import io
import zipfile
import zlib
from collections.abc import Container, Iterator
from typing import Any, TypeAlias

from lxml import etree

from corpus.errors import UmpireError
from corpus.messages import Catalogue
from corpus.readers import limits

say = Catalogue(__file__)

Element: TypeAlias = Any  # lxml ships no types

_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError)
_MEDIA_TYPES = {b"opendocument.text": "odt", b"opendocument.spreadsheet": "ods", b"epub": "epub"}


class Archive:
    def __init__(self, content: bytes, name: str) -> None:
        self.name = name
        self._unpacked = 0
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(content))
        except _DAMAGE as error:
            raise self.damaged() from error
        self.members = {member.filename: member for member in self._zip.infolist()}
        if any(member.flag_bits & 1 for member in self.members.values()):
            raise self.encrypted()

    def format(self) -> str:
        media_type, main = self.part("mimetype"), self.main_part()
        if found := next((found for mark, found in _MEDIA_TYPES.items() if mark in media_type), None):
            return found
        if "META-INF/container.xml" in self.members:
            return "epub"
        if main in self.members and main.startswith(("word/", "xl/")) and main.endswith(".xml"):
            return "docx" if main.startswith("word/") else "xlsx"
        raise UmpireError(
            say(
                "{name} is a ZIP archive, but no DOCX, ODT, EPUB, XLSX or ODS file. Unpack it, or save it as PDF.",
                name=self.name,
            )
        )

    def main_part(self) -> str:
        """Of a Word or Excel file."""
        links = (link for link in self.xml("_rels/.rels") if link.get("Type", "").endswith("/officeDocument"))
        return next((link.get("Target", "").lstrip("/") for link in links), "word/document.xml")

    def part(self, path: str) -> bytes:
        """Empty where there is no such part."""
        if not (member := self.members.get(path)):
            return b""
        self._unpacked += member.file_size
        if self._unpacked > limits.LARGEST_TEXT:
            raise limits.unpacks_too_large(self.name)
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise self.damaged()
        try:
            with self._zip.open(member) as file:
                content = file.read(member.file_size)  # no further, should the stated size be a lie
        except _DAMAGE as error:
            raise self.damaged() from error
        if b"<!ENTITY" in content[:4096].replace(b"\0", b""):
            raise limits.declares_entities(self.name)
        return content

    def xml(self, path: str) -> Element:
        parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True)
        try:
            root = etree.fromstring(self.part(path) or b"<absent/>", parser)
        except etree.XMLSyntaxError as error:
            raise limits.too_deep(self.name) if "depth" in str(error) else self.damaged() from error
        if (declared := root.getroottree().docinfo.internalDTD) is not None and declared.entities():
            raise limits.declares_entities(self.name)
        return root

    def damaged(self) -> UmpireError:
        return UmpireError(say("{name} is damaged or truncated. Save or download it again.", name=self.name))

    def encrypted(self) -> UmpireError:
        return UmpireError(say("{name} is encrypted. Save a copy without the password.", name=self.name))


def tag(element: Element) -> str:
    """Without its namespace, which differs between the versions of a format."""
    return str(element.tag).rpartition("}")[2]


def within(element: Element, tags: Container[str], passed_over: Container[str]) -> Iterator[Element]:
    """The outermost descendants of these kinds, through links, sections and other wrappers."""
    for child in element:
        if tag(child) in tags:
            yield child
        elif tag(child) not in passed_over:
            yield from within(child, tags, passed_over)
