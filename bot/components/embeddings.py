"""Sentence embeddings from a small quantized transformer, tuned to tell intents apart, on the CPU."""

import os
from functools import cache
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
from huggingface_hub import hf_hub_download, try_to_load_from_cache
from numpy.typing import NDArray
from tokenizers import Tokenizer

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
WEIGHTS_FILE, TOKENIZER_FILE = "onnx/model_quantized.onnx", "tokenizer.json"
ADAPTER_FILE = Path(__file__).with_name("adapter.npz")  # from `make tune`
LARGEST_LEVEL = 64  # of a quantized weight; a higher one overflows on some processors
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


def tuned_model() -> bytes:
    """The published model, with the adapter's low-rank corrections added to its weights."""
    model = onnx.load(find_file(WEIGHTS_FILE))
    tensors = {each.name: each for each in model.graph.initializer}
    with np.load(ADAPTER_FILE) as adapter:
        for node in (each for each in model.graph.node if each.op_type == "MatMulInteger"):
            layer = ".".join(node.name.split("/")[1:-1])
            pair = tensors[node.input[1]], tensors[node.input[1].replace("_quantized", "_scale")]
            levels, scales = map(onnx.numpy_helper.to_array, pair)
            down, up = (adapter[f"{layer}.{side}"].astype(np.float32) for side in ("down", "up"))
            weights = levels * scales + down @ up
            scales = np.abs(weights).max(axis=0) / LARGEST_LEVEL
            for tensor, array in zip(pair, (np.round(weights / scales).astype(np.int8), scales), strict=True):
                tensor.CopyFrom(onnx.numpy_helper.from_array(array, tensor.name))
    return bytes(model.SerializeToString())


class Embedder:
    def __init__(self) -> None:
        self._tokenizer = Tokenizer.from_file(find_file(TOKENIZER_FILE))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MAX_TOKENS, direction="left")  # a long message asks at its end
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(
            tuned_model(), options, providers=["CPUExecutionProvider"]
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
