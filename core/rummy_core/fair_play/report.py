"""Summaries, added up into the report of a player or of a collection of logs."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from rummy_core.events import Event
from rummy_core.fair_play.chance import foresight, luck
from rummy_core.fair_play.computer_help import computer_help
from rummy_core.fair_play.dealer import Dealt, dealer_signals, dealt_in
from rummy_core.fair_play.rivals import feeding, thrown_matches
from rummy_core.fair_play.signal import Signal
from rummy_core.fair_play.summary import Summary, summarise
from rummy_core.games import GAMES
from rummy_core.messages import Template, data_of
from rummy_core.moves import Json

_CAUTION = Template(
    "fair_play.caution",
    "These are figures, not a verdict. Among many honest players, a few will stand out by chance. "
    "Look at the hands before drawing any conclusion.",
)


class GameReport(NamedTuple):
    game: str
    matches: int
    hands: int
    signals: list[Signal]

    def to_json(self) -> Json:
        return self._asdict() | {"signals": [signal.to_json() for signal in self.signals]}


def caution() -> Json:
    text = _CAUTION()
    return {"text": text, **data_of(text)}


def _by_game(summaries: Iterable[Summary]) -> list[tuple[str, list[Summary]]]:
    games = defaultdict(list)
    for summary in summaries:
        games[summary.game].append(summary)
    return sorted(games.items())


def report_luck(summaries: Iterable[Summary]) -> list[GameReport]:
    """One player's deals and draws, for each game that they have played."""
    return [
        GameReport(
            game,
            len(own),
            sum([summary.deals.tally.size for summary in own]),
            [luck(own, "deals"), luck(own, "draws")],
        )
        for game, own in _by_game(summaries)
    ]


def report_player(summaries: Sequence[Summary]) -> list[GameReport]:
    """Every signal of one player, for each game that they have played."""
    games, reports = dict(_by_game(summaries)), report_luck(summaries)
    for report in reports:
        for signal in (foresight, computer_help, thrown_matches, feeding):
            report.signals.append(signal(games[report.game]))
    return reports


class Survey:
    """Many logs, taken one at a time so that none has to be kept."""

    def __init__(self, only: str | None = None) -> None:
        self._only = only
        self._summaries: dict[str, list[Summary]] = {}
        self._dealt: dict[str, Dealt] = {}

    def add(self, events: Sequence[Event]) -> bool:
        """Whether this sound log has a hand that counts. If so it replaces any of its match."""
        summaries = summarise(events, judged=None if self._only is None else [self._only])
        if summaries:
            match_id = summaries[0].match_id
            self._summaries[match_id], self._dealt[match_id] = summaries, dealt_in(events)
        return bool(summaries)

    def players(self) -> dict[str, list[GameReport]]:
        by_player = defaultdict(list)
        for summary in chain(*self._summaries.values()):
            if summary.player is not None and self._only in (None, summary.player):
                by_player[summary.player].append(summary)
        return {player: report_player(by_player[player]) for player in sorted(by_player)}

    def dealer(self) -> list[GameReport]:
        reports = []
        for game, summaries in _by_game(chain(*self._summaries.values())):
            dealt = [self._dealt[match_id] for match_id in {each.match_id for each in summaries}]
            signals = dealer_signals(GAMES[game].pack, dealt, summaries)
            reports.append(GameReport(game, len(dealt), sum([d.hands for d in dealt]), signals))
        return reports
