"""Plays hands under our referee and OpenSpiel's at once, and compares what each allows."""

from collections import Counter
from random import Random
from typing import Any

import click
import pyspiel

from bench.gin_rivals import DRAW_STOCK, KNOCK, NUMBER, PASS_UPCARD, TAKE_UPCARD
from rummy_core.cards import PACK
from rummy_core.gin import GIN
from rummy_core.gin.hand import GinHand
from rummy_core.gin.masks import BIT
from rummy_core.gin.melds import deadwood
from rummy_core.moves import DRAW, PASS, TAKE, Move
from rummy_core.shuffle import deal

_ACTION = {DRAW: DRAW_STOCK, TAKE: TAKE_UPCARD, PASS: PASS_UPCARD}


def compare_hand(rng: Random, tally: Counter[str]) -> None:
    # OpenSpiel always offers the upcard, starts with seat 0, and drops its limit under Oklahoma.
    oklahoma = rng.random() < 0.5
    limit = 10 if oklahoma else rng.randrange(11)
    dealt = deal(PACK, rng.randbytes(32), 2, 10, 0)
    hand = GIN.start(dealt, {"upcard_offer": True, "oklahoma": oklahoma, "knock_limit": limit})
    game = pyspiel.load_game("gin_rummy", {"oklahoma": oklahoma, "knock_card": limit})
    state = game.new_initial_state()
    for card in (*dealt.held[0], *dealt.held[1], dealt.upcard):
        state.apply_action(NUMBER[card])
    while hand.turn:
        tally["positions"] += 1
        ours, theirs = _ours(hand), _theirs(hand, state, tally)
        if ours != theirs:
            raise click.ClickException(f"We allow {ours}, and OpenSpiel {theirs}, in:\n{state}")
        move = _choose(hand, rng)
        if move.type == "knock":
            return
        state.apply_action(NUMBER[move.card] if move.card else _ACTION[move])
        if move == DRAW:
            state.apply_action(NUMBER[hand.stock[0]])
        hand = hand.play(move)


def _ours(hand: GinHand) -> tuple[int, set[int]]:
    """The seat on turn, and its ways to pick up or else the cards that it may knock with."""
    legal = hand.legal_moves()
    if hand.turn.phase == "draw":
        return hand.turn.seat, {_ACTION[move] for move in legal}
    return hand.turn.seat, {NUMBER[move.card] for move in legal if move.type == "knock"}


def _theirs(hand: GinHand, state: Any, tally: Counter[str]) -> tuple[int, set[int]]:
    allowed = set(state.legal_actions())
    if hand.turn.phase == "draw":
        tally["in the offer"] += not hand.discards
        return state.current_player(), allowed
    knocks = set(state.child(KNOCK).legal_actions()) if KNOCK in allowed else set()
    seat, taken = state.current_player(), set()
    if hand.last_move.move == TAKE:
        taken = {NUMBER[hand.newest]}
    if not knocks:
        # OpenSpiel melds all eleven cards before it picks a discard, and so can miss the best one.
        # Its own count of the ten cards left is exact.
        cards = allowed - taken
        knocks = {c for c in cards if state.child(c).deadwood()[seat] <= state.knock_card()}
        tally["where OpenSpiel misses a knock that its own count allows"] += bool(knocks)
    tally["with a knock"] += bool(knocks - taken)
    tally["where only OpenSpiel lets the card just taken knock"] += bool(knocks & taken)
    return seat, knocks - taken


def _choose(hand: GinHand, rng: Random) -> Move:
    """Good enough to come near the limit, and slow to knock, so as to stay there."""
    legal, held = hand.legal_moves(), hand.held[hand.turn.seat]
    if hand.turn.phase == "draw":
        melds = deadwood(held | BIT[hand.pile[-1]]) <= deadwood(held)
        takes = TAKE in legal and (melds or rng.random() < 0.15)
        return TAKE if takes else next(move for move in legal if move != TAKE)
    if legal[-1].type == "knock" and rng.random() < 0.2:
        return legal[-1]
    after = hand.deadwood_after(hand.turn.seat)
    return Move("discard", min(after, key=after.get))


@click.command(help=__doc__)
@click.option("--hands", type=click.IntRange(1), default=1000, show_default=True)
@click.option("--seed", type=int, default=0, show_default=True)
def main(hands: int, seed: int) -> None:
    rng, tally = Random(seed), Counter[str]()
    for _ in range(hands):
        compare_hand(rng, tally)
    counts = ", ".join(f"{count:,} {what}" for what, count in tally.items())
    click.echo(f"The referees agree throughout {hands:,} hands: {counts}.")


if __name__ == "__main__":
    main()
