"""Merging a pack into the library, or only testing it. A pack with a mistake is not added."""

import json
import os
from dataclasses import replace
from pathlib import Path

from corpus.errors import UmpireError
from corpus.languages import Language
from corpus.messages import Catalogue, Message
from engine.desk.applying import all_rulings
from engine.library.fitting import holdings_of, misfits
from engine.library.holdings import Holdings, pack_of
from engine.library.lessons import misfit_note
from engine.library.naming import printable
from engine.packs.arriving import Arrival, earlier_version, free_name, game_for, new_ids, with_new_ids
from engine.packs.contents import conflicts, holds
from engine.packs.examples import with_examples_read
from engine.packs.reports import AddedPack, CaseResults, Fault, FaultyPack, PackTest
from engine.packs.saving import is_own_save
from engine.packs.trying import SECONDS_FOR_A_TEST, SECONDS_ON_THE_WAY, check_faults, run_cases, test_report, tried
from engine.workspace import Workspace
from kb.anchors import Anchors
from kb.game import part_of
from kb.pack import ABOUT, anchors_in, game_file
from kb.pack_files import read_pack, read_zip
from kb.pack_store import OWN, StoredPack, pack_database, put_pack
from kb.sources import FOLDER, PackFault

say = Catalogue(__file__)

Given = Path | tuple[str, bytes]
"""A ZIP file or a folder; or an uploaded ZIP file's name and content."""


def test_pack(workspace: Workspace, given: Given, game: str | None = None, lang: Language = "en") -> PackTest:
    """Against the library's books. Mistakes are in the report; only what is no pack at all raises."""
    try:
        arrival = _read(given)
    except PackFault as fault:
        message = say.plural("The pack has {n} mistake.", "The pack has {n} mistakes.", n=1).in_language(lang)
        faults = [Fault.of(fault, lang)]
        return PackTest(game=game or "", ok=False, faults=faults, cases=CaseResults(), misfits=[], message=message)
    with holdings_of(workspace, game_for(workspace, arrival, game)) as holdings:
        earlier = earlier_version(holdings, arrival)
        name = earlier.name if earlier else free_name(holdings, arrival)
        texts = with_new_ids(arrival.texts, new_ids(workspace, holdings, arrival))
        own = _beyond_the_folder(holdings, texts)  # examples have no ids, so the folder's would count twice
        texts = {file: text for file, text in texts.items() if file in own or part_of(file) != "examples"}
        trial = tried(workspace, holdings, name, pack_of(name, texts, arrival.label), _anchors(holdings, name, arrival))
    report = test_report(trial, SECONDS_FOR_A_TEST, lang).model_copy(update={"ignored": arrival.ignored})
    if holdings.books.documents or not trial.misfits or trial.faults:
        return with_examples_read(workspace, report, trial, lang)
    untested = say(
        "Not fully tested: its book is not in the library, so nothing that it cites or reads there was tried. "
        "Import the book, and test again. {cases}",
        cases=report.message,
    )
    return report.model_copy(update={"misfits": [], "message": untested.in_language(lang)})


def add_pack(
    workspace: Workspace, given: Given, game: str | None = None, lang: Language = "en", *, replaces: str | None = None
) -> AddedPack:
    """`replaces` names an added pack of which this is another version, where that cannot be told."""
    arrival = _read(given)
    with workspace.library.sole_writer():
        game = game_for(workspace, arrival, game)
        with holdings_of(workspace, game) as holdings:
            earlier = earlier_version(holdings, arrival) if replaces is None else _named(holdings, replaces)
            if earlier and (kept := _why_kept(holdings, earlier, arrival, replaces)):
                return _report(workspace, holdings, earlier, "unchanged", kept, arrival, lang)
            name = earlier.name if earlier else free_name(holdings, arrival)
            if not earlier and is_own_save(workspace, holdings, arrival):
                kept = say("This library saved this pack, and has all that it holds. Nothing was changed.")
                return _report(workspace, holdings, StoredPack(game, name), "unchanged", kept, arrival, lang)
            renamed = new_ids(workspace, holdings, arrival)
            texts = _beyond_the_folder(holdings, with_new_ids(arrival.texts, renamed))
            trial = tried(
                workspace, holdings, name, pack_of(name, texts, arrival.label), _anchors(holdings, name, arrival)
            )
        if trial.faults:
            raise FaultyPack(trial.faults)
        stored = StoredPack(
            game, name, arrival.origin, arrival.digest, json.dumps(renamed), trial.anchors.model_dump_json()
        )
        with pack_database(workspace.home).writing() as connection:
            put_pack(connection, stored, texts)
    with holdings_of(workspace, game) as holdings:
        if earlier:
            done = say("The pack {pack} of the game {game} was updated.", pack=name, game=game)
        else:
            done = say("The pack {pack} was added to the game {game}.", pack=name, game=game)
        return _report(workspace, holdings, stored, "updated" if earlier else "added", done, arrival, lang)


def _read(given: Given) -> Arrival:
    if isinstance(given, Path):
        return Arrival.of(read_pack(given), printable(os.path.realpath(given)))
    return Arrival.of(read_zip(printable(given[0].replace("\\", "/").rpartition("/")[2]), given[1]), "")


def _named(holdings: Holdings, name: str) -> StoredPack:
    if name in (OWN, FOLDER) or name not in holdings.stored:
        raise no_such_pack(holdings.id, name)
    return holdings.stored[name]


def no_such_pack(game: str, name: str) -> UmpireError:
    return UmpireError(
        say("No pack “{pack}” was added to the game {game}. `umpire pack list` names them.", pack=name[:80], game=game)
    )


def _why_kept(holdings: Holdings, earlier: StoredPack, arrival: Arrival, replaces: str | None) -> Message | None:
    if earlier.digest == arrival.digest:
        return say(
            "The pack {pack} is already in the game {game}. Nothing was changed.", pack=earlier.name, game=holdings.id
        )
    if replaces is None and game_file(holdings.packs[earlier.name]).version > arrival.file.version:
        return say(
            "The game {game} has a later version of the pack {pack}. Nothing was changed.",
            pack=earlier.name,
            game=holdings.id,
        )
    return None


def _anchors(holdings: Holdings, name: str, arrival: Arrival) -> Anchors:
    """What was fingerprinted here stays, unless the pack now brings another fingerprint for it."""
    if name not in holdings.packs:
        return arrival.anchors
    held, brought = holdings.anchors[name], anchors_in(holdings.packs[name]).passages
    fresh = {key: anchor for key, anchor in arrival.anchors.passages.items() if brought.get(key) != anchor}
    passages = arrival.anchors.passages | held.passages | fresh
    return arrival.anchors.model_copy(update={"books": held.books | arrival.anchors.books, "passages": passages})


def _beyond_the_folder(holdings: Holdings, texts: dict[str, str]) -> dict[str, str]:
    """A built-in game's saved pack repeats that game's files, which would only go stale."""
    files = holdings.base.files if holdings.base else {}
    return {
        name: text for name, text in texts.items() if name == ABOUT or name not in files or files[name].text != text
    }


def _report(
    workspace: Workspace,
    holdings: Holdings,
    stored: StoredPack,
    status: str,
    done: Message,
    arrival: Arrival,
    lang: Language,
) -> AddedPack:
    game, faults = holdings.game(workspace.cache)
    game = game if stored.name in game.packs else replace(game, packs={**game.packs, stored.name: {}})
    own_rulings = [ruling for ruling in all_rulings(workspace, game.id) if not ruling.shared_id]
    notes = [done]
    if not holdings.books.documents and (game.passages or (arrival.anchors.books and not holdings.base)):
        notes.append(say("Its book is not in the library yet. Import it, and the pack will fit."))
    if holdings.books.documents and any(game.sources("lessons")) and (unfit := misfit_note(workspace, game.id)):
        notes.append(unfit)
    if any(name.startswith("reading/") for name in arrival.texts):
        notes.append(say("Its reading data is not used, so questions will offer its checks' forms."))
    return AddedPack.model_validate(
        {
            "game": game.id,
            "pack": stored.name,
            "status": status,
            "holds": holds(game.packs[stored.name]),
            "conflicts": conflicts(game, stored.name, own_rulings, lang),
            "misfits": misfits(holdings, game, stored.name) if holdings.books.documents else [],
            "renamed": {old: new for ids in stored.new_ids.values() for old, new in ids.items()},
            "left_out": [Fault.of(fault, lang) for fault in (*faults, *check_faults(game, stored.name))],
            "cases": run_cases(game, stored.name, SECONDS_ON_THE_WAY, lang),
            "ignored": arrival.ignored,
            "message": " ".join(note.in_language(lang) for note in notes),
        }
    )
