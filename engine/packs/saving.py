"""Writing all that is known about a game as one pack, without its books' text."""

import secrets
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath

from corpus.decoding import MEGABYTE
from corpus.errors import UmpireError
from corpus.languages import Language
from corpus.messages import Catalogue, Message
from engine.desk.applying import standing_rulings
from engine.library.fitting import holdings_of
from engine.library.games import game_of
from engine.library.holdings import Holdings, pack_of
from engine.library.lessons import fitted_lessons
from engine.library.naming import checked_name
from engine.library.outputs import check_output, check_place, is_own_output, would_overwrite, write_output
from engine.library.translators_terms import TERMS, stored_terms, terms_pack
from engine.packs.arriving import Arrival, digest_of
from engine.packs.merging import Merger
from engine.packs.reports import SavedPack
from engine.workspace import Workspace
from kb.anchors import Anchors
from kb.clauses import SharedRuling
from kb.files import entries_of
from kb.game import Game, GameFile, Pack
from kb.pack import ABOUT, ANCHORS, RULINGS, yaml_text
from kb.pack_files import LARGEST_PACK, zipped
from kb.pack_names import name_in_pack
from kb.pack_store import Save, last_save, pack_database, put_save
from kb.values import Localised

say = Catalogue(__file__)


@dataclass(frozen=True)
class _Made:
    save: Save
    texts: dict[str, str]
    cut: list[str]
    lacks_restatements: bool


def save_pack(
    workspace: Workspace,
    game: str,
    target: Path,
    lang: Language = "en",
    *,
    rulings_by: str | None = None,
    overwrite: bool = False,
) -> SavedPack:
    """As a folder where `target` is one or has no ending, and else as a ZIP file.

    With `rulings_by`, the house rulings go too, and the club's own bear that name.
    """
    check_place(workspace, target)
    made, kind = _made(workspace, game, rulings_by), f"pack of {game}"
    if target.is_dir() or not (target.suffix or target.exists()):
        _write_folder(workspace, target, made.texts, kind, overwrite)
    else:
        write_output(workspace, target, zipped(made.texts), kind, overwrite=overwrite)
    return _report(game, str(target), made, lang)


def pack_content(
    workspace: Workspace, game: str, lang: Language = "en", *, rulings_by: str | None = None
) -> tuple[bytes, SavedPack]:
    """The ZIP file, for a download."""
    made = _made(workspace, game, rulings_by)
    return zipped(made.texts), _report(game, f"{game}.zip", made, lang)


def describe_cuts(places: Sequence[str]) -> Message:
    return say(
        "It may hold none of the books' text, so quotations were cut to “…” in {places}. Players will see those "
        "gaps, so put these texts in your own words and save again.",
        places=[*places],
    )


def is_own_save(workspace: Workspace, holdings: Holdings, arrival: Arrival) -> bool:
    """Whether this library saved it, and still has all that it holds."""
    with pack_database(workspace.home).querying() as connection:
        last = last_save(connection, holdings.id)
    if not last or last.name != arrival.file.pack:
        return False
    merger = _merger(workspace, holdings, holdings.game(workspace.cache)[0])
    merger.merge(standing_rulings(workspace, holdings.id), "-")
    here, brought = pack_of("", merger.texts), pack_of("", arrival.texts, arrival.label)
    files = brought.keys() - {ABOUT, ANCHORS, RULINGS}
    return all(merger.texts.get(name) == arrival.texts[name] for name in files) and _rulings(brought) <= _rulings(here)


def _rulings(pack: Pack) -> set[SharedRuling]:
    """Whoever signed them."""
    entries = entries_of(pack[RULINGS], SharedRuling) if RULINGS in pack else []
    return {ruling.model_copy(update={"author": ""}) for ruling, _ in entries}


def _merger(workspace: Workspace, holdings: Holdings, game: Game) -> Merger:
    """The translators' terms go as whole entries, so that they bind the comparisons of those who add the pack."""
    game = replace(game, packs={name: pack for name, pack in game.packs.items() if name != TERMS})
    if terms := terms_pack(stored_terms(workspace, game.id), game.glossary.values()):
        game, holdings = replace(game, packs={**game.packs, TERMS: terms}), holdings.with_pack(TERMS, terms, Anchors())
    return Merger(holdings, game, fitted_lessons(workspace, game.id))


def _made(workspace: Workspace, game_id: str, rulings_by: str | None) -> _Made:
    game = game_of(workspace, game_id)
    author = "" if rulings_by is None else checked_name(rulings_by)
    rulings = standing_rulings(workspace, game.id) if author else []
    with holdings_of(workspace, game.id) as holdings:
        merger = _merger(workspace, holdings, game)
        merger.merge(rulings, author)
    save = _versioned(workspace, game.id, digest_of({**merger.texts, ABOUT: _about(game, None, merger.texts)}))
    texts = {ABOUT: _about(game, save, merger.texts), **merger.texts}
    return _Made(save, texts, merger.cut, merger.lacks_restatements)


def _versioned(workspace: Workspace, game: str, digest: str) -> Save:
    """Each library's pack of a game has a name of its own, so that no other club's is taken for a later version."""
    database = pack_database(workspace.home)
    with database.querying() as connection:
        last = last_save(connection, game) or Save(f"{game[:70]}-{secrets.token_hex(3)}", 0, "")
    if last.digest == digest:
        return last
    save = Save(last.name, last.version + 1, digest)
    with suppress(UmpireError, OSError), database.writing() as connection:  # a read-only library can still be shared
        put_save(connection, game, save)
    return save


def _about(game: Game, save: Save | None, files: Iterable[str]) -> str:
    """It names the earliest format that has all its files."""
    about = game.about
    file = GameFile.model_construct(id=about.id, name=about.name, original=about.original, sections=about.sections)
    unnamed = {"name"} if about.name == Localised(en=about.id) else None
    version = {"pack": save.name, "version": save.version} if save else {}
    needs = 3 if any(name.startswith(("lessons/", "glossary/")) for name in files) else 2
    return yaml_text(
        {"format": needs, **version, **file.model_dump(mode="json", exclude=unnamed, exclude_defaults=True)}
    )


def _write_folder(workspace: Workspace, folder: Path, texts: Mapping[str, str], kind: str, overwrite: bool) -> None:
    """What an earlier save left there and the pack no longer has goes. Anyone's own files stay."""
    present = [path for pattern in ("*", "*/*") for path in folder.glob(pattern) if path.is_file()]
    names = {path: name_in_pack(PurePosixPath(path.relative_to(folder).as_posix())) for path in present}
    others = [path for path, name in names.items() if name and path.relative_to(folder).as_posix() not in texts]
    stale = [path for path in others if is_own_output(workspace, path, kind)]
    for path in [] if overwrite else [path for path in others if path not in stale]:
        raise would_overwrite(path)
    for name, text in texts.items():
        if (folder / name).exists():
            check_output(workspace, folder / name, text.encode(), kind, overwrite=overwrite)
    for name, text in texts.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_output(workspace, folder / name, text.encode(), kind, overwrite=overwrite)
    for path in stale:
        path.unlink()


def _report(game: str, file: str, made: _Made, lang: Language) -> SavedPack:
    notes = [say("Saved the pack of {game} to {name}.", game=game, name=file)]
    if made.cut:
        notes.append(describe_cuts(made.cut))
    if made.lacks_restatements:
        notes.append(say("The restatements were left out: with them, the pack would be too large to add."))
    if sum(len(text.encode()) for text in made.texts.values()) > LARGEST_PACK:
        notes.append(say("No library can add it, since it is larger than {limit} MB.", limit=LARGEST_PACK // MEGABYTE))
    return SavedPack(
        game=game,
        file=file,
        pack=made.save.name,
        version=made.save.version,
        files=sorted(made.texts),
        cut=made.cut,
        message=" ".join(note.in_language(lang) for note in notes),
    )
