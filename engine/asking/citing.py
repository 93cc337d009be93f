"""A built-in game's clauses as citations: the edition, the original's lines, and what stands beside them."""

from collections.abc import Iterable

from corpus.languages import Language
from engine.checks.registry import checks_in
from engine.desk import rulings_on
from engine.library.amendments import errata_by_clause
from engine.results import Citation, GapNote, ReadingNote, Source
from engine.workspace import Workspace
from kb.clauses import Gap
from kb.game import Game

LEAST_CITATIONS = 3


def cite(workspace: Workspace, game: Game, clause_ids: Iterable[str], lang: Language) -> list[Citation]:
    """The clauses in the order given, each once. The library is read once for them all."""
    clauses = [game.clauses[clause] for clause in dict.fromkeys(clause_ids)]
    with workspace.library.reading() as snapshot:
        original, errata = snapshot.original(game.id), errata_by_clause(snapshot, game)
    lines = original.lines if original else {}
    gaps = {clause.id: game.gaps_beside(clause.id) for clause in clauses}
    house = rulings_on(workspace, game.id, [*gaps, *(gap.id for beside in gaps.values() for gap in beside)], lang)
    citations = []
    for clause in clauses:
        quoted = [lines[number] for number in range(clause.lines[0], clause.lines[1] + 1) if number in lines]
        subjects = {clause.id, *(gap.id for gap in gaps[clause.id])}
        citations.append(
            Citation(
                clause=clause.id,
                game=game.id,
                title=clause.title.in_language(lang),
                text=clause.text.in_language(lang),
                source=Source(
                    document=game.about.original.document,
                    lines=clause.lines,
                    quote="\n".join(quoted) or None,
                    lang=game.about.original.language,
                ),
                gaps=[gap_note(gap, lang) for gap in gaps[clause.id]],
                related=list(clause.related),
                checks=sorted(check.id for check in checks_in(game).values() if clause.id in check.clauses),
                house_rulings=[ruling for ruling in house if ruling.about in subjects],
                amended_by=[erratum.id for erratum in errata.get(clause.id, [])],
                errata=errata.get(clause.id, []),
            )
        )
    return citations


def topped_up(clause_ids: Iterable[str], nearest: Iterable[str]) -> list[str]:
    """The clauses, followed by as many of the nearest as it takes to make three."""
    wanted = dict.fromkeys(clause_ids)
    return list(dict.fromkeys([*wanted, *nearest]))[: max(LEAST_CITATIONS, len(wanted))]


def gap_note(gap: Gap, lang: Language) -> GapNote:
    readings = [ReadingNote(id=reading.id, text=reading.text.in_language(lang)) for reading in gap.readings]
    return GapNote(id=gap.id, kind=gap.kind, text=gap.text.in_language(lang), readings=readings)
