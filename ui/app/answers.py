"""An answer on a page: the verdict, then the clause, the original, the working and the odds."""

import textwrap
from dataclasses import dataclass, replace
from fractions import Fraction

import streamlit as st

from corpus.messages import Catalogue
from engine.checks import find_check
from engine.library import game_name
from engine.results import Answer, Citation
from ui import labels
from ui.app.facts.address import link_with_facts
from ui.app.facts.wording import describe_fact
from ui.app.lessons import draw_answer_tap, draw_look_further
from ui.app.visit import Visit

say = Catalogue(__file__)

_GLIMPSE_CHARACTERS = 140


@dataclass(frozen=True)
class OddsRow:
    outcome: float | str
    chance: Fraction
    at_least: Fraction | None
    width: int


def draw_verdict(visit: Visit, answer: Answer, question: str = "") -> None:
    """Under a question, the facts that were read from it stand with the verdict, so that a misreading shows."""
    use = answer.check
    _in_its_language(visit).html(
        "templates/candidates.html" if answer.offers_candidates else "templates/verdict.html",
        answer=answer,
        question=question,
        game=game_name(visit.workspace, answer.game, visit.lang) if answer.game else "",
        understood=_described(visit, answer, list(use.situation)) if use and question else [],
        assumptions=use.assumptions if use and not use.missing else [],
    )
    for citation in answer.candidates if answer.offers_candidates else ():
        _in_its_language(visit).html("templates/candidate.html", answer=answer, citation=citation)
        draw_answer_tap(visit, question, citation)


def draw_notes(visit: Visit, answer: Answer) -> None:
    """What qualifies the verdict: errata, house rulings, the outcome of each reading, and gaps."""
    if not answer.offers_candidates:  # their list holds the notes
        _in_its_language(visit).html("templates/notes.html", answer=answer, titles=_titles(answer))


def draw_grounds(visit: Visit, answer: Answer) -> None:
    deciding = _deciding(answer)
    use = answer.check
    situation = use.situation if use else {}
    remedies = [
        (remedy.text, link_with_facts(visit, {**situation, remedy.field: remedy.value})) for remedy in answer.remedies
    ]
    _in_its_language(visit).html(
        "templates/grounds.html",
        answer=answer,
        deciding=deciding,
        titles=_titles(answer),
        odds=_odds(answer),
        odds_headings=(say("Odds"), say("exactly"), say("at least")),
        remedies=remedies,
    )
    if deciding:
        draw_page_picture(visit, deciding)


def draw_other_citations(visit: Visit, answer: Answer) -> None:
    """Each with the tap that makes it the answer, after the tap for the deciding one."""
    question, deciding = visit.params.get("q", ""), _deciding(answer)
    if deciding:
        draw_answer_tap(visit, question, deciding)
    others = [] if answer.offers_candidates else [one for one in answer.candidates if one is not deciding]
    for at, citation in enumerate(others):
        title = {} if at else {"title": labels.ALSO if deciding else labels.NEAREST}
        visit.html("templates/rows.html", rows=citation_rows(_in_its_language(visit), [citation]), **title)
        draw_answer_tap(visit, question, citation)
    draw_look_further(_in_its_language(visit), question, answer)


def citation_rows(visit: Visit, citations: list[Citation]) -> list[tuple[str, str, str]]:
    """A row for each, and under it one for each of its errata."""
    rows = []
    for citation in citations:
        address = visit.link(view="browse", clause=citation.clause)
        mark = f"{visit.text(labels.MARKS[citation.mark])} · " if citation.mark else ""
        rows.append(
            (citation.title, mark + labels.with_reading(glimpse(citation.text), citation.source, visit.lang), address)
        )
        rows += [(f"↳ {visit.text(labels.AMENDED_BY)}", glimpse(one.text), address) for one in citation.errata]
    return rows


def draw_page_picture(visit: Visit, citation: Citation) -> None:
    if citation.source.page:
        from engine.library import passage_picture

        if picture := passage_picture(visit.workspace, citation.clause):
            st.image(picture, width="stretch", output_format="PNG")


def glimpse(text: str) -> str:
    return textwrap.shorten(text, _GLIMPSE_CHARACTERS, placeholder="…")


def _in_its_language(visit: Visit) -> Visit:
    """An answer may be in another language than the page, and its links then name that language."""
    return visit if visit.lang == Visit.current().lang else replace(visit, params={**visit.params, "lang": visit.lang})


def _described(visit: Visit, answer: Answer, names: list[str]) -> list[str]:
    assert answer.check
    facts, stated = find_check(visit.workspace, answer.check.id).facts, answer.check.situation
    # A choice of what is asked would only repeat the verdict's own sentence.
    told = [name for name in names if not (facts[name].asked and facts[name].choices)]
    values = {name: stated[name] for name in told}
    return [
        describe_fact(facts[name], value, visit.lang, visit.metric)
        for name, value in values.items()
        if value not in ([], ())
    ]


def _deciding(answer: Answer) -> Citation | None:
    if answer.offers_candidates or (answer.verdict == "silent" and not answer.check):
        return None
    return next(iter(answer.citations), None)


def _titles(answer: Answer) -> dict[str, str]:
    return {citation.clause: citation.title for citation in answer.citations}


def _odds(answer: Answer) -> list[OddsRow]:
    """Outcomes in words keep their order, and have no “at least”."""
    chances = {odds.outcome: Fraction(odds.chance) for odds in answer.distribution}
    numbers = {outcome: chance for outcome, chance in chances.items() if not isinstance(outcome, str)}
    at_least = {
        outcome: sum((chance for higher, chance in numbers.items() if higher >= outcome), Fraction())
        for outcome in sorted(numbers)
    }
    rows: dict[float | str, Fraction | None] = dict(at_least.items()) if numbers == chances else dict.fromkeys(chances)
    most = max(chances.values(), default=1)
    return [OddsRow(outcome, chances[outcome], rows[outcome], round(100 * chances[outcome] / most)) for outcome in rows]
