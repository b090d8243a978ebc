"""Steering vectors: the mean activation of replies in character less that of the others, added at one layer.

node-llama-cpp takes no control vector, so the best one is distilled into the adapter. It becomes the output of one rank
of that layer's last matrix, whose input side is fitted to give 1 for every token.
"""

from typing import Any

import torch
from llama import SCALE
from replies import Example, Pair, Replies, batches
from torch import Tensor

LAYERS = (14, 18, 22, 26)
STRENGTHS = (1.0, 2.0, 4.0, 8.0)
RIDGE = 1e-2


def last_matrix(layer: int) -> str:
    return f"model.layers.{layer}.mlp.down"


def mean_activations(replies: Replies, examples: list[Example]) -> dict[int, Tensor]:
    seen: dict[int, list[Tensor]] = {layer: [] for layer in LAYERS}
    for batch in batches(examples):
        x, start = None, replies.layers.start
        for layer in LAYERS:
            x, start = replies.stream(batch, range(start, layer + 1), x), layer + 1
            seen[layer].append(x[replies.reply_rows(batch)])
    return {layer: torch.cat(rows).mean(0) for layer, rows in seen.items()}


def steered_loss(replies: Replies, examples: list[Example], layer: int, vector: Tensor) -> float:
    replies.model.tap = lambda name, _x, y: y + vector if name == last_matrix(layer) else y
    loss = float(replies.surprise(examples))
    replies.model.tap = None
    return round(loss, 3)


def distil(replies: Replies, examples: list[Example], layer: int, vector: Tensor) -> None:
    inputs: list[Tensor] = []

    def keep(name: str, x: Tensor, y: Tensor) -> Tensor:
        if name == last_matrix(layer):
            # The instructions are the same in every batch, and count once.
            inputs.append(x[replies.shared if inputs else 0 :])
        return y

    replies.model.tap = keep
    for batch in batches(examples):
        replies.stream(batch, range(replies.layers.start, layer + 1))
    replies.model.tap = None
    x = torch.cat(inputs).double()
    gram = x.T @ x
    reader = torch.linalg.solve(gram + RIDGE * gram.diagonal().median() * torch.eye(len(gram)), x.sum(0)).float()
    name = f"{last_matrix(layer)}_proj.weight"
    replies.model.lora[f"{name}.lora_a"][0] = reader
    replies.model.lora[f"{name}.lora_b"][:, 0] = vector / SCALE


@torch.no_grad()
def steer(replies: Replies, pairs: list[Pair], held_out: list[Pair]) -> dict[str, Any]:
    """Leaves the best layer and strength in the adapter, and gives the held-out loss of each."""
    good, trial = [pair.good for pair in pairs], [pair.good for pair in held_out]
    within, without = mean_activations(replies, good), mean_activations(replies, [pair.bad for pair in pairs])
    vectors = {(at, strength): strength * (within[at] - without[at]) for at in LAYERS for strength in STRENGTHS}
    losses = {key: steered_loss(replies, trial, key[0], vector) for key, vector in vectors.items()}
    layer, strength = min(losses, key=lambda key: losses[key])
    distil(replies, good, layer, vectors[layer, strength])
    return {"layer": layer, "strength": strength, "sweep": [[*key, loss] for key, loss in losses.items()]}
