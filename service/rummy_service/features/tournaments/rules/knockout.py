"""Pairing a round of a knockout."""

from collections import Counter

from rummy_service.features.tournaments.rules.state import BYE, State


def survivors(state: State) -> list[str]:
    """In the bracket's order."""
    through = [table.winner for table in state.rounds[-1]] if state.rounds else list(state.draw)
    return [player for player in through if player and state.is_in(player)]


def pair(state: State) -> list[list[str]]:
    """With as many byes as leave a power of two for the next round."""
    players = survivors(state)
    size = 1 << (len(players) - 1).bit_length()
    count = size - len(players)
    byes = _owed_byes(state, players, count) if state.rounds else _spread(players, size // 2, count)
    tables: list[list[str]] = []
    waiting: list[str] = []
    for player in players:
        if player in byes:
            tables.append([player])
        elif len(waiting) == 1:
            waiting.append(player)
        else:
            tables.append(waiting := [player])
    return tables


def _spread(players: list[str], tables: int, count: int) -> set[str]:
    """The first round's byes, spaced evenly over its tables."""
    byes, place = set(), 0
    for table in range(tables):
        is_bye = (table + 1) * count // tables > table * count // tables
        if is_bye:
            byes.add(players[place])
        place += 1 if is_bye else 2
    return byes


def _owed_byes(state: State, players: list[str], count: int) -> set[str]:
    """A later round has byes only if somebody has dropped out, and so left a rival alone."""
    had = Counter(table.winner for table in state.tables() if table.result == BYE)
    last = state.rounds[-1]
    has_rival = {table.winner: state.is_in(last[n ^ 1].winner) for n, table in enumerate(last)}
    return set(sorted(players, key=lambda player: (had[player], has_rival[player]))[:count])
