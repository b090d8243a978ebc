"""cantools as a peer of `cabind bench can`: one JSON job on stdin, one JSON answer on stdout."""

import json
import sys
import time
from pathlib import Path
from typing import Any

import cantools  # type: ignore[import-not-found, unused-ignore]

Json = dict[str, Any]


def load(job: Json) -> Any:
    """cantools takes every DBC for Windows-1252 unless told otherwise."""
    try:
        text = Path(job["dbc"]).read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        return cantools.database.load_file(job["dbc"], database_format="dbc", strict=False)
    return cantools.database.load_string(text, database_format="dbc", strict=False)


def transcode(message: Any, payload: str) -> Json:
    """Decodes a payload and encodes the result again. Values travel as text, which keeps 64 bits and NaN."""
    try:
        values = message.decode(bytes.fromhex(payload), decode_choices=False)
    except Exception:  # noqa: BLE001 (cantools raises its own errors and those of bitstruct)
        return {}
    answer: Json = {"values": {name: repr(value) for name, value in values.items()}}
    try:
        answer["encoded"] = message.encode(values, strict=False).hex()
    except Exception:  # noqa: BLE001
        answer["encoded"] = None
    return answer


def agree(job: Json) -> Json:
    try:
        database = load(job)
    except cantools.database.errors.UnsupportedDatabaseFormatError:
        return {"refused": True}
    messages = {}
    for message in database.messages:
        key = f"{message.frame_id}{'x' if message.is_extended_frame else ''}"
        messages[key] = {
            "name": message.name,
            "length": message.length,
            "choices": {
                signal.name: {str(raw): str(name) for raw, name in (signal.choices or {}).items()}
                for signal in message.signals
            },
            "frames": [transcode(message, payload) for payload in job["payloads"].get(key, [])],
        }
    return {"messages": messages}


def rate(job: Json) -> Json:
    database = load(job)
    frames = [(frame_id, bytes.fromhex(payload)) for frame_id, payload in job["frames"]]
    rates = []
    signals = sum(len(database.decode_message(frame_id, data, decode_choices=False)) for frame_id, data in frames)
    for _ in range(job["rounds"]):
        start = time.perf_counter()
        for frame_id, data in frames:
            database.decode_message(frame_id, data, decode_choices=False)
        rates.append(len(frames) / (time.perf_counter() - start))
    return {"rates": rates, "signals": signals}


def main() -> None:
    job = json.load(sys.stdin)
    answers = [{"agree": agree, "rate": rate}[job["task"]](part) for part in job["parts"]]
    json.dump({"version": cantools.__version__, "answers": answers}, sys.stdout)


if __name__ == "__main__":
    main()
