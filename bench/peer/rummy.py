"""The service's side: a table of Gin at which each seat follows the match's stream."""

from bench.speed import players


def serve(rig, site):
    return rig.serve(site)


def moves_stored(site):
    return site.sql("SELECT count(*) FROM events WHERE type = 'move_made'")[0][0]


class Table:
    def __init__(self, gin, streams):
        self.gin, self.streams, self.lines = gin, streams, [gin.line, *streams]

    @classmethod
    async def at(cls, server):
        gin = await players.Table.at(server)
        path = f"/matches/{gin.match['id']}/events?after={gin.match['seq']}"
        streams = [await players.Line.to(server) for _ in gin.tokens]
        for stream, token in zip(streams, gin.tokens, strict=True):
            stream.send("GET", path, token=token, extra="Accept: text/event-stream\r\n")
            await stream.reader.readuntil(b"heartbeat")
        return cls(gin, streams)

    async def move(self):
        await self.gin.move()
        for stream in self.streams:
            await stream.reader.readuntil(b"id: %d\n" % self.gin.match["seq"])
