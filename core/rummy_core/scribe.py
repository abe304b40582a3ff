"""Writing the log: each decision, then all that must follow from it."""

from rummy_core import referee
from rummy_core.events import Event, chain_hash, logged, write_time
from rummy_core.match import Match, Step
from rummy_core.moves import Move


class Scribe:
    """Gathers the events of one instant, to be stored together or not at all."""

    def __init__(self, match: Match, secrets: referee.Secrets, now: int) -> None:
        self.match = match
        self.secrets = secrets
        # A clock can be set back; the log's times may not fall.
        self.now = max(now, match.at)
        self.events: list[Event] = []
        self.ended_hands: dict[int, Match] = {}
        """The match as each hand ended, since the next deal sweeps that hand away."""

    def write(self, decision: Step) -> None:
        at = write_time(self.now)
        step: Step | None = decision
        while step is not None:
            seq = self.match.seq + 1
            digest = chain_hash(self.match.hash, seq, at, step.type, step.data)
            self.events.append(Event(seq=seq, at=at, type=step.type, data=step.data, hash=digest))
            self.match = logged(step, self.now, digest)
            if step.type == "hand_ended":
                self.ended_hands[self.match.hand_number] = self.match
            step = referee.consequence(self.match, self.secrets)

    def play(self, seat: int, move: Move, by: str) -> None:
        self.write(referee.play(self.match, seat, move, by, self.now))

    def play_computed(self, seat: int, move: Move, by: str, *, fallback: bool = False) -> None:
        """A move of this release's bots, which is logged with the version that chose it."""
        step = referee.play(self.match, seat, move, by, self.now)
        version = self.match.game.version_of(referee.level_playing(self.match, seat, by))
        marks = {"bot_version": version} | ({"fallback": True} if fallback else {})
        self.write(step._replace(data=step.data | marks))

    def start(self) -> None:
        self.write(referee.start(self.match, self.secrets))
