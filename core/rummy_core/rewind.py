"""One earlier hand of a match, played again from its own events alone."""

from collections.abc import Iterable, Iterator

from rummy_core.events import Event, read_time
from rummy_core.game import Hand
from rummy_core.match import Match
from rummy_core.moves import Json, read_move
from rummy_core.referee import deal_of


def span(match: Match, number: int) -> range:
    """The `seq` of every event from the deal of a hand until the next deal."""
    stop = match.deals[number] if number < match.hand_number else match.seq + 1
    return range(match.deals[number - 1], stop)


def rewind(
    match: Match, number: int, secret: str, events: Iterable[Event]
) -> Iterator[tuple[Event, Match]]:
    """Each of a hand's trusted events, with the match turned back to it.

    Only the hand, its number, `seq` and the turn's start are turned back. That is all that a view
    needs, and it keeps the cost of an old hand the same however long the match has run.
    """
    hand: Hand = match.game.start(deal_of(match, number, secret), match.options)
    match = match._replace(deals=match.deals[:number])
    mover, began = None, 0
    for event in events:
        data = event["data"]
        if event["type"] == "move_made":
            hand = hand.play(read_move(data["move"]))
        elif event["type"] == "hand_ended" and hand.turn is not None:
            hand = hand.abandon()
        if hand.turn is not None and hand.turn.seat != mover:
            mover, began = hand.turn.seat, read_time(event["at"])
        yield event, match._replace(hand=hand, seq=event["seq"], turn_began=began)


def open_table(match: Match) -> Json:
    """A spectator's view with every card turned up. Only for a hand that has since ended."""
    hand = match.hand
    assert hand is not None
    table = match.game.view(hand, None)
    # These are empty for a spectator, and `hands` takes their place.
    for own in ("you", "cards", "newest", "arrangement", "legal_moves", *match.game.own_fields):
        del table[own]
    result = hand.result
    shown = result.seats if result else hand.shown()
    table["hands"] = [cards.to_json(seat) for seat, cards in enumerate(shown)]
    table["stock_cards"] = list(hand.stock)
    table["pile_cards"] = list(hand.pile)
    return table
