"""The page's proof of a deal, run in Node: on the vectors, and on what a lying server might say."""

import json
import shutil
import subprocess
from functools import partial
from hashlib import sha256, shake_256
from pathlib import Path

import pytest

from rummy_core import seating
from rummy_core.canonical import canonical
from rummy_core.chosen_deals import read_deal
from rummy_core.games import GAMES
from rummy_core.options import with_defaults
from rummy_core.replay import replay
from rummy_core.scribe import Scribe
from rummy_core.shuffle import secret_of
from rummy_service.features import web
from rummy_service.features.integrity.ledger.merkle import leaf_hash
from rummy_service.features.integrity.ledger.notes import Checkpoint, write_proof
from rummy_service.platform.keys.signing import SigningKey
from tests.support.forgery import rechained
from tests.support.sample_logs import (
    KEY,
    NOON,
    VECTORS,
    Sitting,
    copied,
    full_log,
    receipt,
    sealed,
    seq_of,
    vector,
)

pytestmark = pytest.mark.skipif(not shutil.which("node"), reason="Node is not installed")

PROOF = Path(web.__file__).with_name("static") / "js" / "proof"
OTHER_KEY = SigningKey(b"a key that no device has yet met")
CHECK = """async ({ id, answers, exported, number, keys }) => {
    id = witnessed(id, answers);
    const report = await checkHand(exported, { id, number }, seenOf(id), keys);
    forget(`seen.${id}`);
    return { ...verdictOf(report), findings: report.findings };
}"""
NOBODY_COULD = (
    "Your device has checked the deal: nobody could choose these cards, and none was swapped."
)


def in_node(function, cases):
    """What a JavaScript function, which sees all of the proof's exports, gives for each case."""
    names = (
        "crypto",
        "shake",
        "shuffle",
        "checks",
        "ledger",
        "verdict",
        "witness",
        "../ui/storage",
    )
    modules = json.dumps([(PROOF / f"{name}.js").resolve().as_uri() for name in names])
    script = f"""
        import {{ json }} from "node:stream/consumers";
        for (const url of {modules}) Object.assign(globalThis, await import(url));
        function witnessed(id, answers) {{
            for (const {{ sent, ...answer }} of answers) {{
                if (sent) witnessEntropy(id, sent);
                witnessAnswer(id, answer, sent);
            }}
            return id;
        }}
        const results = [];
        for (const each of await json(process.stdin)) results.push(await ({function})(each));
        console.log(JSON.stringify(results));
    """
    command = ["node", "--input-type=module", "--eval", script]
    done = subprocess.run(
        command, input=json.dumps(cases), capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def evening(events, seat=0):
    """An honest match as the device of `seat` met it, with the referee's own views."""
    created = events[0]["data"]
    secrets = {e["data"]["hand"]: e["data"]["secret"] for e in events if e["type"] == "hand_ended"}
    answers = []
    for event, match in replay(events, secrets.get):
        room = {
            "id": match.id,
            "commitment": created["commitment"],
            "status": match.status,
            "hand": match.hand_number or None,
            "you": seat,
            "seats": [{"player": each.player and {"id": each.player}} for each in match.seats],
        }
        answer = {"match": room}
        if match.hand:
            view = match.game.view(match.hand, seat)
            answer["hand"] = view | {"number": match.hand_number, "seq": match.seq}
        if event["type"] == "entropy_added" and event["data"]["seat"] == seat:
            answer |= {"sent": event["data"]["entropy"], "receipt": receipt(events, match.seq)}
        answers.append(answer)
    return copied(
        {
            "id": created["match_id"],
            "answers": answers,
            "exported": sealed(events),
            "number": len(secrets),
            "keys": [KEY.to_json()],
        }
    )


def gin_against(rival, *entropy):
    table = Sitting("gin", ("ann", rival))
    for seat, text in entropy:
        table.do(seating.add_entropy, seat, text)
    return table.start().finish().events


def proof_of(entry, index, size, key=KEY):
    """From RFC 6962's own definitions, over made-up neighbours."""
    leaves = [leaf_hash(canonical(entry) if at == index else b"%d" % at) for at in range(size)]

    def root_and_path(hashes, at):
        if len(hashes) == 1:
            return hashes[0], []
        half = 1 << (len(hashes) - 1).bit_length() - 1
        left, low = root_and_path(hashes[:half], at)
        right, high = root_and_path(hashes[half:], at - half)
        return sha256(b"\1" + left + right).digest(), [*low, right] if at < half else [*high, left]

    root, path = root_and_path(leaves, index)
    return write_proof(index, path, Checkpoint("rummy-ledger/a", size, root).signed_by(key))


def test_shake_256_agrees_with_the_standard_library_across_blocks():
    inputs = [list(range(length)) for length in (0, 36, 135, 136, 137, 255)]

    written = in_node(
        "(input) => { const bytes = shake256(input);"
        " return toHex(Array.from({ length: 300 }, () => bytes.next().value)); }",
        inputs,
    )

    assert written == [shake_256(bytes(each)).hexdigest(300) for each in inputs]


def test_the_worked_shuffles_come_out_the_same():
    lines = (VECTORS.parent / "shuffles.jsonl").read_text().splitlines()
    worked = [json.loads(line) for line in lines]

    dealt = in_node(
        """async (worked) => {
            const [seats, { hand, secret, entropy }] = [worked.entropy.length, worked];
            const key = await handKey(worked, hand, secret, entropy);
            const first = hand === 1 ? firstSeat(key, seats) : worked.first_seat;
            const cards = dealt({ ...worked, seats }, key, first);
            return { key: toHex(key), first_seat: first, ...cards };
        }""",
        worked,
    )

    assert dealt == [{name: each[name] for name in dealt[0]} for each in worked]


def test_every_card_of_the_worked_logs_lies_where_the_referee_showed_it():
    logs = [*(vector(path.stem) for path in sorted(VECTORS.glob("*.json"))), full_log("rummy")]

    reports = in_node(CHECK, [evening(events) for events in logs])

    for report in reports:
        statuses = {name: finding["status"] for name, finding in report["findings"].items()}
        assert statuses.pop("entropy") != "failed"
        assert statuses == dict.fromkeys(("record", "shuffle", "cards", "seal"), "passed")


def test_a_verdict_claims_only_what_this_device_can_know():
    alone = evening(gin_against("easy", (0, "mine")))
    watcher = evening(gin_against("easy", (0, "mine")), seat=1)
    late = copied(alone)
    del late["answers"][:3]
    replaced = evening(gin_against("easy", (0, "mine"), (0, "from my laptop")))
    del replaced["answers"][4]
    no_entropy = (
        "The cards fit the log, but that does not prove a fair deal: this device added no "
        "randomness to the shuffle, or no longer remembers it."
    )
    newer = copied(alone) | {"answers": []}
    newer["exported"]["events"][0]["data"]["rules"] = 99
    newer["exported"] = sealed(rechained(newer["exported"]["events"]))
    cases = [
        (alone, "good", NOBODY_COULD),
        (
            evening(gin_against("bob", (0, "mine"), (1, "his"))),
            "good",
            "the server alone could not",
        ),
        (watcher, "unsure", no_entropy),
        (alone | {"answers": []}, "unsure", no_entropy),
        # Its entropy went out before it had seen the commitment.
        (late, "unsure", no_entropy),
        (replaced, "unsure", "was taken out again before the deal"),
        (alone | {"answers": alone["answers"][:4]}, "unsure", "did not see this hand played"),
        (alone | {"keys": [KEY.to_json() | {"isRevoked": True}]}, "unsure", "key has leaked"),
        (alone | {"keys": [KEY.to_json() | {"isNew": True}]}, "unsure", "changed its signing key"),
        (newer, "unsure", "cannot check the deal: the log is in a form"),
        (alone | {"exported": {"format": "rummy-log/1"}}, "unsure", "cannot check the deal"),
    ]

    reports = in_node(CHECK, [case for case, _, _ in cases])

    for report, (_, tone, words) in zip(reports, cases, strict=True):
        assert (report["tone"], words in report["text"]) == (tone, True), report


@pytest.mark.parametrize(
    "asked",
    [
        {"seed": "example"},
        {
            "hands": [
                [rank + suit for rank in "2468Q" for suit in suits] for suits in ("CD", "HS")
            ],
            "upcard": "KS",
            "stock": ["JS", "3H"],
            "first_seat": 1,
        },
    ],
)
def test_a_chosen_deal_is_followed_and_never_called_fair(asked):
    deal = read_deal(GAMES["gin"], 2, asked)
    secrets = partial(secret_of, deal.seed or bytes(32))
    options = with_defaults(GAMES["gin"], {"target": 100})
    created = seating.create("m", "gin", 2, options, secrets(0), deal=deal.logged)
    table = Sitting()
    table.scribe = Scribe(created.match, secrets, NOON)
    table.scribe.write(created)
    table.do(seating.seat_player, 0, "ann").do(seating.seat_bot, 1, "easy").start().finish()

    [report] = in_node(CHECK, [evening(table.events)])

    assert table.match.hand_number > 1
    assert report["findings"]["cards"]["status"] == "passed"
    assert report["text"] == "This deal was chosen, so it was no fair shuffle."


def lies():
    """Each is a whole evening with one lie in it, and the words that must name it."""
    events = gin_against("easy", (0, "mine"))
    honest = evening(events)

    def logged(kind, field, value, **data):
        """The server rewrites its log, and signs it and the receipts again."""
        forged = copied(events)
        forged[seq_of(events, kind, **data) - 1]["data"][field] = value
        forged, told = rechained(forged), copied(honest)
        told["answers"][3]["receipt"] = receipt(forged, 4)
        return told | {"exported": sealed(forged)}

    def shown(at, *path, value):
        told = copied(honest)
        place = told["answers"][at]
        for step in path[:-1]:
            place = place[step]
        place[path[-1]] = value
        return told

    def exported(**fields):
        return honest | {"exported": honest["exported"] | fields}

    swapped = "was shown a card that the shuffle did not put there"
    yield shown(4, "hand", "cards", 0, value="JK"), swapped
    yield shown(9, "hand", "pile", "top", value="JK"), swapped
    yield shown(4, "hand", "arrangement", "loose", 0, value="JK"), swapped
    yield shown(-1, "hand", "result", "seats", 1, "left", value=["JK"]), swapped
    yield shown(6, "hand", "number", value=2), swapped
    yield shown(0, "match", "commitment", value="0" * 64), "changed its secrets"
    yield shown(2, "match", "you", value=1), "not seated as this device was shown"
    yield shown(4, "match", "seats", 1, "player", value={"id": "x"}), "not seated as"
    yield shown(3, "sent", value="what I really sent"), "left it out of the shuffle"
    yield shown(3, "receipt", "hash", value="0" * 64), "differs from a receipt"
    yield shown(3, "receipt", "signature", value="0" * 128), "signature on the log is false"
    yield logged("hand_ended", "secret", "0" * 64), "not shuffled with the secret"
    yield logged("hand_dealt", "upcard", "JK"), "not dealt as its shuffle says"
    first = events[4]["data"]["first_seat"]
    yield logged("hand_dealt", "first_seat", 1 - first), "not dealt as its shuffle says"
    thrown = {"type": "discard", "card": "JK"}
    yield logged("move_made", "move", thrown, type="discard"), "who did not hold it"
    yield honest | {"exported": sealed(events[:8])}, "does not reveal the secret"
    yield honest | {"id": "another", "answers": []}, "log of another match"
    yield exported(events=[*events[:5], events[5] | {"at": "now"}, *events[6:]]), "at entry 6"
    yield exported(seal=receipt(events, 4)), "signature on the log is false"
    yield exported(seal=sealed(events, OTHER_KEY)["seal"] | {"key_id": KEY.id}), "is false"
    yield exported(proof=proof_of({"another": "entry"}, 2, 5)), "public ledger is false"
    yield exported(events=events[:3], restores=[{}]), "went back to a backup"


def test_each_lie_is_named():
    told = list(lies())

    reports = in_node(CHECK, [case for case, _ in told])

    for report, (_, words) in zip(reports, told, strict=True):
        assert (report["tone"], words in report["text"]) == ("bad", True), (words, report)


def test_the_ledgers_proof_holds_for_its_own_place_and_signer_only():
    entry = {"hash": "ab", "match_id": "m", "seq": 9}
    places = [(index, size) for size in (1, 2, 3, 6, 7, 13) for index in range(size)]
    true = proof_of(entry, 4, 7)
    forged_note = true.replace("\n\n—", "\nan extension\n\n—")
    false = [true.replace("index 4", f"index {index}") for index in (3, 6, 7, 12)]
    proofs = [proof_of(entry, *place) for place in places]

    found = in_node(
        f"(proof) => checkInclusion(proof, {json.dumps(entry)}, [{json.dumps(KEY.to_json())}])"
        ".then(({ index, signer }) => [Number(index), Boolean(signer)], () => 'false')",
        [*proofs, proof_of(entry, 4, 7, OTHER_KEY), *false, forged_note, "nonsense"],
    )

    assert found == [*([index, True] for index, _ in places), [4, False], *["false"] * 6]


def test_what_is_kept_is_bounded_and_the_latest_matches_stay():
    answers = evening(gin_against("easy", (0, "mine")))["answers"]

    [(sizes, first, last)] = in_node(
        """(answers) => {
            const ids = Array.from({ length: 900 }, (_, number) => `m${number}`);
            for (const id of ids) {
                witnessed(id, answers.map((one) => ({ ...one, match: { ...one.match, id } })));
            }
            const stored = ids.map((id) => kept(`seen.${id}`));
            return [stored.filter(Boolean).map((seen) => JSON.stringify(seen).length),
                stored[0], stored.at(-1)];
        }""",
        [answers[:16]],
    )

    assert 490_000 < sum(sizes) <= 500_000
    assert (first, last["entropy"]) == (None, [{"text": "mine", "seat": 0, "accepted": True}])
