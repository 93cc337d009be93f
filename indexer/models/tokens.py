"""Text to token ids, by the model's own tokenizer."""

import json
import sqlite3
import threading
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from tokenizers import Tokenizer
from tokenizers.models import Unigram

from indexer.models.settings import Texts

INPUT_NAMES = ("input_ids", "token_type_ids")
_REMEMBERED_WORDS = 15_000
_LONGEST_WORD = 200
_UNKNOWN = "<unk>"


def save_tokenizer(tokenizer: Any, texts_per_input: int, folder: Path) -> None:
    """Writes the tokenizer, and where its special tokens go around the texts."""
    tokenizer.no_padding()
    tokenizer.no_truncation()
    probe = tokenizer.encode(*["a"] * texts_per_input)
    layout = list(zip(probe.sequence_ids, probe.ids, probe.type_ids, strict=True))
    description = json.loads(tokenizer.to_str())
    model = description["model"]
    extras: dict[str, object] = {"layout": layout}
    if model["type"] == "Unigram" and not model.get("byte_fallback"):
        with closing(sqlite3.connect(folder / "pieces.sqlite")) as pieces, pieces:
            pieces.execute("CREATE TABLE pieces (piece TEXT PRIMARY KEY, id INTEGER, score REAL) WITHOUT ROWID")
            rows = sorted((piece, index, score) for index, (piece, score) in enumerate(model["vocab"]))
            pieces.executemany("INSERT OR IGNORE INTO pieces VALUES (?, ?, ?)", rows)
        extras["paged"] = {
            "unknown_id": model["unk_id"],
            "lowest_score": min(score for _, score in model["vocab"]),
            "longest_piece": max(len(piece) for piece, _ in model["vocab"]),
        }
        description |= {"model": {**model, "vocab": [[_UNKNOWN, 0]], "unk_id": 0}, "added_tokens": []}
    (folder / "tokenizer.json").write_text(json.dumps(description))
    (folder / "layout.json").write_text(json.dumps(extras))


class _PagedUnigram:
    """A 250,000-piece vocabulary takes a second and 300 MB to load. A word can only be cut into its own
    substrings, so looking those up on disk gives the same tokens at once."""

    def __init__(self, file: Path, unknown_id: int, lowest_score: float, longest_piece: int) -> None:
        self._pieces = sqlite3.connect(file, check_same_thread=False)  # no URI: SQLite takes none to a Windows share
        self._unknown = (_UNKNOWN, unknown_id, lowest_score)
        self._longest_piece = longest_piece
        self._known: dict[str, list[int]] = {}

    def ids(self, texts: list[list[str]]) -> list[list[int]]:
        if len(self._known) > _REMEMBERED_WORDS:
            self._known.clear()
        if new := {word for words in texts for word in words} - self._known.keys():
            self._learn(new)
        return [[token for word in words for token in self._known[word]] for words in texts]

    def _learn(self, words: set[str]) -> None:
        substrings = {
            word[start:end]
            for word in words
            for start in range(len(word))
            for end in range(start + 1, min(len(word), start + self._longest_piece) + 1)
        }
        found = self._pieces.execute(
            "SELECT piece, pieces.id, score FROM json_each(?) JOIN pieces ON piece = value",
            [json.dumps(sorted(substrings - {_UNKNOWN}))],
        )
        rows = [self._unknown, *found]
        model = Unigram([(piece, score) for piece, _, score in rows], 0, False)
        for word in words:
            self._known[word] = [rows[token.id][1] for token in model.tokenize(word)]


class Tokens:
    def __init__(self, folder: Path, longest: int) -> None:
        extras = json.loads((folder / "layout.json").read_bytes())
        self._tokenizer = Tokenizer.from_str((folder / "tokenizer.json").read_text())
        self._paged = _PagedUnigram(folder / "pieces.sqlite", **extras["paged"]) if "paged" in extras else None
        self._layout: list[tuple[int | None, int, int]] = extras["layout"]
        self._room = longest - sum(text is None for text, _, _ in self._layout)
        self._lock = threading.Lock()

    def encode(self, inputs: Sequence[Texts]) -> list[tuple[list[int], list[int]]]:
        """Token ids and type ids for each input, cut to the model's length."""
        distinct = list({text for texts in inputs for text in texts})
        # No model reads past this many characters, and a lone surrogate cannot be handed to Rust.
        clean = [text[: self._room * 20].encode("utf-8", "replace").decode() for text in distinct]
        with self._lock:
            if self._paged:
                found = self._paged.ids([self._words(text) for text in clean])
            else:
                found = [self._tokenizer.encode(text, add_special_tokens=False).ids for text in clean]
        ids = dict(zip(distinct, found, strict=True))
        return [self._laid_out([ids[text] for text in texts]) for texts in inputs]

    def _words(self, text: str) -> list[str]:
        if normalizer := self._tokenizer.normalizer:
            text = normalizer.normalize_str(text)
        return [word[:_LONGEST_WORD] for word, _ in self._tokenizer.pre_tokenizer.pre_tokenize_str(text)]

    def _laid_out(self, texts: list[list[int]]) -> tuple[list[int], list[int]]:
        if len(texts) == 2:
            texts[0] = texts[0][: max(self._room // 2, self._room - len(texts[1]))]
        texts[-1] = texts[-1][: self._room - sum(map(len, texts[:-1]))]
        ids: list[int] = []
        types: list[int] = []
        for text, special, type_id in self._layout:
            part = [special] if text is None else texts[text]
            ids += part
            types += [type_id] * len(part)
        return ids, types
