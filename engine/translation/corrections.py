"""Pairings that the translator put right. They are kept by their sentences, so that they hold in a revised file."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from rapidfuzz import fuzz, process

from corpus.errors import UmpireError
from corpus.messages import Catalogue
from corpus.segments import Text
from corpus.text import Lines
from engine.translation.workbench.reviews import Review
from engine.workspace import Workspace
from kb.workbench import now, workbench_database

say = Catalogue(__file__)

Run = tuple[int, ...]
"""The indexes of neighbouring sentences."""
Link = tuple[Run, Run]

_REWORDED = 70
_MOST_SENTENCES = 40


@dataclass(frozen=True)
class Correction:
    id: int
    together: bool
    """Whether the sentences belong together, or were paired and do not."""
    source: tuple[str, ...]
    """The sentences, between the one before and the one after them."""
    target: tuple[str, ...]


def stored_corrections(workspace: Workspace) -> tuple[Correction, ...]:
    with workbench_database(workspace.home).querying() as connection:
        return tuple(
            Correction(row["id"], bool(row["together"]), *(tuple(json.loads(row[end])) for end in ("source", "target")))
            for row in connection.execute("SELECT * FROM corrections ORDER BY id")
        )


def pair(workspace: Workspace, review: Review, source: Iterable[int], target: Iterable[int]) -> None:
    """Makes one pair of these sentences. Their former partners are left without one."""
    _store(workspace, review, (tuple(sorted(source)), tuple(sorted(target))), together=True)


def part(workspace: Workspace, review: Review, source: Iterable[int]) -> None:
    """Takes apart the pairs that these sentences of the source are in."""
    chosen = set(source)
    links = [link for link in links_of(review) if link[1] and chosen.intersection(link[0])]
    if not links:
        raise UmpireError(say("These sentences are not paired."))
    for link in links:
        _store(workspace, review, link, together=False)


def forget(workspace: Workspace, corrections: Iterable[int]) -> None:
    with workbench_database(workspace.home).writing() as connection:
        connection.executemany("DELETE FROM corrections WHERE id = ?", [(each,) for each in corrections])


def reset(workspace: Workspace, review: Review) -> None:
    """Forgets all corrections of these texts, also those that later ones overrode."""
    forget(workspace, [each.id for _, each in _placed(review, stored_corrections(workspace))])


def sentences_in(text: Text, lines: Lines) -> list[int]:
    found = [
        index
        for index, segment in enumerate(text.segments)
        if segment.lines and segment.lines[0] <= lines[1] and lines[0] <= segment.lines[1]
    ]
    if not found:
        raise UmpireError(say("{name} has no sentence in line {line}.", name=text.name, line=str(lines[0])))
    return found


def links_of(review: Review) -> list[Link]:
    return [(each.source_segments, each.target_segments) for each in review.pairs]


def corrected_links(review: Review, corrections: Iterable[Correction]) -> dict[Link, int | None]:
    """The review's links after the corrections that concern it, each with the id of the one that made it."""
    links: dict[Link, int | None] = dict.fromkeys(links_of(review))
    for link, correction in _placed(review, corrections):
        links = _corrected(links, link, correction)
    return links


def _placed(review: Review, corrections: Iterable[Correction]) -> Iterator[tuple[Link, Correction]]:
    sources, targets = _sentences(review.source), _sentences(review.target)
    for correction in corrections:
        if (source := _located(correction.source, sources)) and (target := _located(correction.target, targets)):
            yield (source, target), correction


def _corrected(links: dict[Link, int | None], chosen: Link, correction: Correction) -> dict[Link, int | None]:
    source, target = map(set, chosen)
    if not (
        correction.together or any(source.intersection(left) and target.intersection(right) for left, right in links)
    ):
        return links
    result: dict[Link, int | None] = {}
    for link, maker in links.items():
        if source.isdisjoint(link[0]) and target.isdisjoint(link[1]):
            result[link] = maker
            continue
        left, right = _runs(link[0], source), _runs(link[1], target)
        pieces = [(left[0], right[0])] if len(left) == len(right) == 1 else _unpaired(left, right)
        if chosen[0][0] in link[0]:
            pieces += [chosen] if correction.together else _unpaired([chosen[0]], [chosen[1]])
        result |= dict.fromkeys(sorted(pieces, key=lambda piece: (not piece[0], piece)), correction.id)
    return result


def _runs(indexes: Run, taken: set[int]) -> list[Run]:
    return [tuple(run) for is_taken, run in groupby(indexes, taken.__contains__) if not is_taken]


def _unpaired(source: Iterable[Run], target: Iterable[Run]) -> list[Link]:
    return [(run, ()) for run in source] + [((), run) for run in target]


def _store(workspace: Workspace, review: Review, link: Link, *, together: bool) -> None:
    if review.paired:
        raise UmpireError(say("{name} is paired already. Change its pairs in the file.", name=review.source.name))
    anchors = []
    for run, text in zip(link, (review.source, review.target), strict=True):
        if not (run and run[0] >= 0 and run[-1] < len(text.segments)):
            raise UmpireError(say("Choose at least one sentence on each side."))
        if run[-1] - run[0] >= min(len(run), _MOST_SENTENCES):
            raise UmpireError(
                say("The sentences on one side must follow one another, and be at most {most}.", most=_MOST_SENTENCES)
            )
        anchors.append(json.dumps(_sentences(text)[run[0] : run[-1] + 3], ensure_ascii=False))
    with workbench_database(workspace.home).writing() as connection:
        connection.execute("INSERT INTO corrections VALUES (NULL, ?, ?, ?, ?)", (together, *anchors, now()))


def _sentences(text: Text) -> list[str]:
    """With an empty one at each end, so that every sentence has two neighbours."""
    return ["", *(" ".join(segment.text.split()) for segment in text.segments), ""]


def _located(anchor: Sequence[str], sentences: Sequence[str]) -> Run | None:
    """Sentences that were reworded, or that occur several times, are known by their neighbours."""
    before, *wanted, after = anchor
    places = []
    for _, _, start in process.extract(wanted[0], sentences, scorer=fuzz.ratio, score_cutoff=_REWORDED, limit=None):
        end = start + len(wanted)
        if start > 0 and end < len(sentences):
            similarity = min(map(fuzz.ratio, wanted, sentences[start:end]))
            neighbours = (fuzz.ratio(before, sentences[start - 1]), fuzz.ratio(after, sentences[end]))
            places.append((similarity, neighbours, start))
    is_unique = sum(similarity == 100 for similarity, _, _ in places) == 1
    sure = [
        (similarity, sum(neighbours), -start)
        for similarity, neighbours, start in places
        if (similarity == 100 and is_unique) or (similarity >= _REWORDED and max(neighbours) == 100)
    ]
    first = -max(sure)[2] - 1 if sure else None
    return None if first is None else _with_split_off(first + 1, wanted, sentences)


def _with_split_off(start: int, wanted: Sequence[str], sentences: Sequence[str]) -> Run:
    """A revision may split a sentence in two, so a neighbour is taken in where it brings the wording closer."""

    def likeness(stretch: tuple[int, int]) -> float:
        return fuzz.ratio(" ".join(wanted), " ".join(sentences[slice(*stretch)]))

    best = start, start + len(wanted)
    while True:
        wider = max(
            (best, (max(best[0] - 1, 1), best[1]), (best[0], min(best[1] + 1, len(sentences) - 1))), key=likeness
        )
        if wider == best:
            return tuple(range(best[0] - 1, best[1] - 1))
        best = wider
