"""Rated matches, ratings and leaderboards."""

from collections import Counter

from tests.simulation.registry import final, invariant, step
from tests.simulation.steps.matches import all_logs, create, move, path_of, person_at, resign
from tests.simulation.steps.matchmaking import pair
from tests.simulation.steps.players import a_player, adopt, company, new_player


def a_rated_match(world):
    """A dealt one, which an app made."""
    app = world.rng.choice(world.apps)
    ids = [each.id for each in company(world, 2, app)]
    return create(world, app, players=ids, seated=True, rated=True)


def lose(world, loser, match, turns=1):
    """Each draws and discards so many times, and then the loser resigns."""
    for _ in match["seats"] * turns:
        player = person_at(world, match, match["turn"]["seat"])
        card = move(world, player, match, {"type": "draw"})["hand"]["newest"]
        match = move(world, player, match, {"type": "discard", "card": card})["match"]
    return resign(world, loser, match)


def listed_guests(world):
    """Two new guests, who have played their way onto the leaderboard."""
    guests = [new_player(world), new_player(world)]
    third = new_player(world)
    # Matches with a third make each a real rival, and four turns are half a hand.
    tables = [([each, third], 4) for each in guests * 3] + [(guests, 4)] * 5 + [(guests, 1)] * 2
    for number, (people, turns) in enumerate(tables):
        lose(world, people[number % 2], pair(world, people), turns)
    world.settle()
    assert {each.id for each in guests} <= _listed(world, world.nobody)
    return guests


def _listed(world, reader):
    return {each["player"]["id"] for each in world.pages(reader, "/leaderboards/gin")}


@step(weight=2)
def play_a_rated_match(world):
    match = a_rated_match(world)
    if world.chance(0.7):
        lose(world, person_at(world, match, world.rng.randrange(2)), match)


@step("listRatingChanges", "getLeaderboard")
def read_ratings(world):
    player = a_player(world)
    world.pages(player, f"/players/{player.id}/ratings/gin")
    _listed(world, player)
    world.ok(player, "GET", "/leaderboards/gin", around=player.id)


@step("voidMatch", "matches void")
def void_a_result(world):
    match = a_rated_match(world)
    loser = person_at(world, match, 0)
    lose(world, loser, match)
    if world.chance(0.7):
        world.settle()
    if world.chance(0.5):
        world.rummy("matches", "void", match["id"])
    else:
        world.ok(loser.app, "POST", f"{path_of(match)}/void", {"reason": "Collusion"})
    assert world.ok(loser, "GET", path_of(match))["not_counted_because"] == "voided"


@step(weight=0.05)
def adopt_a_listed_guest(world):
    adopted, _ = listed_guests(world)
    adopt(world, adopted, world.rng.choice(world.apps))
    world.settle()
    _listed(world, world.nobody)


@invariant
def a_leaderboard_lists_only_its_pool(world, answer):
    reader = answer.reader
    if answer.ok and answer.operation == "getLeaderboard" and reader.role != "auditor":
        pool = reader if reader.role == "app" else getattr(reader, "app", None)
        for entry in answer.body["items"]:
            player = world.players[entry["player"]["id"]]
            assert player.app is pool, f"{answer} lists {player}, of another pool"
            assert not player.erased, f"{answer} lists the erased {player}"


def _rated_players(log):
    """Those whose rating the match moves, as the manual has it."""
    if not log[0]["data"].get("rated") or log[-1]["data"]["reason"] in ("cancelled", "expired"):
        return []
    taken = (event["data"] for event in log if event["type"] == "seat_taken")
    return list({data["seat"]: data["player"] for data in taken}.values())


@final
def each_rating_moved_once(world):
    voided = {id_ for (id_,) in world.site.sql("SELECT id FROM matches WHERE not_counted > ''")}
    logs = {id_: log for id_, log in all_logs(world).items() if id_ not in voided}.items()
    owed = Counter((player, match_id) for match_id, log in logs for player in _rated_players(log))
    made = Counter()
    for *key, kind in world.site.sql("SELECT player_id, match_id, kind FROM rating_changes"):
        made[tuple(key)] += -1 if kind == "void" else 1
    assert made == owed, f"changes missing: {list(owed - made)}; extra: {list(made - owed)}"
    for player_id in sorted({player for player, _ in owed}):
        player = world.players[player_id]
        if player.active:
            path = f"/players/{player.id}"
            rating = world.ok(player, "GET", path)["ratings"].get("gin")
            for change in world.pages(player, f"{path}/ratings/gin"):
                assert change["after"]["rating"] == rating["rating"], f"{player}'s history breaks"
                rating = change["before"]
