"""Every text follows from its code and params, and nothing in the source goes round a template."""

import ast
import copy
import importlib
import pickle
import re
from functools import cache

import pytest

from harness.messages import english, source_files
from rummy_core.game import Advice
from rummy_core.messages import TEMPLATES, Template, data_of
from rummy_core.moves import DRAW
from rummy_core.refusals import NOT_YOUR_TURN, Refusal
from rummy_core.result import Line

CARD_LISTS = [["7H"], ["JK", "7H"], ["7H", "JK", "TS", "JK"]]
SAMPLES = {
    "number": [0, 17, -3],
    "text": ["'{7}'", "seat 1", "x"],
    "seat": [0, 1, 5],
    "card": ["7H", "JK", "AS"],
    "message": [TEMPLATES["field.short"](min=n) for n in range(3)],
}


def test_every_template_gives_the_same_english_as_an_app_makes_of_it():
    for template in TEMPLATES.values():
        for n in range(3):
            values = {
                name: SAMPLES.get(kind, CARD_LISTS)[n] for name, kind in template.types.items()
            }
            message = template(**values)
            assert english(**data_of(message)) == message


def test_a_seat_reads_right_whether_it_is_shown_as_a_name_or_as_you():
    seats = [
        (template.english, name)
        for template in TEMPLATES.values()
        for name, kind in template.types.items()
        if kind == "seat"
    ]

    assert seats
    for text, name in seats:
        assert re.search(rf"\b(with|of|to|for|by|from|against) {{{name}}}(?!')", text), text


def test_a_message_carries_the_sentences_that_follow_it():
    owed = TEMPLATES["card_owed.picked_up"](owed=("JK", "7H", "JK"))
    message = owed.then(None, TEMPLATES["score.rummy.cards_left"](seat=2)).then(None)

    assert message == (
        "The 7H and the 2 jokers that you picked up must go to the table first. "
        "Cards left with seat 2"
    )
    assert (message.code, message.params) == (
        "card_owed",
        {
            "variant": "picked_up",
            "owed": ["JK", "7H", "JK"],
            "more": [{"code": "score.rummy.cards_left", "params": {"seat": 2}}],
        },
    )


def test_a_value_that_the_text_does_not_show_is_not_sent():
    assert TEMPLATES["card_not_held.card"](card="7H", stock=["AS"]).params == {
        "variant": "card",
        "card": "7H",
    }


def test_two_texts_cannot_share_a_key():
    with pytest.raises(ValueError, match=r"score\.hands"):
        Template("score.hands", "Something else")


def test_a_refusal_keeps_its_params_when_copied_or_sent_to_another_process():
    refusal = Refusal(NOT_YOUR_TURN, TEMPLATES["not_your_turn.seat"](turn=1, seat=0))

    for again in (copy.deepcopy(refusal), pickle.loads(pickle.dumps(refusal))):
        assert str(again) == "The turn is with seat 1, not with seat 0."
        assert again.params == {"variant": "seat", "turn": 1, "seat": 0}


def test_plain_text_still_makes_a_refusal_a_line_and_advice():
    uncoded = {"code": "other", "params": {}}

    assert Refusal(NOT_YOUR_TURN, "Wait.").params == {}
    assert Line("Luck", 3).to_json() == {"text": "Luck", "points": 3, **uncoded}
    assert Advice(DRAW, "Try.").to_json() == {"move": {"type": "draw"}, "reason": "Try.", **uncoded}


@cache
def calls_in_source():

    return [
        (module, node)
        for module, source in source_files()
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call)
    ]


def is_prose(node):
    return any(
        isinstance(part, ast.Constant) and isinstance(part.value, str) and " " in part.value
        for part in ast.walk(node)
    )


def test_no_text_for_a_client_is_written_in_place():
    takers = {"Refusal", "InvalidFields", "ValidationError", "Advice", "unscored", "try_again"}
    found = [
        f"{module}, line {call.lineno}"
        for module, call in calls_in_source()
        if ast.unparse(call.func).split(".")[-1] in takers and any(map(is_prose, call.args))
    ]

    assert found == [], "make these from a template; see docs/contributing.md"


def template_called(module, call):
    """Only for a name in capitals, as in `_TAKEN(…)` or `refusals.GAPS(…)`."""
    names = ast.unparse(call.func).split(".")
    if not (names[-1].isupper() and all(name.isidentifier() for name in names)):
        return None
    found = importlib.import_module(module)
    for name in names:
        found = getattr(found, name, None)
    found = getattr(found, "detail", found)
    return found if isinstance(found, Template) else None


def test_every_call_of_a_template_gives_the_params_that_it_shows():
    """A refusal that no test meets would otherwise be a 500."""
    checked = 0
    for module, call in calls_in_source():
        given = {keyword.arg for keyword in call.keywords}
        if None not in given and (template := template_called(module, call)):
            assert given == template.types.keys(), f"{module}, line {call.lineno}"
            checked += 1

    assert checked > 100
