"""Players' words for the book's. They are entries of the glossary in the game's own pack."""

import secrets
from collections.abc import Callable, Sequence

from corpus.languages import LANGUAGES
from engine.library.teachable import question_key
from engine.packs.own_pack import change_own_file
from engine.workspace import Workspace
from kb.clauses import SLANG_ID, Term
from kb.files import entries_of
from kb.pack import yaml_text
from kb.sources import Source
from kb.values import Phrases

SLANG_FILES = {"person": "glossary/slang.yaml", "model": "glossary/model-slang.yaml"}


def put_slang(workspace: Workspace, game: str, pairs: Sequence[tuple[str, str]], by: str) -> int:
    """Each pair is a term and a word for it, which holds in every language. Returns how many were new."""
    new = []

    def add(terms: dict[str, Term]) -> None:
        ids = {question_key(str(term.name)): term.id for term in terms.values()}
        for name, word in pairs:
            if (key := question_key(name)) not in ids:  # random, so that another club's entry does not clash with it
                ids[key] = SLANG_ID + secrets.token_hex(4)
            term_id = ids[key]
            term = terms.get(term_id) or Term.model_validate({"id": term_id, "name": name})
            if question_key(word) not in map(question_key, (name, *term.slang.en)):
                terms[term_id] = term.with_slang(Phrases(**dict.fromkeys(LANGUAGES, (word,))))
                new.append(word)

    if pairs:
        _change(workspace, game, SLANG_FILES[by], add)
    return len(new)


def _change(workspace: Workspace, game: str, file: str, change: Callable[[dict[str, Term]], None]) -> None:
    def changed(text: str | None) -> str | None:
        before = {term.id: term for term, _ in entries_of(Source(file, text), Term)} if text else {}
        change(terms := dict(before))
        return text if terms == before else yaml_text([_written(term) for term in terms.values()]) if terms else None

    change_own_file(workspace, game, file, changed)


def _written(term: Term) -> dict[str, object]:
    """In the short forms that a person would write."""
    entry = term.model_dump(mode="json", exclude_defaults=True)
    if entry["name"].keys() == {"en"}:
        entry["name"] = term.name.en
    if len({words for _, words in term.slang}) == 1:
        entry["slang"] = list(term.slang.en)
    return entry
