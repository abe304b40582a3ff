import copy
import json
from functools import reduce

import pytest

from harness.spec import SPEC
from tests.compatibility.breakage import breaks
from tests.compatibility.surface import surface, surface_breaks

GONE = object()


def test_a_client_of_an_earlier_release_still_works(release):
    assert breaks(json.loads((release / "openapi.json").read_bytes()), SPEC) == []


def test_the_commands_flags_and_settings_of_an_earlier_release_still_work(release):
    assert surface_breaks(json.loads((release / "surface.json").read_bytes()), surface()) == []


def changed(where, value):
    """The spec with one value replaced. `where` starts at a path, or at a schema's name."""
    spec = copy.deepcopy(SPEC)
    *way, last = where.split()
    top = spec["paths"] if where.startswith("/") else spec["components"]["schemas"]
    holder = reduce(lambda part, key: part[int(key) if type(part) is list else key], way, top)
    if value is GONE:
        del holder[last]
    else:
        holder[last] = value
    return spec


@pytest.mark.parametrize(
    ("where", "value", "found"),
    [
        ("/v1/keys", GONE, "GET /v1/keys: is gone"),
        ("/v1/keys get operationId", "keys", "is no longer called listKeys"),
        ("/v1/keys get security", [{"token": []}], "now needs a token"),
        ("/v1/matches post responses 201", GONE, "no longer answers 201"),
        ("/v1/matches post responses 201 headers", GONE, "201 lost the header ETag"),
        ("/v1/matches post responses 422 x-codes", [], "422 lost the code invalid_options"),
        ("/v1/matches post parameters", [], "request.header Idempotency-Key is gone"),
        ("/v1/matches post parameters 0 required", True, "Idempotency-Key is now required"),
        ("/v1/players post requestBody required", True, "request.body is now required"),
        ("NewMatch required", ["game", "seats"], "request.body.seats is now required"),
        ("NewMatch properties play", GONE, "request.body.play is gone"),
        ("NewMatch properties play default", False, "request.body.play has another default"),
        ("NewMatch properties game enum", ["gin"], "request.body.game can no longer be rummy"),
        ("OptionsRequest properties target maximum", 500, "target has a stricter maximum"),
        ("MoveRequest discriminator mapping auto", GONE, "can no longer be variant auto"),
        ("Seat properties score", GONE, "200.items[].seats[].score is gone"),
        ("Seat required", [], "seats[].score is no longer always there"),
        ("GinHand properties stock type", "string", "201.hand.stock can now be string"),
        ("Turn properties seat type", ["integer", "null"], "turn.seat can now be null"),
        ("Nudge properties seq", GONE, "200[].seq is gone"),
    ],
)
def test_a_change_that_breaks_clients_is_found(where, value, found):
    assert found in "\n".join(breaks(SPEC, changed(where, value)))


@pytest.mark.parametrize(
    ("where", "value"),
    [
        ("/v1/leagues", {"get": {}}),
        ("NewMatch properties title", {"type": "string"}),
        ("NewMatch properties game enum", ["gin", "rummy", "canasta"]),
        ("OptionsRequest properties target maximum", 5000),
        ("Seat properties rating", {"type": "integer"}),
        ("Event discriminator mapping said", "#/components/schemas/SeatLeftEvent"),
    ],
)
def test_an_addition_breaks_nothing(where, value):
    assert breaks(SPEC, changed(where, value)) == []


def test_a_lost_flag_a_lost_setting_and_a_new_demand_are_found():
    now = surface()
    lost = {"rummy verify: --key", "setting DATABASE_URL"}
    later = {
        "offers": [*set(now["offers"]) - lost, "rummy backup"],
        "demands": [*now["demands"], "rummy serve: --port", "rummy backup: argument 1"],
    }

    assert surface_breaks(now, later) == [
        "rummy verify: --key is gone",
        "setting DATABASE_URL is gone",
        "rummy serve: --port is now required",
    ]
