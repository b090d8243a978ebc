"""Synthesises the spotter's training speech: every phrase of a wake.yaml, and speech that is none of them.

Usage: PYTHONPATH=bench/clips speak.py WAKE_YAML KOKORO_VOICES OUT [ENGINE...]
Needs what bench/clips/make.py needs, pyyaml and espeak-ng. Clips that exist are kept, and the order is shuffled, so a run may be
stopped at any time and resumed, and a new wake word costs only its own clips.
"""

import hashlib
import io
import json
import random
import re
import subprocess
import sys
import wave
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import yaml
from make import Sound, save, speak_kokoro, speak_piper
from pypinyin import Style, lazy_pinyin

PLAN = yaml.safe_load((Path(__file__).parent / "speech.yaml").read_text())
# Kokoro's style vector holds the timbre, then the prosody.
HALF_STYLE = 128


class Clip(NamedTuple):
    text: str
    engine: str
    take: int

    @property
    def name(self) -> str:
        return f"{self.engine}-{hashlib.sha256(self.text.encode()).hexdigest()[:8]}-{self.take}.wav"


def language_of(text: str) -> str:
    return "zh" if re.search(r"[\u4e00-\u9fff]", text) else "en"


def planned(wake: dict[str, Any]) -> Iterator[Clip]:
    kinds = {"word": [wake["words"]], "command": wake["commands"].values(), "other": PLAN["other"].values()}
    for kind, lists in kinds.items():
        counts = PLAN["clips_per_phrase"][kind]
        for text in (text for texts in lists for text in texts):
            for engine, by_language in counts.items():
                yield from (Clip(text, engine, take) for take in range(by_language[language_of(text)]))


def accented(text: str, dice: random.Random) -> str:
    accent = PLAN["accent"]
    sounds = []
    for syllable in lazy_pinyin(text):
        initial = re.findall("^(?:[zcs]h|[^aeiouv])?", syllable)[0]
        whole = accent["syllables"].get(syllable)
        sounds.append(
            dice.choice(whole)
            if whole
            else accent["initials"].get(initial, "") + accent["finals"][syllable[len(initial) :]]
        )
    return f"[[ {dice.choice(['', ' ']).join(sounds)}{dice.choice('.,!')} ]]"


def blend(voices: list[Path], dice: random.Random) -> np.ndarray:
    share = dice.uniform(0.5, 1)
    first, second = (np.fromfile(voice, np.float32).reshape(-1, 2 * HALF_STYLE) for voice in dice.sample(voices, 2))
    return share * first + (1 - share) * second


def speak_espeak(text: str, dice: random.Random) -> Sound:
    voice = "cmn-latn-pinyin" if language_of(text) == "zh" else dice.choice(PLAN["espeak"]["english"])
    if language_of(text) == "zh":
        text = " ".join(lazy_pinyin(text, Style.TONE3, neutral_tone_with_five=True))
    options = [
        "-v",
        f"{voice}+{dice.choice(PLAN['espeak']['variants'])}",
        "-s",
        dice.randint(140, 200),
        "-p",
        dice.randint(25, 75),
    ]
    made = subprocess.run(
        ["espeak-ng", "--stdout", *map(str, options)], input=text.encode(), capture_output=True, check=True
    )
    with wave.open(io.BytesIO(made.stdout)) as sound:
        return np.frombuffer(sound.readframes(len(made.stdout)), "<i2").astype(np.float32), sound.getframerate()


def speak(clip: Clip, voices: list[Path], scratch: Path) -> Sound:
    dice = random.Random(clip.name)
    language = language_of(clip.text)
    if clip.engine == "espeak":
        return speak_espeak(clip.text, dice)
    if clip.engine == "piper":
        text = accented(clip.text, dice) if language == "zh" else clip.text + dice.choice(".,!?")
        return speak_piper(text, dice.choice(PLAN["piper"]), dice.uniform(0.75, 1.2))
    # A new speaker for each clip: the prosody of the language's own voices, and often the timbre of any others.
    native = [voice for voice in voices if voice.name[0] in {"zh": "z", "en": "ab"}[language]]
    style = blend(native, dice)
    style[:, :HALF_STYLE] = blend(dice.choice([native, voices, voices]), dice)[:, :HALF_STYLE]
    voice = scratch / f"{language}-blend.bin"
    style.tofile(voice)
    return speak_kokoro(clip.text, voice, dice.uniform(0.9, 1.25))


def main(wake_file: Path, voice_folder: Path, out: Path, engines: list[str]) -> None:
    out.mkdir(parents=True, exist_ok=True)
    voices = [voice for voice in sorted(voice_folder.glob("*_*.bin")) if voice.stem not in PLAN["held_out"]]
    clips = list(planned(yaml.safe_load(wake_file.read_text())))
    random.Random(0).shuffle(clips)
    lines = (json.dumps({"file": clip.name, "label": clip.text}, ensure_ascii=False) + "\n" for clip in clips)
    (out / "labels.jsonl").write_text("".join(lines))
    for clip in clips:
        if clip.engine in engines and not (out / clip.name).exists():
            save(out / clip.name, speak(clip, voices, out))


if __name__ == "__main__":
    main(
        Path(sys.argv[1]), Path(sys.argv[2]), Path(sys.argv[3]), sys.argv[4:] or list(PLAN["clips_per_phrase"]["word"])
    )
