"""The referee before the first deal: creating a match, filling its seats and taking entropy."""

import re

from rummy_core import refusals as rules
from rummy_core.chosen_deals import read_stated
from rummy_core.game import LEVELS, Options
from rummy_core.games import GAMES
from rummy_core.match import Match, Seat, Step
from rummy_core.moves import Json
from rummy_core.options import check_options, house_rules, rules_version
from rummy_core.refusals import quoted
from rummy_core.shuffle import SEEDED, SHUFFLED, STATED

ENTROPY = re.compile(r"[ -~]{1,64}")

_FIXED_SEATS = rules.INVALID_OPTIONS.template(
    "fixed_seats", "A match of {game:text} has {allowed} seats, not {seats}."
)
_SEATS = rules.INVALID_OPTIONS.template(
    "seats", "A match of {game:text} has {min} to {max} seats, not {seats}."
)
_NO_LEVEL = rules.INVALID_SEAT.template("level", f"A bot is {' or '.join(LEVELS)}, not {{text}}.")
_NO_PERSON = rules.INVALID_SEAT.template(
    "no_person", "Only a person adds entropy; seat {number} has none."
)
_NO_SEAT = rules.INVALID_SEAT.template("no_seat", "This match has no seat {number}.")
_EMPTY = rules.SEAT_EMPTY.template("already", "Seat {number} is already empty.")
_TAKEN = rules.MATCH_FULL.template("seat", "Seat {number} is taken.")
_BAD_ENTROPY = rules.INVALID_ENTROPY.template(
    "form", "Entropy is 1 to 64 printable ASCII characters."
)
_NO_ENTROPY = rules.INVALID_ENTROPY.template(
    "chosen_deal", "This match's deal was chosen, so it takes no entropy."
)
_MUST_SHUFFLE = rules.INVALID_DEAL.template(
    "must_shuffle", "A rated match and a rematch are always shuffled."
)
_ENDED = rules.MATCH_OVER.template("ended", "This match has ended.")
_DEALT = rules.ALREADY_STARTED.template("dealt", "The cards have been dealt, so it is too late.")


def create(
    match_id: str,
    game_name: str,
    seats: int,
    options: Options,
    commitment: str,
    rematch_of: str | None = None,
    rated_in: str | None = None,
    deal: str | Json | None = None,
) -> Step:
    """`rated_in` names a rated match's pool, or is empty for the common one.

    `deal` is a `ChosenDeal.logged`, or None for a shuffle.
    """
    game = GAMES[game_name]
    check_seats(game_name, seats)
    check_options(game, options)
    match = Match(match_id, game, options, commitment, rematch_of, (Seat(),) * seats, commitment)
    if house_rules(game, options):
        match = match._replace(hands_won=(0,) * seats)
    if deal == SEEDED:
        match = match._replace(deal=SEEDED)
    elif deal is not None:
        match = match._replace(deal=STATED, stated=read_stated(game, seats, deal))
    data: Json = {
        "match_id": match_id,
        "game": game.name,
        "seats": seats,
        "options": dict(options),
        "rules": rules_version(game, options, match.deal),
        "commitment": commitment,
    }
    if rematch_of is not None:
        data["rematch_of"] = rematch_of
    if rated_in is not None:
        data |= {"rated": True, "pool": rated_in} if rated_in else {"rated": True}
    if deal is not None:
        if rematch_of is not None or rated_in is not None:
            raise _MUST_SHUFFLE()
        data["deal"] = match.stated.to_json() if match.stated else SEEDED
    return Step(match, "match_created", data)


def check_seats(game_name: str, seats: int) -> None:
    game = GAMES[game_name]
    if seats not in game.seats:
        fewest, most = game.seats[0], game.seats[-1]
        if fewest == most:
            raise _FIXED_SEATS(game=game.name, allowed=most, seats=seats)
        raise _SEATS(game=game.name, min=fewest, max=most, seats=seats)


def seat_player(match: Match, number: int, player: str) -> Step:
    _check_free(match, number)
    if (held := match.seat_of(player)) is not None:
        raise rules.HAS_A_SEAT(number=held)
    data = {"seat": number, "player": player}
    return Step(match.with_seat(number, Seat(player=player)), "seat_taken", data)


def seat_bot(match: Match, number: int, level: str) -> Step:
    _check_free(match, number)
    if level not in LEVELS:
        raise _NO_LEVEL(text=quoted(level))
    data = {"seat": number, "bot": level}
    return Step(match.with_seat(number, Seat(bot=level)), "seat_taken", data)


def leave(match: Match, number: int) -> Step:
    check_waiting(match)
    if seat_at(match, number).empty:
        raise _EMPTY(number=number)
    return Step(match.with_seat(number, Seat()), "seat_left", {"seat": number})


def add_entropy(match: Match, number: int, entropy: str) -> Step:
    check_waiting(match)
    if match.deal != SHUFFLED:
        raise _NO_ENTROPY()
    seat = seat_at(match, number)
    if not seat.has_person:
        raise _NO_PERSON(number=number)
    if not ENTROPY.fullmatch(entropy):
        raise _BAD_ENTROPY()
    data = {"seat": number, "entropy": entropy}
    return Step(match.with_seat(number, seat._replace(entropy=entropy)), "entropy_added", data)


def seat_at(match: Match, number: int) -> Seat:
    if not 0 <= number < len(match.seats):
        raise _NO_SEAT(number=number)
    return match.seats[number]


def check_unfinished(match: Match) -> None:
    if match.reason is not None:
        raise _ENDED()


def check_waiting(match: Match) -> None:
    check_unfinished(match)
    if match.deals:
        raise _DEALT()


def _check_free(match: Match, number: int) -> None:
    check_waiting(match)
    if not seat_at(match, number).empty:
        raise _TAKEN(number=number)
