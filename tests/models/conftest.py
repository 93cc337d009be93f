"""Tiny untrained models in local folders, so that a conversion takes seconds."""

import string

import numpy as np
import pytest

PIECES = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", ":", *string.ascii_lowercase]
VOCABULARY = {piece: at for at, piece in enumerate([*PIECES, *(f"##{letter}" for letter in string.ascii_lowercase)])}


@pytest.fixture(scope="session")
def bert(tmp_path_factory):
    import torch
    from sentence_transformers import SentenceTransformer
    from transformers import BertConfig, BertModel, BertTokenizer

    folder = tmp_path_factory.mktemp("модель")
    torch.manual_seed(0)
    sizes = {"hidden_size": 36, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 64}
    BertModel(BertConfig(vocab_size=len(VOCABULARY), **sizes)).save_pretrained(folder / "plain")
    BertTokenizer(vocab=VOCABULARY).save_pretrained(folder / "plain")
    model = SentenceTransformer(str(folder / "plain"), prompts={"query": "ask: ", "document": "rule: "}, device="cpu")
    model.save(str(folder / "bert"), create_model_card=False)
    return folder / "bert"


@pytest.fixture(scope="session")
def unconvertible(tmp_path_factory):
    """A static model: it has no transformer to export."""
    from sentence_transformers import SentenceTransformer
    from sentence_transformers.sentence_transformer.modules import StaticEmbedding
    from transformers import BertTokenizer

    weights = np.random.default_rng(0).standard_normal((len(VOCABULARY), 16), np.float32)
    model = SentenceTransformer(modules=[StaticEmbedding(BertTokenizer(vocab=VOCABULARY), weights)], device="cpu")
    model.save(str(folder := tmp_path_factory.mktemp("static")), create_model_card=False)
    return folder
