"""What passes between the processes that run a model, and what a conversion learns and keeps about it."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Literal, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

Job = Literal["embedder", "reranker"]
Texts = tuple[str, ...]
"""One input of a model: a text, or a question and a passage."""
Vectors = NDArray[np.float32]


class Embedding(NamedTuple):
    vector: Vectors
    tokens: Vectors
    """A row for each token, before they are pooled into the vector."""


class Failure(NamedTuple):
    """Why a download failed."""

    kind: Literal["name", "refused", "busy", "down", "network", "other"]
    detail: str = ""


@dataclass(frozen=True)
class Settings:
    converted: bool
    """False for a model that would not convert; sentence-transformers then runs it."""
    dimensions: int
    prefixes: dict[str, str]
    longest: int

    def save(self, folder: Path) -> None:
        (folder / "settings.json").write_text(json.dumps(asdict(self)))

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls(**json.loads((folder / "settings.json").read_bytes()))
