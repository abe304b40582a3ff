"""Players who have blocked each other meet only where an app or a tournament seats them."""

from itertools import permutations

from tests.simulation.registry import invariant, step
from tests.simulation.steps.matches import create, members_of, path_of, views_in
from tests.simulation.steps.players import company
from tests.simulation.world import ms_of


@step("blockPlayer", "listBlocks", "unblockPlayer")
def block(world):
    pair = player, other = company(world, 2)
    host, visitor = world.rng.sample(pair, 2)
    room = create(world, host, game="rummy", seats=3, visibility="public")
    join = "POST", f"{path_of(room)}/seats", {"invite": room["invite"]}
    if world.chance(0.5):
        world.ok(visitor, *join)
    path = f"/players/me/blocks/{other.id}"
    world.ok(player, "PUT", path)
    player.blocked[other.id] = world.now
    assert other.id in [each["id"] for each in world.pages(player, "/players/me/blocks")]
    world.ok(player, "GET", "/matches", status="waiting")
    world.refused(visitor, *join)
    world.refused(visitor, "POST", "/matches", {"game": "gin", "players": [host.id]})
    for each in pair:
        world.call(each, "POST", "/tickets", {"game": "gin", "options": {"target": 77}})
    if world.chance(0.6):
        world.settle()
        world.ok(player, "GET", "/matches", status="waiting")
        world.ok(player, "DELETE", path)
        del player.blocked[other.id]


@invariant
def blocked_players_do_not_meet(world, answer):
    for match in views_in(answer):
        if match["tournament_id"] or match["creator"] in [app.id for app in world.apps]:
            continue
        people = [world.players[each] for each in members_of(match) & world.players.keys()]
        for player, other in permutations(people, 2):
            if since := player.blocked.get(other.id):
                is_past = match["status"] != "waiting" and ms_of(match["created_at"]) < since
                assert is_past, f"{answer}: {match['id']} has {player}, who blocked {other}"
