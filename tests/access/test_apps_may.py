"""What apps may do, and who may act for an app's player.

The scene is a match of Rummy for three that the `app` made for two of its players: a `room` with a
seat kept for `player` and one free, a `full` one, or one `playing`. In `queued`, `player` has a
ticket too. The callers:

- nobody, stranger, auditor: as in the main table.    - player, rival: the app's two players.
- other: another app.                                 - revoked: an app that has been revoked.

A success is `own` if the answer shows the match's metadata or the player's external id, `cards` if
it shows a hand's own cards, or else `ok`.
"""

from contextlib import closing
from itertools import count

import pytest

from harness.apps import new_app
from harness.client import Caller, path_of
from harness.feeds import fill_feeds
from harness.site import run_rummy
from tests.access.rows import Row, refusal_word

CALLERS = "nobody stranger auditor player rival app other revoked".split()  # noqa: SIM905

# `@` is /v1/players/{player_id}.
#                                                 nobod stran audit playr rival app   other revok
TABLE = """
POST   /v1/players                        room    ok    ok    ok    ok    ok    input input bad
POST   /v1/players sign_in                room    token app   app   app   app   ok    ok    bad
POST   /v1/players adopt                  room    token app   app   app   app   ok    owned bad
GET    /v1/players/me                     room    token ok    role  ok    ok    role  role  bad
GET    @                                  room    ok    ok    ok    own   ok    own   ok    bad
PATCH  @ name                             room    token whose role  ok    whose ok    whose bad
DELETE @                                  room    token whose role  ok    whose ok    whose bad
GET    @/tokens                           room    token whose role  ok    whose ok    whose bad
DELETE @/tokens                           room    token whose role  ok    whose ok    whose bad
DELETE @/tokens/{token_id}                room    token whose role  ok    whose ok    whose bad
GET    /v1/players/me/tokens              room    token ok    role  ok    ok    role  role  bad
DELETE /v1/players/me/tokens              room    token ok    role  ok    ok    role  role  bad
DELETE /v1/players/me/tokens/{token_id}   room    token lost  role  ok    lost  role  role  bad
POST   /v1/players/me/link-codes          room    token ok    role  ok    ok    role  role  bad
GET    /v1/players/me/export              playing token ok    role  own   ok    role  role  bad
GET    /v1/players/me/blocks              room    token ok    role  ok    ok    role  role  bad
PUT    /v1/players/me/blocks/{player_id}  room    token ok    role  self  ok    role  role  bad
DELETE /v1/players/me/blocks/{player_id}  room    token ok    role  ok    ok    role  role  bad
GET    @/ratings/{game}                   room    ok    ok    ok    ok    ok    ok    ok    bad
GET    /v1/leaderboards/{game}            room    ok    ok    ok    ok    ok    ok    ok    bad
POST   /v1/tickets ticket                 room    token ok    role  ok    ok    role  role  bad
GET    /v1/tickets/{ticket_id}            queued  token stub  role  ok    stub  role  role  bad
DELETE /v1/tickets/{ticket_id}            queued  token stub  role  ok    stub  role  role  bad
POST   /v1/matches rated                  room    token app   role  app   app   ok    whose bad
GET    /v1/feed                           playing token app   app   app   app   own   ok    bad
POST   /v1/matches named                  room    token ok    role  ok    ok    ok    whose bad
POST   /v1/matches seated                 room    token app   role  app   app   ok    whose bad
GET    /v1/matches                        playing token ok    ok    ok    ok    own   ok    bad
GET    /v1/matches?player={player_id}     playing token audit ok    ok    audit own   audit bad
GET    ~                                  playing hid   hid   ok    ok    ok    own   hid   bad
POST   ~/seats                            room    token hid   role  ok    sat   role  role  bad
POST   ~/seats bot                        room    token hid   role  maker maker own   hid   bad
DELETE ~/seats/0                          room    token hid   role  other other own   hid   bad
POST   ~/start                            full    token hid   role  maker maker own   hid   bad
POST   ~/resign                           room    token hid   role  ok    ok    role  role  bad
POST   ~/cancel                           playing token app   app   app   app   own   hid   bad
GET    ~/hands/{number}                   playing hid   hid   ok    cards cards ok    hid   bad
GET    ~/hands/{number}/hint              full    token hid   role  none  none  role  role  bad
POST   ~/hands/{number}/moves draw        full    token hid   role  none  none  role  role  bad
GET    ~/events?view=true                 playing hid   hid   ok    cards cards own   hid   bad
GET    ~/export                           playing hid   hid   ok    ok    ok    ok    hid   bad
"""
ROWS = [Row.of(line, CALLERS) for line in TABLE.strip().splitlines()]

_numbers = count()


class Scene:
    def __init__(self, lasting_callers, stage):
        nobody, app = lasting_callers["nobody"], lasting_callers["app"]
        self.external_id = f"user-{next(_numbers)}-of-the-app"
        player, rival = app.sign_in(self.external_id), app.sign_in(f"rival-{next(_numbers)}")
        self.callers = lasting_callers | {"player": player, "rival": rival}
        self.callers["stranger"] = nobody.guest()
        named = {"game": "rummy", "seats": 3, "players": [player.id], "autostart": False}
        match = app.create(**named | {"players": [player.id, rival.id]}, metadata={"cup": "final"})
        rival.join(match)
        if stage != "room":
            player.join(match)
            app.post(f"{path_of(match)}/seats", {"bot": "easy"})
        if stage == "playing":
            app.post(f"{path_of(match)}/start")
        [device] = player.get("/players/me/tokens")["items"]
        self.values = {"match_id": match["id"], "number": 1}
        self.values |= {"player_id": player.id, "token_id": device["id"]}
        self.values["game"] = "gin"
        if stage == "queued":
            alone = {"game": "gin", "options": {"turn_seconds": 1000 + next(_numbers)}}
            self.values["ticket_id"] = player.post("/tickets", alone)["id"]
        self.bodies = {
            "ticket": {"game": "rummy", "seats": 6, "options": {"target": 1 + next(_numbers)}},
            "rated": {"game": "gin", "players": [player.id, rival.id], "rated": True},
            "sign_in": {"external_id": self.external_id},
            "adopt": {"external_id": self.external_id, "guest_token": player.token},
            "name": {"name": "North"},
            "named": named,
            "seated": named | {"seated": True},
            "bot": {"bot": "easy"},
            "draw": {"type": "draw"},
        }

    def outcome(self, row, who):
        path = row.path.format(**self.values).removeprefix("/v1")
        response = self.callers[who].send(row.method, path, self.bodies.get(row.variant))
        if response.is_error:
            return refusal_word(response)
        own = '"cup"' in response.text or self.external_id in response.text
        cards = '"arrangement":{' in response.text
        return ["ok", "own", "cards", "both"][own + 2 * cards]


@pytest.fixture(scope="module")
def lasting_callers(api, shared_site, auditor_token):
    callers = {name: new_app(api, shared_site) for name in ("app", "other", "revoked")}
    run_rummy("apps", "revoke", callers["revoked"].id, on=shared_site)
    return callers | {"nobody": api, "auditor": Caller(api.http, auditor_token(shared_site))}


@pytest.fixture(scope="module")
def scenes(lasting_callers):
    """Scenes by stage, each kept until a call changes it."""

    class Scenes(dict):
        def __missing__(self, stage):
            return self.setdefault(stage, Scene(lasting_callers, stage))

    return Scenes()


@pytest.mark.parametrize("row", ROWS, ids=str)
def test_each_caller_gets_what_the_table_says(scenes, row, shared_site):
    found = {}
    if row.path == "/v1/feed":
        assert scenes[row.scene]
        with closing(shared_site.service()) as service:
            fill_feeds(service)
    for who in CALLERS:
        found[who] = scenes[row.scene].outcome(row, who)
        if found[who] in ("ok", "own") and changes_the_scene(row):
            del scenes[row.scene]

    assert found == row.expected


def changes_the_scene(row):
    if "{match_id}" in row.path:
        return row.method != "GET"
    return row.method == "PUT" or (row.method == "DELETE" and "blocks" not in row.path)
