"""A client that retries until it is answered, over a network that loses requests and answers."""

import http.client
import socket
import struct
import time
import uuid
from contextlib import suppress

import orjson

PATIENCE_SECONDS = 180
_LOSS = 0.02


class Stuck(Exception):
    pass


class Refused(Exception):
    def __init__(self, request, status, code):
        super().__init__(f"{request} got {status} {code}")
        self.code = code


class Wire:
    def __init__(self, ports, rng, tally):
        self._connections = [http.client.HTTPConnection("127.0.0.1", p, timeout=30) for p in ports]
        self._rng = rng
        self._tally = tally

    def get(self, path, token):
        return self._ask("GET", path, None, {"Authorization": f"Bearer {token}"})

    def post(self, path, token, body, *, keyed=True):
        headers = {"Content-Type": "application/json"}
        if token:
            headers["Authorization"] = f"Bearer {token}"
        if keyed:
            headers["Idempotency-Key"] = str(uuid.uuid4())
        return self._ask("POST", path, orjson.dumps(body), headers)

    def cut(self):
        """From another thread, whatever is on its way."""
        for connection in self._connections:
            with suppress(OSError, AttributeError):
                connection.sock.shutdown(socket.SHUT_RDWR)

    def close(self):
        for connection in self._connections:
            connection.close()

    def _ask(self, method, path, body, headers):
        give_up, pause = time.monotonic() + PATIENCE_SECONDS, 0.05
        while time.monotonic() < give_up:
            connection = self._rng.choice(self._connections)
            luck = self._rng.random() if method == "POST" else 1
            try:
                connection.request(method, f"/v1{path}", body, headers)
                if luck < _LOSS:
                    # The retry goes out at once, and so races the first attempt.
                    self._tally.add("requests abandoned")
                    _reset(connection)
                    continue
                response = connection.getresponse()
                status, text = response.status, response.read()
            except (OSError, http.client.HTTPException):
                self._tally.add("connections lost")
                connection.close()
            else:
                if status < 300 and luck < 2 * _LOSS:
                    self._tally.add("answers thrown away")
                    continue
                if status < 300:
                    return orjson.loads(text)
                if status != 503:
                    raise Refused(f"{method} {path}", status, orjson.loads(text)["code"])
                self._tally.add("503s")
            time.sleep(pause)
            pause = min(2 * pause, 0.4)
        raise Stuck(f"{method} {path} had no answer in {PATIENCE_SECONDS} s")


def _reset(connection):
    connection.sock.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    connection.close()
