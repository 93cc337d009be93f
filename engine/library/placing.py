"""The game that a file belongs to, where the user names none."""

from collections.abc import Collection
from pathlib import PurePath

from corpus.library import Library, Snapshot
from engine.library.naming import game_in, game_key, game_named_after, without_change_words
from engine.library.printing_marks import marks_in, without_marks
from engine.library.same_book import Book, identity, is_same_book, stored_book


def game_for(
    book: Book, title: str | None, names: dict[str, list[str]], companions: Collection[str], library: Library
) -> str | None:
    """`companions` are the games of the files that came with it. None for errata that do not say what they amend."""
    file, title = book.file, title or book.title
    keys = {game_key(name): game for game, own in names.items() for name in own}
    keys |= {game_key(game): game for game in names}

    def known(*texts: str) -> str | None:
        for text in texts:
            if named := game_in(text):
                game = named if named in names else keys.get(game_key(text)) or keys.get(game_key(named))
                if game:
                    return game
        return None

    if game := known(file.stem, without_change_words(file.stem)):
        return game
    if book.document.amendment:
        game = known(without_marks(file.stem), without_change_words(title), without_marks(title))
        if game or game_in(without_marks(file.stem)):
            return game or game_named_after(file)
        alone = next(iter(companions)) if len(companions) == 1 else None
        return known(file.parent.name) or alone or known(file.parent.parent.name)
    with library.querying() as snapshot:
        game = _game_of_same_book(snapshot, book, known(without_marks(title)))
    named = game_named_after(file)
    return game or keys.get(game_key(named)) or named


def _game_of_same_book(snapshot: Snapshot, new: Book, titled: str | None) -> str | None:
    name = identity(new.file.stem)
    is_telling = bool(name or marks_in(new.file.stem))  # any game has a rules.pdf
    for document in reversed(snapshot.documents()):
        is_likely = document.game == titled or (is_telling and identity(PurePath(document.origin).stem) == name)
        if is_likely and is_same_book(stored_book(snapshot, document), new):
            return document.game
    return None
