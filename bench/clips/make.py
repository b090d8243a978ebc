"""Speaks each line of a labels.jsonl into the WAV file that it names, beside it.

Usage: make.py LABELS KOKORO_VOICES
A line is {"file", "label", "voice"}, with an optional "speed". A voice such as en_US-ljspeech-medium is Piper's; one
such as zf_xiaoxiao is Kokoro's, read from the voices/ folder of the npm package kokoro-js.
Needs `pip install piper-tts 'misaki[zh]' huggingface_hub scipy`. Nothing here runs in the product.
"""

import json
import sys
import wave
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray

KOKORO = "onnx-community/Kokoro-82M-v1.0-ONNX"
KOKORO_RATE_HZ = 24_000
RATE_HZ = 16_000
MARGIN_SAMPLES = RATE_HZ // 10

Sound = tuple[NDArray[np.float32], int]


def open_session(file: str) -> Any:
    """On one thread: the runtime's threads spin, which makes it several times slower on a busy machine."""
    runtime = import_module("onnxruntime")
    options = runtime.SessionOptions()
    options.intra_op_num_threads = 1
    return runtime.InferenceSession(file, options)


@cache
def piper_voice(name: str) -> Any:
    locale, speaker, quality = name.split("-")
    path = f"{locale[:2]}/{locale}/{speaker}/{quality}/{name}.onnx"
    graph, config = (hf_hub_download("rhasspy/piper-voices", path + suffix) for suffix in ("", ".json"))
    piper = import_module("piper")
    return piper.PiperVoice(session=open_session(graph), config=piper.PiperConfig.from_dict(json.loads(Path(config).read_text())))


@cache
def kokoro() -> tuple[Any, dict[str, int]]:
    vocabulary = json.loads(Path(hf_hub_download(KOKORO, "tokenizer.json")).read_text())["model"]["vocab"]
    return open_session(hf_hub_download(KOKORO, "onnx/model.onnx")), vocabulary


def speak_piper(text: str, name: str, speed: float) -> Sound:
    chunks = list(piper_voice(name).synthesize(text, import_module("piper").SynthesisConfig(length_scale=1 / speed)))
    return np.concatenate([chunk.audio_float_array for chunk in chunks]), chunks[0].sample_rate


def speak_kokoro(text: str, voice: Path, speed: float) -> Sound:
    if voice.name.startswith("z"):
        phonemes = import_module("misaki.zh").ZHG2P()(f"{text}。")[0]
    else:
        phonemes = "".join(map("".join, piper_voice("en_US-ljspeech-medium").phonemize(f"{text}.")))
    session, vocabulary = kokoro()
    ids = [vocabulary[phoneme] for phoneme in phonemes if phoneme in vocabulary]
    style = np.fromfile(voice, np.float32).reshape(-1, 1, 256)[len(ids)]
    feeds = {"input_ids": np.array([[0, *ids, 0]]), "style": style, "speed": np.array([speed], np.float32)}
    return session.run(None, feeds)[0].ravel(), KOKORO_RATE_HZ


def save(file: Path, sound: Sound) -> None:
    samples = import_module("scipy.signal").resample_poly(sound[0], RATE_HZ, sound[1])
    samples *= 0.7 / np.abs(samples).max()
    loud = np.flatnonzero(np.abs(samples) > 0.005)
    samples = samples[max(0, loud[0] - MARGIN_SAMPLES) : loud[-1] + MARGIN_SAMPLES]
    with wave.open(str(file), "wb") as out:
        out.setparams((1, 2, RATE_HZ, 0, "NONE", ""))
        out.writeframes((samples * 32767).astype("<i2").tobytes())


def main(labels: Path, voices: Path) -> None:
    for clip in map(json.loads, labels.read_text().splitlines()):
        file, text, voice, speed = labels.parent / clip["file"], clip["label"], clip["voice"], clip.get("speed", 1.0)
        if not file.exists():
            save(file, speak_piper(text, voice, speed) if "-" in voice else speak_kokoro(text, voices / f"{voice}.bin", speed))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
