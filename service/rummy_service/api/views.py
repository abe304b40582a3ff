"""A match and a hand as one caller sees them, built up from what that caller may know."""

from rummy_core.events import write_time
from rummy_core.match import Match
from rummy_core.moves import Json
from rummy_core.rewind import open_table
from rummy_service.api.answers import Reply, answer
from rummy_service.play.table import Table


def match_answer(table: Table, status: int = 200) -> Reply:
    headers = [("Location", f"/v1/matches/{table.room.id}")] if status == 201 else []
    return answer(match_view(table), status, seq=table.match.seq, headers=headers)


def match_view(table: Table) -> Json:
    room, match, member = table.room, table.match, table.is_member
    seats = [
        {
            "seat": number,
            "player": seat.player and {"id": seat.player, "name": table.names.get(seat.player)},
            "bot": seat.bot,
            "score": seat.score,
            "resigned": seat.resigned,
            "kept": bool(kept) and seat.empty,
        }
        for number, (seat, kept) in enumerate(zip(match.seats, table.kept_seats, strict=True))
    ]
    return {
        "id": room.id,
        "game": match.game.name,
        "status": match.status,
        "options": match.options,
        "visibility": room.visibility,
        "autostart": bool(room.autostart),
        "creator": room.creator,
        "created_at": write_time(room.created_at),
        "seats": seats,
        "you": table.seat,
        "hand": match.hand_number or None,
        "turn": _turn(match),
        "winner": match.winner,
        "reason": match.reason,
        "rematch": room.rematch,
        "rematch_of": match.rematch_of,
        "seq": match.seq,
        "commitment": match.commitment,
        "invite": room.invite if member else None,
        "watch": room.watch if member else None,
    }


def hand_view(match: Match, seat: int | None) -> Json:
    return _placed(match, match.game.view(match.hand, seat))


def open_view(match: Match) -> Json:
    return _placed(match, open_table(match))


def _placed(match: Match, view: Json) -> Json:
    return {
        "match_id": match.id,
        "number": match.hand_number,
        "game": match.game.name,
        "seq": match.seq,
        **view,
        "turn": _turn(match),
    }


def _turn(match: Match) -> Json | None:
    turn, deadline = match.turn, match.deadline
    if turn is None:
        return None
    return {"seat": turn.seat, "phase": turn.phase, "deadline": deadline and write_time(deadline)}
