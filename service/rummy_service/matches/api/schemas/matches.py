"""Matches and their rooms."""

from itertools import permutations
from typing import Any, ClassVar

from marshmallow import ValidationError, fields, validates_schema

from rummy_core.chosen_deals import LONGEST_SEED
from rummy_core.events import read_moment
from rummy_core.game import LEVELS, HouseRule
from rummy_core.games import GAMES
from rummy_core.match import STATUSES
from rummy_core.messages import Template
from rummy_core.options import PAUSE_SECONDS, TARGETS, TURN_SECONDS
from rummy_core.shuffle import DEAL_KINDS
from rummy_service.accounts.schemas import Player, PlayerId
from rummy_service.matches.api.schemas.receipts import Receipt
from rummy_service.matches.draft import CANCELLED_BY
from rummy_service.matches.rated import NOT_COUNTED
from rummy_service.platform.http import validate
from rummy_service.platform.http.field_errors import CURSOR
from rummy_service.platform.http.fields import (
    NULLABLE,
    OPTIONAL,
    Answer,
    Body,
    Card,
    Cards,
    Dict,
    Flag,
    Input,
    Many,
    Part,
    String,
    Switch,
    Text,
    Whole,
    Word,
    about,
    default,
    encodable,
    moment,
)
from rummy_service.platform.http.paging import Page, PageQuery, WatchQuery
from rummy_service.platform.http.schemas import Coded

VISIBILITIES = ("private", "public")
REASONS = ("won", "hand_limit", "resigned", "deserted", "expired", "cancelled")
DEAL_WHEN = ("entropy", "present")
RESIGNED_BY = ("player", "clock", "idle")
MOST_SEATS = max(game.seats[-1] for game in GAMES.values())
_OPENINGS = validate.OneOf(GAMES["rummy"].options["opening"].allowed)
_CURSOR = validate.Regexp(r"^[0-9]{1,15}-[0-9a-f]{16}$", error=CURSOR())
_UNSET = OPTIONAL | NULLABLE

_PLAYER_TWICE = Template("field.player_twice", "Must not name a player twice.")
_TOO_MANY_STRINGS = Template("field.too_many_strings", "Must hold {most} strings at most.")
_BOT_ENTROPY = Template("field.bot_entropy", "A bot adds no entropy.")
_NOT_ASCII = Template("field.not_ascii", "Must be printable ASCII characters.")


def entropy_field(**options: Any) -> Text:
    return Text(
        "Mixed into every shuffle. Choose it at random, after you have seen the `commitment`.",
        validate=[
            validate.Length(1, 64),
            validate.Regexp(r"^[ -~]*$", error=_NOT_ASCII()),
        ],
        **options,
    )


def _house_rule(rule: HouseRule) -> Flag | Whole:
    if rule.allowed is None:
        return Flag(f"Gin only. {rule.meaning}", **OPTIONAL)
    standard = "" if rule.standard is None else f" {rule.standard} if left out."
    return Whole(f"Gin only. {rule.meaning}{standard}", rule.allowed, **OPTIONAL)


_HouseRules = Body.from_dict(
    {name: _house_rule(rule) for name, rule in GAMES["gin"].house_rules.items()}
)


class OptionsRequest(_HouseRules):  # type: ignore[misc, valid-type]
    target = Whole("Play until a total reaches this; null for one scored hand.", TARGETS, **_UNSET)
    opening = Whole(
        "Rummy only: what a first meld must be worth; 40 if left out.",
        validate=_OPENINGS,
        **_UNSET,
    )
    turn_seconds = Whole("The time for a turn; null for no clock.", TURN_SECONDS, **_UNSET)
    pause_seconds = Whole(
        "In each later hand, no clock starts until this long after the deal; 0 if left out.",
        PAUSE_SECONDS,
        **OPTIONAL,
    )
    assist = Flag("False switches off `auto` and hints.", **_UNSET)


class Options(OptionsRequest, Answer):
    # Not nullable: a generated model would write its null into a saved log of Gin.
    opening = Whole("Rummy only: what a first meld must be worth.", **OPTIONAL, validate=_OPENINGS)

    class Meta(Answer.Meta):
        pass


class Players(Many):
    def __init__(self, description: str) -> None:
        super().__init__(description, PlayerId("A player's id."), range(MOST_SEATS + 1), **OPTIONAL)
        self.metadata = {**self.metadata, "uniqueItems": True}

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> list[Any]:
        players = super()._deserialize(value, *args, **kwargs)
        if len(set(players)) < len(players):
            raise ValidationError(_PLAYER_TWICE())
        return players


class Metadata(Dict):
    MOST, LONGEST_NAME, LONGEST_VALUE = 20, 40, 500

    def __init__(self, description: str) -> None:
        names = {"minLength": 1, "maxLength": self.LONGEST_NAME}
        super().__init__(
            String(validate=[validate.Length(1, self.LONGEST_NAME), encodable]),
            String(validate=[validate.Length(max=self.LONGEST_VALUE), encodable]),
            validate=self._few_enough,
            metadata=about(description, maxProperties=self.MOST, propertyNames=names),
        )

    def _few_enough(self, strings: dict[str, str]) -> None:
        if len(strings) > self.MOST:
            raise ValidationError(_TOO_MANY_STRINGS(most=self.MOST))


class DealRequest(Body):
    """Either a `seed`, or the first hand: `hands` and `upcard`, and perhaps the other two."""

    seed = Text(
        "Fixes every deal, and the bots' replies. It is never shown again.",
        validate=validate.Length(1, LONGEST_SEED),
        **OPTIONAL,
    )
    hands = Many(
        "By seat.", Cards("The seat's cards.", range(31)), range(MOST_SEATS + 1), **OPTIONAL
    )
    upcard = Card("The card that starts the pile.", **OPTIONAL)
    stock = Cards(
        "The top of the stock, top card first. The rest is shuffled.", range(109), **OPTIONAL
    )
    first_seat = Whole("Who starts; 0 if left out.", range(MOST_SEATS), **OPTIONAL)


class StatedDeal(Answer):
    hands = Many("By seat.", Cards("The seat's cards."))
    upcard = Card("The card that starts the pile.")
    stock = Cards("Top card first.")
    first_seat = Whole("Who starts.")


class NewMatch(Body):
    game = Word("Which game.", GAMES)
    bots = Many(
        "A level for each bot; they sit after the people.",
        Word("A level.", LEVELS),
        range(MOST_SEATS + 1),
        **default(list),
    )
    seats = Whole(
        "2, or as many as the players and bots need.", range(2, MOST_SEATS + 1), **default(None)
    )
    options = Part(OptionsRequest, **default(dict))
    visibility = Word("A public match is in the lobby.", VISIBILITIES, **default("private"))
    play = Flag("Whether the creator takes a seat. An app never does.", **default(True))
    autostart = Flag("Whether to deal as soon as the last seat fills.", **default(True))
    deal_when = Word(
        "In place of `autostart`: deal once the room is full and every person has added `entropy`, "
        "or is also `present`.",
        DEAL_WHEN,
        **OPTIONAL,
    )
    players = Players(
        "Keeps a seat for each, in order. A creator who plays and is not among them sits first."
    )
    seated = Flag("Only for an app: its `players` sit down at once.", **OPTIONAL)
    rated = Flag(
        "Only for an app that names all the `players`. It has `assist` off, and a clock.",
        **OPTIONAL,
    )
    deal = Part(DealRequest, **OPTIONAL)
    metadata = Metadata("Your own strings, which are shown to you alone and are not in the log.")


class SeatRequest(Body):
    invite = Text("Needed to join another's private match.", **_UNSET)
    entropy = entropy_field(**_UNSET)
    bot = Word("The creator adds a bot of this level. Send it alone.", LEVELS, **OPTIONAL)

    between_fields: ClassVar = {
        "dependentSchemas": {"bot": {"properties": {"entropy": {"type": "null"}}}}
    }

    @validates_schema
    def _bot_alone(self, body: dict[str, Any], **_: Any) -> None:
        if "bot" in body and body.get("entropy") is not None:
            raise ValidationError(_BOT_ENTROPY(), "entropy")


class EntropyRequest(Input):
    entropy = entropy_field()


class Time(Text):
    """A date or a time, in UTC unless it says otherwise, as milliseconds since 1970."""

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        try:
            return read_moment(super()._deserialize(value, *args, **kwargs))
        except ValueError as error:
            raise ValidationError(error.args[0]) from None


class Statuses(Text):
    """One or more, with commas between them. The spec keeps it a word, as clients know it."""

    def __init__(self, description: str, **options: Any) -> None:
        lists = [",".join(each) for size in (1, 2, 3) for each in permutations(STATUSES, size)]
        super().__init__(description, metadata={"enum": lists}, **options)

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        written = super()._deserialize(value, *args, **kwargs).lower().split(",")
        return sorted({validate.OneOf(STATUSES)(word.strip()) for word in written})


class MatchCursor(Text):
    """The `created_at` and id of the last match of a page."""

    def __init__(self) -> None:
        written = {"pattern": _CURSOR.regex.pattern}
        super().__init__("The `next` of the page before.", metadata=written, **OPTIONAL)

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        created_at, match_id = _CURSOR(super()._deserialize(value, *args, **kwargs)).split("-")
        return int(created_at), match_id.strip()


class MatchQuery(WatchQuery):
    invite = Text(
        "Lets an invitee read the room, and its `commitment`, until it starts.", **OPTIONAL
    )


class MatchesQuery(PageQuery):
    cursor = MatchCursor()
    visibility = Word("`public` lists the lobby, with no token.", VISIBILITIES, **OPTIONAL)
    status = Statuses(
        f"Only matches in one of these states, with commas between them: {', '.join(STATUSES)}.",
        **OPTIONAL,
    )
    all = Switch("For an app: every match of its pool.", **OPTIONAL)
    turn = Word("Only matches that are at your turn.", ["mine"], **OPTIONAL)
    game = Word("Only this game.", GAMES, **OPTIONAL)
    player = PlayerId(
        "Matches that this player created or sat in. For them, their app, or an auditor.",
        **OPTIONAL,
    )
    since = Time("Created at this time or later.", metadata={"format": "date-time"}, **OPTIONAL)
    until = Time("Created before this time.", metadata={"format": "date-time"}, **OPTIONAL)


class Turn(Answer):
    seat = Whole("Whose turn it is.")
    phase = Word("`draw` until the seat has picked a card up, then `play`.", ["draw", "play"])
    deadline = moment("When the clock will finish the turn; null with no clock.", **NULLABLE)


class Seat(Answer):
    seat = Whole("From 0, in order of play.")
    player = Part(Player, **NULLABLE)
    bot = Word("The level that plays it, also after its player resigned.", LEVELS, **NULLABLE)
    score = Whole("The total so far.")
    resigned = Flag("Whether its player has resigned.")
    resigned_by = Word("What resigned it, if that is known.", RESIGNED_BY, **NULLABLE)
    missed_turns = Whole("How many turns in a row the clock has finished; the third resigns it.")
    kept = Flag("Whether it is empty, and kept for one player.")
    kept_for = Part(Player, **NULLABLE)
    declined_by = Part(Player, **NULLABLE)
    was_kept_for = Part(Player, **NULLABLE)
    has_entropy = Flag("Whether its player has added entropy.")
    present = Flag("In a room that deals when all are present: whether its player is.")


class TotalLine(Coded):
    seat = Whole("Whose total it counts towards.")
    text = Text("What is counted.")
    points = Whole("A seat's lines add up to its total.")


class Match(Answer):
    """The answer to a change has a `receipt`. Keep those from before the deal."""

    id = Text("The match's id.")
    game = Word("Which game.", GAMES)
    status = Word("Where it stands.", STATUSES)
    options = Part(Options)
    deal = Word("Who chose the cards. Only `shuffled` is a fair shuffle.", DEAL_KINDS)
    rated = Flag("Whether it is played for ratings.")
    counted = Flag("Whether it has changed ratings; null while that is open.", **NULLABLE)
    not_counted_because = Word("Why it has not.", NOT_COUNTED, **NULLABLE)
    queue = Text("The app's named queue in which it was paired.", **NULLABLE)
    tournament_id = Text("The tournament that it is part of.", **NULLABLE)
    visibility = Word("A public match is open to all.", VISIBILITIES)
    autostart = Flag("Whether it deals as soon as the last seat fills.")
    deal_when = Word("What else it waits for, to deal by itself.", DEAL_WHEN, **NULLABLE)
    creator = Text(
        "The id of the player, app or tournament that opened the room; if paired, its own id."
    )
    created_at = moment("When it was created.")
    ended_at = moment("When it ended.", **NULLABLE)
    expires_at = moment(
        "When a room expires, or the person to move with no clock is resigned as idle.", **NULLABLE
    )
    seats = Many("Every seat, taken or not.", Seat)
    you = Whole("The caller's seat.", **NULLABLE)
    hand = Whole("The latest hand's number; null before the first deal.", **NULLABLE)
    turn = Part(Turn, **NULLABLE)
    winner = Whole("The seat that won, once finished; null if none did.", **NULLABLE)
    reason = Word("Why it ended.", REASONS, **NULLABLE)
    cancelled_by = Word("Who cancelled it, if that is known.", CANCELLED_BY, **NULLABLE)
    totals = Many(
        "By seat: the score with any box, game and shutout bonus. Null unless the match was `won`.",
        Whole("A total."),
        **NULLABLE,
    )
    totals_lines = Many("The working of `totals`, seat by seat.", TotalLine)
    rematch = Text("The id of its rematch, once one has been asked for.", **NULLABLE)
    rematch_of = Text("The id of the match of which this is the rematch.", **NULLABLE)
    offered_by = Text("In a rematch, the id of the player who asked for it first.", **NULLABLE)
    seq = Whole("The latest event's number.")
    commitment = Text("The hash that fixes every deal of the match.")
    metadata = fields.Dict(
        fields.String(),
        fields.String(),
        required=True,
        allow_none=True,
        metadata=about("The creator's own strings. Nobody else sees them."),
    )
    invite = Text("Lets one take a seat. Only the creator and the players see it.", **NULLABLE)
    watch = Text("Lets one read the match. Only the creator and the players see it.", **NULLABLE)
    receipt = Part(Receipt, **OPTIONAL)


class MatchPage(Page):
    items = Many("Newest first.", Match)
