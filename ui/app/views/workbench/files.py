"""A comparison's files: exports, a revised upload, and deleting it."""

from dataclasses import replace
from functools import partial
from pathlib import PurePath

import streamlit as st

from corpus.messages import Catalogue, Message
from engine.translation import Inputs, Review, Saved, delete_comparison
from ui.app.access import host_only
from ui.app.views.workbench import controls
from ui.app.views.workbench.uploading import start_comparison
from ui.app.visit import Visit
from ui.report.writing import written

say = Catalogue(__file__)

_OF_ANY: dict[str, tuple[Message | str, str]] = {"html": (say("HTML report"), "html"), "csv": ("CSV", "csv")}
_OF_A_TRANSLATION: dict[str, tuple[Message | str, str]] = {
    "tmx": ("TMX", "tmx"),
    "xliff": ("XLIFF 1.2", "xlf"),
    "xliff2": ("XLIFF 2.0", "2.xlf"),
    "po": ("PO", "po"),
    "tbx": (say("Suggested terms as TBX"), "tbx"),
}


def draw(visit: Visit, saved: Saved, inputs: Inputs, review: Review) -> None:
    visit.heading(say("Download"))
    formats = _OF_ANY if review.mode == "printings" else _OF_ANY | _OF_A_TRANSLATION
    with st.container(horizontal=True, gap="xsmall"):
        for key, (label, suffix) in formats.items():
            # Never the upload's own name, which a save dialogue would offer to replace.
            name = f"{PurePath(saved.names[-1]).stem}.compared.{suffix}"
            controls.offer_download(visit, label, name, partial(written, visit.workspace, review, key, visit.lang))
    visit.heading(say("Revise"))
    if not host_only(visit, "files"):
        return
    visit.notice(say("Dismissed findings and corrected pairings carry over to a revised file."))
    with visit.errors_as_notices():
        _draw_revision(visit, saved, inputs)
    with st.expander(visit.label(say("Delete this comparison"))):
        if st.button(visit.label(say("Yes, delete it")), key="delete", type="primary"):
            delete_comparison(visit.workspace, saved.id)
            visit.confirm(say("The comparison is deleted."), comparison=None, part=None)


def _draw_revision(visit: Visit, saved: Saved, inputs: Inputs) -> None:
    if revised := controls.choose_file(visit, say("A revised {name}", name=saved.names[-1]), "revised"):
        changed = replace(inputs, target=revised) if inputs.target else replace(inputs, source=revised)
        start_comparison(visit, changed, saved.game)
    if inputs.target and st.button(visit.label(say("Swap the two files")), key="swap"):
        start_comparison(visit, Inputs(inputs.target, inputs.source, inputs.languages[::-1]), saved.game)
