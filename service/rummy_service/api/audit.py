"""What an auditor needs: the sealed log, its checks, and the keys that sign."""

from rummy_core.moves import Json
from rummy_core.verify import verify_log
from rummy_service.api.answers import Reply, answer, page
from rummy_service.api.asking import current_service, reader
from rummy_service.api.resource import Resource
from rummy_service.api.schemas.events import Audit, Export, KeyPage
from rummy_service.api.schemas.paging import PageQuery, WatchQuery
from rummy_service.play import log
from rummy_service.play.table import read_table
from rummy_service.storage import keys

blueprint = Resource("audit", "Proof that a deal was fair and a log untouched.")


@blueprint.operation(
    "GET /matches/<match_id>/export",
    "exportMatch",
    token="optional",
    query=WatchQuery,
    answers=Export,
)
def export_match(match_id: str, query: Json) -> Reply:
    """Export the log so far, sealed

    `rummy verify` checks it offline.
    """
    service = current_service()
    match = read_table(service.db, reader(query), match_id).match
    return answer(log.export(service.db, service.keyring.key(), match))


@blueprint.operation(
    "GET /matches/<match_id>/audit", "auditMatch", token="optional", query=WatchQuery, answers=Audit
)
def audit_match(match_id: str, query: Json) -> Reply:
    """Check the log so far

    The same checks as `rummy verify`, but run by the service, and so no proof against its operator.
    """
    db = current_service().db
    match = read_table(db, reader(query), match_id).match
    return answer(verify_log(log.whole(db, match), pause=log.give_way).to_json())


@blueprint.operation("GET /keys", "listKeys", token="none", query=PageQuery, answers=KeyPage)
def list_keys(query: Json) -> Reply:
    """List the public signing keys

    Retired keys stay. Save this list: `rummy verify --key` checks seals and receipts against it.
    """
    service = current_service()
    service.keyring.key()
    found = [{"id": id_, "public_key": key} for id_, key in keys.public_keys(service.db).items()]
    start = int(query.get("cursor", 0))
    stop = start + query["limit"]
    return answer(page(found[start:stop], stop if stop < len(found) else None))
