"""Which tests a run takes: the quick suite, or those for Citus; and in what order."""

import re
from collections import Counter
from zlib import crc32

_KINDS = ("sqlite", "postgres")
_ON_BOTH = "compatibility/test_stored_data.py"
_SLOW_FOLDERS = ("clients", "setup", "platform", "server", "drill")


def quick(items):
    """None that is `slow` or needs Citus, and of most that run on both databases, one of two."""
    items = [item for item in items if not item.get_closest_marker("slow")]
    items = [item for item in items if item.path.parent.name != "citus"]
    runs = Counter(map(_without_database, items))
    return [item for item in items if runs[_without_database(item)] == 1 or _is_wanted(item)]


def _without_database(item):
    return item.parent.nodeid, re.sub(rf"\b({'|'.join(_KINDS)})\b", "", item.name, count=1)


def _is_wanted(item):
    kind, module = item.callspec.params.get("database_kind"), item.nodeid.partition("::")[0]
    if kind and "server" in item.fixturenames:
        # So that a process keeps one server running, and not two.
        return kind == "postgres"
    on_both = module.removeprefix("tests/").startswith(_ON_BOTH)
    return on_both or kind in (None, _KINDS[crc32(module.encode()) % 2])


def on_citus(items):
    """For `--citus`: the tests that run on PostgreSQL, but for those marked `unsharded`."""
    return [
        item
        for item in items
        if "database_kind" in item.fixturenames
        and item.callspec.params["database_kind"] == "postgres"
        and not item.get_closest_marker("unsharded")
    ]


def in_order(items):
    """Slow files go first, so that none runs alone at the end. Those that share a server go last,
    since it uses CPU from when it starts until the run ends."""
    served = {item.path for item in items if "server" in item.fixturenames}

    def place(item):
        folder = item.path.parent.name
        return folder == "web", item.path in served, folder not in _SLOW_FOLDERS

    return sorted(items, key=place)
