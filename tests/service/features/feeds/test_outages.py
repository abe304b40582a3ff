"""Real workers, real time: receivers that hang, and a sender that is killed."""

import subprocess
import sys
from contextlib import ExitStack

from harness.client import over_http, path_of, play_out
from harness.feeds import app_with_webhook, outline, outline_of_log, seat_pair, whole_feed
from harness.receiver import DRIP, HANG, Receiver
from harness.site import eventually
from rummy_service.features.feeds.schedule import LEASE_MS


def test_play_goes_on_while_a_receiver_hangs_and_a_kill_then_loses_nothing(site, nobody, deliver):
    with ExitStack() as stack:
        hung, healthy = (stack.enter_context(Receiver(answer)) for answer in (HANG, 200))
        server = stack.enter_context(site.serve(RUMMY_POOL_SIZE="2"))
        live = stack.enter_context(over_http(server.url))
        stuck, other = (app_with_webhook(live, site, each.url) for each in (hung, healthy))
        match, people = seat_pair(stuck, options={"target": 1000})
        eventually(lambda: len(hung.calls) >= 2)

        play_out(match, people, lambda match: match["seq"] > 12)
        seat_pair(other)
        eventually(lambda: len(healthy.acknowledged()) == 2)

        stuck.post(f"{path_of(match)}/cancel")
        log = people[0].log(match)
        server.kill()
        hung.answer = 200
        [(longest,)] = site.sql("SELECT max(run_at - last_tried_at) FROM deliveries")
        assert longest <= LEASE_MS < 14_500
        for table in ("deliveries", "outbox"):
            site.sql(f"UPDATE {table} SET run_at = run_at - {LEASE_MS}")
        deliver()

        items = whole_feed(stuck.at(nobody))
        assert outline(items, match["id"]) == outline_of_log(log)
        assert hung.acknowledged() == {item["id"]: item for item in items}


# As a worker runs it, under gevent, but with less patience.
SEND = """
from gevent import monkey; monkey.patch_all()
import sys
from rummy_service.features.feeds import schedule; schedule.TIMEOUT_SECONDS = 1
from rummy_service.features.feeds.sending import Sender
print(Sender().send(sys.argv[1], [b"key"], {"id": "1"}).why)
"""


def test_an_answer_that_never_ends_is_given_up_on():
    with Receiver(DRIP) as receiver:
        command = [sys.executable, "-c", SEND, receiver.url]

        assert subprocess.check_output(command, text=True, timeout=60) == "no answer in 1 s\n"
