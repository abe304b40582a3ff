"""HTTP itself: methods, bodies that break off, and odd paths."""

import json
import socket

import pytest

from harness.client import in_process
from harness.site import Site


def exchange(server, request, *, hang_up=True):
    """Sends these bytes and no more. Returns the head and the body of the answer."""
    with socket.create_connection(("127.0.0.1", server.port)) as connection:
        connection.settimeout(60)
        connection.sendall(request)
        if hang_up:
            connection.shutdown(socket.SHUT_WR)
        with connection.makefile("rb") as answer:
            head, _, body = answer.read().partition(b"\r\n\r\n")
    return head.decode(), body


def test_head_has_the_headers_of_get_and_no_body(server):
    (head, nothing), (_, body) = (
        exchange(server, method + b" /v1/keys HTTP/1.1\r\nHost: x\r\n\r\n")
        for method in (b"HEAD", b"GET")
    )

    assert head.startswith("HTTP/1.1 200 OK")
    assert f"Content-Length: {len(body)}\r\n" in head
    assert nothing == b""


def test_options_lists_every_method_of_a_path(api):
    response = api.send("OPTIONS", "/players/me")

    assert response.status_code == 204
    assert response.headers["Allow"] == "DELETE, GET, HEAD, OPTIONS, PATCH"


@pytest.mark.parametrize(
    ("rest", "status", "words"),
    [
        (b"Content-Length: 15\r\n\r\n", 400, "after 0 of its 15 bytes"),
        (b"Content-Length: 15\r\n\r\n{}", 400, "after 2 of its 15 bytes"),
        (b"Transfer-Encoding: chunked\r\n\r\n9\r\n{}", 400, "The body stopped"),
        (b"Transfer-Encoding: chunked\r\n\r\nxyz\r\n{}\r\n0\r\n\r\n", 400, "chunks are broken"),
        (b"Transfer-Encoding: chunked\r\n\r\n2\r\n{}xx0\r\n\r\n", 400, "chunks are broken"),
        (b"Transfer-Encoding: chunked\r\n\r\n0\r\nno colon\r\n\r\n", 400, "chunks are broken"),
        (b"Content-Length: 9999999999\r\n\r\n", 413, "64 KiB"),
    ],
)
def test_a_body_that_is_not_as_promised_makes_nothing(server, rest, status, words):
    before = server.site.sql("SELECT count(*) FROM players")
    head, body = exchange(server, b"POST /v1/players HTTP/1.1\r\nHost: x\r\n" + rest)

    assert head.startswith(f"HTTP/1.1 {status}")
    assert words in json.loads(body)["detail"]
    assert server.site.sql("SELECT count(*) FROM players") == before


def test_a_body_that_stops_coming_is_refused_and_its_connection_closed(tmp_path):
    with Site(tmp_path).serve(GUNICORN_CMD_ARGS="--keep-alive 1") as server:
        request = b"POST /v1/players HTTP/1.1\r\nHost: x\r\nContent-Length: 12\r\n\r\n{"
        head, body = exchange(server, request, hang_up=False)

    assert head.startswith("HTTP/1.1 400")
    assert "The body stopped coming" in json.loads(body)["detail"]


def test_a_doubled_first_slash_meets_the_same_checks(tmp_path):
    limits = {"RUMMY_RATE_LIMIT": "on", "RUMMY_REQUESTS_PER_ADDRESS": "2/hour"}
    service = Site(tmp_path).service(**limits)
    with in_process(service) as nobody:

        def ask():
            return nobody.http.get("http://localhost//v1/keys", headers={"Origin": "null"})

        answers = [ask() for _ in range(3)]
        service.schema_mismatch = "This release is too old."
        answers.append(ask())

    assert [answer.status_code for answer in answers] == [200, 200, 429, 503]
    assert {answer.headers["Access-Control-Allow-Origin"] for answer in answers} == {"*"}


def test_only_the_spec_is_sent_with_cors_headers_that_nobody_asked_for(api):
    assert api.http.get("/openapi.json").headers["Access-Control-Allow-Origin"] == "*"
    assert "Access-Control-Allow-Origin" not in api.send("GET", "/keys").headers


def test_a_chunked_body_is_held_to_the_same_limit(live):
    def padded(size):
        yield b'{"name": "Ada"}'.ljust(size)

    assert live.post("/players", content=padded(65_536))["name"] == "Ada"
    assert live.refused("POST", "/players", content=padded(65_537)) == (413, "body_too_large")


def test_what_gunicorn_refuses_is_a_problem_too(server):
    request = b"GET /v1/matches/" + b"9" * 5000 + b" HTTP/1.1\r\nHost: x\r\n\r\n"
    head, body = exchange(server, request)

    assert head.startswith("HTTP/1.1 400")
    assert "too long" in json.loads(body)["detail"]
