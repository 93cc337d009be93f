"""Players' words for the book's. They are entries of the glossary in the game's own pack."""

import secrets
from collections.abc import Callable, Sequence

from corpus.languages import LANGUAGES
from engine.library.book_words import long_hash
from engine.library.teachable import question_key
from engine.teaching.reports import LessonInfo
from engine.workspace import Workspace
from kb.clauses import SLANG_ID, Term
from kb.files import entries_of
from kb.game import Game
from kb.lesson_store import Teacher
from kb.pack import yaml_text
from kb.pack_store import OWN
from kb.sources import Source
from kb.values import Phrases

SLANG_FILES: dict[Teacher, str] = {"person": "glossary/slang.yaml", "model": "glossary/model-slang.yaml"}


def put_slang(workspace: Workspace, game: str, pairs: Sequence[tuple[str, str]], by: Teacher) -> int:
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


def list_slang(game: Game) -> list[LessonInfo]:
    """The club's own. What came with a pack is part of that pack's glossary."""
    own = game.packs.get(OWN, {})
    return [
        LessonInfo(id=_id_of(term, word), kind="slang", by=by, text=word, title=str(term.name))
        for by, file in SLANG_FILES.items()
        for term, _ in (entries_of(own[file], Term) if file in own else ())
        for word in dict.fromkeys(word for lang in LANGUAGES for word in term.slang.of(lang))
    ]


def withdraw_slang(workspace: Workspace, game: str, slang: Sequence[LessonInfo]) -> None:
    ids = {one.id for one in slang}

    def remove(terms: dict[str, Term]) -> None:
        for term in list(terms.values()):
            rest = {lang: tuple(word for word in words if _id_of(term, word) not in ids) for lang, words in term.slang}
            terms[term.id] = term.model_copy(update={"slang": Phrases(**rest)})
            if term.is_only_slang and not any(rest.values()):
                del terms[term.id]

    for by in {one.by for one in slang}:
        _change(workspace, game, SLANG_FILES[by], remove)


def _id_of(term: Term, word: str) -> str:
    return long_hash(f"{term.id} {word}")[:12]


def _change(workspace: Workspace, game: str, file: str, change: Callable[[dict[str, Term]], None]) -> None:
    from engine.packs.own_pack import change_own_file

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
