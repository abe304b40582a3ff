"""Signing in, devices, profiles, records, blocks, erasure, export and bans."""

from rummy_service.accounts import blocks, changes
from rummy_service.features.players import lifecycle
from rummy_service.features.players.recording import record_results, take_back_results
from rummy_service.features.players.routes import devices, privacy, profiles, sign_in
from rummy_service.matches.topics import MATCH_ENDED, MATCH_VOIDED
from rummy_service.platform.feature import Feature

FEATURE = Feature(
    on_erase=lambda service, player: blocks.remove_all(service.db, player),
    on_adopt=None,
    on_ban=None,
    export=None,
    audit=None,
    blueprints=[each.blueprint for each in (sign_in, devices, privacy, profiles)],
    jobs={
        MATCH_ENDED: record_results,
        MATCH_VOIDED: take_back_results,
        **dict.fromkeys(changes.TOPICS, lifecycle.run_hooks),
    },
)
