"""Tools made for Flask and SQLAlchemy work as their own manuals say."""

import gzip
import json
import re
import sys
import threading
from contextlib import closing, contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from flask import abort, after_this_request, request, url_for
from sqlalchemy import Column, MetaData, Table, Text, TypeDecorator, event, select
from sqlalchemy.engine import Engine

from harness.client import moves_of, over_http, path_of, seat_people
from harness.ports import free_port
from harness.site import Site, eventually, gunicorn, running
from rummy_service.app import create_app
from rummy_service.matches.store.loading import load_match
from rummy_service.platform.identity import SYSTEM

BROKEN_APP = """
from rummy_service.server.wsgi import app
from rummy_service.matches.api import hands

def hand_view(match, seat):
    cards = match.game.view(match.hand, seat)["cards"]
    raise LookupError(" ".join(cards))

hands.hand_view = hand_view
"""


def serve(site, command, **env):
    site.service().close()
    address = f"127.0.0.1:{free_port()}"
    return running([*command, "--workers", "1", "--bind", address], site.env | env)


def spans_in(log):
    return [json.loads(text) for text in re.findall(r"^\{\n.*?^\}$", log, re.DOTALL | re.MULTILINE)]


def test_opentelemetry_gives_one_trace_with_a_move_and_its_sql(cluster, tmp_path):
    site, bin_folder = Site(tmp_path, cluster.new_database()), Path(sys.executable).parent
    env = {
        "OTEL_PYTHON_AUTO_INSTRUMENTATION_EXPERIMENTAL_GEVENT_PATCH": "patch_all",
        "OTEL_TRACES_EXPORTER": "console",
        "OTEL_METRICS_EXPORTER": "none",
        "OTEL_LOGS_EXPORTER": "none",
        "OTEL_BSP_SCHEDULE_DELAY": "100",
        "RUMMY_LOG_LEVEL": "info",
        "RUMMY_WEB_JOBS": "off",
    }
    command = [str(bin_folder / "opentelemetry-instrument"), "--", *gunicorn()]
    with serve(site, command, **env) as server, over_http(server.url) as nobody:
        match, people = seat_people(nobody)
        nobody.get(path_of(match), watch=match["watch"])
        people[match["turn"]["seat"]].move(match, "draw")
        [move] = eventually(
            lambda: [span for span in spans_in(server.log) if span["name"].endswith("/moves")]
        )
        log = server.log

    in_trace = [s for s in spans_in(log) if s["context"]["trace_id"] == move["context"]["trace_id"]]
    statements = " ".join(span["attributes"].get("db.statement", "") for span in in_trace)
    assert move["attributes"]["http.status_code"] == 201
    assert "FOR NO KEY UPDATE" in statements
    assert "INSERT INTO events" in statements
    assert "watch=REDACTED" in log
    for secret in (match["watch"], match["invite"], *(person.token for person in people)):
        assert secret not in log


@contextmanager
def sentry_mock():
    received = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            received.append(gzip.decompress(body).decode())
            self.send_response(200)
            self.end_headers()

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://key@127.0.0.1:{server.server_port}/1", received
        server.shutdown()


def test_sentry_gets_an_unhandled_error_with_no_card_token_or_secret(any_site):
    (any_site.folder / "broken.py").write_text(BROKEN_APP)
    command = gunicorn("--pythonpath", str(any_site.folder), "broken:app")
    with (
        sentry_mock() as (dsn, received),
        serve(any_site, command, RUMMY_SENTRY_DSN=dsn) as server,
        over_http(server.url) as nobody,
    ):
        match, people = seat_people(nobody)
        me = people[match["turn"]["seat"]]
        cards = me.post(moves_of(match), {"type": "draw"})["hand"]["cards"]
        path = f"{path_of(match)}/hands/1?watch={match['watch']}"
        assert me.refused("GET", path) == (500, "internal_error")
        [report] = eventually(lambda: [each for each in received if '"exception"' in each])

    [error] = json.loads(report.splitlines()[-1])["exception"]["values"]
    assert error["type"] == "LookupError"
    assert error["stacktrace"]["frames"][-1]["function"] == "hand_view"
    with closing(any_site.service()) as service:
        seed = load_match(service.db, SYSTEM, match["id"]).room.seed
    for secret in (me.token, match["watch"], match["invite"], seed.hex(), repr(seed)[2:-1]):
        assert secret not in report
    assert not set(cards) & set(re.findall(r"\w+", report))


def test_a_flask_extensions_hooks_run(any_site):
    calls = []
    with closing(any_site.service()) as service:
        app = create_app(service)

        @app.before_request
        def before():
            calls.append(url_for(request.endpoint, **request.view_args))
            after_this_request(lambda response: calls.append("this") or response)
            if "X-Keep-Out" in request.headers:
                abort(403)

        app.after_request(lambda response: calls.append(response.status_code) or response)
        app.teardown_request(lambda _error: calls.append("teardown"))
        made = app.test_client().post("/v1/players", json={})
        refused = app.test_client().post("/v1/players", json={}, headers={"X-Keep-Out": "1"})

    assert (made.status_code, refused.json["code"]) == (201, "forbidden")
    assert calls == [
        *("/v1/players", "this", 201, "teardown"),
        *("/v1/players", "this", 403, "teardown"),
    ]


def test_column_types_and_engine_events_apply(site):
    class Reversed(TypeDecorator):
        impl, cache_ok = Text, True

        def process_bind_param(self, value, _dialect):
            return value[::-1]

        process_result_value = process_bind_param

    notes, seen = Table("notes", MetaData(), Column("text", Reversed)), []

    def note_statement(_connection, _cursor, statement, *_rest):
        seen.append(statement.split()[0])

    with closing(site.service()) as service:
        site.sql("CREATE TABLE notes (text TEXT)")
        event.listen(Engine, "before_cursor_execute", note_statement)
        try:
            with service.db.transaction() as tx:
                tx.execute(notes.insert(), {"text": "gin"})
            read = service.db.read(select(notes))
        finally:
            event.remove(Engine, "before_cursor_execute", note_statement)

    assert (site.sql("SELECT text FROM notes"), read) == ([("nig",)], [("gin",)])
    assert {"INSERT", "SELECT"} <= set(seen)
