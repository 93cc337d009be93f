"""Controls that several parts of the workbench have."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

import streamlit as st

from corpus.language_codes import LanguageName, known_languages
from corpus.languages import LANGUAGES
from corpus.messages import Catalogue, Translatable
from engine.library import game_name
from engine.translation import glossary_games
from kb.loading import load_games
from ui.app.visit import Visit, following

say = Catalogue(__file__)

T = TypeVar("T")
PAGE = 40
FROM, TO = say("From"), say("Into")


def page_of(visit: Visit, items: Sequence[T]) -> Sequence[T]:
    start = _start(visit, len(items))
    return items[start : start + PAGE]


def draw_pager(visit: Visit, total: int) -> None:
    start, last = _start(visit, total), (total - 1) // PAGE * PAGE
    if start or total > PAGE:
        steps = [("«", 0), ("‹", max(start - PAGE, 0)), ("›", start + PAGE), ("»", last)]
        links = [
            (sign, visit.link_here(start=to or None, finding=None, edit=None) if to != start and to < total else None)
            for sign, to in steps
        ]
        names = [say("First page"), say("Previous page"), say("Next page"), say("Last page")]
        place = say("{first}–{last} of {total}", first=start + 1, last=min(start + PAGE, total), total=total)
        visit.html("views/workbench/pager.html", links=links, names=names, place=place)


def _start(visit: Visit, total: int) -> int:
    return visit.count("start") if visit.count("start") < total else max(total - 1, 0) // PAGE * PAGE


def choose_built_in(visit: Visit, link: Callable[[str], str], game: str | None = None) -> str:
    games = load_games()
    chosen = game or visit.params.get("game", games[0].id)
    visit.html("templates/chips.html", chips=[(each.about.name, link(each.id), each.id == chosen) for each in games])
    return chosen


def glossary_names(visit: Visit) -> dict[str, str]:
    return {game: game_name(visit.workspace, game, visit.lang) for game in glossary_games(visit.workspace)}


def language_names(visit: Visit, codes: Sequence[str] = ()) -> dict[str, str]:
    """The four languages first, then every other by name."""
    others = sorted(set(known_languages()) - set(LANGUAGES), key=lambda code: visit.text(LanguageName(code)))
    return {code: visit.text(LanguageName(code)) for code in codes or (*LANGUAGES, *others)}


def choose_languages(visit: Visit, names: Mapping[str, str]) -> tuple[str, str]:
    """Two boxes whose choice stands in the address."""
    source = visit.params["from"] if visit.params.get("from") in names else "en"
    target = next(
        lang for lang in (visit.params.get("to", ""), visit.lang, "de", "en") if lang in names and lang != source
    )

    def move() -> None:
        chosen = st.session_state["from"], st.session_state["to"]
        if chosen[0] == chosen[1]:  # the other side's language was picked
            chosen = target, source
        visit.change(**{"from": chosen[0], "to": chosen[1]}, start=None)

    with st.container(horizontal=True, wrap=False):
        for key, label, code in (("from", FROM, source), ("to", TO, target)):
            st.selectbox(
                visit.label(label), list(names), format_func=names.__getitem__, key=following(key, code), on_change=move
            )
    return source, target


def choose_file(visit: Visit, label: Translatable, key: str) -> None:
    if upload := st.file_uploader(visit.label(label), key=key):
        visit.notice(upload.name, "done")


def offer_download(visit: Visit, label: Translatable | str, name: str, make: Callable[[], bytes]) -> None:
    st.download_button(
        visit.label(label), make, name, "application/octet-stream", key=f"save-{name}", on_click="ignore"
    )
