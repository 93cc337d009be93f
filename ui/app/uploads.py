"""A drop zone whose files are written to the library as they arrive."""

from collections.abc import Callable

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from corpus.messages import Translatable
from ui.app.form import draw_refusal
from ui.app.visit import Visit
from ui.app.writing import Done, Typed, on_tap

Uploads = list[tuple[str, bytes]]


def drop_zone(
    visit: Visit, name: str, prompt: Translatable, write: Callable[[Uploads], Done], *, several: bool = False
) -> None:
    """Hands each dropped file to `write` once.

    The zone is never emptied, which would cut off a file that is still on its way. Its style hides those that arrived.
    """
    key = f"write-{name}-zone"
    taken: set[str] = st.session_state.setdefault("taken-uploads", set())

    def take(typed: Typed) -> Done:
        new = [file for file in (typed["files"] if several else [typed["files"]]) or () if _is_new(file, taken)]
        return write([(file.name, file.getvalue()) for file in new]) if new else Done()

    tap = on_tap(visit, name, key, {"files": key}, take)
    st.file_uploader(visit.label(prompt), accept_multiple_files=several, key=key, on_change=tap)
    draw_refusal(visit, name, {})


def _is_new(file: object, taken: set[str]) -> bool:
    if not isinstance(file, UploadedFile) or file.file_id in taken:
        return False
    taken.add(file.file_id)
    return True
