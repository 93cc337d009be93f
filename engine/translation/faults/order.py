"""Two things that changed places: who does what to whom."""

from collections.abc import Iterator
from itertools import combinations

from corpus.messages import Catalogue
from engine.translation.bitext import Bitext, are_contrasted
from engine.translation.faults.registry import Fault, Stage, translation_check
from engine.translation.language.wording import Token, Wording

say = Catalogue(__file__)

_ACTORS = {"people", "bodies", "arms", "sides", "activity", "contestants"}
_MOST_TOKENS = 80


@translation_check(Stage.LEFTOVERS)
def exchanged_places(pair: Bitext) -> Iterator[Fault]:
    source, target = pair.source.tokens, pair.target.tokens
    if len(source) > _MOST_TOKENS or not _may_be_exchanged(source, target):
        return
    links = {row: column for row, column in pair.links.items() if pair.similarity[row, column] > 0.55}
    for first, second in combinations(sorted(links), 2):
        one, other = source[first], source[second]
        if links[first] < links[second] or not _are_rivals(one, other):
            continue
        marks = ((one.span, other.span), (target[links[second]].span, target[links[first]].span))
        if _rest_stays(links, first, second) and not _reworded(pair, marks):
            words = {"one": one.word, "other": other.word}
            message = say("“{one}” and “{other}” have changed places.", **words)
            yield Fault("roles", message, *marks)
            return


def _may_be_exchanged(source: list[Token], target: list[Token]) -> bool:
    """A quick look that spares most pairs the linking of their words."""

    def place(token: Token) -> int | None:
        return next((index for index, other in enumerate(target) if _same(token, other)), None)

    places = [(token, index) for token in source if (index := place(token)) is not None]
    return any(i > j and _are_rivals(one, other) for (one, i), (other, j) in combinations(places, 2))


def _same(one: Token, other: Token) -> bool:
    return bool(one.named & other.named)


def _are_rivals(one: Token, other: Token) -> bool:
    if not one.meanings.isdisjoint(other.meanings):
        return False
    actors = all(any(concept.contrast in _ACTORS for concept in token.named) for token in (one, other))
    choices = all(concept.family != "things" for token in (one, other) for concept in token.named)
    return actors or (choices and are_contrasted(one, other))


def _rest_stays(links: dict[int, int], first: int, second: int) -> bool:
    """Whether the words around and between the two kept their places."""
    rest = {row: column for row, column in links.items() if row not in (first, second)}
    between = [row for row in rest if first < row < second]
    stays = all(
        (row < first, row < second) == (column < links[second], column < links[first]) for row, column in rest.items()
    )
    columns = [rest[row] for row in sorted(between)]
    return stays and bool(between) and (len(columns) < 2 or columns[0] < columns[-1])


def _reworded(pair: Bitext, marks: tuple[tuple[tuple[int, int], ...], ...]) -> bool:
    """A passive on one side turns the order round without changing the rule, and a list has no order."""
    between = [(spans[0][1], spans[1][0]) for spans in marks]
    passive = [_has(side, "passive", span) for side, span in zip((pair.source, pair.target), between, strict=True)]
    return passive[0] != passive[1]


def _has(side: Wording, group: str, span: tuple[int, int]) -> bool:
    return any(span[0] <= cue.span[0] < span[1] for cue in side.cues(group))
