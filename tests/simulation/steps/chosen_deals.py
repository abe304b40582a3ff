"""Seeded and stated deals. No answer may hold a seed."""

from tests.simulation.registry import step
from tests.simulation.steps.matches import a_match, create, path_of, people_in
from tests.simulation.steps.players import a_player, company


@step()
def set_a_daily_challenge(world):
    deal, app = {"seed": world.secret("a deal's seed")}, world.rng.choice(world.apps)
    terms = {"game": world.rng.choice(["gin", "rummy"]), "deal": deal, "options": {"target": 50}}
    people = [each.id for each in company(world, 2, app)]
    first = create(world, app, players=people, seated=True, **terms)
    second = create(world, a_player(world), bots=["easy"], **terms)
    assert (first["deal"], first["commitment"]) == ("seeded", second["commitment"])
    world.refused(a_player(world), "POST", "/matches", terms)


@step("getDeal")
def play_a_hand_again(world):
    match = a_match(world, "finished")
    player = people_in(world, match)[0]
    deal = world.ok(player, "GET", f"{path_of(match)}/hands/1/deal")
    # What is not stated of the stock stays hidden.
    deal["stock"] = deal["stock"][: world.rng.choice([0, 3, 200])]
    bots = ["easy"] * (len(match["seats"]) - 1)
    again = create(world, player, game=match["game"], bots=bots, deal=deal)
    assert again["deal"] == "stated"
