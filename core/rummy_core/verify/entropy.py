"""Whose entropy a log says went into its deal."""

from collections.abc import Iterable
from typing import NamedTuple

from rummy_core.events import Event
from rummy_core.verify.report import Entropy


class Room(NamedTuple):
    """What a sound log says before its first deal."""

    history: list[Entropy]
    """Each time that a person's entropy was set. Sitting down sets it to nothing."""
    current: dict[int, Entropy]
    """By seat: what the deal uses."""

    @property
    def added(self) -> tuple[Entropy, ...]:
        """Oldest first, without the seats that added nothing."""
        return tuple(sorted(each for each in self.current.values() if each.entropy))


def read_room(events: Iterable[Event]) -> Room:
    room = Room([], {})
    for event in events:
        kind, data, seq = event["type"], event["data"], event["seq"]
        if kind == "hand_dealt":
            break
        if kind == "seat_left":
            room.current.pop(data["seat"], None)
        elif kind == "entropy_added" or (kind == "seat_taken" and data.get("player")):
            seat, is_added = data["seat"], kind == "entropy_added"
            player = room.current[seat].player if is_added else data["player"]
            room.current[seat] = Entropy(seq, seat, player, data["entropy"] if is_added else "")
            room.history.append(room.current[seat])
    return room
