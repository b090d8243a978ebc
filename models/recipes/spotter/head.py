"""Trains the verifier's head, a small network that reads Whisper's encoder, and adds it to a spotter's folder.

Usage: head.py SPOTTER SPEECH AUDIO GRAPHS WEIGHTS CACHE WINDOWS
SPOTTER is what train.py made from SPEECH and AUDIO. GRAPHS is such as models/whisper-tiny, and WEIGHTS is the same
model's fetched folder. The encoded WINDOWS are kept in CACHE, at 46 kB each, so a run can be stopped and started again;
empty it when the phrases change. Needs what train.py needs, and onnxruntime.
"""

import json
import sys
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import onnxruntime
import torch
from material import Material, gather
from network import Floats
from onnx.utils import Extractor
from torch import Tensor, nn
from torch.nn import functional
from windows import MOST_SAMPLES, Cutter

# As in drivers/onnx/verifier.ts.
PEAK = 0.5
WINDOWS_A_FILE = 250
CHANNELS, DILATIONS = 64, (1, 2, 4, 8)
EPOCHS, BATCH, PEAK_RATE = 14, 32, 4e-3


class Head(nn.Module):
    def __init__(self, usual: Tensor, phrases: int) -> None:
        super().__init__()
        # Taking off each frame's mean takes off its position.
        self.usual, self.spread = nn.Buffer(usual), nn.Buffer(torch.ones(usual.shape[1]))
        self.narrow = nn.Linear(usual.shape[1], CHANNELS)
        self.blocks = nn.ModuleList(
            nn.Sequential(
                nn.Conv1d(CHANNELS, CHANNELS, 3, padding=step, dilation=step), nn.BatchNorm1d(CHANNELS), nn.ReLU()
            )
            for step in DILATIONS
        )
        self.decide = nn.Linear(2 * CHANNELS, phrases)

    def forward(self, frames: Tensor) -> Tensor:
        """From windows of 40 ms frames to each phrase's log-odds against "no phrase"."""
        x = functional.dropout1d(((frames - self.usual) / self.spread).transpose(1, 2), 0.15, self.training)
        x = self.narrow(functional.dropout1d(x.transpose(1, 2), 0.1, self.training)).transpose(1, 2)
        for block in self.blocks:
            x = x + block(x)
        return self.decide(functional.dropout(torch.cat([x.amax(2), x.mean(2)], 1), 0.1, self.training))


class Exported(nn.Module):
    def __init__(self, head: Head) -> None:
        super().__init__()
        self.head = head

    def forward(self, sound: Tensor) -> Tensor:
        return self.head(sound.reshape(1, -1, 2, sound.shape[1]).mean(2))[0]


def open_session(model: onnx.ModelProto) -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(model.SerializeToString(), options)


class Encoder:
    def __init__(self, graphs: Path, weights: Path) -> None:
        whole = onnx.load(graphs / "verifier.onnx", load_external_data=False)
        onnx.load_external_data_for_model(whole, str(weights))
        self.front = open_session(onnx.load(graphs / "verifier-features.onnx"))
        self.session = open_session(Extractor(whole).extract_model(["features"], ["sound"]))

    def frames(self, window: Floats, pace: float = 1) -> Floats:
        """A pace above 1 makes the speech faster and leaves its pitch."""
        samples = np.zeros(self.front.get_inputs()[0].shape, np.float32)
        samples[0, 0, : len(window)] = window * PEAK / np.abs(window).max()
        features = self.front.run(None, {"samples": samples})[0]
        columns = np.arange(features.shape[2]) * max(pace, len(window) / MOST_SAMPLES)
        features = features[..., np.minimum(columns.round(), features.shape[2] - 1).astype(int)]
        sound = self.session.run(None, {"features": features})[0]
        return sound.reshape(-1, 2, sound.shape[1]).mean(1)


def encode(material: Material, spotter: Path, encoder: Encoder, files: list[Path]) -> None:
    session = open_session(onnx.load(spotter / "spotter.onnx"))
    for file in files:
        cutter = Cutter(material, session, int(file.stem))
        phrases, windows = zip(*(cutter.window() for _ in range(WINDOWS_A_FILE)))
        frames = np.stack([encoder.frames(window, np.exp(cutter.dice.uniform(-0.22, 0.28))) for window in windows])
        torch.save((torch.tensor(frames).half(), torch.tensor(phrases)), file.with_suffix(".part"))
        file.with_suffix(".part").rename(file)
        print(file, flush=True)


def train(frames: Tensor, phrases: Tensor, count: int) -> Head:
    torch.manual_seed(0)
    some = frames[:2000].float()
    head = Head(some.mean(0), count)
    head.spread.copy_((some - head.usual).std((0, 1)))
    optimiser = torch.optim.AdamW(head.parameters(), weight_decay=0.1)
    batches = len(frames) // BATCH
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, PEAK_RATE, EPOCHS * batches, pct_start=0.1)
    for epoch in range(EPOCHS):
        total = 0.0
        for rows in torch.randperm(len(frames))[: batches * BATCH].reshape(batches, BATCH):
            loss = functional.cross_entropy(functional.pad(head(frames[rows].float()), (1, 0)), phrases[rows] + 1)
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
            total += loss.item()
        print(epoch, round(total / batches, 3), flush=True)
    return head


def export(head: Head, file: Path) -> None:
    sound = torch.zeros(2 * head.usual.shape[0], head.usual.shape[1])
    names = {"input_names": ["sound"], "output_names": ["log_odds"]}
    torch.onnx.export(Exported(head).eval(), (sound,), file, **names, opset_version=18, dynamo=False)


def main(spotter: Path, speech: Path, audio: Path, graphs: Path, weights: Path, cache: Path, windows: int) -> None:
    torch.set_num_threads(1)
    described = json.loads((spotter / "spotter.json").read_text())
    phrases, words = described["phrases"], described["words"]
    cache.mkdir(parents=True, exist_ok=True)
    files = [cache / f"{index}.pt" for index in range(-(-windows // WINDOWS_A_FILE))]
    if missing := [file for file in files if not file.exists()]:
        encode(gather(phrases[:words], phrases[words:], speech, audio)[0], spotter, Encoder(graphs, weights), missing)
    frames, said = map(torch.cat, zip(*map(torch.load, files)))
    export(train(frames, said, len(phrases)), spotter / "head.onnx")
    (spotter / "spotter.json").write_text(json.dumps(described | {"head_for": graphs.name}, ensure_ascii=False) + "\n")


if __name__ == "__main__":
    paths = [Path(argument) for argument in sys.argv[1:7]]
    main(paths[0], paths[1], paths[2], paths[3], paths[4], paths[5], int(sys.argv[7]))
