"""What an app needs to write the service's messages in its own words.

The test client also makes the English of every answer in the whole suite again, in `check_text`.
"""

import importlib

from rummy_core.messages import TEMPLATES
from tests.support.client import moves_of, over_http
from tests.support.messages import published, source_files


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
