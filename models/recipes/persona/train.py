"""Tunes a persona in three stages: `train.py MODEL_DIR WORK STAGE [EPOCHS]`, with models/recipes/planner on PYTHONPATH.

The stages are steered, lora and dpo. Each starts from the one before, or goes on from its own last run, and leaves an
adapter in WORK/STAGE. models/persona/README.md gives the steps.
"""

import json
import random
import sys
from collections.abc import Callable
from pathlib import Path

import torch
from llama import write_adapter
from replies import Pair, Replies, Tapped, batches, pairs_in
from steering import steer
from torch import Tensor
from torch.nn import functional

STAGES = ("steered", "lora", "dpo")
RATES = {"lora": 6e-4, "dpo": 6e-5}
BATCH_PAIRS = {"lora": 8, "dpo": 6}
WARM_UP_STEPS = 5
DPO_BETA = 0.1
# DPO alone may lower the good reply's likelihood too, and a small model then loses its grammar.
DPO_ANCHOR = 1.0

Loss = Callable[[list[Pair]], Tensor]


def lora_loss(replies: Replies) -> Loss:
    return lambda batch: replies.surprise([pair.good for pair in batch])


def margins(replies: Replies, batch: list[Pair]) -> tuple[Tensor, Tensor]:
    """The log-odds of each good reply over its bad one, and the good replies' loss a token."""
    good, bad = replies.likelihoods([pair.good for pair in batch] + [pair.bad for pair in batch]).chunk(2)
    return good - bad, -good.sum() / sum(len(pair.good.reply) for pair in batch)


def dpo_loss(replies: Replies, pairs: list[Pair]) -> Loss:
    """The model as it is now becomes the reference."""
    with torch.no_grad():
        reference = dict(zip(pairs, torch.cat([margins(replies, batch)[0] for batch in batches(pairs)]), strict=True))

    def loss(batch: list[Pair]) -> Tensor:
        margin, surprise = margins(replies, batch)
        gain = margin - torch.stack([reference[pair] for pair in batch])
        return -functional.logsigmoid(DPO_BETA * gain).mean() + DPO_ANCHOR * surprise

    return loss


@torch.no_grad()
def score(replies: Replies, held_out: list[Pair]) -> dict[str, float]:
    margin, surprise = margins(replies, held_out)
    return {"loss": round(float(surprise), 3), "prefers_good": round(float((margin > 0).float().mean()), 3)}


def descend(replies: Replies, pairs: list[Pair], loss_of: Loss, stage: str, epochs: int) -> None:
    weights = list(replies.model.lora.values())
    optimiser = torch.optim.AdamW(weights, RATES[stage], betas=(0.9, 0.98), weight_decay=0, fused=True)
    steps = [batch for _ in range(epochs) for batch in batches(random.sample(pairs, len(pairs)), BATCH_PAIRS[stage])]
    for step, batch in enumerate(steps):
        optimiser.param_groups[0]["lr"] = RATES[stage] * min((step + 1) / WARM_UP_STEPS, 1 - step / len(steps))
        loss = loss_of(batch)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(weights, 1)
        optimiser.step()
        optimiser.zero_grad()
        if step % 10 == 0:
            print(f"{stage}: step {step} of {len(steps)}, loss {loss.item():.3f}", flush=True)


def restore(model: Tapped, file: Path) -> None:
    for name, weight in torch.load(file).items():
        model.lora[name].data.copy_(weight)


def run(folder: Path, work: Path, stage: str, epochs: int) -> None:
    torch.manual_seed(0)
    random.seed(0)
    replies = Replies(Tapped(folder), work)
    pairs, held_out = pairs_in(work)
    state = work / stage / "state.pt"
    if stage == "steered":
        report = {"prompt_only": score(replies, held_out), **steer(replies, pairs, held_out)}
    else:
        restore(replies.model, work / STAGES[STAGES.index(stage) - 1] / "state.pt")
        loss = lora_loss(replies) if stage == "lora" else dpo_loss(replies, pairs)
        if state.exists():
            restore(replies.model, state)
        descend(replies, pairs, loss, stage, epochs)
        report = {}
    for later in STAGES[STAGES.index(stage) + 1 :]:
        (work / later / "state.pt").unlink(missing_ok=True)
    write_adapter(state.parent, replies.model.lora)
    torch.save(replies.model.lora, state)
    print(json.dumps({**report, stage: score(replies, held_out)}))


if __name__ == "__main__":
    if len(sys.argv) < 4 or sys.argv[3] not in STAGES:
        sys.exit(__doc__)
    torch.set_flush_denormal(True)
    run(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3], int(sys.argv[4]) if len(sys.argv) > 4 else 1)
