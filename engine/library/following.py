"""Keeping house rulings with their rules while documents come and go.

A document that leaves the library stays in it as a former one, while it can be brought back, has corrections or a
ruling rests on it. Whenever the same book is there again, the ids of those rules become aliases of their new
passages.
"""

from collections.abc import Collection, Iterable, Sequence

from corpus.library import Change, Snapshot, StoredPassage
from corpus.messages import Catalogue, Message
from engine.library.printings import succession
from engine.library.same_book import Book, is_same_book, stored_book
from engine.library.same_rule import is_unchanged, same_rules
from engine.workspace import Workspace
from kb.desk.rulings import StoredRuling, read_rulings
from kb.desk.schema import desk_database

say = Catalogue(__file__)


def passage_rulings(workspace: Workspace, game: str) -> list[StoredRuling]:
    """Withdrawn ones too, since they can stand again."""
    with desk_database(workspace.home).querying() as connection:
        return [ruling for ruling in read_rulings(connection, game) if ruling.kind == "clause"]


def attached(snapshot: Snapshot, rulings: Iterable[StoredRuling]) -> dict[str, StoredPassage]:
    """By the id of each standing ruling whose rule is in the library."""
    standing = (ruling for ruling in rulings if not ruling.current.withdrawn)
    return {ruling.id: stored for ruling in standing if (stored := snapshot.passage(ruling.about))}


def follow_rulings(change: Change, game: str, rulings: Collection[StoredRuling]) -> None:
    """To be called after any change of a game's documents."""
    aliases = change.aliases()
    orphans = {aliases.get(one.about, one.about) for one in rulings if not change.passage(one.about)}
    for former in change.former_documents(game):
        old = change.former_passages(former) if orphans else []
        for document in reversed(change.documents(game)):
            if orphans.isdisjoint(stored.id for stored in old):
                break
            book = stored_book(change, document)
            if is_same_book(Book(former.document, [stored.passage for stored in old]), book):
                pairs = succession(old, book.passages).heirs
                for at, was in same_rules(old, book.passages, pairs, document.lang).items():
                    if was.id in orphans and is_unchanged(was.passage, book.passages[at]):
                        change.add_alias(was.id, change.passage_at(document, at).id)
                        orphans.remove(was.id)
        is_needed = former.restorable or change.has_corrections(former)
        if not is_needed and orphans.isdisjoint(stored.id for stored in old):
            change.remove_former(former)


def ids_of_other_books(snapshot: Snapshot, new: Book) -> set[str]:
    """Those that the new book must not take, though it has the very same sentence: a ruling may rest on them."""
    own: set[str] = set()
    others: set[str] = set()
    for former in snapshot.former_documents(new.document.game):
        old = snapshot.former_passages(former)
        is_own = is_same_book(Book(former.document, [stored.passage for stored in old]), new)
        (own if is_own else others).update(stored.id for stored in old)
    return (others - own) | set(snapshot.aliases())


def detached_note(rulings: Sequence[str]) -> Message:
    return say.plural(
        "The house ruling {ids} is kept, but its rule is no longer in the game.",
        "The house rulings {ids} are kept, but their rules are no longer in the game.",
        n=len(rulings),
        ids=list(rulings),
    )
