"""Rooms and play, and who may see a match, its keys and its metadata."""

import re
from dataclasses import dataclass, field

from tests.simulation.registry import closing, invariant, observer, step
from tests.simulation.steps.players import a_player, company


@dataclass
class Known:
    """A match as it was last shown to anybody."""

    view: dict
    ever_members: set = field(default_factory=set)
    keys: dict = field(default_factory=dict)


class Matches(dict):
    """Each `Known`, by id."""


class _Logs(dict):
    pass


def views_in(answer):
    return answer.having("id", "seats", "commitment", "visibility")


def members_of(match):
    people = [seat[name] for seat in match["seats"] for name in ("player", "kept_for")]
    return {match["creator"], *(each["id"] for each in people if each)} - {None}


def path_of(match):
    return f"/matches/{match['id']}"


def look(world, match):
    return world.ok(world.auditor, "GET", path_of(match))


def person_at(world, match, number):
    """The player who can play that seat, or None."""
    seat = match["seats"][number]
    player = seat["player"] and world.players.get(seat["player"]["id"])
    return player if player and player.active and not seat["resigned"] else None


def people_in(world, match):
    return [each for n in range(len(match["seats"])) if (each := person_at(world, match, n))]


def metadata_of(world, owner):
    def may_see(reader):
        is_theirs = reader.id == owner.id or reader is owner.pool
        return is_theirs and not getattr(owner, "erased", False)

    text = world.secret("a match's metadata", may_see)
    getattr(owner, "traces", []).append(text)
    return {"note": text}


def create(world, owner, **body):
    body = {"game": "gin", "metadata": metadata_of(world, owner)} | body
    return change(world, owner, "/matches", body)


def change(world, who, path, body=None):
    """A `POST` that is sometimes sent twice, as after a lost answer."""
    if not world.chance(0.1):
        return world.ok(who, "POST", path, body)
    headers = {"Idempotency-Key": world.unique()}
    first, again = (world.ok(who, "POST", path, body, headers=headers) for _ in range(2))
    once, twice = (each.get("match", each) for each in (first, again))
    assert (once["id"], once["seq"]) == (twice["id"], twice["seq"]), f"a retry of {path} acted"
    return again


def seat_together(world, people, **body):
    """A dealt match, of which the first is the creator."""
    match = create(world, people[0], seats=len(people), **body)
    for person in people[1:]:
        match = change(world, person, f"{path_of(match)}/seats", {"invite": match["invite"]})
    return match


def a_match(world, status):
    """One that has a person in it, as it is now. It makes one if it must."""
    known = [each.view for each in world.own(Matches).values() if each.view["status"] == status]
    for match in world.rng.sample(known, min(len(known), 3)):
        match = look(world, match)
        is_dealt = status == "waiting" or match["hand"]
        if match["status"] == status and is_dealt and people_in(world, match):
            return match
    if status == "waiting":
        return create(world, a_player(world), seats=2, autostart=False)
    people = company(world, 2)
    match = seat_together(world, people)
    return match if status == "playing" else resign(world, people[0], match)


def has_help(match):
    return match["options"].get("assist", True)


def resign(world, player, match):
    return change(world, player, f"{path_of(match)}/resign")


def move(world, player, match, made):
    return change(world, player, f"{path_of(match)}/hands/{match['hand']}/moves", made)


def all_logs(world):
    """Each match's events, by its id. For final checks."""
    logs = world.own(_Logs)
    if not logs:
        for match in world.pages(world.auditor, "/matches"):
            logs[match["id"]] = world.ok(world.auditor, "GET", f"{path_of(match)}/export")["events"]
    return logs


def _terms(world, game=None):
    rng = world.rng
    game = game or rng.choice(["gin", "gin", "rummy"])
    offered = {"target": rng.choice([1, 40, 100]), "turn_seconds": rng.choice([5, 30])}
    offered |= {"pause_seconds": 3}
    if game == "gin":
        offered |= {"oklahoma": True, "upcard_offer": True, "big_gin_bonus": 31, "box_bonus": 25}
    else:
        offered |= {"opening": 30}
    options = {name: value for name, value in offered.items() if world.chance(0.3)}
    return {"game": game, "options": options, "visibility": rng.choice(["private", "public"])}


def _size(world, terms):
    return 2 if terms["game"] == "gin" else world.rng.randint(2, 4)


@step("listGames", weight=0.3)
def play_a_listed_game(world):
    game = world.rng.choice(world.pages(world.nobody, "/games"))
    create(world, a_player(world), game=game["name"], seats=world.rng.choice(game["seats"]))


@step("createMatch", weight=2)
def play_against_bots(world):
    terms = _terms(world)
    bots = world.rng.choices(["easy", "medium"], k=_size(world, terms) - 1)
    create(world, a_player(world), bots=bots, **terms)


@step(weight=0.2)
def watch_two_bots(world):
    create(world, a_player(world), bots=["easy", "medium"], play=False)


@step("takeSeat", weight=2)
def play_with_friends(world):
    terms = _terms(world)
    seat_together(world, company(world, _size(world, terms)), **terms)


@step(weight=2)
def open_a_room(world):
    terms, (owner, rival) = _terms(world), company(world, 2)
    start = world.rng.choice([{}, {"autostart": False}, {"deal_when": "present"}])
    challenge = world.rng.choice([{}, {"players": [rival.id]}])
    body = {"seats": _size(world, terms), "metadata": metadata_of(world, owner)}
    # One player may make another only so many offers.
    world.call(owner, "POST", "/matches", body | terms | start | challenge)


@step("putEntropy", "putPresence", "leaveSeat", "startMatch")
def arrange_a_room(world):
    owner, friend = company(world, 2)
    room = create(world, owner, seats=3, autostart=False, **_terms(world, "rummy"))
    path = path_of(room)
    seat = change(world, friend, f"{path}/seats", {"invite": room["invite"]})["you"]
    world.ok(world.rng.choice([owner, friend]), "DELETE", f"{path}/seats/{seat}")
    world.call(friend, "POST", f"{path}/seats", {"invite": room["invite"]})
    while not all(each["player"] or each["bot"] for each in room["seats"]):
        room = change(world, owner, f"{path}/seats", {"bot": "easy"})
    world.ok(owner, "PUT", f"{path}/presence")
    world.ok(owner, "PUT", f"{path}/entropy", {"entropy": world.unique()})
    assert change(world, owner, f"{path}/start")["hand"]


@step(weight=4)
def visit_a_room(world):
    """Anybody may try any of these, and many are refused."""
    room = a_match(world, "waiting")
    members = [world.players[each] for each in sorted(members_of(room) & world.players.keys())]
    invite = {"invite": world.own(Matches)[room["id"]].keys.get("invite")}
    entropy = {"entropy": world.unique()}
    for _ in range(4):
        who = world.rng.choice([*members, *members, a_player(world)])
        method, tail, body = world.rng.choice(
            [
                *[("POST", "seats", entropy | invite)] * 4,
                ("POST", "seats", {"bot": "easy"}),
                ("PUT", "entropy", entropy),
                ("PUT", "presence", None),
                ("POST", "start", None),
                ("POST", "resign", None),
                ("DELETE", f"seats/{world.rng.randrange(2)}", None),
            ]
        )
        world.call(who, method, f"{path_of(room)}/{tail}", body)


@step("cancelMatch", weight=2)
def seat_an_apps_players(world):
    app, terms = world.rng.choice(world.apps), _terms(world)
    ids = [each.id for each in company(world, _size(world, terms), app)]
    match = create(world, app, players=ids, seated=world.chance(0.7), **terms)
    if world.chance(0.3):
        assert change(world, app, f"{path_of(match)}/cancel")["reason"] == "cancelled"


@step("makeMove", "getCurrentHand", weight=14)
def play(world):
    match = a_match(world, "playing")
    for _ in range(world.rng.choice([2, 5, 12])):
        player = match["turn"] and person_at(world, match, match["turn"]["seat"])
        if not player:
            return
        made = {"type": "auto"}
        if not has_help(match) or world.chance(0.3):
            hand = world.ok(player, "GET", f"{path_of(match)}/hands/current")
            made = world.rng.choice(hand["legal_moves"])
        match = move(world, player, match, made)["match"]


@step(weight=0.3)
def play_a_match_out(world):
    player = a_player(world)
    match = create(world, player, bots=["easy"])
    while match["turn"]:
        match = move(world, player, match, {"type": "auto"})["match"]
    assert match["reason"] == "won"


@step("resign", weight=2)
def give_up(world):
    match = a_match(world, "playing")
    resign(world, world.rng.choice(people_in(world, match)), match)


@step("rematch", weight=2)
def ask_for_a_rematch(world):
    match = a_match(world, "finished")
    for person in people_in(world, match):
        if world.chance(0.8):
            world.call(person, "POST", f"{path_of(match)}/rematch")


@step("getMatch", "listHands", "getHand", "getScores", "listMoves", weight=3)
def read_a_match(world):
    match = a_match(world, world.rng.choice(["playing", "playing", "finished"]))
    hand, watch = f"/hands/{match['hand']}", world.own(Matches)[match["id"]].keys.get("watch")
    for tail in ("", "/hands", "/scores", hand, f"{hand}/moves", f"{hand}/replay"):
        who = world.rng.choice([*people_in(world, match), world.anybody()])
        params = {"watch": watch} if watch and world.chance(0.5) else {}
        if tail == hand and world.chance(0.5):
            params["at"] = world.rng.randint(1, match["seq"] + 1)
        world.call(who, "GET", path_of(match) + tail, **params)


@step("replayHand", weight=0.3)
def replay_a_hand(world):
    match = a_match(world, "finished")
    world.ok(people_in(world, match)[0], "GET", f"{path_of(match)}/hands/1/replay", limit=10)


@step("listMatches", weight=2)
def list_matches(world):
    lobby, theirs = {"visibility": "public", "status": "waiting"}, {"player": a_player(world).id}
    for params in ({}, lobby, theirs, {"turn": "mine"}):
        world.call(world.anybody(), "GET", "/matches", limit=10, **params)


@step("matches end", weight=0.3)
def end_a_match(world):
    match = a_match(world, world.rng.choice(["waiting", "playing"]))
    world.rummy("matches", "end", match["id"])
    assert look(world, match)["reason"] == "cancelled"


@closing
def end_every_match(world):
    for _ in range(10):
        # Tickets run out first, since one whose room is cancelled is paired again.
        world.wait(20)
        unfinished = [m for m in world.pages(world.auditor, "/matches") if not m["ended_at"]]
        if not unfinished:
            return
        world.rummy("matches", "end", *(match["id"] for match in unfinished))
    raise AssertionError("matches keep starting")


@observer
def remember_matches(world, answer):
    for view in views_in(answer):
        if view["id"] not in world.own(Matches):
            world.own(Matches)[view["id"]] = Known(view)
            world.ids["match_id"].append(view["id"])
        known = world.own(Matches)[view["id"]]
        known.view = view
        known.ever_members |= members_of(view)
        for name in ("invite", "watch"):
            if view[name]:
                known.keys[name] = view[name]
                others = world.own(Onlookers).get(view["tournament_id"]) if name == "watch" else ()
                world.secret(f"a match's {name} key", _is_member_of(known, others), view[name])


class Onlookers(dict):
    """By a tournament's id, who may watch its matches."""


def _is_member_of(known, others):
    return lambda reader: reader.id in members_of(known.view) or reader in (others or ())


@invariant
def an_app_sees_a_players_metadata_only_in_their_export(world, answer):
    for view in views_in(answer):
        if view["metadata"] and view["creator"] in world.players:
            is_allowed = answer.reader.id == view["creator"] or answer.operation == "exportPlayer"
            assert is_allowed, f"{answer} shows a player's metadata"


@invariant
def a_private_match_stays_private(world, answer):
    reader, url = answer.reader, answer.request.url
    shown = {view["id"] for view in views_in(answer)}
    if answer.ok and (named := re.match(r"/v1/matches/(\w+)", url.path)):
        shown.add(named[1])
    for match_id in shown & world.own(Matches).keys():
        known = world.own(Matches)[match_id]
        if known.view["visibility"] == "public" or reader.role == "auditor":
            continue
        apps = [world.players[each].app for each in known.ever_members & world.players.keys()]
        assert (
            reader.id in known.ever_members
            or reader.id in [app.id for app in apps if app]
            or any(key in str(url) for key in known.keys.values())
        ), f"{answer} shows the private match {match_id}"
