"""An app with a webhook; its feed; and what a match's log says that the feed must hold."""

import json

from harness.apps import App
from harness.site import run_rummy
from rummy_core import referee
from rummy_core.replay import replay
from rummy_service.platform.jobs.runner import JobRunner
from rummy_service.server.background import handlers


def app_with_webhook(nobody, site, url):
    """The app has its `secret`."""
    issued = run_rummy("apps", "issue", "Studio", "--webhook", url, "--json", on=site)
    issued = json.loads(issued.stdout)
    app = App(nobody.http, issued["token"], issued["id"])
    app.secret = issued["webhook_secret"]
    return app


def seat_pair(app, **body):
    """A match of two of the app's players, and they by seat."""
    people = [app.sign_in(name) for name in ("ann", "bob")]
    return app.create(players=[each.id for each in people], **{"seated": True} | body), people


def fill_feeds(service):
    """For a service with no background loops."""
    runner = JobRunner(service, handlers(), feed=True)
    while runner.run():
        pass


def whole_feed(app, limit=1000, **params):
    items = []
    while (page := app.get("/feed", limit=limit, **params))["items"]:
        items += page["items"]
        params["cursor"] = page["next"]
    return items


def outline(items, match_id):
    """A match's items, in the form that `outline_of_log` gives. No log records an invitation."""
    return [
        (item["type"], data["seq"], item["timestamp"], [each["id"] for each in data["players"]])
        for item in items
        if (data := item["data"]).get("match_id") == match_id and item["type"] != "match.invited"
    ]


def outline_of_log(events, secrets=None):
    """A log with a hand in play needs `secrets`, which gives a hand's secret from its number."""
    if secrets is None:
        ended = [event["data"] for event in events if event["type"] == "hand_ended"]
        secrets = {hand["hand"]: hand["secret"] for hand in ended}.__getitem__
    expected, turn, started = [], None, False
    for event, match in replay(events, secrets):
        if referee.consequence(match, secrets):
            continue
        when, people = (event["seq"], event["at"]), [s.player for s in match.seats if s.player]
        if match.deals and not started:
            started = True
            expected.append(("match.started", *when, people))
        if match.turn and turn != (turn := (match.hand_number, match.turn.seat)):
            mover = match.seats[match.turn.seat]
            expected += [("match.turn", *when, [mover.player])] if mover.has_person else []
        if match.reason:
            expected.append(("match.ended", *when, people))
    return expected
