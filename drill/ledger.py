"""Whatever is killed, no two checkpoints that the servers gave may contradict each other."""

import threading
from contextlib import contextmanager, suppress

import httpx

from harness.site import eventually
from rummy_service.features.integrity.ledger.entries import tile_path
from rummy_service.features.integrity.ledger.merkle import Tree
from rummy_service.features.integrity.ledger.notes import read_note


@contextmanager
def one_ledger(stage):
    seen, stop = set(), threading.Event()

    def watch(number):
        with httpx.Client(timeout=2) as http:
            while not stop.wait(0.2):
                with suppress(httpx.HTTPError):
                    url = f"{stage.servers[number].url}/ledger/checkpoint"
                    seen.add(read_note(http.get(url).raise_for_status().text).checkpoint)

    watchers = [threading.Thread(target=watch, args=(n,)) for n in range(len(stage.servers))]
    for watcher in watchers:
        watcher.start()
    try:
        yield
    finally:
        stop.set()
        for watcher in watchers:
            watcher.join()
    stage.findings += [("ledger", why) for why in _faults(stage, seen)]
    stage.tally.add("checkpoints compared", len(seen))


def _faults(stage, seen):
    left = "SELECT id FROM matches WHERE coalesce(in_ledger, 0) < 2 AND status = 'finished'"
    eventually(lambda: not stage.site.sql(left), 120)
    url = stage.servers[0].url

    def get(path):
        return httpx.get(f"{url}/ledger/{path}", timeout=60).raise_for_status()

    last = read_note(get("checkpoint").text).checkpoint
    tree = Tree(last.size, last.root, lambda *tile: get(f"tile/{tile_path(*tile)}").content)
    for origin, size, root in seen:
        if origin != last.origin or not tree.extends(size, root):
            yield f"the checkpoint of {origin} at {size} is no part of the last, at {last.size}"
    [(due,)] = stage.site.sql("SELECT sum(in_ledger) FROM matches")
    if last.size != due:
        yield f"it has {last.size} entries, and the matches call for {due}"
    done = stage.site.rummy("monitor", url, "--state", stage.site.folder / "monitor")
    if done.returncode:
        yield done.stdout + done.stderr
