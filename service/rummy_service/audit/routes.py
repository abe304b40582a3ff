"""What an auditor needs: the sealed log, its checks, and the keys that sign."""

from flask import Response

from rummy_core.moves import Json
from rummy_core.verify import verify_log
from rummy_service.audit.schemas import Audit, Export, KeyPage
from rummy_service.http.blueprint import ApiBlueprint
from rummy_service.http.context import (
    credentials,
    current_service,
)
from rummy_service.http.paging import PageQuery, WatchQuery
from rummy_service.http.responses import json_response, json_stream, page
from rummy_service.keyring import public_keys
from rummy_service.matches import log
from rummy_service.matches.loading import load_match

blueprint = ApiBlueprint("audit", "Proof that a deal was fair and a log untouched.")


@blueprint.operation(
    "GET /matches/<match_id>/export",
    "exportMatch",
    token="optional",
    query=WatchQuery,
    response=Export,
)
def export_match(match_id: str, query: Json) -> Response:
    """Export the log so far, sealed

    `rummy verify` checks it offline.
    """
    service = current_service()
    match = load_match(service.db, credentials(query), match_id).match
    sealed = log.export(service.db, service.keyring.key(), match)
    if isinstance(sealed["events"], log.LongLog):
        return json_stream(log.export_parts(sealed))
    return json_response(sealed)


@blueprint.operation(
    "GET /matches/<match_id>/audit",
    "auditMatch",
    token="optional",
    query=WatchQuery,
    response=Audit,
    rate_limit="analysis",
)
def audit_match(match_id: str, query: Json) -> Response:
    """Check the log so far

    The same checks as `rummy verify`, but run by the service, and so no proof against its operator.
    """
    db = current_service().db
    match = load_match(db, credentials(query), match_id).match
    return json_response(verify_log(log.whole(db, match), pause=log.give_way).to_json())


@blueprint.operation("GET /keys", "listKeys", token="none", query=PageQuery, response=KeyPage)
def list_keys(query: Json) -> Response:
    """List the public signing keys

    Retired keys stay. Save this list: `rummy verify --key` checks seals and receipts against it.
    """
    service = current_service()
    service.keyring.key()
    found = [{"id": id_, "public_key": key} for id_, key in public_keys(service.db).items()]
    start = int(query.get("cursor", 0))
    stop = start + query["limit"]
    return json_response(page(found[start:stop], stop if stop < len(found) else None))
