"""Other umpires' house rulings, which came with a pack. The club's own on the same matter take their place."""

import hashlib
from collections.abc import Iterable, Sequence

from corpus.text import words
from kb.clauses import SharedRuling
from kb.desk.rulings import Kind, StoredRuling, Version
from kb.game import Game


def shared_rulings(games: Iterable[Game], own: Sequence[StoredRuling]) -> list[StoredRuling]:
    """`own` includes those that were withdrawn, which is how a club refuses one."""
    rulings: list[StoredRuling] = []
    for game in games:
        for entry, _ in game.rulings:
            ruling = as_stored(game, entry)
            if not any(settles_the_same(other, ruling) for other in (*own, *rulings)):
                rulings.append(ruling)
    return rulings


def as_stored(game: Game, entry: SharedRuling) -> StoredRuling:
    kind: Kind = "clause" if entry.clause else "gap" if entry.gap else "question"
    about = entry.clause or entry.gap or " ".join(str(entry.question).split())
    subject = game.passages[about].text if kind == "clause" and about in game.passages else ""
    version = Version(entry.text, entry.reading, entry.number, False, entry.date.isoformat(), 0)
    key = hashlib.sha256(repr((game.id, about, entry.text, entry.author)).encode()).hexdigest()[:8]
    return StoredRuling(0, game.id, kind, about, subject, [version], shared_id=f"hr-p{key}", author=entry.author)


def settles_the_same(ruling: StoredRuling, shared: StoredRuling) -> bool:
    """A gap or a question has one ruling, and a rule may have many."""
    if (ruling.game, ruling.kind) != (shared.game, shared.kind):
        return False
    if shared.kind == "question":
        return words(ruling.about) == words(shared.about)
    texts = [version.text for version in ruling.versions]
    return ruling.about == shared.about and (shared.kind == "gap" or shared.current.text in texts)
