"""A tournament is its log. This is what the log adds up to."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from hashlib import sha256
from typing import NamedTuple

from rummy_core.canonical import canonical
from rummy_core.events import Event
from rummy_core.moves import Json
from rummy_core.shuffle import shuffled

KNOCKOUT, SWISS = FORMATS = ("knockout", "swiss")
OPEN, PLAYING, FINISHED, CANCELLED = STATUSES = ("open", "playing", "finished", "cancelled")
BYE, PLAYED, FORFEIT, LOT = RESULTS = ("bye", "played", "forfeit", "lot")
REPLAY = "replay"

PLAYERS = range(2, 1025)
ROUNDS = range(1, 17)
MOST_MISSED = 2


class Table(NamedTuple):
    players: tuple[str, ...]
    """By seat. A bye has one."""
    match_id: str | None
    result: str | None = None
    winner: str | None = None
    attempt: int = 1


@dataclass
class State:
    """Once `after` has returned one, it is never changed."""

    seq: int = 0
    hash: str = "0" * 64
    at: str = ""
    terms: Json = field(default_factory=dict)
    """The data of its first event."""
    status: str = OPEN
    cancelled_by: str | None = None
    entropy: dict[str, str | None] = field(default_factory=dict)
    """Of each entrant, in the order of entry."""
    entries: Counter[str] = field(default_factory=Counter)
    removed: set[str] = field(default_factory=set)
    """Those who were taken out, and did not leave by themselves."""
    draw: tuple[str, ...] = ()
    rounds: list[list[Table]] = field(default_factory=list)
    match_ids: list[list[str]] = field(default_factory=list)
    """By round: each match whose ending the log records."""
    missed: Counter[str] = field(default_factory=Counter)
    withdrawn: set[str] = field(default_factory=set)
    """Since the start. Whoever leaves before it is simply no entrant."""

    @property
    def id(self) -> str:
        return str(self.terms["tournament_id"])

    @property
    def is_swiss(self) -> bool:
        return bool(self.terms["format"] == SWISS)

    @property
    def has_ended(self) -> bool:
        return self.status in (FINISHED, CANCELLED)

    @property
    def most_rounds(self) -> int | None:
        """None until the number of players is known, unless it was chosen."""
        chosen: int | None = self.terms["rounds"]
        return chosen or ((len(self.draw) - 1).bit_length() if self.draw else None)

    def is_in(self, player: str | None) -> bool:
        return player in self.entropy and player not in self.withdrawn

    def tables(self) -> Iterator[Table]:
        return (table for tables in self.rounds for table in tables)

    def open_tables(self) -> dict[int, Table]:
        """Those of the latest round that have no result, by number."""
        latest = self.rounds[-1] if self.rounds else []
        return {number: table for number, table in enumerate(latest) if not table.result}

    def after(self, events: Iterable[Event]) -> "State":
        state = replace(
            self,
            entropy=dict(self.entropy),
            entries=self.entries.copy(),
            removed=set(self.removed),
            rounds=[*self.rounds[:-1], *map(list, self.rounds[-1:])],
            match_ids=[*self.match_ids[:-1], *map(list, self.match_ids[-1:])],
            missed=self.missed.copy(),
            withdrawn=set(self.withdrawn),
        )
        for event in events:
            state._apply(event)
        return state

    def _apply(self, event: Event) -> None:
        self.seq, self.at, self.hash, data = event["seq"], event["at"], event["hash"], event["data"]
        match event["type"]:
            case "tournament_created":
                self.terms = data
            case "player_entered":
                self.entropy[data["player"]] = data["entropy"]
                self.entries[data["player"]] += 1
                self.removed.discard(data["player"])
            case "player_withdrew":
                self._withdraw(data["player"], data["by"])
            case "tournament_started":
                self.status, self.draw = PLAYING, draw_of(self.id, data["secret"], self.entropy)
            case "round_paired":
                self.rounds.append([self._table(*each) for each in enumerate(data["tables"])])
                self.match_ids.append([])
            case "table_ended":
                self._end_table(data)
            case "tournament_ended":
                self.status, self.cancelled_by = data["status"], data["cancelled_by"]

    def _withdraw(self, player: str, by: str) -> None:
        if self.status == OPEN:
            del self.entropy[player]
        else:
            self.withdrawn.add(player)
        if by == "owner" or (by == "service" and self.status != OPEN):
            self.removed.add(player)

    def _table(self, number: int, players: list[str]) -> Table:
        if len(players) == 1:
            return Table((players[0],), None, BYE, players[0])
        return Table(tuple(players), match_id_of(self.hash, number))

    def _end_table(self, data: Json) -> None:
        tables, number = self.rounds[-1], data["table"]
        table = tables[number]
        if data["match_id"]:
            self.match_ids[-1].append(data["match_id"])
        if data["result"] == REPLAY:
            again = match_id_of(self.hash, number)
            tables[number] = table._replace(match_id=again, attempt=table.attempt + 1)
            return
        tables[number] = table._replace(**{n: data[n] for n in ("match_id", "result", "winner")})
        self.missed.update(data["absent"])
        self.withdrawn.update(p for p in data["absent"] if self.missed[p] >= MOST_MISSED)


def commitment_to(secret: str) -> str:
    return sha256(bytes.fromhex(secret)).hexdigest()


def draw_of(tournament_id: str, secret: str, entropy: Mapping[str, str | None]) -> tuple[str, ...]:
    facts = {"entropy": dict(entropy), "secret": secret, "tournament_id": tournament_id}
    return shuffled(sorted(entropy), sha256(canonical(facts)).digest(), "draw")


def match_id_of(event_hash: str, table: int) -> str:
    """From the event that called for the match, so that it cannot be made twice."""
    return sha256(canonical({"event": event_hash, "table": table})).hexdigest()[:16]
