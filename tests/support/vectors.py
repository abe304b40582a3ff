"""The worked cases in `tests/vectors`."""

import json
from pathlib import Path

FOLDER = Path(__file__).parents[1] / "vectors"


def cases(name):
    return [json.loads(line) for line in (FOLDER / f"{name}.jsonl").read_text().splitlines()]
