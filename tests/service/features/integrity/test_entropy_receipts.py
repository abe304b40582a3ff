"""Every change has a receipt, and a receipt shows up entropy that its holder did not add."""

import json

import pytest

from harness.apps import new_app
from harness.client import path_of, succeeded
from rummy_core import seating
from tests.support.sample_logs import Sitting, receipt, sealed


@pytest.fixture
def verify(rummy, saved):
    """The exit code, the report and its check of the entropy, if it has one."""

    def run(export, *receipts, flags=("--unsigned",)):
        held = ["--receipt", saved("r.json", *receipts)] if receipts else []
        result = rummy("verify", saved("m.json", export), *held, *flags, "--json")
        report = json.loads(result.stdout)
        checks = [check for check in report["checks"] if check["name"] == "entropy"]
        return result.exit_code, report, checks[0] if checks else None

    return run


def put(caller, match, what, body=None):
    return succeeded(caller.send("PUT", f"{path_of(match)}/{what}", body))


def given(table, holder="ann", **note):
    return receipt(table.events, table.match.seq) | {"holder": holder, **note}


def test_every_change_has_a_true_receipt_and_an_honest_room_passes_with_them_all(
    api, shared_site, verify, saved
):
    host, friend = api.guest(), api.guest()
    room = host.post("/matches", {"game": "rummy", "seats": 3, "autostart": False})
    at, invite = path_of(room), {"invite": room["invite"]}
    answers = [
        (host, room),
        (host, put(host, room, "entropy", {"entropy": "first"})),
        (friend, friend.post(f"{at}/seats", invite | {"entropy": "gone"})),
        (friend, succeeded(friend.send("DELETE", f"{at}/seats/1"))),
        (friend, friend.post(f"{at}/seats", invite | {"entropy": "removed"})),
        (host, succeeded(host.send("DELETE", f"{at}/seats/1"))),
        (friend, friend.post(f"{at}/seats", invite)),
        (host, put(host, room, "entropy", {"entropy": "second"})),
        (host, host.post(f"{at}/seats", {"bot": "easy"})),
        (host, put(host, room, "entropy", {"entropy": "second"})),
        (friend, put(friend, room, "presence")),
        (host, host.post(f"{at}/start")),
        (friend, friend.post(f"{at}/resign")),
        (host, host.post(f"{at}/resign")),
        (host, host.post(f"{at}/rematch")),
        (friend, friend.post(f"{at}/rematch")),
    ]
    app = new_app(api, shared_site)
    answers.append((app, app.post(f"{path_of(app.create())}/cancel")))
    key = ["--key", saved("keys.json", api.get("/keys"))]

    for caller, answer in answers:
        head = answer["receipt"]
        assert (head["match_id"], head["seq"]) == (answer["id"], answer["seq"])
        assert head["holder"] == (answer["creator"] if caller is app else caller.id)
    for caller, answer in answers[-2:]:
        assert verify(caller.get(f"{path_of(answer)}/export"), answer, flags=key)[0] == 0
    own = [answer for _, answer in answers if answer["id"] == room["id"]]
    code, report, check = verify(host.get(f"{at}/export"), *own, flags=key)
    assert (code, check["status"]) == (0, "passed")
    assert report["entropy"] == [
        {"seq": answers[7][1]["seq"], "seat": 0, "player": host.id, "entropy": "second"}
    ]
    assert "receipt" not in host.match(room)


def test_entropy_that_brings_the_deal_is_vouched_for_by_the_receipt_for_both(api, verify):
    me = api.guest()
    room = me.post("/matches", {"game": "gin", "bots": ["easy"], "deal_when": "entropy"})
    dealt = put(me, room, "entropy", {"entropy": "mine"})
    export = me.get(f"{path_of(room)}/export")

    assert dealt["hand"]
    assert verify(export, room["receipt"], dealt["receipt"])[2]["status"] == "passed"
    assert verify(export, room)[0] == 1


def test_later_entropy_in_the_holders_name_is_flagged_though_it_is_sealed(api, verify):
    me = api.guest()
    room = me.create(bots=["easy"], autostart=False)
    mine = put(me, room, "entropy", {"entropy": "mine"})
    theirs = put(me, room, "entropy", {"entropy": "the operator's"})
    started = me.post(f"{path_of(room)}/start")
    export = me.get(f"{path_of(room)}/export")

    for receipts in ([mine], [mine["receipt"]], [mine, started, export]):
        code, report, _ = verify(export, *receipts)
        assert (code, report["first_bad"]["seq"]) == (1, theirs["seq"])
        assert f"replaced the receipt holder's, of event {mine['seq']}" in report["summary"]


def reseat(table, seat=0):
    return table.do(seating.leave, 0).do(seating.seat_player, seat, "ann")


@pytest.mark.parametrize(
    ("cheat", "said"),
    [
        (lambda t: reseat(t).do(seating.add_entropy, 0, "fixed"), "replaced"),
        (lambda t: reseat(t), "again, without their entropy"),
        (lambda t: reseat(t.do(seating.leave, 1), 1).do(seating.add_entropy, 1, "tea"), "replaced"),
        (lambda t: t.do(seating.add_entropy, 0, "old"), "replaced"),
    ],
    ids=["reseated", "dropped", "moved to another seat", "an earlier one of their own"],
)
def test_no_way_round_a_receipt_passes(verify, cheat, said):
    table = Sitting()
    held = [given(table.do(seating.add_entropy, 0, text), entropy=text) for text in ("old", "tea")]
    seq = cheat(table).match.seq
    if not table.match.full:
        table.do(seating.seat_player, 0, "bob")

    code, report, check = verify(sealed(table.start().events), *held, given(table))
    assert (code, report["first_bad"]["seq"], said in check["detail"]) == (1, seq, True)


def test_entropy_in_the_name_of_a_holder_who_added_none_is_flagged(verify):
    table = Sitting()
    held = given(table)
    table.do(seating.add_entropy, 0, "fixed").start()

    code, _, check = verify(sealed(table.events), held, given(table))
    assert (code, "in the holder's name after their receipt" in check["detail"]) == (1, True)


@pytest.mark.parametrize("logged", [["fixed"], ["tea", "fixed"]])
def test_entropy_that_was_swapped_before_the_receipt_was_signed_is_flagged(verify, logged):
    table = Sitting()
    for text in logged:
        table.do(seating.add_entropy, 0, text)

    assert verify(sealed(table.start().events), given(table, entropy="tea"))[0] == 1


def test_what_others_do_to_their_own_entropy_and_seats_is_no_fault(verify):
    table = Sitting().do(seating.add_entropy, 1, "one").do(seating.add_entropy, 0, "tea")
    held = given(table, entropy="tea")
    table.do(seating.add_entropy, 1, "two")
    assert verify(sealed(table.events), held)[2]["status"] == "passed"

    table.do(seating.leave, 0).do(seating.seat_player, 0, "cat").do(seating.add_entropy, 0, "c")
    code, _, check = verify(sealed(table.start().events), held)
    assert (code, check["detail"]) == (0, "No holder has a seat.")


def test_an_earlier_export_names_no_holder_so_a_replacement_cannot_be_checked(verify):
    table = Sitting().do(seating.add_entropy, 0, "tea")
    earlier = sealed(table.events)
    assert verify(sealed(table.do(seating.add_entropy, 1, "bob's").events), earlier)[0] == 0

    code, report, _ = verify(sealed(table.do(seating.add_entropy, 0, "x").start().events), earlier)
    assert (code, "replaced seat 0's entropy of event 4" in report["summary"]) == (2, True)


@pytest.mark.parametrize("note", [{"holder": 7}, {"entropy": ["tea"]}, {"holder": "\ud800"}])
def test_a_receipt_with_a_malformed_note_is_refused(rummy, saved, note):
    table = Sitting()
    files = saved("m.json", sealed(table.events)), "--receipt", saved("r.json", given(table) | note)
    result = rummy("verify", *files)

    assert (result.exit_code, "Entry 1 is not a receipt" in result.stderr) == (2, True)


def test_it_says_whose_entropy_made_the_deal_and_whose_came_last(rummy, saved):
    table = Sitting().do(seating.add_entropy, 0, "gone").do(seating.add_entropy, 1, "rain")
    table.do(seating.add_entropy, 0, "tea").start()

    assert rummy("verify", "--unsigned", saved("m.json", sealed(table.events))).stdout.splitlines()[
        -2:
    ] == [
        '  event 5: seat 1, player bob: "rain"',
        '  event 6: seat 0, player ann: "tea"',
    ]
    bare = rummy("verify", "--unsigned", saved("m.json", sealed(Sitting().start().events)))
    assert "No player's entropy is in the deal" in bare.stdout
