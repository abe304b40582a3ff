"""Hard: a fitted network prices each way to end the turn by what it does for winning the match."""

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from rummy_core.cards import Card
from rummy_core.game import Sight
from rummy_core.moves import DRAW, TAKE, Move
from rummy_core.network import Network
from rummy_core.rummy.bots import weights
from rummy_core.rummy.bots.features import Scene
from rummy_core.rummy.bots.lines import lines_of
from rummy_core.rummy.bots.masks import CARD
from rummy_core.rummy.bots.memory import recall
from rummy_core.rummy.bots.outlook import Outlook
from rummy_core.rummy.bots.plans import Plan, best_plan
from rummy_core.rummy.bots.reading import after_take, drawing, position_of, way_out_of_debt
from rummy_core.rummy.hand import MOST_RESHUFFLES
from rummy_core.rummy.pack import VALUE
from rummy_core.rummy.position import Position

MOST_DISCARDS = 5
DISCARDS_AHEAD = 3
"""How many are priced while a play must come first."""
MOST_LINES = 7
MOST_WORK = 2000
"""No further choice is priced once the searches have taken this many steps."""

_NETWORK = Network(weights.WORTH_SIZES, weights.WORTH)


class Ending(NamedTuple):
    """A way to finish the turn, by its first move. Worth is a `Race.stake`."""

    worth: float
    move: Move


class Judge:
    def __init__(self, sight: Sight, position: Position) -> None:
        self.scene = Scene(recall(sight, position), position.table)
        table = self.scene.of_table()
        self._table, self._first = _NETWORK.weigh(table), len(table)

    def worth(self, outlook: Outlook, discard: Card | None = None) -> float:
        """Of ending the turn with a discard; with none, of drawing."""
        choice = _NETWORK.weigh(self.scene.of_choice(outlook, discard), self._first)
        return _NETWORK.answer(self._table + choice)[0]

    def best_ending(self, position: Position, plan: Plan | None) -> Ending:
        return max(self.endings(position, plan), key=lambda ending: ending.worth)

    def endings(self, position: Position, plan: Plan | None) -> Iterator[Ending]:
        """Discards are priced after the least plays, and other plays with the best discard."""
        worths: dict[int, float] = {}
        spent = 0
        for moves, after in islice(lines_of(position, plan), MOST_LINES):
            outlook = Outlook(after)
            if worths:
                ranked = sorted(worths, key=worths.__getitem__, reverse=True)
                cards = [card for card in ranked if card & outlook.hand.once][:1]
            else:
                most = DISCARDS_AHEAD if moves else MOST_DISCARDS
                cards = outlook.cheapest(self.scene.memory.unseen)[:most]
            for card in cards or [0]:
                discard = CARD[card] if card else _dearest(after)
                worth = self.worth(outlook, discard)
                yield Ending(worth, moves[0] if moves else Move("discard", discard))
                worths.setdefault(card, worth)
                if spent + outlook.work > MOST_WORK / 2:
                    break
            spent += outlook.work
            if spent > MOST_WORK:
                break


def play(sight: Sight, _rng: Random) -> Move:
    position = position_of(sight)
    if drawing(sight):
        return TAKE if _takes(sight, position) else DRAW
    plan = best_plan(position)
    return (
        plain_move(sight, position, plan) or Judge(sight, position).best_ending(position, plan).move
    )


def plain_move(sight: Sight, position: Position, plan: Plan | None) -> Move | None:
    """The move, where there is nothing to price."""
    if position.owed and not plan:
        return way_out_of_debt(sight)
    if (plan and plan.goes_out) or len(position.held) == 1 or last_turn(sight):
        return plan.steps[0][0] if plan and plan.steps else Move("discard", _dearest(position))
    return None


def last_turn(sight: Sight) -> bool:
    """Whether the last stock may run out before this seat plays again, so that points decide."""
    view = sight.view
    return bool(view["reshuffles"] == MOST_RESHUFFLES and view["stock"] < len(view["seats"]))


def _takes(sight: Sight, position: Position) -> bool:
    taken = after_take(sight, position)
    plan = taken and best_plan(taken)
    if not taken or not plan:
        return False
    if plan.goes_out:
        return True
    judge = Judge(sight, position)
    otherwise = judge.worth(Outlook(position))
    return any(ending.worth > otherwise for ending in judge.endings(taken, plan))


def _dearest(position: Position) -> Card:
    return max(position.held, key=VALUE.__getitem__)
