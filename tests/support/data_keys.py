"""A site under data keys."""

from contextlib import contextmanager
from unittest import mock

from harness.client import in_process
from harness.site import run_rummy
from rummy_service.features.integrity.protect import conversion

KEY, NEW_KEY = "a1" * 32, "b2" * 32


@contextmanager
def started(site, *keys):
    """A caller with no token, in a new process that has these keys. Commands get them too."""
    site.env["RUMMY_DATA_KEYS"] = ",".join(keys)
    with in_process(site.service(RUMMY_BOT_SECONDS="20")) as nobody:
        yield nobody


def protect(site, **env):
    """`rummy db protect`, with no wait for other processes."""
    with mock.patch.object(conversion, "SETTLE_MS", 0):
        return run_rummy("db", "protect", on=site, **env)
