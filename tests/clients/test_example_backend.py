import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import httpx

from harness import ROOT
from harness.client import Caller, over_http, path_of, play_out
from harness.feeds import app_with_webhook, whole_feed
from harness.ports import free_port
from harness.processes import accepts, spawned
from harness.site import Site, clean_environment, eventually, run_rummy

USERS = ["ann", "bob"]


def test_the_wallets_stay_right_through_a_cancellation_a_no_show_a_void_and_a_restore(tmp_path):
    site, restored = Site(tmp_path / "first"), Site(tmp_path / "restored")
    rummy_port, port, printed = free_port(), free_port(), tmp_path / "printed"
    url, tables = f"http://127.0.0.1:{rummy_port}", iter(range(100))

    @contextmanager
    def backend():
        command = [sys.executable, ROOT / "examples/backend.py", url, f"--port={port}"]
        env = clean_environment() | {"APP_TOKEN": app.token, "WEBHOOK_SECRET": app.secret}
        options = {"env": env, "cwd": tmp_path, "stderr": subprocess.STDOUT}
        with printed.open("w") as out, spawned(command, stdout=out, **options) as process:
            eventually(lambda: accepts(process, port), 120)
            yield

    def seat(stake, turn_seconds=3600):
        table = {"users": USERS, "stake": stake, "turn_seconds": turn_seconds}
        made = studio.post(f"/tables/{next(tables)}", json=table).raise_for_status().json()
        return ann.match({"id": made["match_id"]})

    def won_by_ann(match):
        bob.post(f"{path_of(match)}/resign")
        return match

    def coins(on=site):
        """Once the backend has acknowledged all that has happened."""
        eventually(lambda: not on.sql("SELECT 1 FROM outbox UNION SELECT 1 FROM deliveries"))
        return [studio.get(f"/wallets/{user}").json()["coins"] for user in USERS]

    with ExitStack() as stack:
        nobody = stack.enter_context(over_http(url))
        studio = stack.enter_context(httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=60))
        server = stack.enter_context(site.serve(port=rummy_port))
        app = app_with_webhook(nobody, site, f"http://127.0.0.1:{port}/webhook")
        stack.enter_context(backend())
        ann, bob = (Caller(nobody.http, studio.post(f"/login/{u}").json()["token"]) for u in USERS)
        assert studio.post("/webhook", json={"type": "match.ended"}).status_code == 401

        no_show, played, cancelled = seat(1, turn_seconds=1), seat(2), seat(600)
        assert studio.post("/tables/dear", json={"users": USERS, "stake": 600}).status_code == 409
        app.post(f"{path_of(cancelled)}/cancel")
        played = play_out(played, [ann, bob])
        eventually(lambda: ann.match(no_show)["status"] == "finished")
        assert ann.match(no_show)["winner"] is not None
        assert coins() == ([1002, 998], [998, 1002])[played["winner"]]
        assert "Your turn, ann." in printed.read_text() or "Your turn, bob." in printed.read_text()

        app.post(f"{path_of(played)}/void", {"reason": "A complaint"})
        assert coins() == [1000, 1000]

        won_by_ann(seat(4))
        straddling = seat(8)
        assert coins() == [996, 988]
        restored.folder.mkdir(mode=0o700)
        site.sql(f"VACUUM INTO '{restored.folder / 'rummy.sqlite3'}'")
        shutil.copy(site.folder / "signing.key", restored.folder)
        won_by_ann(straddling)
        won_by_ann(seat(16))
        seat(32)
        assert coins() == [996, 940]

        server.stop()
        assert run_rummy("recover", on=restored).exit_code == 0
        stack.enter_context(restored.serve(port=rummy_port))
        assert coins(restored) == [1004, 996]
        restore, ending = whole_feed(app)[-2:]
        assert (restore["type"], ending["data"]["cancelled_by"]) == ("service.restored", "restore")
