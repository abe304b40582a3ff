"""What must hold for every game at every table size. A new game is tested here by being listed."""

import json
import random
from collections import Counter
from functools import cache

import pytest

from harness.house_rules import combination
from harness.messages import english
from rummy_core.game import LEVELS
from rummy_core.games import GAMES
from rummy_core.messages import data_of
from rummy_core.moves import Move, read_move
from rummy_core.refusals import Refusal
from rummy_core.replay import replay
from rummy_core.rewind import rewind, span
from rummy_core.sight import Onlooker
from rummy_core.snapshot import from_snapshot, to_snapshot
from tests.support.matches import dealt

pytestmark = pytest.mark.parametrize(
    ("game", "seats", "house"),
    [(game.name, seats, None) for game in GAMES.values() for seats in game.seats]
    + [("gin", 2, house) for house in range(3)],
)

MOST_MOVES = 5000


@cache
def playouts(game, seats, house):
    """Hands of random and of sound play, each as its scribe and the match after every move.

    With a number for `house`, each hand has its own combination of house rules.
    """
    played = []
    for seed in range(12 // seats + 1):
        rules = {} if house is None else combination(f"{house} {seed}")
        scribe = dealt(game, seats, seed + 100 * (house or 0), target=1000, **rules)
        rng, onlooker = random.Random(seed), Onlooker()
        states, seen = [scribe.match], 0
        while scribe.match.hand_number == 1 and (match := scribe.match).turn:
            assert len(states) < MOST_MOVES, "the hand does not end"
            onlooker.watch(scribe.events[seen:])
            seen, seat = len(scribe.events), match.turn.seat
            if seed % 2:
                move = match.game.bots["medium"](onlooker.sight(match, seat), rng)
            else:
                move = rng.choice(match.hand.legal_moves())
            scribe.play(seat, move, "player")
            states.append(scribe.ended_hands.get(1, scribe.match))
        played.append((scribe, states))
    return played


def positions(game, seats, house, every=1):
    return [
        (scribe, match)
        for scribe, states in playouts(game, seats, house)
        for match in states[::every]
    ]


def with_unseen_cards_moved(match, seat, rng):
    """The same match, but for where the cards lie that `seat` cannot see, and for its secret."""
    saved = to_snapshot(match)
    hand, others = saved["hand"], [n for n in range(len(match.seats)) if n != seat]
    piles = [hand["stock"].split(), *(hand["held"][n].split() for n in others)]
    unseen = [card for pile in piles for card in pile]
    rng.shuffle(unseen)
    hand["stock"], *held = [" ".join(unseen.pop() for _ in pile) for pile in piles]
    for number, cards in zip(others, held, strict=True):
        hand["held"][number] = cards
    return from_snapshot(saved | {"secret": "00" * 32})


def test_every_hand_ends_with_a_working_that_adds_up(game, seats, house):
    for _, states in playouts(game, seats, house):
        result = states[-1].hand.result
        assert states[-1].hand.legal_moves() == []
        assert sum(line.points for line in result.lines) == result.points == sum(states[-1].scores)
        assert len(result.seats) == seats


def test_cards_are_conserved(game, seats, house):
    for _, match in positions(game, seats, house):
        hand = match.hand
        held = [card for shown in hand.shown() for card in shown.cards]
        table = [c for meld in match.game.view(hand, None).get("table", ()) for c in meld["cards"]]
        assert Counter([*held, *table, *hand.stock, *hand.pile]) == Counter(match.game.pack)


def test_every_offered_move_is_accepted_as_it_stands(game, seats, house):
    for _, match in positions(game, seats, house, every=3):
        offered = match.game.view(match.hand, match.turn.seat)["legal_moves"] if match.turn else []
        assert bool(offered) == bool(match.turn)
        for move in offered:
            assert match.hand.play(read_move(move)).last_move.move.to_json() == move


def test_a_one_card_move_that_is_not_offered_is_refused(game, seats, house):
    tried = [Move(kind) for kind in ("draw", "take", "put_back", "pass", "big_gin")]
    tried += [Move(kind, card) for kind in ("discard", "knock") for card in set(GAMES[game].pack)]
    for _, match in positions(game, seats, house, every=23):
        for move in set(tried) - set(match.hand.legal_moves()):
            with pytest.raises(Refusal):
                match.hand.play(move)


def test_replay_equals_live_play(game, seats, house):
    for scribe, states in playouts(game, seats, house):
        events = json.loads(json.dumps(scribe.events))
        folded = {match.seq: match for _, match in replay(events, scribe.secrets)}
        assert [folded[match.seq] for match in states] == states

        seqs = span(scribe.match, 1)
        steps = rewind(scribe.match, 1, scribe.secrets(1), events[seqs.start - 1 : seqs.stop - 1])
        rewound = {match.seq: match.hand for _, match in steps}
        assert [rewound[match.seq] for match in states] == [match.hand for match in states]


def test_a_snapshot_restores_the_same_match(game, seats, house):
    for _, match in positions(game, seats, house, every=2):
        restored = from_snapshot(json.loads(json.dumps(to_snapshot(match))))
        assert restored._replace(hand=None) == match._replace(hand=None)
        assert to_snapshot(restored) == to_snapshot(match)
        seat = match.turn.seat if match.turn else 0
        assert match.game.view(restored.hand, seat) == match.game.view(match.hand, seat)


def test_moving_the_unseen_cards_changes_no_view(game, seats, house):
    rng = random.Random(0)
    for _, match in positions(game, seats, house, every=5):
        for seat in (None, *range(seats)) if match.turn else ():
            moved = with_unseen_cards_moved(match, seat, rng)
            assert moved.hand != match.hand
            assert match.game.view(moved.hand, seat) == match.game.view(match.hand, seat)


def test_moving_the_unseen_cards_changes_no_bots_choice(game, seats, house):
    rng, rules = random.Random(0), GAMES[game]
    choosers = [*(rules.bots[level] for level in LEVELS), rules.advise]
    for scribe, match in positions(game, seats, house, every=17):
        if match.turn is None:
            continue
        onlooker, seat = Onlooker(scribe.events[: match.seq]), match.turn.seat
        choices = [
            [choose(onlooker.sight(world, seat), onlooker.randomness(world)) for choose in choosers]
            for world in (match, with_unseen_cards_moved(match, seat, rng))
        ]
        assert choices[0] == choices[1]
        *moves, advice = choices[0]
        assert advice.move == moves[-1]
        assert all(match.hand.play(move) != match.hand for move in moves)


def told(scribe, match, rng):
    """Each text that the seat on turn can be given: a hint, and the refusals of careless moves."""
    seat, pack = match.turn.seat, match.game.pack
    sight = Onlooker(scribe.events[: match.seq]).sight(match, seat)
    texts, held = [match.game.advise(sight, random.Random(0)).reason], sight.view["cards"]
    tried = [Move(kind) for kind in ("draw", "take", "put_back", "pass", "big_gin")]
    for card in (*rng.sample(held, min(len(held), 3)), rng.choice(pack)):
        some = (card, *rng.choices(held, k=2))
        tried += [Move("discard", card), Move("knock", card), Move("meld", cards=some)]
        tried += [Move(kind, card, rng.randrange(3)) for kind in ("lay_off", "swap_joker")]
        tried += [Move("open", melds=(some,))]
    for move in tried:
        try:
            match.hand.play(move)
        except Refusal as refusal:
            texts.append(refusal.detail)
    return texts


def test_every_text_follows_from_a_code_and_params_that_show_no_unseen_card(game, seats, house):
    for n, (scribe, match) in enumerate(positions(game, seats, house, every=19)):
        if match.turn:
            moved = with_unseen_cards_moved(match, match.turn.seat, random.Random(n))
            texts, others = (told(scribe, world, random.Random(n)) for world in (match, moved))
            assert list(map(data_of, texts)) == list(map(data_of, others))
            assert [english(**data_of(text)) for text in texts] == texts
    for _, states in playouts(game, seats, house):
        for line in states[-1].hand.result.lines:
            assert english(**data_of(line.text)) == line.text


def test_an_onlooker_sees_the_last_move_as_the_table_shows_it(game, seats, house):
    for scribe, states in playouts(game, seats, house):
        onlooker, seen = Onlooker(), 0
        for match in states[1:-1]:
            onlooker.watch(scribe.events[seen : match.seq])
            seen = match.seq
            assert onlooker.sight(match, 0).history[-1] == match.hand.last_move
