"""Which results may go unrated, by the operator log, whose chain the ledger signs."""

from rummy_core.events import read_time
from rummy_service.features.ratings import voiding
from rummy_service.matches.rated import Result
from rummy_service.matches.store import log
from rummy_service.platform import operator_log
from rummy_service.platform.db.database import Database

_MODEL_1 = "rating-model-1-until"
"""The migration to model 2 records this, and the time of the last rated event before it."""


class Exemptions:
    def __init__(self, db: Database) -> None:
        self._db, self._seq = db, 0
        self._voids: set[str] = set()
        self.voids_done = operator_log.arguments_of(db, voiding.COMMAND)
        """A command that failed for one match may have voided others, which this leaves out."""
        self.model_1_until = 0
        self._catch_up()

    def has_void(self, match_id: str) -> bool:
        if match_id not in self._voids:
            self._catch_up()
        return match_id in self._voids

    def left_early(self, result: Result) -> bool:
        """Under model 1, a match did not count if it was left before each player had moved."""
        if not self.model_1_until or max(result.places.values()) <= 1:
            return False
        moved: set[int] = set()
        for event in log.of_types(self._db, result.match_id, "move_made", "seat_resigned"):
            if event["type"] == "seat_resigned":
                is_old = read_time(event["at"]) <= self.model_1_until
                return is_old and len(moved) < len(result.places)
            if event["data"]["by"] != "clock":
                moved.add(event["data"]["seat"])
        return False

    def _catch_up(self) -> None:
        for line in operator_log.lines(self._db, self._seq):
            self._seq = line.seq
            match line.to_json():
                case {"command": voiding.COMMAND, "arguments": [*arguments]}:
                    self._voids.update(map(str, arguments))
                case {"command": "db upgrade", "arguments": [name, str(until)]}:
                    if name == _MODEL_1 and until.isdecimal():
                        self.model_1_until = self.model_1_until or int(until)
