"""openWakeWord listening to 16 kHz mono 16-bit sound on stdin, 80 ms at a time, for one word on one thread.

Prints its version once it is ready, and the seconds that it has heard for each SIGUSR1.
Needs `pip install openwakeword==0.4.0`, the last release whose package holds the models.
"""

import signal
import sys
from importlib.metadata import version

import numpy as np
import openwakeword

RATE_HZ, BLOCK_SAMPLES = 16_000, 1280


def main() -> None:
    model = openwakeword.Model([openwakeword.models["hey_jarvis"]["model_path"]])
    heard = 0
    signal.signal(signal.SIGUSR1, lambda *_: print(heard / RATE_HZ, flush=True))
    print(version("openwakeword"), flush=True)
    while len(block := sys.stdin.buffer.read(2 * BLOCK_SAMPLES)) == 2 * BLOCK_SAMPLES:
        model.predict(np.frombuffer(block, "<i2"))
        heard += BLOCK_SAMPLES


if __name__ == "__main__":
    main()
