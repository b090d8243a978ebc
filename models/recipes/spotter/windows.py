"""Makes sounds like those that the cascade hands to the verifier: a phrase, or something that might pass for one.

Whisper hears finer detail than the spotter does, so these are mixed as samples, not as band powers.
"""

from typing import Any, TypeVar

import numpy as np
from material import Material
from network import FIRST_PHRASE, HOP_SAMPLES, LENGTH, RATE_HZ, STEP_FRAMES, WIDTH, Floats
from scipy import fft

MOST_SAMPLES = 38_400
NO_PHRASE = -1
MELS = np.log1p(np.linspace(0, RATE_HZ / 2, 257) / 700)

T = TypeVar("T")


def levelled(samples: Floats) -> Floats:
    return samples / (samples[::7].std() + 1e-9)


class Cutter:
    def __init__(self, material: Material, spotter: Any, seed: int) -> None:
        self.material, self.spotter, self.dice = material, spotter, np.random.default_rng(seed)

    def pick(self, choices: list[T]) -> T:
        return choices[self.dice.integers(len(choices))]

    def span(self, least_seconds: float, most_seconds: float) -> int:
        return int(RATE_HZ * self.dice.uniform(least_seconds, most_seconds))

    def stretch_of(self, samples: Floats, count: int) -> Floats:
        start = self.dice.integers(max(1, len(samples) - count))
        return np.resize(samples[start : start + count], count)

    def talk(self, count: int) -> Floats:
        samples = self.pick(self.material.talk).samples
        return self.stretch_of(samples, count) / samples[::97].std()

    def said(self, samples: Floats) -> Floats:
        """By a larger or smaller speaker."""
        size = fft.next_fast_len(len(samples), True)
        wanted = fft.next_fast_len(int(size * np.exp(self.dice.uniform(-0.18, 0.15))), True)
        return levelled(fft.irfft(fft.rfft(samples, size), wanted)[: wanted * len(samples) // size])

    def framed(self, speech: Floats, talk_share: float) -> Floats:
        """With the cascade's margins, which may hold other speech."""
        before, after = (
            self.talk(count) * self.dice.uniform(0.3, 1) * (self.dice.random() < talk_share)
            for count in (self.span(0.01, 0.45), self.span(0.01, 0.35))
        )
        return np.concatenate([before[: max(0, MOST_SAMPLES - len(speech)) // 2], speech, after])

    def false_peak(self) -> Floats:
        """The part of some talk that the spotter most takes for a wake word."""
        talk = np.concatenate([self.said(self.talk(3 * RATE_HZ)) for _ in range(3)])
        heard = 0.05 * (talk + self.noise(len(talk)))
        feeds = {"samples": heard[None, :, None].astype(np.float32), "state": np.zeros((2, 1, WIDTH), np.float32)}
        steps = self.spotter.run(["steps"], feeds)[0][0]
        peak = steps[:, FIRST_PHRASE + self.dice.integers(self.material.words)].argmax()
        end = (peak + 4) * STEP_FRAMES * HOP_SAMPLES
        start = end - int(RATE_HZ * max(0.5, steps[peak, LENGTH])) - self.span(0.05, 0.4)
        return talk[max(0, start) : end + self.span(0.05, 0.2)]

    def speech(self) -> tuple[int, Floats]:
        material, chance = self.material, self.dice.random()
        word = int(self.dice.integers(material.words))
        command = int(self.dice.integers(material.words, len(material.phrases)))

        def saying(phrase: int) -> Floats:
            return self.said(self.pick(self.pick(material.phrases[phrase])).samples)

        if chance < 0.27:
            return word, self.framed(saying(word), 0.2)
        if chance < 0.55:
            return command, self.framed(saying(command), 0)
        if chance < 0.62:
            whole = saying(self.pick([word, word, command]))
            kept = int(len(whole) * self.dice.uniform(0.3, 0.52))
            return NO_PHRASE, self.framed(self.pick([whole[:kept], whole[-kept:]]), 0.3)
        if chance < 0.65:
            parts = [saying(command)[800:-1200], self.talk(self.span(0.4, 0.9))]
            return NO_PHRASE, self.framed(np.concatenate(parts[:: self.pick([1, -1])]), 0)
        if chance < 0.82:
            return NO_PHRASE, self.framed(self.said(self.pick(self.pick(material.others)).samples), 0.1)
        if chance < 0.87:
            return NO_PHRASE, self.framed(self.talk(self.span(0.4, 1.9)) * (self.dice.random() > 0.1), 0)
        return NO_PHRASE, self.false_peak()

    def noise(self, count: int) -> Floats:
        chance = self.dice.random()
        if chance < 0.2:
            return self.dice.normal(0, 10 ** -self.dice.uniform(0.8, 4), count)
        if chance < 0.45:
            crowd = np.sum([self.talk(count) for _ in range(self.dice.integers(4, 12))], 0)
            return levelled(crowd) * 10 ** -self.dice.uniform(0.15, 0.9)
        return levelled(self.stretch_of(self.pick(self.material.noises), count)) * 10 ** -self.dice.uniform(0, 1)

    def in_a_room(self, samples: Floats) -> Floats:
        """And through some microphone."""
        colour = np.interp(MELS, np.linspace(0, MELS[-1], 10), self.dice.normal(0, 0.45, 10))
        if self.dice.random() < 0.25:
            colour -= 12 * np.maximum(0, MELS - self.dice.uniform(1.75, 2.4))
        size = fft.next_fast_len(len(samples) + RATE_HZ // 2, True)
        response = np.exp(colour, dtype=np.float32)[np.arange(size // 2 + 1) * 512 // size]
        if self.dice.random() < 0.55:
            count = self.span(0.05, 0.5)
            echoes = self.dice.normal(0, 1, count) * np.exp(np.linspace(0, -7, count))
            echoes *= self.dice.uniform(0.15, 1) / np.linalg.norm(echoes)
            response = response * (1 + fft.rfft(echoes.astype(np.float32), size))
        heard = fft.irfft(fft.rfft(samples.astype(np.float32), size) * response, size)[: len(samples)]
        return heard * samples.std() / (heard.std() + 1e-9)

    def window(self) -> tuple[int, Floats]:
        """A phrase's number, or NO_PHRASE, and its sound."""
        phrase, speech = self.speech()
        speech = speech[:MOST_SAMPLES]
        return phrase, self.in_a_room(speech) + self.in_a_room(self.noise(len(speech)))
