"""Gives the spec the examples that it lacks, from the simulation's calls. `scripts/spec` runs it.

An example that still fits its schema stays. The database is a throwaway, so no token or key in an
example opens anything.
"""

import json
import sys
from unittest import mock

from harness.spec import SPEC, SPEC_FILE, wanting_examples
from rummy_service.platform.http.spec import spec_text
from tests.simulation import registry
from tests.simulation.runner import simulate

_MOST_ITEMS = 3


def simulated_examples():
    """The first body for each place in the spec, but a list with items rather than an empty one."""
    found = {}

    def keep(_world, answer):
        status, sent = str(answer.response.status_code), answer.request.content
        if answer.ok and sent:
            found.setdefault((answer.operation, "request", "application/json"), json.loads(sent))
        media_type = answer.response.headers.get("Content-Type", "").partition(";")[0]
        place = answer.operation, status, media_type
        if not media_type.endswith("json"):
            found.setdefault(place, answer.text)
        elif place not in found or found[place].get("items") == []:
            found[place] = json.loads(answer.text)
            del found[place].get("items", [])[_MOST_ITEMS:]

    registry.discover()
    with (
        mock.patch.object(registry, "OBSERVERS", [*registry.OBSERVERS, keep]),
        # The operator's log must not name the machine that captured it.
        mock.patch("socket.gethostname", return_value="web-1"),
        mock.patch.dict("os.environ", SUDO_USER="ops"),
    ):
        simulate(seed=1, steps=0)
    return found


def capture(document):
    """Mends the document's examples. Returns the places that still lack one."""
    if wanting := wanting_examples(document):
        found = simulated_examples()
        for place, content in wanting.items():
            content.pop("example", None)
            if place in found:
                content["example"] = found[place]
    return list(wanting_examples(document))


if __name__ == "__main__":
    lacking = capture(SPEC)
    SPEC_FILE.write_text(spec_text(SPEC), "utf-8")
    if lacking:
        places = "".join(f"\n- {' '.join(place)}" for place in lacking)
        sys.exit(f"No step in tests/simulation/steps gives an example of:{places}")
