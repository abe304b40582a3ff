"""What a receiver may ask of its sender, and reaching one that is hard to reach."""

import json
import socket
import ssl
import subprocess
import sys
from contextlib import ExitStack, closing
from email.utils import formatdate

import pytest

from harness.feeds import fill_feeds, seat_pair, whole_feed
from harness.receiver import HANG, Receiver
from harness.site import eventually, run_rummy
from rummy_service.features.feeds import addresses, deliveries, sending
from rummy_service.features.feeds.dispatcher import Dispatcher


def send(url):
    with closing(sending.Sender()) as sender:
        return sender.send(url, [b"key"], {"id": "1"})


def resolve_to(monkeypatch, *found):
    answer = [(socket.AF_INET, socket.SOCK_STREAM, 6, "", (each, 0)) for each in found]
    monkeypatch.setattr(addresses, "_getaddrinfo", lambda *_, **__: answer)


def test_a_410_stops_webhooks_until_the_operator_resends_and_none_is_lost(
    site, service, app, receiver, deliver
):
    receiver.answer = 410
    for _ in range(2):
        seat_pair(app, seated=False)
        deliver()
    listed = json.loads(run_rummy("webhooks", "failures", "--json", on=site).stdout)["items"]

    assert len(receiver.calls) == deliveries.count_failing(service.db) == 1
    assert [(each["next_attempt_at"], each["error"][:8]) for each in listed] == [
        (None, "HTTP 410")
    ] * 2

    receiver.answer = 200
    run_rummy("webhooks", "resend", app.id, on=site)
    deliver()
    assert receiver.acknowledged() == {item["id"]: item for item in whole_feed(app)}
    assert deliveries.count_failing(service.db) == 0


def test_retry_after_holds_all_of_an_apps_webhooks_for_up_to_an_hour(
    clock, service, app, receiver, deliver
):
    def calls_after(seconds):
        clock.advance(seconds)
        deliver()
        return len(receiver.calls)

    receiver.answer, receiver.retry_after = 503, "999999"
    seat_pair(app, seated=False)
    deliver()
    receiver.answer = 200
    seat_pair(app, seated=False)

    assert (calls_after(3599), deliveries.count_failing(service.db)) == (1, 1)
    assert (calls_after(60), deliveries.count_failing(service.db)) == (3, 0)


@pytest.mark.parametrize(
    ("header", "is_read"),
    [(" 120 ", True), (formatdate(2**32, usegmt=True), True), ("soon", False), ("9" * 5000, False)],
    ids=["seconds", "date", "word", "huge"],
)
def test_retry_after_is_seconds_or_a_date_or_else_ignored(receiver, header, is_read):
    receiver.answer, receiver.retry_after = 429, header

    failure = send(receiver.url)

    assert (failure.why, failure.retry_after >= 120) == ("HTTP 429", is_read)


def test_after_a_429_webhooks_go_one_at_a_time(site, service, app, receiver, monkeypatch):
    monkeypatch.setattr(sending, "TIMEOUT_SECONDS", 600)
    monkeypatch.setattr("rummy_service.features.feeds.dispatcher._FAILURE_SECONDS", 0)
    receiver.answer = 429
    seat_pair(app, seated=False)
    fill_feeds(service)
    with closing(Dispatcher(service)) as loop:
        eventually(lambda: loop.run() or not loop.busy)
        receiver.answer = HANG
        seat_pair(app)
        fill_feeds(service)
        loop.run()

    assert site.sql("SELECT sum(attempts) FROM deliveries") == [(2,)]


def test_an_address_that_never_answers_gives_way_to_the_next(receiver, monkeypatch):
    port = receiver.server_port
    with ExitStack() as stack:
        # With its backlog full, a listener leaves each new connection unanswered.
        stack.enter_context(socket.create_server(("127.0.0.2", port), backlog=0))
        stack.enter_context(socket.create_connection(("127.0.0.2", port)))
        resolve_to(monkeypatch, "127.0.0.2", "127.0.0.1")
        monkeypatch.setattr(sending, "_CONNECT_SHARE", 0.02)

        assert send(f"http://studio.test:{port}/hook") is None

    assert [call.headers["host"] for call in receiver.calls] == [f"studio.test:{port}"]


def test_a_plain_ca_is_trusted_whatever_pythons_default_and_the_name_is_checked(
    tmp_path, monkeypatch
):
    make = "openssl req -x509 -nodes -newkey ed25519"
    for rest in (
        "-subj /CN=ca -keyout ca.key -out ca.pem",
        "-subj /CN=t -keyout t.key -out t.pem -CA ca.pem -CAkey ca.key"
        " -addext subjectAltName=DNS:studio.test -addext basicConstraints=CA:FALSE",
    ):
        subprocess.run(f"{make} {rest}".split(), cwd=tmp_path, check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(tmp_path / "t.pem", tmp_path / "t.key")
    as_from_python_3_13 = ssl.create_default_context(cafile=tmp_path / "ca.pem")
    as_from_python_3_13.verify_flags |= ssl.VERIFY_X509_STRICT
    monkeypatch.setattr(ssl, "create_default_context", lambda: as_from_python_3_13)
    resolve_to(monkeypatch, "127.0.0.1")

    with Receiver(tls=tls) as receiver:
        assert send(f"https://studio.test:{receiver.server_port}/") is None
        assert "TLS failed" in send(f"https://other.test:{receiver.server_port}/").why


# As a worker runs it, under gevent. The stand-in blocks its thread, as the C library would.
SILENT_DNS = """
import _socket, sys, time
real, sleep, asked = _socket.getaddrinfo, time.sleep, []

def getaddrinfo(host, *more):
    if str(host).startswith("silent"):
        asked.append(host)
        sleep(3600)
    return real("127.0.0.1", *more)

_socket.getaddrinfo = getaddrinfo
from gevent import monkey; monkey.patch_all()
import gevent, socket
from rummy_service.features.feeds import schedule; schedule.TIMEOUT_SECONDS = 600
from rummy_service.features.feeds.sending import Sender
sender = Sender()
for n in range(64):
    gevent.spawn(sender.send, f"http://silent{n % 12}.test/", [b"key"], {"id": "1"})
while len(asked) < 10:
    gevent.sleep(0.01)
print(socket.getaddrinfo("database.test", 5432)[0][4][0])
print(sender.send(f"http://studio.test:{sys.argv[1]}/", [b"key"], {"id": "1"}), flush=True)
sender.close()
assert len(asked) == len(set(asked))
"""


def test_silent_dns_delays_no_other_receiver_nor_the_database_nor_the_exit(receiver):
    command = [sys.executable, "-c", SILENT_DNS, str(receiver.server_port)]

    assert subprocess.check_output(command, text=True, timeout=90).split() == ["127.0.0.1", "None"]
