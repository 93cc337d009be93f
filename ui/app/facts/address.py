"""The facts live in the address, as JSON under `facts`.

The browser writes them there at each tap, and the server only draws what the address says. Streamlit's widgets would
not do: it merges the taps that arrive while a page is being drawn, and their callbacks see the page before.
"""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st

from corpus.errors import UmpireError
from corpus.messages import Catalogue
from ui.app.visit import Visit

say = Catalogue(__file__)


def facts_in_address(visit: Visit, under: str = "facts") -> dict[str, Any]:
    try:
        stated = json.loads(visit.params.get(under, "{}"))
        json.dumps(stated, ensure_ascii=False, allow_nan=False).encode()  # refuses NaN and halves of a character
    except (ValueError, RecursionError):
        stated = None
    if not isinstance(stated, dict):
        raise UmpireError(say("The facts in this link are damaged. Ask for the link again."))
    return stated


def link_with_facts(visit: Visit, stated: Mapping[str, Any]) -> str:
    given = {name: value for name, value in stated.items() if value is not None}
    return visit.link_here(facts=json.dumps(given, ensure_ascii=False, separators=(",", ":")))


def draw_script(script: Path) -> None:
    """Runs a script once for each browser tab, with the functions of address.js at hand."""
    st.html(_guarded(script), unsafe_allow_javascript=True)


@cache
def _guarded(script: Path) -> str:
    source = "".join(path.read_text("utf-8") for path in (Path(__file__).with_suffix(".js"), script))
    flag = f"window.umpire_{script.stem}"
    return f"<script>if (!{flag}) {{ {flag} = true; {source} }}</script>"
