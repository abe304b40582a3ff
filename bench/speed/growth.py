"""That nothing gets dearer with time: with a larger database, or in an older worker."""

import time
from functools import partial
from statistics import median
from unittest import mock

from bench.speed.players import Table, play, seat_tables
from bench.speed.rig import resident_bytes
from harness.apps import new_app
from harness.client import in_process, seat_people
from harness.ledger import service_of
from rummy_service.matches.clocks.sweep import Sweep
from rummy_service.matches.store import encryption, rows
from rummy_service.matches.store.tables import NOT_ENDED, matches
from rummy_service.platform.concurrency import pacing

EVENTS_EACH = 100
SAMPLES = 300


async def memory(rig):
    server = rig.serve(rig.site())
    tables = await seat_tables(server, 10) + await seat_tables(server, 10, "rummy", 4)
    await play(tables, 1000)
    early = resident_bytes(server)
    await play(tables, 9000)
    rig.report("a worker after 20,000 moves of both games", f"{early / 2**20:.0f} MiB")
    rig.judge("after 200,000, to that", resident_bytes(server) / early, at_most=1.1)


async def database_size(rig):
    """Elapsed time, since the cost of a larger database would fall on the database."""
    for kind in ("postgres", "sqlite"):
        small, large = (_Sample(rig, rig.site(kind), count) for count in (200, 20_000))
        # The sweep goes first, while no server's own sweep can take its work.
        for job in ("sweep", "move", "lobby", "my_matches"):
            if job == "move":
                await small.serve()
                await large.serve()
            pairs = [
                (await getattr(small, job)(), await getattr(large, job)()) for _ in range(SAMPLES)
            ]
            few, many = map(median, zip(*pairs, strict=True))
            what = f"{kind}, {job.replace('_', ' ')}: 20,000 matches, to 200 ({few * 1000:.1f} ms)"
            rig.judge(what, many / few, at_most=1.2)


async def small_pool(rig):
    """In this process. The other pools' matches are newer, so a list cannot just stop early."""
    for kind in ("postgres", "sqlite"):
        alone, crowded = (_studio(rig, rig.site(kind), count) for count in (1, 20_000))
        for what in alone:
            pairs = [(alone[what](), crowded[what]()) for _ in range(SAMPLES)]
            few, many = map(median, zip(*pairs, strict=True))
            rig.judge(
                f"{kind}, {what}: beside 20,000 ({few * 1000:.1f} ms)", many / few, at_most=1.2
            )


def _studio(rig, site, others):
    """For each list of a pool of ten rooms, a function that times it."""
    nobody = rig.enter_context(in_process(site.service()))
    app = new_app(nobody, site)
    host, visitor = app.sign_in("host"), app.sign_in("visitor")
    for _ in range(10):
        host.create(visibility="public")
    model, (guest, _) = seat_people(nobody)
    _fill(site, model["id"], guest.create()["id"], others)
    site.sql(f"UPDATE matches SET created_at = created_at + {others} WHERE pool = ''")
    site.sql("ANALYZE")
    nobody.http.event_hooks = {}

    def timed(caller, **query):
        began = time.perf_counter()
        assert len(caller.get("/matches", **query)["items"]) == 10
        return time.perf_counter() - began

    return {
        "the lobby": partial(timed, visitor, visibility="public", status="waiting"),
        "public matches": partial(timed, visitor, visibility="public"),
        "a player's list": partial(timed, host),
        "the app's list of all": partial(timed, app, all="true"),
        "its list of rooms": partial(timed, app, all="true", status="waiting"),
    }


class _Sample:
    def __init__(self, rig, site, count):
        self._rig, self._site, service = rig, site, site.service()
        self._sweep = Sweep(service, "clocks")
        self._model, (host, _) = seat_people(rig.enter_context(in_process(service)))
        self._table = None
        _fill(site, self._model["id"], host.create()["id"], count)

    async def serve(self):
        self._table = await Table.at(self._rig.serve(self._site))
        for _ in range(19):
            await self._table.new_match()

    async def sweep(self):
        self._site.sql(f"UPDATE matches SET due_at = 1 WHERE id = '{self._model['id']}'")
        # The sweep's pause between matches would hide part of any growth.
        with mock.patch.object(pacing, "breathe"):
            began = time.perf_counter()
            assert self._sweep.run()
            return time.perf_counter() - began

    async def move(self):
        began = time.perf_counter()
        await self._table.move()
        return time.perf_counter() - began

    async def lobby(self):
        return await self._page("/matches?visibility=public&status=waiting&limit=20")

    async def my_matches(self):
        return await self._page("/matches?limit=20")

    async def _page(self, path):
        began = time.perf_counter()
        page = await self._table.line.ask("GET", path, None, self._table.tokens[0])
        assert len(page["items"]) == 20
        return time.perf_counter() - began


def _make_authentic(site, room):
    """The copies on the lobby's first page. A list would put any other in quarantine."""
    lobby = "pool = '' AND visibility = 'public' AND status = 'waiting'"
    shown = site.sql(f"SELECT id FROM matches WHERE {lobby} ORDER BY created_at DESC LIMIT 21")
    with service_of(site) as service, service.db.transaction() as tx:
        original, state, _, head = encryption.opened(tx, rows.read(tx, room)[0])
        for (copy,) in shown:
            its_room = original._replace(id=copy, visibility="public")
            its_state = state._replace(snapshot=state.snapshot.replace(room, copy))
            stored = encryption.state_to_store(tx, its_room, its_state, head)
            values = {"snapshot": stored.snapshot, "protected_head": stored.protected_head}
            values["seed"] = encryption.room_to_store(tx, its_room).seed
            tx.execute(matches.update().where(matches.c.id == copy).values(values))


def _fill(site, model, room, count):
    """Copies of a match and a room under other ids: a tenth in the lobby, a tenth in play."""

    def numbers(name, most):
        step = f"SELECT {name} + 1 FROM {name} WHERE {name} < {most}"
        return f"{name}({name}) AS (SELECT 1 UNION ALL {step})"

    def copy(table, values, source):
        columns = f"({', '.join(values)}) SELECT {', '.join(values.values())}"
        both = f"{numbers('n', count)}, {numbers('k', EVENTS_EACH)}"
        site.sql(f"WITH RECURSIVE {both} INSERT INTO {table} {columns} FROM n, {source}")

    def spread(number):
        """Ids that fall all over the index, as real ones do."""
        scattered = f"CAST({number} AS BIGINT) * 2654435761 % 4294967296"
        hexed = (
            f"lpad(to_hex({scattered}), 8, '0')"
            if site.kind == "postgres"
            else f"printf('%08x', {scattered})"
        )
        return f"{hexed} || '00000000'"

    row = {column.name: column.name for column in matches.columns} | {
        "id": spread("n"),
        # No job is to find work in them.
        "in_ledger": "2",
        "created_at": "created_at - n",
        "visibility": "CASE WHEN n % 5 = 0 THEN 'public' ELSE 'private' END",
        "status": "CASE n % 10 WHEN 0 THEN 'waiting' WHEN 1 THEN 'playing' ELSE 'finished' END",
        "due_at": "CASE WHEN n % 10 < 2 THEN due_at + n END",
    }
    original = f"CASE n % 10 WHEN 0 THEN '{room}' ELSE '{model}' END"
    copy("matches", row, f"matches WHERE id = {original}")
    _make_authentic(site, room)
    seat = {"match_id": spread("n"), "player_id": spread("(2 * n + k)"), "created_at": "n"}
    copy("members", seat | {"ended_at": str(NOT_ENDED)}, "k WHERE k <= 2")
    event = {
        "match_id": spread("n"),
        "seq": "k",
        "at": "at",
        "type": "type",
        "data": "data",
        "hash": "hash",
    }
    copy("events", event, f"k, events WHERE match_id = '{model}' AND seq = 4")
    if site.kind == "postgres":
        site.sql("VACUUM ANALYZE")
        site.sql("CHECKPOINT")
