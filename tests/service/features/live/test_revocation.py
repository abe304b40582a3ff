"""No stream or long poll outlives its token."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from itertools import islice

import pytest

from harness.client import Caller, in_process, path_of, seat_people
from harness.site import eventually, run_rummy
from rummy_service.accounts import queries
from rummy_service.features.live.revocation import dismiss_revoked


def rotate(site, player):
    Caller(player.http, player.post("/players/me/token")["token"]).get("/players/me")


def revoke(site, player):
    assert run_rummy("players", "revoke", player.id, on=site).exit_code == 0


def erase(site, player):
    assert player.send("DELETE", "/players/me").is_success


def spoil_tag(site, player):
    """Under data keys this is also what a revoked token is, once SQL has put its row back."""
    site.sql(f"UPDATE tokens SET tag = NULL WHERE holder = '{player.id}'")


@pytest.mark.parametrize("end_token", [rotate, revoke, erase])
def test_a_stream_sends_nothing_that_happens_after_its_token_has_ended(server, live, end_token):
    (match, (player, _)), me = seat_people(live, visibility="public"), live.guest()
    events, after = f"{path_of(match)}/events", match["seq"]
    with me.stream(events, after=after) as mine, player.stream(events, after=after) as theirs:
        end_token(server.site, me)
        player.post(f"{path_of(match)}/resign")

        assert [message for message in mine if "id" in message] == []
        heard = [message["data"] for message in theirs if "id" in message]
        assert heard == player.log(match)[after:]


def test_no_nudge_follows_the_end_of_its_token(site, nobody):
    match, (me, rival) = seat_people(nobody)
    with me.stream("/players/me/events") as messages:
        next(messages)
        rotate(site, me)
        rival.post(f"{path_of(match)}/resign")

        assert [message["data"] for message in islice(messages, 1)] == []


def test_a_quiet_stream_ends_with_its_token(server, live):
    me = live.guest()
    with me.stream("/players/me/events") as messages:
        rotate(server.site, me)

        # Two heartbeats a second, so this allows half a minute.
        assert len(list(islice(messages, 60))) < 60


@pytest.mark.parametrize("end_token", [rotate, spoil_tag])
@pytest.mark.parametrize("woken_by", ["an event", "the look for dead tokens"])
def test_a_long_poll_whose_token_has_ended_is_refused(site, woken_by, end_token):
    service = site.service()
    with ThreadPoolExecutor() as threads, in_process(service) as nobody, closing(service.hub):
        match, (me, rival) = seat_people(nobody)
        wait = {"params": {"after": match["seq"], "wait": 60}}
        mine, rivals = (
            threads.submit(each.send, "GET", f"{path_of(match)}/events", **wait)
            for each in (me, rival)
        )
        eventually(lambda: service.hub.waiting == 2)
        end_token(site, me)

        if woken_by != "an event":
            dismiss_revoked(service)
            mine.result(30)
        rival.post(f"{path_of(match)}/resign")

        assert mine.result(30).json()["code"] == "invalid_token"
        assert rivals.result(30).json()["items"]


@pytest.mark.parametrize("end_token", [rotate, spoil_tag])
def test_a_moves_own_check_vouches_for_the_good_tokens_that_follow_it(site, monkeypatch, end_token):
    service, asked, find = site.service(), [], queries.find_tokens
    with in_process(service) as nobody, closing(service.hub), ExitStack() as streams:
        match, players = seat_people(nobody, visibility="public")
        mover, onlooker = players[match["turn"]["seat"]], nobody.guest()
        following = [
            streams.enter_context(each.stream(f"{path_of(match)}/events", after=match["seq"]))
            for each in (*players, onlooker)
        ]
        assert [next(messages)["event"] for messages in following] == ["heartbeat"] * 3
        end_token(site, onlooker)
        monkeypatch.setattr(queries, "find_tokens", lambda *a: asked.append(a[1]) or find(*a))

        mover.post(f"{path_of(match)}/hands/1/moves", {"type": "draw"})

        *theirs, the_onlookers = following
        assert [next(messages)["data"]["type"] for messages in theirs] == ["move_made"] * 2
        assert len(asked) == 1
        assert [message for message in the_onlookers if "id" in message] == []
