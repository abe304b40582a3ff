"""Every route, called by every kind of caller. Apps have a table of their own.

The scene is a match of Rummy for three: a `room` with a seat free, a `full` one, one `playing` with
the creator to move, one `over`, or a `public` one in play. The others are private. The callers:

- nobody: no token.                        - stranger: a guest with no tie to the match.
- invitee: a guest with its invite.        - watcher: a guest with its watch key.
- creator: seat 0.                         - rival: seat 1.
- resigned: gave up seat 2; in a room, left it.
- auditor: an auditor's token.             - revoked: a token that the creator once had.

A cell is a word of REFUSALS, or a success: `keys` if the answer shows the match's invite or watch
key, `cards` if it shows a hand's own cards, `both`, or else `ok`.
"""

import re

import pytest

from harness.client import Caller, path_of, play_out
from rummy_service.app import create_app
from tests.access import test_apps_may
from tests.access.rows import REFUSALS, Row, refusal_word

CALLERS = "nobody stranger invitee watcher creator rival resigned auditor revoked".split()  # noqa: SIM905

# `~` is /v1/matches/{match_id}, and a word after the path names one of BODIES.
#                                            nobody strang invit watch creat rival resig audit revok
TABLE = """
POST   /v1/players                  room     ok     ok     ok    ok    ok    ok    ok    ok    ok
GET    /v1/players/me               room     token  ok     ok    ok    ok    ok    ok    role  bad
PATCH  /v1/players/me name          room     token  ok     ok    ok    ok    ok    ok    role  bad
DELETE /v1/players/me               room     token  ok     ok    ok    ok    ok    ok    role  bad
POST   /v1/players/me/token         room     token  ok     ok    ok    ok    ok    ok    role  bad
GET    /v1/players/me/events        room     token  ok     ok    ok    ok    ok    ok    role  bad
POST   /v1/matches game             room     token  ok     ok    ok    ok    ok    ok    role  bad
GET    /v1/matches                  playing  token  ok     ok    ok    keys  keys  keys  ok    bad
GET    /v1/matches?visibility=public public  ok     ok     ok    ok    keys  keys  keys  ok    bad
GET    /v1/matches?player={creator} playing  token  audit  audit audit keys  audit audit ok    bad
GET    ~                            room     hid    hid    hid   ok    keys  keys  hid   ok    bad
GET    ~                            playing  hid    hid    hid   ok    keys  keys  keys  ok    bad
GET    ~                            public   ok     ok     ok    ok    keys  keys  keys  ok    bad
POST   ~/seats join                 room     token  hid    keys  hid   sat   sat   hid   role  bad
POST   ~/seats join                 public   token  full   full  full  sat   sat   sat   role  bad
POST   ~/seats bot                  room     token  hid    hid   hid   keys  maker hid   role  bad
DELETE ~/seats/{seat}               room     token  hid    hid   hid   keys  ok    hid   role  bad
PUT    ~/entropy entropy            room     token  hid    hid   hid   keys  keys  hid   role  bad
PUT    ~/presence                   room     token  hid    hid   hid   keys  keys  hid   role  bad
POST   ~/start                      full     token  hid    hid   hid   keys  maker hid   role  bad
POST   ~/resign                     room     token  hid    hid   hid   keys  early hid   role  bad
POST   ~/resign                     playing  token  hid    hid   hid   keys  keys  quit  role  bad
POST   ~/resign                     public   token  seat   seat  seat  keys  keys  quit  role  bad
POST   ~/rematch                    over     token  hid    hid   hid   ok    ok    ok    role  bad
GET    ~/hands                      playing  hid    hid    hid   ok    cards cards ok    ok    bad
GET    ~/hands/{number}             playing  hid    hid    hid   ok    cards cards ok    ok    bad
GET    ~/hands/{number}             public   ok     ok     ok    ok    cards cards ok    ok    bad
GET    ~/hands/{number}?at={dealt}  playing  hid    hid    hid   ok    cards cards ok    ok    bad
GET    ~/hands/current              playing  hid    hid    hid   ok    cards cards ok    ok    bad
GET    ~/scores                     playing  hid    hid    hid   ok    ok    ok    ok    ok    bad
GET    ~/hands/{number}/hint        playing  token  hid    hid   hid   ok    turn  quit  role  bad
GET    ~/hands/{number}/hint        public   token  seat   seat  seat  ok    turn  quit  role  bad
GET    ~/hands/{number}/replay      playing  hid    hid    hid   live  live  live  live  live  bad
GET    ~/hands/{number}/review      playing  hid    hid    hid   live  live  live  live  live  bad
GET    ~/hands/{number}/replay      over     hid    hid    hid   ok    ok    ok    ok    ok    bad
GET    ~/hands/{number}/review      over     hid    hid    hid   ok    ok    ok    ok    ok    bad
GET    ~/hands/{number}/moves       playing  hid    hid    hid   ok    ok    ok    ok    ok    bad
POST   ~/hands/{number}/moves draw  playing  token  hid    hid   hid   both  turn  quit  role  bad
POST   ~/hands/{number}/moves auto  playing  token  hid    hid   hid   both  turn  quit  role  bad
POST   ~/hands/{number}/moves draw  public   token  seat   seat  seat  both  turn  quit  role  bad
GET    ~/events                     playing  hid    hid    hid   ok    ok    ok    ok    ok    bad
GET    ~/events?view=true           playing  hid    hid    hid   ok    both  both  keys  ok    bad
GET    ~/events stream              playing  hid    hid    hid   ok    ok    ok    ok    ok    bad
GET    ~/export                     playing  hid    hid    hid   ok    ok    ok    ok    ok    bad
GET    ~/audit                      playing  hid    hid    hid   ok    ok    ok    ok    ok    bad
GET    /v1/operator-log             room     token  audit  audit audit audit audit audit ok    bad
"""
OPEN_TO_ALL = """
GET  /v1/keys
GET  /v1/ledger
GET  /ledger/checkpoint
GET  /v1/messages
POST /v1/analysis/gin/hand hand
POST /v1/analysis/gin/showdown showdown
POST /v1/analysis/rummy/meld hand
POST /v1/analysis/rummy/hand hand
GET  /
GET  /table/{version}/{name}
GET  /openapi.json
GET  /openapi-flat.json
GET  /docs
GET  /docs/{name}
GET  /problems/{code}
GET  /healthz
GET  /readyz
GET  /metrics
"""
PAST_THE_LEDGER = [
    "/ledger/tile/{path}",
    "/ledgers/{name}/checkpoint",
    "/ledgers/{name}/tile/{path}",
]
"""Open to all too, but the scene has no tile and one ledger."""

_TEN = ["4H", "5H", "6H", "4C", "5C", "6C", "TS", "JS", "QS", "3D"]
BODIES = {
    "name": {"name": "North"},
    "game": {"game": "gin"},
    "bot": {"bot": "easy"},
    "entropy": {"entropy": "cut the pack"},
    "draw": {"type": "draw"},
    "auto": {"type": "auto"},
    "hand": {"cards": _TEN},
    "showdown": {"knocker": _TEN, "defender": [f"{rank}D" for rank in "456789TJQK"]},
}
SAMPLES = {
    **{path: re.sub(r"\{\w+\}", "0", path) for path in PAST_THE_LEDGER},
    "/table/{version}/{name}": "/table/0/css/table.css",
    "/docs/{name}": "/docs/swagger-ui.css",
    "/problems/{code}": "/problems/not_found",
}

ROWS = [Row.of(line, CALLERS) for line in TABLE.strip().splitlines()] + [
    Row.of(f"{line} room" + " ok" * len(CALLERS), CALLERS)
    for line in OPEN_TO_ALL.strip().splitlines()
]
ROWS += [Row.of(f"GET {path} room" + " void" * len(CALLERS), CALLERS) for path in PAST_THE_LEDGER]


class Scene:
    def __init__(self, nobody, auditor, stage):
        names = ("stranger", "invitee", "watcher", "creator", "rival", "resigned")
        self.callers = {name: nobody.guest() for name in names}
        creator, rival, resigned = people = [self.callers[name] for name in names[3:]]
        self.callers |= {"nobody": nobody, "auditor": auditor, "revoked": creator.at(nobody)}
        creator.token = creator.post("/players/me/token")["token"]
        visibility = "public" if stage == "public" else "private"
        match = creator.create(
            "rummy", seats=3, autostart=False, visibility=visibility, options={"target": 1000}
        )
        at = path_of(match)
        rival.join(match)
        resigned.join(match)
        if stage in ("room", "full"):
            resigned.send("DELETE", f"{at}/seats/2").raise_for_status()
            if stage == "full":
                creator.post(f"{at}/seats", {"bot": "easy"})
        else:
            creator.post(f"{at}/start")
            play_out(resigned.post(f"{at}/resign"), people, lambda now: now["turn"]["seat"] == 0)
        if stage == "over":
            creator.post(f"{at}/resign")
            rival.post(f"{at}/resign")
        self.match = creator.match(match)
        deals = [event["seq"] for event in creator.log(match) if event["type"] == "hand_dealt"]
        self.values = {
            "seat": 1,
            "match_id": match["id"],
            "number": self.match["hand"],
            "creator": creator.id,
            "dealt": max(deals, default=None),
        }

    def outcome(self, row, who):
        caller, path = self.callers[who], SAMPLES.get(row.path, row.path).format(**self.values)
        # Each key is also tried in the other's place, where it must open nothing.
        key = self.match.get({"invitee": "invite", "watcher": "watch"}.get(who))
        if key and "{match_id}" in row.path:
            path += f"{'&' if '?' in path else '?'}watch={key}"
        body = {"invite": key} if row.variant == "join" else BODIES.get(row.variant)
        headers = {"Authorization": f"Bearer {caller.token}"} if caller.token else {}
        if row.variant == "stream":
            headers["Accept"] = "text/event-stream"
        with caller.http.stream(row.method, path, json=body, headers=headers) as response:
            if response.headers.get("Content-Type", "").startswith("text/event-stream"):
                return "ok"
            response.read()
        if response.is_error:
            assert self.callers["creator"].match(self.match) == self.match, "a refusal acted"
            return refusal_word(response)
        keys = self.match["invite"] in response.text or self.match["watch"] in response.text
        cards = '"arrangement":{' in response.text
        return ["ok", "keys", "cards", "both"][keys + 2 * cards]


@pytest.fixture(scope="module")
def scenes(api, shared_site, auditor_token):
    """Scenes by stage, each kept until a call changes it."""
    auditor = Caller(api.http, auditor_token(shared_site))

    class Scenes(dict):
        def __missing__(self, stage):
            return self.setdefault(stage, Scene(api, auditor, stage))

    return Scenes()


@pytest.mark.parametrize("row", ROWS, ids=str)
def test_each_caller_gets_what_the_table_says(scenes, row):
    found = {}
    for who in CALLERS:
        found[who] = scenes[row.scene].outcome(row, who)
        if row.method != "GET" and found[who] not in REFUSALS and changes_the_scene(row):
            del scenes[row.scene]

    assert found == row.expected


def changes_the_scene(row):
    return row.path.startswith(("/v1/matches/", "/v1/players/me"))


def routes_with_no_row(app):
    routes = {
        (method, re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", rule.rule))
        for rule in app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
    }
    return routes - {(row.method, row.path.partition("?")[0]) for row in ROWS + test_apps_may.ROWS}


def test_every_route_has_a_row_and_a_new_one_would_be_missed(site):
    service = site.service()
    app = create_app(service)
    service.close()
    assert routes_with_no_row(app) == set()

    app.add_url_rule("/v1/matches/<match_id>/stock", "stock", lambda match_id: "")
    assert routes_with_no_row(app) == {("GET", "/v1/matches/{match_id}/stock")}
