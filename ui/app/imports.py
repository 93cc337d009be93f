"""The drop zone for originals and rulebooks, what came of each file, and what the host can still decide about it."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count

import streamlit as st

from corpus.errors import UmpireError
from corpus.messages import Catalogue, Translatable
from engine.library import ImportedFile, bring_back, import_uploads, list_documents, list_games, replace_document
from ui.app.access import host_only, is_host
from ui.app.form import Form, writing_form
from ui.app.uploads import Uploads, drop_zone
from ui.app.visit import Visit
from ui.app.writing import Done, Typed, Write

say = Catalogue(__file__)

KEEP_BOTH = say("Keep both")


@dataclass(eq=False)
class _Report:
    file: ImportedFile
    uploads: Uploads
    """The file itself, while it waits for a game."""
    shown_at: tuple[str | None, ...] | None = None
    number: int = field(default_factory=count().__next__)

    @property
    def needs_answer(self) -> bool:
        return not self.file.game or bool(self.file.resembles)


# They are the host's and no session's, since the tab may be closed before an import ends.
_reports: list[_Report] = []


def draw_importer(visit: Visit, prompt: Translatable, game: str | None = None) -> None:
    """Files go to `game`, unless they are a built-in game's original."""

    def write(uploads: Uploads) -> Done:
        _forget(each for each in _reports if each.shown_at and not each.uploads)
        for file in import_uploads(visit.workspace, uploads, game, visit.lang).files:
            report(file, [upload for upload in uploads if file.needs_game and upload[0] == file.name])
        return Done()

    if host_only(visit, "import"):
        with st.container():
            drop_zone(visit, f"import-{game}", prompt, write, several=True)
            draw_reports(visit)


def report(file: ImportedFile, uploads: Uploads | None = None) -> None:
    """Has it shown under the drop zone, in place of what was said of its game before."""
    _forget(each for each in _reports if each.shown_at and each.file.game == file.game and not each.needs_answer)
    _reports.append(_Report(file, uploads or []))


def draw_reports(visit: Visit) -> None:
    """Each stays until its page is left. A refusal or a question stays until it is answered, or the next import."""
    if not is_host():
        return
    here = (visit.params.get("view"), visit.params.get("game"))
    _forget(each for each in _reports if each.shown_at not in (None, here) and not each.needs_answer)
    _forget(each for each in _reports if _is_outdated(visit, each.file))
    for each in list(_reports):
        visit.html("templates/imported.html", file=each.file, changes=say("What changed"))
        if each.needs_answer or each.file.earlier_printing:
            with writing_form(visit, f"imported-{each.number}", border=False) as form:
                _draw_offers(form, each)
        each.shown_at = here


def _is_outdated(visit: Visit, file: ImportedFile) -> bool:
    """Whether it asks about two documents of which one has since been removed or renamed."""
    if not file.resembles:
        return False
    return not {file.document, file.resembles} <= {one.name for one in list_documents(visit.workspace, file.game)}


def _draw_offers(form: Form, shown: _Report) -> None:
    workspace, lang, file = form.visit.workspace, form.visit.lang, shown.file
    game, document, resembled, earlier = file.game, file.document, file.resembles, file.earlier_printing

    def answered(change: Callable[[Typed], Iterable[ImportedFile]]) -> Write:
        def write(typed: Typed) -> Done:
            for outcome in change(typed):
                report(outcome)
            _forget([shown])
            return Done()

        return write

    def into_game(typed: Typed) -> list[ImportedFile]:
        if typed["game"] is None:
            raise UmpireError(say("Choose a game first."))
        return import_uploads(workspace, shown.uploads, typed["game"], lang).files

    if shown.uploads:
        form.choice("game", say("Game"), {each.id: each.name for each in list_games(workspace, lang)})
    with st.container(horizontal=True, gap="xsmall"):
        if shown.uploads:
            form.button(say("Add it to the chosen game"), answered(into_game), role="add", primary=True)
        if not game:
            form.button(say("Close"), answered(lambda _: []))
        elif document and resembled:
            replaces = answered(lambda _: [replace_document(workspace, game, document, resembled, lang)])
            form.button(say("This replaces “{name}”", name=resembled), replaces, role="replace")
            form.button(KEEP_BOTH, answered(lambda _: []))
        elif earlier:
            back = answered(lambda _: [bring_back(workspace, game, earlier, lang)])
            form.button(say("Bring back the other printing"), back, role="back")
            form.button(KEEP_BOTH, answered(lambda _: [bring_back(workspace, game, earlier, lang, keep=True)]))


def _forget(reports: Iterable[_Report]) -> None:
    for each in list(reports):
        with suppress(ValueError):  # another tab was quicker
            _reports.remove(each)
