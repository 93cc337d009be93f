"""Taking a built-in game's own text into the library. No model is loaded."""

from pathlib import Path

from corpus.decoding import MEGABYTE, decode, read_file
from corpus.errors import UmpireError
from corpus.languages import Language
from corpus.library import Library, StoredOriginal
from corpus.messages import Catalogue, Message
from engine.library.reports import ImportedFile
from kb.loading import game_folders, load_game
from kb.originals import FILE_NAME, Recognition, read_fingerprints, recognise, write_fingerprints

say = Catalogue(__file__)

LARGEST_ORIGINAL = 2 * MEGABYTE
_LINES_OF_A_PREFACE = 10
_LINES_NAMED = 20


def originals_in(content: bytes) -> list[Recognition]:
    """Empty for any other file, and for a longer work that merely contains an original."""
    try:
        found = recognise(decode(content, "")) if len(content) <= LARGEST_ORIGINAL else []
    except UmpireError:
        return []
    matched = sum(one.matched for one in found)
    return found if found and found[0].file_lines <= 2 * matched + _LINES_OF_A_PREFACE else []


def store_original(library: Library, found: Recognition, name: str, content: bytes, lang: Language) -> ImportedFile:
    with library.writing() as change:
        old = change.original(found.game)
        # A worse copy takes nothing away: its missing lines stay as the better copy had them.
        lines = {**(old.lines if old else {}), **found.lines}
        changed = old is None or lines != old.lines
        if changed:
            change.put_original(found.game, StoredOriginal(name, lines), content)
    notes = [
        say("{name} is the original of {game}, which is now quoted from it.", name=name, game=found.game)
        if changed
        else say("{name} is the original of {game}, which the library already holds.", name=name, game=found.game)
    ]
    if found.altered:
        notes.append(
            say.plural(
                "{n} line of the original is missing or altered in this file, and is not quoted from it: {lines}.",
                "{n} lines of the original are missing or altered in this file, and are not quoted from it: {lines}.",
                n=len(found.altered),
                lines=", ".join(map(str, found.altered[:_LINES_NAMED])) + " …" * (len(found.altered) > _LINES_NAMED),
            )
        )
    return ImportedFile(
        name=name,
        status="added" if old is None else "replaced" if changed else "unchanged",
        message=" ".join(note.in_language(lang) for note in notes),
        game=found.game,
        document=old.name if old and not changed else name,
        original=True,
        passages=found.matched,
        altered_lines=found.altered,
    )


def fingerprint_original(game_id: str, file: Path) -> Message:
    """Records in a game's data folder how to recognise this file as its original."""
    game = load_game(game_id)
    text = decode(read_file(file), str(file))
    length = text.rstrip().count("\n") + 1
    if beyond := [clause.id for clause in game.clauses.values() if clause.lines[1] > length]:
        raise UmpireError(
            say("{name} cannot be the original: it ends before the lines of clause {id}.", name=file, id=beyond[0])
        )
    folder = game_folders()[game_id]
    write_fingerprints(folder, text)
    return say.plural(
        "Wrote the fingerprint of {n} line to {path}.",
        "Wrote the fingerprints of {n} lines to {path}.",
        n=len(read_fingerprints(folder)),
        path=folder / FILE_NAME,
    )
