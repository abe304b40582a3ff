"""Hooks that lead Schemathesis into real matches, where a made-up id would only meet a 404.

`test_schemathesis.py` names the server in FUZZED_URL, gives APP_TOKEN and AUDITOR_TOKEN, and reads
each answer's status from TALLY.
"""

import os
import re
from functools import cache
from itertools import cycle
from pathlib import Path
from uuid import uuid4

import httpx
import jsonschema_rs
import schemathesis
from schemathesis.core.failures import AcceptedNegativeData
from schemathesis.openapi.checks import RejectedPositiveData

from harness.apps import App
from harness.client import Caller, path_of
from harness.spec import SPEC
from rummy_core.games import GAMES

# What a request that fits its schema may still be refused for with a 422: the rules of the game,
# which no schema can hold. `invalid_request` is never among them.
AGAINST_THE_RULES = {
    "makeMove": {"card_not_held", "unknown_move"}
    | {rule.code for game in GAMES.values() for rule in game.error_codes},
    "createPlayer": {"invalid_link_code", "invalid_recovery_code"},
    "readFeed": {"cursor_expired"},
    "createMatch": {"invalid_options", "invalid_deal"},
    "createTournament": {"invalid_options"},
    "createTicket": {"invalid_options"},
    "putQueue": {"invalid_options"},
    "analyseGinHand": {"invalid_options", "impossible_hand"},
    "analyseGinShowdown": {"invalid_options", "impossible_hand", "deadwood_too_high"},
    "analyseRummyHand": {"impossible_hand"},
}
IN_A_ROOM = {"takeSeat", "leaveSeat", "putEntropy", "startMatch"}
ONCE_OVER = {"rematch", "replayHand", "reviewHand", "getDeal"}
BANS = {"banPlayer", "unbanPlayer"}
BY_THE_APP = BANS | {
    "findPlayers",
    "getPlayer",
    "exportPlayer",
    "getFairPlay",
    "listRatingChanges",
    "voidMatch",
    "putQueue",
    "deleteQueue",
    "cancelMatch",
    "readFeed",
    "renamePlayer",
    "erasePlayer",
    "listTokens",
    "revokeTokens",
    "revokeToken",
}

nobody = Caller(httpx.Client(base_url=os.environ["FUZZED_URL"], timeout=60))
me, rival = nobody.guest(), nobody.guest()
app = App(nobody.http, os.environ["APP_TOKEN"])
# With an item in it, the feed never waits.
app.post(f"{path_of(app.create())}/cancel")
games = cycle(GAMES)
_in_play, _created, _tournaments = {}, set(), []


def name_of(case):
    return case.operation.definition.raw["operationId"]


@schemathesis.auth(refresh_interval=None)
class Token:
    def get(self, case, context):
        if name_of(case) in BY_THE_APP:
            return app.token
        if name_of(case) == "listOperatorCommands":
            return os.environ["AUDITOR_TOKEN"]
        return (nobody.guest() if name_of(case) in ("eraseMe", "createTicket") else me).token

    def set(self, case, token, context):
        case.headers["Authorization"] = f"Bearer {token}"


def new_match(game):
    return rival.join(me.create(game))


@cache
def finished(game):
    return me.post(f"{path_of(new_match(game))}/resign")


def won_in_the_app(game):
    winner, loser = app.sign_in("winner"), app.sign_in("loser")
    return loser.post(f"{path_of(loser.join(winner.create(game)))}/resign")


def at_my_turn(game):
    """One match of each game goes on from case to case, so that moves meet both phases."""
    match = game in _in_play and me.match(_in_play[game])
    while not match or match["turn"] is None or match["turn"]["seat"] != 0:
        playing = match and match["turn"]
        match = rival.move(match, "auto")["match"] if playing else new_match(game)
    _in_play[game] = match
    return match


def waits(case):
    """A match in play would hold such a case for up to a minute."""
    return "wait" in (case.query or {})


def match_for(case):
    name, game = name_of(case), next(games)
    if name == "takeSeat":
        return me.create(game, play=False)
    if name in IN_A_ROOM:
        return me.create(game, bots=["easy"], autostart=False)
    if name == "cancelMatch":
        return app.create(game)
    if name == "voidMatch":
        return won_in_the_app(game)
    if name == "resign":
        return new_match(game)
    if name in ONCE_OVER or waits(case):
        return finished(game)
    return at_my_turn(game)


def real_tournament(name):
    terms = {"name": "Cup", "game": "gin", "format": "knockout", "visibility": "public"}
    if _tournaments:
        me.send("POST", f"/tournaments/{_tournaments.pop()}/cancel")
    _tournaments.append(me.post("/tournaments", terms)["id"])
    path = f"/tournaments/{_tournaments[0]}"
    for player in (me, rival):
        player.post(f"{path}/players", {})
    if name == "getTournamentRound":
        me.post(f"{path}/start")
    return _tournaments[0]


def real_player_and_token(name, path):
    if is_id(path.get("player_id")) and "tournament_id" in path:
        path["player_id"] = rival.id
    elif is_id(path.get("player_id")):
        path["player_id"] = app.sign_in(str(uuid4()) if name in BANS else "fuzzed").id
    if is_id(path.get("token_id")) and "player_id" not in path:
        nobody.post("/players", {"link_code": me.post("/players/me/link-codes")["code"]})
        devices = me.get("/players/me/tokens")["items"]
        path["token_id"] = next(device["id"] for device in devices if not device["current"])
    elif is_id(path.get("token_id")) and is_id(path["player_id"]):
        path["token_id"] = app.get(f"/players/{path['player_id']}/tokens")["items"][0]["id"]


def real_ticket(case):
    """One that has been withdrawn never waits."""
    ticket = me.post("/tickets", {"game": "rummy", "seats": 6, "options": {"target": 987}})
    if name_of(case) == "getTicket":
        me.send("DELETE", f"/tickets/{ticket['id']}")
    return ticket["id"]


def is_id(value):
    return re.fullmatch("[0-9a-fA-F]{16}", str(value))


def first_message_only(response, **_):
    """A player's stream never ends."""
    if response.headers.get("Content-Type", "").startswith("text/event-stream"):
        response._content = next(response.iter_content(None))
        response.close()


@schemathesis.hook
def before_call(context, case, kwargs):
    kwargs["hooks"] = {"response": first_message_only}
    path = case.path_parameters or {}
    match_id = str(path.get("match_id"))
    # A malformed path is what its case tests, and a stateful case follows its own match.
    stateful = case.meta is not None and case.meta.phase.name == "stateful"
    follows = stateful and match_id in _created and not waits(case)
    real_player_and_token(name_of(case), path)
    if is_id(path.get("tournament_id")):
        path["tournament_id"] = real_tournament(name_of(case))
        if type(path.get("round_number")) is int and 1 <= path["round_number"] <= 16:
            path["round_number"] = 1
    if is_id(path.get("ticket_id")):
        path["ticket_id"] = real_ticket(case)
    if is_id(match_id) and not follows:
        match = match_for(case)
        path["match_id"] = match["id"]
        if type(path.get("number")) is int and 1 <= path["number"] <= 200:
            path["number"] = match["hand"]
        if type(path.get("seat")) is int and 0 <= path["seat"] <= 5:
            path["seat"] %= 3


@schemathesis.hook
def after_call(context, case, response):
    # Schemathesis also tries other methods on each path, and the answer to OPTIONS proves nothing.
    if response.request.method != case.operation.method.upper():
        return
    if name_of(case) == "createMatch" and response.status_code == 201:
        _created.add(response.json()["id"])
    with Path(os.environ["TALLY"]).open("a") as tally:
        print(name_of(case), response.status_code, file=tally)


def without_nulls(value):
    if not isinstance(value, dict):
        return value
    return {name: without_nulls(each) for name, each in value.items() if each is not None}


def fits_but_for_nulls(case):
    """Null for an optional field means that it was left out, whatever the field's type."""
    body = SPEC["paths"][case.path][case.method.lower()]["requestBody"]
    schema = body["content"]["application/json"]["schema"] | {"components": SPEC["components"]}
    return jsonschema_rs.is_valid(schema, without_nulls(case.body))


@schemathesis.hook
def filter_failure(context, failure, case, response):
    """False drops a finding."""
    if isinstance(failure, AcceptedNegativeData) and "in body" in failure.message:
        return not fits_but_for_nulls(case)
    if not isinstance(failure, RejectedPositiveData):
        return True
    code, headers = response.json()["code"], response.request.headers
    # Both depend on what went before, and are what these two headers are for.
    if code == "stale_view":
        return "If-Match" not in headers
    if code == "idempotency_key_reused":
        return "Idempotency-Key" not in headers
    # The released pattern of a name cannot be narrowed.
    if "a character that shows" in response.text:
        return False
    return code not in AGAINST_THE_RULES.get(name_of(case), ())
