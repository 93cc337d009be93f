"""An answer on a page: the verdict, then the clause, the original, the working and the odds."""

import textwrap
from dataclasses import dataclass
from fractions import Fraction

import streamlit as st

from corpus.messages import Catalogue
from engine.checks.registry import find_check
from engine.library.games import game_name
from engine.results import Answer, Citation
from ui import labels
from ui.app.facts.address import link_with_facts
from ui.app.facts.wording import describe_fact
from ui.app.visit import Visit

say = Catalogue(__file__)

_GLIMPSE_CHARACTERS = 140


@dataclass(frozen=True)
class OddsRow:
    outcome: int
    chance: Fraction
    at_least: Fraction
    width: int


def draw_verdict(visit: Visit, answer: Answer, question: str = "") -> None:
    """Under a question, the facts that were read from it stand with the verdict, so that a misreading shows."""
    use = answer.check
    visit.html(
        "templates/verdict.html",
        answer=answer,
        question=question,
        game=game_name(visit.workspace, answer.game, visit.lang) if answer.game else "",
        understood=_described(visit, answer, list(use.situation)) if use and question else [],
    )


def draw_notes(visit: Visit, answer: Answer) -> None:
    """What qualifies the verdict: house rulings, the outcome of each reading, and gaps."""
    visit.html("templates/notes.html", answer=answer, titles=_titles(answer))


def draw_grounds(visit: Visit, answer: Answer) -> None:
    deciding = _deciding(answer)
    use = answer.check
    situation = use.situation if use else {}
    remedies = [
        (remedy.text, link_with_facts(visit, {**situation, remedy.field: remedy.value})) for remedy in answer.remedies
    ]
    visit.html(
        "templates/grounds.html",
        answer=answer,
        deciding=deciding,
        titles=_titles(answer),
        assumed=_described(visit, answer, use.assumed) if use and not use.missing else [],
        odds=_odds(answer),
        odds_headings=(say("Odds"), say("exactly"), say("at least")),
        remedies=remedies,
    )
    if deciding:
        draw_page_picture(visit, deciding)


def draw_other_citations(visit: Visit, answer: Answer) -> None:
    others = answer.citations[1:] if _deciding(answer) else answer.citations
    rows = [(other.title, glimpse(other.text), visit.link(view="browse", clause=other.clause)) for other in others]
    if rows:
        visit.html("templates/rows.html", title=labels.ALSO if _deciding(answer) else labels.NEAREST, rows=rows)


def draw_page_picture(visit: Visit, citation: Citation) -> None:
    if citation.source.page:
        from engine.library.pictures import passage_picture

        if picture := passage_picture(visit.workspace, citation.clause):
            st.image(picture, width="stretch", output_format="PNG")


def glimpse(text: str) -> str:
    return textwrap.shorten(text, _GLIMPSE_CHARACTERS, placeholder="…")


def _described(visit: Visit, answer: Answer, names: list[str]) -> list[str]:
    assert answer.check
    facts, stated = find_check(answer.check.id).facts, answer.check.situation
    # A choice of what is asked would only repeat the verdict's own sentence.
    told = [name for name in names if not (facts[name].asked and facts[name].choices)]
    values = {name: stated.get(name, facts[name].default) for name in told}
    return [describe_fact(facts[name], value, visit.lang) for name, value in values.items() if value not in ([], ())]


def _deciding(answer: Answer) -> Citation | None:
    return None if answer.verdict == "silent" and not answer.check else next(iter(answer.citations), None)


def _titles(answer: Answer) -> dict[str, str]:
    return {citation.clause: citation.title for citation in answer.citations}


def _odds(answer: Answer) -> list[OddsRow]:
    chances = {odds.outcome: Fraction(odds.chance) for odds in answer.distribution}
    return [
        OddsRow(
            outcome,
            chance,
            sum((other for higher, other in chances.items() if higher >= outcome), Fraction()),
            round(100 * chance / max(chances.values())),
        )
        for outcome, chance in sorted(chances.items())
    ]
