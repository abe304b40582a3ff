"""A match and a hand as one caller sees them, built up from what that caller may know."""

import orjson

from rummy_core.events import write_time
from rummy_core.match import Match
from rummy_core.moves import Json
from rummy_core.rewind import open_table
from rummy_service.accounts.views import player_view
from rummy_service.matches import rated
from rummy_service.matches.clocks import schedule
from rummy_service.matches.loaded import LoadedMatch, Person
from rummy_service.settings import Settings


def match_view(loaded: LoadedMatch, settings: Settings) -> Json:
    room, match, member = loaded.room, loaded.timed, loaded.is_member
    expires_at = schedule.expires_at(loaded, settings)
    counted, not_counted_because = rated.counted(loaded)
    return {
        "id": room.id,
        "game": match.game.name,
        "status": match.status,
        "options": match.options,
        "deal": match.deal,
        "rated": bool(room.rated),
        "counted": counted,
        "not_counted_because": not_counted_because,
        "queue": room.queue,
        "tournament_id": room.owner_id if room.owner_kind == "tournament" else None,
        "visibility": room.visibility,
        "autostart": bool(room.autostart),
        "deal_when": room.deal_when,
        "creator": room.owner.id or room.id,
        "created_at": write_time(room.created_at),
        "ended_at": write_time(match.at) if match.reason else None,
        "expires_at": expires_at and write_time(expires_at),
        "seats": [_seat_view(loaded, number) for number in range(len(match.seats))],
        "you": loaded.seat,
        "hand": match.hand_number or None,
        "turn": _turn(match),
        "winner": match.winner,
        "reason": match.reason,
        "cancelled_by": room.cancelled_by,
        "totals": (totals := match.totals) and list(totals),
        "totals_lines": [
            {"seat": seat, **line.to_json()}
            for seat, lines in enumerate(match.totals_working())
            for line in lines
        ],
        "rematch": room.rematch,
        "rematch_of": match.rematch_of,
        "offered_by": room.offered_by,
        "seq": match.seq,
        "commitment": match.commitment,
        "metadata": orjson.loads(room.metadata) if room.metadata and loaded.sees_metadata else None,
        "invite": room.invite if member else None,
        "watch": room.watch if member else None,
    }


def hand_view(match: Match, seat: int | None) -> Json:
    return _with_match_fields(match, match.game.view(match.hand, seat))


def open_view(match: Match) -> Json:
    return _with_match_fields(match, open_table(match))


def _seat_view(loaded: LoadedMatch, number: int) -> Json:
    seat, record = loaded.match.seats[number], loaded.seats[number]
    kept_for = record.kept_for if seat.empty else None
    # The record has whoever gave the seat up, or lost it.
    former = None if loaded.match.deals else _player(loaded, record.declined_by)
    return {
        "seat": number,
        "player": _player(loaded, seat.player),
        "bot": seat.bot,
        "score": seat.score,
        "resigned": seat.resigned,
        "resigned_by": record.resigned_by,
        "missed_turns": seat.missed_turns,
        "kept": kept_for is not None,
        "kept_for": _player(loaded, kept_for),
        "declined_by": None if record.removed else former,
        "was_kept_for": None if record.kept_for else former,
        "has_entropy": bool(seat.entropy),
        "present": loaded.match.status == "waiting" and loaded.is_present(number),
    }


def _player(loaded: LoadedMatch, player: str | None) -> Json | None:
    if not player:
        return None
    person = loaded.people.get(player)
    return player_view(person or Person(player, None, None, None, False))


def _with_match_fields(match: Match, view: Json) -> Json:
    return {
        "match_id": match.id,
        "number": match.hand_number,
        "game": match.game.name,
        "seq": match.seq,
        "deal": match.deal,
        **view,
        "turn": _turn(match),
    }


def _turn(match: Match) -> Json | None:
    turn, deadline = match.turn, match.deadline
    if turn is None:
        return None
    return {"seat": turn.seat, "phase": turn.phase, "deadline": deadline and write_time(deadline)}
