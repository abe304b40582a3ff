"""A player's move."""

from collections.abc import Collection

from rummy_core.moves import Move
from rummy_core.refusals import Refusal
from rummy_core.scribe import Scribe
from rummy_service.play import computer
from rummy_service.play.callers import Asker
from rummy_service.play.hands import check_dealt, check_latest
from rummy_service.play.move_path import Outcome, change, check_unmoved, once
from rummy_service.play.table import Table, read_table
from rummy_service.refusals import STALE
from rummy_service.service import Service


def make_move(
    service: Service,
    asker: Asker,
    match_id: str,
    number: int,
    move: Move | None,
    if_match: Collection[str] | None,
) -> Outcome:
    """With no `move`, the computer chooses one. `if_match` lists the seqs that will do."""

    def check(table: Table) -> int:
        table.check_readable(asker)
        seat = table.own_seat()
        check_dealt(table.match, number)
        if if_match is not None and str(table.match.seq) not in if_match:
            raise Refusal(
                STALE, f"If-Match is stale: the match is at seq {table.match.seq}. Read it again."
            )
        check_latest(table.match, number)
        return seat

    def by_hand(chosen: Move) -> Outcome:
        return change(
            service,
            asker,
            match_id,
            lambda table, scribe: scribe.play(check(table), chosen, "player"),
        )

    def by_computer() -> Outcome:
        seen = read_table(service.db, asker, match_id)
        check(seen)
        chosen = computer.advice(service.db, seen).move

        def decide(table: Table, scribe: Scribe) -> None:
            seat = check(table)
            check_unmoved(table, seen.match.seq)
            scribe.play(seat, chosen, "auto")

        return change(service, asker, match_id, decide)

    outcome = once(service, asker, lambda: by_computer() if move is None else by_hand(move))
    return computer.with_replies(service, outcome)
