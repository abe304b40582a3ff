"""What the app of a tournament's pool hears in its feed."""

from sqlalchemy import Connection

from rummy_core.moves import Json
from rummy_service.features.feeds.news import ItemType
from rummy_service.features.tournaments import schemas
from rummy_service.features.tournaments.rules.standings import standings, winner
from rummy_service.features.tournaments.rules.state import FINISHED
from rummy_service.features.tournaments.store import Tournament

_ROUND = ItemType("tournament.round", schemas.FeedRoundData, "A round's tables are ready")
_ENDED = ItemType("tournament.ended", schemas.FeedStandingsData, "A tournament has ended")


def tell_round(tx: Connection, tournament: Tournament) -> None:
    rounds = tournament.state.rounds
    tables = [{"match_id": table.match_id, "players": table.players} for table in rounds[-1]]
    data = {"round": len(rounds), "tables": tables}
    _tell(tx, _ROUND, tournament, data)


def tell_end(tx: Connection, tournament: Tournament) -> None:
    state = tournament.state
    final = standings(state) if state.status == FINISHED else []
    players = [each._asdict() for each in final]
    for each in players:
        each["id"] = each.pop("player")
    data = {"status": state.status, "cancelled_by": state.cancelled_by, "players": players}
    _tell(tx, _ENDED, tournament, data | {"winner_id": winner(final) if final else None})


def _tell(tx: Connection, kind: ItemType, tournament: Tournament, data: Json) -> None:
    if tournament.pool:
        own = tournament.own_strings if tournament.owner.app else None
        data = {"tournament_id": tournament.id, "metadata": own or {}, **data}
        kind.add(tx, tournament.pool, tournament.state.hash, data)
