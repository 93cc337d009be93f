"""A comparison as a file: the HTML report, or one of the formats of translators' tools."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from corpus.errors import UmpireError
from corpus.languages import Language
from corpus.messages import Catalogue, spell
from engine.translation import FolderReview, Review, export, findings_sheet
from engine.workspace import Workspace
from ui.report import labels
from ui.report.rows import all_rows, kind_counts, rows_with, severity_counts

say = Catalogue(__file__)

_FORMATS = {
    ".html": "html",
    ".htm": "html",
    ".csv": "csv",
    ".tmx": "tmx",
    ".xlf": "xliff",
    ".xliff": "xliff",
    ".po": "po",
    ".tbx": "tbx",
}


def format_for(path: Path) -> str:
    if path.suffix.lower() not in _FORMATS:
        raise UmpireError(
            say("Cannot tell the format of {name}. End it in one of {known}.", name=path, known=" ".join(_FORMATS))
        )
    return _FORMATS[path.suffix.lower()]


def written(workspace: Workspace, review: Review, file_format: str, lang: Language) -> bytes:
    return _report(review, lang).encode() if file_format == "html" else export(workspace, review, file_format, lang)


def folder_format_for(path: Path) -> str:
    if (name := format_for(path)) not in ("html", "csv"):
        raise UmpireError(say("A folder's report is HTML or CSV. Compare one file to write {name}.", name=path))
    return name


def folder_written(folder: FolderReview, file_format: str, lang: Language) -> bytes:
    if file_format == "csv":
        return findings_sheet(folder.reviews, lang, labels.files_left(folder))
    page = _templates(lang).get_template("folder.html")
    return page.render(folder=folder, lang=lang, labels=labels, rows_with=rows_with).encode()


def _report(review: Review, lang: Language) -> str:
    """It holds no script and loads nothing; its filter is a set of radio buttons."""
    page = _templates(lang).get_template("report.html")
    counts, severities = kind_counts(review), severity_counts(review)
    return page.render(
        review=review, lang=lang, rows=all_rows(review), counts=counts, severities=severities, labels=labels
    )


@cache
def _templates(lang: Language) -> Environment:
    return Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        finalize=lambda value: value if isinstance(value, Markup) else spell(value, lang),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
