"""That nothing gets dearer with time: with a larger database, or in an older worker."""

import time
from contextlib import ExitStack
from statistics import median

from bench.speed.players import play, seat_tables
from bench.speed.rig import resident_bytes
from rummy_service.play.sweep import Sweep
from rummy_service.storage.tables import NOT_ENDED, matches
from tests.support.client import in_process, seat_people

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
        with ExitStack() as held:
            small, large = (_Sample(held, rig.site(kind), count) for count in (200, 20_000))
            for job in ("move", "lobby", "my_matches", "sweep"):
                pairs = [(getattr(small, job)(), getattr(large, job)()) for _ in range(SAMPLES)]
                few, many = map(median, zip(*pairs, strict=True))
                what = (
                    f"{kind}, {job.replace('_', ' ')}: 20,000 matches, to 200 ({few * 1000:.1f} ms)"
                )
                rig.judge(what, many / few, at_most=1.2)


class _Sample:
    def __init__(self, held, site, count):
        self._site, service = site, site.service()
        self._nobody = held.enter_context(in_process(service))
        self._sweep = Sweep(service, bots_only=False)
        self._match, self._people = seat_people(self._nobody, options={"target": 1000})
        for _ in range(19):
            self._people[0].create()
        _fill(site, self._match["id"], count - 20)

    def move(self):
        mover = self._people[self._match["turn"]["seat"]]
        move = mover.hand(self._match, self._match["hand"])["legal_moves"][0]
        seconds, answer = _timed(mover.move, self._match, move, key=str(self._match["seq"]))
        self._match = answer["match"]
        return seconds

    def lobby(self):
        seconds, page = _timed(
            self._nobody.get, "/matches", visibility="public", status="waiting", limit=15
        )
        assert len(page["items"]) == 15
        return seconds

    def my_matches(self):
        seconds, page = _timed(self._people[0].get, "/matches")
        assert len(page["items"]) == 20
        return seconds

    def sweep(self):
        self._site.sql(f"UPDATE matches SET due_at = 1 WHERE id = '{self._match['id']}'")
        seconds, visited = _timed(self._sweep.run)
        assert visited
        return seconds


def _timed(job, *args, **options):
    began = time.perf_counter()
    result = job(*args, **options)
    return time.perf_counter() - began, result


def _fill(site, model, count):
    """Copies of one match's rows under other ids: a tenth in the lobby, a tenth in play."""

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
        "created_at": "created_at - n",
        "visibility": "CASE WHEN n % 5 = 0 THEN 'public' ELSE 'private' END",
        "status": "CASE n % 10 WHEN 0 THEN 'waiting' WHEN 1 THEN 'playing' ELSE 'finished' END",
        "due_at": "CASE WHEN n % 10 < 2 THEN due_at + n END",
    }
    copy("matches", row, f"matches WHERE id = '{model}'")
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
