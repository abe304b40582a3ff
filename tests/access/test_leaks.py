import logging
import re
from functools import partial

import pytest
from flask import request

from harness.apps import new_app
from harness.client import in_process, over_http, path_of
from harness.site import Site, eventually
from rummy_core import shuffle
from rummy_service.matches.api import hands
from rummy_service.matches.loaded import LoadedMatch
from rummy_service.platform.http.problems import _NO_ROUTE
from rummy_service.platform.http.responses import json_response
from tests.access.eavesdropping import Eavesdropper, leaks


@pytest.fixture(scope="module")
def stage(tmp_path_factory, auditor_token):
    """A real server that logs every request, its site, and an auditor's token."""
    site = Site(tmp_path_factory.mktemp("leaks"))
    with site.serve(RUMMY_BOT_SECONDS="20", RUMMY_LOG_LEVEL="info") as server:
        yield server, site, auditor_token(site)


@pytest.mark.parametrize(
    ("game", "seats", "options", "resignations"),
    [("gin", 2, {"target": 40}, {}), ("rummy", 3, {}, {4: 2})],
    ids=["gin", "rummy"],
)
def test_a_whole_match_tells_nobody_what_they_may_not_know(
    stage, game, seats, options, resignations
):
    server, site, auditor = stage
    with over_http(server.url) as nobody:
        table = Eavesdropper(nobody, auditor, new_app(nobody, site), game, seats, **options)
        with nobody.stream(f"{path_of(table.match)}/events", watch=table.match["watch"]) as stream:
            table.play(resignations)
            table.listen(stream)
        nobody.send("GET", "/keys", headers={"X-Request-ID": f"after-{game}"})
        eventually(lambda: f"after-{game}" in server.log)

        assert leaks(table, site, server.log) == []
    assert table.match["reason"] == "won"
    assert sum(heard.what == "the stream" for heard in table.heard) >= table.match["seq"]
    assert table.match["id"] in server.log


def a_spectator_gets_a_seats_view(monkeypatch):
    monkeypatch.setattr(LoadedMatch, "viewing_seat", property(lambda table: table.seat or 0))


def in_every_read(act):
    """A fault that does something with the table whenever a hand is read."""

    def plant(monkeypatch):
        load_match = hands.load_match

        def read(*arguments):
            table = load_match(*arguments)
            if table.match.turn:
                act(table)
            return table

        monkeypatch.setattr(hands, "load_match", read)

    return plant


def tell_in_an_error(table):
    if request.path.endswith("/replay"):
        raise _NO_ROUTE(path=table.match.hand.stock[-1])


def a_header_tells_a_secret(monkeypatch):
    def tell(table):
        headers = {"X-Debug": shuffle.secret_of(table.room.seed, 2)}
        monkeypatch.setattr(hands, "json_response", partial(json_response, headers=headers))

    in_every_read(tell)(monkeypatch)


def tell_the_log(table):
    logging.getLogger("rummy_service").warning("reading %s", table.room.watch)


@pytest.mark.parametrize(
    ("plant", "found"),
    [
        (a_spectator_gets_a_seats_view, r"watcher saw card .. in GET \S+/hands/1,"),
        (in_every_read(tell_in_an_error), r"seat 0 saw card .. in GET \S+/replay"),
        (a_header_tells_a_secret, "auditor saw secret of hand 2"),
        (in_every_read(tell_the_log), "log saw watch key"),
    ],
    ids=["view", "error", "header", "log"],
)
def test_a_planted_leak_is_found(tmp_path, auditor_token, monkeypatch, caplog, plant, found):
    site = Site(tmp_path)
    with in_process(site.service()) as nobody:
        table = Eavesdropper(nobody, auditor_token(site), new_app(nobody, site), "gin", 2)
        plant(monkeypatch)
        table.play({1: 0})

        assert re.search(found, "\n".join(leaks(table, site, caplog.text)))
