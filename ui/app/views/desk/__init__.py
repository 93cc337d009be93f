"""The umpire's desk. Anyone may read it; only the host writes."""

from collections.abc import Callable

from corpus.errors import UmpireError
from corpus.messages import Catalogue, Message
from ui.app.views import teaching
from ui.app.views.desk import backup, campaigns, lists, subjects
from ui.app.visit import Visit

say = Catalogue(__file__)

Draw = Callable[[Visit], None]
PARTS: dict[str | None, tuple[Message, Draw]] = {
    None: (say("To settle"), lists.draw_open_points),
    "rulings": (say("Rulings"), lists.draw_rulings),
    "lessons": (say("Lessons"), teaching.draw),
    "campaigns": (say("Campaigns"), campaigns.draw),
    "backup": (say("Backup"), backup.draw),
}
# By the parameter that names one thing: the part that it belongs to, and its page.
SUBJECTS: dict[str, tuple[str | None, Callable[[Visit, str], None]]] = {
    "ruling": ("rulings", subjects.draw_ruling),
    "item": (None, subjects.draw_item),
    "clause": (None, subjects.draw_clause),
    "question": (None, subjects.draw_question),
}


def draw(visit: Visit) -> None:
    subject = next((name for name in SUBJECTS if name in visit.params), None)
    part = SUBJECTS[subject][0] if subject else visit.params.get("part")
    parts = [(title, visit.link(view="desk", part=name), name == part) for name, (title, _) in PARTS.items()]
    visit.html("views/desk/parts.html", parts=parts)
    if subject:
        SUBJECTS[subject][1](visit, visit.params[subject])
    elif part in PARTS:
        PARTS[part][1](visit)
    else:
        raise UmpireError(say("There is no page “{page}”.", page=str(part)[:80]))
