"""Signing, retrying, and what the operator can do about it."""

import json
import re
import ssl
import subprocess
from base64 import b64encode
from contextlib import closing
from functools import partial
from itertools import pairwise

import pytest

from harness.apps import new_app
from harness.feeds import app_with_webhook, fill_feeds, seat_pair, whole_feed
from harness.ports import free_port
from harness.receiver import HANG, Receiver
from harness.site import Site, eventually, run_rummy
from harness.spec import SPEC, check_schema
from rummy_service.features.feeds import dispatcher, endpoints, retention, schedule, sending
from rummy_service.platform.keys.key_files import held_keys

HOUR_MS = 3_600_000


@pytest.fixture
def rummy(site):
    return partial(run_rummy, on=site)


def failures(rummy, *arguments):
    return json.loads(rummy("webhooks", "failures", *arguments, "--json").stdout)["items"]


def check_against_spec(call):
    operation = SPEC["webhooks"][call.item["type"]]["post"]
    schema = operation["requestBody"]["content"][call.headers["content-type"]]["schema"]
    check_schema(schema["$ref"].rpartition("/")[2], call.item)
    assert {each["name"] for each in operation["parameters"]} <= set(call.headers)


def test_each_item_is_sent_once_signed_and_as_the_spec_describes(
    site, nobody, app, receiver, deliver, rummy
):
    other = app_with_webhook(nobody, site, f"{receiver.url}/other")
    seat_pair(new_app(nobody, site))
    room, people = seat_pair(app, seated=False, metadata={"título": "Ñ"})
    for step in ("seats", "resign"):
        for person in people:
            person.send("POST", f"/matches/{room['id']}/{step}", {})
    app.post(f"/matches/{room['id']}/void", {})
    app.send("DELETE", f"/players/{people[0].id}")
    deliver()
    deliver()

    assert receiver.acknowledged() == {item["id"]: item for item in whole_feed(app)}
    assert rummy("webhooks", "test", app.id).stdout == f"Delivered to {receiver.url}.\n"
    kinds = [kind for kind in SPEC["webhooks"] if kind.startswith(("match", "player", "webhook"))]
    assert sorted(call.item["type"] for call in receiver.calls) == sorted(kinds)
    for call in receiver.calls:
        check_against_spec(call)
        assert [call.is_signed_with(each.secret) for each in (app, other)] == [True, False]
    assert site.sql("SELECT 1 FROM deliveries") == []


def test_a_connection_is_used_again(app, receiver, deliver):
    for _ in range(3):
        seat_pair(app, seated=False)
        deliver()

    assert [call.port for call in receiver.calls] == [receiver.calls[0].port] * 3


def test_a_receiver_that_hangs_fills_only_its_own_apps_slots(
    site, service, nobody, app, receiver, monkeypatch
):
    monkeypatch.setattr(sending, "TIMEOUT_SECONDS", 600)
    monkeypatch.setattr(dispatcher, "CONNECTIONS", 3)
    with Receiver(HANG) as hung, closing(dispatcher.Dispatcher(service)) as loop:
        stuck = app_with_webhook(nobody, site, hung.url)
        for each in (stuck, stuck, stuck, app, app, app):
            seat_pair(each)
        fill_feeds(service)

        eventually(lambda: loop.run() or (len(receiver.calls), len(hung.calls)) == (6, 3))
        assert service.db.connections_in_use == 0


@pytest.mark.parametrize(
    ("damage", "logged"),
    [
        ("webhook_secrets SET secret = '?'", "are failing: no secret to sign with"),
        ("feed_items SET data = '?'", "cannot be sent"),
    ],
)
def test_one_apps_damaged_rows_stop_no_other_app(
    site, service, nobody, app, receiver, deliver, caplog, damage, logged
):
    damaged = app_with_webhook(nobody, site, receiver.url)
    for each in (damaged, app):
        seat_pair(each)
    fill_feeds(service)
    site.sql(f"UPDATE {damage} WHERE app_id = '{damaged.id}'")

    deliver()

    assert {call.item["id"] for call in receiver.calls} == {item["id"] for item in whole_feed(app)}
    assert f"app {damaged.id} {logged}" in caplog.text
    assert site.sql("SELECT count(*) FROM deliveries") == [(2,)]


def test_a_test_is_not_sent_unsigned_and_says_how_to_mend_that(site, app, receiver, rummy):
    site.sql("UPDATE webhook_secrets SET secret = '?'")

    refused = rummy("webhooks", "test", app.id)

    assert (refused.exit_code, receiver.calls) == (1, [])
    assert "--new-webhook-secret" in refused.stderr
    rummy("apps", "update", app.id, "--new-webhook-secret")
    assert rummy("webhooks", "test", app.id).exit_code == 0


def test_retries_are_at_most_10_s_apart_for_a_minute_and_then_back_off_for_three_days():
    times = [0]
    while delay := schedule.retry_delay(len(times), times[-1]):
        times.append(times[-1] + delay)

    gaps = {began: then - began for began, then in pairwise(times)}
    assert max(gap for began, gap in gaps.items() if began < 60_000) <= 10_000
    assert all(0.8 <= gap / HOUR_MS <= 1 for began, gap in gaps.items() if began > 2 * HOUR_MS)
    assert 72 <= times[-1] / HOUR_MS <= 73


def test_a_failure_is_retried_given_up_listed_and_sent_again(
    site, service, app, receiver, deliver, rummy
):
    def an_attempt_after(ms):
        earlier = f"first_tried_at = first_tried_at - {ms}, run_at = run_at - {ms}"
        site.sql(f"UPDATE deliveries SET {earlier}")
        deliver()
        return failures(rummy, app.id)

    seat_pair(app, seated=False)
    receiver.answer = 307
    deliver()
    [(delay,)] = site.sql("SELECT run_at - last_tried_at FROM deliveries")
    [item], [failed] = whole_feed(app), failures(rummy)
    assert 0 < delay <= 10_000
    assert (failed["id"], failed["error"]) == (item["id"], "HTTP 307: redirects are not followed")

    receiver.answer = 500
    [later], [last] = an_attempt_after(24 * HOUR_MS), an_attempt_after(48 * HOUR_MS)
    assert later["next_attempt_at"] > later["last_attempt_at"]
    assert (last["attempts"], last["next_attempt_at"]) == (len(receiver.calls), None)
    assert an_attempt_after(HOUR_MS) == [last]
    assert "given up" in rummy("webhooks", "failures").stdout
    assert 'rummy_webhooks_total{outcome="abandoned"} 1.0' in service.metrics.text().decode()

    receiver.answer = 200
    assert rummy("webhooks", "resend", app.id).stdout == "Queued 1 to be sent again.\n"
    deliver()
    assert (receiver.acknowledged(), failures(rummy)) == ({item["id"]: item}, [])
    assert {(call.path, call.body) for call in receiver.calls} == {
        ("/hook", receiver.calls[0].body)
    }


def test_the_operator_sends_delivered_items_again_by_id_or_by_time(app, receiver, deliver, rummy):
    seat_pair(app)
    deliver()
    ids = [item["id"] for item in whole_feed(app)]

    def resent(*arguments):
        receiver.calls.clear()
        code = rummy("webhooks", "resend", app.id, *arguments).exit_code
        deliver()
        return code, set(receiver.acknowledged())

    assert resent() == resent("--since", "2999-01-01") == (0, set())
    assert resent(f" {ids[1].upper()}") == (0, {ids[1]})
    assert resent("--since", "2020-01-01") == (0, set(ids))
    assert resent(ids[0], "0" * 32) == (1, set())
    assert resent("--since", "soon") == resent(ids[0], "--since", "2020-01-01") == (2, set())


def test_what_waited_goes_to_a_new_url_and_no_credential_is_shown(
    app, receiver, deliver, rummy, caplog
):
    def move_to(port):
        url = f" HTTP://me:p%40ss@127.0.0.1:{port}/new?key=sesame#top\n"
        assert rummy("apps", "update", app.id, "--webhook", url).exit_code == 0
        deliver()

    seat_pair(app, seated=False)
    move_to(free_port())
    tested = rummy("webhooks", "test", app.id)
    assert (tested.exit_code, failures(rummy)[0]["error"]) == (1, "could not connect")
    shown = tested.output + rummy("apps", "list").stdout + caplog.text
    assert shown.count("could not connect") == shown.count("/new?***") == 2
    assert not any(secret in shown for secret in ("p%40ss", "sesame", app.secret))

    move_to(receiver.server_port)
    [call] = receiver.calls
    assert call.path == "/new?key=sesame"
    assert call.headers["authorization"] == f"Basic {b64encode(b'me:p@ss').decode()}"

    rummy("apps", "update", app.id, "--no-webhook")
    seat_pair(app, seated=False)
    deliver()
    assert (len(whole_feed(app)), receiver.calls) == (2, [call])
    assert "has no webhook" in rummy("webhooks", "test", app.id).stderr


def test_a_urls_credentials_are_in_no_dump_and_outlast_a_change_of_key(site, app, receiver, rummy):
    url = receiver.url.replace("//", "//me:hunter2@") + "?key=sesame"
    old, new = site.service(), "ab" * 32
    with closing(old):
        both = f"{new},{held_keys(old.settings)[0].hex()}"

    def is_hidden_and_used(**env):
        assert rummy("webhooks", "test", app.id, **env).exit_code == 0
        assert receiver.calls.pop().path == "/hook?key=sesame"
        return not re.search("hunter2|sesame", str(site.sql("SELECT * FROM webhook_urls")))

    rummy("apps", "update", app.id, "--webhook", url)
    assert is_hidden_and_used()
    assert rummy("db", "protect", RUMMY_SIGNING_KEY=both).exit_code == 0
    assert is_hidden_and_used(RUMMY_SIGNING_KEY=new)

    # As release 0.2.0 stored it.
    site.sql(f"UPDATE webhook_urls SET url = '{url}', encrypted = NULL")
    assert not is_hidden_and_used(RUMMY_SIGNING_KEY=new)
    rummy("db", "protect", RUMMY_SIGNING_KEY=new)
    assert is_hidden_and_used(RUMMY_SIGNING_KEY=new)

    site.sql("UPDATE webhook_urls SET encrypted = '?'")
    assert "URL is damaged" in rummy("webhooks", "test", app.id, RUMMY_SIGNING_KEY=new).stderr


def test_an_old_secret_signs_too_until_its_overlap_ends(site, service, app, receiver, rummy):
    secrets = [app.secret]

    def rotate(*options):
        updated = rummy("apps", "update", app.id, "--new-webhook-secret", *options, "--json")
        secrets.append(json.loads(updated.stdout)["webhook_secret"])

    def signers(hours_later=0):
        site.sql(f"UPDATE webhook_secrets SET expires_at = expires_at - {hours_later * HOUR_MS}")
        rummy("webhooks", "test", app.id)
        return [receiver.calls[-1].is_signed_with(secret) for secret in secrets]

    rotate()
    assert signers(23) == [True, True]
    rotate()
    assert signers() == [True, True, True]
    assert signers(1) == [False, True, True]
    rotate("--overlap-hours", "0")
    assert signers() == [False, False, False, True]
    retention.purge(service)
    assert site.sql("SELECT count(*) FROM webhook_secrets") == [(1,)]


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("127.0.0.1/hook", "starts with http"),
        ("ftp://127.0.0.1/", "starts with http"),
        ("http:///hook", "names a host"),
        ("http://127.0.0.1:99999/", "host or port"),
        ("http://127.0.0.1/a\r\nb", "control character"),
        ("http://127.0.0.1/" + "a" * 2000, "at most 2000"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_url_is_refused_with_its_cause(url, cause):
    with pytest.raises(ValueError, match=cause):
        endpoints.read_url(url)


def test_https_needs_a_certificate_that_the_machine_trusts(tmp_path):
    key, certificate, site = tmp_path / "key.pem", tmp_path / "cert.pem", Site(tmp_path)
    make = (
        "openssl req -x509 -nodes -newkey ed25519 -subj /CN=t -addext subjectAltName=IP:127.0.0.1"
    )
    subprocess.run([*make.split(), "-keyout", key, "-out", certificate], check=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    site.service().close()
    with Receiver(tls=tls) as receiver:
        issued = run_rummy("apps", "issue", "Studio", "--webhook", receiver.url, "--json", on=site)
        test = partial(run_rummy, "webhooks", "test", json.loads(issued.stdout)["id"], on=site)

        assert "TLS failed" in test().stderr
        assert test(SSL_CERT_FILE=str(certificate)).exit_code == 0
        assert len(receiver.calls) == 1
