"""Guests and apps' players: signing in, names, devices and adoption."""

from tests.simulation.registry import step
from tests.simulation.world import Actor, Player

ANY_POOL = object()


def a_pool(world):
    """An app, or None for the guests."""
    return world.rng.choice([None, None, *world.apps])


def new_player(world, app=None, **body):
    player = Player("player", app=app)
    body |= {
        "name": a_name(world, player),
        "device": private_text(world, player, "a device's label"),
    }
    if app:
        body["external_id"] = player.external_id = private_text(world, player, "an external id")
    made = world.ok(app or world.nobody, "POST", "/players", body)
    player.id, player.token = made["id"], a_token(world, made)
    world.players[player.id] = player
    world.ids["player_id"].append(player.id)
    return player


def company(world, size, app=ANY_POOL):
    """Players of one pool, none of whom has blocked another."""
    app = a_pool(world) if app is ANY_POOL else app
    pool = [each for each in world.players.values() if each.active and each.app is app]
    chosen = []
    for each in world.rng.sample(pool, len(pool)):
        if not any(each.id in other.blocked or other.id in each.blocked for other in chosen):
            chosen.append(each)
    return chosen[:size] + [new_player(world, app) for _ in range(size - len(chosen))]


def a_player(world, app=ANY_POOL):
    return company(world, 1, app)[0]


def a_name(world, player):
    player.traces.append(world.secret("an erased player's name", lambda _: not player.erased))
    return player.traces[-1]


def a_token(world, made):
    return world.secret("a player's token", text=made["token"])


def sign_in_again(world, player):
    made = world.ok(player.app, "POST", "/players", {"external_id": player.external_id})
    assert made["id"] == player.id
    player.token = a_token(world, made)


def adopt(world, guest, app):
    guest.app, guest.joined_app_at = app, world.now + 1
    guest.external_id = private_text(world, guest, "an external id")
    body = {"external_id": guest.external_id, "name": a_name(world, guest)}
    made = world.ok(app, "POST", "/players", body | {"guest_token": guest.token})
    assert made["id"] == guest.id
    guest.token = a_token(world, made)


def private_text(world, player, what):
    """For the player and their app alone, until the player is erased."""

    def may_see(reader):
        return not player.erased and (reader is player.app or reader.id == player.id)

    player.traces.append(world.secret(what, may_see))
    return player.traces[-1]


def _another_device(world, player):
    body = {"device": private_text(world, player, "a device's label")}
    if player.app and world.chance(0.7):
        made = world.ok(player.app, "POST", "/players", body | {"external_id": player.external_id})
    else:
        code = world.ok(player, "POST", "/players/me/link-codes")["code"]
        body["link_code"] = world.secret("a link code", text=code)
        made = world.ok(world.nobody, "POST", "/players", body)
        world.refused(world.nobody, "POST", "/players", body)
    assert made["id"] == player.id
    return Actor("player", player.id, a_token(world, made))


@step("createPlayer", "getMe", weight=2)
def sign_in(world):
    player = new_player(world, a_pool(world))
    assert world.ok(player, "GET", "/players/me")["id"] == player.id


@step("renameMe", "renamePlayer", "getPlayer")
def rename(world):
    player = a_player(world)
    name, own = a_name(world, player), f"/players/{player.id}"
    who, path = (player.app, own) if player.app else (player, "/players/me")
    world.ok(who, "PATCH", path, {"name": name})
    assert world.ok(player, "GET", own)["name"] == name


@step("rotateToken")
def rotate_a_token(world):
    player = a_player(world)
    old = Actor("player", player.id, player.token)
    player.token = a_token(world, world.ok(player, "POST", "/players/me/token"))
    world.ok(player, "GET", "/players/me")
    assert world.refused(old, "GET", "/players/me") == 401


@step("createLinkCode", "listMyTokens", "revokeMyToken", "revokeMyOtherTokens")
def sign_out_own_device(world):
    player = a_player(world)
    device = _another_device(world, player)
    [its] = [each for each in world.pages(device, "/players/me/tokens") if each["current"]]
    which = world.rng.choice(["", f"/{its['id']}"])
    world.ok(player, "DELETE", f"/players/me/tokens{which}")
    assert world.refused(device, "GET", "/players/me") == 401


@step("listTokens", "revokeToken", "revokeTokens")
def sign_out_a_players_devices(world):
    player = a_player(world, world.rng.choice(world.apps))
    path = f"/players/{player.id}/tokens"
    devices = [each["id"] for each in world.pages(player.app, path)]
    world.ids["token_id"] += devices
    for which in world.rng.choice([[""], [f"/{each}" for each in devices]]):
        world.ok(player.app, "DELETE", path + which)
    assert world.refused(player, "GET", "/players/me") == 401
    sign_in_again(world, player)


@step("createRecoveryCode", weight=0.5)
def come_back_with_a_recovery_code(world):
    guest = new_player(world)
    [device] = world.pages(guest, "/players/me/tokens")
    sign_out = "DELETE", f"/players/me/tokens/{device['id']}"
    assert world.refused(guest, *sign_out) == 409
    code = world.ok(guest, "POST", "/players/me/recovery-code")["code"]
    guest.traces.append(world.secret("a recovery code", text=code))
    world.ok(guest, *sign_out)
    made = world.ok(world.nobody, "POST", "/players", {"recovery_code": code})
    assert made["id"] == guest.id
    guest.token = a_token(world, made)


@step()
def adopt_a_guest(world):
    adopt(world, a_player(world, None), world.rng.choice(world.apps))


@step("exportMe")
def export_a_player(world):
    player = a_player(world)
    assert world.ok(player, "GET", "/players/me/export")["external_id"] == player.external_id


@step("players erase", weight=0.3)
def clear_a_name(world):
    player = a_player(world)
    world.rummy("players", "erase", player.id)
    assert world.ok(player, "GET", "/players/me")["name"] is None
