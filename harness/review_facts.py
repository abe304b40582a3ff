"""Holding a review's reasons to the position, with none of the code that words them.

Each claim is a method named after its template. A template with no method fails the check.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import chain, combinations, count
from random import Random

from harness.house_rules import combination
from harness.played_hands import PlayedHand, play
from rummy_core.cards import JOKER
from rummy_core.game import LEVELS, Bot, Sight
from rummy_core.games import GAMES
from rummy_core.gin.melds import deadwood
from rummy_core.moves import BIG_GIN, DRAW, PUT_BACK, TAKE, Move, read_move
from rummy_core.refusals import Refusal
from rummy_core.review import Decision, Review
from rummy_core.rummy.bots.plans import best_plan
from rummy_core.rummy.melds import read_meld
from rummy_core.rummy.pack import value_of, without


def erratic(game: str, level: str = "medium", share: float = 0.3) -> Bot:
    """Makes the kinds of mistake that no bot does."""

    def bot(sight: Sight, rng: Random) -> Move:
        if rng.random() >= share:
            return GAMES[game].bots[level](sight, rng)
        legal = [read_move(move) for move in sight.view["legal_moves"]]
        kind = rng.choice(sorted({move.type for move in legal}))
        return rng.choice([move for move in legal if move.type == kind])

    return bot


def judged_reasons(hand: PlayedHand, review: Review) -> Iterator[tuple[Decision, str, bool]]:
    """For each claim made of a move that was not the best: its code, and whether it holds."""
    matches = {match.seq: match for _, match in hand.steps}
    for decision in review.decisions:
        if decision.played == decision.best:
            continue
        match, params = matches[decision.seq - 1], decision.reason.params
        facts = (_Gin if match.game.name == "gin" else _Rummy)(match.hand, decision, hand.steps)
        told = facts.names(params["played"], decision.played)
        told &= facts.names(params["better"], decision.best)
        alike = _said(params["played"]) == _said(params["better"])
        is_right = told and not alike and ("why" in params) == (decision.swings > 0)
        yield decision, decision.reason.code, is_right
        if why := params.get("why"):
            for claim in (why, *why["params"].get("more", ())):
                name, values = _said(claim)
                yield decision, claim["code"], bool(getattr(facts, name)(**values))


def _said(message):
    values = {name: value for name, value in message["params"].items() if name != "more"}
    return message["code"].rpartition(".")[2], values


def _is_meld(cards):
    try:
        return bool(read_meld(tuple(cards)))
    except Refusal:
        return False


class _Facts:
    def __init__(self, hand, decision, steps):
        self.hand, self.seat, self.steps = hand, decision.seat, steps
        self.played, self.best, self.seq = decision.played, decision.best, decision.seq
        self.held = hand.shown()[self.seat].cards
        self.mine, self.theirs = hand.play(self.played), hand.play(self.best)
        self.top = hand.pile[-1] if hand.pile else None

    def names(self, message, move):
        kind, values = _said(message)
        melds, listed = [], values.get("melds")
        while listed:
            melds.append(tuple(listed["params"]["cards"]))
            listed = listed["params"].get("others")
        card = self.hand.owed[0] if move == PUT_BACK else move.card or self.top
        on = None if move.meld is None else list(self.hand.table[move.meld].cards)
        return (
            kind == "_".join(filter(None, [move.type, move.end]))
            and values.get("card", [card]) == [card]
            and values.get("meld") == on
            and melds == list([move.cards] if move.cards else move.melds or ())
        )

    def threw(self, card):
        return self.played.type in ("discard", "knock") and self.played.card == card

    def estimate(self):
        return True

    def unseen(self):
        """What lies in the stock and in other hands."""
        others = [shown.cards for n, shown in enumerate(self.hand.shown()) if n != self.seat]
        return Counter([*self.hand.stock, *[card for cards in others for card in cards]])


class _Gin(_Facts):
    def count(self, hand):
        return deadwood(hand.held[self.seat])

    def by_taking(self, card, before, after):
        least = min(self.hand.play(TAKE).deadwood_after(self.seat).values())
        return (card, before, after) == (self.top, self.count(self.hand), least)

    def melds(self, cards, among):
        # Rummy has the same melds, but for its high ace.
        high_ace = {"K", "A"} <= {card[0] for card in cards}
        return _is_meld(cards) and not high_ace and set(cards) <= set(among)

    def completes(self, card, held):
        akin = [other for other in held if other[0] == card[0] or other[1] == card[1]]
        return any(self.melds((card, *two), (card, *held)) for two in combinations(akin, 2))

    def left_gin(self, card):
        return self.best == TAKE and self.left_low(card, self.count(self.hand), 0)

    def left_meld(self, card, cards, before, after):
        is_meld = card in cards and self.melds(cards, [*self.held, card])
        return is_meld and self.left_low(card, before, after)

    def left_low(self, card, before, after):
        return self.best == TAKE and after < before and self.by_taking(card, before, after)

    def took_no_lower(self, card, before, after):
        return self.played == TAKE and after >= before and self.by_taking(card, before, after)

    def took_no_meld(self, card):
        return (self.played, self.top) == (TAKE, card) and not self.completes(card, self.held)

    def bonuses(self, big_gin, gin):
        rules, gained = self.hand.rules, self.theirs.result.points - self.mine.result.points
        is_given = (big_gin, gin) == (rules.big_gin_bonus, rules.gin_bonus)
        return is_given and BIG_GIN in (self.played, self.best) and gained > 0

    def missed_gin(self, bonus):
        won, mine = self.theirs.result, self.mine.result
        is_gin = won.outcome in ("gin", "big_gin") and bonus in [line.points for line in won.lines]
        return is_gin and not (mine and mine.outcome in ("gin", "big_gin"))

    def let_it_die(self):
        return self.mine.result.outcome == "dead" and self.theirs.result.winner is not None

    def would_end(self, deadwood):
        return self.played_on() and self.count(self.theirs) == deadwood

    def played_on(self):
        return self.mine.turn is not None and self.best.type == "knock"

    def knocked(self, deadwood):
        is_knock = (self.played.type, self.best.type) == ("knock", "discard")
        return is_knock and self.count(self.mine) == deadwood > 0

    def broke_meld(self, card, cards, deadwood):
        is_kept = card in cards and self.melds(cards, without(self.held, [self.best.card]))
        return is_kept and self.more_deadwood(card, deadwood, self.count(self.theirs))

    def would_leave(self, deadwood):
        return self.count(self.mine) > self.count(self.theirs) == deadwood

    def more_deadwood(self, card, deadwood, against):
        return self.threw(card) and self.count(self.mine) == deadwood and self.would_leave(against)

    def fewer_outs(self, card, outs, against):
        shown = {
            match.hand.pile[-1]
            for _, match in self.steps
            if match.seq < self.seq and match.hand.pile
        }
        unseen = set(self.unseen()) - shown
        counts = [
            sum(self.completes(out, without(self.held, [move.card])) for out in unseen)
            for move in (self.played, self.best)
        ]
        return self.threw(card) and counts == [outs, against] and outs < against

    def wanted(self, card, other):
        return self.threw(card) and (self.best.type, self.best.card) == ("discard", other)


class _Rummy(_Facts):
    @property
    def has_opened(self):
        return self.seat in self.hand.owners

    def may(self, kind, card):
        return any((move.type, move.card) == (kind, card) for move in self.hand.legal_moves())

    def may_keep(self, cards, *, opened):
        plays = set(self.hand.play(TAKE).legal_moves()) - {PUT_BACK}
        return cards == [self.top] and plays and self.has_opened == opened

    def goes_out(self, hand):
        """The planner is only asked for a way; the referee says whether it is one."""
        if hand.turn and hand.turn.seat == self.seat:
            plan = best_plan(hand.position(self.seat))
            for move in chain.from_iterable(plan.steps if plan else ()):
                hand = hand.play(move)
            if hand.turn:
                hand = hand.play(Move("discard", hand.held[self.seat][0]))
        return not hand.held[self.seat]

    def left_out(self, cards):
        return (self.played, cards) == (DRAW, [self.top]) and self.goes_out(self.theirs)

    def left_opening(self, cards):
        return self.played == DRAW and self.may_keep(cards, opened=False)

    def left_play(self, cards):
        return self.played == DRAW and self.may_keep(cards, opened=True)

    def had_to_open(self, cards):
        return self.played == TAKE and self.may_keep(cards, opened=False)

    def had_to_play(self, cards):
        return self.played == TAKE and self.may_keep(cards, opened=True)

    def stayed_in(self):
        return self.goes_out(self.theirs) and self.stays_in()

    def stays_in(self):
        """In the turn as it was really played."""
        later = (match.hand for _, match in self.steps if match.seq >= self.seq)
        ended = next(hand for hand in later if not hand.turn or hand.turn.seat != self.seat)
        return ended.held[self.seat]

    def threw_joker(self):
        return self.threw(JOKER)

    def only_mine_fits(self, card):
        fits = _fitting(self.hand)
        return self.threw(card) and not (self.best.type == "discard" and self.best.card in fits)

    def frees_joker(self, card):
        return self.only_mine_fits(card) and self.may("swap_joker", card)

    def fits_table(self, card):
        return self.only_mine_fits(card) and self.may("lay_off", card)

    def fits_later(self, card, meld):
        is_there = tuple(meld) in [each.cards for each in self.hand.table]
        is_gone = card not in self.mine.held[self.seat] and not self.has_opened
        return is_there and is_gone and self.only_mine_fits(card) and card in _fits(tuple(meld))

    def held_on(self, points):
        is_early = self.played.type == "discard" and self.best.type != "discard"
        return is_early and value_of(self.mine.held[self.seat]) == points

    def would_shed(self, points):
        return value_of(self.held) - value_of(self.theirs.held[self.seat]) == points

    def would_swap(self):
        return self.theirs.held[self.seat].count(JOKER) > self.held.count(JOKER)

    def kept_dearer(self, points, against):
        is_last = self.hand.reshuffles == 2 and len(self.hand.stock) < len(self.hand.held)
        kept = [value_of(hand.held[self.seat]) for hand in (self.mine, self.theirs)]
        return is_last and kept == [points, against] and points > against

    def broke_meld(self, card, cards):
        is_kept = not without(tuple(cards), self.theirs.held[self.seat])
        return self.threw(card) and card in cards and _is_meld(cards) and is_kept

    def more_loose(self, card, loose, against):
        counts = [_fewest_loose(hand.held[self.seat]) for hand in (self.mine, self.theirs)]
        return self.threw(card) and counts == [loose, against] and loose > against

    def kept_twin(self, card):
        twins = [self.held.count(move.card) for move in (self.played, self.best)]
        return self.best == Move("discard", card) and twins == [1, 2] and card != JOKER

    def fewer_outs(self, card, outs, against):
        counts = [
            sum(n for out, n in self.unseen().items() if any(_melds_with(one, (*self.held, out))))
            for one in (card, self.best.card)
        ]
        return self.threw(card) and counts == [outs, against] and outs > against

    def opened(self):
        return (self.played.type, self.best.type) == ("open", "discard") and self.stays_in()

    def stranded(self, used, others):
        spent, needed = (
            (move.card,) if move.card else without(self.held, hand.held[self.seat])
            for move, hand in ((self.played, self.mine), (self.best, self.theirs))
        )
        is_short = without(needed, self.mine.held[self.seat])
        in_both = set(used) <= set(spent) & set(needed)
        return is_short and in_both and others and sorted(others) == sorted(without(needed, spent))

    def showed_joker(self):
        mine, theirs = (hand.held[self.seat].count(JOKER) for hand in (self.mine, self.theirs))
        is_spent = mine < self.held.count(JOKER) and JOKER not in self.hand.owed
        return is_spent and mine < theirs

    def gave_places(self, now, was):
        unseen = self.unseen()
        counts = [sum(unseen[card] for card in _fitting(h)) for h in (self.mine, self.theirs)]
        return counts == [now, was] and now > was


def _fitting(hand):
    return {card for meld in hand.table for card in _fits(meld.cards)}


@cache
def _fits(cards):
    meld = read_meld(cards)
    return {card for card, _ in meld.lay_offs if card != JOKER} | {
        card for _, freed_by in meld.jokers for card in freed_by
    }


def _melds_with(card, held):
    """Every meld of these cards that has this natural one."""
    rest = without(held, [card])
    for part in (0, 1):
        akin = [c for c in dict.fromkeys(rest) if c != JOKER and c[part] == card[part]]
        akin += [JOKER] * rest.count(JOKER)
        for size in range(2, len(akin) + 1):
            yield from (
                (card, *some) for some in combinations(akin, size) if _is_meld((card, *some))
            )


@cache
def _fewest_loose(held):
    card = next((card for card in held if card != JOKER), None)
    if card is None:
        return len(held)
    ways = [_fewest_loose(without(held, meld)) for meld in _melds_with(card, held)]
    return min([1 + _fewest_loose(without(held, [card])), *ways])


def varied_hands(game: str, seed: int) -> Iterator[PlayedHand]:
    """Careless and careful seats, at every size of table and under house rules."""
    for number in count():
        rng = Random(f"reasons {game} {seed} {number}")
        options = {"target": rng.choice([None, None, 40])}
        if game == "gin":
            seats, options = 2, options | (combination(number) if number % 2 else {})
        else:
            seats, options["opening"] = rng.choice([2, 2, 2, 3, 4, 6]), rng.choice([30, 40, 51])
        bots = [erratic(game, rng.choice(LEVELS), rng.choice([0, 0.1, 0.3])) for _ in range(seats)]
        yield from play(game, bots, options, f"reasons {seed} {number}")
