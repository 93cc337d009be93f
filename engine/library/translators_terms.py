"""The terms that translators keep in the workbench, as entries of their game's glossary."""

import json
from collections.abc import Iterable, Sequence
from contextlib import suppress

from corpus.errors import UmpireError
from corpus.languages import LANGUAGES
from corpus.text import fold
from engine.workspace import Workspace
from kb.clauses import SLANG_ID, Term
from kb.game import Pack
from kb.workbench import workbench_database

TERMS = "*terms"
"""The name of the pack that they make, which no stored pack can have."""
TERMS_FILE = "glossary/translations.yaml"


def stored_terms(workspace: Workspace, game: str) -> tuple[str, ...]:
    """As the store has them. One that is damaged must not stop questions; the workbench reports it."""
    with suppress(UmpireError):
        if (database := workbench_database(workspace.home)).exists():
            with database.querying() as connection:
                rows = connection.execute("SELECT terms FROM concepts WHERE game = ? ORDER BY id", (game,))
                return tuple(row["terms"] for row in rows)
    return ()


def terms_pack(stored: Sequence[str], known: Iterable[Term], *, as_slang: bool = False) -> Pack:
    """Without what `known` holds already. With `as_slang`, other words for a known term are folded into that."""
    from engine.library.book_words import long_hash
    from engine.library.holdings import pack_of
    from kb.pack import yaml_text

    terms = list(known)
    ids, holders = {term.id for term in terms}, {fold(phrase): term for term in terms for phrase in term.phrases()}
    entries: list[dict[str, object]] = []
    for written in stored:
        words = {lang: its for lang, its in json.loads(written).items() if lang in LANGUAGES}
        if not words or (name := "term-" + long_hash(json.dumps(words, sort_keys=True))[:10]) in ids:
            continue
        ids.add(name)
        holder = next((holders[key] for its in words.values() for word in its if (key := fold(word)) in holders), None)
        if holder and as_slang:
            entries.append({"id": SLANG_ID + name, "name": str(holder.name), "slang": words})
        else:
            forms = {lang: its[1:] for lang, its in words.items() if its[1:]}
            names = {lang: its[0] for lang, its in words.items()}
            entries.append({"id": name, "name": names, **({"forms": forms} if forms else {})})
    return pack_of(TERMS, {TERMS_FILE: yaml_text(entries)} if entries else {})
