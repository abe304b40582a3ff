"""The scene and the callers of each feature's PEOPLE table.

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

from harness.client import path_of, play_out

CALLERS = "nobody stranger invitee watcher creator rival resigned auditor revoked".split()  # noqa: SIM905


class PeopleScene:
    def __init__(self, site, lasting_callers, stage):
        self.site, nobody, auditor = site, lasting_callers["nobody"], lasting_callers["auditor"]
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
        caller, path = self.callers[who], row.path_in(self)
        # Each key is also tried in the other's place, where it must open nothing.
        key = self.match.get({"invitee": "invite", "watcher": "watch"}.get(who))
        if key and "{match_id}" in row.path:
            path += f"{'&' if '?' in path else '?'}watch={key}"
        body = {"invite": key} if row.variant == "join" else row.body_in(self)
        headers = {"Authorization": f"Bearer {caller.token}"} if caller.token else {}
        if row.variant == "stream":
            headers["Accept"] = "text/event-stream"
        with caller.http.stream(row.method, path, json=body, headers=headers) as response:
            if response.headers.get("Content-Type", "").startswith("text/event-stream"):
                return "ok"
            response.read()
        if response.is_error:
            assert self.callers["creator"].match(self.match) == self.match, "a refusal acted"
            return row.word_for(response)
        keys = self.match["invite"] in response.text or self.match["watch"] in response.text
        cards = '"arrangement":{' in response.text
        return ["ok", "keys", "cards", "both"][keys + 2 * cards]
