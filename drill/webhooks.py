"""The drill's check of the feed: it equals the logs, and every item reaches the receiver."""

import json
import threading
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from functools import partial
from itertools import count
from random import Random

from drill.wire import PATIENCE_SECONDS, Wire
from harness.feeds import outline, outline_of_log
from harness.receiver import Receiver
from harness.site import run_rummy

_REFUSED_SHARE = 0.02


@contextmanager
def feed_equals_logs(stage):
    """Two tables in three are an app's. It follows its feed throughout, and refuses some hooks."""
    rng, users, tokens = Random(0), count(), {}
    tables = [table for number, table in enumerate(stage.tables) if number % 3 != 2]
    over, followed = threading.Event(), []

    def sign_in(table):
        player = table.wire.post("/players", app["token"], {"external_id": f"user-{next(users)}"})
        tokens[table] = player["token"]
        return player

    def answer():
        return 503 if rng.random() < _REFUSED_SHARE and not over.is_set() else 200

    wire = Wire([server.port for server in stage.servers], Random(0), stage.tally)
    with Receiver(answer) as receiver, closing(wire), ThreadPoolExecutor(1) as reader:
        issued = run_rummy("apps", "issue", "A", "--webhook", receiver.url, "--json", on=stage.site)
        app = json.loads(issued.stdout)
        for table in tables:
            table.new_player = partial(sign_in, table)
        following = reader.submit(_read_feed, wire, app, followed, until=over.is_set)
        try:
            yield
            _wait_for(lambda: not stage.site.sql("SELECT 1 FROM outbox WHERE topic = 'feed'"))
        finally:
            over.set()
        following.result()
        items = _read_feed(stage.wire, app, [])
        by_id = {item["id"]: item for item in items}
        _wait_for(lambda: by_id.keys() <= receiver.acknowledged().keys())

    def find(text):
        stage.findings.append(("feed", text))

    if followed != items or len(by_id) != len(items):
        find("a reader that followed the feed saw other items than it now holds, or one twice")
    expected, by_match = 0, defaultdict(list)
    for item in items:
        by_match[item["data"]["match_id"]].append(item)
    for table in tables:
        for match_id in table.match_ids:
            log = stage.wire.get(f"/matches/{match_id}/export", tokens[table])["events"]
            if log[-1]["type"] == "match_ended":
                expected += len(wanted := outline_of_log(log))
                if outline(by_match[match_id], match_id) != wanted:
                    find(f"the items of match {match_id} differ from its log")
    if len(items) != expected:
        find(f"the logs call for {expected} items, and the feed has {len(items)}")
    if (received := receiver.acknowledged()) != by_id:
        find(f"the receiver's {len(received)} items are not the feed's {len(by_id)}")
    stage.tally.add("feed items", len(items))
    stage.tally.add("webhooks repeated", len(receiver.calls) - len(received))


def _read_feed(wire, app, items, until=lambda: True):
    """Reads on until a page that was asked for once `until` held is empty."""
    cursor = ""
    while True:
        is_last = until()
        page = wire.get(f"/feed?limit=1000&wait={0 if is_last else 0.5}{cursor}", app["token"])
        if is_last and not page["items"]:
            return items
        items += page["items"]
        cursor = f"&cursor={page['next']}"


def _wait_for(condition):
    """What never comes is reported by the comparisons."""
    give_up = time.monotonic() + PATIENCE_SECONDS
    while not condition() and time.monotonic() < give_up:
        time.sleep(0.2)
