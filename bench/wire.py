"""A client of two servers, either of which may be killed at any moment."""

import secrets
import time
from concurrent.futures import wait
from contextlib import ExitStack, suppress
from random import choice

import httpx

from harness.ports import free_port

KILL_SECONDS, PATIENCE_SECONDS = 8, 60


class Wire(ExitStack):
    """Asks either server, and sends a request again, under the same key, until one answers."""

    def __init__(self, site):
        super().__init__()
        self._site, self._ports = site, [free_port(), free_port()]

    def __enter__(self):
        self._servers = [self.enter_context(self._site.serve(port=port)) for port in self._ports]
        self._http = self.enter_context(httpx.Client(timeout=30))
        return self

    def kill_until_done(self, futures):
        """Kills the servers in turn, and starts each again. Returns how many times."""
        kills = 0
        while wait(futures, KILL_SECONDS).not_done:
            self._servers[kills % 2].kill()
            again = self._site.serve(port=self._ports[kills % 2])
            self._servers[kills % 2] = self.enter_context(again)
            kills += 1
        return kills

    def send(self, method, path, token=None, body=None):
        headers = {"Idempotency-Key": secrets.token_hex(8)}
        headers |= {"Authorization": f"Bearer {token}"} if token else {}
        give_up = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < give_up:
            url = f"http://127.0.0.1:{choice(self._ports)}/v1{path}"
            with suppress(httpx.TransportError):
                response = self._http.request(method, url, json=body, headers=headers)
                if response.status_code != 503:
                    return response.json()
            time.sleep(0.05)
        raise TimeoutError(f"no server answered {method} {path}")
