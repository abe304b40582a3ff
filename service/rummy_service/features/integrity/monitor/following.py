"""One look at a service's ledgers: are they all that was seen before, and more?"""

from functools import partial

from rummy_service.features.integrity.ledger.entries import BUNDLES, read_entry, unbundle
from rummy_service.features.integrity.ledger.merkle import (
    EMPTY_ROOT,
    WIDTH,
    LedgerDamaged,
    Tree,
    leaf_hash,
    tile_width,
)
from rummy_service.features.integrity.ledger.notes import Checkpoint
from rummy_service.features.integrity.ledger.records import (
    BROKEN,
    FIRST,
    RESTORE,
    Start,
    is_signed_by,
)
from rummy_service.features.integrity.monitor.remote import Published, Remote, Unreachable
from rummy_service.features.integrity.monitor.state import Finding, State

CANNOT_CHECK = ("unreachable", "new_key", "new_ledger")
"""The kinds of finding that show nothing to be false. Any other means "not sound"."""
DECLARED = ("new_ledger", "broken", "lost_in_restore")
"""The kinds that the service has itself announced, and that can be accepted."""


class Look:
    def __init__(self, remote: Remote, state: State, published: Published) -> None:
        self._remote, self._state, self._published = remote, state, published
        self._known = state.ledgers()
        # A key that the service no longer lists has been revoked.
        self._keys = {id_: key for id_, key in state.keys().items() if id_ in published.keys}
        self.transient: list[Finding] = []
        """Findings that the next look makes again if they still hold. Others are kept."""
        self.added = 0

    def run(self) -> None:
        if not self._is_signed():
            return
        current = self._published.note.checkpoint
        served = self._past_ledgers() | {current.origin: current}
        if self._known and not self._known.keys() & served.keys():
            why = "None of the ledgers that this monitor has followed is served. Is the URL right?"
            if not self._new_restore():
                self.transient.append(Finding("cut", why))
                return
        sound = [self._holds(old, served.get(origin)) for origin, old in self._known.items()]
        stuck = {origin for origin, holds in zip(self._known, sound, strict=True) if not holds}
        self._note_new_ledgers(served)
        for origin, checkpoint in served.items():
            if origin not in stuck:
                try:
                    self._read(checkpoint)
                except LedgerDamaged as flaw:
                    self.transient.append(Finding("damaged", f"Ledger {origin}: {flaw}"))
                except Unreachable as trouble:
                    self.transient.append(Finding("unreachable", str(trouble)))

    def _is_signed(self) -> bool:
        note = self._published.note
        try:
            if note.signers(self._keys):
                return True
            signers = note.signers(self._published.keys)
        except LedgerDamaged as flaw:
            self.transient.append(Finding("damaged", str(flaw), [self._published.text]))
            return False
        why = "The checkpoint is signed by a key that the service does not list, or has revoked."
        if signers:
            why = (
                f"The checkpoint is signed by a new key, {signers[0]}. Ask the operator whether "
                "it is theirs, then give --accept."
            )
        self.transient.append(Finding("new_key", why))
        return False

    def _past_ledgers(self) -> dict[str, Checkpoint]:
        """Each as it stood when the next was started."""
        return {
            origin: Checkpoint(origin, start.previous_size or 0, _root(start))
            for start in self._published.starts
            if (origin := start.previous_origin)
        }

    def _new_restore(self) -> Start | None:
        """A restore that the monitor has seen before cannot explain a later loss."""
        for start in reversed(self._published.starts):
            if start.origin in self._known:
                break
            if start.reason == RESTORE and is_signed_by(start, self._keys):
                return start
        return None

    def _holds(self, old: Checkpoint, now: Checkpoint | None) -> bool:
        """Whether a ledger has not shrunk, but in a declared restore."""
        origin, size, root = now or (old.origin, 0, EMPTY_ROOT)
        if size >= old.size:
            return True
        if self._state.root_at(origin, size) != root:
            self._fork(old)
            return False
        shrank = f"Ledger {origin} had {old.size:,} entries, and now has {size:,}."
        restore = None if self._is_current(origin) else self._new_restore()
        if restore is None:
            why = f"{shrank} No declared restore explains the cut."
            self.transient.append(Finding("cut", why, self._notes(origin)))
            return False
        lost = self._state.lose(origin, size)
        why = f"{shrank} The rest were lost in a declared restore, at {restore.at}."
        self._state.keep(Finding("lost_in_restore", why, lost))
        self._known[origin] = Checkpoint(origin, size, root)
        self._state.advance(self._known[origin])
        return True

    def _note_new_ledgers(self, served: dict[str, Checkpoint]) -> None:
        starts = {start.origin: start for start in self._published.starts}
        for origin in served:
            if origin in self._known:
                continue
            start = starts.get(origin)
            if start and start.reason in BROKEN:
                self._state.keep(Finding("broken", start.why))
            elif self._known and start and start.reason != FIRST:
                self._state.keep(Finding("new_ledger", start.why))
            elif self._known:
                self._state.keep(Finding("new_ledger", f"Ledger {origin} is new, with no reason."))
            self._state.advance(Checkpoint(origin, 0, EMPTY_ROOT))

    def _read(self, checkpoint: Checkpoint) -> None:
        origin, size, root = checkpoint
        old = self._known.get(origin, Checkpoint(origin, 0, EMPTY_ROOT))
        fetch = partial(self._remote.tile, None if self._is_current(origin) else origin)
        if size > old.size:
            tree = Tree(size, root, fetch)
            if not tree.extends(old.size, old.root):
                return self._fork(old)
            for number in range(old.size // WIDTH, -(-size // WIDTH)):
                found = unbundle(fetch(BUNDLES, number, tile_width(size, 0, number)))
                if list(map(leaf_hash, found)) != tree.leaves(number):
                    raise LedgerDamaged(
                        f"Bundle {number} does not hold the entries that were signed."
                    )
                for position, data in enumerate(found, number * WIDTH):
                    if position >= old.size:
                        self._add(origin, position, data)
                reached = number * WIDTH + len(found)
                self._state.advance(Checkpoint(origin, reached, tree.frontier(reached).root))
        elif root != old.root:
            return self._fork(old)
        self._state.advance(checkpoint, self._published.text if self._is_current(origin) else None)
        return None

    def _add(self, origin: str, position: int, data: bytes) -> None:
        entry = read_entry(data)
        self.added += 1
        if any(held != entry for held in self._state.add(origin, position, entry)):
            kind = "two_endings" if entry.is_ending else "two_beginnings"
            why = (
                f"Match {entry.match_id} has {kind.replace('_', ' ')}: "
                f"the second is entry {position:,} of {origin}."
            )
            self._state.keep(Finding(kind, why, [entry.match_id]))

    def _fork(self, old: Checkpoint) -> None:
        why = f"Ledger {old.origin} has forked: it contradicts its tree of {old.size:,} entries."
        self._state.keep(Finding("fork", why, self._notes(old.origin)))

    def _notes(self, origin: str) -> list[str]:
        now = self._published.text if self._is_current(origin) else None
        return list(filter(None, (self._state.note(origin), now)))

    def _is_current(self, origin: str) -> bool:
        return origin == self._published.note.checkpoint.origin


def _root(start: Start) -> bytes:
    return bytes.fromhex(start.previous_root) if start.previous_root else EMPTY_ROOT
