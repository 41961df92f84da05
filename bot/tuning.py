"""Tunes the sentence embedder to the examples, and writes `components/adapter.npz`. `make tune` runs it.

Each weight matrix gets a low-rank correction (LoRA; Hu et al., 2021), so the published model stays as it is.
"""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import torch
import yaml
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, normalize
from transformers import AutoModel, AutoTokenizer

from .components.embeddings import ADAPTER_FILE
from .components.intents import Lessons, as_a_sentence

FULL_PRECISION = "sentence-transformers/all-MiniLM-L6-v2"  # what the served model was quantized from
RANK, EPOCHS, BATCH, LEARNING_RATE = 32, 5, 32, 2e-3
MOST_TOKENS, SHORTEST_THINNED, SHARE_DROPPED = 64, 8, 0.05
SHARPNESS, SMOOTHING = 16.0, 0.05
SHARE_KEPT = 0.6  # of the correction; all of it forgets too much English (Wortsman et al., 2022)
FIRST_EXAMPLES = 24  # of each intent, whose mean is where its direction starts

Lesson = tuple[list[int], int]  # tokens, and an intent's number


class Corrected(nn.Module):
    def __init__(self, fixed: nn.Linear) -> None:
        super().__init__()
        self.fixed = fixed
        self.down = nn.Parameter(torch.randn(fixed.in_features, RANK) / fixed.in_features**0.5)
        self.up = nn.Parameter(torch.zeros(RANK, fixed.out_features))

    def forward(self, inputs: Tensor) -> Tensor:
        return torch.add(self.fixed(inputs), inputs @ self.down @ self.up)


def _examples() -> list[tuple[str, str]]:
    files = sorted(Path(__file__).with_name("data").glob("nlu/*.yml"))
    blocks = (block for path in files for block in yaml.safe_load(path.read_bytes())["nlu"])
    return [(line[2:], block["intent"]) for block in blocks for line in block["examples"].splitlines()]


def _batches(lessons: Sequence[Lesson]) -> Iterator[Sequence[Lesson]]:
    """Of about one length each, so that little work goes to padding."""
    ordered = sorted(lessons, key=lambda it: len(it[0]) + 2 * random.random())
    starts = range(0, len(ordered), BATCH)
    return (ordered[start : start + BATCH] for start in random.sample(starts, len(starts)))


def _thinned(tokens: list[int]) -> list[int]:
    if len(tokens) < SHORTEST_THINNED:
        return tokens
    return [tokens[0], *(it for it in tokens[1:-1] if random.random() > SHARE_DROPPED), tokens[-1]]


def _embed(model: nn.Module, batch: Sequence[Lesson]) -> Tensor:
    rows = [torch.tensor(_thinned(tokens)) for tokens, _ in batch]
    ids = nn.utils.rnn.pad_sequence(rows, batch_first=True)
    return normalize((model(ids, attention_mask=ids > 0).last_hidden_state * (ids > 0)[..., None]).sum(dim=1))


def tune() -> None:
    random.seed(0)
    torch.manual_seed(0)
    written, tokenize = Lessons.of(_examples()), AutoTokenizer.from_pretrained(FULL_PRECISION)
    intents = sorted(set(written.intents))
    lessons = [
        (tokenize(as_a_sentence(text))["input_ids"][:MOST_TOKENS], intents.index(intent))
        for intent, text in zip(written.intents, written.texts, strict=True)
    ]
    model = AutoModel.from_pretrained(FULL_PRECISION, add_pooling_layer=False).requires_grad_(False)
    corrections = {name: Corrected(it) for name, it in model.named_modules() if isinstance(it, nn.Linear)}
    for name, correction in corrections.items():
        model.set_submodule(name, correction)
    with torch.no_grad():
        by_intent = ([it for it in lessons if it[1] == intent] for intent in range(len(intents)))
        means = torch.stack(
            [_embed(model, random.sample(it, FIRST_EXAMPLES)).mean(dim=0) for it in by_intent]
        )
    directions = nn.Parameter(normalize(means - means.mean(dim=0)))

    optimizer = torch.optim.AdamW([directions, *(it for it in model.parameters() if it.requires_grad)])
    steps = EPOCHS * (len(lessons) // BATCH + 1)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimizer, LEARNING_RATE, steps, pct_start=0.05, anneal_strategy="linear", cycle_momentum=False
    )
    for epoch in range(EPOCHS):
        losses = []
        for batch in _batches(lessons):
            scores = SHARPNESS * _embed(model, batch) @ normalize(directions).T
            loss = cross_entropy(scores, torch.tensor([it for _, it in batch]), label_smoothing=SMOOTHING)
            optimizer.zero_grad()
            torch.autograd.backward(loss)
            optimizer.step()
            schedule.step()
            losses.append(loss.item())
        print(f"Pass {epoch + 1} of {EPOCHS}: loss {np.mean(losses):.3f}", flush=True)
    factors = {
        f"{name}.{side}": getattr(it, side).detach().half().numpy()
        for name, it in corrections.items()
        for side in ("down", "up")
    }
    np.savez(
        ADAPTER_FILE, **{name: it * SHARE_KEPT if name.endswith("up") else it for name, it in factors.items()}
    )


if __name__ == "__main__":
    tune()
