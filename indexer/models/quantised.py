"""A converted model, run by onnxruntime without torch."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import onnxruntime

from indexer.models.settings import Embedding, Settings, Texts, Vectors
from indexer.models.tokens import INPUT_NAMES, Tokens

SLOW_FUSIONS = ["SkipLayerNormFusion"]
"""This fused kernel is six times slower than its two parts."""

# Inputs run side by side on one thread each: on small models that beats splitting each matrix product.
_WORKERS = ThreadPoolExecutor(min(os.cpu_count() or 1, 8), "model")

Encoded = tuple[list[int], list[int]]


class QuantisedModel:
    def __init__(self, folder: Path, settings: Settings) -> None:
        self.settings = settings
        onnxruntime.disable_telemetry_events()  # for a program that imported onnxruntime before umpire
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 3
        options.enable_mem_pattern = False  # it keeps a plan for every input shape, and ours vary without end
        self._session = onnxruntime.InferenceSession(
            folder / "model.onnx", options, ["CPUExecutionProvider"], disabled_optimizers=SLOW_FUSIONS
        )
        self._input_names = {entry.name for entry in self._session.get_inputs()}
        self._tokens = Tokens(folder, settings.longest)

    def run(self, inputs: Sequence[Texts]) -> Vectors:
        return np.array([output for (output,) in self._outputs(inputs, ["output"])])

    def embed_tokens(self, texts: Sequence[str]) -> list[Embedding]:
        return [Embedding(*outputs) for outputs in self._outputs([(text,) for text in texts], ["output", "tokens"])]

    def count_tokens(self, texts: Sequence[str]) -> list[int]:
        return [len(ids) for ids, _ in self._tokens.encode([(text,) for text in texts])]

    def _outputs(self, inputs: Sequence[Texts], names: list[str]) -> list[tuple[Vectors, ...]]:
        # One input a run: int8 takes one scale for a whole batch, so a text's output would depend on its neighbours.
        def run_one(encoded: Encoded) -> tuple[Vectors, ...]:
            columns = zip(INPUT_NAMES, encoded, strict=True)
            feed = {name: np.array([column], np.int64) for name, column in columns if name in self._input_names}
            return tuple(output[0] for output in self._session.run(names, feed))

        return list((_WORKERS.map if len(inputs) > 1 else map)(run_one, self._tokens.encode(inputs)))
