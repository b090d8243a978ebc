"""The spotter's features and network, and their export as one streaming ONNX graph."""

import io
from pathlib import Path
from typing import TypeAlias

import numpy as np
import onnx
import torch
from numpy.typing import NDArray
from onnx import TensorProto, compose, helper, numpy_helper
from torch import Tensor, nn

RATE_HZ, FFT_SAMPLES, HOP_SAMPLES, BANDS = 16_000, 512, 320, 32
LOWEST_HZ, HIGHEST_HZ = 100, 6800
WINDOW = np.hanning(FFT_SAMPLES).astype(np.float32)
# The power of a band at about -90 dBFS, so that digital silence is no stranger than a quiet room.
FLOOR = 1e-6
# The convolutions are unpadded: n steps need 2 n frames and these, and only the LSTM carries state.
STEP_FRAMES, CONTEXT_FRAMES = 2, 6
WIDTH = 96
# The first columns of the output. Each phrase then has one, with its log-odds against "no phrase".
VOICE, LENGTH, FIRST_PHRASE = 0, 1, 2

Floats: TypeAlias = NDArray[np.floating]


def mel_filters(warp: float = 1) -> Floats:
    """Bins by bands. A warp above 1 makes a voice higher and its speaker smaller."""
    mels = np.linspace(np.log1p(LOWEST_HZ / 700), np.log1p(HIGHEST_HZ / 700), BANDS + 2)
    edges = 700 * np.expm1(mels) / warp
    hertz = np.fft.rfftfreq(FFT_SAMPLES, 1 / RATE_HZ)
    return np.stack([np.interp(hertz, edges[band : band + 3], [0, 1, 0]) for band in range(BANDS)], 1).astype(
        np.float32
    )


class Spotter(nn.Module):
    def __init__(self, phrases: int) -> None:
        super().__init__()
        self.convolve = nn.Sequential(
            nn.Conv1d(BANDS + 1, WIDTH, 4, STEP_FRAMES, bias=False),
            nn.BatchNorm1d(WIDTH),
            nn.ReLU(),
            nn.Conv1d(WIDTH, WIDTH, 3, bias=False),
            nn.BatchNorm1d(WIDTH),
            nn.ReLU(),
        )
        self.recur = nn.LSTM(WIDTH, WIDTH, batch_first=True)
        self.decide = nn.Linear(WIDTH, FIRST_PHRASE + phrases)
        with torch.no_grad():
            # An open forget gate, so that the start of a word reaches its end from the first batch on.
            self.recur.bias_hh_l0[WIDTH : 2 * WIDTH] += 1.5
            self.decide.bias[FIRST_PHRASE:] -= 5

    def forward(self, power: Tensor, state: Tensor) -> tuple[Tensor, Tensor]:
        """From the power of each band in each frame to a row of outputs for each step."""
        levels = torch.log(power + FLOOR)
        level = levels.mean(2, keepdim=True)
        features = self.convolve(torch.cat([levels - level, level + 4], 2).transpose(1, 2)).transpose(1, 2)
        steps, (hidden, cells) = self.recur(features, (state[:1], state[1:]))
        return self.decide(steps), torch.cat([hidden, cells])


def front_end(like: onnx.ModelProto) -> onnx.ModelProto:
    tables = {"hop": np.array(HOP_SAMPLES), "window": WINDOW, "last": np.array([3]), "filters": mel_filters()}
    nodes = [
        helper.make_node("STFT", ["samples", "hop", "window"], ["spectra"]),
        helper.make_node("ReduceSumSquare", ["spectra", "last"], ["bins"], keepdims=0),
        helper.make_node("MatMul", ["bins", "filters"], ["bands"]),
    ]
    graph = helper.make_graph(
        nodes,
        "spotter",
        [helper.make_tensor_value_info("samples", TensorProto.FLOAT, [1, "samples", 1])],
        [helper.make_tensor_value_info("bands", TensorProto.FLOAT, [1, "frames", BANDS])],
        [numpy_helper.from_array(table, name) for name, table in tables.items()],
    )
    return helper.make_model(graph, opset_imports=like.opset_import, ir_version=like.ir_version)


def export(spotter: Spotter, file: Path) -> None:
    traced = io.BytesIO()
    torch.onnx.export(
        spotter.eval(),
        (torch.ones(1, 12, BANDS), torch.zeros(2, 1, WIDTH)),
        traced,
        input_names=["power", "state"],
        output_names=["steps", "next_state"],
        dynamic_axes={"power": {1: "frames"}, "steps": {1: "steps"}},
        opset_version=18,
        dynamo=False,
    )
    network = onnx.load_from_string(traced.getvalue())
    onnx.save(compose.merge_models(front_end(network), network, [("bands", "power")]), file)
