"""Asks the teacher for a vector of each word: `teacher.py WORK_DIR`. Writes words.json and vectors.npz there."""

import json
import re
import sys
from pathlib import Path

import numpy as np
import torch
from transformers import AutoModel, AutoTokenizer

TEACHER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
REVISION = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
# Only its list of whole English words is used, which is ordered by frequency.
ENGLISH_WORDS = "sentence-transformers/all-MiniLM-L6-v2"
MOST_ENGLISH = 10_000
WIDTH = 96


def embed(texts: list[str]) -> np.ndarray:
    tokenizer = AutoTokenizer.from_pretrained(TEACHER, revision=REVISION)
    model = AutoModel.from_pretrained(TEACHER, revision=REVISION).eval()
    order = sorted(range(len(texts)), key=lambda i: len(texts[i]))
    vectors = np.zeros((len(texts), model.config.hidden_size), np.float32)
    with torch.inference_mode():
        for start in range(0, len(order), 256):
            some = order[start : start + 256]
            batch = tokenizer([texts[i] for i in some], padding=True, return_tensors="pt")
            mask = batch["attention_mask"].unsqueeze(-1)
            vectors[some] = ((model(**batch).last_hidden_state.float() * mask).sum(1) / mask.sum(1)).numpy()
    return vectors


def main(work: Path) -> None:
    torch.set_num_threads(1)
    ranked = AutoTokenizer.from_pretrained(ENGLISH_WORDS).get_vocab()
    english = [word for word in sorted(ranked, key=ranked.__getitem__) if re.fullmatch("[a-z]+", word)]
    pieces = {piece.lstrip("▁") for piece in AutoTokenizer.from_pretrained(TEACHER, revision=REVISION).get_vocab()}
    han = sorted(
        piece
        for piece in pieces
        if re.fullmatch("[一-鿿]{1,2}", piece) and piece.encode("gb2312", "ignore").decode("gb2312") == piece
    )
    root = Path(__file__).parents[3]
    files = [Path(__file__).with_name("wordings.yaml"), root / "config/languages/en/lexicon.yaml"]
    own = {word for file in files for word in re.findall("[a-z]+", file.read_text())}
    words = sorted({*english[:MOST_ENGLISH], *own}) + han
    vectors = embed(words)
    # Each script is centred alone, so that the main directions are about meaning.
    for part in (vectors[: -len(han)], vectors[-len(han) :]):
        part -= part.mean(0)
    basis = np.linalg.eigh(vectors.T @ vectors)[1][:, -WIDTH:]
    small = vectors @ basis
    np.savez(
        work / "vectors.npz", words=words, vectors=small / np.linalg.norm(small, axis=1, keepdims=True), basis=basis
    )
    strangers = {"en": english[500:MOST_ENGLISH], "zh": [word for word in han if len(word) == 2]}
    (work / "words.json").write_text(json.dumps(strangers))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
