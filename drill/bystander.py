"""Faults that strike one match. It must harm no other, and go on once it is mended."""

import time
from contextlib import closing
from functools import cached_property

import psycopg

from drill import packing
from drill.wire import Refused
from harness.damage import lose_event, set_columns
from harness.site import run_rummy

# A sweep that waits for a lock moves nothing at all, so this need only allow for a busy machine.
_CLOCK_PATIENCE_SECONDS = 60


class Bystander:
    """A guest with matches of their own, since a table would take a quarantine for a refusal."""

    def __init__(self, stage):
        self._stage = stage
        self._once_locked = []

    def hold_locks(self):
        """On a match whose clock runs out, and on one in play, until another's clock has moved."""
        locked, free = self._open(turn_seconds=1), self._open(turn_seconds=1)
        ids = [locked["id"], self._stage.tables[0].match_id]
        with closing(psycopg.connect(self._stage.site.env["DATABASE_URL"])) as session:
            for each in ids:
                session.execute("SELECT 1 FROM matches WHERE id = %s FOR UPDATE", [each])
            self._expect_the_clock(free, "while another match was locked")
        self._resign(free)
        self._once_locked.append(locked)

    def damage_a_match(self):
        site, match = self._stage.site, self._open()
        restore = lose_event(site, match, 2)
        set_columns(site, match, "snapshot = NULL")
        try:
            self._get(f"/matches/{match['id']}")
            self._found("damage", f"match {match['id']} was served without its event 2")
        except Refused as refusal:
            if refusal.code != "match_quarantined":
                raise
        self._get("/matches")
        restore()
        if (done := run_rummy("matches", "rebuild", match["id"], on=site)).exit_code:
            self._found("damage", done.output)
        self._resign(match)

    def kill_a_packer(self):
        packing.kill_a_packer(self._stage, lambda: self._resign(self._open()))

    def finish(self):
        for match in self._once_locked:
            self._expect_the_clock(match, "after its lock was freed")
            self._resign(match)

    @cached_property
    def _token(self):
        return self._stage.wire.post("/players", None, {})["token"]

    def _get(self, path):
        return self._stage.wire.get(path, self._token)

    def _found(self, kind, what):
        self._stage.findings.append((kind, what))

    def _open(self, **options):
        request = {"game": "gin", "bots": ["easy"], "options": {"target": 100, **options}}
        self._stage.tally.add("matches")
        return self._stage.wire.post("/matches", self._token, request)

    def _resign(self, match):
        try:
            self._stage.wire.post(f"/matches/{match['id']}/resign", self._token, {})
        except Refused:
            # The clock may have ended it.
            if self._get(f"/matches/{match['id']}")["status"] != "finished":
                raise

    def _expect_the_clock(self, match, when):
        give_up, seq = time.monotonic() + _CLOCK_PATIENCE_SECONDS, 0
        while time.monotonic() < give_up:
            for event in self._get(f"/matches/{match['id']}/events?after={seq}&wait=5")["items"]:
                if event["data"].get("by") == "clock" or event["type"] == "match_ended":
                    return
                seq = event["seq"]
        self._found("stuck", f"the clock of match {match['id']} did not move {when}")
