"""One stored comparison: its heading, and the way to its parts."""

from collections.abc import Callable

from corpus.errors import UmpireError
from corpus.messages import Catalogue, Message
from engine.translation import open_comparison, parallel_of, review_of
from ui.app.views.workbench import concordance, files, pairs, terms
from ui.app.visit import Visit
from ui.app.waiting import with_progress
from ui.report import labels

say = Catalogue(__file__)


def draw(visit: Visit) -> None:
    saved, inputs = open_comparison(visit.workspace, visit.params["comparison"])
    review = with_progress(visit, lambda: review_of(visit.workspace, inputs, saved.game, with_model=True))
    parts: dict[str | None, tuple[Message, Callable[[], None]]] = {
        None: (say("Text"), lambda: pairs.draw(visit, review)),
        "concordance": (concordance.TITLE, lambda: concordance.draw(visit, parallel_of(review))),
        "terms": (say("Terms"), lambda: terms.draw(visit, saved, parallel_of(review))),
        "files": (say("Files"), lambda: files.draw(visit, saved, inputs, review)),
    }
    if review.mode == "printings":
        del parts["terms"]
    part = visit.params.get("part")
    visit.html(
        "views/workbench/heading.html",
        trail=[(say("Comparisons"), visit.link(view="workbench"))],
        name=" → ".join(saved.names),
        summary=labels.summary(review),
        remarks=review.remarks,
        tabs=[
            (title, visit.link(view="workbench", comparison=saved.id, part=name), name == part)
            for name, (title, _) in parts.items()
        ],
    )
    if part not in parts:
        raise UmpireError(say("The workbench has no part “{part}”.", part=str(part)[:80]))
    parts[part][1]()
