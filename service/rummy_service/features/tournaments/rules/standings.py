"""Who stands where."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from rummy_service.features.tournaments.rules import knockout
from rummy_service.features.tournaments.rules.state import BYE, State


class Standing(NamedTuple):
    rank: int
    player: str
    wins: int
    """A bye is one."""
    losses: int
    byes: int
    buchholz: int
    sonneborn_berger: int
    withdrawn: bool


def standings(state: State) -> list[Standing]:
    """Players who are level share a rank, and are listed as they were drawn."""
    decided = [table for table in state.tables() if table.result]
    wins = Counter(table.winner for table in decided)
    byes = Counter(table.winner for table in decided if table.result == BYE)
    losses, faced, beaten = Counter[str](), Counter[str](), Counter[str]()
    for table in decided:
        for player, rival in (table.players, table.players[::-1]) if table.result != BYE else ():
            faced[player] += wins[rival]
            if table.winner == player:
                beaten[player] += wins[rival]
            else:
                losses[player] += 1

    players = state.draw or list(state.entropy)
    score: dict[str, tuple[int, ...]]
    if state.is_swiss:
        score = {player: (wins[player], faced[player], beaten[player]) for player in players}
    else:
        still_in = set(knockout.survivors(state))
        still_in.update(p for table in state.open_tables().values() for p in table.players)
        score = {player: (wins[player], player in still_in) for player in players}
    # Whoever was thrown out, as for cheating, must not be left to take the prize.
    score = {player: (player not in state.removed, *score[player]) for player in players}
    order = sorted(players, key=score.__getitem__, reverse=True)
    ranks = {score[player]: rank for rank, player in reversed(list(enumerate(order, 1)))}
    out = state.withdrawn
    return [
        Standing(ranks[score[p]], p, wins[p], losses[p], byes[p], faced[p], beaten[p], p in out)
        for p in order
    ]


def winner(final: Sequence[Standing]) -> str | None:
    """Nobody, if first place is shared."""
    return final[0].player if final[1].rank > 1 else None
