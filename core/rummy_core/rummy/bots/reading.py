"""What a seat can tell from its view and the public moves."""

from rummy_core.cards import JOKER, Card
from rummy_core.game import Sight
from rummy_core.moves import PUT_BACK, TAKE, Move, read_move
from rummy_core.rummy.hand import opening_of
from rummy_core.rummy.melds import read_meld
from rummy_core.rummy.pack import COPIES, Cards, in_order
from rummy_core.rummy.position import Position
from rummy_core.rummy.starters import starters_with


def position_of(sight: Sight) -> Position:
    view = sight.view
    table = tuple([read_meld(tuple(meld["cards"])) for meld in view["table"]])
    opening = 0 if view["seats"][view["you"]]["opened"] else opening_of(sight.options)
    return Position(tuple(view["cards"]), table, tuple(view["owed"]), opening)


def drawing(sight: Sight) -> bool:
    return bool(sight.view["turn"]["phase"] == "draw")


def after_take(sight: Sight, position: Position) -> Position | None:
    """None if the seat must draw. A bot takes only with a plan, so it never has to put back."""
    if TAKE.to_json() not in sight.view["legal_moves"]:
        return None
    top = sight.view["pile"]["top"]
    return position._replace(held=in_order((*position.held, top)), owed=(top,))


def way_out_of_debt(sight: Sight) -> Move:
    """For a debt that a bot's own plans do not pay. The rules leave no dead end, so this ends."""
    legal = [read_move(move) for move in sight.view["legal_moves"]]
    return PUT_BACK if PUT_BACK in legal else legal[0]


def unseen_cards(sight: Sight, position: Position) -> dict[Card, int]:
    """How many copies of each card may be in the stock or in a rival's hand."""
    pile = [sight.upcard]
    for _, move, card, reshuffled in sight.history:
        if move.type == "take":
            pile.pop()
        elif card and move.type in ("discard", "put_back"):
            pile = [card] if reshuffled else [*pile, card]
    copies = dict(COPIES)
    for cards in (pile, position.held, *[meld.cards for meld in position.table]):
        for card in cards:
            copies[card] -= 1
    return copies


def outs_for(card: Card, held: Cards, unseen: dict[Card, int]) -> int:
    """How many unseen cards would make a meld for a natural card that is in none."""
    akin = [other for other in unseen if other == JOKER or set(other) & set(card)]
    return sum([unseen[other] for other in akin if starters_with(card, (*held, other))])
