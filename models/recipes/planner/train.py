"""Trains a LoRA adapter for some seconds, going on from its last run: `train.py MODEL_DIR EXAMPLES STATE_DIR SECONDS`.

MODEL_DIR holds the publisher's config.json and model.safetensors. The loss is taken only where the grammar forks, and
only over the tokens that it allows, so the output head costs nothing. models/planner/README.md gives the steps.
"""

import json
import struct
import sys
import time
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

# The layers below it are frozen, and need no backward pass. adapter.ts has the same number.
FIRST_LAYER = 10
RANK = 8
SCALE = 4.0
RATE = 7e-4
WARM_UP_STEPS = 12
BATCH_TOKENS = 224
# The running mean of the weights is what ships. It settles as a falling rate would, yet training can go on.
MEAN_STEPS = 30
MATRICES = [f"self_attn.{name}_proj" for name in "qkvo"] + [f"mlp.{name}_proj" for name in ("gate", "up", "down")]

Weights = dict[str, Tensor]
Example = dict[str, Any]


def read_safetensors(path: Path) -> Weights:
    data = bytearray(path.read_bytes())
    (size,) = struct.unpack_from("<Q", data)
    weights = {}
    for name, entry in json.loads(data[8 : 8 + size]).items():
        if name != "__metadata__":
            start, end = entry["data_offsets"]
            flat = torch.frombuffer(data, dtype=torch.bfloat16, offset=8 + size + start, count=(end - start) // 2)
            weights[name] = flat.reshape(entry["shape"]).float()
    return weights


def write_safetensors(path: Path, weights: Weights) -> None:
    header, data = {}, bytearray()
    for name, tensor in weights.items():
        raw = tensor.contiguous().numpy().tobytes()
        header[name] = {"dtype": "F32", "shape": list(tensor.shape), "data_offsets": [len(data), len(data) + len(raw)]}
        data += raw
    text = json.dumps(header).encode()
    path.write_bytes(struct.pack("<Q", len(text)) + text + data)


class Llama:
    def __init__(self, folder: Path) -> None:
        self.config = json.loads((folder / "config.json").read_text())
        self.weights = read_safetensors(folder / "model.safetensors")
        self.lora: Weights = {}
        for layer in range(FIRST_LAYER, self.config["num_hidden_layers"]):
            for matrix in MATRICES:
                name = f"model.layers.{layer}.{matrix}.weight"
                rows, columns = self.weights[name].shape
                self.lora[f"{name}.lora_a"] = (torch.randn(RANK, columns) / (3 * columns) ** 0.5).requires_grad_()
                self.lora[f"{name}.lora_b"] = torch.zeros(rows, RANK, requires_grad=True)

    def linear(self, x: Tensor, name: str) -> Tensor:
        name += "_proj.weight"
        y = functional.linear(x, self.weights[name])
        if f"{name}.lora_a" not in self.lora:
            return y
        return y.addmm_(functional.linear(x, self.lora[f"{name}.lora_a"]), self.lora[f"{name}.lora_b"].T, alpha=SCALE)

    def norm(self, x: Tensor, name: str) -> Tensor:
        return functional.rms_norm(x, x.shape[-1:], self.weights[f"{name}.weight"], self.config["rms_norm_eps"])

    def hidden(self, sequences: list[list[int]], wanted: list[int]) -> Tensor:
        """The last layer's output at some positions of the sequences, which are laid end to end."""
        positions = torch.cat([torch.arange(len(tokens)) for tokens in sequences])
        index = torch.arange(len(positions))
        visible = (index[None, :] <= index[:, None]) & (index[None, :] >= (index - positions)[:, None])
        size = self.config["hidden_size"] // self.config["num_attention_heads"]
        angles = positions[:, None] * self.config["rope_theta"] ** (-torch.arange(0, size, 2) / size)
        cos, sin = torch.cat([angles.cos()] * 2, -1), torch.cat([-angles.sin(), angles.sin()], -1)
        x = self.weights["model.embed_tokens.weight"][[token for tokens in sequences for token in tokens]]
        layers = self.config["num_hidden_layers"]
        for layer in range(layers):
            at = f"model.layers.{layer}"
            y = self.norm(x, f"{at}.input_layernorm")
            q, k, v = (self.linear(y, f"{at}.self_attn.{n}").view(1, len(y), -1, size).transpose(1, 2) for n in "qkv")
            q, k = (one * cos + one.roll(size // 2, -1) * sin for one in (q, k))
            mixed = functional.scaled_dot_product_attention(q, k, v, visible, enable_gqa=True)
            x = x + self.linear(mixed[0].transpose(0, 1).flatten(1), f"{at}.self_attn.o")
            if layer == layers - 1:
                x = x[wanted]
            y = self.norm(x, f"{at}.post_attention_layernorm")
            gated = functional.silu(self.linear(y, f"{at}.mlp.gate")) * self.linear(y, f"{at}.mlp.up")
            x = x + self.linear(gated, f"{at}.mlp.down")
        return self.norm(x, "model.norm")

    def loss(self, batch: list[Example]) -> tuple[Tensor, int]:
        """The loss an example, and how many examples had every fork right."""
        forks, offset = [], 0
        for number, example in enumerate(batch):
            forks += [(offset + at, right, allowed, number) for at, right, allowed in example["forks"]]
            offset += len(example["tokens"])
        hidden = self.hidden([example["tokens"] for example in batch], [fork[0] for fork in forks])
        losses, missed = [], set()
        for row, (_, right, allowed, number) in zip(hidden, forks, strict=True):
            logits = self.weights["model.embed_tokens.weight"][allowed] @ row
            losses.append(-logits.log_softmax(0)[right])
            if int(logits.argmax()) != right:
                missed.add(number)
        return torch.stack(losses).sum() / len(batch), len(batch) - len(missed)


def train(folder: Path, examples: list[Example], state_dir: Path, until: float) -> None:
    torch.manual_seed(0)
    model = Llama(folder)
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
        loss, whole = model.loss(batch)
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
    scaled = {name: weight * (SCALE if name.endswith("lora_b") else 1) for name, weight in mean.items()}
    write_safetensors(state_dir / "adapter.safetensors", scaled)
    print(counts)


if __name__ == "__main__":
    torch.set_flush_denormal(True)
    lines = Path(sys.argv[2]).read_text().splitlines()
    deadline = time.monotonic() + float(sys.argv[4])
    train(Path(sys.argv[1]), [json.loads(line) for line in lines], Path(sys.argv[3]), deadline)
