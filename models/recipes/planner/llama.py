"""A Llama model with a LoRA adapter, in plain torch. The planner's recipe and the persona's both train it."""

import json
import struct
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

RANK = 8
SCALE = 4.0
MATRICES = [f"self_attn.{name}_proj" for name in "qkvo"] + [f"mlp.{name}_proj" for name in ("gate", "up", "down")]

Weights = dict[str, Tensor]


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
    def __init__(self, folder: Path, first_layer: int) -> None:
        """The layers below `first_layer` are frozen, and need no backward pass."""
        self.config = json.loads((folder / "config.json").read_text())
        self.weights = read_safetensors(folder / "model.safetensors")
        self.lora: Weights = {}
        for layer in range(first_layer, self.config["num_hidden_layers"]):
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

    def through(
        self, x: Tensor, positions: Tensor, visible: Tensor, layers: range, wanted: list[int] | None = None
    ) -> Tensor:
        """The residual stream after some layers: all its rows, or the `wanted` ones. Row i attends to `visible[i]`."""
        size = self.config["hidden_size"] // self.config["num_attention_heads"]
        angles = positions[:, None] * self.config["rope_theta"] ** (-torch.arange(0, size, 2) / size)
        cos, sin = torch.cat([angles.cos()] * 2, -1), torch.cat([-angles.sin(), angles.sin()], -1)
        for layer in layers:
            at = f"model.layers.{layer}"
            y = self.norm(x, f"{at}.input_layernorm")
            q, k, v = (self.linear(y, f"{at}.self_attn.{n}").view(1, len(y), -1, size).transpose(1, 2) for n in "qkv")
            q, k = (one * cos + one.roll(size // 2, -1) * sin for one in (q, k))
            mixed = functional.scaled_dot_product_attention(q, k, v, visible, enable_gqa=True)
            x = x + self.linear(mixed[0].transpose(0, 1).flatten(1), f"{at}.self_attn.o")
            if wanted is not None and layer == layers[-1]:
                x = x[wanted]
            y = self.norm(x, f"{at}.post_attention_layernorm")
            gated = functional.silu(self.linear(y, f"{at}.mlp.gate")) * self.linear(y, f"{at}.mlp.up")
            x = x + self.linear(gated, f"{at}.mlp.down")
        return x

    def hidden(self, sequences: list[list[int]], wanted: list[int]) -> Tensor:
        """The last layer's output at some positions of the sequences, which are laid end to end."""
        positions = torch.cat([torch.arange(len(tokens)) for tokens in sequences])
        index = torch.arange(len(positions))
        visible = (index[None, :] <= index[:, None]) & (index[None, :] >= (index - positions)[:, None])
        x = self.weights["model.embed_tokens.weight"][[token for tokens in sequences for token in tokens]]
        x = self.through(x, positions, visible, range(self.config["num_hidden_layers"]), wanted)
        return self.norm(x, "model.norm")


def write_adapter(state_dir: Path, lora: Weights) -> None:
    """As adapter.ts reads it."""
    scaled = {name: weight.detach() * (SCALE if name.endswith("lora_b") else 1) for name, weight in lora.items()}
    state_dir.mkdir(parents=True, exist_ok=True)
    write_safetensors(state_dir / "adapter.safetensors", scaled)
