"""Trains a LoRA adapter for some seconds, going on from its last run: `train.py MODEL_DIR EXAMPLES STATE_DIR SECONDS`.

MODEL_DIR holds the publisher's config.json and model.safetensors. The loss is taken only where the grammar forks, and
only over the tokens that it allows, so the output head costs nothing. models/planner/README.md gives the steps.
"""

import json
import sys
import time
from pathlib import Path
from typing import Any

import torch
from llama import Llama, write_adapter
from torch import Tensor

# The layers below it are frozen, and need no backward pass. adapter.ts has the same number.
FIRST_LAYER = 10
RATE = 7e-4
WARM_UP_STEPS = 12
BATCH_TOKENS = 224
# The running mean of the weights is what ships. It settles as a falling rate would, yet training can go on.
MEAN_STEPS = 30

Example = dict[str, Any]


def loss_of(model: Llama, batch: list[Example]) -> tuple[Tensor, int]:
    """The loss an example, and how many examples had every fork right."""
    forks, offset = [], 0
    for number, example in enumerate(batch):
        forks += [(offset + at, right, allowed, number) for at, right, allowed in example["forks"]]
        offset += len(example["tokens"])
    hidden = model.hidden([example["tokens"] for example in batch], [fork[0] for fork in forks])
    losses, missed = [], set()
    for row, (_, right, allowed, number) in zip(hidden, forks, strict=True):
        logits = model.weights["model.embed_tokens.weight"][allowed] @ row
        losses.append(-logits.log_softmax(0)[right])
        if int(logits.argmax()) != right:
            missed.add(number)
    return torch.stack(losses).sum() / len(batch), len(batch) - len(missed)


def train(folder: Path, examples: list[Example], state_dir: Path, until: float) -> None:
    torch.manual_seed(0)
    model = Llama(folder, FIRST_LAYER)
    optimiser = torch.optim.AdamW(model.lora.values(), RATE, betas=(0.9, 0.98), weight_decay=0, fused=True)
    mean = {name: weight.detach().clone() for name, weight in model.lora.items()}
    counts = {"steps": 0, "examples": 0, "tokens": 0}
    state_file = state_dir / "state.pt"
    if state_file.exists():
        state = torch.load(state_file)
        mean, counts = state["mean"], state["counts"]
        optimiser.load_state_dict(state["optimiser"])
        for name, weight in model.lora.items():
            weight.data.copy_(state["lora"][name])
    losses, right, seen = [], 0, 0
    while time.monotonic() < until:
        batch: list[Example] = []
        while sum(len(example["tokens"]) for example in batch) < BATCH_TOKENS:
            batch.append(examples[(counts["examples"] + len(batch)) % len(examples)])
        counts["steps"] += 1
        counts["examples"] += len(batch)
        counts["tokens"] += sum(len(example["tokens"]) for example in batch)
        optimiser.param_groups[0]["lr"] = RATE * min(1, counts["steps"] / WARM_UP_STEPS)
        loss, whole = loss_of(model, batch)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(model.lora.values(), 1)
        optimiser.step()
        optimiser.zero_grad()
        for name, weight in model.lora.items():
            mean[name].lerp_(weight.detach(), max(1 / MEAN_STEPS, min(1, 6 / counts["steps"])))
        losses.append(loss.item())
        right, seen = right + whole, seen + len(batch)
        if len(losses) == 20:
            print(f"{counts} loss {sum(losses) / len(losses):.3f} right {right / seen:.2f}", flush=True)
            losses, right, seen = [], 0, 0
    state_dir.mkdir(parents=True, exist_ok=True)
    partial = state_file.with_suffix(".part")
    torch.save({"lora": model.lora, "mean": mean, "optimiser": optimiser.state_dict(), "counts": counts}, partial)
    partial.replace(state_file)
    write_adapter(state_dir, mean)
    print(counts)


if __name__ == "__main__":
    torch.set_flush_denormal(True)
    lines = Path(sys.argv[2]).read_text().splitlines()
    deadline = time.monotonic() + float(sys.argv[4])
    train(Path(sys.argv[1]), [json.loads(line) for line in lines], Path(sys.argv[3]), deadline)
