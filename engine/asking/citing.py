"""A game's clauses and passages as citations, with the gaps, checks and house rulings that stand beside them."""

from collections.abc import Iterable

from corpus.languages import Language
from corpus.library import Snapshot, StoredOriginal
from engine.asking.restating import restatement_of
from engine.checks.registry import sound_checks
from engine.desk import rulings_on
from engine.library.amendments import errata_by_clause
from engine.library.games import game_of
from engine.library.lessons import taught
from engine.results import Citation, Erratum, GapNote, ReadingNote, Source
from engine.workspace import Workspace
from kb.clauses import NO_LINES, Clause, Gap
from kb.game import Game
from kb.loading import is_shipped_clause

LEAST_CITATIONS = 3


def cite(workspace: Workspace, game: Game, rules: Iterable[str], lang: Language) -> list[Citation]:
    """In the order given, each once, and without passages that the library lacks."""
    citations = []
    with workspace.library.querying() as snapshot:
        original, errata = snapshot.original(game.id), errata_by_clause(snapshot, game)
        for rule in dict.fromkeys(rules):
            if rule in game.clauses:
                citations.append(_clause(game, game.clauses[rule], original, errata.get(rule, []), lang))
            elif (stored := snapshot.passage(rule)) and stored.document.game == game.id:
                from engine.library.citing import cite as cite_passage

                citations.append(cite_passage(snapshot, game, stored, lang))
    return _annotated(workspace, game, citations, lang)


def annotated(workspace: Workspace, passages: Iterable[Citation], lang: Language) -> list[Citation]:
    """Passages as the library cites them, with what their games' packs and the desk have on them."""
    citations = list(passages)
    done = {
        citation.clause: citation
        for game in dict.fromkeys(citation.game for citation in citations)
        for citation in _annotated(workspace, game_of(workspace, game), [c for c in citations if c.game == game], lang)
    }
    return [done[citation.clause] for citation in citations]


def topped_up(clause_ids: Iterable[str], nearest: Iterable[str]) -> list[str]:
    """The clauses, followed by as many of the nearest as it takes to make three."""
    wanted = dict.fromkeys(clause_ids)
    return list(dict.fromkeys([*wanted, *nearest]))[: max(LEAST_CITATIONS, len(wanted))]


def around(workspace: Workspace, game: Game, rule: str) -> list[str]:
    """The rule, then others by how near they stand to it."""
    if rule in game.clauses:
        line = game.clauses[rule].lines[0]
        return sorted(game.clauses, key=lambda other: (other != rule, abs(game.clauses[other].lines[0] - line)))
    with workspace.library.querying() as snapshot:
        if not (stored := snapshot.passage(rule)):
            return []
        positions = (stored.position + step for step in (0, 1, -1, 2, -2))
        nearest = [
            snapshot.passage_at(stored.document, at).id for at in positions if 0 <= at < stored.document.passages
        ]
    return [*(game.passages[rule].covers if rule in game.passages else ()), *nearest]


def gap_note(gap: Gap, lang: Language) -> GapNote:
    readings = [ReadingNote(id=reading.id, text=reading.text.in_language(lang)) for reading in gap.readings]
    return GapNote(id=gap.id, kind=gap.kind, text=gap.text.in_language(lang), readings=readings)


def _clause(
    game: Game, clause: Clause, original: StoredOriginal | None, errata: list[Erratum], lang: Language
) -> Citation:
    first, last = clause.lines
    quoted = [text for number, text in sorted(original.lines.items()) if first <= number <= last] if original else []
    named = game.about.original
    return Citation(
        clause=clause.id,
        game=game.id,
        title=clause.title.in_language(lang),
        text=clause.text.in_language(lang),
        source=Source(
            document=named.document if named else game.about.name.in_language(lang),
            lines=None if clause.lines == NO_LINES else clause.lines,
            quote="\n".join(quoted) or None,
            lang=named.language if named else None,
        ),
        own_words=not is_shipped_clause(game, clause.id),
        related=[other for other in clause.related if not game.is_lost(other)],
        amended_by=[erratum.id for erratum in errata],
        errata=errata,
    )


def _annotated(workspace: Workspace, game: Game, citations: list[Citation], lang: Language) -> list[Citation]:
    rules = {citation.clause: {citation.clause} for citation in citations}
    if passages := [citation.clause for citation in citations if not citation.edition]:
        with workspace.library.querying() as snapshot:
            rules |= {passage: _rules_of(snapshot, game, passage) for passage in passages}
    gaps = {one: [gap for gap in game.gaps.values() if not own.isdisjoint(gap.clauses)] for one, own in rules.items()}
    subjects = {one: {*own, *(gap.id for gap in gaps[one])} for one, own in rules.items()}
    house = rulings_on(workspace, game.id, set().union(*subjects.values()), lang)
    checks, marks = sound_checks(game).values(), taught(workspace, game.id).marks
    return [
        citation.model_copy(
            update={
                "gaps": [gap_note(gap, lang) for gap in gaps[citation.clause]],
                "checks": [check.id for check in checks if not rules[citation.clause].isdisjoint(check.uses)],
                "house_rulings": [ruling for ruling in house if ruling.about in subjects[citation.clause]],
                "mark": marks.get(citation.clause),
                "restatement": restatement_of(workspace, citation, lang),
                "exceptions": [
                    one.model_copy(update={"mark": marks.get(one.id)})
                    for one in citation.exceptions
                    if marks.get(one.id) != "no-rule"
                ],
            }
        )
        for citation in citations
    ]


def _rules_of(snapshot: Snapshot, game: Game, passage: str) -> set[str]:
    """What stands beside a passage stands beside all of its section, if that is cited, and beside its translations."""
    versions = [passage, *(twin.id for twin in snapshot.linked_from(passage, "translates"))]
    return {*versions, *(rule for version in versions for rule in game.rules_over(version))}
