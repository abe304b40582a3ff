"""boardgame.io's side: its server, and a table that speaks just enough Socket.IO to play."""

import asyncio
import os
import shutil
import subprocess
from pathlib import Path
from types import SimpleNamespace

import httpx
import orjson

from harness.ports import free_port
from harness.processes import accepts, spawned
from harness.site import eventually

_HERE = Path(__file__).parent
_HANDSHAKE = (
    b"GET /socket.io/?EIO=4&transport=websocket HTTP/1.1\r\nHost: localhost\r\n"
    b"Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)
_PING, _PONG = b"2", b"3"


def serve(rig, site):
    lock, stamp = _HERE / "package-lock.json", _HERE / "node_modules" / ".installed"
    if not stamp.exists() or stamp.read_bytes() != lock.read_bytes():
        subprocess.run(["npm", "ci", "--silent", "--no-audit", "--no-fund"], cwd=_HERE, check=True)
        shutil.copy(lock, stamp)
    port = free_port()
    env = os.environ | site.env | {"NODE_ENV": "production", "PORT": str(port)}
    process = rig.enter_context(spawned(["node", _HERE / "server.cjs"], env=env))
    eventually(lambda: accepts(process, port), 60)
    lobby = rig.enter_context(httpx.Client(base_url=f"http://127.0.0.1:{port}/games/count"))
    return SimpleNamespace(port=port, workers=[process.pid], lobby=lobby)


def moves_stored(site):
    return site.sql("""SELECT sum((state -> 'G' ->> 'count')::int) FROM "Games" """)[0][0]


class Seat:
    """One player's WebSocket. Like the service's streams, it is searched and never parsed."""

    def __init__(self, reader, writer, player, credentials):
        self.reader, self.writer = reader, writer
        self.player, self.credentials = player, credentials

    @classmethod
    async def at(cls, server, match_id, player):
        joined = server.lobby.post(
            f"/{match_id}/join", json={"playerID": player, "playerName": "A"}
        )
        credentials = joined.raise_for_status().json()["playerCredentials"]
        seat = cls(*await asyncio.open_connection("127.0.0.1", server.port), player, credentials)
        seat.writer.write(_HANDSHAKE)
        await seat.reader.readuntil(b"\r\n\r\n")
        await seat.hear(b'"sid"')
        seat.send(b"40/count,")
        await seat.hear(b"40/count,")
        seat.emit("sync", match_id, player, credentials, 2)
        await seat.hear(b'["matchData"')
        return seat

    def emit(self, *message):
        self.send(b"42/count," + orjson.dumps(message))

    def send(self, text):
        """One text frame, under a mask of zeros, which leaves it as it is."""
        length = bytes([0x80 | len(text)]) if len(text) < 126 else b"\xfe" + len(text).to_bytes(2)
        self.writer.write(b"\x81" + length + bytes(4) + text)

    async def hear(self, wanted):
        text = b""
        while wanted not in text:
            _, length = await self.reader.readexactly(2)
            if length == 126:
                length = int.from_bytes(await self.reader.readexactly(2))
            text = await self.reader.readexactly(length)
            if text == _PING:
                self.send(_PONG)


class Table:
    def __init__(self, match_id, seats):
        self.match_id, self.lines, self.moves = match_id, seats, 0

    @classmethod
    async def at(cls, server):
        created = server.lobby.post("/create", json={"numPlayers": 2})
        match_id = created.raise_for_status().json()["matchID"]
        return cls(match_id, [await Seat.at(server, match_id, player) for player in "01"])

    async def move(self):
        mover = self.lines[self.moves // 2 % 2]
        move = {"type": "add", "playerID": mover.player, "credentials": mover.credentials}
        action = {"type": "MAKE_MOVE", "payload": move | {"args": []}}
        mover.emit("update", action, self.moves, self.match_id, mover.player)
        self.moves += 1
        for seat in self.lines:
            await seat.hear(b'{"count":%d}' % self.moves)
