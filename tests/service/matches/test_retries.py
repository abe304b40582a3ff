import pytest

from harness.client import in_process, moves_of, path_of, seat_people
from rummy_service.platform import idempotency

DRAW = {"type": "draw"}


@pytest.fixture
def turn(api):
    match, people = seat_people(api)
    seat = match["turn"]["seat"]
    return match, people[seat], people[1 - seat]


def test_a_retry_gets_the_same_first_event_and_todays_views_whatever_if_match_says(turn):
    match, mover, _ = turn
    first = mover.move(match, DRAW, key="k")
    later = mover.move(match, {"type": "discard", "card": first["hand"]["newest"]})
    again = mover.send(
        "POST", moves_of(match), content=b'{ "type":"DRAW" }', key="k", headers={"If-Match": '"1"'}
    )

    assert again.status_code == 201
    assert again.json() == later | {"events": first["events"] + later["events"]}


def test_a_retry_that_would_still_be_legal_does_not_act_twice(turn):
    match, mover, _ = turn
    assert mover.move(match, "auto", key="k") == mover.move(match, "auto", key="k")


def test_the_same_key_on_another_request_is_refused(turn):
    match, mover, _ = turn
    card = mover.move(match, DRAW, key="k")["hand"]["newest"]
    before, reused = mover.log(match), (422, "idempotency_key_reused")

    assert (
        mover.refused("POST", moves_of(match), {"type": "discard", "card": card}, key="k") == reused
    )
    assert mover.refused("POST", f"{path_of(match)}/resign", key="k") == reused
    assert mover.log(match) == before


@pytest.mark.unsharded("a shard sees only its own matches' keys")
def test_the_same_key_on_another_match_is_refused(turn):
    match, mover, _ = turn
    mover.move(match, DRAW, key="k")

    refusal = mover.refused("POST", "/matches", {"game": "gin"}, key="k")

    assert refusal == (422, "idempotency_key_reused")


def test_a_key_is_private_and_a_refusal_stores_none(turn):
    match, mover, rival = turn
    assert rival.refused("POST", moves_of(match), DRAW, key="k") == (409, "not_your_turn")
    card = mover.move(match, DRAW, key="k")["hand"]["newest"]
    mover.move(match, {"type": "discard", "card": card})

    assert rival.move(match, DRAW, key="k")["events"][0]["seq"] == match["seq"] + 3


def test_every_post_to_a_match_can_be_retried(api):
    host, friend = api.guest(), api.guest()

    def twice(person, path, body=None):
        first, second = (person.send("POST", path, body, key=f"{path} {body}") for _ in range(2))
        assert first.is_success
        assert (first.status_code, first.json()) == (second.status_code, second.json())
        return first.json()

    room = {"game": "rummy", "seats": 3, "autostart": False, "options": {"target": 1000}}
    match = twice(host, "/matches", room)
    twice(host, f"{path_of(match)}/seats", {"bot": "easy"})
    twice(friend, f"{path_of(match)}/seats", {"invite": match["invite"]})
    twice(host, f"{path_of(match)}/start")
    for action in ("resign", "rematch"):
        for person in (host, friend):
            twice(person, f"{path_of(match)}/{action}")
    assert len(host.get("/matches")["items"]) == 2


@pytest.mark.parametrize(
    ("written", "status"),
    [
        ('"{seq}"', 201),
        ('W/"{seq}"', 201),
        ('"1", "{seq}"', 201),
        ("*", 201),
        ('W/"1"', 412),
        ("", 412),
    ],
)
def test_if_match(turn, written, status):
    match, mover, _ = turn
    for path in (path_of(match), f"{path_of(match)}/hands/1"):
        headers = mover.send("GET", path).headers
        assert (headers["ETag"], headers["Cache-Control"]) == (f'"{match["seq"]}"', "no-store")

    condition = {"If-Match": written.format(seq=match["seq"])}
    assert mover.send("POST", moves_of(match), DRAW, headers=condition).status_code == status
    assert mover.match(match)["seq"] == match["seq"] + (status == 201)


def test_keys_are_kept_for_a_day_and_then_dropped(site):
    service = site.service()
    with in_process(service) as nobody:
        me = nobody.guest()
        for key, hours in (("yesterday", 24), ("older", 26)):
            me.post("/matches", {"game": "gin"}, key=key)
            age = f"created_at - {hours * 3_600_000}"
            site.sql(f"UPDATE idempotency_keys SET created_at = {age} WHERE key = '{key}'")
        idempotency.purge(service.db)

    assert site.sql("SELECT key FROM idempotency_keys") == [("yesterday",)]
