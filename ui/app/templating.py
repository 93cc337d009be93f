"""HTML from templates. Streamlit's Markdown rewrites what people type, so all text goes through here."""

from pathlib import Path

import jinja2
from jinja2.runtime import Context
from markupsafe import Markup

from corpus.messages import spell
from engine.asking import show
from engine.library import clippings
from ui import labels
from ui.app import prose


@jinja2.pass_context
def _in_readers_language(context: Context, value: object) -> object:
    if value is None or type(value) is jinja2.Undefined:  # the latter from an `if` without `else`
        return ""
    return value if isinstance(value, Markup) else spell(value, context["visit"].lang)


_environment = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent),
    autoescape=True,
    finalize=_in_readers_language,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_environment.globals.update(labels=labels, prose=prose, show=show, clippings=clippings)


def render(template: str, /, **values: object) -> str:
    return _environment.get_template(template).render(values)
