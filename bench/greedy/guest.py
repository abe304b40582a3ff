"""The greedy guest. Each abuse is a method, and all come from one token and one address."""

import asyncio
import json
import secrets
import socket
from collections import Counter
from contextlib import suppress
from itertools import cycle

_CONNECTIONS = 40
_STALLED_READERS = 60
_STREAMS = 1000
_ENDLESS = {"target": 1000}
_HARD = {"game": "rummy", "bots": ["hard"] * 5}

ABUSES = ("play", "tables", "entropy", "lists", "audits", "streams", "exports", "everything")
"""In the order in which they are run. The tables that one makes stay for those that follow."""


class Guest:
    def __init__(self, port, token, long_match):
        self._port = port
        self._token = token
        self._long = f"/matches/{long_match['id']}"
        self._watch = long_match["watch"]
        self.answers = Counter()
        """By status."""

    async def play(self):
        await asyncio.gather(*(self._play() for _ in range(20)))

    async def tables(self):
        await asyncio.gather(*(self._make_tables() for _ in range(_CONNECTIONS)))

    async def entropy(self):
        await self._repeat("PUT", f"{self._long}/entropy", _entropy)

    async def lists(self):
        await self._repeat("GET", "/matches?limit=100")

    async def audits(self):
        path = f"{self._long}/audit?watch={self._watch}"
        await asyncio.gather(self._repeat("GET", path), self._repeat("GET", path, token=False))

    async def streams(self):
        await asyncio.gather(*(self._stall("events", n % 10 == 0) for n in range(_STREAMS)))

    async def exports(self):
        await asyncio.gather(*(self._stall("export", n % 2) for n in range(_STALLED_READERS)))

    async def everything(self):
        await asyncio.gather(*(getattr(self, abuse)() for abuse in ABUSES[:-1]))

    async def _make_tables(self):
        """Abandoned tables with the shortest clock, and tables of bots alone."""
        abandoned = _HARD | {"options": _ENDLESS | {"turn_seconds": 1}}
        bots_alone = _HARD | {"bots": ["hard"] * 6, "play": False, "options": _ENDLESS}
        for body in cycle([abandoned, abandoned, bots_alone]):
            await self._once("POST", "/matches", body)

    async def _play(self):
        """The computer chooses each move, and five hard bots reply in the same request."""
        match = None
        while not match:
            match = await self._once("POST", "/matches", _HARD | {"options": _ENDLESS})
        path = f"/matches/{match['id']}"
        while True:
            moves = f"{path}/hands/{match['hand']}/moves"
            moved = await self._once("POST", moves, {"type": "auto"})
            match = moved["match"] if moved else await self._once("GET", path) or match

    async def _repeat(self, method, path, body=lambda: None, token=True):
        async def one_connection():
            while True:
                await self._once(method, path, body(), token)

        await asyncio.gather(*(one_connection() for _ in range(_CONNECTIONS)))

    async def _once(self, method, path, body=None, token=True):
        reader, writer = await asyncio.open_connection("127.0.0.1", self._port)
        try:
            writer.write(self._request(method, path, body, token))
            head, _, content = (await reader.read()).partition(b"\r\n\r\n")
        finally:
            writer.close()
        status = int(head.split()[1])
        self.answers[status] += 1
        if status < 400:
            return json.loads(content)
        # Past a limit nothing more can be had, and this process shares the server's machine.
        await asyncio.sleep(0.5)
        return None

    async def _stall(self, route, token):
        """Asks, and never reads. It comes back whenever it has been refused."""
        loop, accept = asyncio.get_running_loop(), "Accept: text/event-stream\r\n"
        request = self._request(
            "GET", f"{self._long}/{route}?watch={self._watch}", None, token, accept
        )
        while True:
            with socket.socket() as reader, suppress(ConnectionError):
                reader.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
                reader.setblocking(False)
                await loop.sock_connect(reader, ("127.0.0.1", self._port))
                await loop.sock_sendall(reader, request)
                status = int((await loop.sock_recv(reader, 12))[9:] or 0)
                self.answers[status] += 1
                await asyncio.sleep(40 if status == 200 else 1)

    def _request(self, method, path, body, token, more=""):
        content = json.dumps(body) if body else ""
        more += f"Authorization: Bearer {self._token}\r\n" if token else ""
        return (
            f"{method} /v1{path} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n{more}"
            f"X-Forwarded-For: 192.0.2.66\r\nContent-Length: {len(content)}\r\n\r\n{content}"
        ).encode()


def _entropy():
    return {"entropy": secrets.token_hex(32)}
