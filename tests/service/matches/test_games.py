"""`GET /games` tells a form the truth."""


def test_every_preset_and_limit_that_a_game_lists_is_the_one_that_is_enforced(api):
    me = api.guest()
    games = api.get("/games")["items"]
    assert [(game["name"], game["seats"]) for game in games] == [
        ("gin", [2]),
        ("rummy", [2, 3, 4, 5, 6]),
    ]

    for game in games:

        def accepts(options, game=game):
            return me.send(
                "POST", "/matches", {"game": game["name"], "options": options}
            ).is_success

        assert all(map(accepts, [*game["presets"].values(), *game["rated_terms"]]))
        plain = me.create(game["name"])["options"]
        defaults = {name: option["default"] for name, option in game["options"].items()}
        assert me.create(game["name"], options=defaults)["options"] == plain
        for name, option in game["options"].items():
            if option["type"] == "integer":
                edges = (option["min"] - 1, option["min"], option["max"], option["max"] + 1)
                assert [accepts({name: value}) for value in edges] == [False, True, True, False]
