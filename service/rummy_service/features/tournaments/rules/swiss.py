"""Pairing a round of a Swiss. The rules leave no choice, so any program finds the same tables.

A matching over a whole round would take minutes. But if nobody has met more than `m` others, any
2m + 2 or more players can be paired with no repeat (Dirac's theorem). So the first who fit are
paired at once, and only the last few of each score need a matching.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import combinations, groupby

from rummy_service.features.tournaments.rules.state import BYE, State

Meetings = Mapping[str, Counter[str]]
"""How often each player has been paired with each other."""
Pause = Callable[[], None]


def pair(state: State, pause: Pause = lambda: None) -> list[list[str]]:
    wins = Counter(table.winner for table in state.tables())
    byes = Counter(table.winner for table in state.tables() if table.result == BYE)
    met: dict[str, Counter[str]] = {player: Counter() for player in state.draw}
    for one, other in (table.players for table in state.tables() if table.result != BYE):
        met[one][other] += 1
        met[other][one] += 1
    order = sorted(filter(state.is_in, state.draw), key=lambda player: -wins[player])
    bye = []
    if len(order) % 2:
        fewest = min(byes[player] for player in order)
        bye = [[_bye(order, [player for player in order if byes[player] == fewest], met)]]
        order.remove(bye[0][0])

    tables: list[list[str]] = []
    left_over: list[str] = []
    below = order
    for _, group in groupby(order, wins.__getitem__):
        pause()
        equals = list(group)
        below = below[len(equals) :]
        pairs = _pair_group(left_over + equals, below, met)
        paired = {player for each in pairs for player in each}
        left_over = [player for player in left_over + equals if player not in paired]
        tables += pairs
    return tables + bye


def _enough(met: Meetings) -> int:
    """An even number of players that is at least this can always be paired with no repeat."""
    return 2 * max(map(len, met.values())) + 2


def _bye(order: Sequence[str], eligible: Sequence[str], met: Meetings) -> str:
    """The lowest who can be spared without a needless repeat."""
    if len(order) > _enough(met):
        return eligible[-1]
    weights = {(a, b): -met[a][b] * len(order) for a, b in combinations(order, 2)}
    weights |= {(player, BYE): place for place, player in enumerate(eligible)}
    return next(one for one, other in _best(weights, perfect=True) if other == BYE)


def _pair_group(group: list[str], below: Sequence[str], met: Meetings) -> list[list[str]]:
    """The pairs within the group: fewest repeats in the round, most pairs, then first in order."""
    enough, pairs, group = _enough(met), [], list(group)
    # Enough players below can take in any who are left over. Fewer may each need a rival from here.
    has_room_below = len(below) >= enough
    while len(group) - 2 >= (enough if has_room_below else 2 * enough):
        first = group.pop(0)
        rival = next(player for player in group if player not in met[first])
        group.remove(rival)
        pairs.append([first, rival])

    # Each weight is a number in base `size`, whose highest digits are the first player's choice.
    size = len(group) + 1
    a_pair = size**size
    a_repeat = size * a_pair
    everybody = group if has_room_below else [*group, *below]
    weights = {(a, b): -met[a][b] * a_repeat for a, b in combinations(everybody, 2)}
    for (i, a), (j, b) in combinations(enumerate(group), 2):
        weights[a, b] += a_pair + (size - j) * size ** (size - 1 - i)
    return pairs + [[a, b] for a, b in _best(weights, perfect=not has_room_below) if b in group]


def _best(weights: Mapping[tuple[str, str], int], *, perfect: bool) -> list[tuple[str, str]]:
    """The heaviest matching, in the order of `weights`."""
    # It takes a third of a second and 20 MB to load, which most processes never need.
    import networkx

    graph = networkx.Graph()
    graph.add_weighted_edges_from((a, b, weight) for (a, b), weight in weights.items())
    found = networkx.max_weight_matching(graph, maxcardinality=perfect)
    return [(a, b) for a, b in weights if (a, b) in found or (b, a) in found]
