"""Exports a model to int8 ONNX. Runs in a child."""

import shutil
import sqlite3
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic

from indexer.models.children import Reply
from indexer.models.quantised import SLOW_FUSIONS, QuantisedModel
from indexer.models.settings import Job, Texts
from indexer.models.stock import StockModel
from indexer.models.tokens import INPUT_NAMES, save_tokenizer

_PROBES = (
    "A group may move twice.",
    "Кавалерия объезжает лес по дороге, а пехота ждёт в окопах до следующего хода.",
    "Würfle 2W6 und ziehe 1 ab.",
    "L’unité déjà activée ne tire plus.",
)
_ROOM_NEEDED = 500_000_000
_MACHINE_FAULTS = (OSError, MemoryError, sqlite3.Error)
_LEAST_COSINE = 0.97
_MOST_LOGIT_DRIFT = 1.5


class _ByteTable(torch.nn.Module):  # type: ignore[misc]
    """The word table, which is most of a multilingual model, in int8 with a scale for each row."""

    def __init__(self, weights: Any) -> None:
        super().__init__()
        self.register_buffer("scales", torch.maximum(weights.amax(1), -weights.amin(1)).clamp(min=1e-8)[:, None] / 127)
        parts = zip(weights.split(8192), self.scales.split(8192), strict=True)
        self.register_buffer("rows", torch.cat([(part / scale).round().to(torch.int8) for part, scale in parts]))

    def forward(self, ids: Any) -> Any:
        return self.rows[ids].float() * self.scales[ids]


class _Exportable(torch.nn.Module):  # type: ignore[misc]
    """From token ids to the logit, or to the pooled vector and those of the tokens. Batches are never padded."""

    def __init__(self, stock: StockModel) -> None:
        super().__init__()
        self.network = stock.model[0].auto_model
        self.heads = torch.nn.ModuleList(list(stock.model)[1:])
        self.embeds = stock.job == "embedder"
        self.network.set_attn_implementation("eager")
        self.network.set_input_embeddings(_ByteTable(self.network.get_input_embeddings().weight.detach()))

    def forward(self, input_ids: Any, token_type_ids: Any) -> Any:
        types = {"token_type_ids": token_type_ids} if getattr(self.network.config, "type_vocab_size", 0) > 1 else {}
        output = self.network(input_ids=input_ids, **types)[0]
        if not self.embeds:
            return output
        features = {"token_embeddings": output, "attention_mask": torch.ones_like(input_ids)}
        for head in self.heads:
            features = head(features)
        return features["sentence_embedding"], output


def convert(job: Job, name: str, folder: Path) -> None:
    stock = StockModel(job, name)
    probes: list[Texts] = [(text,) if job == "embedder" else (_PROBES[0], text) for text in _PROBES]
    expected = stock.run(probes)
    settings = replace(stock.settings, converted=True)
    try:
        save_tokenizer(stock.model.tokenizer.backend_tokenizer, len(probes[0]), folder)
        _export(stock, folder)
        faithful = _agree(job, expected, QuantisedModel(folder, settings).run(probes))
    except Exception as error:  # an architecture that the exporter cannot trace fails in any number of ways
        if shutil.disk_usage(folder).free < _ROOM_NEEDED or isinstance(error, _MACHINE_FAULTS):
            raise  # not the model's fault, so the next run tries again
        faithful = False
    if not faithful:
        for file in folder.iterdir():
            file.unlink()
    (settings if faithful else stock.settings).save(folder)


def _export(stock: StockModel, folder: Path) -> None:
    ids = torch.full((2, 8), 5)
    outputs = ["output", "tokens"] if stock.job == "embedder" else ["output"]
    with tempfile.TemporaryDirectory(dir=folder) as scratch, torch.no_grad():
        plain, small = Path(scratch, "plain.onnx"), Path(scratch, "small.onnx")
        torch.onnx.export(
            _Exportable(stock).eval(),
            (ids, torch.zeros_like(ids)),
            str(plain),
            input_names=list(INPUT_NAMES),
            output_names=outputs,
            dynamic_axes={
                **{name: {0: "batch", 1: "length"} for name in (*INPUT_NAMES, *outputs)},
                "output": {0: "batch"},
            },
            opset_version=17,
            dynamo=False,
        )
        quantize_dynamic(
            plain,
            small,
            op_types_to_quantize=["MatMul"],
            per_channel=True,
            reduce_range=True,
            weight_type=QuantType.QInt8,
        )
        _save_optimised(small, folder)


def _save_optimised(model: Path, folder: Path) -> None:
    """Optimising takes two thirds of a load, so it is done once, as far as that suits every processor."""
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_EXTENDED
    options.optimized_model_filepath = str(folder / "model.onnx")
    # Weights in a file of their own are mapped, not read: only the rows in use take memory.
    options.add_session_config_entry("session.optimized_model_external_initializers_file_name", "weights.bin")
    onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"], disabled_optimizers=SLOW_FUSIONS)


def _agree(job: Job, expected: Any, found: Any) -> bool:
    if job == "reranker":
        return bool(np.abs(expected - found).max() < _MOST_LOGIT_DRIFT)
    cosines = (expected * found).sum(1) / np.linalg.norm(expected, axis=1) / np.linalg.norm(found, axis=1)
    return bool(cosines.min() > _LEAST_COSINE)


def main(reply: Reply, name: str, job: Job, folder: str) -> None:
    convert(job, name, Path(folder))
    reply(None)
