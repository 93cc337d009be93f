"""Small files for the readers' tests, and short ways to look at what was read."""

import io
import zipfile
import zlib

import pytest

from corpus.errors import UmpireError
from corpus.readers import read_document


def passages(content, name="rules.txt"):
    return read_document(content.encode() if isinstance(content, str) else content, name).passages


def texts(content, name="rules.txt"):
    return [passage.text for passage in passages(content, name)]


def located(content, name="rules.txt"):
    return [(passage.lines, passage.text) for passage in passages(content, name)]


def refusal(content, name):
    with pytest.raises(UmpireError) as raised:
        passages(content, name)
    assert name in str(raised.value)
    return str(raised.value)


def printed(x, y, *lines, size=10, bold=False):
    """Lines set one beneath the other, the first with its baseline `y` points from the top. "ﬁ" is a ligature."""
    commands = []
    for index, line in enumerate(lines):
        letters = line.replace("ﬁ", "\x01").encode("cp1252").hex()
        commands.append(f"BT /F{int(bold)} {size} Tf {x} {842 - y - 1.2 * size * index} Td <{letters}> Tj ET\n")
    return "".join(commands)


def pdf(*pages, page_options="", trailer="", font="Helvetica"):
    """`font` is /F2. /On and /Off are layers."""
    encoding = "/Encoding<</BaseEncoding/WinAnsiEncoding/Differences[1/fi]>>"
    kids = " ".join(f"{5 + 2 * index} 0 R" for index in range(len(pages)))
    on, off = (f"{5 + 2 * len(pages) + index} 0 R" for index in range(2))
    objects = [
        f"<</Type/Catalog/Pages 2 0 R/OCProperties<</OCGs[{on} {off}]/D<</OFF[{off}]>>>>>>".encode(),
        f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>".encode(),
        f"<</Type/Font/Subtype/Type1/BaseFont/Helvetica{encoding}>>".encode(),
        f"<</Type/Font/Subtype/Type1/BaseFont/Helvetica-Bold{encoding}>>".encode(),
    ]
    for page in pages:
        stream = zlib.compress(page.encode())
        objects.append(
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]{page_options}/Contents {len(objects) + 2} 0 R"
            f"/Resources<</Font<</F0 3 0 R/F1 4 0 R/F2<</Type/Font/Subtype/Type1/BaseFont/{font}>>>>"
            f"/Properties<</On {on}/Off {off}>>>>>>".encode()
        )
        objects.append(b"<</Filter/FlateDecode/Length %d>>\nstream\n%b\nendstream" % (len(stream), stream))
    objects += [b"<</Type/OCG/Name(Layer)>>"] * 2
    file, table = bytearray(b"%PDF-1.4\n"), b"0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        table += b"%010d 00000 n \n" % len(file)
        file += b"%d 0 obj\n%b\nendobj\n" % (number, body)
    ending = f"trailer\n<</Size {len(objects) + 1}/Root 1 0 R{trailer}>>\nstartxref\n{len(file)}\n%%EOF\n"
    return bytes(file) + b"xref\n0 %d\n" % (len(objects) + 1) + table + ending.encode()


def archive(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as packed:
        for path, content in members.items():
            packed.writestr(path, content)
    return file.getvalue()


def word_xml(root, inner):
    return f'<w:{root} xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">{inner}</w:{root}>'


def bare_docx(body, **parts):
    others = {f"word/{part}.xml": word_xml(part, inner) for part, inner in parts.items()}
    return archive({"word/document.xml": word_xml("document", f"<w:body>{body}</w:body>"), **others})


def odt(body, styles="", kind="text", **members):
    prefixes = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "text", "style", "table")
    )
    content = (
        f"<office:document-content {prefixes}><office:automatic-styles>{styles}</office:automatic-styles>"
        f"<office:body><office:{kind}>{body}</office:{kind}></office:body></office:document-content>"
    )
    return archive({"mimetype": f"application/vnd.oasis.opendocument.{kind}", "content.xml": content, **members})


def epub(chapters, style=""):
    """Its members, for `archive`."""
    items = "".join(
        f'<item id="{name}" href="{name.replace(" ", "%20")}.xhtml" media-type="application/xhtml+xml"/>'
        for name in sorted(chapters)
    )
    spine = "".join(f'<itemref idref="{name}"/>' for name in chapters)
    return {
        "mimetype": "application/epub+zip",
        "META-INF/container.xml": '<container><rootfile full-path="b/book.opf"/></container>',
        "b/book.opf": f'<package><manifest>{items}<item id="s" href="s.css" media-type="text/css"/></manifest>'
        f"<spine>{spine}</spine></package>",
        "b/s.css": style,
        **{
            f"b/{name}.xhtml": f"<html><head><title/></head><body>{text}</body></html>"
            for name, text in chapters.items()
        },
    }
