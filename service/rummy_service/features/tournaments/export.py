"""A tournament's export: its log, sealed, and then its matches' own exports."""

import logging
from collections.abc import Iterable, Iterator
from itertools import chain

import orjson

from rummy_core.moves import Json
from rummy_core.refusals import Refusal
from rummy_service.features.integrity.ledger import sealing
from rummy_service.features.integrity.ledger.entries import Entry
from rummy_service.features.tournaments import store
from rummy_service.features.tournaments.offline import FORMAT, SEAL, head_of
from rummy_service.features.tournaments.rules.state import State
from rummy_service.features.tournaments.store import Tournament
from rummy_service.matches.store import log
from rummy_service.matches.store.loading import load_match
from rummy_service.platform.identity import SYSTEM
from rummy_service.service import Service

logger = logging.getLogger(__name__)


def export(service: Service, tournament: Tournament, only_round: int | None) -> Iterator[bytes]:
    """It refuses at once, if at all. The matches are read one at a time, as they are sent."""
    db, state, key = service.db, tournament.state, service.keyring.key()
    read_from = db.last_server
    events = store.chained(db, state.id, State(), state.seq)
    if not events or events[-1]["hash"] != state.hash:
        raise store.damaged()
    head = head_of(state)
    seal = {"key_id": key.id, **head, "signature": key.sign(SEAL, head)}
    sealed: Json = {"format": FORMAT, "events": events, "seal": seal}
    if proof := sealing.proof_of(
        service, Entry(*head.values()), events[0]["hash"], state.has_ended
    ):
        sealed["proof"] = proof
    db.await_standby()
    db.check_server(read_from)
    rounds = state.match_ids
    if only_round:
        sealed["round"], rounds = only_round, rounds[only_round - 1 : only_round]
    opening = orjson.dumps(sealed).removesuffix(b"}") + b',"matches":['
    return chain([opening], _matches(service, chain.from_iterable(rounds)), [b"]}\n"])


def _matches(service: Service, match_ids: Iterable[str]) -> Iterator[bytes]:
    separator = b""
    for match_id in match_ids:
        log.give_way()
        try:
            match = load_match(service.db, SYSTEM, match_id).match
            sealed = log.export(service.db, service.keyring.key(), match)
            text = b"".join(log.export_parts(sealed | sealing.attachments(service, match)))
        except Refusal:
            # It must not be signed. `rummy verify` names it as missing.
            logger.error("match %s is damaged, and was left out of an export", match_id)
            continue
        yield separator + text.rstrip()
        separator = b","
