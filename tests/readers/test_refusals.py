import io
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from corpus.readers import limits, read_document
from tests.readers.files import archive, bare_docx, epub, odt, pdf, printed, refusal, word_xml

PDF = pdf(printed(50, 130, "Roll a die."))
DOCX = bare_docx("<w:p><w:r><w:t>Roll a die.</w:t></w:r></w:p>")
ENTITY = '<!DOCTYPE d [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]>'
LOCKED_CHAPTER = '<encryption><CipherReference URI="b/a.xhtml"/></encryption>'
WORKBOOK = '<r><Relationship Type="a/officeDocument" Target="xl/workbook.xml"/></r>'
PASSWORD = f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'ab' * 32}>/U<{'cd' * 32}>>>/ID[<01><01>]"


def picture(file_format):
    file = io.BytesIO()
    Image.new("RGB", (60, 80), "grey").save(file, file_format)
    return file.getvalue()


def poster():
    file = io.BytesIO()
    Image.new("1", (12_000, 9000)).save(file, "PNG")
    return file.getvalue()


BAD_FILES = {
    "empty.pdf": (lambda: b"", "is empty"),
    "blank.txt": (lambda: b" \n---\n", "holds no text"),
    "scripts.html": (lambda: b"<script>roll()</script>", "holds no text"),
    "noise.txt": (lambda: bytes(range(256)), "binary"),
    "photo.pdf": (lambda: picture("GIF"), "Save it as JPEG, PNG or PDF"),
    "old.docx": (lambda: b"\xd0\xcf\x11\xe0" + bytes(600), "old Office"),
    "locked.docx": (lambda: b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "encrypted"),
    "cut.jpg": (lambda: picture("JPEG")[:-200], "damaged picture"),
    "poster.png": (poster, "100 megapixels"),
    "locked.pdf": (lambda: pdf(printed(50, 130, "Roll."), trailer=PASSWORD), "encrypted"),
    "cut.pdf": (lambda: PDF[:-40], "truncated"),
    "hollow.pdf": (lambda: b"%PDF-1.4\nnothing\n%%EOF", "damaged"),
    "long.pdf": (lambda: pdf(*[""] * (limits.MOST_PAGES + 1)), "pages"),
    "bomb.pdf": (lambda: pdf(" " * (limits.LARGEST_TEXT + 1)), "zip bomb"),
    "cut.docx": (lambda: DOCX[:-30], "truncated"),
    "other.docx": (lambda: archive({"notes.txt": "Roll."}), "ZIP archive"),
    "bomb.docx": (lambda: bare_docx(" " * limits.LARGEST_TEXT), "zip bomb"),
    "bomb.epub": (lambda: archive(epub(dict.fromkeys("abc", " " * (limits.LARGEST_TEXT // 2)))), "zip bomb"),
    "drm.epub": (lambda: archive(epub({"a": "x"}) | {"META-INF/encryption.xml": LOCKED_CHAPTER}), "DRM"),
    "locked.odt": (lambda: odt("", **{"META-INF/manifest.xml": "<m><encryption-data/></m>"}), "encrypted"),
    "cut.odt": (lambda: odt("<text:p>"), "damaged"),
    "hollow.xlsx": (lambda: archive({"_rels/.rels": WORKBOOK, "xl/workbook.xml": "<a/>"}), "damaged"),
    "unclosed.csv": (lambda: b'Name,Text\nPilot,"Steers\n', "line 2"),
    "entities.docx": (lambda: archive({"word/document.xml": ENTITY + word_xml("document", "&b;")}), "entities"),
    "entities.html": (lambda: f"{ENTITY}<html><p>&b;</p></html>".encode(), "entities"),
    "deep.docx": (lambda: bare_docx("<w:sdt>" * 5000 + "</w:sdt>" * 5000), "nested"),
    "deep.html": (lambda: b"<div>" * 5000 + b"Roll.", "nested"),
    "deep.md": (lambda: b">" * 5000 + b" Roll.", "nested"),
    "large.txt": (lambda: b"a" * (limits.LARGEST_TEXT + 1), "50 MB"),
    "tall.txt": (lambda: b"a\n" * (limits.MOST_LINES + 1), "lines"),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_refusal_names_the_file_and_the_cause(name):
    make, cause = BAD_FILES[name]
    assert cause in refusal(make(), name)


@pytest.mark.parametrize("name", ["rules.txt", "rules.md", "rules.html", "rules.PDF", "rules.docx", "rules"])
@pytest.mark.parametrize(
    ("content", "formats"),
    [(PDF, {"pdf"}), (DOCX, {"docx"}), (b"<html><p>Roll a die.", {"html"}), (b"Roll a die.", {"text", "markdown"})],
    ids=["pdf", "docx", "html", "text"],
)
def test_content_decides_the_format(content, formats, name):
    document = read_document(content, name)
    assert document.format in formats
    assert [passage.text for passage in document.passages] == ["Roll a die."]


def test_reading_text_imports_no_other_reader():
    program = (
        "import sys; from corpus.readers import read_document; read_document(b'Roll.', 'a.txt');"
        "print({'lxml', 'markdown_it', 'pdfplumber', 'pypdfium2', 'PIL'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], cwd=Path(__file__).parents[2]).strip() == b"set()"
