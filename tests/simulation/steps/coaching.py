"""Hints, reviews and analysis."""

from tests.simulation.registry import step
from tests.simulation.steps.matches import (
    a_match,
    has_help,
    move,
    path_of,
    person_at,
    resign,
    seat_together,
)
from tests.simulation.steps.players import company

_PACK = [rank + suit for rank in "A23456789TJQK" for suit in "CDHS"]


@step("getHint", weight=2)
def take_a_hint(world):
    match = a_match(world, "playing")
    path = f"{path_of(match)}/hands/{match['hand']}/hint"
    world.call(world.anybody(), "GET", path)
    if (player := person_at(world, match, match["turn"]["seat"])) and has_help(match):
        move(world, player, match, world.ok(player, "GET", path)["move"])


@step("reviewHand", weight=0.2)
def review_a_hand(world):
    people = company(world, 2)
    match = seat_together(world, people, options={"target": 500})
    path = f"{path_of(match)}/hands/1/review"
    world.refused(people[0], "GET", path)
    for _ in range(3):
        player = people[match["turn"]["seat"]]
        match = move(world, player, match, {"type": "auto"})["match"]
    resign(world, people[1], match)
    assert world.ok(people[0], "GET", path)["hand"] == 1


@step("analyseGinHand", "analyseGinShowdown", "analyseRummyMeld", "analyseRummyHand", weight=0.5)
def analyse(world):
    knocker = "4H 5H 6H 4C 5C 6C TS JS QS 3D".split()  # noqa: SIM905
    cards = world.rng.sample([card for card in _PACK if card not in knocker], 13)
    for question, body in {
        "gin/hand": {"cards": cards[:10]},
        "gin/showdown": {"knocker": knocker, "defender": cards[:10]},
        "rummy/meld": {"cards": cards[:3]},
        "rummy/hand": {"cards": cards},
    }.items():
        world.ok(world.nobody, "POST", f"/analysis/{question}", body)


@step("arena", weight=0)
def hold_an_arena(world):
    world.rummy("arena", "gin", "easy", "medium", "--matches", 2, "--seed", 1, "--jobs", 1)
