"""Erasing a player, at awkward moments too, and finding nothing of them afterwards."""

from tests.simulation.registry import final, invariant, step
from tests.simulation.steps.matches import (
    look,
    metadata_of,
    path_of,
    resign,
    seat_together,
    views_in,
)
from tests.simulation.steps.players import a_name, a_player, a_pool, company, new_player
from tests.simulation.steps.repairs import quarantined


def erase(world, player, by=None):
    _ask_to_erase(world, player, by)
    _confirm(world, player)


def holds_a_seat(match):
    """The ids of those whom the match still waits for."""
    seats = [] if match["ended_at"] else [seat for seat in match["seats"] if not seat["resigned"]]
    return {held["id"] for seat in seats if (held := seat["player"] or seat["kept_for"])}


def _ask_to_erase(world, player, by=None):
    player.active = False
    by = by or world.rng.choice(["player", "app" if player.app else "player"])
    if by == "operator":
        world.rummy("players", "delete", player.id, "--reason", "They asked")
    elif by == "app":
        world.ok(player.app, "DELETE", f"/players/{player.id}")
    else:
        world.ok(player, "DELETE", "/players/me")


def _confirm(world, player):
    world.settle()
    player.erased = True
    assert world.refused(player, "GET", "/players/me") == 401
    world.pages(world.auditor, "/matches", player=player.id)
    _has_no_ticket(world, player)


def _has_no_ticket(world, player):
    tickets = world.site.sql(f"SELECT id FROM tickets WHERE player_id = '{player.id}'")
    assert not tickets, f"a ticket of {player} outlives their erasure"


@step("eraseMe", weight=0.4)
def erase_oneself(world):
    erase(world, a_player(world), "player")


@step("erasePlayer", weight=0.4)
def erase_an_apps_player(world):
    erase(world, a_player(world, world.rng.choice(world.apps)), "app")


@step("players delete", weight=0.3)
def delete_a_player(world):
    erase(world, a_player(world), "operator")


def _last_acts(world, player):
    return [
        ("POST", "/tickets", {"game": "rummy", "seats": 6}),
        ("POST", "/matches", {"game": "gin", "metadata": metadata_of(world, player)}),
        ("PATCH", "/players/me", {"name": a_name(world, player)}),
    ]


@step(weight=0.3)
def act_during_an_erasure(world):
    player = new_player(world, a_pool(world))
    acts = _last_acts(world, player)

    def keep_acting():
        if acts and world.call(player, *acts[0]).response.status_code == 401:
            acts.clear()
        for act in acts[1:]:
            world.call(player, *act)

    world.race(lambda: _ask_to_erase(world, player), keep_acting, range(12))
    _confirm(world, player)


@step(weight=0.3)
def erase_during_a_request(world):
    for number in range(3):
        player = new_player(world, a_pool(world))
        act = _last_acts(world, player)[number]
        # The first gap follows the check of the token.
        world.race(
            lambda player=player, act=act: world.call(player, *act),
            lambda player=player: _ask_to_erase(world, player),
            gaps=[0],
        )
        _confirm(world, player)


@step(weight=0.2)
def erase_a_player_of_a_quarantined_match(world):
    people = company(world, 2)
    match = seat_together(world, people)
    with quarantined(world, match):
        erase(world, people[0])
    status = look(world, match)["status"]
    assert status == "finished", "a match plays on after its rebuild, with an erased player"


@step(weight=0.2)
def ask_an_erased_player_for_a_rematch(world):
    stays, leaves = people = company(world, 2)
    match = resign(world, leaves, seat_together(world, people))
    erase(world, leaves)
    world.refused(stays, "POST", f"{path_of(match)}/rematch")
    world.refused(stays, "POST", "/matches", {"game": "gin", "players": [leaves.id]})


@invariant
def nobody_waits_for_an_erased_player(world, answer):
    for match in views_in(answer):
        for each in holds_a_seat(match) & world.players.keys():
            assert not world.players[each].erased, f"{answer} has a seat for the erased {each}"


@final
def a_dump_holds_nothing_of_an_erased_player(world):
    dump = world.deployment.dump()
    erased = [player for player in world.players.values() if player.erased]
    for player in erased:
        for table, rows in dump.items():
            for what in world.secrets_in(" ".join(t for t in player.traces if t in rows), None):
                world.fault(f"the table `{table}` still holds {what} of {player}")
        _has_no_ticket(world, player)
