"""Writes the verifier's weightless graphs beside a Whisper model's other graphs.

Usage: verifier_graph.py SNAPSHOT MODEL_FOLDER
SNAPSHOT holds the publisher's config.json; MODEL_FOLDER is such as models/whisper-tiny. Needs `pip install onnx`.
verifier.onnx has fixed shapes and only standard operators, so that any execution provider may take it whole.
verifier-cpu.onnx is the same but for its products, which keep the weights in int8 by an operator of onnxruntime's own.
The features stay apart, on the CPU, because a logarithm of power does not survive quantisation.
"""

import json
import math
import sys
from pathlib import Path
from typing import Any

import numpy as np
from onnx import helper
from whisper_graphs import FLOAT, HOP_SAMPLES, INT32, Graph, Layout, log_mel

# Of 20 ms each: enough for the longest wake-free command, said slowly.
SOUND_FRAMES = 120
# The sound ends in this many silent frames, of which the second sees only silence and the last sees the edge.
SILENT_FRAMES = 4
# The tokens of all the texts that one run scores, as a tree.
NODES = 32
HEAD_WIDTH = 64


class FixedGraph(Graph):
    def real(self, value: Any) -> str:
        return self.constant(value, np.float32)

    def dequantised(self, codes: str, scales: str, width: int) -> str:
        centred = self.op("Sub", self.op("Cast", codes, to=FLOAT), self.real(128))
        scaled = self.op("Mul", centred, self.op("Unsqueeze", scales, self.constant([2])))
        return self.op("Reshape", scaled, self.constant([-1, width]))

    def embed(self, weights: tuple[str, str], tokens: str) -> str:
        codes, scales = (self.op("Gather", table, tokens) for table in weights)
        return self.dequantised(codes, scales, self.width)

    def gelu(self, x: str) -> str:
        return self.op("Gelu", x)

    def attention(self, x: str, name: str, source: str | None, bias: str) -> str:
        normed = self.norm(x, f"{name}_layer_norm")

        def by_head(of: str, part: str, order: list[int]) -> str:
            split = self.op(
                "Reshape", self.linear(of, f"{name}.{part}_proj"), self.constant([-1, self.heads, HEAD_WIDTH])
            )
            return self.op("Transpose", split, perm=order)

        scores = self.op("MatMul", by_head(normed, "q", [1, 0, 2]), by_head(source or normed, "k", [1, 2, 0]))
        shares = self.op("Softmax", self.op("Add", self.op("Mul", scores, self.real(HEAD_WIDTH**-0.5)), bias))
        mixed = self.op(
            "Transpose", self.op("MatMul", shares, by_head(source or normed, "v", [1, 0, 2])), perm=[1, 0, 2]
        )
        return self.op(
            "Add", x, self.linear(self.op("Reshape", mixed, self.constant([-1, self.width])), f"{name}.out_proj")
        )

    def save(self, file: Path) -> None:
        domains = sorted({node.domain for node in self.proto.node})
        opsets = [helper.make_opsetid(domain, 1 if domain else 20) for domain in domains]
        file.write_bytes(helper.make_model(self.proto, opset_imports=opsets, ir_version=9).SerializeToString())


class PortableGraph(FixedGraph):
    """Its weights are floats, which the runtime works out once when it loads the graph."""

    def embed(self, weights: tuple[str, str], tokens: str) -> str:
        return self.op("Gather", self.dequantised(*weights, self.width), tokens)

    def product(self, x: str, weights: tuple[str, str], outputs: int, inputs: int, bias: str | None = None) -> str:
        product = self.op("MatMul", x, self.op("Transpose", self.dequantised(*weights, inputs)))
        return self.op("Add", product, bias) if bias else product


def encoder(g: FixedGraph, config: dict[str, Any], features: str, silence: list[list[int]]) -> tuple[str, str]:
    """As in the recogniser, one weighted frame stands for each kind of silence in the rest of Whisper's 30 s."""
    x, last = features, config["max_source_positions"] - 1
    for stride, inputs in ((1, config["num_mel_bins"]), (2, g.width)):
        name = f"model.encoder.conv{stride}"
        weights = g.floats(f"{name}.weight", [g.width, inputs, 3]), g.floats(f"{name}.bias", [g.width])
        x = g.gelu(g.op("Conv", x, *weights, pads=[1, 1], strides=[stride]))
    groups = [kept for group in silence if (kept := [position for position in group if position >= SOUND_FRAMES])]
    frames = [
        *range(SOUND_FRAMES),
        *(SOUND_FRAMES + (SILENT_FRAMES - 1 if group[0] == last else 1) for group in groups),
    ]
    positions = [*range(SOUND_FRAMES), *(group[0] for group in groups)]
    bias = g.real([0] * SOUND_FRAMES + [math.log(len(group)) for group in groups])
    table = g.floats("model.encoder.embed_positions.weight", [last + 1, g.width])
    x = g.op("Transpose", g.op("Reshape", x, g.constant([g.width, -1])))
    x = g.op("Add", g.op("Gather", x, g.constant(frames)), g.op("Gather", table, g.constant(positions)))
    for index in range(config["encoder_layers"]):
        layer = f"model.encoder.layers.{index}"
        x = g.feed_forward(g.attention(x, f"{layer}.self_attn", None, bias), layer)
    return g.norm(x, "model.encoder.layer_norm"), bias


def verifier(g: FixedGraph, config: dict[str, Any], features: str, silence: list[list[int]]) -> None:
    """`mask` shows each node its ancestors. `log_probs[i]` is that of `targets[i]` following `parents[i]`.

    `sound` is what the encoder made of each frame, for the head that is trained with a spotter.
    """
    sound, sound_bias = encoder(g, config, features, silence)
    tokens, positions, parents, targets = (
        g.input(name, INT32, [NODES]) for name in ("tokens", "positions", "parents", "targets")
    )
    mask = g.input("mask", FLOAT, [NODES, NODES])
    embedding = g.int8("model.decoder.embed_tokens.weight", config["vocab_size"], g.width)
    table = g.floats("model.decoder.embed_positions.weight", [config["max_target_positions"], g.width])
    x = g.op("Add", g.embed(embedding, tokens), g.op("Gather", table, positions))
    for index in range(config["decoder_layers"]):
        layer = f"model.decoder.layers.{index}"
        x = g.attention(x, f"{layer}.self_attn", None, mask)
        x = g.feed_forward(g.attention(x, f"{layer}.encoder_attn", sound, sound_bias), layer)
    log_probs = g.op(
        "LogSoftmax", g.product(g.norm(x, "model.decoder.layer_norm"), embedding, config["vocab_size"], g.width)
    )
    cells = g.op("Add", g.op("Mul", parents, g.constant(config["vocab_size"], np.int32)), targets)
    g.output("log_probs", g.op("Gather", g.op("Reshape", log_probs, g.constant([-1])), cells), FLOAT, [NODES])
    heard = g.op("Slice", sound, g.constant([0]), g.constant([SOUND_FRAMES]))
    g.output("sound", heard, FLOAT, [SOUND_FRAMES, g.width])


def main(snapshot: Path, folder: Path) -> None:
    config = json.loads((snapshot / "config.json").read_text())
    layout = Layout()
    for entry in json.loads((folder / "layout.json").read_text())["tensors"]:
        layout.entries[entry["source"] + (str(entry.get("rows")) if "scales_offset" in entry else "")] = entry
    columns = 2 * (SOUND_FRAMES + SILENT_FRAMES)
    shape: list[int | str] = [1, config["num_mel_bins"], columns]

    g = PortableGraph(layout, config["d_model"], config["decoder_attention_heads"])
    levels = log_mel(g, g.input("samples", FLOAT, [1, 1, columns * HOP_SAMPLES]), config["num_mel_bins"])
    g.output("features", g.op("Slice", levels, g.constant([0]), g.constant([columns]), g.constant([2])), FLOAT, shape)
    g.save(folder / "verifier-features.onnx")

    silence = json.loads((folder / "silence.json").read_text())["groups"]
    for kind, name in ((PortableGraph, "verifier"), (FixedGraph, "verifier-cpu")):
        graph = kind(layout, config["d_model"], config["decoder_attention_heads"])
        verifier(graph, config, graph.input("features", FLOAT, shape), silence)
        graph.save(folder / f"{name}.onnx")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
