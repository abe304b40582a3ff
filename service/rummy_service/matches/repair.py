"""What an operator does to a match. It works from the log, and trusts no cache."""

from collections.abc import Callable

import orjson
from sqlalchemy import Connection

from rummy_core.events import read_time
from rummy_core.verify import verify_log
from rummy_service.matches import announcements
from rummy_service.matches.draft import Draft
from rummy_service.matches.errors import match_not_found
from rummy_service.matches.move_path import Committed, publish, save
from rummy_service.matches.rooms import withdrawal
from rummy_service.matches.store import encryption, log, quarantine, rows, saving, snapshots
from rummy_service.matches.store.loading import assemble
from rummy_service.matches.store.records import MatchState, StoredMatch
from rummy_service.platform.jobs.outbox import FEED, Job
from rummy_service.service import Service


def end(service: Service, match_id: str, by: str = "operator") -> Committed:
    """As `cancelled`. Nothing is added to the log of a match in quarantine."""

    def decide(draft: Draft) -> None:
        if why := draft.room.quarantine:
            raise quarantine.Quarantined(match_id, why)
        draft.cancel(by)

    return _change_from_log(service, match_id, decide)


def rebuild(service: Service, match_id: str) -> Committed:
    """Makes every cache again, and lifts any quarantine, if the log is sound."""

    def decide(draft: Draft) -> None:
        room = draft.room
        draft.room = room._replace(quarantine=None)
        # Even with its key found again it cannot go on, since its apps have returned the stakes.
        is_given_up = room.quarantine == quarantine.GIVEN_UP or room.seed == encryption.LOST_SEED
        if is_given_up and not draft.before.match.reason:
            draft.cancel("operator")
        for player, person in sorted(draft.before.people.items()):
            if not person.is_active:
                withdrawal.take_out(player, draft)

    return _change_from_log(service, match_id, decide)


def give_up(tx: Connection, stored: StoredMatch) -> None:
    """Cancels a match in play whose seed is lost, in all but its log, which needs that to end."""
    room, state, now, _ = stored
    given_up = room._replace(quarantine=quarantine.GIVEN_UP, cancelled_by="operator")
    saving.update_room(tx, room, given_up)
    saving.stop_clock(tx, room.id)
    saving.mark_ended(tx, room.id, now)
    # Its hidden cards are made up, and an announcement names none.
    if match := verify_log(log.as_stored(tx, room.id, state.seq)).match:
        match = match._replace(reason="cancelled", seq=match.seq + 1, at=now)
        [loaded] = assemble(tx, [(stored._replace(room=given_up), match)], None)
        if apps := sorted(loaded.followers):
            news = {"apps": apps, "announcements": [announcements.of_ending(loaded)]}
            saving.add_job(tx, Job(room.id, state.seq + 1, FEED), orjson.dumps(news).decode())


def _change_from_log(service: Service, match_id: str, decide: Callable[[Draft], None]) -> Committed:
    with quarantine.on_damage(service.db), service.db.transaction() as tx:
        found = rows.read(tx, match_id, lock=True)
        if found is None:
            raise match_not_found()
        # The log must lead to the protected head, or a forgery would get one.
        stored = encryption.opened(
            tx, found[0]._replace(state=found[0].state._replace(snapshot=None))
        )
        room, state = stored.room, stored.state
        # A log that is shorter than the row says has lost its end, and must not pass as whole.
        match = snapshots.from_log(tx, stored, max(state.seq, log.last_seq(tx, match_id)))
        created, *resignations = log.of_types(tx, match_id, "match_created", "seat_resigned")
        rated, created_at = bool(created["data"].get("rated")), read_time(created["at"])
        kept = MatchState(clock_from=state.clock_from)
        [loaded] = assemble(tx, [(stored._replace(state=kept), match)], None)
        draft = Draft(tx, loaded)
        draft.room = room._replace(rated=rated, created_at=created_at)
        for event in resignations:
            draft.update_seat(event["data"]["seat"], resigned_by=event["data"]["by"])
        saving.reset_caches(tx, draft.room, match, loaded.members)
        saving.mark_offers(tx, match_id, loaded.offered)
        decide(draft)
        outcome = save(service, draft, None)
    publish(service, outcome)
    return outcome
