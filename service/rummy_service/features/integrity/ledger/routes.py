"""The ledger's files, as C2SP's tlog-tiles has them, and its description in the API."""

import gzip
from contextlib import suppress

from flask import Blueprint, Response, abort, request

from rummy_core.moves import Json
from rummy_service.features.integrity.ledger import queries
from rummy_service.features.integrity.ledger.entries import BUNDLES, read_tile_path, unbundle
from rummy_service.features.integrity.ledger.job import LedgerJob
from rummy_service.features.integrity.ledger.merkle import LedgerDamaged, tile_width
from rummy_service.features.integrity.ledger.notes import verifier_key
from rummy_service.features.integrity.ledger.queries import Row
from rummy_service.features.integrity.ledger.records import (
    ORIGIN,
    ORIGIN_PREFIX,
    read_head,
    read_start,
)
from rummy_service.features.integrity.ledger.schemas import Ledger
from rummy_service.platform.http.blueprint import ApiBlueprint
from rummy_service.platform.http.context import current_service
from rummy_service.platform.http.responses import json_response
from rummy_service.platform.keys.keyring import listed_keys

blueprint = ApiBlueprint("ledger", tag="audit")
files = Blueprint("ledger_files", __name__)

_FOR_EVER = "public, max-age=31536000, immutable"


@blueprint.operation("GET /ledger", "getLedger", token="none", response=Ledger)
def get_ledger() -> Response:
    """Describe the public ledger

    Its checkpoint and tiles are under `/ledger/`. `rummy monitor` follows them.
    """
    db, current = current_service().db, _ledger(None)
    rows = [row for row in queries.every(db) if row.number <= current.number]
    usable = {key.id: key.public_key for key in listed_keys(db) if not key.revoked_at}

    def keys(row: Row) -> list[str]:
        with suppress(LedgerDamaged):
            signers = read_head(row.head).signers
            return [verifier_key(row.origin, usable[each]) for each in signers if each in usable]
        return []

    history: list[Json] = []
    for row in rows:
        # A gap in the history tells a monitor more than an error would.
        with suppress(LedgerDamaged):
            start = read_start(row.start)
            path = f"/ledgers/{start.origin.removeprefix(ORIGIN_PREFIX)}"
            about = {"origin": start.origin, "keys": keys(row), "path": path}
            history.append(about | {"start": start._asdict()})
    return json_response({"origin": current.origin, "keys": keys(current), "history": history})


@files.get("/ledger/checkpoint")
@files.get("/ledgers/<name>/checkpoint")
def checkpoint(name: str | None = None) -> Response:
    headers = {"Cache-Control": "no-store"}
    return Response(
        _ledger(name).checkpoint, 200, headers, content_type="text/plain; charset=utf-8"
    )


@files.get("/ledger/tile/<path:path>")
@files.get("/ledgers/<name>/tile/<path:path>")
def tile(path: str, name: str | None = None) -> Response:
    level, number, width = read_tile_path(path) or abort(404)
    row, size = _ledger(name), 0
    with suppress(LedgerDamaged):
        size = read_head(row.head).size
    if width > tile_width(size, max(level, 0), number):
        abort(404)
    data = queries.tile(current_service().db, row.number, level, number, width)
    # A cache would keep a damaged tile long after it had been mended.
    if (len(unbundle(data)) if level == BUNDLES else len(data) / 32) != width:
        abort(404)
    # Under /ledger, the next ledger will have other tiles at the same paths.
    headers = {"Cache-Control": _FOR_EVER if name else "no-cache", "Vary": "Accept-Encoding"}
    if level == BUNDLES and request.accept_encodings["gzip"]:
        data, headers["Content-Encoding"] = gzip.compress(data, compresslevel=1, mtime=0), "gzip"
    return Response(data, 200, headers, content_type="application/octet-stream")


def _ledger(name: str | None) -> Row:
    service = current_service()
    if name is None:
        row = queries.current(service.db) or LedgerJob(service).begin()
    else:
        origin = ORIGIN_PREFIX + name
        row = (queries.named(service.db, origin) if ORIGIN.fits(origin) else None) or abort(404)
    # A checkpoint that was served and then lost would look like a fork.
    service.db.await_standby(row.head)
    return row
