import time
from contextlib import ExitStack

import pytest

from harness.apps import new_app
from harness.client import Caller, in_process, path_of
from harness.ports import free_port
from rummy_service.accounts import queries
from rummy_service.platform.concurrency.counts import Counts
from rummy_service.platform.http.addresses import Addresses

MELD = {"cards": ["4H", "5H", "6H"]}
GIN = {"game": "gin"}


@pytest.fixture
def limited(any_site):
    """Makes a caller with no token, behind one proxy."""
    with ExitStack() as stack:

        def make(**limits):
            env = {f"RUMMY_{name.upper()}": value for name, value in limits.items()}
            env = {"RUMMY_RATE_LIMIT": "on", "RUMMY_PROXIES": "1"} | env
            return stack.enter_context(in_process(any_site.service(**env)))

        yield make


def statuses(caller, times, method, path, body=None, address="192.0.2.1"):
    headers = {"X-Forwarded-For": address}
    return [caller.send(method, path, body, headers=headers).status_code for _ in range(times)]


def test_one_guest_too_many_is_told_when_to_come_back_and_is_not_made(limited, any_site):
    nobody = limited(guests_per_address="100/minute, 2/hour")
    nobody.guest(), nobody.guest()

    refusal = nobody.send("POST", "/players", headers={"Origin": "https://cards.example"})

    assert (refusal.status_code, refusal.json()["code"]) == (429, "rate_limited")
    assert "guests for one address is 2 per hour" in refusal.json()["detail"]
    assert 3000 < int(refusal.headers["Retry-After"]) <= 3600
    assert refusal.headers["Access-Control-Allow-Origin"] == "*"
    assert any_site.sql("SELECT count(*) FROM players") == [(2,)]
    assert statuses(nobody, 1, "POST", "/players", address="192.0.2.2") == [201]


@pytest.mark.parametrize(
    ("kind", "method", "path", "body", "fine"),
    [
        ("matches", "POST", "/matches", GIN, 201),
        ("analysis", "POST", "/analysis/rummy/meld", MELD, 200),
        ("analysis", "GET", "/matches/0123456789abcdef/hands/1/review", None, 404),
        ("streams", "GET", "/matches/0123456789abcdef/events", None, 404),
        ("requests", "GET", "/players/me", None, 200),
    ],
)
def test_a_limit_falls_on_each_token_and_on_each_address(limited, kind, method, path, body, fine):
    nobody = limited(**{f"{kind}_per_token": "2/hour", f"{kind}_per_address": "3/hour"})
    ada, ben, request = nobody.guest(), nobody.guest(), (method, path, body)

    assert statuses(ada, 4, *request) == [fine, fine, 429, 429]
    assert statuses(Caller(ada.http, f"  {ada.token}"), 1, *request, "192.0.2.2") == [429]
    # What Ada was refused has not used up the address's third.
    assert statuses(ben, 2, *request) == [fine, 429]
    assert statuses(Caller(nobody.http, "made-up"), 1, *request) == [429]


def test_made_up_tokens_count_against_their_address(limited):
    http = limited(analysis_per_address="2/hour").http
    callers = [Caller(http, f"made-up-{number}") for number in range(3)]

    found = [statuses(caller, 1, "POST", "/analysis/rummy/meld", MELD) for caller in callers]

    assert found == [[200], [200], [429]]


@pytest.mark.parametrize(
    ("kind", "own", "method", "path", "body"),
    [
        ("guests", "sign_ins", "POST", "/players", {"external_id": "ada"}),
        ("matches", "matches", "POST", "/matches", GIN),
        ("streams", "streams", "GET", "/matches/0123456789abcdef/events", None),
        ("requests", "requests", "GET", "/matches", None),
    ],
)
def test_an_app_has_limits_of_its_own(limited, any_site, kind, own, method, path, body):
    others = {f"{kind}_per_token": "1/hour", f"{kind}_per_address": "2/hour"}
    nobody = limited(**others, **{f"{own}_per_app": "3/hour"})
    app, neighbour = new_app(nobody, any_site), new_app(nobody, any_site)

    def refused(caller, times):
        return [status == 429 for status in statuses(caller, times, method, path, body)]

    assert refused(app, 4) == [False, False, False, True]
    assert refused(nobody, 3) == [False, False, True]
    assert refused(neighbour, 1) == [False]
    assert refused(Caller(nobody.http, f"rummy_app_{'x' * 43}"), 1) == [True]


def test_a_flood_of_made_up_app_tokens_stops_reaching_the_database(limited, monkeypatch):
    http, looked_up = limited(requests_per_address="2/hour").http, []
    monkeypatch.setattr(queries, "find_tokens", lambda _, hashes: looked_up.extend(hashes) or {})
    callers = [Caller(http, f"rummy_app_{letter * 43}") for letter in "abcd"]

    found = [statuses(caller, 1, "GET", "/matches") for caller in callers]

    assert (found, len(set(looked_up))) == ([[401], [401], [429], [429]], 2)


def test_probes_are_never_limited_and_the_switch_lifts_every_limit(limited):
    tight = {"requests_per_address": "1/hour", "guests_per_address": "1/hour"}
    http = limited(**tight).http

    assert [http.get("/readyz").status_code for _ in range(3)] == [200] * 3
    assert statuses(limited(rate_limit="off", **tight), 3, "POST", "/players") == [201] * 3


def test_a_stream_counts_for_as_long_as_it_is_open(limited):
    nobody = limited(open_streams_per_token="1", open_streams_per_address="2")
    ada, ben, cy = nobody.guest(), nobody.guest(), nobody.guest()
    events = f"{path_of(ada.create(visibility='public'))}/events"
    assert ada.refused("GET", "/matches/0123456789abcdef/events") == (404, "match_not_found")

    with ada.stream(events):
        assert ada.refused("GET", events, params={"wait": 5}) == (429, "rate_limited")
        with ben.stream("/players/me/events"):
            assert cy.refused("GET", events) == (429, "rate_limited")
        assert cy.get(events)["items"]
    assert ada.send("HEAD", events, headers={"Accept": "text/event-stream"}).status_code == 200
    assert ada.get(events)["items"]


def test_limits_hold_while_the_shared_store_is_away(limited):
    nobody = limited(rate_limit_url=f"redis://127.0.0.1:{free_port()}", guests_per_address="2/hour")

    assert statuses(nobody, 3, "POST", "/players") == [201, 201, 429]


@pytest.mark.parametrize(
    ("proxies", "forwarded", "address"),
    [
        (0, "192.0.2.1", "10.0.0.1"),
        (1, "198.51.100.6, 192.0.2.1", "192.0.2.1"),
        (2, "198.51.100.6,192.0.2.1 , 10.0.0.2", "192.0.2.1"),
        (2, "192.0.2.1", "10.0.0.1"),
        (1, "not an address", "10.0.0.1"),
        (1, "192.0.2.1:4711", "192.0.2.1"),
        (1, "::ffff:192.0.2.1", "192.0.2.1"),
        (1, "[2001:DB8::1:2]:4711", "2001:db8::/64"),
    ],
)
def test_only_the_configured_proxies_are_believed(proxies, forwarded, address):
    environ = {"REMOTE_ADDR": "10.0.0.1", "HTTP_X_FORWARDED_FOR": forwarded}

    assert Addresses(proxies).of(environ) == address


def test_a_count_starts_again_when_its_window_ends(monkeypatch):
    counts = Counts()
    counts.add("ada", 60, 5)
    later = time.monotonic_ns() + 61 * 10**9
    monkeypatch.setattr(time, "monotonic_ns", lambda: later)

    assert [counts.add("ada", 60), counts.add("ada", 60)] == [1, 2]


def test_a_flood_of_new_keys_frees_nobody_who_is_at_a_limit():
    counts = Counts(buckets=1)
    counts.add("greedy", 60, 100)
    for number in range(1000):
        counts.add(f"made-up {number}", 60)

    assert counts.add("greedy", 60) == 101
