"""Chooses the recordings that the spotter and the verifier's head learn from."""

import sys
from pathlib import Path
from typing import NamedTuple

from network import Floats
from sounds import Sound, read_set, samples_of, training_half, trimmed

# Of LibriSpeech's speakers, and of each noise recording. The benchmark measures on the rest.
READERS = ("1089-", "1580-", "260-", "3575-", "4970-", "5639-", "7127-", "8463-")
NOISE_SHARE = 0.5
# A trimmed wake word outside these lengths, in 10 ms frames, was not found properly.
WORD_FRAMES = range(40, 150)


class Material(NamedTuple):
    words: int
    """The first phrases are wake words, and the rest are commands."""
    unrecorded_words: list[int]
    """The wake words that only synthesisers say."""
    phrases: list[list[list[Sound]]]
    """For each phrase its sources, which are drawn from equally: real speech, and each synthesiser."""
    others: list[list[Sound]]
    talk: list[Sound]
    noises: list[Floats]


def gather(words: list[str], commands: list[str], speech: Path, audio: Path) -> tuple[Material, list[str]]:
    """The material, and the wake-word recordings among it."""
    synthetic = [[trimmed(sound) for sound in read_set(speech, (engine,))] for engine in ("piper", "kokoro", "espeak")]
    recorded = training_half(read_set(audio / "wake-en"))
    real = [sound for sound in map(trimmed, recorded) if len(sound.power) in WORD_FRAMES]

    def sources(labels: set[str], groups: list[list[Sound]]) -> list[list[Sound]]:
        return [found for group in groups if (found := [sound for sound in group if sound.label in labels])]

    # Real speech counts most, and then the better voices.
    groups = [*synthetic, *synthetic[:2], synthetic[1], *[real] * 9]
    phrases = [sources({text}, groups) for text in words + commands]
    if missing := [text for text, found in zip(words + commands, phrases) if not found]:
        sys.exit(f"{speech} holds no clip of {missing}. Run speak.py with the same wake.yaml.")
    rest = {sound.label for group in groups for sound in group} - {*words, *commands}
    others = sources(rest, [*synthetic, real]) + [[trimmed(sound) for sound in read_set(audio / "words-en")]]
    talk = read_set(audio / "speech-en", READERS) + read_set(audio / "aishell3-zh")
    noises = [noise[: int(NOISE_SHARE * len(noise))] for noise in map(samples_of, sorted((audio / "noise").glob("*.wav")))]
    unrecorded = [index for index, word in enumerate(words) if all(sound.label != word for sound in real)]
    return Material(len(words), unrecorded, phrases, others, talk, noises), sorted(sound.name for sound in recorded)
