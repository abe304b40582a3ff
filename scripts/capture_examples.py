"""Makes a real call of every operation, and keeps the calls as the spec's examples.

    python -m scripts.capture_examples

It serves from a throwaway database, so no token or key in an example opens anything.
"""

import argparse
import json
import re
import tempfile
from pathlib import Path

from harness.apps import new_app
from harness.client import Caller, moves_of, over_http, path_of
from harness.site import Site, eventually
from harness.spec import SPEC_FILE, operation_of
from rummy_service.platform.http.spec import EXAMPLES
from tests.support.rated import everyone_moves, sit_down


class Recorder:
    def __init__(self):
        self.examples = {}

    def keep(self, caller, method, path, body=None, *, status=None, **options):
        """Makes a call, which must succeed or have this status. Returns the answer."""
        response = caller.send(method, path, body, **options)
        assert response.status_code == status if status else response.is_success, response.text
        answer = response.json() if response.content else None
        self._note(response, body, answer)
        return answer

    def keep_stream(self, caller, path, *, meanwhile=lambda: None, **params):
        """Reads as far as the first message that is not a heartbeat."""
        headers = {"Accept": "text/event-stream", "Authorization": f"Bearer {caller.token}"}
        with caller.http.stream("GET", f"/v1{path}", headers=headers, params=params) as response:
            chunks = response.iter_text()
            text = next(chunks)
            meanwhile()
            while not re.search(r'data: \{"(match_id|seq":\d+,).*\n\n', text):
                text += next(chunks)
            self._note(response, None, text)

    def _note(self, response, body, answer):
        name = operation_of(response.request)["operationId"]
        example = self.examples.setdefault(name, {})
        if body is not None and response.is_success:
            example["request"] = body
        if answer is not None:
            by_type = example.setdefault("responses", {}).setdefault(str(response.status_code), {})
            by_type[response.headers["Content-Type"].partition(";")[0]] = answer


def players(calls, nobody):
    made = calls.keep(nobody, "POST", "/players", {"name": "North"})
    calls.keep(nobody, "POST", "/players", {"nmae": "North"}, status=422)
    calls.keep(nobody, "GET", "/players/me", status=401)
    north = Caller(nobody.http, made["token"])
    calls.keep(north, "GET", "/players/me")
    calls.keep(north, "PATCH", "/players/me", {"name": "North Star"})
    north.token = calls.keep(north, "POST", "/players/me/token")["token"]
    calls.keep(north, "DELETE", "/players/me")
    calls.keep(north, "POST", "/matches", {"game": "gin"}, status=401)


def devices_and_blocks(calls, nobody):
    east, west = nobody.guest("East"), nobody.guest("West")
    code = calls.keep(east, "POST", "/players/me/link-codes")["code"]
    nobody.post("/players", {"link_code": code, "device": "Tablet"})
    tablet = calls.keep(east, "GET", "/players/me/tokens")["items"][-1]
    calls.keep(east, "PUT", f"/players/me/blocks/{west.id}")
    calls.keep(east, "GET", "/players/me/blocks")
    calls.keep(east, "DELETE", f"/players/me/blocks/{west.id}")
    calls.keep(east, "DELETE", "/players/me/tokens")
    calls.keep(east, "DELETE", f"/players/me/tokens/{tablet['id']}", status=404)


def apps(calls, app):
    east, west = app.sign_in("user-17", name="East"), app.sign_in("user-42", name="West")
    at = f"/players/{east.id}"
    calls.keep(app, "POST", "/players", {"external_id": "user-17", "device": "Phone"})
    calls.keep(app, "GET", at)
    calls.keep(app, "PATCH", at, {"name": "East Wind"})
    calls.keep(west, "PATCH", at, {"name": "East Wind"}, status=403)
    match = app.create(players=[east.id, west.id], seated=True, metadata={"round": "1"})
    calls.keep(app, "GET", "/feed", params={"wait": 30})
    calls.keep(app, "GET", "/feed", params={"cursor": "1000"}, status=410)
    calls.keep(app, "POST", f"{path_of(match)}/cancel")
    device = calls.keep(app, "GET", f"{at}/tokens")["items"][0]
    calls.keep(app, "DELETE", f"{at}/tokens/{device['id']}")
    calls.keep(app, "DELETE", f"{at}/tokens")
    calls.keep(app, "DELETE", at)


def rooms(calls, north, south):
    room = north.create("rummy", seats=3, autostart=False)
    at = path_of(room)
    calls.keep(south, "GET", at, status=404)
    calls.keep(south, "POST", f"{at}/seats", {"invite": room["invite"]})
    calls.keep(south, "POST", f"{at}/seats", {"invite": room["invite"]}, status=409)
    calls.keep(south, "PUT", f"{at}/entropy", {"entropy": "6f1d0c9a4be27753"})
    calls.keep(south, "PUT", f"{at}/presence")
    calls.keep(north, "POST", f"{at}/start", status=409)
    north.post(f"{at}/seats", {"bot": "easy"})
    calls.keep(south, "DELETE", f"{at}/seats/2", status=403)
    calls.keep(north, "DELETE", f"{at}/seats/2")
    north.post(f"{at}/seats", {"bot": "medium"})
    calls.keep(south, "POST", f"{at}/start", status=403)
    calls.keep_stream(
        south, "/players/me/events", meanwhile=lambda: calls.keep(north, "POST", f"{at}/start")
    )


def play(calls, north, south):
    calls.keep(north, "POST", "/matches", {"game": "gin", "bots": ["hard"]})
    calls.keep(north, "POST", "/matches", {"game": "gin", "seats": 3}, status=422)
    match = south.join(north.create("gin", options={"target": 100}))
    mover, waiter = (north, south) if match["turn"]["seat"] == 0 else (south, north)
    at, moves = path_of(match), moves_of(match)
    calls.keep(mover, "GET", "/matches", params={"limit": 1})
    calls.keep(mover, "GET", at)
    calls.keep(mover, "GET", f"{at}/hands")
    calls.keep(mover, "GET", f"{at}/hands/1")
    calls.keep(mover, "GET", f"{at}/hands/current")
    calls.keep(mover, "GET", f"{at}/hands/2", status=404)
    calls.keep(mover, "GET", f"{at}/hands/1/hint")
    calls.keep(mover, "GET", f"{at}/hands/1/replay", status=409)
    calls.keep(mover, "POST", f"{at}/rematch", status=409)
    calls.keep(waiter, "POST", moves, {"type": "draw"}, status=409)
    calls.keep(mover, "POST", moves, {"type": "draw"}, headers={"If-Match": '"1"'}, status=412)
    taken = mover.move(match, "take")["hand"]
    calls.keep(mover, "POST", moves, {"type": "discard", "card": taken["newest"]}, status=422)
    discard = next(move for move in taken["legal_moves"] if move["type"] == "discard")
    calls.keep(mover, "POST", moves, discard)
    calls.keep(mover, "GET", moves)
    calls.keep(mover, "GET", f"{at}/events", params={"after": 3, "limit": 2})
    calls.keep_stream(mover, f"{at}/events", after=5)
    calls.keep(waiter, "POST", f"{at}/resign")
    calls.keep(mover, "POST", f"{at}/resign", status=409)
    calls.keep(mover, "GET", f"{at}/hands/1/replay", params={"limit": 1})
    calls.keep(mover, "GET", f"{at}/hands/1/review")
    calls.keep(mover, "GET", f"{at}/scores")
    calls.keep(mover, "GET", f"{at}/export")
    calls.keep(mover, "GET", f"{at}/audit")
    calls.keep(mover, "GET", "/keys")
    calls.keep(mover, "GET", "/ledger")
    calls.keep(waiter, "POST", f"{at}/rematch")


def play_now(calls, nobody):
    east, west = people = nobody.guest("East"), nobody.guest("West")
    wish = {"game": "gin", "rated": True, "options": {"target": 100}}
    calls.keep(east, "DELETE", f"/tickets/{east.post('/tickets', wish)['id']}")
    at = f"/tickets/{calls.keep(east, 'POST', '/tickets', wish)['id']}"
    calls.keep(east, "POST", "/tickets", {"game": "rummy"}, status=409)
    west.post("/tickets", wish)
    match_id = calls.keep(east, "GET", at, params={"wait": 25})["match_id"]
    calls.keep(east, "DELETE", at, status=409)
    match, people = sit_down(match_id, people)
    everyone_moves(match, people)
    west.post(f"{path_of(match)}/resign")
    history = f"/players/{east.id}/ratings/gin"
    eventually(lambda: calls.keep(east, "GET", history)["items"])
    calls.keep(east, "GET", f"/players/{east.id}")
    calls.keep(east, "GET", "/leaderboards/gin")
    calls.keep(east, "GET", "/players/me/export")


def analysis(calls, nobody):
    def ask(route, status=None, **hands):
        body = {name: cards.split() for name, cards in hands.items()}
        calls.keep(nobody, "POST", f"/analysis/{route}", body, status=status)

    knocker, defender = "4H 5H 6H 4C 5C 6C TS JS QS 3D", "7H 7C 7D KC KD KH 8H 8C 2C 2S"
    ask("gin/hand", cards=knocker)
    ask("gin/hand", 422, cards=knocker.replace("3D", "4H"))
    ask("gin/showdown", knocker=knocker, defender=defender)
    ask("gin/showdown", 422, knocker=defender, defender=knocker)
    ask("rummy/meld", cards="9S JK JS")
    ask("rummy/meld", 422, cards="9S 1S JS")
    ask("rummy/hand", cards="9S JK JS KC KD KH 2C 2D 5H 7D 8C QD AH 4S")


def operator_log(calls, nobody, site):
    token = site.rummy("auditors", "issue", "Gaming board", "--reason", "The yearly audit.").stdout
    records = calls.keep(Caller(nobody.http, token.strip()), "GET", "/operator-log")["items"]
    for record in records:
        # The example must not name the machine that captured it.
        record["by"] = "ops@web-1"


def capture(nobody, site):
    calls = Recorder()
    north, south = nobody.guest("North"), nobody.guest("South")
    # An operation keeps its last request as the example, and the simplest should be that one.
    apps(calls, new_app(nobody, site))
    devices_and_blocks(calls, nobody)
    players(calls, nobody)
    rooms(calls, north, south)
    play(calls, north, south)
    play_now(calls, nobody)
    analysis(calls, nobody)
    operator_log(calls, nobody, site)
    del calls.keep(nobody, "GET", "/messages")["items"][3:]
    return calls.examples


def main():
    argparse.ArgumentParser(description=__doc__).parse_args()
    with tempfile.TemporaryDirectory() as folder:
        site = Site(Path(folder))
        with site.serve() as server, over_http(server.url) as nobody:
            examples = capture(nobody, site)
        EXAMPLES.write_text(json.dumps(examples, indent=1, ensure_ascii=False) + "\n", "utf-8")
        printed = site.rummy("openapi")
    printed.check_returncode()
    SPEC_FILE.write_text(printed.stdout, "utf-8")
    print(f"Captured {len(examples)} operations, and rewrote {SPEC_FILE.name}.")


if __name__ == "__main__":
    main()
