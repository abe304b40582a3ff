"""`rummy verify --bots`: each of the computer's moves, made again from its seat's view."""

import json

import pytest

from harness.client import in_process, path_of
from harness.site import Site, eventually
from rummy_core import referee
from rummy_core.games import GAMES
from rummy_core.moves import DRAW, TAKE
from rummy_core.sight import Onlooker, fallback_move
from rummy_service.matches.clocks import overdue
from rummy_service.matches.permissions import Permission
from rummy_service.matches.store.loading import load_match
from rummy_service.platform.identity import SYSTEM
from tests.support.forgery import GONE, forged
from tests.support.sample_logs import Sitting, sealed, seq_of


@pytest.fixture
def site(tmp_path):
    """Nothing here depends on the kind of database."""
    (tmp_path / "site").mkdir()
    return Site(tmp_path / "site", None)


@pytest.fixture
def verify(rummy, saved):
    """The exit code, the report and its check of the bots."""

    def run(events):
        result = rummy("verify", saved("m.json", sealed(events)), "--unsigned", "--bots", "--json")
        report = json.loads(result.stdout)
        [check] = [check for check in report["checks"] if check["name"] == "bots"]
        return result.exit_code, report, check

    return run


def seen(table):
    onlooker, match = Onlooker(table.events), table.match
    return onlooker.sight(match, match.turn.seat), onlooker.randomness(match)


def honest(moves=6):
    table = Sitting("gin", ("easy", "easy")).start()
    for _ in range(moves):
        move = table.match.game.bots["easy"](*seen(table))
        table.scribe.play_computed(table.match.turn.seat, move, "bot")
    return table


def ended(table):
    return table.do(referee.cancel).events


def made(events):
    return [event["data"] for event in events if event["type"] == "move_made"]


def broken(*_):
    raise ValueError


def test_a_legal_move_that_the_bot_would_not_make_fails_only_with_bots(rummy, saved, verify):
    table = honest()
    own = table.match.game.bots["easy"](*seen(table))
    other, seat = TAKE if own == DRAW else DRAW, table.match.turn.seat
    table.scribe.play_computed(seat, other, "bot")
    seq, events = table.match.seq, ended(table)

    assert rummy("verify", "--unsigned", saved("plain.json", sealed(events))).exit_code == 0
    why = f"Seat {seat} played {other.type}, but version 1 of easy plays {own.type}."
    # Neither leaving its version out, nor an unknown one before it, hides the move.
    unknown = forged(events, seq_of(events, "move_made"), "data.bot_version", 9)
    for log in (events, forged(events, seq, "data.bot_version", GONE), unknown):
        code, report, _ = verify(log)
        assert (code, report["first_bad"]) == (1, {"seq": seq, "why": why})


@pytest.mark.parametrize("version", [9, 0, "1", True, None, [1]])
def test_a_version_that_this_release_lacks_cannot_be_checked(rummy, saved, verify, version):
    events = ended(honest())
    seq = seq_of(events, "move_made")
    events = forged(events, seq, "data.bot_version", version)

    code, report, check = verify(events)
    assert (code, report["verdict"], check["status"]) == (2, "cannot_check", "not_checked")
    assert report["summary"].startswith(f"Cannot check from event {seq} on. This release does not")
    assert rummy("verify", "--unsigned", saved("plain.json", sealed(events))).exit_code == 0


def test_moves_of_a_hand_in_play_wait_for_its_secret(verify):
    table = honest()

    code, _, check = verify(table.events)
    assert (code, check["status"]) == (0, "not_checked")
    assert check["detail"].endswith("wait for their hand's secret: 6.")
    assert verify(ended(table))[2]["detail"].endswith(": 6 by version 1 of easy.")


def test_a_log_that_breaks_the_rules_passes_no_bots(verify):
    events = ended(honest())
    code, _, check = verify(forged(events, seq_of(events, "move_made"), "data.seat", 7))

    assert (code, check["status"]) == (1, "not_checked")


def test_a_fallback_must_be_the_move_drawn_by_lot_for_a_bot_that_does_fail(
    nobody, verify, monkeypatch
):
    me, game = nobody.guest(), GAMES["gin"]
    with monkeypatch.context() as patch:
        patch.setitem(game.bots, "easy", broken)
        match = me.create(bots=["easy"], options={"target": 1000})
        me.move(match, {"type": "discard", "card": me.move(match, "draw")["hand"]["newest"]})
    me.post(f"{path_of(match)}/resign")
    events = me.log(match)

    assert {move.get("fallback") for move in made(events) if move["by"] == "bot"} == {True}
    code, report, _ = verify(events)
    assert (code, report["summary"].endswith("failed, and here it does not.")) == (2, True)
    monkeypatch.setitem(game.bot_versions["easy"], 1, broken)
    code, _, check = verify(events)
    assert (code, check["status"]) == (0, "passed")
    assert "by the fallback for version 1 of easy" in check["detail"]


@pytest.mark.parametrize(
    ("marks", "by_lot", "code"),
    [
        ({"bot_version": 1, "fallback": True}, False, 1),
        ({"bot_version": 1}, True, 2),
        ({}, True, 0),
        ({}, False, 2),
    ],
    ids=["a false fallback", "not marked", "release 0.1.0", "release 0.1.0, not by lot"],
)
def test_a_faulty_bot_is_no_licence_for_any_move(verify, monkeypatch, marks, by_lot, code):
    monkeypatch.setitem(GAMES["gin"].bot_versions["easy"], 1, broken)
    table = honest(0)
    [move] = [m for m in (DRAW, TAKE) if (m == fallback_move(*seen(table))) == by_lot]
    step = referee.play(table.match, table.match.turn.seat, move, "bot", table.scribe.now)
    table.scribe.write(step._replace(data=step.data | marks))

    assert verify(ended(table))[0] == code


def test_auto_the_clock_and_a_stand_in_are_each_held_to_their_own_level(site, verify):
    service = site.service(RUMMY_BOT_SECONDS="20")
    with in_process(service) as nobody:
        me, leaver = nobody.guest(), nobody.guest()
        options = {"target": 1000, "turn_seconds": 1}
        match = leaver.join(me.create("rummy", seats=3, bots=["easy"], options=options))
        match = leaver.post(f"{path_of(match)}/resign")
        me.move(match, "auto")

        def clock_has_moved():
            loaded = load_match(service.db, SYSTEM, match["id"], Permission.SYSTEM)
            if loaded.match.turn.seat == 0 and loaded.match.seats[0].missed_turns:
                return True
            return overdue.act(service, loaded)

        eventually(clock_has_moved)
        me.post(f"{path_of(match)}/resign")
        events = me.log(match)

    hard = GAMES["rummy"].version_of("hard")
    assert {(move["seat"], move["by"], move["bot_version"]) for move in made(events)} == {
        (0, "auto", hard),
        (0, "clock", 1),
        (1, "bot", 1),
        (2, "bot", 1),
    }
    code, _, check = verify(events)
    assert (code, check["status"]) == (0, "passed")
    for name in ("version 1 of easy", "version 1 of medium", f"1 by version {hard} of hard"):
        assert name in check["detail"]
