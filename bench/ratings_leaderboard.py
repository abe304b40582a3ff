"""A leaderboard's page and one's own rank, with ten thousand rated players and with a million.

    python -m bench.ratings_leaderboard [--players 1000000]

Both databases are PostgreSQL, and are asked in turn through the whole app, in this process.
"""

import argparse
import time
from statistics import median

from bench.speed.rig import Rig
from harness.client import in_process
from rummy_service.app import create_app

FEW, TURNS = 10_000, 200


def league(rig, size):
    """Ratings are normal, 1500 ± 200. The caller is in the middle, where a rank is dearest."""
    site = rig.site()
    service = site.service()
    caller = rig.enter_context(in_process(service)).guest()
    site.sql(
        "INSERT INTO players (id, name, created_at) SELECT lpad(to_hex(n), 16, '0'), 'Player', 0 "
        f"FROM generate_series(2, {size}) n"
    )
    site.sql(
        "INSERT INTO ratings SELECT id, '', 'gin', 1000 * points, 60000, 50, 2e12, points FROM "
        f"(SELECT id, CASE id WHEN '{caller.id}' THEN 1500 ELSE "
        "(1500 + 200 * sqrt(-2 * ln(1 - random())) * cos(2 * pi() * random()))::int END AS points "
        "FROM players) drawn"
    )
    site.sql("INSERT INTO rating_counts SELECT '', 'gin', points, count(*) FROM ratings GROUP BY 3")
    site.sql("VACUUM ANALYZE")
    [(higher,)] = site.sql("SELECT count(*) FROM ratings WHERE points > 1500")
    assert caller.get("/leaderboards/gin")["me"]["rank"] == higher + 1
    return create_app(service).test_client(), {"Authorization": f"Bearer {caller.token}"}


def seconds(client, headers, query):
    began = time.perf_counter()
    assert client.get(f"/v1/leaderboards/gin?{query}", headers=headers).status_code == 200
    return time.perf_counter() - began


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=1_000_000)
    many = parser.parse_args().players
    asked = {
        "the top 100 and one's own rank": "limit=100",
        "100 from the middle and one's own rank": f"limit=100&cursor=1500-{'f' * 16}",
        "the leader and one's own rank": "limit=1",
    }
    with Rig() as rig:
        leagues = [league(rig, size) for size in (FEW, many)]
        for what, query in asked.items():
            times = [[seconds(*each, query) for each in leagues] for _ in range(TURNS)]
            small, large = map(median, zip(*times, strict=True))
            rig.report(f"{what}, of {FEW:,}", f"{1000 * small:.1f} ms")
            rig.judge(f"of {many:,}", large / small, at_most=2)
    raise SystemExit(rig.missed > 0)


if __name__ == "__main__":
    main()
