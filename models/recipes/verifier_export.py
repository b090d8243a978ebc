"""Exports the verifier as one self-contained, statically quantised ONNX file, for an NPU's tools.

Usage: verifier_export.py GRAPHS WEIGHTS LABELS OUT.onnx
GRAPHS is such as models/whisper-tiny, and WEIGHTS is the same model's fetched folder. LABELS is a labels.jsonl of
16 kHz WAV files to calibrate on, best recorded in the car; bench/wake/clips has one. The result is in QDQ form, with
8-bit weights for each channel and 16-bit activations. Needs `pip install onnx onnxruntime tokenizers`.
"""

import json
import re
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


def main(graphs: Path, weights: Path, labels: Path, out: Path) -> None:
    front = onnxruntime.InferenceSession(graphs / "verifier-features.onnx")
    tokenizer = Tokenizer.from_file(str(weights / "tokenizer.json"))
    clips = [json.loads(line) for line in labels.read_text().splitlines() if line.strip()]
    clips = clips[:: -(-len(clips) // MOST_CLIPS)]
    feeds = [feeds_of(labels.parent / clip["file"], clip["label"], front, tokenizer) for clip in clips]
    with tempfile.TemporaryDirectory() as scratch:
        # Loading the graph folds its weights into it, and this level of optimisation adds no private operators.
        options = onnxruntime.SessionOptions()
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
        options.optimized_model_filepath = whole = f"{scratch}/float.onnx"
        model = onnx.load(graphs / "verifier.onnx", load_external_data=False)
        onnx.load_external_data_for_model(model, str(weights))
        onnxruntime.InferenceSession(model.SerializeToString(), options)
        config = get_qnn_qdq_config(
            whole, Calibration(feeds), activation_type=QuantType.QUInt16, weight_type=QuantType.QInt8, per_channel=True
        )
        quantize(whole, out, config)
    print(f"{out}: {out.stat().st_size / 1e6:.0f} MB, calibrated on {len(feeds)} clips")


if __name__ == "__main__":
    main(*(Path(argument) for argument in sys.argv[1:5]))
