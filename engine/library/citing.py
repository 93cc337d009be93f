"""An imported passage as a citation, with its links. Nothing here loads a model."""

from corpus.languages import Language
from corpus.library import Snapshot, StoredPassage
from corpus.readers.references import cross_references
from engine.library.amendments import errata_on_passage, rules_amended_by, source_of
from engine.library.exceptions import exceptions_to
from engine.results import Citation, Reference
from kb.game import Game
from kb.outline import clauses_numbered

_MOST_TARGETS = 100


def cite(snapshot: Snapshot, game: Game, stored: StoredPassage, lang: Language) -> Citation:
    errata = errata_on_passage(snapshot, stored)
    return Citation(
        clause=stored.id,
        game=stored.document.game,
        title=stored.title,
        text=stored.passage.text,
        source=source_of(stored),
        edition=False,
        translation=_translation(snapshot, stored, lang),
        references=references_of(snapshot, game, stored),
        amends=rules_amended_by(snapshot, game, stored),
        amended_by=[erratum.id for erratum in errata],
        errata=errata,
        exceptions=exceptions_to(snapshot, stored),
    )


def references_of(snapshot: Snapshot, game: Game, stored: StoredPassage) -> list[Reference]:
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
        clauses = clauses_numbered(game, number)
        targets = [target.id, *clauses] if target and not target.document.amendment else clauses
        references.append(Reference(label=number, clause=next(iter(targets), target.id if target else None)))
    return references


def _translation(snapshot: Snapshot, stored: StoredPassage, lang: Language) -> str | None:
    versions = [other for other in snapshot.linked_from(stored.id, "translates") if other.document.lang == lang]
    return " ".join(other.passage.text for other in versions if other.document == versions[-1].document) or None
