"""Following a match, or all of a player's, as a list and as a stream."""

from tests.simulation import adapter
from tests.simulation.registry import step
from tests.simulation.steps.matches import a_match, path_of, people_in, person_at


@step("listEvents", weight=2)
def follow_a_match(world):
    match = a_match(world, world.rng.choice(["playing", "finished"]))
    who = world.rng.choice([*people_in(world, match), world.auditor])
    path, left = f"{path_of(match)}/events", world.rng.randint(1, min(match["seq"], 12))
    after = match["seq"] - left
    listed = world.ok(who, "GET", path, after=after, wait=1, view="true")["items"]
    streamed = world.ok(who, "GET", path, headers={"Last-Event-ID": str(after)}, messages=left)
    assert streamed == listed


@step("sendEmote")
def send_an_emote(world):
    match = a_match(world, "playing")
    if player := person_at(world, match, match["turn"]["seat"]):
        path, query = path_of(match), {"after": match["seq"], "emotes": "true"}
        query["emote_cursor"] = world.ok(player, "GET", f"{path}/events", **query)["emote_cursor"]
        sent = world.ok(player, "POST", f"{path}/emotes", {"emote": "well_played"})
        page = world.ok(player, "GET", f"{path}/events", **query)
        assert (page["items"], page["emotes"]) == ([], [sent])


@step("followMyMatches")
def follow_my_matches(world):
    match = a_match(world, "playing")
    if player := person_at(world, match, match["turn"]["seat"]):
        # A heartbeat comes first.
        _, nudge = world.ok(player, "GET", "/players/me/events", messages=2)
        adapter.check_schema("Nudge", nudge)
        assert nudge["reason"] == "turn"
