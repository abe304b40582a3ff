"""Nothing crosses from one pool to another, but by a key or a public match's id."""

import json
import re

from tests.simulation.registry import invariant, step
from tests.simulation.steps.matches import Matches, change, create, members_of, path_of, resign
from tests.simulation.steps.players import a_player
from tests.simulation.world import ms_of


def _two_pools(world):
    return [a_player(world, app) for app in world.rng.sample([None, *world.apps], 2)]


def _pool_of(world, match):
    """That of its creator, or else of those who were paired, at the time."""
    ids = sorted(world.own(Matches)[match["id"]].ever_members)
    for each in (match["creator"], *ids):
        if each in world.players:
            return world.players[each].app_at(ms_of(match["created_at"]))
        if apps := [app for app in world.apps if app.id == each]:
            return apps[0]
    return None


@step(weight=1.5)
def trespass(world):
    native, outsider = _two_pools(world)
    owner = world.rng.choice([native, native.app or native])
    room = create(world, owner, visibility="public")
    assert world.ok(outsider, "GET", path_of(room))["invite"] is None
    # An app's invite admits only its own players.
    invite = {} if owner is native else {"invite": room["invite"]}
    assert world.refused(outsider, "POST", f"{path_of(room)}/seats", invite) == 404
    for who in (outsider, outsider.app or world.nobody):
        world.ok(who, "GET", "/matches", visibility="public", status="waiting", limit=10)
        assert world.refused(who, "GET", f"/players/{native.id}") == 404
    challenge = {"game": "gin", "players": [native.id]}
    assert world.refused(outsider, "POST", "/matches", challenge) == 404


@step()
def invite_a_friend_from_another_pool(world):
    host, friend = _two_pools(world)
    room = create(world, host, visibility=world.rng.choice(["private", "public"]))
    if friend.id in host.blocked or host.id in friend.blocked:
        return
    match = change(world, friend, f"{path_of(room)}/seats", {"invite": room["invite"]})
    if world.chance(0.5):
        resign(world, friend, match)
        for each in (friend, host):
            world.call(each, "POST", f"{path_of(match)}/rematch")


@step(weight=0.5)
def list_a_whole_pool(world):
    app = world.rng.choice(world.apps)
    match = create(world, a_player(world, app), bots=["easy"])
    assert world.ok(app, "GET", "/matches", all="true", limit=10)["items"][0]["id"] == match["id"]


@invariant
def a_player_is_known_only_in_their_pool(world, answer):
    reader = answer.reader
    if not answer.ok or reader.role == "auditor":
        return
    ids = re.findall(r"^/v1/players/(\w+)", answer.request.url.path)
    if answer.operation == "createMatch":
        ids = json.loads(answer.request.content).get("players", [])
    elif answer.operation == "findPlayers":
        ids = [each["id"] for each in answer.body["items"]]
    for each in world.players.keys() & ids:
        assert world.players[each].pool is reader.pool, f"{answer} reaches {each}, of another pool"


@invariant
def a_list_stays_within_its_pool(world, answer):
    reader = answer.reader
    if answer.ok and answer.operation == "listMatches" and reader.role != "auditor":
        theirs = {reader.id, *(each.id for each in world.players.values() if each.app is reader)}
        for match in answer.body["items"]:
            is_theirs = theirs & world.own(Matches)[match["id"]].ever_members
            assert is_theirs or _pool_of(world, match) is reader.pool, (
                f"{answer} lists {match['id']}, of another pool"
            )


@invariant
def an_outsider_sits_only_by_a_players_invite(world, answer):
    if answer.ok and answer.operation == "takeSeat":
        match, asked = answer.body, json.loads(answer.request.content or "{}")
        if answer.reader.id in members_of(match) and not (asked.get("bot") or match["rematch_of"]):
            is_invited = asked.get("invite") and match["creator"] in world.players
            is_host = answer.reader.id == match["creator"]
            assert is_invited or is_host or _pool_of(world, match) is answer.reader.pool, (
                f"{answer} seats a player of another pool"
            )
