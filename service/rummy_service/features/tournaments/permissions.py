"""Who may see a tournament, and who runs it."""

from rummy_service.accounts.pools import pool_of
from rummy_service.features.tournaments.errors import NOT_THE_OWNER, not_found
from rummy_service.features.tournaments.store import Tournament
from rummy_service.matches.permissions import key_matches
from rummy_service.platform.identity import AUDITOR, Principal

_OWNER_ONLY = NOT_THE_OWNER.template("owner_only", "Only the tournament's owner can do that.")


def runs(caller: Principal | None, tournament: Tournament) -> bool:
    """Its owner does, and so does the app of its pool."""
    return caller is not None and caller.id in (tournament.owner.id, tournament.pool)


def check_visible(tournament: Tournament, caller: Principal | None, invite: str | None) -> None:
    if caller and caller.role == AUDITOR:
        return
    state = tournament.state
    is_welcome = (
        tournament.visibility == "public"
        or runs(caller, tournament)
        or (caller and caller.id in state.entropy)
        or key_matches(invite, tournament.invite)
    )
    if not is_welcome or pool_of(caller) != tournament.pool:
        raise not_found()


def check_runs(tournament: Tournament, caller: Principal) -> None:
    check_visible(tournament, caller, None)
    if not runs(caller, tournament):
        raise _OWNER_ONLY()
