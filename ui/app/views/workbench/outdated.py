"""A new printing of the source, and the translated passages that it puts out of date."""

from corpus.files import File
from corpus.messages import Catalogue
from engine.translation import Inputs, Review, Saved, new_printing, outdated_by, set_new_printing
from ui.app.access import host_only
from ui.app.uploads import Uploads, drop_zone
from ui.app.views.workbench import controls
from ui.app.visit import Visit
from ui.app.waiting import with_progress
from ui.app.writing import Done
from ui.report import labels
from ui.report.rows import outdated_cells

say = Catalogue(__file__)

TITLE = say("Out of date")


def draw(visit: Visit, saved: Saved, inputs: Inputs, review: Review) -> None:
    def take(uploads: Uploads) -> Done:
        outdated_by(inputs, review, printing := File(*uploads[0]))  # a wrong file is refused, and not kept
        set_new_printing(visit.workspace, saved.id, printing)
        return Done(changes={"start": None})

    if printing := new_printing(visit.workspace, saved.id):
        found = with_progress(visit, lambda: outdated_by(inputs, review, printing))
        visit.notice(labels.outdated_summary(found))
        passages = controls.page_of(visit, found.passages(visit.lang))
        if passages:
            rows = [(passage, outdated_cells(passage, review)) for passage in passages]
            visit.html("views/workbench/outdated.html", rows=rows, words=labels)
        controls.draw_pager(visit, len(found.changes))
    else:
        visit.notice(say("When the source has a new printing, add it to see which translated passages must follow."))
    if host_only(visit, "outdated"):
        drop_zone(visit, f"printing-{saved.id}", say("A new printing of the source"), take)
