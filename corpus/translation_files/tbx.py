"""TBX glossaries: the 2008 and the 2019 dialect are read, and the 2008 one, which more tools know, is written."""

import re
from collections.abc import Sequence

from corpus.translation_files.entries import Concept
from corpus.translation_files.xml_trees import XML_LANG, Element, add, document, language_of, serialised, tag

_REJECTED = ("deprecated", "superseded", "notrecommended", "obsolete", "forbidden")
# TBX 2019 may name the element after its category.
_STATUS_NOTES = ("termNote", "administrativeStatus", "normativeAuthorization", "usageStatus")


def read(root: Element) -> list[Concept]:
    concepts: list[Concept] = []
    for entry in root.iter("{*}termEntry", "{*}conceptEntry"):
        concept: dict[str, tuple[str, ...]] = {}
        for section in entry.iter("{*}langSet", "{*}langSec"):
            terms = (" ".join("".join(term.itertext()).split()) for term in section.iter("{*}term") if _is_usable(term))
            if lang := language_of(section):
                concept[lang] = tuple(dict.fromkeys(filter(None, (*concept.get(lang, ()), *terms))))
        concepts.append({lang: terms for lang, terms in concept.items() if terms})
    return concepts


def _is_usable(term: Element) -> bool:
    """A glossary also lists the words that must not be used."""
    holder = term.getparent()
    if tag(holder) == "termGrp":
        holder = holder.getparent()
    notes = (note for note in holder.iter() if tag(note) in _STATUS_NOTES)
    return not any(re.sub(r"[\W_]", "", note.text or "").lower().startswith(_REJECTED) for note in notes)


def write(concepts: Sequence[Concept]) -> bytes:
    root = document("martif", {"type": "TBX", XML_LANG: next((lang for each in concepts for lang in each), "en")})
    add(add(add(add(root, "martifHeader"), "fileDesc"), "sourceDesc"), "p", text="umpire")
    body = add(add(root, "text"), "body")
    for number, concept in enumerate(concepts, 1):
        entry = add(body, "termEntry", {"id": f"c{number}"})
        for lang, terms in concept.items():
            section = add(entry, "langSet", {XML_LANG: lang})
            for term in terms:
                add(add(section, "tig"), "term", text=term)
    return serialised(root)
