"""Writes Whisper's weightless ONNX graphs, and the layout of the weights file that they point into.

Usage: whisper_graphs.py SNAPSHOT OUT
SNAPSHOT is a folder with the publisher's config.json and tokenizer.json. Needs `pip install onnx`.
`cabind models fetch` fills the layout from model.safetensors, so no weight passes through here.
"""

import json
import math
import re
import sys
from pathlib import Path
from typing import Any

import numpy as np
from onnx import TensorProto, helper, numpy_helper

WEIGHTS_FILE = "weights.bin"
ALIGNMENT_BYTES = 64
# Weights, and at run time activations, get one scale for each block, which contains Whisper's outliers.
BLOCK = 128
FLOAT, INT32, UINT8 = TensorProto.FLOAT, TensorProto.INT32, TensorProto.UINT8
RATE_HZ, FFT_SAMPLES, HOP_SAMPLES = 16_000, 400, 160
CONTRIB = "com.microsoft"

Shape = list[int | str]


def as_runs(rows: list[int]) -> list[list[int]]:
    """Ascending numbers as [first, count] pairs."""
    runs: list[list[int]] = []
    for row in rows:
        if runs and sum(runs[-1]) == row:
            runs[-1][1] += 1
        else:
            runs.append([row, 1])
    return runs


class Layout:
    """Hands out byte ranges of the weights file, and records what belongs in each."""

    def __init__(self) -> None:
        self.size_bytes = 0
        self.entries: dict[str, dict[str, Any]] = {}

    def reserve(self, size_bytes: int) -> int:
        offset = self.size_bytes
        self.size_bytes += math.ceil(size_bytes / ALIGNMENT_BYTES) * ALIGNMENT_BYTES
        return offset

    def floats(self, source: str, count: int) -> dict[str, Any]:
        if source not in self.entries:
            self.entries[source] = {"source": source, "count": count, "offset": self.reserve(4 * count)}
        return self.entries[source]

    def int8(self, source: str, count: int, rows: str | None = None) -> dict[str, Any]:
        key = f"{source}{rows}"
        if key not in self.entries:
            entry = {"source": source, "count": count, "offset": self.reserve(count)}
            entry["scales_offset"] = self.reserve(4 * count // BLOCK)
            self.entries[key] = entry | ({"rows": rows} if rows else {})
        return self.entries[key]


class Graph:
    """One graph under construction. Values are known by their names."""

    opset = 18

    def __init__(self, layout: Layout, width: int, heads: int) -> None:
        self.layout, self.width, self.heads = layout, width, heads
        self.proto = helper.make_graph([], "whisper", [], [])

    def input(self, name: str, kind: int, shape: Shape) -> str:
        self.proto.input.append(helper.make_tensor_value_info(name, kind, shape))
        return name

    def output(self, name: str, value: str, kind: int, shape: Shape) -> None:
        self.proto.node.append(helper.make_node("Identity", [value], [name]))
        self.proto.output.append(helper.make_tensor_value_info(name, kind, shape))

    def ops(self, kind: str, count: int, *inputs: str, **attributes: Any) -> list[str]:
        names = [f"v{len(self.proto.node)}_{i}" for i in range(count)]
        self.proto.node.append(helper.make_node(kind, inputs, names, **attributes))
        return names

    def op(self, kind: str, *inputs: str, **attributes: Any) -> str:
        return self.ops(kind, 1, *inputs, **attributes)[0]

    def constant(self, value: Any, dtype: type = np.int64) -> str:
        name = f"c{len(self.proto.initializer)}"
        self.proto.initializer.append(numpy_helper.from_array(np.array(value, dtype), name))
        return name

    def external(self, kind: int, shape: list[int], offset: int) -> str:
        tensor = self.proto.initializer.add(name=f"w{len(self.proto.initializer)}", data_type=kind, dims=shape)
        tensor.data_location = TensorProto.EXTERNAL
        length = math.prod(shape) * (4 if kind == FLOAT else 1)
        for key, value in {"location": WEIGHTS_FILE, "offset": offset, "length": length}.items():
            tensor.external_data.add(key=key, value=str(value))
        return str(tensor.name)

    def floats(self, source: str, shape: list[int]) -> str:
        return self.external(FLOAT, shape, self.layout.floats(source, math.prod(shape))["offset"])

    def int8(self, source: str, outputs: int, inputs: int, rows: str | None = None) -> tuple[str, str]:
        entry = self.layout.int8(source, outputs * inputs, rows)
        return (
            self.external(UINT8, [outputs, inputs // BLOCK, BLOCK], entry["offset"]),
            self.external(FLOAT, [outputs, inputs // BLOCK], entry["scales_offset"]),
        )

    def product(self, x: str, weights: tuple[str, str], outputs: int, inputs: int, bias: str | None = None) -> str:
        # Accuracy level 4 multiplies in int8.
        options = {"K": inputs, "N": outputs, "bits": 8, "block_size": BLOCK, "accuracy_level": 4}
        return self.op("MatMulNBits", x, *weights, *(["", "", bias] if bias else []), domain=CONTRIB, **options)

    def linear(self, x: str, name: str, outputs: int = 0, inputs: int = 0) -> str:
        outputs, inputs = outputs or self.width, inputs or self.width
        bias = None if name.endswith("k_proj") else self.floats(f"{name}.bias", [outputs])
        return self.product(x, self.int8(f"{name}.weight", outputs, inputs), outputs, inputs, bias)

    def norm(self, x: str, name: str) -> str:
        weight, bias = (self.floats(f"{name}.{part}", [self.width]) for part in ("weight", "bias"))
        return self.op("LayerNormalization", x, weight, bias, epsilon=1e-5)

    def gelu(self, x: str) -> str:
        return self.op("Gelu", x, domain=CONTRIB)

    def attend(self, x: str, normed: str, name: str, keys: str, values: str, bias: str) -> str:
        query = self.linear(normed, f"{name}.q_proj")
        mixed = self.op("MultiHeadAttention", query, keys, values, "", "", bias, domain=CONTRIB, num_heads=self.heads)
        return self.op("Add", x, self.linear(mixed, f"{name}.out_proj"))

    def feed_forward(self, x: str, layer: str) -> str:
        inner = self.gelu(self.linear(self.norm(x, f"{layer}.final_layer_norm"), f"{layer}.fc1", 4 * self.width))
        return self.op("Add", x, self.linear(inner, f"{layer}.fc2", inputs=4 * self.width))

    def for_each_query(self, key_bias: str, queries: str) -> str:
        shape = self.op("Concat", self.constant([1, 1]), self.op("Shape", queries), self.constant([1]), axis=0)
        return self.op("Expand", key_bias, shape)

    def save(self, file: Path) -> None:
        opsets = [helper.make_opsetid("", self.opset), helper.make_opsetid(CONTRIB, 1)]
        file.write_bytes(helper.make_model(self.proto, opset_imports=opsets, ir_version=9).SerializeToString())


class ExpandedGraph(Graph):
    """Multiplies in float. The runtime expands the same int8 weights once, as it loads the graph."""

    opset = 21

    def linear(self, x: str, name: str, outputs: int = 0, inputs: int = 0) -> str:
        outputs, inputs = outputs or self.width, inputs or self.width
        entry, blocks = self.layout.int8(f"{name}.weight", outputs * inputs), [outputs, inputs // BLOCK]
        codes = self.external(UINT8, [outputs, inputs], entry["offset"])
        scales = self.external(FLOAT, blocks, entry["scales_offset"])
        zeros = self.op("Expand", self.constant(128, np.uint8), self.constant(blocks))
        # One operator a matrix: the memory of every intermediate result would stay with the process.
        weights = self.op("DequantizeLinear", codes, scales, zeros, axis=1, block_size=BLOCK)
        y = self.op("FusedMatMul", x, weights, domain=CONTRIB, transB=1)
        return y if name.endswith("k_proj") else self.op("Add", y, self.floats(f"{name}.bias", [outputs]))


def log_mel(g: Graph, samples: str, bands: int) -> str:
    """Whisper's front end. Its tables are formulas, which the runtime works out once when it loads the graph."""

    def real(value: Any) -> str:
        return g.constant(value, np.float32)

    times, bins = np.arange(FFT_SAMPLES), np.arange(FFT_SAMPLES // 2 + 1)
    turns = g.op("Mod", g.op("Mul", g.constant(bins[:, None, None]), g.constant(times)), g.constant(FFT_SAMPLES))
    angles = g.op("Mul", g.op("Cast", turns, to=FLOAT), real(2 * np.pi / FFT_SAMPLES))
    hann = real(np.sin(np.pi * times / FFT_SAMPLES) ** 2)
    bases = (g.op("Mul", g.op(wave, angles), hann) for wave in ("Cos", "Sin"))
    parts = [g.op("Conv", samples, basis, pads=[FFT_SAMPLES // 2] * 2, strides=[HOP_SAMPLES]) for basis in bases]
    power = g.op("Add", *(g.op("Mul", part, part) for part in parts))
    # Slaney's scale: linear up to 1 kHz, which is mel 15, and logarithmic above.
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE_HZ / 2000) / step, bands + 2)[:, None]
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(step * (mels - 15)))
    low, centre, high, hertz = edges[:-2], edges[1:-1], edges[2:], real(bins * RATE_HZ / FFT_SAMPLES)
    slopes = (g.op("Div", g.op("Sub", hertz, real(edge)), real(centre - edge)) for edge in (low, high))
    filters = g.op("Mul", g.op("Relu", g.op("Min", *slopes)), real(2 / (high - low)))
    level = g.op("Div", g.op("Log", g.op("Max", g.op("MatMul", filters, power), real(1e-10))), real(np.log(10)))
    level = g.op("Max", level, g.op("Sub", g.op("ReduceMax", level), real(8)))
    return g.op("Div", g.op("Add", level, real(4)), real(4))


def encoder(g: Graph, config: dict[str, Any]) -> None:
    """Reads chosen `frames` of the convolved sound at chosen `positions`; `frame_bias` is each one's log weight."""
    x = log_mel(g, g.input("samples", FLOAT, [1, 1, "samples"]), config["num_mel_bins"])
    frames, positions = g.input("frames", INT32, ["frames"]), g.input("positions", INT32, ["frames"])
    bias = g.for_each_query(g.input("frame_bias", FLOAT, ["frames"]), frames)
    for stride, inputs in ((1, config["num_mel_bins"]), (2, g.width)):
        name = f"model.encoder.conv{stride}"
        weights = g.floats(f"{name}.weight", [g.width, inputs, 3]), g.floats(f"{name}.bias", [g.width])
        x = g.gelu(g.op("Conv", x, *weights, pads=[1, 1], strides=[stride]))
    table = g.floats("model.encoder.embed_positions.weight", [config["max_source_positions"], g.width])
    x = g.op("Gather", g.op("Transpose", x, perm=[0, 2, 1]), frames, axis=1)
    x = g.op("Add", x, g.op("Gather", table, positions))
    for index in range(config["encoder_layers"]):
        layer = f"model.encoder.layers.{index}"
        normed = g.norm(x, f"{layer}.self_attn_layer_norm")
        keys, values = (g.linear(normed, f"{layer}.self_attn.{part}_proj") for part in "kv")
        x = g.feed_forward(g.attend(x, normed, f"{layer}.self_attn", keys, values, bias), layer)
    x = g.norm(x, "model.encoder.layer_norm")
    # The decoder's view of the sound, already split by head, so that no step has to copy it.
    for index in range(config["decoder_layers"]):
        for part in "kv":
            y = g.linear(x, f"model.decoder.layers.{index}.encoder_attn.{part}_proj")
            y = g.op("Transpose", g.op("Reshape", y, g.constant([1, -1, g.heads, 64])), perm=[0, 2, 1, 3])
            g.output(f"sound_{part}{index}", y, FLOAT, [1, g.heads, "frames", 64])


def decoder(g: Graph, config: dict[str, Any]) -> None:
    """Adds tokens to a tree. All branches share one cache, and `mask` shows each token its ancestors only."""
    tokens, positions = g.input("tokens", INT32, ["new"]), g.input("positions", INT32, ["new"])
    mask = g.input("mask", FLOAT, [1, 1, "new", "all"])
    bias = g.for_each_query(g.input("frame_bias", FLOAT, ["frames"]), tokens)
    codes, scales = g.int8("model.decoder.embed_tokens.weight", config["vocab_size"], g.width)
    x = g.op("Sub", g.op("Cast", g.op("Gather", codes, tokens), to=FLOAT), g.constant(128, np.float32))
    x = g.op("Mul", x, g.op("Unsqueeze", g.op("Gather", scales, tokens), g.constant([2])))
    table = g.floats("model.decoder.embed_positions.weight", [config["max_target_positions"], g.width])
    x = g.op("Add", g.op("Reshape", x, g.constant([1, -1, g.width])), g.op("Gather", table, positions))
    added = []
    for index in range(config["decoder_layers"]):
        layer = f"model.decoder.layers.{index}"
        normed = g.norm(x, f"{layer}.self_attn_layer_norm")
        new = [g.linear(normed, f"{layer}.self_attn.{part}_proj") for part in "kv"]
        past = [g.input(f"past_{part}{index}", FLOAT, [1, "past", g.width]) for part in "kv"]
        keys, values = (g.op("Concat", *pair, axis=1) for pair in zip(past, new))
        x = g.attend(x, normed, f"{layer}.self_attn", keys, values, mask)
        keys, values = (g.input(f"sound_{part}{index}", FLOAT, [1, g.heads, "frames", 64]) for part in "kv")
        x = g.attend(x, g.norm(x, f"{layer}.encoder_attn_layer_norm"), f"{layer}.encoder_attn", keys, values, bias)
        x = g.feed_forward(x, layer)
        added += new
    g.output("added", g.op("Concat", *added, axis=0), FLOAT, [len(added), "new", g.width])
    g.output("hidden", g.norm(x, "model.decoder.layer_norm"), FLOAT, [1, "new", g.width])


def head(g: Graph, rows: str | None, count: int) -> None:
    """Log-probabilities of the next token, over a named set of rows of the vocabulary or all of it."""
    weights = g.int8("model.decoder.embed_tokens.weight", count, g.width, rows)
    logits = g.product(g.input("hidden", FLOAT, ["rows", g.width]), weights, count, g.width)
    g.output("log_probs", g.op("LogSoftmax", logits), FLOAT, ["rows", count])


def token_bytes(tokenizer: dict[str, Any]) -> dict[int, bytes]:
    """Undoes byte-level BPE's spelling, in which unprintable bytes are the characters from U+0100 on."""
    printable = [*range(33, 127), *range(161, 173), *range(174, 256)]
    byte_of = {chr(b): b for b in printable} | {chr(256 + i): b for i, b in enumerate(sorted({*range(256)} - {*printable}))}
    return {token: bytes(byte_of[c] for c in text) for text, token in tokenizer["model"]["vocab"].items()}


def pruned_heads(tokenizer: dict[str, Any]) -> dict[str, list[int]]:
    """The whole vocabulary costs more than the decoder's layers, and one script needs a fraction of it."""
    special = {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    end, timestamps = special["<|endoftext|>"], special["<|notimestamps|>"]
    spelt = {token: text for token, text in token_bytes(tokenizer).items() if token < end}
    # Han characters and their punctuation, whole or in pieces; digits; and Latin letters enough to spell a name.
    han = re.compile(rb" ?[\x80-\xbf]*(?:(?:\xe3\x80|\xef\xbc|[\xe4-\xe9])[\x80-\xbf]*)*| ?[0-9]+| ?[!-~]|[A-Za-z]{2}")
    return {
        "special": list(range(end, timestamps + 1)),
        "han": [t for t, text in sorted(spelt.items()) if len(text) == 1 or han.fullmatch(text)] + [end],
        "ascii": [t for t, text in sorted(spelt.items()) if text.isascii()] + [end],
    }


def main(snapshot: Path, out: Path) -> None:
    config = json.loads((snapshot / "config.json").read_text())
    heads = pruned_heads(json.loads((snapshot / "tokenizer.json").read_text()))
    layout = Layout()
    out.mkdir(parents=True, exist_ok=True)

    def graph(kind: type[Graph] = Graph) -> Graph:
        return kind(layout, config["d_model"], config["decoder_attention_heads"])

    for build in (encoder, decoder):
        build(g := graph(), config)
        g.save(out / f"{build.__name__}.onnx")
    encoder(g := graph(ExpandedGraph), config)
    g.save(out / "encoder-float.onnx")
    for name, rows in heads.items():
        head(g := graph(), name, len(rows))
        g.save(out / f"head-{name}.onnx")
    head(g := graph(), None, config["vocab_size"])
    g.save(out / "head-all.onnx")
    described = {"version": 1, "bytes": layout.size_bytes, "block": BLOCK, "tensors": list(layout.entries.values())}
    described["row_sets"] = {name: as_runs(rows) for name, rows in heads.items()}
    (out / "layout.json").write_text(json.dumps(described, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
