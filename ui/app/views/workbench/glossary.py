"""A game's glossary: the translator's own terms, and those of the editions."""

from collections.abc import Mapping
from functools import partial

import streamlit as st

from corpus.errors import UmpireError
from corpus.files import File
from corpus.messages import Catalogue
from corpus.translation_files import read_glossary, skipped_entries
from corpus.translation_files.entries import Concept
from engine.translation import glossaries
from ui.app.access import host_only, is_host
from ui.app.form import writing_form
from ui.app.uploads import Uploads, drop_zone
from ui.app.views.workbench import controls
from ui.app.visit import Visit
from ui.app.writing import Done, Typed

say = Catalogue(__file__)

TITLE = say("Glossaries")


def draw(visit: Visit) -> None:
    games = controls.glossary_names(visit)
    game = visit.params.get("game", next(iter(games)))
    games.setdefault(game, game[:80])  # a new glossary exists once it has a term
    chips = [(name, visit.link_here(game=key, start=None, remove=None), key == game) for key, name in games.items()]
    visit.html("templates/chips.html", chips=chips)
    own, editions = glossaries.own_concepts(visit.workspace, game), glossaries.edition_concepts(game)
    if host_only(visit, "glossary"):
        _draw_changes(visit, game, own)
    visit.heading(say("Your terms"))
    if own:
        _draw_entries(visit, dict(controls.page_of(visit, list(reversed(own.items())))), removable=is_host())
        controls.draw_pager(visit, len(own))
        _offer_downloads(visit, f"{game}.glossary", list(own.values()))
    else:
        visit.notice(say("None yet. A comparison that is held to this glossary reports each departure from it."))
    if brought := glossaries.pack_concepts(visit.workspace, game):
        visit.heading(say("Terms of the game's packs"))
        _draw_entries(visit, dict(enumerate(brought)), removable=False)
    if editions:
        visit.heading(say("Terms of the model-written editions"))
        _draw_entries(visit, dict(enumerate(editions)), removable=False)
        _offer_downloads(visit, f"{game}.editions", editions)


def _draw_entries(visit: Visit, concepts: Mapping[int, Concept], *, removable: bool) -> None:
    languages = list(dict.fromkeys(lang for concept in concepts.values() for lang in concept))
    names = controls.language_names(visit, languages)
    visit.html("views/workbench/glossary.html", concepts=concepts, names=names, removal=removable and say("Remove"))


def _offer_downloads(visit: Visit, stem: str, concepts: list[Concept]) -> None:
    with st.container(horizontal=True, gap="xsmall"):
        for suffix in glossaries.GLOSSARY_SUFFIXES:
            label = say("Download as {format}", format=suffix[1:].upper())
            controls.offer_download(
                visit, label, stem + suffix, partial(glossaries.written_glossary, concepts, stem + suffix)
            )


def _draw_changes(visit: Visit, game: str, own: Mapping[int, Concept]) -> None:
    with st.container():
        # A link only asks: following one must never delete anything.
        if (key := visit.count("remove")) in own:
            _draw_removal(visit, game, key, own[key])
    source, target = controls.choose_languages(visit, controls.language_names(visit))

    def add(concepts: list[Concept]) -> Done:
        added = glossaries.add_concepts(visit.workspace, game, concepts, (source, target))
        return Done(say("New entries: {count}", count=added))

    def add_file(uploads: Uploads) -> Done:
        file = File(*uploads[0])
        done = add(read_glossary(file))
        if skipped := skipped_entries(file):  # as a refusal, it stays on the page
            raise UmpireError(say("{done}. {skipped}", done=done.wording, skipped=skipped))
        return done

    with writing_form(visit, "new-term", emptied=True, border=False) as form:
        with st.container(horizontal=True, wrap=False):
            form.text("term", say("Term"))
            form.text("rendering", say("Rendering"))
        form.button(
            say("Add the term"),
            lambda typed: add([{source: (typed["term"],), target: (typed["rendering"],)}]),
            primary=True,
        )
    with st.expander(visit.label(say("Import a CSV or TBX file"))):
        prompt = say("Columns without headings are taken for the two languages chosen above.")
        drop_zone(visit, "glossary", prompt, add_file)
    with st.expander(visit.label(say("Start a glossary for another game"))), st.form("new-game", border=False):
        st.text_input(visit.label(say("The game's name")), key="new-game-name", autocomplete="off")
        st.form_submit_button(
            visit.label(say("Start it")),
            on_click=lambda: visit.change(game=st.session_state["new-game-name"].strip(), start=None),
        )


def _draw_removal(visit: Visit, game: str, key: int, concept: Concept) -> None:
    def remove(_: Typed) -> Done:
        if glossaries.own_concepts(visit.workspace, game).get(key) == concept:  # else its id has gone to a newer entry
            glossaries.remove_concepts(visit.workspace, [key])
        return Done(say("The entry is removed."), {"remove": None})

    with st.container(key="removing"), writing_form(visit, f"remove-term-{key}", border=False) as form:
        visit.notice(" → ".join(" / ".join(terms) for terms in concept.values()))
        with st.container(horizontal=True, horizontal_alignment="center"):
            form.button(say("Yes, remove it"), remove, primary=True)
            st.form_submit_button(visit.label(say("Cancel")), on_click=lambda: visit.change(remove=None))
