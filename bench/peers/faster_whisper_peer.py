"""faster-whisper with base int8, as the peer of `cabind bench latency`. Needs `pip install faster-whisper safetensors`.

Usage: faster_whisper_peer.py THREADS
Prints one JSON line once it is ready, then answers each line {"file", "options"} with {"text", "ms"}.
The first run downloads openai/whisper-base and converts it, so both sides start from the same weights.
"""

import json
import os
import sys
import tempfile
import time
from importlib import import_module
from pathlib import Path
from shutil import copy
from typing import Any

REPOSITORY = "openai/whisper-base"
COMMIT = "e37978b90ca9030d5170a5c07aadb050351a65bb"
FILES = ["config.json", "generation_config.json", "tokenizer.json", "model.safetensors"]
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "cabind"


def convert(source: Path, out: Path) -> None:
    """What ct2-transformers-converter does for this model, without needing PyTorch."""
    np = import_module("numpy")
    weights = import_module("safetensors.numpy").load_file(source / "model.safetensors")
    config, generation, tokenizer = (json.loads((source / name).read_text()) for name in FILES[:3])
    sizes = (config[f"{side}_{size}"] for side in ("encoder", "decoder") for size in ("layers", "attention_heads"))
    spec = import_module("ctranslate2.specs").WhisperSpec(*sizes)

    def linear(target: Any, *names: str) -> None:
        parts = [weights[f"{name}.weight"] for name in names]
        target.weight = np.concatenate(parts)
        biases = [weights.get(f"{name}.bias", np.zeros(len(part), part.dtype)) for name, part in zip(names, parts)]
        target.bias = np.concatenate(biases)

    def norm(target: Any, name: str) -> None:
        target.gamma, target.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]

    def attention(target: Any, name: str, *groups: list[str]) -> None:
        norm(target.layer_norm, f"{name}_layer_norm")
        for layer, group in zip(target.linear, groups):
            linear(layer, *(f"{name}.{part}_proj" for part in group))

    for side, stack in (("model.encoder", spec.encoder), ("model.decoder", spec.decoder)):
        stack.position_encodings.encodings = weights[f"{side}.embed_positions.weight"]
        norm(stack.layer_norm, f"{side}.layer_norm")
        for index, layer in enumerate(stack.layer):
            name = f"{side}.layers.{index}"
            attention(layer.self_attention, f"{name}.self_attn", ["q", "k", "v"], ["out"])
            if stack is spec.decoder:
                attention(layer.attention, f"{name}.encoder_attn", ["q"], ["k", "v"], ["out"])
            norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")
            linear(layer.ffn.linear_0, f"{name}.fc1")
            linear(layer.ffn.linear_1, f"{name}.fc2")
    linear(spec.encoder.conv1, "model.encoder.conv1")
    linear(spec.encoder.conv2, "model.encoder.conv2")
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = weights["model.decoder.embed_tokens.weight"]

    ids = tokenizer["model"]["vocab"] | {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    spec.register_vocabulary(sorted(ids, key=ids.get))
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.config.lang_ids = sorted(generation["lang_to_id"].values())
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(out))
    copy(source / "tokenizer.json", out)


def converted_model() -> Path:
    folder = CACHE / f"faster-whisper-base-int8-{COMMIT[:8]}"
    if not folder.exists():
        download = import_module("huggingface_hub").hf_hub_download
        files = [download(REPOSITORY, name, revision=COMMIT) for name in FILES]
        CACHE.mkdir(parents=True, exist_ok=True)
        partial = Path(tempfile.mkdtemp(dir=CACHE))
        convert(Path(files[0]).parent, partial)
        partial.rename(folder)
    return folder


def main(threads: int) -> None:
    library = import_module("faster_whisper")
    model = library.WhisperModel(str(converted_model()), device="cpu", compute_type="int8", cpu_threads=threads)
    print(json.dumps({"version": library.__version__}), flush=True)
    for request in map(json.loads, sys.stdin):
        # Reading the file is left out of the peer's time, though it is part of cabind's.
        samples = library.decode_audio(request["file"])
        start = time.perf_counter()
        text = "".join(segment.text for segment in model.transcribe(samples, **request["options"])[0])
        print(json.dumps({"text": text.strip(), "ms": 1000 * (time.perf_counter() - start)}), flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]))
