"""What an auditor needs: the sealed log, its checks, and the keys that sign."""

from flask import Response

from rummy_core.moves import Json
from rummy_core.verify import verify_log
from rummy_service.features.integrity.audit.schemas import (
    Audit,
    Export,
    KeyPage,
    OperatorCommandPage,
)
from rummy_service.features.integrity.ledger import sealing
from rummy_service.matches.api.paths import MATCH_PATHS
from rummy_service.matches.errors import CONTRADICTS_LEDGER
from rummy_service.matches.store import log
from rummy_service.matches.store.loading import load_match
from rummy_service.platform import operator_log
from rummy_service.platform.errors import NOT_AN_AUDITOR, TOKEN_REQUIRED
from rummy_service.platform.http.blueprint import ApiBlueprint
from rummy_service.platform.http.context import credentials, current_principal, current_service
from rummy_service.platform.http.paging import PageQuery, WatchQuery
from rummy_service.platform.http.responses import json_response, json_stream, page
from rummy_service.platform.identity import AUDITOR, token_required
from rummy_service.platform.keys.keyring import listed_keys

blueprint = ApiBlueprint(
    "audit", "Proof that a deal was fair and a log untouched.", paths=MATCH_PATHS
)

_FOR_AUDITORS = NOT_AN_AUDITOR.template(
    "operator_log", "Only an auditor can read the operator log."
)


@blueprint.operation(
    "GET /matches/<match_id>/export",
    "exportMatch",
    token="optional",
    query=WatchQuery,
    response=Export,
    errors=[CONTRADICTS_LEDGER],
)
def export_match(match_id: str, query: Json) -> Response:
    """Export the log so far, sealed

    `rummy verify` checks it offline.
    """
    service = current_service()
    match = load_match(service.db, credentials(query), match_id).match
    sealed = log.export(service.db, service.keyring.key(), match)
    sealed |= sealing.attachments(service, match)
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
    found = [key.to_json() for key in listed_keys(service.db)]
    start = int(query.get("cursor", 0))
    stop = start + query["limit"]
    return json_response(page(found[start:stop], stop if stop < len(found) else None))


@blueprint.operation(
    "GET /operator-log",
    "listOperatorCommands",
    token="optional",
    query=PageQuery,
    response=OperatorCommandPage,
    errors=[TOKEN_REQUIRED, NOT_AN_AUDITOR],
)
def list_operator_commands(query: Json) -> Response:
    """List the commands that operators have run

    It needs an auditor's token.
    """
    if (principal := current_principal()) is None:
        raise token_required()
    if principal.role != AUDITOR:
        raise _FOR_AUDITORS()
    limit = query["limit"]
    lines = operator_log.page(current_service().db, int(query.get("cursor", 0)), limit + 1)
    records = [record for line in lines[:limit] if (record := line.to_json())]
    return json_response(page(records, lines[limit - 1].seq if len(lines) > limit else None))
