"""Whatever is selected or pressed, the table advises only what the rules allow."""

import json
import re
from random import Random

from rummy_core import shuffle
from rummy_core.games import GAMES

# Each position is given to the table's own `Turn`, with every card and some pairs selected in turn.
ADVICE = """async (hands) => {
    const main = document.querySelector("script[type=module]").src;
    const load = (name) => import(new URL(`table/${name}.js`, main));
    const [{ Turn }, { prompt }] = await Promise.all(["turn", "advice"].map(load));
    const toast = document.getElementById("toast");
    const text = (parts) => [parts].flat().map((part) => part.textContent ?? part).join("");
    const advice = JSON.parse(hands).map((hand) => {
        const feed = { settled: true, match: { options: { opening: 40 } }, play: async () => {} };
        const turn = new Turn(feed, () => {});
        turn.see(hand);
        const choices = [[], ...turn.cards.map((held) => [held]), turn.cards.slice(0, 2)];
        const presses = [
            () => turn.tapPile(),
            () => turn.advise(""),
            ...(hand.table ?? []).map((meld) => () => turn.tapMeld(meld)),
        ];
        return (hand.turn.phase === "draw" ? [[]] : choices).map((selected) => {
            const armed = selected.length === 1;
            const choose = () => Object.assign(turn, { selected, armed, options: [] });
            const toasts = presses.map((press) => {
                toast.textContent = "";
                choose();
                press();
                return toast.textContent;
            });
            return [choose().single, [...new Set([text(prompt(turn)), ...toasts])].join(" ")];
        });
    });
    return JSON.stringify(advice);
}"""
PLAYS = {"open", "meld", "lay_off", "swap_joker"}
ADVISES = {
    r"\b[Dd]raw\b": {"draw"},
    r"\b[Tt]ake the": {"take"},
    r"or pass\b": {"pass"},
    r"[Dd]iscard": {"discard"},
    r"put it back": {"put_back"},
    r"can knock|can go gin|Press Knock|Press Gin": {"knock"},
    r"can open": {"open"},
    r"for a meld|Select a meld": {"open", "meld"},
    r"Play .*to the table": PLAYS,
    r"Tap a marked meld|then the meld": {"lay_off", "swap_joker"},
}
ADVISES_OF_THE_CARD = {
    r"again to discard|Discard it|Discard the": {"discard"},
    r"Press Knock|Press Gin": {"knock"},
    r"Tap a marked meld": {"lay_off", "swap_joker"},
}


def positions(game, options, seed):
    """The mover's views of a hand in which any kind of move may be made, and most are sensible."""
    rules, rng = GAMES[game], Random(seed)
    hand = rules.start(shuffle.deal(rules.pack, rng.randbytes(32), 2, rules.cards_each, 0), options)
    while hand.turn:
        legal = hand.legal_moves()
        view = rules.view(hand, hand.turn.seat)
        yield view | {"number": 1}
        kind = rng.choice(sorted({move.type for move in legal} - {"knock", "big_gin"}))
        moves = [move for move in legal if move.type == kind]
        after = view.get("deadwood_after")
        best = min(moves, key=lambda move: after[move.card]) if after else rng.choice(moves)
        hand = hand.play(best)


def test_no_prompt_or_notice_advises_a_move_that_is_not_legal(visit):
    house_rules = {"upcard_offer": True, "big_gin_bonus": 31}
    hands = [hand for seed in range(6) for hand in positions("gin", house_rules, seed)]
    hands += [hand for seed in range(4) for hand in positions("rummy", {}, seed)]
    player = visit()
    player.page.goto("/#/nowhere")

    said, heard = json.loads(player.page.evaluate(ADVICE, json.dumps(hands))), set()
    for hand, choices in zip(hands, said, strict=True):
        for card, words in choices:
            of_card = [move for move in hand["legal_moves"] if move.get("card") == card]
            for advice, legal in ((ADVISES, hand["legal_moves"]), (ADVISES_OF_THE_CARD, of_card)):
                for pattern in filter(lambda pattern: re.search(pattern, words), advice):
                    assert advice[pattern] & {move["type"] for move in legal}, (words, card, hand)
                    heard.add(pattern)
            assert "play on" not in words or hand["stock"] > 2
    assert heard == {*ADVISES, *ADVISES_OF_THE_CARD}
