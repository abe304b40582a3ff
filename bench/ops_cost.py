"""What the request id, metrics, log line and request limit add to one request, in CPU time.

They are timed around an app that does nothing, as a gevent worker runs them, beside a bare Flask
request, and the best of 20 rounds counts. Exits 1 above 40 µs.
"""

import argparse
import os
import sys
import tempfile
import time
from types import SimpleNamespace

from gevent import monkey

MOST_MICROSECONDS = 40
ROUNDS, REQUESTS, PLAYERS = 20, 400, 200


def nothing(environ, start_response):
    start_response("201 Created", [("Content-Type", "application/json")])
    return []


def microseconds(app, environs, flush):
    began = time.process_time()
    for number, environ in enumerate(environs):
        app(dict(environ), lambda status, headers: None)
        if number % 50 == 0:
            flush()
    return (time.process_time() - began) / len(environs) * 1e6


def measure(output):
    from flask import Flask, request
    from werkzeug.test import create_environ

    from rummy_service.ops import gate, logs, metrics, requests
    from rummy_service.service import Service
    from rummy_service.settings import read_settings

    metrics.in_a_worker()
    logs.journal = logs.Journal(output.fileno())
    unreached = {f"RUMMY_REQUESTS_PER_{whose}": "9999999/minute" for whose in ("TOKEN", "ADDRESS")}
    service = Service(read_settings(unreached | {"RUMMY_PROXIES": "1"}))
    bare = Flask(__name__)
    bare.get("/v1/<match_id>")(lambda match_id: {"path": request.path})
    routed = SimpleNamespace(url_rule=SimpleNamespace(rule="/v1"), view_args={"match_id": "0" * 16})
    environs = [
        create_environ(
            "/v1/" + "0" * 16,
            headers={
                "Authorization": f"Bearer {player:049}",
                "X-Forwarded-For": f"192.0.2.{player}",
            },
        )
        | {"werkzeug.request": routed}
        for player in range(PLAYERS)
    ] * (REQUESTS // PLAYERS)
    apps = [nothing, requests.observed(gate.gated(nothing, service), service), bare]
    rounds = [[microseconds(a, environs, logs.journal.flush) for a in apps] for _ in range(ROUNDS)]
    floor, wrapped, flask = map(min, zip(*rounds, strict=True))
    return wrapped - floor, flask - floor


def main():
    argparse.ArgumentParser("python -m bench.ops_cost", description=__doc__).parse_args()
    monkey.patch_all()
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as output:
        # The metrics library reads this on import.
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
        added, flask = measure(output)
    print(f"{added:.0f} µs, or {added / flask:.2f} of a bare Flask request ({flask:.0f} µs)")
    return added > MOST_MICROSECONDS


if __name__ == "__main__":
    sys.exit(main())
