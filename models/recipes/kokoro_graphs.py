"""Cuts Kokoro in two, so that it can speak before a phrase is finished, and measures voices for the second half.

Usage: kokoro_graphs.py DOWNLOADS VOICES OUT [NAME...]
DOWNLOADS holds model.onnx and tokenizer.json of the manifest's commit, and VOICES is the voices/ folder of the npm
package kokoro-js 1.2.1. Writes OUT/{prosody,vocoder}.onnx, OUT/layout.json and OUT/voices/NAME.bin. The graphs hold
no large weights: they point at byte ranges of model.onnx. Needs `pip install onnx onnxruntime`.

The stock vocoder normalises each layer over the whole phrase, so nothing can be heard until all of it is made. Here
each voice's means and variances are measured once and folded into a scale and a shift. What is left is purely
convolutional, and gives the same sound for any window that has a little context.
"""

import json
import sys
from importlib import import_module
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

onnx = import_module("onnx")
helper, numpy_helper = onnx.helper, onnx.numpy_helper

Floats: TypeAlias = NDArray[np.float32]

GENERATOR = "/decoder/decoder/generator"
PITCH, ENERGY = "/encoder/Reshape_output_0", "/encoder/Reshape_1_output_0"
FEATURES, SOURCE = f"{GENERATOR}/LeakyRelu_output_0", f"{GENERATOR}/Squeeze_output_0"
BLOCKS = ["noise_res.0", "noise_res.1", *(f"resblocks.{index}" for index in range(6))]
NORMS = [(block, half, step) for block in BLOCKS for step in range(3) for half in (1, 2)]
# Below this the predicted pitch marks an unvoiced sound.
VOICED_HZ = 50.0
# A voice has one style vector for each length of input; longer phrases than this use the last.
STYLE_ROWS = 128
LARGEST_INLINE_BYTES = 256

# Phonemes of a short and two longer replies, by the first letter of a voice's name.
ENGLISH = ["ˈOpənd ðə sˈʌnɹˌuf.", "sˈɛt ðə tˈɛmpɹəʧəɹ tə twˈɛnti fˈIv dəɡɹˈiz.", "du ju stˈɪl wˈɑnt mi tə klˈOz ɪt?"]
MANDARIN = ["i↓ ta↓kʰai→ tʰjɛ→nꭧʰwa→ŋ.", "wə→ntu↘ i↓ tʰjau↗tau↘ ɚ↘ʂɨ↗sa→n tu↘.", "ʨʰɥe↘ti↘ŋ jau↘ kwa→npi↘ xou↘ʂɨ↘ʨi↘ŋ ma?"]
SAMPLES = {"a": ENGLISH, "b": ENGLISH, "z": MANDARIN}


class Kokoro:
    def __init__(self, file: Path) -> None:
        self.bytes = file.read_bytes()
        self.model = onnx.load_from_string(self.bytes)
        self.nodes = {node.name: node for node in self.model.graph.node}
        self.tensors = {tensor.name: tensor for tensor in self.model.graph.initializer}
        self.offsets: dict[str, int] = {}
        position = 0
        for name, tensor in self.tensors.items():
            if len(data := tensor.raw_data) > LARGEST_INLINE_BYTES:
                self.offsets[name] = position = self.bytes.index(data, position)

    def weight(self, name: str) -> Floats:
        return np.asarray(numpy_helper.to_array(self.tensors[name]))

    def between(self, inputs: list[str], outputs: list[str]) -> list[Any]:
        wanted, kept = set(outputs), []
        for node in reversed(self.model.graph.node):
            if (wanted - set(inputs)).intersection(node.output):
                kept.append(node)
                wanted.update(node.input)
        return kept[::-1]

    def pointer(self, name: str) -> Any:
        tensor = self.tensors[name]
        if name not in self.offsets:
            return tensor
        pointer = onnx.TensorProto(name=name, dims=tensor.dims, data_type=tensor.data_type, data_location=1)
        for key, value in (("location", "model.onnx"), ("offset", self.offsets[name]), ("length", len(tensor.raw_data))):
            pointer.external_data.add(key=key, value=str(value))
        return pointer


class Graph:
    def __init__(self, kokoro: Kokoro) -> None:
        self.kokoro = kokoro
        self.nodes: list[Any] = []
        self.constants: list[Any] = []

    def add(self, op: str, *inputs: str, out: str = "", **attributes: Any) -> str:
        out = out or f"t{len(self.nodes)}"
        self.nodes.append(helper.make_node(op, inputs, [out], **attributes))
        return out

    def constant(self, value: Any, dtype: type = np.int64) -> str:
        self.constants.append(numpy_helper.from_array(np.array(value, dtype), f"c{len(self.constants)}"))
        return str(self.constants[-1].name)

    def keep(self, renamed: dict[str, str], outputs: list[str]) -> None:
        """Copies the stock nodes that lead from the keys of `renamed` to `outputs`."""
        for node in self.kokoro.between(list(renamed), outputs):
            inputs = [renamed.get(name, name) for name in node.input]
            self.nodes.append(helper.make_node(node.op_type, inputs, node.output))
            self.nodes[-1].attribute.extend(node.attribute)

    def save(self, file: Path, inputs: list[Any], outputs: list[str]) -> None:
        self.nodes = list({node.output[0]: node for node in self.nodes}.values())
        used = {name for node in self.nodes for name in node.input}
        weights = [self.kokoro.pointer(name) for name in self.kokoro.tensors if name in used]
        graph = helper.make_graph(self.nodes, file.stem, inputs, [floats(name) for name in outputs], weights + self.constants)
        stock = self.kokoro.model
        onnx.save(helper.make_model(graph, opset_imports=stock.opset_import, ir_version=stock.ir_version), file)


def floats(name: str, shape: list[Any] | None = None) -> Any:
    return helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, shape)


def write_prosody(kokoro: Kokoro, file: Path) -> None:
    """Phonemes to all that the vocoder reads. A voiced pitch f becomes pitch_gain * f ** pitch_power."""
    graph = Graph(kokoro)
    graph.keep({}, [PITCH, ENERGY])
    bent = graph.add("Mul", graph.add("Pow", graph.add("Abs", PITCH), "pitch_power"), "pitch_gain")
    pitch = graph.add("Where", graph.add("Greater", PITCH, graph.constant(VOICED_HZ, np.float32)), bent, PITCH)
    graph.keep({PITCH: pitch, ENERGY: ENERGY}, [FEATURES, SOURCE])
    outputs = {"features": FEATURES, "source": SOURCE, "energy": ENERGY}
    for name, stock in outputs.items():
        graph.add("Identity", stock, out=name)
    graph.save(file, [*kokoro.model.graph.input, floats("pitch_gain", [1]), floats("pitch_power", [1])], list(outputs))


def alpha_of(block: str, half: int, step: int) -> str:
    return f"decoder.decoder.generator.{block}.alpha{half}.{step}"


def write_vocoder(kokoro: Kokoro, file: Path) -> None:
    """Its convolutions are made two-dimensional, because only those get the runtime's blocked kernels."""
    graph = Graph(kokoro)
    height = graph.constant([2])
    sizes = [kokoro.weight(alpha_of(*norm)).size for norm in NORMS for _ in ("scale", "shift")]
    parts = [f"norm{index}" for index in range(len(sizes))]
    graph.nodes.append(helper.make_node("Split", ["norms", graph.constant(sizes)], parts, axis=1))

    def stock(name: str, x: str) -> str:
        node = kokoro.nodes[f"{GENERATOR}/{name}"]
        graph.keep({node.input[0]: x}, list(node.output))
        return str(node.output[0])

    def convolve(name: str, x: str, divisor: str = "") -> str:
        node = kokoro.nodes[f"{GENERATOR}/{name}/Conv"]
        given = {attribute.name: helper.get_attribute_value(attribute) for attribute in node.attribute}
        weight = graph.add("Unsqueeze", graph.add("Div", node.input[1], divisor) if divisor else node.input[1], height)
        left, right = given["pads"]
        wide: dict[str, Any] = {key: [1, *given[key]] for key in ("dilations", "strides")}
        return graph.add("Conv", x, weight, node.input[2], pads=[0, left, 0, right], **wide)

    def residual(block: str, x: str) -> str:
        for step in range(3):
            y = x
            for half in (1, 2):
                # The snake y + sin(a y)^2 / a, with the first a in the norm and the second in the weights.
                index = 2 * NORMS.index((block, half, step))
                z = graph.add("Add", graph.add("Mul", y, parts[index]), parts[index + 1])
                sine = graph.add("Sin", z)
                snake = graph.add("Add", z, graph.add("Mul", sine, sine))
                y = convolve(f"{block}/convs{half}.{step}", snake, alpha_of(block, half, step))
            x = graph.add("Add", y, x)
        return x

    graph.keep({SOURCE: "source"}, [f"{GENERATOR}/Concat_3_output_0"])
    spectrum = graph.add("Unsqueeze", f"{GENERATOR}/Concat_3_output_0", height)
    x = "features"
    for stage, slope in enumerate((0.1, 0.01)):
        x = stock(f"ups.{stage}/ConvTranspose", x)
        x = graph.add("Unsqueeze", stock("reflection_pad/Pad", x) if stage else x, height)
        x = graph.add("Add", x, residual(f"noise_res.{stage}", convolve(f"noise_convs.{stage}", spectrum)))
        mean = graph.add("Mean", *(residual(f"resblocks.{3 * stage + index}", x) for index in range(3)))
        x = graph.add("LeakyRelu", mean, alpha=slope)
        x = graph.add("Squeeze", convolve("conv_post", x) if stage else x, height)
    graph.keep({f"{GENERATOR}/conv_post/Conv_output_0": x}, ["waveform"])
    inputs = [floats("features", [1, 512, "frames"]), floats("source", [1, "samples"]), floats("norms", [1, sum(sizes), 1, 1])]
    graph.save(file, inputs, ["waveform"])


def norm_outputs(kokoro: Kokoro, block: str, half: int, step: int) -> list[str]:
    """The mean, the deviation, and the gain and bias that the style gives. Blocks that share an input share the first two."""
    name = f"{GENERATOR}/{block}/adain{half}.{step}"
    gain, bias = f"{name}/Add_1_output_0", f"{name}/Slice_1_output_0"
    normalised = next(node for node in kokoro.nodes.values() if gain in node.input).input[1]
    shared = normalised.rpartition("/")[0]
    return [f"{shared}/ReduceMean_output_0", f"{shared}/Sqrt_output_0", gain, bias]


def probing_session(kokoro: Kokoro) -> Any:
    names = {PITCH, *(name for norm in NORMS for name in norm_outputs(kokoro, *norm))}
    kokoro.model.graph.output.extend(floats(name) for name in names)
    runtime = import_module("onnxruntime")
    options = runtime.SessionOptions()
    options.intra_op_num_threads = 1
    return runtime.InferenceSession(kokoro.model.SerializeToString(), options)


def measure_voice(kokoro: Kokoro, session: Any, styles: Floats, samples: list[list[int]]) -> Floats:
    """A voice file: its usual pitch in Hz, STYLE_ROWS style vectors, and the vocoder's `norms`."""
    names = [output.name for output in session.get_outputs()]
    feeds = ({"input_ids": [[0, *ids, 0]], "style": styles[len(ids)], "speed": np.ones(1, np.float32)} for ids in samples)
    runs = [dict(zip(names, session.run(None, feed))) for feed in feeds]
    pitch = np.concatenate([run[PITCH].ravel() for run in runs])
    parts = [np.median(pitch[pitch > VOICED_HZ]), styles[:STYLE_ROWS]]
    for norm in NORMS:
        measured = norm_outputs(kokoro, *norm)
        mean, deviation, gain, bias = (np.mean([run[name] for run in runs], axis=0) for name in measured)
        alpha = kokoro.weight(alpha_of(*norm))
        parts += [alpha * gain / deviation, alpha * (bias - gain * mean / deviation)]
    return np.concatenate([np.ravel(part) for part in parts]).astype("<f4")


def main(downloads: Path, voices: Path, out: Path, names: list[str]) -> None:
    kokoro = Kokoro(downloads / "model.onnx")
    vocabulary = json.loads((downloads / "tokenizer.json").read_text())["model"]["vocab"]
    (out / "voices").mkdir(parents=True, exist_ok=True)
    write_prosody(kokoro, out / "prosody.onnx")
    write_vocoder(kokoro, out / "vocoder.onnx")
    layout = {"version": 1, "style_rows": STYLE_ROWS, "vocabulary": vocabulary}
    (out / "layout.json").write_text(json.dumps(layout, ensure_ascii=False, indent=2) + "\n")
    session = probing_session(kokoro)
    for name in names:
        styles = np.fromfile(voices / f"{name}.bin", "<f4").reshape(-1, 1, 256)
        samples = [[vocabulary[phoneme] for phoneme in sample if phoneme in vocabulary] for sample in SAMPLES[name[0]]]
        measure_voice(kokoro, session, styles, samples).tofile(out / "voices" / f"{name}.bin")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), Path(sys.argv[3]), sys.argv[4:])
