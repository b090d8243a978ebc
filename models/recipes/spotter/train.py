"""Trains the spotter, and writes spotter.onnx and spotter.json.

Usage: train.py WAKE_YAML SPEECH AUDIO OUT BATCHES [CHECKPOINT]
SPEECH is what speak.py made. AUDIO holds WAV copies of the public sets that the card lists. With CHECKPOINT the run
can be stopped and started again. Needs `pip install torch onnx scipy pyyaml`.
"""

import json
import sys
from collections import deque
from pathlib import Path

import network
import numpy as np
import torch
import yaml
from material import NOISE_SHARE, READERS, Material, gather
from network import FIRST_PHRASE, LENGTH, VOICE, WIDTH, Spotter
from scenes import DUE, FRAMES_A_SECOND, STEPS, Director, Scene
from torch import Tensor
from torch.nn import functional

BATCH, PEAK_RATE = 24, 4e-3
# Mixing a scene costs as much as learning from it, so a batch has only this many new ones, and the rest come again.
NEW_SCENES, KEPT_SCENES = 14, 2000
# Of the scenes that come again, this many are ones that set off a false alarm above these log-odds.
HARD_SCENES, ALARM_LOG_ODDS = 3, -2.5
# Real voices score lower on a word that was learnt from synthesisers, so its log-odds are raised.
UNRECORDED_LOG_ODDS = 2


def losses(outputs: Tensor, scenes: list[Scene]) -> dict[str, Tensor]:
    log_probs = functional.pad(outputs[..., FIRST_PHRASE:], (1, 0)).log_softmax(-1)
    alarms = -log_probs[..., 0] * torch.tensor(np.stack([scene.background for scene in scenes]))
    said = torch.tensor([(row, *phrase) for row, scene in enumerate(scenes) for phrase in scene.phrases])
    rows, phrases, firsts, lasts = said.T[:, :, None]
    due = (lasts + torch.arange(*DUE)).clamp(0, STEPS - 1)
    seconds = (due - firsts) * network.STEP_FRAMES / FRAMES_A_SECOND
    voiced = torch.tensor(np.stack([scene.voiced for scene in scenes]))
    return {
        "miss": -log_probs[rows, due, phrases + 1].topk(2).values.mean(),
        "alarm": 0.6 * alarms.amax(1).mean() + 3 * alarms.mean(),
        "voice": 2 * functional.binary_cross_entropy_with_logits(outputs[..., VOICE], voiced),
        "length": functional.l1_loss(outputs[rows, due, LENGTH], seconds),
    }


def train(material: Material, batches: int, checkpoint: Path | None) -> Spotter:
    torch.manual_seed(0)
    spotter = Spotter(len(material.phrases))
    optimiser = torch.optim.AdamW(spotter.parameters(), weight_decay=0.05)
    done = 0
    if checkpoint and checkpoint.exists():
        done, weights, moments = torch.load(checkpoint)
        spotter.load_state_dict(weights)
        optimiser.load_state_dict(moments)
    director, state, recent = Director(material, done), torch.zeros(2, BATCH, WIDTH), []
    kept = deque((director.scene() for _ in range(10 * BATCH)), KEPT_SCENES)
    hard = deque(kept, KEPT_SCENES // 2)
    for batch in range(done + 1, batches + 1):
        optimiser.param_groups[0]["lr"] = PEAK_RATE * min(batch / 50, 1, 0.01 + 1.5 * (1 - batch / batches))
        scenes = [director.scene() for _ in range(NEW_SCENES)]
        for pool, count in ((hard, HARD_SCENES), (kept, BATCH - NEW_SCENES - HARD_SCENES)):
            scenes += [director.recoloured(pool[index]) for index in director.dice.integers(len(pool), size=count)]
        kept.extend(scenes[:NEW_SCENES])
        # Half the scenes go on from the last one's state, as in an hour of talk; the others start afresh.
        state = state.detach() * (torch.rand(1, BATCH, 1) < 0.5)
        outputs, state = spotter(torch.tensor(np.stack([scene.power for scene in scenes])), state)
        peaks = outputs.detach()[..., FIRST_PHRASE:].amax(2).numpy()
        hard.extend(
            scene for scene, row in zip(scenes[:NEW_SCENES], peaks) if (row[scene.background] > ALARM_LOG_ODDS).any()
        )
        parts = losses(outputs, scenes)
        optimiser.zero_grad()
        torch.stack(list(parts.values())).sum().backward()
        torch.nn.utils.clip_grad_norm_(spotter.parameters(), 2)
        optimiser.step()
        recent.append([part.item() for part in parts.values()])
        if batch % 100 == 0:
            print(batch, dict(zip(parts, np.mean(recent[-100:], 0).round(3).tolist())), flush=True)
            if checkpoint:
                torch.save((batch, spotter.state_dict(), optimiser.state_dict()), checkpoint)
    return spotter


def main(wake_file: Path, speech: Path, audio: Path, out: Path, batches: int, checkpoint: Path | None) -> None:
    # The operations are too small to share between threads.
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    wake = yaml.safe_load(wake_file.read_text())
    words, commands = wake["words"], [text for texts in wake["commands"].values() for text in texts]
    material, recordings = gather(words, commands, speech, audio)
    out.mkdir(parents=True, exist_ok=True)
    spotter = train(material, batches, checkpoint)
    spotter.decide.bias.data[FIRST_PHRASE:][material.unrecorded_words] += UNRECORDED_LOG_ODDS
    network.export(spotter, out / "spotter.onnx")
    described = {
        "version": 1,
        "step_samples": network.STEP_FRAMES * network.HOP_SAMPLES,
        "context_samples": (network.CONTEXT_FRAMES - 1) * network.HOP_SAMPLES + network.FFT_SAMPLES,
        "state_size": WIDTH,
        "phrases": words + commands,
        "words": len(words),
        "trained_on": {"prefixes": [*READERS, *(f"{name}." for name in recordings)], "noise_share": NOISE_SHARE},
    }
    (out / "spotter.json").write_text(json.dumps(described, ensure_ascii=False) + "\n")


if __name__ == "__main__":
    paths = [Path(argument) for argument in sys.argv[1:5]]
    main(paths[0], paths[1], paths[2], paths[3], int(sys.argv[5]), Path(sys.argv[6]) if sys.argv[6:] else None)
