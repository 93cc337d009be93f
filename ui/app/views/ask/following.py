"""What a follow-up keeps of the question before. It stands in the address, as JSON under `after`."""

from contextlib import suppress
from dataclasses import dataclass

import streamlit as st

from corpus.errors import UmpireError
from corpus.messages import Catalogue
from engine.asking import fragments_in
from engine.checks import find_check, valid_facts
from engine.results import Answer, Earlier
from ui.app.facts.address import facts_in_address
from ui.app.facts.form import FactsForm
from ui.app.facts.wording import describe_fact
from ui.app.visit import Visit

say = Catalogue(__file__)


@dataclass
class Shown:
    """The question box is drawn before the answer that its next question may follow."""

    earlier: Earlier | None = None

    def place_of(self, question: str) -> dict[str, object]:
        if not (self.earlier and fragments_in(question)):
            return {}
        return {"after": self.earlier.model_dump_json(exclude_defaults=True)}

    def note(self, visit: Visit, answer: Answer) -> None:
        """With the facts as the visitor has corrected or confirmed them."""
        if "facts" not in visit.params:
            self.earlier = Earlier.model_validate(answer.check, from_attributes=True) if answer.check else None
        elif check := answer.check.id if answer.check else visit.params.get("check"):
            with suppress(UmpireError):  # the form names the fault
                facts = find_check(visit.workspace, check).facts
                stated = FactsForm(visit, facts, facts_in_address(visit)).values()
                valid_facts(stated, facts)
                self.earlier = Earlier(id=check, situation=stated)


def earlier_in_address(visit: Visit) -> object:
    return facts_in_address(visit, "after") if "after" in visit.params else None


def draw_carried(visit: Visit, answer: Answer) -> None:
    use = answer.check
    with st.container(key="carried"):  # always there, so that what follows keeps its place
        if use and use.carried and "facts" not in visit.params:
            facts = find_check(visit.workspace, use.id).facts
            visit.html(
                "views/ask/carried.html",
                title=say("Kept from the question before"),
                facts=[
                    describe_fact(facts[name], use.situation[name], visit.lang, visit.metric) for name in use.carried
                ],
                alone=say("Ask it as a new question"),
                address=visit.link_here(after=None),
            )
