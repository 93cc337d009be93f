"""The default embedder's vectors for the built-in games' examples, which would take two thirds of a first run.

They are found by their text, so a stale file is never wrong: what it lacks is embedded as usual.
`python -m indexer.clauses.shipped_vectors` writes the files anew.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from indexer.cache import content_key
from indexer.models import Embedder, Vectors, unit_length

FOLDER = Path(__file__).parent / "vectors"


def shipped_vectors(game: str, texts: Sequence[str], embedder: Embedder) -> dict[str, Vectors]:
    """Of those texts that have one."""
    if not (file := _file(game, embedder)).exists():
        return {}
    with np.load(file) as stored:
        by_key = dict(zip(stored["keys"].tolist(), unit_length(stored["vectors"]), strict=True))
    return {text: by_key[key] for text in texts if (key := _key(text)) in by_key}


def write_vectors(game: str, texts: Sequence[str], embedder: Embedder) -> None:
    """Leaves the file alone where it holds all these texts."""
    distinct = sorted(set(texts))
    known = shipped_vectors(game, distinct, embedder)
    if new := [text for text in distinct if text not in known]:
        known.update(zip(new, embedder.embed(new, "query"), strict=True))
        _save(_file(game, embedder), {text: known[text] for text in distinct})


def _save(file: Path, by_text: Mapping[str, Vectors]) -> None:
    """Only a vector's direction counts, so each takes its own scale and none is stored."""
    vectors = np.array(list(by_text.values()))
    in_bytes = np.rint(127 * vectors / np.abs(vectors).max(axis=1, keepdims=True)).astype(np.int8)
    np.savez_compressed(file, keys=np.array([_key(text) for text in by_text], np.uint64), vectors=in_bytes)


def _file(game: str, embedder: Embedder) -> Path:
    return FOLDER / f"{game}-{embedder.key}.npz"


def _key(text: str) -> int:
    return int(content_key(text), 16)


if __name__ == "__main__":
    from corpus.locations import cache_folder
    from indexer.clauses.lessons import shipped_lessons
    from indexer.models import Models
    from kb.loading import is_shipped, load_games

    models = Models(cache_folder())
    for one in [game for game in load_games() if is_shipped(game.folder)]:
        write_vectors(one.id, [lesson.text for lesson in shipped_lessons(one)], models.embedder)
