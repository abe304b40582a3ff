import pytest

from tests.support.vectors import cases


@pytest.mark.parametrize(
    ("route", "vectors", "asked"),
    [
        ("gin/hand", "gin-hands", ["cards"]),
        ("gin/showdown", "gin-showdowns", ["knocker", "defender"]),
        ("rummy/meld", "rummy-melds", ["cards"]),
        ("rummy/hand", "rummy-hands", ["cards", "opening"]),
    ],
)
def test_worked_cases_over_http(api, route, vectors, asked):
    for case in cases(vectors)[::5]:
        if route == "gin/showdown":
            del case["kind"]
        found = api.post(f"/analysis/{route}", {name: case.pop(name) for name in asked})
        assert {name: found[name] for name in case} == case


@pytest.mark.parametrize(
    ("route", "body", "words"),
    [
        ("gin/hand", {"cards": "AH AH 2H 3H 4H 5H 6H 7H 8H 9H"}, "AH is listed more than once"),
        ("gin/hand", {"cards": "JK AH 2H 3H 4H 5H 6H 7H 8H 9H"}, "without jokers"),
        ("gin/hand", {"cards": "AH 2H"}, "cards: Length must be between 10 and 11"),
        (
            "gin/showdown",
            {
                "knocker": "AH 3H 5H 7H 9H JH KH 2C 4C 6C",
                "defender": "AS 2S 3S 4S 5S 6S 7S 8S 9S TS",
            },
            "deadwood of 57",
        ),
        ("rummy/hand", {"cards": "AH AH AH"}, "AH is listed 3 times"),
        ("rummy/meld", {"cards": "AH " * 5000}, "cards: Length must be between"),
    ],
)
def test_cards_that_cannot_be_are_refused(api, route, body, words):
    response = api.send("POST", f"/analysis/{route}", {n: text.split() for n, text in body.items()})

    assert response.status_code == 422
    assert words in response.json()["detail"]
