"""An imported passage as a citation, with its links. Nothing here loads a model."""

from corpus.languages import Language
from corpus.library import Snapshot, StoredPassage
from corpus.readers.references import cross_references
from engine.results import Citation, Reference, Source

_MOST_TARGETS = 100


def cite(snapshot: Snapshot, stored: StoredPassage, lang: Language) -> Citation:
    passage, document = stored.passage, stored.document
    return Citation(
        clause=stored.id,
        game=document.game,
        title=title_of(stored),
        text=passage.text,
        source=Source(
            document=document.name,
            lines=passage.lines,
            page=passage.page,
            quote=passage.quote or passage.text,
            lang=document.lang,
        ),
        edition=False,
        translation=_translation(snapshot, stored, lang),
        references=references_of(snapshot, stored),
        amends=[rule.id for rule in snapshot.linked_from(stored.id, "amends")],
        amended_by=[amendment.id for amendment in snapshot.linked_to(stored.id, "amends")],
    )


def title_of(stored: StoredPassage) -> str:
    return " › ".join(stored.passage.headings[-2:]) or stored.passage.number or stored.document.name


def references_of(snapshot: Snapshot, stored: StoredPassage) -> list[Reference]:
    """Looked up when cited, so that a link holds as soon as the document that it points to is imported."""
    references = []
    for number in dict.fromkeys(number for _, number in cross_references(stored.passage.text)):
        target = min(
            snapshot.numbered(number, stored.document.game, _MOST_TARGETS),
            key=lambda one: (
                one.document.amendment,
                one.document != stored.document,
                one.document.lang != stored.document.lang,
            ),
            default=None,
        )
        references.append(Reference(label=number, clause=target.id if target else None))
    return references


def _translation(snapshot: Snapshot, stored: StoredPassage, lang: Language) -> str | None:
    versions = [other for other in snapshot.linked_from(stored.id, "translates") if other.document.lang == lang]
    return " ".join(other.passage.text for other in versions if other.document == versions[-1].document) or None
