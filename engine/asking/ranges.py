"""Which of a passage's siblings a question's number picks: the row for a roll of 7, the rule for 5 players."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations, pairwise

from corpus.text import Span, sentence_spans
from engine.asking.number_mentions import Mention, kind_of, mentions, short_words
from engine.asking.question_form import named_numbers, possible_languages
from engine.library.layout import Layout
from kb.bindings import BookTable

_FARTHEST = 12
_MOST_WORDS_BEFORE = 4
_MOST_WORDS_IN_A_KEY = 4
_LEAST_ALIKE = 0.3
_CONDITIONS = ("players", "roll", "level")


@dataclass(frozen=True)
class Step:
    """A range, and the rows, passages or the column that it stands for."""

    mention: Mention
    places: range


@dataclass(frozen=True)
class Scale:
    """Siblings that differ by their range."""

    steps: Sequence[Step]
    name: str = ""
    is_prose: bool = False

    def agreement(self, asked: Mention) -> int:
        """1 where the number counts what the scale does, -1 where it counts something else, and else 0."""
        own = [step.mention for step in self.steps]
        kind = kind_of(self.name) or next((one.kind for one in own if one.kind), None)
        words = short_words(self.name) | {one.after for one in own if sum(one.after == o.after for o in own) > 1}
        if (kind and kind == asked.kind) or {asked.after, asked.before} & words - {""}:
            return 1
        if asked.pair and not asked.range:
            return 1 if any(not one.range for one in own) else -1
        is_unlike = asked.is_signed and not any(one.is_signed for one in own)
        is_unlike |= self.is_prose and asked.kind not in (None, "roll")
        return -1 if (kind and asked.kind) or asked.is_vague or is_unlike else 0

    def step_for(self, asked: Mention) -> Step | None:
        holding = [step for step in self.steps if step.mention.holds(asked)]
        return holding[0] if len(holding) == 1 else None

    def number_among(self, numbers: Sequence[Mention]) -> Mention | None:
        """None where several could be meant, or where a modifier would have to be added first."""
        if any(one.is_signed for one in numbers) and not any(step.mention.is_signed for step in self.steps):
            return None
        named = [one for one in numbers if self.agreement(one) > 0]
        possible = named or [one for one in numbers if self.agreement(one) == 0 and self.step_for(one)]
        return possible[0] if len({(one.range, one.pair) for one in possible}) == 1 else None


@dataclass(frozen=True)
class Pick:
    places: range
    """Empty where the number lies outside every range."""
    siblings: frozenset[int]
    is_named: bool
    """Whether the question says what its number counts."""
    span: Span | None = None
    """Of the sentence, where a passage has several."""


def numbers_in(question: str) -> list[Mention]:
    rules = named_numbers(question)
    by_span = {one.span[0]: one for lang in possible_languages(question) for one in mentions(question, lang)}
    return [one for one in by_span.values() if question[slice(*one.span)] not in rules]


def is_for_another_roll(question: str, text: str, lang: str) -> bool:
    """Whether the question names the face that was rolled, and the passage only other faces: a 6 is no “rolls a 1”."""

    def is_face(one: Mention) -> bool:
        return one.kind == "roll" and not (one.is_range or one.is_signed or one.is_vague or kind_of(one.after))

    asked = numbers_in(question)
    if len(asked) != 1 or not is_face(asked[0]):
        return False
    given = mentions(text, lang)
    rolls = [one for one in given if one.kind == "roll"]
    return bool(rolls) and all(map(is_face, rolls)) and not any(one.holds(asked[0]) for one in given)


def pick(layout: Layout, at: int, question: str, numbers: Sequence[Mention]) -> Pick | None:
    """Among the siblings of this passage, or the list or table that it leads into."""
    picks = []
    for scale in _scales(layout, at) if numbers else ():
        rows = layout.tables.get(scale.steps[0].places.start)
        own = _not_for_columns(scale, layout.table(rows)[0], numbers) if rows else numbers
        if not (asked := scale.number_among(own)):
            continue
        step, is_named = scale.step_for(asked), scale.agreement(asked) > 0
        if not step and any(one.mention.holds(asked) for one in scale.steps):
            continue
        if step and (scale.is_prose or not is_named) and _is_more_about(layout, at, step.places, question):
            continue
        siblings = frozenset(place for one in scale.steps for place in one.places)
        span = _sentence_at(layout, step) if step and scale.is_prose else None
        picks.append(Pick(step.places if step else range(0), siblings, is_named, span))
    return max(picks, key=lambda one: (one.is_named, bool(one.places)), default=None)


def asked_cells(layout: Layout, at: int, question: str, numbers: Sequence[Mention]) -> tuple[list[int], bool]:
    """Of this row, and whether a number led to them. All of them, where the question names no column."""
    table, body = layout.table(layout.tables[at])
    keys = {scale.name: scale for scale in _row_scales(layout, layout.tables[at])}
    picked = pick(layout, at, question, numbers)
    is_picked = bool(picked and at in picked.places)
    if columns := _column_scale(table, _lang(layout)):
        for_rows = [scale.number_among(_not_for_columns(scale, table, numbers)) for scale in keys.values()]
        left = [one for one in numbers if not any(one is other for other in for_rows)]
        if (asked := columns.number_among(left)) and (step := columns.step_for(asked)) and (is_picked or not keys):
            return list(step.places), True
    words = layout.stems(question)
    cells = range(len(table.rows[at - body.start])) if at in body else range(0)
    values = [cell for cell in cells if cell and table.headings[cell] not in keys] or list(cells)
    named = [cell for cell in values if layout.stems(table.headings[cell]) & words and not columns]
    return (named if len(named) == 1 else values if len(values) == 1 else list(cells)), is_picked


def _not_for_columns(rows: Scale, table: BookTable, numbers: Sequence[Mention]) -> Sequence[Mention]:
    columns = _column_scale(table, "en")
    return [one for one in numbers if not columns or columns.agreement(one) <= rows.agreement(one)]


def _is_more_about(layout: Layout, at: int, places: range, question: str) -> bool:
    """Whether the question has words of this passage that the sibling lacks: then its number is beside the point."""
    if at in places or places.start in layout.announced_by(at):
        return False
    asked, theirs = layout.stems(question), layout.stems(" ".join(map(layout.text, places)))
    return len(asked & layout.stems(layout.text(at))) > len(asked & theirs)


def _sentence_at(layout: Layout, step: Step) -> Span | None:
    spans = sentence_spans(layout.text(step.places.start))
    return next((span for span in spans if span[0] <= step.mention.span[0] < span[1]), None)


def _lang(layout: Layout) -> str:
    return layout.passages[0].document.lang


def _scales(layout: Layout, at: int) -> Iterator[Scale]:
    announced = layout.announced_by(at)
    first = announced.start if announced else at
    if first in layout.tables:
        yield from _row_scales(layout, layout.tables[first])
    else:
        yield from _text_scales(layout, first, announced)
    yield from _heading_scales(layout, at)


@lru_cache(maxsize=20_000)
def _key(text: str, lang: str) -> Mention | None:
    """A cell or a column's name that is a range and little else."""
    found = mentions(text, lang) if len(text.split()) <= 2 * _MOST_WORDS_IN_A_KEY else []
    rest = text[: found[0].span[0]] + text[found[0].span[1] :] if found else ""
    return found[0] if len(found) == 1 and len(rest.split()) < _MOST_WORDS_IN_A_KEY else None


def _are_steps(steps: Sequence[Step]) -> bool:
    """Two ranges may share an end, as 0–5 and 5–60 do."""
    if any(not step.mention.range for step in steps):  # odds
        return len({step.mention.pair for step in steps}) == len(steps) > 1
    ranges = [step.mention.range for step in steps if step.mention.range]
    ordered = sorted(ranges)
    return len(set(ranges)) == len(ranges) > 1 and all(a.most <= b.least for a, b in pairwise(ordered))


def _row_scales(layout: Layout, rows: range) -> Iterator[Scale]:
    """By the first column, or by another that holds ranges. A column of prices is no scale."""
    table, body = layout.table(rows)
    for column, name in enumerate(table.headings):
        cells = ((at, row[column]) for at, row in zip(body, table.rows, strict=True) if column < len(row))
        steps = [Step(key, range(at, at + 1)) for at, cell in cells if (key := _key(cell, _lang(layout)))]
        is_key = column == 0 or any(one.mention.is_range and one.mention.pair for one in steps)
        is_key = (is_key or kind_of(name) == "roll") and not _key(name, _lang(layout))
        if is_key and 2 * len(steps) > len(body) and _are_steps(steps):
            yield Scale(steps, name)


def _column_scale(table: BookTable, lang: str) -> Scale | None:
    steps = [Step(key, range(at, at + 1)) for at, name in enumerate(table.headings) if (key := _key(name, lang))]
    return Scale(steps) if _are_steps(steps) else None


def _text_scales(layout: Layout, at: int, announced: range) -> Iterator[Scale]:
    path = layout.headings(at)
    near = layout.run(at, lambda one: abs(one - at) <= _FARTHEST and layout.headings(one) == path)
    if items := layout.list_around(at)[1:]:
        near = range(max(items.start, at - _FARTHEST), min(items.stop, at + _FARTHEST + 1))
    by_subject: dict[str, list[Step]] = defaultdict(list)
    for place in (one for one in near if one not in layout.tables):
        text, last = layout.text(place), None
        for mention in mentions(text, _lang(layout)):
            if _opens_item(text, mention):
                by_subject[""].append(Step(mention, range(place, place + 1)))
            if mention.is_vague and mention.kind != "players":
                continue
            # “With 2 players deal 7 cards, with 3 only 5.”
            if last and last.before and mention.before == last.before and not mention.kind:
                mention = replace(mention, kind=last.kind)
            if mention.kind in _CONDITIONS or _opens_clause(text, mention):
                by_subject[mention.kind or f"after {mention.before}"].append(Step(mention, range(place, place + 1)))
                last = mention
    lead_in = layout.text((items or announced).start - 1) if items or announced else ""
    for subject, steps in by_subject.items():
        is_list = not subject or (bool(lead_in) and len({step.places for step in steps}) == len(steps))
        own = [step for step in steps if is_list or _are_alike(layout, at, step.places.start)]
        is_graded = subject in _CONDITIONS or any(step.mention.is_range or step.mention.kind for step in own)
        is_keyed = any(one.mention.is_range for one in own) or not any(one.mention.after for one in own)
        is_unnamed = not subject and is_keyed and not any(one.mention.kind for one in own)
        name = lead_in if is_unnamed and kind_of(lead_in) else ""
        if (is_graded or name) and _are_steps(own) and (announced or any(at in step.places for step in own)):
            yield Scale(own, name, is_prose=not is_list)


def _opens_item(text: str, mention: Mention) -> bool:
    """“2–3: …”, but not the number of a step or of a rule."""
    start, end = mention.span
    return not text[:start].strip("-–—* ") and text[end : end + 1] not in (".", ")") and "." not in text[:end]


def _opens_clause(text: str, mention: Mention) -> bool:
    start = mention.span[0]
    opening = max(text.rfind(mark, 0, start) for mark in (". ", "; ", ", ", ": "))
    return bool(mention.before) and len(text[opening + 1 : start].split()) <= _MOST_WORDS_BEFORE


def _are_alike(layout: Layout, one: int, other: int) -> bool:
    stems = [layout.stems(layout.text(at)) for at in (one, other)]
    return one == other or len(stems[0] & stems[1]) >= _LEAST_ALIKE * min(map(len, stems))


def _heading_scales(layout: Layout, at: int) -> Iterator[Scale]:
    """Sections such as “2–3 players” and “4–6 players”, side by side."""
    for depth, heading in enumerate(layout.headings(at)):
        if not _graded(heading, _lang(layout)):
            continue
        steps: list[Step] = []
        parent = layout.under(at, depth)
        for start, direction in ((at, 1), (layout.under(at, depth + 1).start - 1, -1)):
            while start in parent and len(path := layout.headings(start)) > depth:
                if not (mention := _graded(path[depth], _lang(layout))):
                    break
                steps.append(Step(mention, places := layout.under(start, depth + 1)))
                start = places.stop if direction > 0 else places.start - 1
        if _are_steps(steps) and all(a.mention.kind == b.mention.kind for a, b in combinations(steps, 2)):
            yield Scale(steps)


def _graded(heading: str, lang: str) -> Mention | None:
    """Not by the chapter's own number."""
    found = [one for one in mentions(heading, lang) if one.span[0] or one.is_range or one.kind == "players"]
    return next((one for one in reversed(found) if one.kind or one.is_range), None)
