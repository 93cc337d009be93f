"""EPUB: its chapters in reading order, each read as a web page."""

import posixpath
import re
from dataclasses import replace
from urllib.parse import unquote

from corpus.decoding import decode
from corpus.errors import UmpireError
from corpus.messages import Catalogue
from corpus.readers.archives import Archive
from corpus.readers.blocks import Reading, has_words, tidy
from corpus.readers.looks import Looks
from corpus.readers.webpage import html_blocks

say = Catalogue(__file__)

_UNREAD_CHAPTER = "<p><img></p>"
_COVER = re.compile(r"(?:^|[ /_-])cover(?:page|image)?(?:[ ._-]|$)", re.IGNORECASE)


def read(content: bytes, name: str) -> Reading:
    archive = Archive(content, name)
    root = archive.xml("META-INF/container.xml").find(".//{*}rootfile")
    if root is None or root.get("full-path") not in archive.members:
        raise archive.damaged()
    package, folder = archive.xml(root.get("full-path")), posixpath.dirname(root.get("full-path"))
    items = {item.get("id"): item for item in package.iterfind("{*}manifest/{*}item")}
    paths = {
        key: posixpath.normpath(posixpath.join(folder, unquote(one.get("href", "")))) for key, one in items.items()
    }
    spine = list(dict.fromkeys(entry.get("idref") for entry in package.iterfind("{*}spine/{*}itemref")))
    # Fonts are scrambled in many a free book, so only an encrypted chapter counts.
    locked = {unquote(one.get("URI", "")) for one in archive.xml("META-INF/encryption.xml").iter("{*}CipherReference")}
    if any(paths.get(key) in locked for key in spine):
        raise UmpireError(say("{name} is locked by DRM. Get a copy without it.", name=name))
    looks = Looks(is_book=True)
    for key in (key for key, item in items.items() if item.get("media-type") == "text/css"):
        looks.learn(archive.part(paths[key]).decode(errors="replace"))
    held = {
        key: archive.part(paths[key]) for key in spine if key in items and "html" in items[key].get("media-type", "")
    }
    chapters = []
    for key in spine:
        chapter = decode(held[key], name, declares=True) if held.get(key) else _UNREAD_CHAPTER
        is_contents = key in items and "nav" in items[key].get("properties", "").split()
        # "Cover" is as good a name for a chapter of rules, so only a page without text is taken for the jacket.
        is_cover = _COVER.search(f"{key} {paths.get(key)}")
        if not is_contents and (not is_cover or any(has_words(one.text) for one in html_blocks(chapter, name, 1))):
            chapters.append(chapter)
    blocks = html_blocks("<hr>".join(chapters), name, 1, looks)
    for block in blocks:  # a line of a chapter's source is no place in the book
        block.parts = [replace(part, lines=None) for part in block.parts]
    title = tidy(package.findtext("{*}metadata/{*}title") or "")
    if (
        len(blocks) > 1
        and blocks[0].text == title
        and blocks[1].kind == "heading"
        and blocks[1].level <= blocks[0].level
    ):
        del blocks[0]  # a title page
    return Reading(blocks, title or None)
