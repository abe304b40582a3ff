"""The fair-play report, and a player's luck."""

from typing import Any

from marshmallow import fields

from rummy_service.platform.http.fields import NULLABLE, Answer, Many, Text, Whole, Word, about
from rummy_service.platform.http.schemas import Coded


def _figure(description: str, **options: Any) -> fields.Float:
    return fields.Float(required=True, metadata=about(description, format="double"), **options)


class HandToSee(Answer):
    match_id = Text("The match.")
    hand = Whole("The hand's number.")


class FairPlaySignal(Coded):
    signal = Text(
        "`deals`, `draws`, `foresight`, `computer_help`, `thrown_matches` or `feeding`. "
        "More may be added."
    )
    status = Word(
        "`unusual` is a reason to look at `hands`, and no verdict.",
        ("too_few", "ordinary", "unusual"),
    )
    count = Whole("How many deals, draws, turns or matches it rests on.")
    value = _figure("In percent. Null if there are too few.", **NULLABLE)
    interval = Many("The 95% interval of `value`: low, then high.", _figure("An end."), **NULLABLE)
    expected = _figure("What `value` is held against.", **NULLABLE)
    rival = Text("For `thrown_matches` and `feeding`, the player who stands out most.", **NULLABLE)
    hands = Many("If it is `unusual`, up to five hands that did most to make it so.", HandToSee)
    text = Text("All of this in plain words.")


class FairPlayGame(Answer):
    game = Text("The game.")
    matches = Whole("How many of the player's latest finished matches were read.")
    hands = Whole("How many hands they were dealt in those.")
    signals = Many("The figures.", FairPlaySignal)


class PlayerLuck(Answer):
    games = Many("Each game that the player has finished a match of.", FairPlayGame)


class FairPlayReport(Coded, PlayerLuck):
    player = Text("The player's id.")
    text = Text("How to read the figures. Show it beside them.")
