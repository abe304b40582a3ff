"""Matches: creating, listing and reading them."""

from rummy_core.moves import Json
from rummy_core.refusals import INVALID_OPTIONS, Refusal
from rummy_service.api.answers import Reply, answer, page
from rummy_service.api.asking import actor, current_service, reader
from rummy_service.api.resource import Resource
from rummy_service.api.schemas.matches import Match, MatchesQuery, MatchPage, MatchQuery, NewMatch
from rummy_service.api.views import match_answer, match_view
from rummy_service.play import callers, opening
from rummy_service.play.table import laid, read_table
from rummy_service.refusals import MATCH_NOT_OVER, NOT_AN_AUDITOR, NOT_SEATED, TOKEN_REQUIRED
from rummy_service.storage import listing
from rummy_service.storage.players import Caller

blueprint = Resource("matches", "One scored hand, or hands up to a target.")


@blueprint.operation(
    "POST /matches",
    "createMatch",
    token="player",
    body=NewMatch,
    answers=Match,
    status=201,
    retried=True,
    tagged=True,
    refuses=[INVALID_OPTIONS],
)
def create_match(body: Json) -> Reply:
    """Create a match

    `{"game": "gin", "bots": ["hard"]}` is enough. For a provably fair deal, create it with
    `autostart` false, put entropy, and then start it.
    """
    return match_answer(opening.create(current_service(), actor(body), **body).table, 201)


@blueprint.operation(
    "GET /matches",
    "listMatches",
    token="optional",
    query=MatchesQuery,
    answers=MatchPage,
    refuses=[TOKEN_REQUIRED, NOT_AN_AUDITOR],
)
def list_matches(query: Json) -> Reply:
    """List your matches, or the lobby

    It is your turn where `turn.seat` equals `you`, unless you have resigned that seat. With
    `visibility=public` this lists everybody's public matches and needs no token; add
    `status=waiting` for rooms to join. An auditor's token lists every match.
    """
    db, limit = current_service().db, query.pop("limit")
    caller = callers.identify(db, reader())
    after = None
    if cursor := query.pop("cursor", None):
        created_at, match_id = cursor.strip().split("-")
        after = (int(created_at), match_id)
    filters = listing.Filters(**query)._replace(player=_whose(caller, query))
    found = listing.page(db, filters, after, limit + 1)
    last = found[limit - 1].room if len(found) > limit else None
    items = [match_view(laid(db, stored, caller)) for stored in found[:limit]]
    return answer(page(items, last and f"{last.created_at}-{last.id}"))


@blueprint.operation(
    "GET /matches/<match_id>",
    "getMatch",
    token="optional",
    query=MatchQuery,
    answers=Match,
    tagged=True,
)
def get_match(match_id: str, query: Json) -> Reply:
    """Read a match"""
    return match_answer(read_table(current_service().db, reader(query), match_id))


@blueprint.operation(
    "POST /matches/<match_id>/rematch",
    "rematch",
    token="player",
    answers=Match,
    retried=True,
    tagged=True,
    refuses=[NOT_SEATED, MATCH_NOT_OVER],
)
def rematch(match_id: str) -> Reply:
    """Ask for a rematch, or accept one

    However many ask, there is one new match, with the same options and bots. Each person's seat is
    kept for them until they too post this. The old match's `rematch` names the new one. To decline,
    post `…/resign` to that one; a later offer is then a rematch of the cancelled room.
    """
    return match_answer(opening.rematch(current_service(), actor(), match_id).table)


def _whose(caller: Caller | None, query: Json) -> str | None:
    player: str | None = query.get("player")
    if caller and caller.role == callers.AUDITOR:
        return player and player.strip().lower()
    if player is not None and caller is not None:
        raise Refusal(NOT_AN_AUDITOR, "Only an auditor can list matches by `player`.")
    if player is None and query.get("visibility") == "public":
        return None
    return callers.player_of(caller)
