"""Mixes clips into scenes of a few seconds, each with its own speed, pitch, room, microphone and noise.

It works on band powers, not on samples, which is a hundred times cheaper and close enough for a small network.
"""

from typing import NamedTuple, TypeVar

import numpy as np
from material import Material
from network import BANDS, CONTEXT_FRAMES, HOP_SAMPLES, RATE_HZ, STEP_FRAMES, Floats, mel_filters
from numpy.typing import NDArray
from scipy.signal import lfilter
from sounds import FILTERS, Sound, spectra

STEPS = 100
FRAMES = STEPS * STEP_FRAMES + CONTEXT_FRAMES
FRAMES_A_SECOND = RATE_HZ // HOP_SAMPLES
WARPS = [mel_filters(warp) for warp in np.geomspace(0.85, 1.22, 15)]
RIPPLES = np.cos(np.outer(np.arange(1, 7), np.linspace(0, np.pi, BANDS)))
# Around a phrase's last step: where it must be spotted once, and where it may be.
DUE, ALLOWED = (-1, 6), (-7, 14)

T = TypeVar("T")


class Scene(NamedTuple):
    power: Floats
    voiced: Floats
    background: NDArray[np.bool_]
    """The steps at which no phrase may be spotted."""
    phrases: list[tuple[int, int, int]]
    """Each whole phrase: its number, and its first and last step."""


class Director:
    def __init__(self, material: Material, seed: int) -> None:
        self.material, self.dice = material, np.random.default_rng(seed)
        talk = np.concatenate([self.levelled(sound.power[::2] @ FILTERS) for sound in material.talk])
        self.babble = [
            np.sum([np.roll(talk, self.dice.integers(len(talk)), 0) for _ in range(n)], 0) for n in (3, 5, 8, 16)
        ]
        self.noises = [power[::2] @ filters for power in map(spectra, material.noises) for filters in WARPS[::7]]

    def pick(self, choices: list[T]) -> T:
        return choices[self.dice.integers(len(choices))]

    @staticmethod
    def levelled(bands: Floats) -> Floats:
        return bands / (bands.sum(1).mean() + 1e-9)

    def colour(self, depth_db: float) -> Floats:
        return 10 ** (self.dice.normal(0, depth_db / np.arange(1, 7) ** 0.6) @ RIPPLES / 10)

    def said(self, sound: Sound, part: tuple[float, float] = (0, 1)) -> tuple[Floats, NDArray[np.bool_]]:
        """A part of a clip, at an uneven speed and another pitch."""
        first, last = (share * (len(sound.power) - 1) for share in part)
        count = max(2, int((last - first) / 2 * np.exp(self.dice.uniform(-0.33, 0.3))))
        pace = np.interp(np.linspace(0, 4, count), np.arange(5), np.exp(self.dice.normal(0, 0.2, 5))).cumsum()
        frames = (first + (last - first) * pace / pace[-1]).astype(int)
        bands = sound.power[frames] @ self.pick(WARPS) * self.colour(2.5)
        stress = np.interp(np.linspace(0, 5, count), np.arange(6), np.exp(self.dice.normal(0, 0.5, 6)))
        voiced = sound.voiced[frames]
        return (self.levelled(bands * stress[:, None]) if voiced.mean() > 0.3 else 0 * bands), voiced & (
            voiced.mean() > 0.3
        )

    def item(self) -> tuple[int | None, Floats, NDArray[np.bool_]]:
        material, chance = self.material, self.dice.random()
        if chance < 0.46:
            # A word with no real recording has the furthest to go to real voices, so it comes twice as often.
            word = self.pick([*range(material.words), *material.unrecorded_words])
            phrase = word if chance < 0.3 else int(self.dice.integers(material.words, len(material.phrases)))
            return phrase, *self.said(self.pick(self.pick(material.phrases[phrase])))
        if chance < 0.58:
            sound = self.pick(self.pick(material.others))
            return None, *self.said(sound)
        sound = self.pick(material.talk)
        share = min(1, self.dice.uniform(60, 300) / len(sound.power))
        start = self.dice.uniform(0, 1 - share)
        return None, *self.said(sound, (start, start + share))

    def stretch_of(self, bands: Floats) -> Floats:
        start = self.dice.integers(len(bands) - FRAMES)
        return self.levelled(bands[start : start + FRAMES] * self.colour(3))

    def clatter(self) -> Floats:
        """Knocks, drops and sweeps, of which the recorded noises have too few kinds."""
        knocks = (self.dice.random(FRAMES) < self.dice.uniform(0.01, 0.08)) * self.dice.lognormal(1.5, 1, FRAMES)
        for _ in range(self.dice.integers(1, 3)):
            decay = self.dice.uniform(0, 0.85)
            knocks = lfilter([1 - decay], [1, -decay], knocks)
        return knocks[:, None] * self.levelled(self.dice.gamma(4, 1, (FRAMES, BANDS)) * self.colour(7))

    def noise(self) -> Floats:
        chance = self.dice.random()
        if chance < 0.07:
            return np.zeros((FRAMES, BANDS), np.float32)
        hiss = self.levelled(self.dice.gamma(4, 1, (FRAMES, BANDS)) * self.colour(6))
        if chance < 0.2:
            return hiss * 10 ** -self.dice.uniform(0.2, 4.5)
        if chance < 0.36:
            return self.levelled(hiss + self.clatter() + self.clatter()) * 10 ** -self.dice.uniform(0, 1.8)
        if chance < 0.62:
            crowd = self.levelled(lfilter([1], [1, -0.7], self.stretch_of(self.pick(self.babble)), 0))
            return (crowd + hiss * self.dice.uniform(0, 0.5)) * 10 ** -self.dice.uniform(0.1, 1.5)
        return self.stretch_of(self.pick(self.noises)) * 10 ** -self.dice.uniform(-0.2, 2.2)

    def recoloured(self, scene: Scene) -> Scene:
        return scene._replace(power=(scene.power * self.colour(2) * np.exp(self.dice.normal())).astype(np.float32))

    def scene(self) -> Scene:
        speech, voiced = np.zeros((FRAMES, BANDS)), np.zeros(FRAMES, np.float32)
        background, phrases = np.ones(STEPS, bool), []
        at = int(self.dice.uniform(3, 50)) if self.dice.random() > 0.05 else FRAMES
        while at < FRAMES - 20:
            phrase, bands, sounding = self.item()
            if phrase is not None and phrase >= self.material.words:
                at += 12
            if phrase is not None and at + len(bands) + 8 > FRAMES:
                break
            end = min(FRAMES, at + len(bands))
            speech[at:end] += bands[: end - at] * np.exp(self.dice.normal(0, 0.4))
            voiced[at:end] = sounding[: end - at]
            if phrase is not None:
                first, last = ((frame - CONTEXT_FRAMES) // STEP_FRAMES for frame in (at + 2, end - 4))
                background[max(0, last + ALLOWED[0]) : last + ALLOWED[1]] = False
                phrases.append((phrase, first, last))
            at = end + int(self.dice.uniform(-5, 4) if self.dice.random() < 0.4 else self.dice.uniform(4, 45))
        if self.dice.random() < 0.6:
            decay = self.dice.uniform(0.1, 0.78)
            speech += self.dice.uniform(0, 1) * lfilter([0, 1 - decay], [1, -decay], speech, 0)
        # Speech and noise add with a random phase, and no voice is as smooth as a synthesiser's.
        power = (speech + self.noise()) * np.exp(self.dice.normal(0, self.dice.uniform(0, 0.35), speech.shape))
        if self.dice.random() < 0.3:
            band = self.dice.integers(BANDS)
            power[:, band : band + self.dice.integers(1, 4)] *= 0.1
        power *= 10 ** self.dice.uniform(-0.7, 3.4)
        return Scene(power.astype(np.float32), voiced[CONTEXT_FRAMES - 1 : -1 : STEP_FRAMES], background, phrases)
