"""Known deals. A test owns the database, so it reads the seed and finds entropy that suits."""

from itertools import combinations, count

from harness.client import in_process, path_of, seat_people, succeeded
from rummy_core import shuffle
from rummy_core.games import GAMES
from rummy_core.messages import data_of
from rummy_core.moves import DRAW, PASS, TAKE, Move, read_move
from rummy_core.rummy.view import view
from tests.support.rummy_tables import refusal


def rigged(server, nobody, game, suits_us=bool, seats=2, **body):
    """A match of people that seat 0 starts, the people, and what `suits_us` saw in the deal."""
    # Made in this process, a match has the same deals at every run of a test of this name.
    with in_process(server.site.service()) as seeded:
        match, people = seat_people(seeded, game, seats, autostart=False, **body)
    people = [person.at(nobody) for person in people]
    [(seed,)] = server.site.sql(f"SELECT seed FROM matches WHERE id = '{match['id']}'")
    secret, rules = shuffle.secret_of(seed, 1), GAMES[game]
    for entropy in map(str, count()):
        key = shuffle.hand_key(match["id"], 1, secret, [entropy] + [""] * (seats - 1))
        if shuffle.first_seat(key, seats) == 0:
            deal = shuffle.deal(rules.pack, key, seats, rules.cards_each, 0)
            if found := suits_us(rules.start(deal, match["options"])):
                break
    succeeded(people[0].send("PUT", f"{path_of(match)}/entropy", {"entropy": entropy}))
    return people[0].post(f"{path_of(match)}/start"), people, found


def knock_in_third_turn(hand):
    """Seat 0's three best discards, if the last is the first to allow a knock, and not gin."""
    thrown = []
    for turn in range(3):
        hand = hand.play(DRAW)
        after = hand.deadwood_after(0)
        thrown.append(min(after, key=after.get))
        if after[thrown[-1]] <= 10:
            return turn == 2 and after[thrown[-1]] > 0 and thrown
        hand = hand.play(Move("discard", thrown[-1])).play(DRAW)
        hand = hand.play(Move("discard", hand.newest))
    return None


def gin_at_once(hand):
    """The discard that goes gin after taking the upcard."""
    after = hand.play(TAKE).deadwood_after(0)
    return next((card for card, deadwood in after.items() if deadwood == 0), None)


def big_gin_soon(hand):
    """The moves after which seat 0 draws to big gin, if five turns of best discards get there."""
    moves = [PASS, PASS]
    hand = hand.play(PASS).play(PASS)
    for _ in range(5):
        hand = hand.play(DRAW)
        if hand.has_big_gin(0):
            return moves
        after = hand.deadwood_after(0)
        best = Move("discard", min(after, key=after.get))
        hand = hand.play(best).play(DRAW)
        moves += [DRAW, best, DRAW, Move("discard", hand.newest)]
        hand = hand.play(moves[-1])
    return None


def two_sets_and_a_joker(hand):
    """Two sets of three ten-point cards, none of which is also the upcard or the first draw."""
    held, coming = hand.held[0], (hand.pile[-1], hand.stock[0])
    sets = [sorted({card for card in held if card[0] == rank} - {"JK"}) for rank in "TJQK"]
    sets = [cards for cards in sets if len(cards) == 3 and not set(cards) & set(coming)]
    if held.count("JK") == 1 and "JK" not in coming:
        return next(combinations(sets, 2), None)
    return None


def run_and_a_joker(hand):
    """A run of three from seven up, which a joker fits at both ends, and a set to open with."""
    held = hand.held[0]
    runs = [[rank + suit for rank in "789"] for suit in "CDHS"]
    run = next((cards for cards in runs if set(cards) <= set(held)), None)
    kings = sorted({card for card in held if card[0] == "K"})[:3]
    return "JK" in held and run and len(kings) == 3 and (run, kings)


def stage(player, position):
    """Shows seat 0 a position of Rummy too rare to deal. The core judges the moves made in it."""

    def show(route):
        real = route.fetch().json()
        route.fulfill(json=real | view(position, 0) | {"turn": real["turn"] | {"phase": "play"}})

    def refuse(route):
        _, detail = refusal(position, read_move(route.request.post_data_json))
        route.fulfill(status=422, json={"detail": detail, **data_of(detail)})

    player.page.route("**/hands/1?*", show)
    player.page.route("**/moves", refuse)


def throws_what_it_draws(person, match):
    drawn = person.move(match, "draw")["hand"]["newest"]
    person.move(match, {"type": "discard", "card": drawn})
    return drawn
