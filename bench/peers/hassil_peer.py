"""Matches lines with hassil. Reads {"intents": {lang: ...}, "lines": [{"text", "lang"}]} and prints a result a line."""

import json
import sys
import time
from importlib.metadata import version

from hassil import Intents, recognize


def main() -> None:
    job = json.load(sys.stdin)
    grammars = {lang: Intents.from_dict(written) for lang, written in job["intents"].items()}
    results = []
    for line in job["lines"]:
        start = time.perf_counter()
        match = recognize(line["text"], grammars[line["lang"]], language=line["lang"])
        ms = (time.perf_counter() - start) * 1000
        results.append({"ms": ms, "slots": [[one.name, one.value] for one in match.entities_list] if match else None})
    json.dump({"version": version("hassil"), "results": results}, sys.stdout)


if __name__ == "__main__":
    main()
