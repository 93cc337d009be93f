"""One drawing of a page: the address that it was asked by, and the means to draw and to move on."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Self
from urllib.parse import urlencode

import streamlit as st

from corpus.errors import UmpireError
from corpus.languages import LANGUAGES, Language
from corpus.messages import Translatable
from engine.workspace import Workspace
from ui.app.host import HOST
from ui.app.templating import render

PREFERENCES = ("lang", "units")
SOUGHT, SOUGHT_IN = "sought", "sought_in"
"""The question whose passage the visitor is looking for, and its game. They come along within Browse."""
# Only what Markdown would act on, since a screen reader is given the label with its backslashes.
_MARKDOWN = re.compile(r"([\\`*_\[\]<>~$&|#@]|:(?=\S)|^[-+]|-(?=-)|(?<=\d)[.)](?=\s)|(?<=www)\.)")


@dataclass(frozen=True)
class Visit:
    params: Mapping[str, str]
    lang: Language

    @classmethod
    def current(cls) -> Self:
        params = st.query_params.to_dict()
        accepted = re.findall(r"(?:^|,)\s*([a-z]+)", st.context.headers.get("Accept-Language", "").lower())
        wishes = [params.get("lang"), (st.context.locale or "")[:2].lower(), *accepted, "en"]
        return cls(params, next(lang for wish in wishes for lang in LANGUAGES if lang == wish))

    @property
    def workspace(self) -> Workspace:
        return HOST.workspace

    @property
    def metric(self) -> bool:
        return self.params.get("units") == "cm"

    def count(self, name: str) -> int:
        """A whole number in the address; 0 where it is absent or damaged."""
        return int(self.params[name]) if re.fullmatch("[0-9]{1,9}", self.params.get(name, "")) else 0

    def speaking(self, lang: Language) -> Self:
        return replace(self, lang=lang)

    def link(self, **place: object) -> str:
        """The address of another place. Language and units come along."""
        return "?" + urlencode(self._at(place))

    def link_here(self, **changes: object) -> str:
        """The address of this place with some parameters changed; None removes one."""
        return self.link(**{**self.params, **changes})

    def go(self, **place: object) -> None:
        """For a widget's callback: moves to another place, as one step of the browser's history."""
        st.query_params.from_dict(self._at(place))

    def change(self, **changes: object) -> None:
        """Unless the visitor has left: Streamlit calls a field's callback then too, if the field was still loading."""
        now = st.query_params.to_dict()
        if now.get("view") == self.params.get("view"):
            self.go(**{**now, **changes})

    def text(self, wording: Translatable) -> str:
        """For placeholders and options, which Streamlit shows as they are."""
        return wording.in_language(self.lang)

    def label(self, wording: Translatable | str) -> str:
        """For labels, which Streamlit reads as Markdown. Pass users' text through `html` wherever you can."""
        return _MARKDOWN.sub(r"\\\1", wording if isinstance(wording, str) else self.text(wording))

    def html(self, template: str, /, **values: object) -> None:
        """Draws a template, named by its path under `ui/app`. All values are escaped, and messages translated."""
        st.html(render(template, visit=self, **values).strip() or "<p hidden></p>")  # Streamlit refuses an empty one

    def notice(self, wording: Translatable | str, kind: str = "info") -> None:
        """`kind` is info, done or error."""
        self.html("templates/notice.html", wording=wording, kind=kind)

    def heading(self, wording: Translatable | str, level: int = 2) -> None:
        self.html("templates/heading.html", wording=wording, level=level)

    @contextmanager
    def errors_as_notices(self) -> Iterator[None]:
        try:
            yield
        except UmpireError as error:
            self.notice(error, "error")

    def _at(self, place: Mapping[str, object]) -> dict[str, str]:
        along = (*PREFERENCES, SOUGHT, SOUGHT_IN) if place.get("view") == "browse" else PREFERENCES
        kept = {name: self.params.get(name) for name in along}
        return {name: str(value) for name, value in {**kept, **place}.items() if value not in (None, "")}


def following(key: str, value: object) -> str:
    """A widget's key, with the widget set to `value` whenever that changes: after Back, or a followed link."""
    seen = st.session_state.setdefault("followed", {})
    if key not in st.session_state or seen.get(key, ()) != (value,):
        st.session_state[key] = value
    seen[key] = (value,)
    return key
