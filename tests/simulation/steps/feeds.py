"""Each app's feed, and the webhooks of one of them."""

import time

from tests.simulation import adapter
from tests.simulation.registry import final, opening, step
from tests.simulation.steps.apps import the_apps
from tests.simulation.steps.matches import Matches, all_logs
from tests.simulation.world import ms_of

_FROM_THE_LOG = ("match.started", "match.turn", "match.ended")


class _Feeds:
    def __init__(self):
        self.receiver = None
        self.secrets = []
        self.read = {}
        """By app: the items that it has read page by page, and its cursor."""


def _new_webhook_secret(world, *options):
    app = world.apps[0]
    issued = world.rummy("apps", "update", app.id, "--new-webhook-secret", *options, "--json")
    world.own(_Feeds).secrets.append(issued["webhook_secret"])


def _read_on(world, app, limit):
    items, cursor = world.own(_Feeds).read.get(app, ([], {}))
    page = world.ok(app, "GET", "/feed", limit=limit, **cursor)
    world.own(_Feeds).read[app] = items + page["items"], {"cursor": page["next"]}
    return page["items"]


@opening
def listen_for_webhooks(world):
    the_apps(world)
    receiver = world.own(_Feeds).receiver = world.deployment.enter_context(adapter.Receiver())
    _new_webhook_secret(world, "--webhook", receiver.url)


@step("readFeed", weight=2)
def read_a_feed(world):
    _read_on(world, world.rng.choice(world.apps), world.rng.choice([1, 20, 100]))


@step("webhooks test", "webhooks failures", "webhooks resend", weight=0.1)
def operate_webhooks(world):
    app = world.apps[0]
    _new_webhook_secret(world)
    world.rummy("webhooks", "test", app.id)
    world.rummy("webhooks", "failures", app.id)
    latest = [item["id"] for item in _read_on(world, app, 100)[-2:]]
    world.rummy("webhooks", "resend", app.id, *latest)


def _follows_since(world, app, match_id, log):
    """From when the app must hear of a match: as its creator, or for a player who was dealt in."""
    if world.own(Matches)[match_id].view["creator"] == app.id:
        return 0
    seated = {}
    for event in log:
        if event["type"] in ("seat_taken", "seat_left"):
            seated[event["data"]["seat"]] = world.players.get(event["data"].get("player"))
    joined = [player.joined_app_at for player in seated.values() if player and player.app is app]
    return min(joined, default=float("inf"))


@final
def each_feed_equals_the_logs(world):
    for app in world.apps:
        items = world.pages(app, "/feed", limit=1000)
        while _read_on(world, app, 1000):
            pass
        read = [item["id"] for item in world.own(_Feeds).read[app][0]]
        assert read == [item["id"] for item in items], "a feed changed behind its cursor"
        for match_id, log in all_logs(world).items():
            told = [
                (item["type"], item["data"]["seq"], item["timestamp"])
                for item in items
                if item["type"] in _FROM_THE_LOG and item["data"]["match_id"] == match_id
            ]
            since = _follows_since(world, app, match_id, log)
            if not told and since > world.now:
                continue
            members = world.own(Matches)[match_id].ever_members
            theirs = {app.id, *(each.id for each in world.players.values() if each.app is app)}
            assert members & theirs, f"{app} is told of match {match_id}, which is not its business"
            logged = [each[:3] for each in adapter.outline_of_log(log)]
            owed = [each for each in logged if each in told or ms_of(each[2]) >= since]
            assert told == owed, f"{app} is told {told} of match {match_id}, and not {owed}"


@final
def each_feed_agrees_with_how_its_matches_stand(world):
    for app in world.apps:
        items = world.pages(app, "/feed", limit=1000)
        voids = [item["data"]["match_id"] for item in items if item["type"] == "match.voided"]
        for ending in (item["data"] for item in items if item["type"] == "match.ended"):
            match = world.ok(world.auditor, "GET", f"/matches/{ending['match_id']}")
            is_void = match["not_counted_because"] == "voided"
            assert voids.count(match["id"]) == is_void, f"{app} and the void of {match['id']}"
            names = ["winner", "totals", "queue", "tournament_id", "cancelled_by"]
            for name in names + ([] if is_void else ["counted"]):
                assert ending[name] == match[name], f"{app} is told another {name} of {match['id']}"


@final
def every_webhook_arrived_signed(world):
    feeds, app = world.own(_Feeds), world.apps[0]
    owed = {item["id"] for item in world.pages(app, "/feed", limit=1000)}
    # Sending has threads of its own. The limit only keeps a failure from hanging.
    give_up = time.monotonic() + 60
    while missing := owed - feeds.receiver.acknowledged().keys():
        assert time.monotonic() < give_up, f"{len(missing)} webhooks never arrived"
        world.wait(1)
    for call in list(feeds.receiver.calls):
        assert any(map(call.is_signed_with, feeds.secrets)), "a webhook is not signed"
        assert call.item["id"] in owed or call.item["type"] == "webhook.test"
