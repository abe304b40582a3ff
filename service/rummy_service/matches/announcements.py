"""What a change has to tell the apps that follow its match. It names no card."""

from collections.abc import Iterator
from typing import TypedDict

from rummy_core.events import write_time
from rummy_core.moves import Json
from rummy_service.matches import rated
from rummy_service.matches.loaded import LoadedMatch, newly_on_turn

INVITED, STARTED, TURN, ENDED = "match.invited", "match.started", "match.turn", "match.ended"


class Announcement(TypedDict):
    type: str
    at: int
    data: Json


def of_change(before: LoadedMatch, after: LoadedMatch) -> Iterator[Announcement]:
    """In the order in which they happened."""
    match, was = after.match, before.match
    if match.seq == was.seq:
        return
    if not match.deals and not match.reason:
        known = {record.kept_for for record in before.seats}
        invited = {
            number: record.kept_for
            for number, record in enumerate(after.seats)
            if record.kept_for and record.kept_for not in known and match.seats[number].empty
        }
        if invited:
            yield _announce(after, INVITED, invited)
    if match.deals and not was.deals:
        yield _announce(after, STARTED, _people(after))
    if match.turn and (player := newly_on_turn(was, match)):
        mover, deadline = {match.turn.seat: player}, after.timed.deadline
        yield _announce(after, TURN, mover, deadline=deadline and write_time(deadline))
    if match.reason and not was.reason:
        yield of_ending(after)


def of_ending(loaded: LoadedMatch) -> Announcement:
    """Who has `moved` is left to the feed's job, since it takes a read of the log."""
    match, room = loaded.match, loaded.room
    ending = _announce(
        loaded,
        ENDED,
        _people(loaded),
        winner=match.winner,
        reason=match.reason,
        scores=match.scores,
        totals=match.totals,
        counted=rated.counted(loaded)[0],
        queue=room.queue,
        tournament_id=room.owner.id if room.owner.kind == "tournament" else None,
        cancelled_by=room.cancelled_by,
    )
    for player in ending["data"]["players"]:
        player["resigned_by"] = loaded.seats[player["seat"]].resigned_by
    return ending


def about_everybody(loaded: LoadedMatch) -> Json:
    """The `data` of an item that adds nothing of its own."""
    return _announce(loaded, "", _people(loaded))["data"]


def _people(loaded: LoadedMatch) -> dict[int, str]:
    """By seat: whoever sits in it, or is still invited to."""
    pairs = enumerate(zip(loaded.match.seats, loaded.seats, strict=True))
    return {
        number: player
        for number, (seat, record) in pairs
        if (player := record.kept_for if seat.empty else seat.player)
    }


def _announce(
    loaded: LoadedMatch, kind: str, players: dict[int, str], **more: object
) -> Announcement:
    concerned = [{"id": player, "seat": seat} for seat, player in players.items()]
    data = {"seq": loaded.match.seq, "players": concerned, **more}
    return Announcement(type=kind, at=loaded.match.at, data=data)
