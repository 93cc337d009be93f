"""A game's classifier from the cache, fitted first where its data, its original or the model has changed."""

import json
import os
import shutil
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

import numpy as np

from corpus.messages import Catalogue, Message
from corpus.progress import Progress
from indexer.cache import cached_folder, content_key, is_intact
from indexer.clauses.classifier import Classifier, fit
from indexer.clauses.lessons import original_lessons, shipped_lessons
from indexer.clauses.shipped_vectors import shipped_vectors
from indexer.clauses.terms import term_table
from indexer.models import Embedder
from kb.examples import CHATTER
from kb.game import Game

say = Catalogue(__file__)

RECIPE_VERSION = "3"
VERSIONS_KEPT = 4
"""Libraries with and without the original may share a cache, and so may two installed releases."""
_LEARNT_FROM = ("clauses", "gaps", "examples", "glossary")


def load_classifier(
    game: Game, original: Mapping[int, str], embedder: Embedder, cache: Path, progress: Progress
) -> Classifier:
    files = [CHATTER, *(source.content for part in _LEARNT_FROM for _, source in game.sources(part))]
    data = sorted(file.read_bytes() if isinstance(file, Path) else file.encode() for file in files)
    key = content_key(RECIPE_VERSION, embedder.key, repr(sorted(original.items())), *data)
    root = cache / "clauses" / game.id

    def build(folder: Path) -> None:
        shipped, quoted = list(shipped_lessons(game)), list(original_lessons(game, original))
        texts = [lesson.text for lesson in shipped]
        doing = say("Indexing {game} (first run only)", game=game.about.name)
        embedded = _recently_used(  # kept apart, so that importing the original embeds only the original
            root / "embedded" / f"{embedder.key}-{RECIPE_VERSION}-{content_key(*texts)}",
            lambda empty: _embed_lessons(game.id, texts, embedder, doing, empty),
        )
        progress(say("Learning the rules of {game} (first run only)", game=game.about.name), None)
        vectors = [np.load(embedded / "vectors.npy")]
        vectors += [embedder.embed([lesson.text for lesson in quoted], "query")] if quoted else []
        fit(shipped + quoted, np.concatenate(vectors), term_table(game.glossary.values()), folder)

    return Classifier(_recently_used(root / "fitted" / key, build))


def latest_indexes(game: str, cache: Path) -> list[Path]:
    """The game's folders in the cache that were used last."""
    kinds = [cache / "clauses" / game / kind for kind in ("embedded", "fitted")]
    return [version for kind in kinds if kind.is_dir() for version in _versions(kind)[:1]]


def _embed_lessons(game: str, texts: list[str], embedder: Embedder, doing: Message, folder: Path) -> None:
    """Only texts that have no vector yet go to the model, so that an edit to a game is soon learnt."""
    known = shipped_vectors(game, texts, embedder)
    for version in filter(is_intact, folder.parent.glob(f"{embedder.key}-{RECIPE_VERSION}-*")):
        known.update(
            zip(json.loads((version / "texts.json").read_bytes()), np.load(version / "vectors.npy"), strict=True)
        )
    if new := [text for text in texts if text not in known]:
        known.update(zip(new, embedder.embed(new, "query", doing), strict=True))
    np.save(folder / "vectors.npy", np.array([known[text] for text in texts]))
    (folder / "texts.json").write_text(json.dumps(texts))


def _recently_used(folder: Path, build: Callable[[Path], None]) -> Path:
    """The cached folder. Of its siblings, only those used last are kept."""
    cached_folder(folder, build)
    with suppress(OSError):  # a read-only cache still serves
        os.utime(folder)
        for stale in _versions(folder.parent)[VERSIONS_KEPT:]:
            shutil.rmtree(stale)
            stale.with_suffix(".lock").unlink(missing_ok=True)
    return folder


def _versions(kind: Path) -> list[Path]:
    return sorted(filter(Path.is_dir, kind.iterdir()), key=lambda version: -version.stat().st_mtime_ns)
