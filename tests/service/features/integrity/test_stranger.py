"""A verifier written from docs/log-format.md alone, to show that the page is enough."""

import json
from hashlib import sha256, shake_256
from pathlib import Path

import pytest
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

from harness.client import in_process, seat_people
from tests.core.chosen import chosen, played, stated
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


def shuffled(cards, key):
    below = stream(key, "deal")
    for i in range(len(cards) - 1, 0, -1):
        j = below(i + 1)
        cards[i], cards[j] = cards[j], cards[i]
    return cards


def deal(match, entropy, hand, secret, dealt):
    """Who would start a first hand, then the seats' cards, the upcard and the stock."""
    seats, chosen, facts = match["seats"], match.get("deal"), {"hand": hand, "secret": secret}
    if chosen != "seeded":
        facts |= {"entropy": entropy, "match_id": match["match_id"]}
    key = sha256(jcs(facts)).digest()
    pack, each = (PACK[:], 10) if match["game"] == "gin" else (PACK * 2 + ["JK"] * 4, 13)
    if isinstance(chosen, dict) and hand == 1:
        for cards in (*chosen["hands"], [chosen["upcard"]], chosen["stock"]):
            for card in cards:
                pack.remove(card)
        stock = chosen["stock"] + shuffled(pack, key)
        return (
            chosen["first_seat"],
            [cards[:] for cards in chosen["hands"]],
            chosen["upcard"],
            stock,
        )
    pack, end = shuffled(pack, key), seats * each
    hands = [pack[(seat - dealt["first_seat"]) % seats : end : seats] for seat in range(seats)]
    return stream(key, "first")(seats), hands, pack[end], pack[end + 1 :]


def check_cards(moves, hands, top, stock):
    """Until the stock runs out, each discard must be a card that its seat came by."""
    for made in moves:
        move, held = made["move"], hands[made["seat"]]
        if move["type"] == "draw" and not stock:
            return
        if move["type"] == "draw":
            held.append(stock.pop(0))
        elif move["type"] in ("take", "swap_joker"):
            held.append(top if move["type"] == "take" else "JK")
        elif move["type"] in ("discard", "knock"):
            top = move["card"]
            assert top in held
            held.remove(top)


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
    assert (match["rules"] == 3) == ("deal" in match)
    if "deal" in match:
        assert not {"rated", "rematch_of"} & match.keys()
        assert all(event["type"] != "entropy_added" for event in events)
    for kind, data in ((event["type"], event["data"]) for event in events):
        if kind in ("entropy_added", "seat_left"):
            entropy[data["seat"]] = data.get("entropy", "")
        elif kind == "hand_dealt":
            dealt = data
        elif kind == "hand_ended":
            assert sha256(bytes.fromhex(data["secret"])).hexdigest() == secret
            secret, hand = data["secret"], hand + 1
            first_seat, hands, upcard, stock = deal(match, entropy, hand, secret, dealt)
            if hand == 1:
                first = first_seat
            assert (dealt["first_seat"], dealt["upcard"]) == ((first + hand - 1) % seats, upcard)
            moves = [e["data"] for e in events if e["type"] == "move_made"]
            check_cards([m for m in moves if m["hand"] == hand], hands, upcard, stock)
    return hand


@pytest.mark.parametrize("name", sorted(path.stem for path in VECTORS.glob("*.json")))
def test_the_stranger_accepts_the_worked_logs(name):
    events = vector(name)

    assert check_export(sealed(events), KEY_LIST) == events[-2]["data"]["hand"]


@pytest.mark.parametrize("kind", ["seeded", "stated"])
@pytest.mark.parametrize(("game", "seats"), [("gin", 2), ("rummy", 3)])
def test_the_stranger_checks_a_chosen_deal(game, seats, kind):
    asked = {"seed": "né ♥"} if kind == "seeded" else stated(game, seats, first_seat=1)
    events = played(chosen(game, seats, asked, target=150), "medium").events

    assert check_export(sealed(events), KEY_LIST) == events[-2]["data"]["hand"] > 1
    other = "seeded" if kind == "stated" else stated(game, seats, first_seat=0)
    with pytest.raises(AssertionError):
        check_export(sealed(forged(events, 1, "data.deal", other)), KEY_LIST)


def test_the_stranger_gets_a_seeds_commitment():
    secret = sha256(b"rummy-deal/1\n" + "né ♥".encode()).digest()
    for _ in range(200):
        secret = sha256(secret).digest()

    assert chosen("gin", 2, {"seed": "né ♥"}).match.commitment == secret.hex()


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
