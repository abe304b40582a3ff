"""Rated matches, ratings and leaderboards."""

from collections import Counter

from tests.simulation.registry import final, invariant, step
from tests.simulation.steps.matches import all_logs, create, move, person_at, resign
from tests.simulation.steps.matchmaking import pair
from tests.simulation.steps.players import a_player, adopt, company, new_player

_MATCHES_TO_BE_LISTED = 10


def a_rated_match(world):
    """A dealt one, which an app made."""
    app = world.rng.choice(world.apps)
    ids = [each.id for each in company(world, 2, app)]
    return create(world, app, players=ids, seated=True, rated=True)


def lose(world, loser, match):
    """Each draws and discards, so that the match counts, and then the loser resigns."""
    for _ in match["seats"]:
        player = person_at(world, match, match["turn"]["seat"])
        card = move(world, player, match, {"type": "draw"})["hand"]["newest"]
        match = move(world, player, match, {"type": "discard", "card": card})["match"]
    return resign(world, loser, match)


def listed_guests(world):
    """Two new guests, who have played their way onto the leaderboard."""
    guests = [new_player(world), new_player(world)]
    for number in range(_MATCHES_TO_BE_LISTED):
        lose(world, guests[number % 2], pair(world, guests))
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
    seated, moved = {}, set()
    for event in log:
        data = event["data"]
        if event["type"] == "seat_taken":
            seated[data["seat"]] = data["player"]
        elif event["type"] == "move_made" and data["by"] != "clock":
            moved.add(data["seat"])
        elif event["type"] == "seat_resigned" and moved != seated.keys():
            return []
    return list(seated.values())


@final
def each_rating_moved_once(world):
    logs = all_logs(world).items()
    owed = Counter((player, match_id) for match_id, log in logs for player in _rated_players(log))
    made = Counter(map(tuple, world.site.sql("SELECT player_id, match_id FROM rating_changes")))
    assert made == owed, f"changes missing: {list(owed - made)}; extra: {list(made - owed)}"
    for player_id in sorted({player for player, _ in owed}):
        player = world.players[player_id]
        if player.active:
            path = f"/players/{player.id}"
            rating = world.ok(player, "GET", path)["ratings"].get("gin")
            for change in world.pages(player, f"{path}/ratings/gin"):
                assert change["after"]["rating"] == rating["rating"], f"{player}'s history breaks"
                rating = change["before"]
