"""The lessons that came with a game's packs, set against this library's copy of the books."""

import json
from collections.abc import Iterator
from contextlib import suppress

from corpus.errors import UmpireError
from corpus.whole_files import write_whole
from engine.library.anchoring import locate_for_lesson
from engine.library.book_words import long_hash
from engine.library.fitting import holdings_of
from engine.library.holdings import Holdings
from engine.library.teachable import Fitted, Teachable, lesson_id
from engine.workspace import Workspace
from kb.bindings import Fit
from kb.files import entries_of
from kb.lesson_files import PackLessons
from kb.lesson_store import Kind, StoredLesson
from kb.loading import warn_of
from kb.sources import PackFault

_RECIPE = "3"


def pack_lessons(workspace: Workspace, rules: Teachable) -> list[Fitted]:
    """Kept in the cache, since reading and placing thousands would slow every start."""
    sources = [source for _, source in rules.game.sources("lessons")]
    books = [(rule.id, rule.stored.document.wording if rule.stored else "") for rule in rules.rules.values()]
    key = long_hash(repr((_RECIPE, books, [(source.pack, long_hash(source.text)) for source in sources])))
    path = workspace.cache / "anchors" / f"lessons-{key}.json"
    with suppress(OSError, ValueError, TypeError):
        return [Fitted(StoredLesson(*lesson), *rest) for lesson, *rest in json.loads(path.read_bytes())]
    fitted: list[Fitted] = []
    with holdings_of(workspace, rules.game.id) as holdings:
        for source in sources:
            try:
                entries = entries_of(source, PackLessons)
            except PackFault as fault:
                warn_of(fault)
                continue
            fitted += [one for entry, _ in entries for one in _fitted(entry, source.pack, holdings, rules)]
    fitted = _doubting_silences(fitted, rules)
    with suppress(OSError, UmpireError):  # a read-only cache still serves
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, json.dumps(fitted, ensure_ascii=False).encode())
    return fitted


def _doubting_silences(fitted: list[Fitted], rules: Teachable) -> list[Fitted]:
    """A document on which a pack has no lesson was not before its teacher, and may answer what it calls unanswered."""
    documents = {rule.id: rule.stored.document.id for rule in rules.rules.values() if rule.stored}
    seen: dict[str, set[int | None]] = {}
    for one in fitted:
        if one.rule in rules.rules:
            seen.setdefault(one.pack, set()).add(documents.get(one.rule))
    behind = {pack for pack, known in seen.items() if not known.issuperset(documents.values())}
    return [one._replace(fit="changed") if not one.rule and one.pack in behind else one for one in fitted]


def _fitted(entry: PackLessons, pack: str, holdings: Holdings, rules: Teachable) -> Iterator[Fitted]:
    """Another copy may cut a passage in two, or join it to its neighbour. Its questions then go to all that holds its
    words. A restatement needs the very passage, and a mark must cover no other words."""

    def lesson(kind: Kind, text: str, rule: str, fit: Fit, lang: str = "") -> Fitted:
        stored = StoredLesson(lesson_id(kind, entry.by, rule, text, lang), kind, entry.by, text, lang, rule)
        return Fitted(stored, rule, fit, pack)

    yield from (lesson("unanswered", question, "", "fits") for question in entry.unanswered)
    ids, fit, has_more = _place(entry, pack, holdings, rules)
    for rule in ids:
        yield from (lesson("question", question, rule, fit) for question in entry.questions)
        if entry.mark:
            yield lesson("mark", entry.mark, rule, "lost" if has_more else fit)
    for lang, text in entry.says.items():
        yield lesson("says", text, ids[0], "changed" if has_more or len(ids) > 1 else fit, lang)


def _place(entry: PackLessons, pack: str, holdings: Holdings, rules: Teachable) -> tuple[list[str], Fit, bool]:
    """The ids of its rules, how they fit, and whether they hold more than the words that it is about."""
    books = holdings.books
    if anchor := entry.anchor:
        if not (place := books.place_of(anchor, holdings.anchors[pack], locate_for_lesson)):
            return [f"passage:{anchor.words[:8]}"], "lost", False
        book, (positions, is_changed) = books.words[place[0]], (place[1].positions, place[1].is_changed)
        has_more = book.ends[positions[-1]] - book.starts[positions[0]] > anchor.length
        return [book.passages[at].id for at in positions], "changed" if is_changed else "fits", has_more
    if entry.passage is None:
        return [], "fits", False
    renamed = holdings.stored[pack].new_ids.get("clause", {}) if pack in holdings.stored else {}
    if rule := rules.find(renamed.get(entry.passage, entry.passage)):
        return [rule.id], "fits", False
    with suppress(UmpireError):
        meant = books.meant_by(entry.passage)
        return [meant.book.passages[at].id for at in meant.positions], "fits", False
    return [entry.passage], "lost", False
