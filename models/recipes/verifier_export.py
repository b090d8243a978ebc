"""Exports the verifier as one self-contained, statically quantised ONNX file, for an NPU's tools.

Usage: verifier_export.py GRAPHS WEIGHTS LABELS OUT.onnx
GRAPHS is such as models/whisper-tiny, and WEIGHTS is the same model's fetched folder. LABELS is a labels.jsonl of
16 kHz WAV files to calibrate on, best recorded in the car; bench/wake/clips has one. The result is in QDQ form, with
8-bit weights for each channel and 16-bit activations. It is written only if it has standard operators and fixed
shapes, and scores as the float graph does. Needs `pip install onnx onnxruntime tokenizers`.
"""

import json
import logging
import re
import shutil
import sys
import tempfile
import wave
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import onnxruntime
from onnxruntime.quantization import CalibrationDataReader, QuantType, quantize
from onnxruntime.quantization.execution_providers.qnn import get_qnn_qdq_config
from tokenizers import Tokenizer
from verifier_graph import NODES

# As in drivers/onnx/verifier.ts and verifier-tree.ts.
PEAK, HIDDEN = 0.5, -100
MOST_CLIPS = 24
# One clip in so many is kept out of the calibration, to check the result on.
CHECK_EVERY = 4
MOST_DRIFT_NATS = 1.5
OPENING_TOKENS = 4
# The first in which the standard operators take 16 bits. Nothing that the graph uses has changed since its own.
OPSET, IR_VERSION = 21, 10

Feeds = dict[str, Any]


def feeds_of(file: Path, label: str, front: Any, tokenizer: Tokenizer) -> Feeds:
    with wave.open(str(file)) as source:
        if (source.getframerate(), source.getnchannels(), source.getsampwidth()) != (16_000, 1, 2):
            sys.exit(f"{file}: not 16 kHz mono 16-bit sound. Convert it.")
        sound = np.frombuffer(source.readframes(source.getnframes()), "<i2").astype(np.float32)
    samples = np.zeros(front.get_inputs()[0].shape, np.float32)
    sound = sound[: samples.size]
    samples[0, 0, : len(sound)] = sound * PEAK / max(1, np.abs(sound).max())
    language, text = ("zh", label) if re.search(r"[\u4e00-\u9fff]", label) else ("en", f" {label}.")
    text = f"<|startoftranscript|><|{language}|><|transcribe|><|notimestamps|>{text}<|endoftext|>"
    ids = tokenizer.encode(text, add_special_tokens=False).ids[:NODES]
    # One chain, and then unused nodes as the daemon leaves them.
    nodes = np.arange(NODES, dtype=np.int32)
    used = nodes < len(ids)
    tokens = np.array(ids + [0] * (NODES - len(ids)), np.int32)
    seen = np.eye(NODES, dtype=bool) | (np.tri(NODES, dtype=bool) & used[:, None])
    return {
        "features": front.run(None, {"samples": samples})[0],
        "tokens": tokens,
        "positions": nodes * used,
        "parents": nodes,
        "targets": np.roll(tokens, -1),
        "mask": np.where(seen, 0, HIDDEN).astype(np.float32),
    }


class Calibration(CalibrationDataReader):  # type: ignore[misc]
    def __init__(self, feeds: list[Feeds]) -> None:
        self.feeds = iter(feeds)

    def get_next(self) -> Feeds | None:
        return next(self.feeds, None)


def folded(graphs: Path, weights: Path, file: Path) -> None:
    """Loading the graph folds its weights into it, and this level of optimisation adds no private operators."""
    model = onnx.load(graphs / "verifier.onnx", load_external_data=False)
    onnx.load_external_data_for_model(model, str(weights))
    model.opset_import[0].version, model.ir_version = OPSET, IR_VERSION
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
    options.optimized_model_filepath = str(file)
    onnxruntime.InferenceSession(model.SerializeToString(), options)


def faults_of(model: Any) -> list[str]:
    """What an NPU's tools would refuse."""
    graph = model.graph
    ends = [*graph.input, *graph.output]
    dequantised = {node.output[0] for node in graph.node if node.op_type == "DequantizeLinear"}
    products = [node for node in graph.node if node.op_type in ("MatMul", "Gemm", "Conv")]
    checks = {
        "it has private operators": any(node.domain for node in graph.node),
        "it points at another file": any(tensor.external_data for tensor in graph.initializer),
        "a shape is not fixed": any(not dim.dim_value for end in ends for dim in end.type.tensor_type.shape.dim),
        "a product is not quantised": any(not dequantised.issuperset(node.input[:2]) for node in products),
    }
    return [fault for fault, found in checks.items() if found]


def scores_of(file: Path, feeds: list[Feeds]) -> list[float]:
    """The log-probability of each clip's label, its end included."""
    session = onnxruntime.InferenceSession(file)
    scored = [slice(OPENING_TOKENS - 1, int(feed["positions"].max())) for feed in feeds]
    return [float(session.run(["log_probs"], feed)[0][part].sum()) for feed, part in zip(feeds, scored)]


def main(graphs: Path, weights: Path, labels: Path, out: Path) -> None:
    front = onnxruntime.InferenceSession(graphs / "verifier-features.onnx")
    tokenizer = Tokenizer.from_file(str(weights / "tokenizer.json"))
    clips = [json.loads(line) for line in labels.read_text("utf-8-sig").splitlines() if line.strip()]
    if len(clips) < CHECK_EVERY:
        sys.exit(f"{labels}: {len(clips)} clips are too few to calibrate and check. Give at least {CHECK_EVERY}.")
    clips = clips[:: -(-len(clips) // MOST_CLIPS)]
    feeds = [feeds_of(labels.parent / clip["file"], clip["label"], front, tokenizer) for clip in clips]
    held_out = feeds[::CHECK_EVERY]
    del feeds[::CHECK_EVERY]
    with tempfile.TemporaryDirectory() as scratch:
        whole, quantised = Path(scratch, "float.onnx"), Path(scratch, "qdq.onnx")
        folded(graphs, weights, whole)
        config = get_qnn_qdq_config(
            whole, Calibration(feeds), activation_type=QuantType.QUInt16, weight_type=QuantType.QInt8, per_channel=True
        )
        config.extra_options["UseQDQContribOps"] = False
        quantize(whole, quantised, config)
        drift = max(abs(a - b) for a, b in zip(scores_of(whole, held_out), scores_of(quantised, held_out)))
        faults = faults_of(onnx.load(quantised, load_external_data=False))
        if not drift <= MOST_DRIFT_NATS:
            faults.append(f"a score moved by {drift:.2f} nats")
        if faults:
            sys.exit(f"{out} was not written: {'; '.join(faults)}")
        shutil.move(quantised, out)
    size = f"{out.stat().st_size / 1e6:.0f} MB"
    print(f"{out}: {size}, calibrated on {len(feeds)} clips; on {len(held_out)} others, at most {drift:.2f} nats off")


if __name__ == "__main__":
    if len(sys.argv) != 5:
        sys.exit(__doc__)
    # The quantiser warns of every vector that it gives one scale, and not one for each channel.
    logging.getLogger().setLevel(logging.ERROR)
    try:
        main(*(Path(argument) for argument in sys.argv[1:]))
    except OSError as error:
        sys.exit(str(error))
