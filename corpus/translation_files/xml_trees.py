"""XML that is safe to read and valid when written."""

import re
from typing import Any

from lxml import etree

from corpus.errors import UmpireError
from corpus.language_codes import primary
from corpus.messages import Catalogue
from corpus.readers.limits import declares_entities

say = Catalogue(__file__)

Element = Any
XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"

_DECLARATION = re.compile(r"\A(\s*)<\?xml\s[^>]*\?>")
_PROLOGUE = re.compile(r"(?:(?!<[^\W\d]).)*+", re.DOTALL)
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def parse(text: str, name: str) -> Element:
    """The root element. No entity is expanded and no DTD is fetched."""
    if (prologue := _PROLOGUE.match(text)) and "<!ENTITY" in prologue[0]:
        raise declares_entities(name)
    parser = etree.XMLParser(resolve_entities=False, no_network=True, load_dtd=False, remove_pis=True)
    try:
        root = etree.fromstring(_DECLARATION.sub(lambda found: "\n" * found[0].count("\n"), text).encode(), parser)
    except etree.XMLSyntaxError as error:
        reason = re.sub(r", line \d+, column \d+$", "", error.msg).strip().rstrip(".")
        raise UmpireError(
            say(
                "{name} is not well-formed XML in line {line}: {reason}.",
                name=name,
                line=str(error.lineno),
                reason=reason,
            )
        ) from None
    declarations = root.getroottree().docinfo.internalDTD
    if declarations is not None and declarations.entities():
        raise declares_entities(name)
    if (entity := next(root.iter(etree.Entity), None)) is not None:
        raise UmpireError(
            say("{name} uses the entity {entity}. Write the character itself.", name=name, entity=entity.text)
        )
    return root


def tag(element: Element) -> str:
    """An element's name without its namespace; empty for a comment."""
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def language_of(element: Element) -> str | None:
    return primary(element.get(XML_LANG) or element.get("lang"))


def document(name: str, attributes: dict[str, str], namespace: str | None = None) -> Element:
    return etree.Element(etree.QName(namespace, name), attributes, {None: namespace} if namespace else None)


def add(parent: Element, name: str, attributes: dict[str, str] | None = None, text: str | None = None) -> Element:
    """A child in its parent's namespace. Characters that XML cannot hold become spaces."""
    cleaned = {key: _NOT_XML.sub(" ", value) for key, value in (attributes or {}).items()}
    child = etree.SubElement(parent, etree.QName(etree.QName(parent).namespace, name), cleaned)
    child.text = text and _NOT_XML.sub(" ", text)
    return child


def add_text(parent: Element, text: str) -> None:
    """After all that it holds."""
    if len(parent):
        parent[-1].tail = (parent[-1].tail or "") + _NOT_XML.sub(" ", text)
    else:
        parent.text = (parent.text or "") + _NOT_XML.sub(" ", text)


def serialised(root: Element) -> bytes:
    return bytes(etree.tostring(root, encoding="UTF-8", xml_declaration=True, pretty_print=True))
