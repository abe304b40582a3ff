from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from harness.client import in_process, over_http, path_of, seat_people
from harness.site import eventually
from rummy_service.features.live import emotes, heads


@pytest.fixture
def nobody(service, clock):
    with in_process(service) as caller:
        yield caller


def say(player, match, word="hello"):
    return player.post(f"{path_of(match)}/emotes", {"emote": word})


def refusal(player, match, word="hello"):
    return player.send("POST", f"{path_of(match)}/emotes", {"emote": word})


def poll(reader, match, **params):
    return reader.get(f"{path_of(match)}/events", after=match["seq"], emotes="true", **params)


def heard(reader, match, **params):
    return [each["emote"] for each in poll(reader, match, emote_cursor=0, **params)["emotes"]]


def test_polls_get_each_emote_once_and_the_log_gets_none(nobody):
    match, (ann, bob) = seat_people(nobody)
    log = ann.log(match)
    say(ann, match)
    first = poll(bob, match)
    sent = [say(ann, match, " Well_Played"), say(bob, match, "thanks")]
    second = poll(bob, match, emote_cursor=first["emote_cursor"])

    assert first["emotes"] == []
    assert second["emotes"] == sent
    assert [(each["seat"], each["emote"]) for each in sent] == [(0, "well_played"), (1, "thanks")]
    assert poll(bob, match, emote_cursor=second["emote_cursor"])["emotes"] == []
    assert bob.get(f"{path_of(match)}/events", after=match["seq"]) == {"items": [], "next": None}
    assert ann.log(match) == log
    assert "well_played" in refusal(ann, match, "you lose").text


def test_a_seat_sends_six_a_minute_and_nothing_is_kept_for_longer(nobody, service, site, clock):
    match, (ann, bob) = seat_people(nobody)
    for _ in range(6):
        say(ann, match)
        clock.advance(1)
    refused = refusal(ann, match)
    assert (refused.status_code, refused.headers["Retry-After"]) == (429, "54")
    say(bob, match)

    clock.advance(54)
    say(ann, match)
    cursor = poll(bob, match)["emote_cursor"]
    assert len(heard(bob, match)) == 7

    clock.advance(61)
    assert heard(bob, match) == []
    emotes.purge(service.db)
    assert site.sql("SELECT match_id FROM emotes") == []
    sent = say(ann, match)
    assert poll(bob, match, emote_cursor=cursor)["emotes"] == [sent]


def test_a_block_silences_both_even_to_a_reader_with_only_the_watch_key(nobody):
    match, (ann, bob, cat) = seat_people(nobody, "rummy", 3)
    onlooker, key = nobody.guest(), {"watch": match["watch"]}
    ann.send("PUT", f"/players/me/blocks/{bob.id}").raise_for_status()
    onlooker.send("PUT", f"/players/me/blocks/{cat.id}").raise_for_status()
    for player, word in (ann, "hello"), (bob, "oops"), (cat, "wow"):
        say(player, match, word)

    assert heard(ann, match) == ["hello", "wow"]
    assert heard(bob, match) == ["oops", "wow"]
    assert heard(cat, match) == ["hello", "oops", "wow"]
    assert heard(nobody, match, **key) == ["wow"]
    assert heard(onlooker, match, **key) == []


def test_players_have_two_minutes_after_the_end(nobody, clock):
    match, (ann, bob) = seat_people(nobody)
    match = ann.post(f"{path_of(match)}/resign")
    clock.advance(119.9)
    say(ann, match, "good_game")
    resumed = {"Accept": "text/event-stream", "Last-Event-ID": str(match["seq"])}
    path = f"{path_of(match)}/events?emotes=true"
    assert "event: emote" in bob.send("GET", path, headers=resumed).text

    clock.advance(1)
    assert refusal(bob, match).json()["code"] == "match_over"
    assert bob.send("GET", path, headers=resumed).status_code == 204
    assert poll(bob, match, wait=60)["emotes"] == []


def test_a_lost_notice_of_an_emote_is_made_good(nobody, site):
    match, (ann, _) = seat_people(nobody)
    with closing(site.service()) as other, other.hub.watch(emotes.CHANNEL + match["id"]) as watcher:
        sent = say(ann, match)
        other.relay.catch_up(heads)
        assert watcher.seq == int(sent["id"])


def test_an_emote_reaches_a_stream_and_wakes_a_poll_on_another_server(server, live):
    match, (ann, bob) = seat_people(live)
    path, cursor = f"{path_of(match)}/events", poll(bob, match)["emote_cursor"]
    with (
        server.site.serve() as other,
        over_http(other.url) as there,
        bob.stream(path, after=match["seq"], emotes="true") as messages,
        ThreadPoolExecutor() as pool,
    ):
        assert next(messages)["event"] == "heartbeat"
        waiting = pool.submit(poll, bob, match, wait=60, emote_cursor=cursor)
        sent = say(ann.at(there), match)
        eventually(waiting.done)

        assert waiting.result()["emotes"] == [sent]
        said = next(each for each in messages if each["event"] != "heartbeat")
        assert said == {"event": "emote", "data": sent}
