"""The club's own work on a game, file by file, as an editor needs it. It holds against every added pack.

A draft is some files by their names, such as `tables/combat.yaml`, laid over the stored ones.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import PurePosixPath

from corpus.decoding import MEGABYTE
from corpus.errors import UmpireError
from corpus.languages import Language
from corpus.messages import Catalogue
from corpus.user_text import storable
from engine.checks.pack_checks import RuleCheck
from engine.checks.registry import sound_checks
from engine.library.book_words import long_hash
from engine.library.fitting import holdings_of
from engine.library.games import game_of, shortened
from engine.library.holdings import Holdings, pack_of
from engine.packs.arriving import digest_of, ids_of_other_games
from engine.packs.contents import shadowed
from engine.packs.reports import FaultyPack, OwnFile, PackTest
from engine.packs.trying import SECONDS_ON_THE_WAY, Trial, test_report, tried
from engine.workspace import Workspace
from kb.anchors import Anchors
from kb.game import part_of
from kb.pack_files import LARGEST_PACK_FILE
from kb.pack_names import name_in_pack
from kb.pack_store import OWN, StoredPack, delete_pack, pack_database, put_pack
from kb.references import mentions
from kb.sources import FOLDER, Place

say = Catalogue(__file__)

Draft = Mapping[str, str]
_PARTS = ("clauses", "gaps", "examples", "tables", "checks", "cases", "glossary", "numbers")


class EditedMeanwhile(UmpireError):
    """The stored file is not the one that the editor started from."""


def own_files(workspace: Workspace, game: str) -> list[OwnFile]:
    with holdings_of(workspace, game_of(workspace, game).id) as holdings:
        return [OwnFile(name=name, text=text, revision=long_hash(text)) for name, text in _texts(holdings).items()]


def read_own_file(workspace: Workspace, game: str, name: str) -> OwnFile:
    for file in own_files(workspace, game):
        if file.name == name:
            return file
    raise UmpireError(say("There is no file {name}. Check the path.", name=shortened(name)))


def revision_of(text: str) -> str:
    """That which a file has once this text is stored."""
    return long_hash(_tidy(text))


def check_draft(workspace: Workspace, game: str, draft: Draft, lang: Language = "en") -> PackTest:
    """Its mistakes, each with the file's name as `draft` has it, and how the club's worked cases fare."""
    return test_report(_trial(workspace, game, draft), SECONDS_ON_THE_WAY, lang)


def draft_checks(workspace: Workspace, game: str, draft: Draft) -> dict[str, RuleCheck]:
    """The checks in the draft's files, for their forms. Raises `FaultyPack`."""
    checks = sound_checks(_sound(_trial(workspace, game, draft)).game)
    return {name: check for name, check in checks.items() if check.place.source.name in draft}


def write_own_files(
    workspace: Workspace, game: str, draft: Draft, revisions: Mapping[str, str] | None = None
) -> list[OwnFile]:
    """All or none. `revisions` are those of the files that were edited; any other file must be new."""
    with workspace.library.sole_writer():
        _write(workspace, game, draft, revisions or {})
    return [file for file in own_files(workspace, game) if file.name in draft]


def delete_own_file(workspace: Workspace, game: str, name: str, revision: str) -> None:
    """Refused while another of the club's files needs it."""
    with workspace.library.sole_writer():
        _write(workspace, game, {name: None}, {name: revision})


def change_own_file(workspace: Workspace, game: str, name: str, change: Callable[[str | None], str | None]) -> None:
    """`change` turns the stored text into the new one, while others wait. None stands for no file."""
    with workspace.library.sole_writer():
        now = next((file for file in own_files(workspace, game) if file.name == name), None)
        if (text := change(now.text if now else None)) != (now and now.text):
            _write(workspace, game, {name: text}, {name: now.revision} if now else {})


def _write(workspace: Workspace, game: str, draft: Mapping[str, str | None], revisions: Mapping[str, str]) -> None:
    """For the library's sole writer."""
    stored = {file.name: file for file in own_files(workspace, game)}
    for name, text in draft.items():
        now = stored.get(name)
        is_done = (now and now.text) == (text and _tidy(text))  # a second tap on the button
        if not is_done and revisions.get(name) != (now and now.revision):
            raise EditedMeanwhile(say("{name} was changed by someone else meanwhile. Nothing was saved.", name=name))
    trial = _trial(workspace, game, draft)
    before = {(fault.message.values.get("path"), str(fault)) for fault in _trial(workspace, game, {}).faults}
    if new := [fault for fault in trial.faults if not _is_old(fault, before, draft)]:
        raise FaultyPack(new)
    texts = _with_draft({name: file.text for name, file in stored.items()}, draft)
    pack = StoredPack(trial.game.id, OWN, digest=digest_of(texts), anchors=trial.anchors.model_dump_json())
    with pack_database(workspace.home).writing() as connection:
        put_pack(connection, pack, texts) if texts else delete_pack(connection, pack)


def _is_old(fault: UmpireError, before: set[tuple[object, str]], draft: Mapping[str, object]) -> bool:
    """A file that broke when a pack was removed must not keep the others from being saved."""
    file = fault.message.values.get("path")
    return file not in draft and (file, str(fault)) in before


def _trial(workspace: Workspace, game: str, draft: Mapping[str, str | None]) -> Trial:
    with holdings_of(workspace, game_of(workspace, game).id) as holdings:
        pack = pack_of(OWN, _with_draft(_texts(holdings), draft), label="")
        trial = tried(workspace, holdings, OWN, pack, holdings.anchors.get(OWN, Anchors()))
    if trial.faults:
        return trial
    taken = ids_of_other_games(workspace, game)
    defined = [one for name, source in pack.items() for one in mentions(name, source) if one.role == "defines"]
    places = [mention.place for mention in defined if mention.id in taken[mention.kind]]
    places += [
        Place(own.source, () if own.part == "tables" else (own.id,))
        for own, other in shadowed(trial.game)
        if (own.source.pack, other.source.pack) == (OWN, FOLDER)
    ]
    return replace(trial, faults=[place.fault(say("this id is used twice")) for place in places])


def _sound(trial: Trial) -> Trial:
    if trial.faults:
        raise FaultyPack(trial.faults)
    return trial


def _texts(holdings: Holdings) -> dict[str, str]:
    return {name: source.text for name, source in holdings.packs.get(OWN, {}).items()}


def _with_draft(texts: Mapping[str, str], draft: Mapping[str, str | None]) -> dict[str, str]:
    for name, text in draft.items():
        if name_in_pack(PurePosixPath(name)) != name or part_of(name) not in _PARTS:
            raise UmpireError(
                say("“{name}” is no name of a pack's file, such as checks/combat.yaml.", name=shortened(name))
            )
        if text and len(text.encode(errors="replace")) > LARGEST_PACK_FILE:
            raise UmpireError(say("{name} is larger than {limit} MB.", name=name, limit=LARGEST_PACK_FILE // MEGABYTE))
    changed = {**texts, **{name: None if text is None else _tidy(text) for name, text in draft.items()}}
    return {name: text for name, text in sorted(changed.items()) if text is not None}


def _tidy(text: str) -> str:
    """Its lines stay where they are, so that a fault marks the right one."""
    return storable("." + text.replace("\r\n", "\n").lstrip("\ufeff"))[1:] + "\n"
