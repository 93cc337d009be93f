"""A comparison's files: exports, a revised upload, and deleting it."""

from functools import partial
from pathlib import PurePath

import streamlit as st

from corpus.files import File
from corpus.messages import Catalogue, Message
from engine.translation import Inputs, Review, Saved, delete_comparison, discard_corrected, export_losses
from ui.app.access import host_only
from ui.app.form import writing_button
from ui.app.uploads import Uploads, drop_zone
from ui.app.views.workbench import controls
from ui.app.views.workbench.uploading import start_comparison
from ui.app.visit import Visit
from ui.app.writing import Done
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
    if saved.is_corrected:
        file, path = inputs.translation, PurePath(inputs.translation.name)
        wording = say("The corrected {name}", name=file.name)
        controls.offer_download(visit, wording, f"{path.stem}.corrected{path.suffix}", lambda: file.content)
    formats = _OF_ANY if review.mode == "printings" else _OF_ANY | _OF_A_TRANSLATION
    with st.container(horizontal=True, gap="xsmall"):
        for key, (label, suffix) in formats.items():
            # Never the upload's own name, which a save dialogue would offer to replace.
            name = f"{PurePath(saved.names[-1]).stem}.compared.{suffix}"
            controls.offer_download(visit, label, name, partial(written, visit.workspace, review, key, visit.lang))
    if losses := [lost for key in formats if (lost := export_losses(review, key))]:
        with st.expander(visit.label(say("What a format cannot hold"))):
            for lost in losses:
                visit.notice(lost)
    visit.heading(say("Revise"))
    if not host_only(visit, "files"):
        return
    visit.notice(say("Dismissed findings and corrected pairings carry over to a revised file."))
    _draw_revision(visit, saved, inputs)

    def delete() -> Done:
        delete_comparison(visit.workspace, saved.id)
        return Done(say("The comparison is deleted."), {"comparison": None, "part": None})

    def discard() -> Done:
        discard_corrected(visit.workspace, saved.id)
        return Done(say("The translation is as it was uploaded."))

    if saved.is_corrected:
        with st.expander(visit.label(say("Take back all corrections"))):
            writing_button(visit, f"discard-{saved.id}", say("Yes, take them back"), discard)
    with st.expander(visit.label(say("Delete this comparison"))):
        writing_button(visit, f"delete-{saved.id}", say("Yes, delete it"), delete, primary=True)


def _draw_revision(visit: Visit, saved: Saved, inputs: Inputs) -> None:
    def revise(uploads: Uploads) -> Done:
        return start_comparison(visit, inputs.with_translation(File(*uploads[0])), saved.game)

    with st.container():
        drop_zone(visit, f"revised-{saved.id}", say("A revised {name}", name=saved.names[-1]), revise)
    if inputs.target:
        swap = partial(
            start_comparison, visit, Inputs(inputs.target, inputs.source, inputs.languages[::-1]), saved.game
        )
        writing_button(visit, f"swap-{saved.id}", say("Swap the two files"), swap)
