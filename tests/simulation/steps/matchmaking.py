"""Tickets, and the rooms that they lead to."""

from tests.simulation.registry import final, observer, step
from tests.simulation.steps.matches import all_logs, change, metadata_of, path_of
from tests.simulation.steps.players import a_player, a_pool, adopt, new_player
from tests.simulation.world import ms_of

RATED = {"game": "gin", "rated": True}


class _Tickets:
    def __init__(self):
        self.open = {}
        """The holder of each ticket that may yet be paired, by its path."""
        self.matched = set()


def pair(world, people, terms=RATED):
    """The dealt match of these players of one pool, who have no ticket and no penalty."""
    _empty_the_queues(world)
    tickets = [world.ok(person, "POST", "/tickets", terms) for person in people]
    if not tickets[-1]["match_id"]:
        world.wait(1)
    for person, ticket in zip(people, tickets, strict=True):
        match_id = world.ok(person, "GET", f"/tickets/{ticket['id']}")["match_id"]
        assert match_id, "two players who wait for the same match are not paired"
        match = change(world, person, f"/matches/{match_id}/seats", {"entropy": world.unique()})
    assert match["hand"], "everybody has sat down, and nothing is dealt"
    return match


def _empty_the_queues(world):
    tickets = world.own(_Tickets).open
    for path, holder in list(tickets.items()):
        if not holder.active or world.call(holder, "DELETE", path).response.status_code != 409:
            tickets.pop(path, None)
        elif match_id := world.ok(holder, "GET", path)["match_id"]:
            # Sitting down keeps the room from being cancelled, which would queue its players again.
            world.call(holder, "POST", f"/matches/{match_id}/seats", {"entropy": world.unique()})
            tickets.pop(path, None)


@step("createTicket", weight=3)
def ask_to_be_paired(world):
    with_a_bot = {"game": "rummy", "seats": 3, "bot": {"level": "easy", "after_seconds": 2}}
    terms = world.rng.choice([RATED, RATED, {"game": "gin"}, with_a_bot])
    world.call(a_player(world), "POST", "/tickets", terms)


@step("getTicket", weight=3)
def follow_tickets(world):
    tickets = world.own(_Tickets).open
    for path, holder in list(tickets.items()):
        answer = world.call(holder, "GET", path)
        if not answer.ok:
            del tickets[path]
        elif answer.body["match_id"] and world.chance(0.8):
            room = path_of({"id": answer.body["match_id"]})
            tail, body = world.rng.choice([("resign", None), *[("seats", {"entropy": "e"})] * 4])
            world.call(holder, "POST", f"{room}/{tail}", body)


@step()
def play_now(world):
    app = a_pool(world)
    pair(world, [new_player(world, app) for _ in range(2)], {"game": "gin"})


@step("withdrawTicket", weight=0.5)
def withdraw_a_ticket(world):
    player = new_player(world, a_pool(world))
    ticket = world.ok(player, "POST", "/tickets", {"game": "rummy", "seats": 6})
    world.ok(player, "DELETE", f"/tickets/{ticket['id']}")
    assert world.ok(player, "GET", f"/tickets/{ticket['id']}")["status"] == "cancelled"


@step("putQueue", "listQueues", "deleteQueue", weight=0.5)
def play_for_a_stake(world):
    app, name = world.rng.choice(world.apps), world.rng.choice(["bronze", "gold"])
    terms = {"options": {"oklahoma": True}, "metadata": metadata_of(world, app), "entry": "app"}
    world.ok(app, "PUT", f"/queues/{name}", RATED | terms)
    people = [new_player(world, app) for _ in range(3)]
    assert name in {each["name"] for each in world.pages(people[0], "/queues")}
    world.refused(people[0], "POST", "/tickets", {"queue": name})
    _, paired, odd = (
        world.ok(app, "POST", "/tickets", {"queue": name, "player": each.id}) for each in people
    )
    room = path_of({"id": paired["match_id"]})
    for person in people[:2]:
        change(world, person, f"{room}/seats", {"entropy": world.unique()})
    assert world.ok(app, "GET", room)["metadata"] == terms["metadata"]
    world.ok(app, "DELETE", f"/queues/{name}")
    assert world.ok(app, "GET", f"/tickets/{odd['id']}")["status"] == "cancelled"


@step(weight=0.3)
def refuse_a_program_a_rated_ticket(world):
    program = new_player(world, world.apps[0], program=True)
    program.active = False
    world.refused(program, "POST", "/tickets", RATED)


@step(weight=0.3)
def adopt_a_waiting_guest(world):
    _empty_the_queues(world)
    adopted, guest = new_player(world), new_player(world)
    world.ok(adopted, "POST", "/tickets", RATED)
    adopt(world, adopted, world.rng.choice(world.apps))
    ticket = world.ok(guest, "POST", "/tickets", RATED)
    world.wait(1)
    if match_id := world.ok(guest, "GET", f"/tickets/{ticket['id']}")["match_id"]:
        room = world.call(guest, "GET", f"/matches/{match_id}")
        assert adopted.id not in room.text, "an adopted guest is paired with a guest"


@observer
def remember_tickets(world, answer):
    if answer.ok and answer.operation in ("createTicket", "getTicket"):
        tickets, ticket = world.own(_Tickets), answer.body
        path = f"/tickets/{ticket['id']}"
        if answer.operation == "createTicket":
            world.ids["ticket_id"].append(ticket["id"])
            tickets.open[path] = world.players[ticket["player_id"]]
        elif ticket["status"] in ("cancelled", "expired"):
            tickets.open.pop(path, None)
        tickets.matched.add(ticket["match_id"])


@final
def only_players_of_one_pool_were_paired(world):
    for match_id, log in all_logs(world).items():
        if match_id in world.own(_Tickets).matched:
            ids = {each["data"].get("player") for each in log if each["type"] == "seat_taken"}
            pools = {world.players[each].app_at(ms_of(log[0]["at"])) for each in ids - {None}}
            assert len(pools) <= 1, f"match {match_id} pairs players of different pools"
