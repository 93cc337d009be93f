"""A form for a check that has not been stored."""

import streamlit as st

from corpus.messages import Catalogue
from engine.checks import RuleCheck
from ui.app.facts.checking import draw_check
from ui.app.visit import Visit

say = Catalogue(__file__)


def draw_trial(visit: Visit, check: RuleCheck) -> None:
    with st.container(key="trial"):
        visit.heading(say("Try it: {title}", title=check.title))
        draw_check(visit, check, is_draft=True)
