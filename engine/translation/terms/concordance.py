"""Every use of a term, in all its inflections, and how each was rendered."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache

from corpus.errors import UmpireError
from corpus.markup import without_markup
from corpus.messages import Catalogue
from corpus.small_words import small_words
from corpus.text import Lines, Span
from corpus.user_text import within
from engine.results import Result
from engine.translation.language.lexicon import lowered
from engine.translation.terms.figures import figure_patterns
from engine.translation.terms.inflections import is_form_of
from engine.translation.terms.parallel import Parallel
from engine.translation.terms.phrases import WORD, Column, Key
from engine.translation.terms.similarity import similarities
from engine.workspace import Workspace

say = Catalogue(__file__)

_LONGEST_TERM = 200
_MOST_EMBEDDED = 1200
_FEWEST_CANDIDATES = 6
_USUAL = 0.5
_NEAR_BEST = 0.75
_CLEAR_LEAD = 0.3
_LEAST_FIT = 0.5
_TRUSTED_USES = 2
"""A phrase's company counts for half once the term has this many uses."""
_EXTRA_WORD_COST = 0.12


class Use(Result):
    source: Lines | None
    target: Lines | None
    clause: str | None
    source_text: str
    target_text: str
    source_marks: tuple[Span, ...]
    target_marks: tuple[Span, ...]
    rendering: str | None
    """The other side's likeliest words for the term; null where none stand out."""


class Concordance(Result):
    term: str
    source_language: str
    target_language: str
    renderings: dict[str, int]
    uses: list[Use]


def concordance(workspace: Workspace, parallel: Parallel, term: str) -> Concordance:
    """Every use of the term with its rendering. The term may be in either language: the side that uses it more
    counts."""
    term = within(term, _LONGEST_TERM)
    if not (wanted := WORD.findall(lowered(term))):
        raise UmpireError(say("Give a word or a phrase to look up."))
    if parallel.source.lang == parallel.target.lang and parallel.source.texts == parallel.target.texts:
        raise UmpireError(say("Choose two different languages."))
    columns = (parallel.source, parallel.target)
    figure = figure_patterns(term)
    found = [_matches(column, figure[0]) if figure else _occurrences(column, wanted) for column in columns]
    # "die" is a term in English, however often German has the article.
    claims = [
        (bool(rows) and not small_words(column.lang).issuperset(wanted), len(rows))
        for column, rows in zip(columns, found, strict=True)
    ]
    side = int(claims[1] > claims[0])
    other = columns[1 - side]
    rows = list(found[side]) if claims[side][0] else []  # a small word has no rendering of its own
    if figure:
        places = {row: spans[0] for row, spans in _matches(other, figure[1]).items()}
        renderings = {row: other.texts[row][slice(*span)] for row, span in places.items()}
    else:
        keys = _renderings(workspace, term, len(wanted), columns[side], other, rows)
        spelt = {key: other.spelling(key, [row for row in keys if keys[row] == key]) for key in set(keys.values())}
        places = {row: other.phrases[row][key] for row, key in keys.items()}
        renderings = {row: spelt[key] for row, key in keys.items()}
    uses = []
    for row, spans in found[side].items():
        marks = {side: tuple(spans), 1 - side: (places[row],) if row in places else ()}
        uses.append(
            Use(
                **vars(parallel.places[row]),
                source_text=parallel.source.texts[row],
                target_text=parallel.target.texts[row],
                source_marks=marks[0],
                target_marks=marks[1],
                rendering=renderings.get(row),
            )
        )
    return Concordance(
        term=term,
        source_language=parallel.source.lang,
        target_language=parallel.target.lang,
        renderings=dict(Counter(use.rendering for use in uses if use.rendering).most_common()),
        uses=uses,
    )


def _matches(column: Column, pattern: re.Pattern[str]) -> dict[int, list[Span]]:
    spans = ([found.span() for found in pattern.finditer(without_markup(text))] for text in column.texts)
    return {row: its for row, its in enumerate(spans) if its}


def _occurrences(column: Column, wanted: Sequence[str]) -> dict[int, list[Span]]:
    fits = cache(lambda word, part: is_form_of(word, part, column.lang))
    found: dict[int, list[Span]] = {}
    for row, words in enumerate(column.words):
        for start in range(len(words) - len(wanted) + 1):
            if all(fits(words[start + at][0], part) for at, part in enumerate(wanted)):
                found.setdefault(row, []).append((words[start].start(), words[start + len(wanted) - 1].end()))
    return found


def _renderings(
    workspace: Workspace, term: str, size: int, own: Column, other: Column, rows: Sequence[int]
) -> dict[int, Key]:
    """In each row, the phrase that best keeps the term's company and means the same to the model."""
    company = other.company(rows)
    recurring = Counter(key for row in rows for key in other.phrases[row])
    # More words than the term has are only its rendering if they come back together.
    possible = {key for key, count in recurring.items() if len(key) <= size or count > 1}
    ranked = {
        row: sorted(filter(possible.__contains__, other.phrases[row]), key=lambda key: (-company[key], len(key)))
        for row in rows
    }
    # A row without the usual rendering is the one that matters, and only the model can read it.
    usual = max(_USUAL, _NEAR_BEST * max(company.values(), default=0))
    is_rare = len(rows) <= 2 * _TRUSTED_USES
    odd = {row for row in rows if is_rare or all(company[key] < usual for key in ranked[row][:1])}
    width = max(_FEWEST_CANDIDATES, _MOST_EMBEDDED // max(len(odd), 1))
    shortlists = {row: ranked[row][: width if row in odd else _FEWEST_CANDIDATES] for row in rows}
    quotes = {key: other.quote(row, key) for row, keys in shortlists.items() for key in keys}
    alike = similarities(workspace, [(term, quote) for quote in quotes.values()], (own.lang, other.lang))
    trust = len(rows) / (len(rows) + _TRUSTED_USES)
    fit = {
        key: trust * company[key] + similarity - _EXTRA_WORD_COST * max(0, len(key) - size)
        for key, similarity in zip(quotes, alike, strict=True)
    }
    best = {}
    for row, keys in shortlists.items():
        for key in sorted((key for key in keys if fit[key] >= _LEAST_FIT), key=lambda key: -fit[key]):
            if row not in odd or _rival_company(own, row, other.rows[key]) < max(_USUAL, company[key] + _CLEAR_LEAD):
                best[row] = key
                break
    return best


def _rival_company(own: Column, row: int, rows: Sequence[int]) -> float:
    """How well any word of this row explains a phrase that recurs in `rows`."""
    places = set(rows)
    words = (own.rows[key] for key in own.phrases[row] if len(key) == 1 and len(rows) > 1)
    return max((2 * len(places.intersection(its)) / (len(places) + len(its)) for its in words), default=0)
