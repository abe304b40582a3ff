"""The spec for generators. `scripts/check_generated_clients.py` builds real clients from it."""

import json
import re

import jsonschema_rs
import pytest

from harness.client import moves_of, seat_people
from harness.spec import SPEC, operations
from rummy_service.platform.http.flat_spec import flat_spec

FLAT = flat_spec(SPEC)
SCHEMAS = FLAT["components"]["schemas"]
ANY_JSON = ("EventData.deal", "GameOption.default")
"""Each has two types, so a generator gives it the type that it gives a value of `params`."""


def as_json_schema(node):
    """With OpenAPI 3.0's `nullable` spelt out, and no field allowed that is not described."""
    if isinstance(node, list):
        return [as_json_schema(item) for item in node]
    if not isinstance(node, dict):
        return node
    schema = {key: as_json_schema(value) for key, value in node.items()}
    if node.get("type") == "object":
        schema.setdefault("additionalProperties", False)
    return {"anyOf": [{"type": "null"}, schema]} if node.get("nullable") is True else schema


def test_every_example_of_an_answer_fits_it():
    components, checked = as_json_schema(FLAT["components"]), 0
    for method, path, operation in operations():
        for status, response in operation["responses"].items():
            for media_type, content in response.get("content", {}).items():
                if "example" in content and media_type.endswith("json") and path in FLAT["paths"]:
                    answers = FLAT["paths"][path][method.lower()]["responses"]
                    answer = answers.get(status, answers["default"])
                    schema = answer["content"][media_type]["schema"]
                    jsonschema_rs.validate(schema | {"components": components}, content["example"])
                    checked += 1
    assert checked > 30


def test_it_holds_nothing_that_generators_stumble_on():
    assert not re.findall(r'"(?:oneOf|anyOf|enum|discriminator|const)":', json.dumps(FLAT))
    assert not {"Result", "Export", "Error"} & SCHEMAS.keys()
    for name, schema in SCHEMAS.items():
        for field, described in schema["properties"].items():
            has_one_type = bool({"type", "$ref", "allOf"} & described.keys())
            assert has_one_type != (f"{name}.{field}" in ANY_JSON), f"{name}.{field}"
            assert (field in schema.get("required", ())) != described.get("nullable", False)
            assert "default" not in described


def test_a_page_on_any_origin_can_fetch_it(api):
    response = api.http.get("/openapi-flat.json")
    assert response.json() == FLAT
    assert response.headers["Access-Control-Allow-Origin"] == "*"


@pytest.mark.parametrize("game", ["gin", "rummy"])
def test_null_for_every_optional_field_is_taken_as_left_out(api, game):
    def nulls(name):
        return dict.fromkeys(SCHEMAS[name]["properties"])

    host, friend = (api.guest() for _ in range(2))
    api.post("/players", nulls("NewPlayer"))
    host.post("/matches", nulls("NewMatch") | {"game": game})
    room = host.post("/matches", {"game": game, "options": nulls("OptionsRequest")})
    friend.join(room, **nulls("SeatRequest") | {"invite": room["invite"]})

    match, people = seat_people(api, game)
    mover = people[match["turn"]["seat"]]
    mistyped = {"type": "draw", "crad": None}
    assert mover.refused("POST", moves_of(match), mistyped) == (422, "invalid_request")
    drawn = mover.move(match, nulls("Move") | {"type": "draw"}, key="k")
    assert mover.move(match, "draw", key="k")["events"] == drawn["events"]


@pytest.mark.parametrize("game", ["gin", "rummy"])
def test_a_model_that_writes_its_nulls_adds_nothing_to_the_logged_options(api, game):
    """OpenAPI Generator's Python models do, and a field that is added breaks the event's hash."""
    me = api.guest()
    logged = me.log(me.create(game))[0]["data"]["options"]

    described = SPEC["components"]["schemas"]["Options"]["properties"]
    assert {name for name, field in described.items() if "null" in field["type"]} <= logged.keys()
