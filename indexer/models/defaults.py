"""The two default models."""

DEFAULT_EMBEDDER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
DEFAULT_RERANKER = "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1"

REVISIONS = {
    DEFAULT_EMBEDDER: "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    DEFAULT_RERANKER: "1427fd652930e4ba29e8149678df786c240d8825",
}
"""The hub's commits that the thresholds were chosen for. With a new one, raise `loading.CONVERSION_VERSION` too."""
