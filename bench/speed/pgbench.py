"""The ceiling that PostgreSQL sets: pgbench on the very statements of a move."""

import re
import subprocess

from psycopg import sql
from sqlalchemy import event

from harness.client import in_process, seat_people


class Script:
    """One recorded move, rewritten so that each client repeats it on a match of its own."""

    def __init__(self, rig, clients):
        self._site, self._clients = rig.site(), clients
        self._program = rig.cluster.binaries / "pgbench"
        with in_process(service := self._site.service()) as nobody:
            match, people = seat_people(nobody)
            mover = people[match["turn"]["seat"]]
            card = mover.move(match, "draw")["hand"]["newest"]
            sent = []

            @event.listens_for(service.db.engine, "before_cursor_execute")
            def record(_connection, _cursor, statement, params, *_):
                sent.append(_spelt_out(statement, params))

            event.listen(service.db.engine, "commit", lambda _: sent.append("COMMIT"))
            mover.move(match, {"type": "discard", "card": card}, key="k")
        # What follows the commit is the notification, which a busy worker sends in batches.
        caller, lock, save = sent[: sent.index("COMMIT")]
        self._site.sql(
            "INSERT INTO matches "
            "SELECT (json_populate_record(m, json_build_object('id', n::text))).* "
            f"FROM matches m, generate_series(0, {clients - 1}) n"
        )
        self._file = self._site.folder / "move.sql"
        self._file.write_text(f"{caller};\nBEGIN;\n{lock} \\gset\n{save};\nCOMMIT;\n")

    def run(self, seconds):
        options = ["-n", "-M", "prepared", "-c", self._clients, "-T", seconds, "-f", self._file]
        command = [self._program, *map(str, options), self._site.env["DATABASE_URL"]]
        return float(re.search(r"tps = ([\d.]+)", subprocess.check_output(command, text=True))[1])


def _spelt_out(statement, params):
    def value(name, given):
        if name in ("match", "match_id", "key_match_id"):
            return "(:client_id + 0)::text"
        if name.endswith("seq"):
            return "(:seq + 1)"
        if name == "key_key":
            return "gen_random_uuid()::text"
        # pgbench would take a colon in the JSON for one of its variables.
        return sql.quote(given.replace(":", "=") if isinstance(given, str) else given)

    return statement % {name: value(name, given) for name, given in params.items()}
