"""How likely the model finds a reply. What the frozen layers make of each example is worked out once, and kept."""

import hashlib
import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, TypeVar

import torch
from llama import Llama
from torch import Tensor
from torch.nn import functional

# adapter.ts is given the same number.
FIRST_LAYER = 14
HOLD_OUT_EVERY = 12
EXAMPLES = "pairs.jsonl"

Item = TypeVar("Item")


class Example(NamedTuple):
    prompt: tuple[int, ...]
    reply: tuple[int, ...]


class Pair(NamedTuple):
    good: Example
    bad: Example


def batches(items: list[Item], size: int = 12) -> list[list[Item]]:
    return [items[at : at + size] for at in range(0, len(items), size)]


def pairs_in(work: Path) -> tuple[list[Pair], list[Pair]]:
    """Those to train on, and those held out."""
    lines = [json.loads(line) for line in (work / EXAMPLES).read_text().splitlines()]
    pairs = [Pair(*(Example(tuple(line["prompt"]), tuple(line[side])) for side in Pair._fields)) for line in lines]
    return [pair for at, pair in enumerate(pairs, 1) if at % HOLD_OUT_EVERY], pairs[
        HOLD_OUT_EVERY - 1 :: HOLD_OUT_EVERY
    ]


class Tapped(Llama):
    """`tap` sees the name, input and output of each matrix, and gives the output to go on with."""

    tap: Callable[[str, Tensor, Tensor], Tensor] | None = None

    def __init__(self, folder: Path) -> None:
        super().__init__(folder, FIRST_LAYER)

    def linear(self, x: Tensor, name: str) -> Tensor:
        y = super().linear(x, name)
        return self.tap(name, x, y) if self.tap else y


class Replies:
    """A batch is one row of tokens: the instructions that all prompts begin with, and then each example's own."""

    def __init__(self, model: Tapped, work: Path) -> None:
        self.model = model
        self.layers = range(FIRST_LAYER, model.config["num_hidden_layers"])
        examples = [example for pairs in pairs_in(work) for pair in pairs for example in pair]
        self.shared = len(os.path.commonprefix([example.prompt for example in examples]))
        cache = work / f"frozen-{hashlib.sha256((work / EXAMPLES).read_bytes()).hexdigest()[:12]}.pt"
        if not cache.exists():
            torch.save([part for batch in batches(examples) for part in self._frozen(batch)], cache)
        parts = torch.load(cache)
        self.opening = parts[0][0]
        self.frozen = {example: own for example, (_, own) in zip(examples, parts, strict=True)}

    def _own(self, example: Example) -> tuple[int, ...]:
        return (example.prompt + example.reply)[self.shared : -1]

    def _layout(self, batch: list[Example]) -> tuple[Tensor, Tensor]:
        sizes = [len(self._own(example)) for example in batch]
        positions = torch.cat([torch.arange(self.shared), *(self.shared + torch.arange(size) for size in sizes)])
        owner = torch.arange(len(batch) + 1).repeat_interleave(torch.tensor([self.shared, *sizes]))
        return positions, ((owner[None, :] == owner[:, None]) | (owner[None, :] == 0)).tril()

    @torch.no_grad()
    def _frozen(self, batch: list[Example]) -> list[tuple[Tensor, Tensor]]:
        rows = [batch[0].prompt[: self.shared], *map(self._own, batch)]
        x = self.model.weights["model.embed_tokens.weight"][[token for row in rows for token in row]]
        opening, *own = self.model.through(x, *self._layout(batch), range(FIRST_LAYER)).split([len(r) for r in rows])
        return [(opening, one) for one in own]

    def reply_rows(self, batch: list[Example]) -> list[int]:
        """The rows from which the replies' tokens are foretold."""
        rows: list[int] = []
        end = self.shared
        for example in batch:
            end += len(self._own(example))
            rows += range(end - len(example.reply), end)
        return rows

    def stream(self, batch: list[Example], layers: range, x: Tensor | None = None, cut: bool = False) -> Tensor:
        """The residual stream after `layers`. With `cut`, only at the replies."""
        x = torch.cat([self.opening, *(self.frozen[example] for example in batch)]) if x is None else x
        return self.model.through(x, *self._layout(batch), layers, self.reply_rows(batch) if cut else None)

    def likelihoods(self, batch: list[Example]) -> Tensor:
        """The log-probability of each reply."""
        hidden = self.model.norm(self.stream(batch, self.layers, cut=True), "model.norm")
        logits = functional.linear(hidden, self.model.weights["model.embed_tokens.weight"])
        tokens = torch.tensor([token for example in batch for token in example.reply])
        losses = functional.cross_entropy(logits, tokens, reduction="none")
        return -torch.stack([part.sum() for part in losses.split([len(example.reply) for example in batch])])

    def surprise(self, batch: list[Example]) -> Tensor:
        """The loss a token."""
        return -self.likelihoods(batch).sum() / sum(len(example.reply) for example in batch)
