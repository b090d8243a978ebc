"""Trains, calibrates and exports the student: `train.py WORK_DIR OUT_DIR`. models/classifier/README.md gives the steps."""

import json
import random
import sys
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
import torch
from teacher import embed
from torch import Tensor, nn
from torch.nn import functional

HIDDEN = 96
KEY_WIDTH = 32
EPOCHS = 2
BATCH = 64
DISTILLED_LINES = 3000
IGNORED = -100
# Blurring the word vectors makes the student learn neighbourhoods of words, and not the words themselves.
NOISE = 0.07


@dataclass
class Batch:
    words: Tensor
    keys: Tensor
    tags: Tensor
    intents: Tensor
    teacher: Tensor


class Student(nn.Module):
    table: Tensor

    def __init__(self, vectors: np.ndarray, keys: int, tags: int, intents: int) -> None:
        super().__init__()
        width = vectors.shape[1]
        self.scale = float(np.abs(vectors).max() / 127)
        self.register_buffer("table", torch.from_numpy(np.round(vectors / self.scale).astype(np.int8)))
        self.keys = nn.Embedding(keys, KEY_WIDTH)
        self.mix = nn.Linear(2 * width + KEY_WIDTH, 128)
        self.context = nn.GRU(128, HIDDEN, batch_first=True, bidirectional=True)
        self.join = nn.Linear(2 * HIDDEN + 128, 128)
        self.tags = nn.Linear(128, tags)
        self.intents = nn.Linear(128, intents)
        self.sentence = nn.Linear(2 * HIDDEN, width)
        self.temperatures = [1.0, 1.0]

    def logits(self, words: Tensor, keys: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        vectors = functional.embedding(words, self.table).float() * self.scale
        both = torch.cat([vectors[:, :, 0], vectors[:, :, 1] + vectors[:, :, 2]], -1)
        if self.training:
            both = both + NOISE * torch.randn_like(both)
        mixed = functional.relu(self.mix(torch.cat([4 * both, self.keys(keys)], -1)))
        states = self.context(functional.dropout(mixed, 0.1, self.training))[0]
        joined = functional.dropout(functional.relu(self.join(torch.cat([states, mixed], -1))), 0.1, self.training)
        return self.tags(joined), self.intents(joined), self.sentence(states.mean(1))

    def forward(self, words: Tensor, keys: Tensor) -> tuple[Tensor, Tensor]:
        tags, intents, _ = self.logits(words, keys)
        return (tags / self.temperatures[0]).softmax(-1), (intents / self.temperatures[1]).softmax(-1)


def batches(lines: list[dict[str, Any]], names: dict[str, list[str]], width: int) -> list[Batch]:
    """Lines of one length go together, so that nothing is padded."""
    ids = {kind: {name: i for i, name in enumerate(some)} for kind, some in names.items()}

    def triples(words: list[str]) -> list[list[int]]:
        pairs = [0, *(ids["words"].get(f"{a} {b}", 0) for a, b in pairwise(words)), 0]
        return [[ids["words"].get(word, 0), pairs[i], pairs[i + 1]] for i, word in enumerate(words)]

    def column(some: list[dict[str, Any]], kind: str, absent: int) -> Tensor:
        return torch.tensor([[ids[kind].get(name, absent) for name in line[kind]] for line in some])

    made = []
    for length in sorted({len(line["words"]) for line in lines}):
        group = [line for line in lines if len(line["words"]) == length]
        for start in range(0, len(group), BATCH):
            some = group[start : start + BATCH]
            words = torch.tensor([triples(line["words"]) for line in some])
            teacher = torch.from_numpy(np.array([line.get("teacher", np.zeros(width)) for line in some], np.float32))
            made.append(
                Batch(
                    words,
                    column(some, "keys", 0),
                    column(some, "tags", IGNORED),
                    column(some, "intents", IGNORED),
                    teacher,
                )
            )
    return made


def train(student: Student, data: list[Batch]) -> None:
    optimiser = torch.optim.AdamW(student.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, total_steps=EPOCHS * len(data))
    for _ in range(EPOCHS):
        for batch in random.sample(data, len(data)):
            tags, intents, sentence = student.logits(batch.words, batch.keys)
            tagging = functional.cross_entropy(tags.transpose(1, 2), batch.tags, reduction="sum")
            loss = tagging / (batch.tags != IGNORED).sum().clamp(min=1)
            loss = loss + functional.cross_entropy(intents.transpose(1, 2), batch.intents)
            loss = loss - 3 * functional.cosine_similarity(sentence, batch.teacher).mean()
            optimiser.zero_grad()
            loss.backward()
            nn.utils.clip_grad_norm_(student.parameters(), 1.0)
            optimiser.step()
            schedule.step()


def calibrate(student: Student, data: list[Batch], tags: list[str]) -> None:
    """One temperature a head, fitted on lines whose added words were never trained on."""
    with torch.no_grad():
        outputs = [student.logits(batch.words, batch.keys) for batch in data]
    for head, kind in enumerate(("tags", "intents")):
        logits = torch.cat([output[head].flatten(0, 1) for output in outputs])
        truth = torch.cat([getattr(batch, kind).flatten() for batch in data])
        logits, truth = logits[truth != IGNORED], truth[truth != IGNORED]
        losses = {t / 10: float(functional.cross_entropy(logits / (t / 10), truth)) for t in range(5, 50)}
        student.temperatures[head] = min(losses, key=losses.__getitem__)
        confidence, guess = (logits / student.temperatures[head]).softmax(-1).max(-1)
        claims = guess != (tags.index("unknown") if head == 0 else -1)
        print(
            f"{kind}: temperature {student.temperatures[head]}, {(guess == truth).float().mean():.3f} of {len(truth)} right"
        )
        for low, high in ((0.5, 0.7), (0.7, 0.9), (0.9, 1.01)):
            band = claims & (confidence >= low) & (confidence < high)
            print(f"  from {low}: {(guess == truth)[band].float().mean():.3f} of {int(band.sum())} right")


def main(work: Path, out: Path) -> None:
    torch.set_num_threads(1)
    torch.manual_seed(1)
    random.seed(1)
    stored = np.load(work / "vectors.npz")
    width = stored["basis"].shape[1]
    lines = [json.loads(line) for line in (work / "lines.jsonl").read_text().splitlines()]
    random.shuffle(lines)
    taught = [line for line in lines if not line["calibration"]]
    sentences = embed([line["text"] for line in taught[:DISTILLED_LINES]])
    for line, vector in zip(taught, (sentences - sentences.mean(0)) @ stored["basis"], strict=False):
        line["teacher"] = vector
    names = {"words": ["", *(word if word.isascii() else " ".join(word) for word in stored["words"].tolist())]}
    for kind in ("keys", "tags", "intents"):
        names[kind] = sorted({name for line in lines for name in line[kind] if name})
    names["keys"].insert(0, "")
    vectors = np.vstack([np.zeros((1, width), np.float32), stored["vectors"]])
    student = Student(vectors, len(names["keys"]), len(names["tags"]), len(names["intents"]))
    print(f"{len(taught)} lines to train on, {len(lines) - len(taught)} to calibrate")
    train(student, batches(taught, names, width))
    calibrate(student.eval(), batches([line for line in lines if line["calibration"]], names, width), names["tags"])
    torch.onnx.export(
        student,
        (torch.zeros((1, 5, 3), dtype=torch.int32), torch.zeros((1, 5), dtype=torch.int32)),
        str(out / "model.onnx"),
        input_names=["words", "keys"],
        output_names=["tags", "intents"],
        dynamic_axes={name: {1: "length"} for name in ("words", "keys", "tags", "intents")},
        dynamo=False,
    )
    (out / "vocabulary.json").write_text(
        json.dumps({"version": 1, **names}, ensure_ascii=False, separators=(",", ":")) + "\n"
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
