"""A real chat server on loopback: llama.cpp, with a toy model that proves the protocol and nothing of quality."""

import json
import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx2

from corpus.locations import cache_folder

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
KEY = "a-made-up-key-for-the-tests"
_SECONDS_TO_START = 120


def program():
    return shutil.which(os.environ.get("UMPIRE_LLAMA_SERVER", "llama-server"))


@contextmanager
def serving(log):
    """Gives the environment that names it. Its context is Ollama's default, and it refuses what does not fit."""
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    options = ["--host", "127.0.0.1", "--port", port, "--ctx-size", 4096, "--parallel", 1, "--threads", 1]
    command = map(str, [program(), "--model", _converted(), "--api-key", KEY, *options])
    with log.open("wb") as output, subprocess.Popen(list(command), stdout=output, stderr=output) as server:
        try:
            deadline = time.monotonic() + _SECONDS_TO_START
            while not _is_ready(port):
                assert server.poll() is None and time.monotonic() < deadline, log.read_text()
                time.sleep(0.1)
            yield {"UMPIRE_LLM_URL": f"http://127.0.0.1:{port}/v1", "UMPIRE_LLM_MODEL": MODEL, "UMPIRE_LLM_KEY": KEY}
        finally:
            server.kill()


def _is_ready(port):
    with suppress(httpx2.TransportError):
        return httpx2.get(f"http://127.0.0.1:{port}/health", trust_env=False).is_success
    return False


def _converted():
    """Its publisher offers no GGUF file of it, and conda-forge's llama.cpp comes without the converter."""
    path = cache_folder() / "tests" / f"{Path(MODEL).name}.gguf"
    if not path.exists():
        from huggingface_hub import snapshot_download

        folder = Path(snapshot_download(MODEL, allow_patterns=["*.json", "model.safetensors"]))
        path.parent.mkdir(parents=True, exist_ok=True)
        _write_gguf(folder, unfinished := path.with_suffix(f".{os.getpid()}"))
        unfinished.replace(path)
    return path


def _write_gguf(folder, path):
    import gguf
    from safetensors.torch import load_file

    config, tokenizer, settings = (
        json.loads((folder / f"{name}.json").read_bytes()) for name in ("config", "tokenizer", "tokenizer_config")
    )
    writer = gguf.GGUFWriter(path, "llama")
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])

    vocabulary, special = tokenizer["model"]["vocab"], {token["content"] for token in tokenizer["added_tokens"]}
    tokens = sorted(vocabulary, key=vocabulary.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if one in special else gguf.TokenType.NORMAL for one in tokens])
    writer.add_token_merges(tokenizer["model"]["merges"])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(settings["chat_template"])

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    head = config["hidden_size"] // config["num_attention_heads"]
    for name, tensor in load_file(folder / "model.safetensors").items():
        weights, kind = tensor.float().numpy(), None
        if "q_proj" in name or "k_proj" in name:  # llama.cpp rotates neighbouring pairs, and not a head's two halves
            weights = weights.reshape(-1, 2, head // 2, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)
        if weights.ndim > 1:
            kind = gguf.GGMLQuantizationType.Q8_0
            weights = gguf.quantize(weights, kind)
        writer.add_tensor(names.get_name(name, try_suffixes=[".weight"]), weights, raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
