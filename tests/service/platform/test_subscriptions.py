"""On PostgreSQL, a process hears of what its own clients watch, and misses none of that."""

from contextlib import ExitStack, closing
from types import SimpleNamespace
from unittest import mock

import pytest
from sqlalchemy import event

from harness.client import in_process, play_out, seat_people
from harness.listening import listening
from harness.site import Site, eventually
from rummy_service.matches.store import heads
from rummy_service.platform.db.errors import Unavailable
from rummy_service.platform.db.sql import database_time
from rummy_service.platform.pubsub import routing, subscriptions
from rummy_service.platform.pubsub.notices import Notice


@pytest.fixture
def pair(cluster, tmp_path, monkeypatch):
    """One service that moves, and another that listens."""
    monkeypatch.setattr(subscriptions, "LINGER_SECONDS", 0.1)
    site = Site(tmp_path, cluster.new_database())
    mover, other = site.service(), site.service()
    with in_process(mover) as nobody, listening(other) as heard, other.hub.watch("mark") as mark:

        def arrives(seq):
            mover.relay.transport.send([Notice("mark", seq, "{}")])
            return mark.seq == seq

        def news():
            """What was heard of all that was sent since the last call. Notices keep order."""
            mover.relay.flush()
            seq = mark.seq + 1
            eventually(lambda: arrives(seq))
            return [
                notice for _ in range(len(heard)) if (notice := heard.pop(0)).match_id != "mark"
            ]

        yield SimpleNamespace(site=site, mover=mover, nobody=nobody, hub=other.hub, news=news)


def draw(match, people):
    return people[match["turn"]["seat"]].move(match, "draw")["match"]["seq"]


def test_a_process_hears_of_the_matches_that_it_watches_and_no_others(pair):
    watched, unwatched = seat_people(pair.nobody), seat_people(pair.nobody)
    assert pair.news() == []
    with pair.hub.watch(watched[0]["id"]) as watcher:
        eventually(lambda: watcher.seq)
        pair.news()

        seq, _ = draw(*watched), draw(*unwatched)

        assert [notice[:2] for notice in pair.news()] == [(watched[0]["id"], seq)]


def test_an_inbox_hears_of_a_match_that_began_after_it_and_of_no_strangers(pair):
    me = pair.nobody.guest()
    old = me.create()
    with pair.hub.inbox(me.id, 0, wants_changes=True) as inbox:
        eventually(lambda: inbox.unread)
        pair.news()

        new = me.create()
        seat_people(pair.nobody)

        assert {notice.match_id for notice in pair.news()} == {new["id"]}
        assert {nudge.match_id for nudge in inbox.unread.values()} == {old["id"], new["id"]}


def test_a_move_between_the_first_read_and_the_subscription_is_not_missed(pair, monkeypatch):
    match, people = seat_people(pair.nobody)
    waiting, since = people[1 - match["turn"]["seat"]], database_time(pair.mover.db) + 1
    subscribe, heads = routing.add, []

    def move_first(*arguments):
        if not heads:
            heads.append(play_out(match, people, until=lambda m: m["seq"] > 5)["seq"])
            pair.mover.relay.flush()
        subscribe(*arguments)

    pair.news()
    monkeypatch.setattr(routing, "add", move_first)
    with pair.hub.watch(match["id"]) as watcher, pair.hub.inbox(waiting.id, since) as inbox:
        eventually(lambda: watcher.seq and inbox.unread)

        assert [watcher.seq] == heads
        assert inbox.unread[match["id"]].reason == "turn"


def test_a_match_is_dropped_after_its_last_watcher_and_taken_up_again(pair):
    match, people = seat_people(pair.nobody)

    def is_heard():
        pair.mover.relay.transport.send([Notice(match["id"], 1, "{}")])
        return bool(pair.news())

    with pair.hub.watch(match["id"]):
        eventually(is_heard)
    eventually(lambda: not is_heard())

    with pair.hub.watch(match["id"]) as watcher:
        eventually(lambda: watcher.seq == match["seq"])
        seq = draw(match, people)
        assert pair.news()[-1].seq == watcher.seq == seq


def test_a_key_that_is_watched_again_while_it_lingers_is_kept(cluster, tmp_path, monkeypatch):
    monkeypatch.setattr(subscriptions, "LINGER_SECONDS", 0)
    site = Site(tmp_path, cluster.new_database())
    with closing(site.service()) as service:
        hub = service.hub
        with subscriptions.Subscriptions(service.db, hub, heads, 1) as keys:

            def held():
                keys.update()
                return {key for (key,) in site.sql("SELECT key FROM subscriptions")}

            with hub.watch("polled"), hub.watch("left"):
                eventually(held)
            assert held() == {"polled", "left"}
            with hub.watch("polled"):
                pass

            assert [held(), held()] == [{"polled"}, set()]


def test_a_subscription_that_the_database_refused_is_made_later(pair, monkeypatch):
    match, people = seat_people(pair.nobody)
    pair.news()
    add = mock.Mock(wraps=routing.add, side_effect=[Unavailable("busy"), mock.DEFAULT])
    monkeypatch.setattr(routing, "add", add)
    with pair.hub.watch(match["id"]) as watcher:
        eventually(lambda: watcher.seq)
        seq = draw(match, people)

        assert pair.news()[-1].seq == seq
        assert add.call_count == 2


def test_a_listener_clears_up_after_those_that_are_gone_and_no_others(pair):
    pair.news()
    pair.site.sql("INSERT INTO subscriptions VALUES ('orphan', -1)")
    with listening(later := pair.site.service()), later.hub.watch("new"):
        keys = "SELECT key FROM subscriptions ORDER BY key"
        eventually(lambda: pair.site.sql(keys) == [("mark",), ("new",)])


def test_a_notice_comes_once_however_many_of_its_keys_are_watched(pair):
    match, people = seat_people(pair.nobody)
    with pair.hub.watch(match["id"]), pair.hub.inbox(people[0].id, 0):
        eventually(lambda: len(pair.site.sql("SELECT 1 FROM subscriptions")) == 3)
        eventually(lambda: pair.news() == [])

        seq = draw(match, people)

        assert [notice.seq for notice in pair.news()] == [seq]


def test_more_keys_than_a_batch_and_a_backlog_of_notices_in_one_statement(pair):
    keys = [f"{number:016x}" for number in range(600)]
    padding = '{"%s": []}' % ("x" * 500)
    notices = [Notice(key, 2, padding) for key in keys]
    notices += [Notice(keys[0], seq, padding) for seq in range(3, 100)]
    send = pair.mover.relay.transport.send
    with ExitStack() as held:
        watchers = [held.enter_context(pair.hub.watch(key)) for key in keys]
        firsts = [Notice(key, 1, "{}") for key in keys]
        eventually(lambda: send(firsts) or all(watcher.seq for watcher in watchers))
        pair.news()
        event.listen(pair.mover.db.engine, "checkout", take := mock.Mock())

        send(notices)

        assert take.call_count == 1
        assert sorted(pair.news()) == sorted(notices)
