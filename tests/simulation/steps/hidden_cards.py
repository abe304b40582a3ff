"""Nobody is shown a card, or a hand's secret, before they may know it.

What each reader was told is kept, and is judged at the end by the hands' replays.
"""

import json
import re
from collections import defaultdict

from tests.simulation.registry import final, observer, step
from tests.simulation.steps.matches import Matches, a_match, all_logs, members_of, path_of
from tests.simulation.world import ms_of

# A token is random text, in which something like a card can stand between two hyphens.
_CARD = re.compile(r"(?<![\w-])(?:(?:[A2-9TJQK]|10)[CDHS♣♦♥♠]|JK)(?![\w-])")
_PLAIN = str.maketrans("♣♦♥♠", "CDHS")
_DIGEST = re.compile("[0-9a-f]{64}")
_PATH = re.compile(r"/v1/matches/(\w+)(?:/hands/(\d+))?")
_EVERYBODY = "everybody"


class _Heard:
    def __init__(self):
        self.cards = defaultdict(dict)
        """By match, and then by (hand, reader, card): when and where it was first shown."""
        self.digests = {}
        self.stored = defaultdict(dict)
        """By match, and then by its latest seq: when that was first found in the database."""


def _happened(world, match_id, event):
    """A log that grew while the clock was fast stays ahead of it, and cannot say when."""
    if (stamped := ms_of(event["at"])) <= world.now:
        return stamped
    stored = world.own(_Heard).stored[match_id]
    return min(at for seq, at in stored.items() if seq >= event["seq"])


def _cards_in(value):
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return {card.translate(_PLAIN).replace("10", "T") for card in _CARD.findall(text)}


def _cards_by_hand(value, hand):
    """Each (hand, card). The hand is None where the answer does not say."""
    if isinstance(value, str):
        yield from ((hand, card) for card in _cards_in(value))
    elif isinstance(value, list):
        for each in value:
            yield from _cards_by_hand(each, hand)
    elif isinstance(value, dict):
        if "stock" in value:
            hand = value.get("number", hand)
        elif "hash" in value and "data" in value:
            hand = 1 if value["type"] == "match_created" else value["data"].get("hand", hand)
        yield from _cards_by_hand(list(value.values()), hand)


@step(weight=2)
def look_over_shoulders(world):
    """Every kind of reader reads a hand in play, and tries one other way to its cards."""
    match = a_match(world, "playing")
    at, watch = path_of(match), world.own(Matches)[match["id"]].keys.get("watch")
    hand = f"{at}/hands/{match['hand']}"
    ways = [
        (hand, {"at": match["seq"] - 1}),
        (f"{at}/events", {"after": max(match["seq"] - 3, 0), "view": "true"}),
        *((f"{hand}/{tail}", {}) for tail in ("hint", "replay", "review", "moves", "deal")),
        *((f"{at}/{tail}", {}) for tail in ("hands", "export", "audit")),
    ]
    members = [world.players[each] for each in sorted(members_of(match) & world.players.keys())]
    for who in (*members, *world.apps, world.auditor, world.nobody):
        key = {"watch": watch} if watch and who is world.nobody else {}
        for path, params in ((f"{at}/hands/current", {}), world.rng.choice(ways)):
            world.call(who, "GET", path, **params, **key)


@observer
def remember_what_was_shown(world, answer):
    heard, where = world.own(_Heard), (answer.at, str(answer))
    for match_id, seq in world.site.sql("SELECT id, seq FROM matches"):
        heard.stored[match_id].setdefault(seq, answer.at)
    for digest in _DIGEST.findall(answer.text):
        heard.digests.setdefault(digest, where)
    path, body = answer.request.url.path, answer.body
    if path.startswith(("/v1/analysis/", "/v1/messages")) or not _CARD.search(answer.text):
        return
    if answer.ok and answer.operation == "exportTournament":
        assert all(log["events"][-1]["type"] == "match_ended" for log in body["matches"])
        body = body | {"matches": []}
        assert not _cards_in(body), f"{answer} names a card outside its matches"
        return
    named = _PATH.match(path)
    sent = _cards_in(answer.request.content.decode())
    if not named:
        assert _cards_in(answer.text) <= sent, f"{answer} names a card"
        return
    if answer.ok and answer.operation == "getHint":
        # Its reason lists cards that would help, wherever they are.
        body = body["move"]
    for hand, card in _cards_by_hand(body, named[2] and int(named[2])):
        if card not in sent:
            heard.cards[named[1]].setdefault((hand, answer.reader.id, card), where)


def _learnt(world, match_id, log, hand):
    """When each seated player, or everybody, could first know each card of a hand."""
    seated = {e["data"]["seat"]: e["data"].get("player") for e in log if e["type"] == "seat_taken"}
    stated = _cards_in(log[0]["data"].get("deal")) if hand == 1 else ()
    learnt = {(_EVERYBODY, card): 0 for card in stated}
    for each in world.pages(world.auditor, f"/matches/{match_id}/hands/{hand}/replay", limit=1000):
        event, table = each["event"], each["table"]
        if event["type"] == "seat_resigned":
            del seated[event["data"]["seat"]]
        seen = [(seated.get(held["seat"]), held["cards"]) for held in table["hands"]]
        for who, cards in [*seen, (_EVERYBODY, [table["pile_cards"], table.get("table")])]:
            for card in _cards_in(cards) if who else ():
                learnt.setdefault((who, card), _happened(world, match_id, event))
    return learnt


@final
def nobody_saw_the_secret_of_a_hand_in_play(world):
    endings = [
        (_happened(world, match_id, event), event["data"]["secret"])
        for match_id, log in all_logs(world).items()
        for event in log
        if event["type"] == "hand_ended"
    ]
    # Matches with one seed share their secrets, which the first to end gives away.
    first = {secret: at for at, secret in sorted(endings, reverse=True)}
    for secret, ended_at in first.items():
        at, where = world.own(_Heard).digests[secret]
        assert at >= ended_at, f"{where} shows the secret of a hand in play"


@final
def nobody_saw_a_hidden_card(world):
    heard = world.own(_Heard)
    for match_id, log in all_logs(world).items():
        endings = [event for event in log if event["type"] == "hand_ended"]
        ended_at = {event["data"]["hand"]: _happened(world, match_id, event) for event in endings}
        learnt = {}
        for (hand, reader, card), (at, where) in list(heard.cards[match_id].items()):
            hand = hand or min((n for n, end in ended_at.items() if at < end), default=None)
            if at >= ended_at.get(hand, 0):
                continue
            if hand not in learnt:
                learnt[hand] = _learnt(world, match_id, log, hand)
            since = min(learnt[hand].get((who, card), at + 1) for who in (reader, _EVERYBODY))
            assert since <= at, f"{where} shows {card}, a hidden card of hand {hand}"
