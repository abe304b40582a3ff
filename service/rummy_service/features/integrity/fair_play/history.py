"""A player's latest matches as summaries: a bounded amount of work, done in parts."""

import threading
import time
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from rummy_core.fair_play import Summary, summarise
from rummy_core.games import GAMES
from rummy_core.match import Match
from rummy_core.replay import BadEvent
from rummy_service.matches.store import listing, log
from rummy_service.matches.store.loading import load_stored
from rummy_service.matches.store.quarantine import Quarantined
from rummy_service.platform.db.database import Database

MOST_MATCHES = 100
MOST_EVENTS = 100_000
"""Both are for each game. A match that would pass this is left out."""

_PAGES = 5
"""Of `MOST_MATCHES` rows, since rooms that were never dealt and chosen deals do not count."""
_PART_SECONDS = 0.003
_MOST_KEPT = 5000

# By a log's last hash, a seat, and whether its turns were judged. No entry names a player.
_kept: OrderedDict[tuple[str, int, bool], Summary] = OrderedDict()
_guard = threading.Lock()


class _Pause:
    """The core offers a pause more often than one is worth taking."""

    def __init__(self) -> None:
        self._since = time.monotonic()

    def __call__(self) -> None:
        if time.monotonic() - self._since >= _PART_SECONDS:
            log.give_way()
            self._since = time.monotonic()


def summaries_of(db: Database, player: str, *, pool: str | None, judged: bool) -> list[Summary]:
    """With `pool`, only its matches. Without `judged`, only what luck needs."""
    found, pause = [], _Pause()
    for game in GAMES:
        for match, seat in islice(_latest(db, player, game, pool), MOST_MATCHES):
            with suppress(Quarantined, BadEvent):
                found.append(_summary(db, match, seat, judged, pause))
            pause()
    return found


def _latest(db: Database, player: str, game: str, pool: str | None) -> Iterator[tuple[Match, int]]:
    filters, events = listing.Filters(player, status=["finished"], game=game), 0
    for page in islice(listing.pages(db, filters, MOST_MATCHES), _PAGES):
        for loaded in load_stored(db, page, None):
            match, seat = loaded.match, loaded.match.seat_of(player)
            counts = match.deals and match.deal == "shuffled" and pool in (None, loaded.room.pool)
            if seat is not None and counts and events + match.seq <= MOST_EVENTS:
                events += match.seq
                yield match, seat


def _summary(db: Database, match: Match, seat: int, judged: bool, pause: _Pause) -> Summary:
    key, who = (match.hash, seat, judged), [match.seats[seat].player or ""]
    if (summary := _kept.get(key)) is None:
        events = list(log.read(db, match.id, range(1, match.seq + 1)))
        [summary] = summarise(events, who, judged=who if judged else (), pause=pause)
    with _guard:
        _kept[key] = summary.unnamed()
        _kept.move_to_end(key)
        if len(_kept) > _MOST_KEPT:
            _kept.popitem(last=False)
    return summary.named(match, seat)
