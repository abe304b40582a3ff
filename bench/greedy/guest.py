"""The greedy guest. Every abuse runs at once, under one token and from one address."""

import asyncio
import json
import secrets
import socket
from collections import Counter
from contextlib import suppress
from itertools import cycle

_CONNECTIONS = 40
_STALLED_READERS = 60
_STREAMS = 100
_ENDLESS = {"target": 1000}
_HARD = {"game": "rummy", "bots": ["hard"] * 5}


class Guest:
    def __init__(self, port, token, long_match, patience):
        """It starts its readers that never read only after `patience` seconds."""
        self._patience = patience
        self._port = port
        self._token = token
        self._long = f"/matches/{long_match['id']}"
        self._watch = long_match["watch"]
        self.answers = Counter()
        """By abuse and status."""

    async def run(self):
        """Until it is cancelled."""
        room = await self._once("room", "POST", "/matches", {"game": "gin"})
        own = [
            await self._once("room", "POST", "/matches", _HARD | {"options": _ENDLESS})
            for _ in range(20)
        ]
        await asyncio.gather(
            self._make_tables(),
            self._repeat("entropy", "PUT", f"/matches/{room['id']}/entropy", _entropy),
            *(self._play(match) for match in own),
            *(self._repeat("list", "GET", "/matches?limit=100") for _ in range(_CONNECTIONS)),
            *(self._repeat("audit", "GET", f"{self._long}/audit") for _ in range(4)),
            *(
                self._repeat("audit", "GET", f"{self._long}/audit?watch={self._watch}", token=False)
                for _ in range(4)
            ),
            *(self._stall(f"{self._long}/export", n % 2) for n in range(_STALLED_READERS)),
            *(self._stall(f"{self._long}/events", n % 2) for n in range(_STREAMS)),
        )

    async def _make_tables(self):
        """Abandoned tables with the shortest clock, and tables of bots alone."""
        abandoned = _HARD | {"options": _ENDLESS | {"turn_seconds": 1}}
        bots_alone = _HARD | {"bots": ["hard"] * 6, "play": False, "options": _ENDLESS}
        for body in cycle([abandoned, abandoned, bots_alone]):
            await self._once("table", "POST", "/matches", body)

    async def _play(self, match):
        """The computer chooses each move, and five hard bots reply in the same request."""
        while match:
            path = f"/matches/{match['id']}"
            moves = f"{path}/hands/{match['hand']}/moves"
            moved = await self._once("move", "POST", moves, {"type": "auto"})
            match = moved["match"] if moved else await self._once("move", "GET", path) or match

    async def _repeat(self, abuse, method, path, body=lambda: None, token=True):
        while True:
            await self._once(abuse, method, path, body(), token)

    async def _once(self, abuse, method, path, body=None, token=True):
        reader, writer = await asyncio.open_connection("127.0.0.1", self._port)
        try:
            writer.write(self._request(method, path, body, token))
            head, _, content = (await reader.read()).partition(b"\r\n\r\n")
        finally:
            writer.close()
        status = int(head.split()[1])
        self.answers[abuse, status] += 1
        if status < 400:
            return json.loads(content) if abuse != "list" else None
        # Past a limit nothing more can be had, and this process shares the server's machine.
        await asyncio.sleep(0.5)
        return None

    async def _stall(self, path, token):
        """Asks, and never reads. It comes back whenever it has been refused."""
        loop, accept = asyncio.get_running_loop(), "Accept: text/event-stream\r\n"
        request = self._request("GET", f"{path}?watch={self._watch}", None, token, accept)
        # So that the other abuses get under way before these fill the guest's own share.
        await asyncio.sleep(self._patience)
        while True:
            with socket.socket() as reader, suppress(ConnectionError):
                reader.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
                reader.setblocking(False)
                await loop.sock_connect(reader, ("127.0.0.1", self._port))
                await loop.sock_sendall(reader, request)
                status = int((await loop.sock_recv(reader, 12))[9:] or 0)
                self.answers[f"unread {path.rpartition('/')[2]}", status] += 1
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
