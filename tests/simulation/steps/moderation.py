"""What a backend or the operator does about a player: bans, look-ups, managed apps, programs."""

from tests.simulation.registry import step
from tests.simulation.steps.erasure import erase, holds_a_seat
from tests.simulation.steps.matches import create, move
from tests.simulation.steps.players import a_player, new_player, private_text, sign_in_again


def _an_apps_player(world):
    return a_player(world, world.rng.choice(world.apps))


def _is_shut_out(world, player):
    world.settle()
    assert world.refused(player, "GET", "/players/me") == 401
    if player.app:
        again = {"external_id": player.external_id}
        assert world.refused(player.app, "POST", "/players", again) == 403
    for match in world.pages(world.auditor, "/matches", player=player.id):
        assert player.id not in holds_a_seat(match), f"the banned {player} sits in {match['id']}"


def _ban(world):
    player = _an_apps_player(world)
    player.active = False
    reason = {"reason": private_text(world, player, "a ban's reason")}
    world.ok(player.app, "PUT", f"/players/{player.id}/ban", reason)
    _is_shut_out(world, player)
    return player


def _revoke(world):
    player = a_player(world)
    player.active = False
    world.rummy("players", "revoke", player.id, "--reason", "Abuse")
    _is_shut_out(world, player)
    return player


@step("banPlayer", weight=0.3)
def ban_for_good(world):
    player = _ban(world)
    if world.chance(0.5):
        erase(world, player, "app")
        _is_shut_out(world, player)


@step("unbanPlayer", weight=0.3)
def lift_a_ban(world):
    player = _ban(world)
    world.ok(player.app, "DELETE", f"/players/{player.id}/ban")
    sign_in_again(world, player)
    player.active = True


@step("players revoke", "players reinstate", weight=0.3)
def revoke_and_reinstate(world):
    player = _revoke(world)
    if player.app:
        assert world.refused(player.app, "DELETE", f"/players/{player.id}/ban") == 403
    if world.chance(0.7):
        world.rummy("players", "reinstate", player.id)
        if player.app:
            sign_in_again(world, player)
        world.ok(player, "GET", "/players/me")
        player.active = True


@step("findPlayers", "exportPlayer", weight=0.5)
def look_a_player_up(world):
    player = _an_apps_player(world)
    for app in world.apps:
        found = world.pages(app, "/players", external_id=player.external_id)
        assert [each["id"] for each in found] == ([player.id] if app is player.app else [])
    assert world.ok(player.app, "GET", f"/players/{player.id}/export")["id"] == player.id


@step(weight=0.2)
def manage_an_app(world):
    player = _an_apps_player(world)
    world.rummy("apps", "update", player.app.id, "--managed")
    try:
        for request in [
            ("PATCH", "/players/me", {"name": "Support"}),
            ("POST", "/players/me/link-codes"),
            ("POST", "/matches", {"game": "gin"}),
            ("DELETE", "/players/me"),
        ]:
            assert world.refused(player, *request) == 403
        create(world, player.app, players=[player.id], bots=["easy"], seated=True)
    finally:
        world.rummy("apps", "update", player.app.id, "--no-managed")


@step(weight=0.3)
def play_against_a_program(world):
    person = _an_apps_player(world)
    program = new_player(world, person.app, program=True)
    # Other steps pick their players for rated matches too.
    program.active = False
    both = {"players": [person.id, program.id], "seated": True}
    world.refused(person.app, "POST", "/matches", {"game": "gin", "rated": True} | both)
    match = create(world, person.app, **both)
    assert [seat["player"]["program"] for seat in match["seats"]] == [False, True]
    move(world, [person, program][match["turn"]["seat"]], match, {"type": "auto"})
