"""A verifier written from docs/log-format.md alone, to show that the page is enough."""

import json
from hashlib import sha256, shake_256
from pathlib import Path

import pytest
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

from harness.client import in_process, seat_people
from tests.support.forgery import changed, forged
from tests.support.sample_logs import KEY, VECTORS, full_log, sealed, vector

KEY_LIST = {"items": [{"id": KEY.id, "public_key": KEY.public_key}]}
PACK = [rank + suit for suit in "CDHS" for rank in "A23456789TJQK"]


def jcs(value):
    return json.dumps(value, sort_keys=True, separators=(",", ":"), ensure_ascii=False).encode()


def stream(key, label):
    data = shake_256(key + label.encode()).digest(4096)
    words = (int.from_bytes(data[i : i + 4], "big") for i in range(0, len(data), 4))
    return lambda m: next(word for word in words if word < 2**32 - 2**32 % m) % m


def check_signature(signed, prefix, facts, keys):
    public = next(
        bytes.fromhex(k["public_key"]) for k in keys["items"] if k["id"] == signed["key_id"]
    )
    assert sha256(public).hexdigest()[:16] == signed["key_id"]
    message = prefix + b"\n" + jcs({name: signed[name] for name in facts})
    Ed25519PublicKey.from_public_bytes(public).verify(bytes.fromhex(signed["signature"]), message)


def check_export(export, keys):
    """Returns how many deals it checked."""
    events, previous = export["events"], bytes(32)
    for seq, event in enumerate(events, 1):
        previous = sha256(previous + jcs({k: v for k, v in event.items() if k != "hash"})).digest()
        assert (event["seq"], event["hash"]) == (seq, previous.hex())

    match, seal = events[0]["data"], export["seal"]
    assert [seal["match_id"], seal["seq"], seal["hash"]] == [match["match_id"], seq, previous.hex()]
    check_signature(seal, b"rummy-head/1", ("hash", "match_id", "seq"), keys)

    seats, secret, hand = match["seats"], match["commitment"], 0
    entropy = [""] * seats
    for kind, data in ((event["type"], event["data"]) for event in events):
        if kind in ("entropy_added", "seat_left"):
            entropy[data["seat"]] = data.get("entropy", "")
        elif kind == "hand_dealt":
            dealt = data
        elif kind == "hand_ended":
            assert sha256(bytes.fromhex(data["secret"])).hexdigest() == secret
            secret, hand = data["secret"], hand + 1
            facts = {"entropy": entropy, "hand": hand, "match_id": match["match_id"]}
            key = sha256(jcs(facts | {"secret": secret})).digest()
            pack, each = (PACK[:], 10) if match["game"] == "gin" else (PACK * 2 + ["JK"] * 4, 13)
            below = stream(key, "deal")
            for i in range(len(pack) - 1, 0, -1):
                j = below(i + 1)
                pack[i], pack[j] = pack[j], pack[i]
            if hand == 1:
                first = stream(key, "first")(seats)
            assert dealt["first_seat"] == (first + hand - 1) % seats
            assert dealt["upcard"] == pack[seats * each]
    return hand


@pytest.mark.parametrize("name", sorted(path.stem for path in VECTORS.glob("*.json")))
def test_the_stranger_accepts_the_worked_logs(name):
    events = vector(name)

    assert check_export(sealed(events), KEY_LIST) == events[-2]["data"]["hand"]


def test_the_stranger_catches_a_broken_chain_deal_or_seal():
    events = full_log("gin")

    for export in (
        sealed(changed(events, 2, "data.player", "eve")),
        sealed(forged(events, 6, "data.entropy", "coffee")),
        sealed(events) | {"seal": sealed(events)["seal"] | {"signature": "00" * 64}},
    ):
        with pytest.raises((AssertionError, InvalidSignature)):
            check_export(export, KEY_LIST)


def test_the_stranger_accepts_the_services_export_and_checkpoint(site, rummy):
    with in_process(site.service()) as nobody:
        match, [ann, _] = seat_people(nobody, "rummy", autostart=False)
        path = f"/matches/{match['id']}"
        assert ann.send("PUT", f"{path}/entropy", {"entropy": 'a "b" \\ c'}).is_success
        ann.post(f"{path}/start")
        ann.post(f"{path}/resign")
        export, keys = ann.get(f"{path}/export"), nobody.get("/keys")
    rummy("audit", "--checkpoint", "cp", on=site)
    *lines, last = map(json.loads, Path("cp").read_text().splitlines())

    assert check_export(export, keys) == 1
    assert lines[1:] == [{name: export["seal"][name] for name in ("match_id", "seq", "hash")}]
    assert last["digest"] == sha256(b"".join(jcs(line) + b"\n" for line in lines)).hexdigest()
    check_signature(last, b"rummy-checkpoint/1", ["digest"], keys)
