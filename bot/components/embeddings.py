"""Sentence embeddings from a small quantized transformer, on the CPU."""

import os
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download, try_to_load_from_cache
from numpy.typing import NDArray
from tokenizers import Tokenizer

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
WEIGHTS_FILE, TOKENIZER_FILE = "onnx/model_quantized.onnx", "tokenizer.json"
MAX_TOKENS = 128  # the length that the model was trained on


class EmbeddingsUnavailableError(RuntimeError):
    def __init__(self, problem: str) -> None:
        super().__init__(
            f"{problem} Set FOILTALK_EMBEDDINGS to a folder that holds "
            f"{WEIGHTS_FILE} and {TOKENIZER_FILE} from {REPOSITORY}."
        )


def find_file(name: str) -> str:
    """From the operator's folder, else from the download cache, and only then from the network."""
    if folder := os.environ.get("FOILTALK_EMBEDDINGS"):
        path = Path(folder, name)
        if not path.is_file():
            raise EmbeddingsUnavailableError(f"There is no file {path}.")
        return str(path)
    if isinstance(cached := try_to_load_from_cache(REPOSITORY, name, revision=REVISION), str):
        return cached
    try:
        return str(hf_hub_download(REPOSITORY, name, revision=REVISION))
    except Exception as error:  # the hub's client lets a proxy's errors through as its HTTP library's own
        raise EmbeddingsUnavailableError("The sentence embeddings could not be downloaded.") from error


class Embedder:
    def __init__(self) -> None:
        self._tokenizer = Tokenizer.from_file(find_file(TOKENIZER_FILE))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MAX_TOKENS, direction="left")  # a long message asks at its end
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(
            find_file(WEIGHTS_FILE), options, providers=["CPUExecutionProvider"]
        )
        self.dictionary = frozenset(self._tokenizer.get_vocab())

    def embed(self, text: str) -> NDArray[np.float32]:
        """One text at a time: in a batch, quantization would make each result depend on the others."""
        ids = np.array([self._tokenizer.encode(text).ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean = self._session.run(None, inputs)[0][0].mean(axis=0)
        return np.asarray(mean / np.linalg.norm(mean), dtype=np.float32)


@cache
def shared_embedder() -> Embedder:
    return Embedder()
