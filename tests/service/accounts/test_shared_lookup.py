"""Requests that arrive together share a query for their tokens, and nothing else."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from harness.client import in_process
from harness.site import eventually
from rummy_service.accounts import queries
from rummy_service.platform.concurrency import batching
from rummy_service.platform.db.errors import Unavailable
from rummy_service.platform.identity import hash_token


def together(monkeypatch, lookup, calls):
    """The calls' futures, once all have joined one batch and ended."""

    def gather():
        eventually(lambda: len(lookup._gathering.keys) == len(calls))

    with monkeypatch.context() as patch, ThreadPoolExecutor(len(calls)) as threads:
        patch.setattr(batching, "_gather", gather)
        return [threads.submit(call) for call in calls]


def test_each_caller_gets_its_own_answer_from_one_query(site, monkeypatch):
    service, asked, find = site.service(), [], queries.find_tokens
    with in_process(service) as nobody:
        *guests, gone = [nobody.guest() for _ in range(5)]
        gone.send("DELETE", "/players/me")
        monkeypatch.setattr(queries, "find_tokens", lambda *a: asked.append(a[1]) or find(*a))
        calls = [lambda who=who: who.send("GET", "/players/me") for who in (*guests, gone)]

        *found, refused = (f.result() for f in together(monkeypatch, service.token_lookup, calls))

    assert [each.json()["id"] for each in found] == [guest.id for guest in guests]
    assert refused.status_code == 401
    assert list(map(set, asked)) == [{hash_token(who.token) for who in (*guests, gone)}]


def test_a_request_whose_token_another_looked_up_is_refused_for_its_own_reason(site, monkeypatch):
    service = site.service()
    with in_process(service) as nobody:
        guests, body = [nobody.guest() for _ in range(3)], {"game": "gin", "seats": 3}
        calls = [lambda who=who: who.refused("POST", "/matches", body, key="k") for who in guests]

        refusals = {each.result() for each in together(monkeypatch, service.token_lookup, calls)}

    assert {status for status, _ in refusals} == {422}


def test_a_query_that_is_under_way_answers_nobody_who_asks_later():
    lookup = batching.SharedLookup()

    def slow(_keys):
        assert lookup.get(["token"], lambda _keys: {}) == {}
        return {"token": "not yet revoked"}

    assert lookup.get(["token"], slow) == {"token": "not yet revoked"}


def test_a_failed_query_is_an_outage_for_all_who_shared_it_and_for_nobody_after(monkeypatch):
    lookup = batching.SharedLookup()

    def fail(_keys):
        raise Unavailable("frozen")

    for each in together(
        monkeypatch, lookup, [lambda n=n: lookup.get([n], fail) for n in range(3)]
    ):
        with pytest.raises(Unavailable):
            each.result()
    assert lookup.get([1], lambda keys: dict.fromkeys(keys, "found")) == {1: "found"}


_IN_A_BUSY_WORKER = """
from gevent import monkey; monkey.patch_all()
import socket
import gevent
from gevent.socket import wait_read
from rummy_service.platform.concurrency import batching

batching._LONGEST_GATHER_SECONDS = 1
lookup = batching.SharedLookup()

def ask_after(passes):
    near, far = socket.socketpair()
    far.send(b"always readable")
    for _ in range(passes):
        wait_read(near.fileno())
    lookup.get([passes], lambda keys: print(sorted(keys)) or {})

gevent.spawn(ask_after, 10**12)
gevent.joinall([gevent.spawn(ask_after, passes) for passes in (0, 3, 9)], raise_error=True)
"""


def test_a_busy_worker_gathers_later_requests_too_but_not_for_ever():
    command = [sys.executable, "-c", _IN_A_BUSY_WORKER]

    done = subprocess.run(command, capture_output=True, text=True, timeout=120, check=True)

    assert done.stdout == "[0, 3, 9]\n"
