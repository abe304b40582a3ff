"""Ports for servers that must be told theirs, or that come back on the same one."""

import socket
from contextlib import suppress

# Below those that the system hands to outgoing connections, one of which could otherwise take the
# port before its server has started, or while it is down.
PORTS = range(20_000, 32_768)


def free_port():
    """A TCP port that no other call is given while this process lives, in any process."""
    for port in PORTS:
        with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as claim:
            # The UDP port of the same number is the lock, and it is left open to hold it.
            claim.bind(("127.0.0.1", port))
            socket.create_server(("127.0.0.1", port)).close()
            claim.detach()
            return port
    raise RuntimeError(f"No port in {PORTS} is free.")
