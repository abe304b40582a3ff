"""Questions about cards that belong to no match."""

from rummy_core.games import GAMES
from rummy_service.matches.api.schemas.hands import Joker, ScoreLine
from rummy_service.matches.api.schemas.matches import OptionsRequest
from rummy_service.platform.http import validate
from rummy_service.platform.http.fields import (
    NULLABLE,
    OPTIONAL,
    Answer,
    Body,
    Card,
    Cards,
    Flag,
    Input,
    Many,
    Melds,
    Part,
    Text,
    Whole,
    Word,
    default,
)
from rummy_service.platform.http.schemas import Params

_OPENING = GAMES["rummy"].options["opening"]


class _GinQuestion(Body):
    options = Part(OptionsRequest, **OPTIONAL)
    upcard = Card("The hand's first upcard, which `oklahoma` and `spades_double` need.", **OPTIONAL)


class GinHandQuestion(_GinQuestion):
    cards = Cards("Ten cards, or eleven before a discard.", range(10, 12))


class GinHandAnalysis(Answer):
    deadwood = Whole("The lowest; with eleven cards, after the best discard or big gin.")
    melds = Melds("The melds that reach it.")
    loose = Cards("The other cards.")
    knock_limit = Whole("The most deadwood that may knock under these options.")
    can_knock = Flag("Whether `deadwood` is within that limit.")


class GinShowdownQuestion(_GinQuestion):
    knocker = Cards("Ten cards, after the discard; or eleven for big gin.", range(10, 12))
    defender = Cards("The defender's ten cards.", range(10, 11))


class GinShowdownAnalysis(Answer):
    outcome = Word("How it ends.", ["gin", "knock", "undercut", "big_gin"])
    winner = Word("Who scores.", ["knocker", "defender"])
    points = Whole("What they score.")
    lines = Many("The score's working.", ScoreLine)
    knocker_deadwood = Whole("The knocker's deadwood.")
    defender_deadwood = Whole("The defender's deadwood, after lay-offs.")
    knocker_melds = Melds("The knocker's melds.")
    defender_melds = Melds("The defender's melds.")
    laid_off = Cards("What the defender lays off.")


class RummyMeldQuestion(Input):
    cards = Cards("As a player listed them.", range(31))


class RummyMeldAnalysis(Answer):
    valid = Flag("Whether the cards are a meld.")
    kind = Word("Which kind of meld.", ["set", "run"], **NULLABLE)
    points = Whole("What it is worth.", **NULLABLE)
    rising = Cards("A run, in rising order.", **NULLABLE)
    jokers = Many("What each joker stands for.", Joker)
    reason = Text("Why it is not a meld.", **NULLABLE)
    code = Text("With a `reason`: `invalid_meld`, as for such a move.", **OPTIONAL)
    params = Params(**OPTIONAL)


class RummyHandQuestion(Input):
    cards = Cards("A hand.", range(1, 15))
    opening = Whole(
        "What a first meld must be worth.",
        validate=validate.OneOf(_OPENING.allowed),
        **default(_OPENING.default),
    )


class RummyHandAnalysis(Answer):
    points = Whole("The most points that melds reach.")
    can_open = Flag("Whether it can open, the waiver included.")
    least_left = Whole("The lowest value that any choice of melds leaves.")
    melds = Melds("The melds that reach `points`.")
    least_left_melds = Melds("The melds that reach `least_left`.")
