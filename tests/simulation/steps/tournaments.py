"""Tournaments. Other steps erase, ban and adopt their players, and end their matches."""

import json

from tests.simulation.registry import closing, final, step
from tests.simulation.steps.matches import Onlookers, change, metadata_of
from tests.simulation.steps.players import a_pool, new_player


class _Tournaments(list):
    """The path of each."""


def _open(world, count):
    """Its path, its owner and its entrants."""
    app, rng = a_pool(world), world.rng
    people = [new_player(world, app) for _ in range(count)]
    owner = rng.choice([people[0], app or people[0]])
    name = world.unique()
    body = {"name": name, "game": rng.choice(["gin", "rummy"]), "show_up_seconds": 5}
    body |= {"format": rng.choice(["knockout", "swiss"]), "metadata": metadata_of(world, owner)}
    body |= {"rated": owner is app and world.chance(0.5), "options": {"turn_seconds": 30}}
    made = world.ok(owner, "POST", "/tournaments", body)
    if owner is not app:
        owner.traces.append(name)
    path = f"/tournaments/{made['id']}"
    world.ids["tournament_id"].append(made["id"])
    world.ids["round_number"].append(1)
    world.own(_Tournaments).append(path)
    world.own(Onlookers)[made["id"]] = {app, world.auditor, *people}
    invite = world.secret("a tournament's invite", {app, *people}.__contains__, made["invite"])
    for person in people:
        if owner is app:
            change(world, app, f"{path}/players", {"player": person.id})
        else:
            change(world, person, f"{path}/players", {"invite": invite, "entropy": world.unique()})
    return path, owner, people


def _sit_down(world, path, people):
    """Those who did, with their match's id."""
    seated = []
    for person in people:
        answer = world.call(person, "GET", path)
        if answer.ok and (match_id := answer.body["you"]["match_id"]):
            world.call(person, "POST", f"/matches/{match_id}/seats", {"entropy": world.unique()})
            seated.append((person, match_id))
    return seated


@step("createTournament", "enterTournament", "startTournament", "listTournaments", weight=0.7)
def start_a_tournament(world):
    path, owner, people = _open(world, world.rng.randint(2, 5))
    world.ok(owner, "POST", f"{path}/start")
    assert [each["id"] for each in world.pages(people[1], "/tournaments")] == [path[-16:]]
    _sit_down(world, path, [each for each in people if world.chance(0.8)])


@step("getTournament", "getTournamentRound", "getTournamentStandings", weight=0.3)
def play_a_tournament_out(world):
    path, owner, people = _open(world, 3)
    # Reading a round makes any of its matches that is still missing.
    world.race(
        lambda: world.ok(owner, "POST", f"{path}/start"),
        lambda: world.call(owner, "GET", f"{path}/rounds/1"),
        gaps=range(world.rng.randint(0, 12), 16),
    )
    for number in (1, 2):
        loser, match_id = world.rng.choice(_sit_down(world, path, people))
        change(world, loser, f"/matches/{match_id}/resign")
        world.settle()
        assert all(table["winner"] for table in world.pages(owner, f"{path}/rounds/{number}"))
    assert world.ok(owner, "GET", path)["status"] == "finished"
    assert len(world.pages(owner, f"{path}/standings")) == 3


@step("withdrawFromTournament", "cancelTournament", weight=0.3)
def abandon_a_tournament(world):
    path, owner, people = _open(world, 4)
    if world.chance(0.7):
        world.ok(owner, "POST", f"{path}/start")
    world.ok(people[1], "DELETE", f"{path}/players/{people[1].id}")
    assert world.ok(owner, "POST", f"{path}/cancel")["status"] == "cancelled"


@step("exportTournament", weight=0.2)
def export_a_tournament(world):
    path = world.rng.choice(world.own(_Tournaments) or [_open(world, 2)[0]])
    _verify(world, path)


def _verify(world, path):
    export = json.dumps(world.ok(world.auditor, "GET", f"{path}/export"))
    world.rummy("verify", "-", "--unsigned", stdin=export)


@closing
def let_every_tournament_run_out(world):
    """With nobody to help it: its matches are ended, and nobody comes to the next."""
    for _ in range(12):
        playing = world.pages(world.auditor, "/tournaments", status="playing")
        for each in playing:
            path = f"/tournaments/{each['id']}/rounds/{each['round']}"
            for table in world.pages(world.auditor, path):
                if not table["result"]:
                    world.rummy("matches", "end", table["match_id"], exits=(0, 1))
        if not playing:
            return
        world.wait(6)
    raise AssertionError("a tournament is stuck")


@final
def every_tournament_verifies(world):
    for path in world.own(_Tournaments):
        _verify(world, path)
