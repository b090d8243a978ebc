"""Finds which frames of the silence that pads Whisper's input end up alike, so that one can stand for each group.

Usage: whisper_silence.py SNAPSHOT SHORT_WAV OUT_JSON
SNAPSHOT holds the publisher's model.safetensors. SHORT_WAV is about a second of 16 kHz, 16-bit speech.
Needs `pip install faster-whisper safetensors scikit-learn`.
"""

import json
import sys
import wave
from importlib import import_module
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

GROUPS = 31
FRAMES, FRAME_SAMPLES, HEAD_WIDTH = 1500, 320, 64
# Frames this close to the speech are always read, so they need no group.
TRAIL_FRAMES = 10

Array: TypeAlias = NDArray[Any]


def standardised(x: Array) -> Array:
    return np.asarray((x - x.mean(-1, keepdims=True)) / np.sqrt(x.var(-1, keepdims=True) + 1e-5))


def gelu(x: Array) -> Array:
    return np.asarray(0.5 * x * (1 + np.tanh(0.79788456 * (x + 0.044715 * x * x * x))))


def encode(weights: dict[str, Array], mel: Array, speech_frames: int) -> tuple[Array, Array]:
    """Each frame's states in all layers, and how much attention the speech pays to it."""

    def weight(name: str) -> Array:
        return weights.get(f"model.encoder.{name}", np.zeros(1, np.float32))

    def linear(x: Array, name: str) -> Array:
        return np.asarray(x @ weight(f"{name}.weight").T + weight(f"{name}.bias"))

    def norm(x: Array, name: str) -> Array:
        return np.asarray(standardised(x) * weight(f"{name}.weight") + weight(f"{name}.bias"))

    x = mel.T
    for stride in (1, 2):
        padded, kernel = np.pad(x, ((1, 1), (0, 0))), weight(f"conv{stride}.weight")
        taps = [padded[k : k + len(x) : stride] @ kernel[:, :, k].T.copy() for k in range(3)]
        x = gelu(np.sum(taps, axis=0) + weight(f"conv{stride}.bias"))
    x = x + weight("embed_positions.weight")
    states: list[Array] = []
    paid = []
    while f"model.encoder.{(layer := f'layers.{len(states)}')}.fc1.weight" in weights:
        normed = norm(x, f"{layer}.self_attn_layer_norm")
        q, k, v = (linear(normed, f"{layer}.self_attn.{p}_proj").reshape(FRAMES, -1, HEAD_WIDTH).swapaxes(0, 1) for p in "qkv")
        scores = q @ k.swapaxes(1, 2) / HEAD_WIDTH**0.5
        attention = np.exp(scores - scores.max(-1, keepdims=True))
        attention /= attention.sum(-1, keepdims=True)
        x = x + linear((attention @ v).swapaxes(0, 1).reshape(FRAMES, -1), f"{layer}.self_attn.out_proj")
        x = x + linear(gelu(linear(norm(x, f"{layer}.final_layer_norm"), f"{layer}.fc1")), f"{layer}.fc2")
        states.append(standardised(x))
        paid.append(attention[:, :speech_frames].mean((0, 1)))
    return np.hstack(states), np.mean(paid, axis=0)


def main(snapshot: Path, clip: Path, out: Path) -> None:
    with wave.open(str(clip)) as sound:
        samples = np.frombuffer(sound.readframes(sound.getnframes()), "<i2").astype(np.float32)
    first, last = len(samples) // FRAME_SAMPLES + TRAIL_FRAMES, FRAMES - 1
    padded = np.pad(samples * 0.5 / np.abs(samples).max(), (0, FRAMES * FRAME_SAMPLES - len(samples)))
    mel = import_module("faster_whisper.feature_extractor").FeatureExtractor()(padded, padding=0)
    weights = import_module("safetensors.numpy").load_file(snapshot / "model.safetensors")
    states, paid = (values[first:last] for values in encode(weights, mel, first))
    means = import_module("sklearn.cluster").KMeans(GROUPS, n_init=2, random_state=0).fit(states, sample_weight=paid)
    typical_first = np.argsort(((states - means.cluster_centers_[means.labels_]) ** 2).sum(1))
    groups = [[first + int(i) for i in typical_first if means.labels_[i] == group] for group in range(GROUPS)]
    # The last frame sees the edge of the input, and every layer attends to it.
    out.write_text(json.dumps({"version": 1, "groups": [*groups, [last]]}, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:4]))
