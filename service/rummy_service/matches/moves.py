"""A player's move."""

from collections.abc import Collection

from rummy_core.moves import Move
from rummy_service.matches import bots
from rummy_service.matches.draft import Draft
from rummy_service.matches.hands import check_dealt, check_latest
from rummy_service.matches.loaded import LoadedMatch
from rummy_service.matches.move_path import (
    Committed,
    change,
    check_fresh,
    check_unmoved,
    idempotent,
)
from rummy_service.matches.permissions import Permission, own_seat
from rummy_service.matches.store.loading import load_match
from rummy_service.platform.identity import Credentials
from rummy_service.service import Service


def make_move(
    service: Service,
    credentials: Credentials,
    match_id: str,
    number: int,
    move: Move | None,
    if_match: Collection[str] | None,
) -> Committed:
    """With no `move`, the computer chooses one. `if_match` lists the seqs that will do."""

    def check(loaded: LoadedMatch) -> None:
        check_dealt(loaded.match, number)
        check_fresh(loaded, if_match)
        check_latest(loaded.match, number)

    def play(chosen: Move, by: str, seen_seq: int | None = None) -> Committed:
        def decide(draft: Draft) -> None:
            check(draft.before)
            if seen_seq is not None:
                check_unmoved(draft.before, seen_seq)
            write = draft.scribe.play if by == "player" else draft.scribe.play_computed
            write(own_seat(draft.before), chosen, by)

        return change(service, credentials, match_id, Permission.SEAT, decide, is_turn=True)

    def act() -> Committed:
        if move is not None:
            return play(move, "player")
        seen = load_match(service.db, credentials, match_id, Permission.SEAT)
        check(seen)
        return play(bots.advice(service.db, seen).move, "auto", seen.match.seq)

    return bots.with_replies(service, idempotent(service, credentials, act, match_id))
