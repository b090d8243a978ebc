"""Reads recordings as spectra, finds the speech in them, and keeps some speakers out of training."""

import json
import wave
from pathlib import Path
from typing import NamedTuple

import numpy as np
from network import FFT_SAMPLES, WINDOW, Floats, mel_filters
from numpy.typing import NDArray
from scipy import fft, ndimage
from scipy.cluster import hierarchy

# Half the network's hop, so that a change of speed can pick the nearest frame.
FINE_HOP_SAMPLES = 160
SPEECH_WITHIN_DB = 28
SPEAKER_GROUPS = 16
FILTERS = mel_filters()


class Sound(NamedTuple):
    name: str
    label: str
    samples: Floats
    power: Floats
    voiced: NDArray[np.bool_]


def samples_of(file: Path) -> Floats:
    with wave.open(str(file)) as source:
        return np.frombuffer(source.readframes(source.getnframes()), "<i2").astype(np.float32) / 32768


def spectra(samples: Floats) -> Floats:
    frames = np.lib.stride_tricks.sliding_window_view(np.pad(samples, FFT_SAMPLES // 2), FFT_SAMPLES)
    return np.abs(fft.rfft(frames[::FINE_HOP_SAMPLES] * WINDOW)) ** 2


def read_set(folder: Path, prefixes: tuple[str, ...] = ("",)) -> list[Sound]:
    sounds = []
    for line in map(json.loads, (folder / "labels.jsonl").read_text().splitlines()):
        if line["file"].startswith(prefixes) and (folder / line["file"]).exists():
            samples = samples_of(folder / line["file"])
            power = spectra(samples)
            level = ndimage.uniform_filter1d(10 * np.log10((power @ FILTERS)[:, 1:].sum(1) + 1e-9), 3)
            loud = level > max(level.max() - SPEECH_WITHIN_DB, min(np.percentile(level, 5) + 8, level.max() - 15))
            voiced = loud | ndimage.binary_closing(loud, np.ones(15))
            sounds.append(Sound(Path(line["file"]).stem, str(line["label"]), samples, power, voiced))
    return sounds


def trimmed(sound: Sound) -> Sound:
    """The stretch of speech with the most energy, which leaves out the click of a record button."""
    stretches, _ = ndimage.label(sound.voiced | ndimage.binary_closing(sound.voiced, np.ones(30)))
    energy = np.bincount(stretches, np.sqrt(sound.power[:, 8:].sum(1)))
    frames = np.flatnonzero(stretches == 1 + energy[1:].argmax())
    part = slice(max(0, frames[0] - 5), frames[-1] + 9)
    samples = sound.samples[part.start * FINE_HOP_SAMPLES : part.stop * FINE_HOP_SAMPLES]
    return sound._replace(samples=samples, power=sound.power[part], voiced=sound.voiced[part])


def training_half(sounds: list[Sound]) -> list[Sound]:
    """The wake-word recordings name no speaker, so they are grouped by voice, microphone and room; groups stay whole."""

    def fingerprint(sound: Sound) -> Floats:
        levels = np.log(sound.power @ FILTERS + 1e-7)
        order = levels.mean(1).argsort()
        return np.concatenate([levels[order[-30:]].mean(0), levels[order[len(order) // 10 : len(order) // 3]].mean(0)])

    prints, labels = np.stack([fingerprint(sound) for sound in sounds]), np.array([sound.label for sound in sounds])
    for label in set(labels):
        prints[labels == label] -= prints[labels == label].mean(0)
    groups = hierarchy.fcluster(hierarchy.ward(prints), SPEAKER_GROUPS, "maxclust")
    halves: tuple[list[Sound], list[Sound]] = ([], [])
    for group in np.bincount(groups).argsort()[::-1]:
        min(halves, key=len).extend(sound for sound, its in zip(sounds, groups) if its == group)
    return halves[0]
