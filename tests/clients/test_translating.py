"""What an app needs to write the service's messages in its own words.

The test client also makes the English of every answer in the whole suite again, in `check_text`.
"""

import importlib
from contextlib import suppress
from itertools import product

import pytest
from marshmallow import Schema

from harness.client import moves_of, over_http, path_of, play_out
from harness.messages import english, published, source_files
from rummy_core.messages import TEMPLATES, Message
from rummy_core.refusals import Refusal
from rummy_service.platform.http.fields import Answer


def test_a_server_publishes_every_template_in_the_source(plain_server):
    for module, source in source_files():
        if "emplate(" in source:
            importlib.import_module(module)
    with over_http(plain_server.url) as nobody:
        items = nobody.get("/messages")["items"]

    assert [item["key"] for item in items] == sorted(TEMPLATES)
    assert items == list(published().values())


def test_an_app_can_say_whose_turn_it_is_in_spanish_and_by_name(api):
    people, names = [api.guest("Ana"), api.guest("Bea")], ["Ana", "Bea"]
    match = people[1].join(people[0].create())
    waiter = 1 - match["turn"]["seat"]
    problem = people[waiter].send("POST", moves_of(match), {"type": "draw"}).json()

    key = f"{problem['code']}.{problem['params']['variant']}"
    [template] = [item for item in api.get("/messages")["items"] if item["key"] == key]
    seats = [param["name"] for param in template["params"] if param["type"] == "seat"]
    spanish = {"not_your_turn.seat": "Le toca a {turn}, no a {seat}."}[key]

    said = spanish.format(**{name: names[problem["params"][name]] for name in seats})
    assert said == ["Le toca a Bea, no a Ana.", "Le toca a Ana, no a Bea."][waiter]


def test_each_field_error_has_a_code_and_the_problem_holds_them_all(api):
    body = {"seats": 9, "bots": ["clever"], "options": {"assist": "no"}, "players": [""], "x": 1}
    problem = api.guest().send("POST", "/matches", body).json()

    assert {error["field"]: (error["code"], error["params"]) for error in problem["errors"]} == {
        "game": ("field.required", {}),
        "seats": ("field.range", {"min": 2, "max": 6}),
        "bots.0": ("field.choice", {"choices": "easy, medium, hard"}),
        "options.assist": ("field.not_flag", {}),
        "players.0": ("field.not_player_id", {}),
        "x": ("field.unknown", {}),
    }
    assert english(problem["code"], problem["params"]) == problem["detail"]


def schemas_under(base):
    for schema in base.__subclasses__():
        yield schema
        yield from schemas_under(schema)


def texts_in(errors):
    if isinstance(errors, str):
        return [errors]
    inner = errors.values() if isinstance(errors, dict) else errors
    return [text for each in inner for text in texts_in(each)]


def test_whatever_is_wrong_with_any_field_has_a_code_of_its_own():
    junk = [
        None,
        True,
        -1,
        10**30,
        1.5,
        "",
        "-1",
        "9" * 20,
        "é\0",
        "\ud800",
        "x" * 999,
        "nan",
        {},
        {"": 1},
    ]
    junk += [[], [[]], ["x"] * 99]
    said = []
    for schema in set(schemas_under(Schema)):
        if schema.__module__.startswith("rummy_service") and not issubclass(schema, Answer):
            values = (
                filter(lambda v: isinstance(v, str), junk) if "Query" in schema.__name__ else junk
            )
            for name, value in product([*schema().fields, "type"], values):
                with suppress(Refusal):
                    said.extend(texts_in(schema().validate({name: value})))

    assert len(set(said)) > 30
    uncoded = {text for text in said if not isinstance(text, Message)}
    assert not uncoded, "use the schemas, fields and validators of platform/http"


@pytest.mark.parametrize(("game", "options"), [("gin", {"box_bonus": 25}), ("rummy", {})])
def test_a_hint_and_every_score_line_follow_from_a_code_and_params(api, game, options):
    ann, bob = api.guest(), api.guest()
    match = bob.join(ann.create(game, options=options))
    hint = (ann, bob)[match["turn"]["seat"]].get(f"{path_of(match)}/hands/1/hint")
    match = play_out(match, [ann, bob])
    lines = ann.hand(match)["result"]["lines"] + match["totals_lines"]

    assert english(hint["code"], hint["params"]) == hint["reason"]
    assert [english(one["code"], one["params"]) for one in lines] == [one["text"] for one in lines]
    assert "score.hands" in {line["code"] for line in lines}
