"""The scene and the callers of each feature's APPS table.

The scene is a match of Rummy for three that the `app` made for two of its players: a `room` with a
seat kept for `player` and one free, a `full` one, or one `playing`. The callers:

- nobody, stranger, auditor: as in PEOPLE tables.     - player, rival: the app's two players.
- other: another app.                                 - revoked: an app that has been revoked.
- foreign: the other app's player, who has no cell, and must get what the stranger does.

A success is `own` if the answer shows the match's metadata or the player's external id, `cards` if
it shows a hand's own cards, or else `ok`.
"""

from itertools import count

from harness.client import path_of

CALLERS = "nobody stranger auditor player rival app other revoked".split()  # noqa: SIM905

_numbers = count()


class AppScene:
    def __init__(self, site, lasting_callers, stage):
        self.site, nobody, app = site, lasting_callers["nobody"], lasting_callers["app"]
        self.external_id = f"user-{next(_numbers)}-of-the-app"
        player, rival = app.sign_in(self.external_id), app.sign_in(f"rival-{next(_numbers)}")
        self.callers = lasting_callers | {"player": player, "rival": rival}
        self.callers["stranger"] = nobody.guest()
        self.callers["foreign"] = lasting_callers["other"].sign_in(f"user-{next(_numbers)}")
        match = app.create(
            "rummy",
            seats=3,
            players=[player.id, rival.id],
            autostart=False,
            metadata={"cup": "final"},
        )
        rival.join(match)
        if stage != "room":
            player.join(match)
            app.post(f"{path_of(match)}/seats", {"bot": "easy"})
        if stage == "playing":
            app.post(f"{path_of(match)}/start")
        [device] = player.get("/players/me/tokens")["items"]
        self.values = {"match_id": match["id"], "number": 1, "seat": 0}
        self.values |= {
            "player_id": player.id,
            "token_id": device["id"],
            "external": self.external_id,
        }

    def outcome(self, row, who):
        path = row.path_in(self).removeprefix("/v1")
        if path == "/players/me/events":
            return self._stream_outcome(row, self.callers[who], path)
        response = self.callers[who].send(row.method, path, row.body_in(self))
        if response.is_error:
            return row.word_for(response)
        own = '"cup"' in response.text or self.external_id in response.text
        cards = '"arrangement":{' in response.text
        return ["ok", "own", "cards", "both"][own + 2 * cards]

    def _stream_outcome(self, row, caller, path):
        headers = {"Authorization": f"Bearer {caller.token}"} if caller.token else {}
        with caller.http.stream("GET", f"/v1{path}", headers=headers) as response:
            return "ok" if response.is_success else response.read() and row.word_for(response)
