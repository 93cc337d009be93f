"""One stored comparison: its heading, and the way to its parts."""

from collections.abc import Callable

from corpus.errors import UmpireError
from corpus.messages import Catalogue, Message
from engine.translation import open_comparison, parallel_of, review_of
from ui.app.views.workbench import concordance, files, outdated, pairs, terms
from ui.app.visit import Visit
from ui.app.waiting import with_progress
from ui.report import labels

say = Catalogue(__file__)

_CORRECTED = say("The translation was corrected here. Download it under Files.")


def draw(visit: Visit) -> None:
    saved, inputs = open_comparison(visit.workspace, visit.params["comparison"])
    review = with_progress(visit, lambda: review_of(visit.workspace, inputs, saved.game, with_model=True))
    parts: dict[str | None, tuple[Message, Callable[[], None]]] = {
        None: (say("Text"), lambda: pairs.draw(visit, inputs, review)),
        "concordance": (concordance.TITLE, lambda: concordance.draw(visit, parallel_of(review))),
        "terms": (say("Terms"), lambda: terms.draw(visit, saved, parallel_of(review))),
        "outdated": (outdated.TITLE, lambda: outdated.draw(visit, saved, inputs, review)),
        "files": (say("Files"), lambda: files.draw(visit, saved, inputs, review)),
    }
    if review.mode == "printings":
        del parts["terms"], parts["outdated"]
    part = visit.params.get("part")
    visit.html(
        "views/workbench/heading.html",
        trail=[(say("Comparisons"), visit.link(view="workbench"))],
        name=" → ".join(saved.names),
        summary=labels.summary(review),
        remarks=[*review.remarks, *[_CORRECTED] * saved.is_corrected],
        tabs=[
            (title, visit.link(view="workbench", comparison=saved.id, part=name), name == part)
            for name, (title, _) in parts.items()
        ],
    )
    if part not in parts:
        raise UmpireError(say("The workbench has no part “{part}”.", part=str(part)[:80]))
    parts[part][1]()
