import json

import pytest

from harness.client import moves_of, path_of, seat_people
from rummy_core.cards import PACK
from rummy_service.accounts import sign_in

FROM_A_PAGE = {"Origin": "https://cards.example"}


@pytest.fixture(scope="module")
def drawn(api):
    """A match in which a seat has drawn, that seat's player, and the rival."""
    match, people = seat_people(api)
    seat = match["turn"]["seat"]
    people[seat].move(match, "draw")
    return match, people[seat], people[1 - seat]


@pytest.mark.parametrize(
    ("body", "status", "code", "words"),
    [
        (b'{"type": "draw"}', 409, "wrong_phase", "now discard"),
        (b'{"type": "discard", "crad": "KH"}', 422, "invalid_request", "crad: Unknown field"),
        (b'{"type": "discard"}', 422, "invalid_request", "card: Missing data"),
        (b'{"type": "discard", "card": 7}', 422, "invalid_request", "card: Not a valid string"),
        (b'{"type": "discard", "card": "1H"}', 422, "unknown_card", "'1H' is not a card"),
        (b'{"type": "discard", "card": "\\ud800"}', 422, "unknown_card", "is not a card"),
        (b'{"type": "discrad"}', 422, "invalid_request", "not 'discrad'"),
        (b'{"type": ["draw"]}', 422, "invalid_request", "type: Must be one of"),
        (b'{"type": "put_back"}', 422, "unknown_move", "Gin has no put_back"),
        (b'{"type": "draw", "\\ud800\\u0000": 1}', 422, "invalid_request", "Unknown field"),
        (
            b'{"type": "lay_off", "card": "KH", "meld": true}',
            422,
            "invalid_request",
            "whole number",
        ),
        (
            b'{"type": "lay_off", "card": "KH", "meld": 1e400}',
            422,
            "invalid_request",
            "whole number",
        ),
        (b"", 422, "invalid_request", "type: Must be one of"),
        (b"[]", 422, "invalid_request", "must be a JSON object"),
        (b'{"type": "draw"', 400, "invalid_json", "line 1, column 16"),
        (b"type=draw", 400, "invalid_json", "line 1, column 1"),
        (b'{"type": "draw", "type": "take"}', 400, "invalid_json", "'type' stands twice"),
        (b'{"type": NaN}', 400, "invalid_json", "NaN is not a number"),
        (b'{"type": "\xe9"}', 400, "invalid_json", "not UTF-8"),
        (b'{"meld": ' + b"9" * 5000 + b"}", 400, "invalid_json", "number that is too long"),
        (b"[" * 60_000, 400, "invalid_json", "nested too deeply"),
        (b" " * 65_537, 413, "body_too_large", "64 KiB"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_move_names_its_cause_and_changes_nothing(drawn, body, status, code, words):
    match, mover, _ = drawn
    before = mover.log(match)
    response = mover.send("POST", moves_of(match), content=body)

    assert (response.status_code, response.json()["code"]) == (status, code)
    assert words in response.json()["detail"]
    assert mover.log(match) == before


def test_the_wrong_turn_and_a_card_not_held(drawn):
    match, mover, rival = drawn
    before = mover.log(match)
    unheld = {"type": "discard", "card": rival.hand(match)["cards"][0]}

    assert rival.refused("POST", moves_of(match), unheld) == (409, "not_your_turn")
    assert mover.refused("POST", moves_of(match), unheld) == (422, "card_not_held")
    assert mover.log(match) == before


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ('"a\\u0000b"', "control character U+0000"),
        ('"a\\nb"', "control character U+000A"),
        ('"a\\udc00"', "lone surrogate U+DC00"),
        ('"   "', "Length must be between 1 and 40"),
        (json.dumps("x" * 41), "Length must be between 1 and 40"),
        ("7", "Not a valid string"),
    ],
)
def test_a_bad_name(api, name, words):
    response = api.send("POST", "/players", content=f'{{"name": {name}}}')

    assert response.status_code == 422
    assert words in response.json()["errors"][0]["detail"]


@pytest.mark.parametrize(
    ("rest", "status", "words"),
    [
        ("/hands/" + "9" * 5000, 404, "No match has a hand numbered '999"),
        ("/hands/99999", 404, "This match has no hand 99999"),
        ("/hands/-1", 404, "No match has a hand numbered '-1'"),
        ("/hands/1.5", 404, "No match has a hand numbered"),
        ("%00", 404, "There is no such match"),
        ("/hands/1?at=" + "9" * 25, 422, "at: Must be greater"),
        ("/events?after=x", 422, "after: Must be a whole number"),
        ("/events?afer=1", 422, "afer: Unknown field"),
        ("/events?after=1&after=2", 422, "after: Must be given only once"),
        ("/events?wait=nan", 422, "wait: Special numeric values"),
        ("/events?wait=61", 422, "wait: Must be greater"),
        ("/events?cursor=%00", 422, "cursor: Must be the `next`"),
        ("/events?limit=0", 422, "limit: Must be greater"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_path_or_query(drawn, rest, status, words):
    match, mover, _ = drawn
    response = mover.send("GET", path_of(match) + rest)

    assert response.status_code == status
    assert words in response.json()["detail"]


@pytest.mark.parametrize(
    ("encoding", "content_type"),
    [
        ("utf-8", "application/x-www-form-urlencoded"),
        ("utf-8-sig", "application/json"),
        ("utf-16", "text/plain"),
    ],
)
def test_a_body_is_read_as_the_json_that_it_is(api, encoding, content_type):
    match, people = seat_people(api)
    mover = people[match["turn"]["seat"]]
    card = mover.move(match, "draw")["hand"]["newest"]
    written = card[0].lower().replace("t", "10") + "♣♦♥♠"[PACK.index(card) // 13]
    body = f'{{\r\n "card": "{written}",\r\n "type": "Discard"\r\n}}\r\n'.encode(encoding)
    answer = mover.post(moves_of(match), content=body, headers={"Content-Type": content_type})

    assert answer["events"][0]["data"]["move"] == {"type": "discard", "card": card}


def test_404_405_and_500_are_problems_too(api, monkeypatch):
    def fail(*_):
        raise RuntimeError("the secret is 7H")

    monkeypatch.setattr(sign_in, "as_guest", fail)
    answers = [
        api.send(method, path, headers=FROM_A_PAGE)
        for method, path in (("GET", "/nothing"), ("PUT", "/players"), ("POST", "/players"))
    ]

    assert [(r.status_code, r.json()["code"]) for r in answers] == [
        *((404, "not_found"), (405, "method_not_allowed"), (500, "internal_error"))
    ]
    assert {r.headers["Content-Type"] for r in answers} == {"application/problem+json"}
    assert {r.headers["Access-Control-Allow-Origin"] for r in answers} == {"*"}
    assert "POST" in answers[1].headers["Allow"]
    assert "7H" not in answers[2].text


def test_a_third_party_page_may_send_and_read_our_headers(api):
    ours = {"Authorization", "Content-Type", "Idempotency-Key", "If-Match", "Last-Event-ID"}
    asking = FROM_A_PAGE | {
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": ", ".join(ours),
    }
    preflight = api.send("OPTIONS", "/matches/0/hands/1/moves", headers=asking)

    assert preflight.status_code == 204
    assert set(preflight.headers["Access-Control-Allow-Headers"].split(", ")) >= ours
    exposed = api.send("GET", "/keys", headers=FROM_A_PAGE).headers["Access-Control-Expose-Headers"]
    assert {"Date", "ETag"} <= set(exposed.split(", "))
