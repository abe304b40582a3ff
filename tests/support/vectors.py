"""The worked cases in `tests/vectors`."""

import json
from pathlib import Path

FOLDER = Path(__file__).parents[1] / "vectors"


def cases(name):
    found = [json.loads(line) for line in (FOLDER / f"{name}.jsonl").read_text().splitlines()]
    assert found
    return found
