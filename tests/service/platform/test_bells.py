"""On SQLite a process that has committed rings the others, which else poll once a second."""

import sys
from types import SimpleNamespace

import pytest

from rummy_service.platform.pubsub import sqlite
from rummy_service.platform.pubsub.hub import Hub
from rummy_service.platform.pubsub.notices import Notice

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there are no bells")


def test_a_ring_reaches_every_other_listener_of_the_same_file_and_no_more(tmp_path, monkeypatch):
    rung, rings = [], sqlite._rings
    monkeypatch.setattr(sqlite, "_rings", lambda bell, _: rung.append(rings(bell, 0)))
    heads, hub = SimpleNamespace(changes=lambda _db: iter([[], []])), Hub()
    hub.occupied.set()
    (tmp_path / "link").symlink_to(tmp_path)
    paths = ["one", "one", "link/one", "another"]
    transports = [sqlite.Polling(None, tmp_path / path) for path in paths]
    listeners = [each.listen(hub, heads) for each in transports]
    assert list(map(next, listeners)) == [[]] * 4

    transports[0].send([Notice("a match", 1, "{}")])
    for listener in listeners:
        next(listener)

    assert rung == [False, True, True, False]
