// The guided hand of each game: its deal, and what is said before each of the player's moves.
// The rival's cards leave it one sensible reply, and the review faults none of the moves advised.

import { written } from "../cards/names.js";

const cards = (text) => text.split(" ");
const listed = (text) => cards(text).map(written).join(" ");

/** `say` may depend on what the player has put together so far, and so may the cards to `mark`. */
const step = (move, say, mark = move.card ?? "") => ({ move, say, mark });

const KINGS = "KC KD JK";
const SPADES = "5S 6S 7S 8S";

export const LESSONS = {
  gin: {
    deal: {
      hands: [cards("4H 5H 6H 8C 8D JS QS KD 9H 2C"), cards("AC 2H 3D 3S 5S 6D 7H 9C JC QH")],
      upcard: "8S",
      stock: cards("KH TS"),
    },
    steps: [
      step(
        { type: "take" },
        `A turn starts with a new card. The ${listed("8S")} makes a set with your two eights, so tap the pile.`,
      ),
      step(
        { type: "discard", card: "KD" },
        `Cards in no meld are deadwood, and count against you. Tap the ${listed("KD")}, worth 10, then Discard.`,
      ),
      step({ type: "draw" }, "The pile is no use to you this time. Tap the stock to draw."),
      step(
        { type: "knock", card: "9H" },
        `A run! With deadwood of 10 or less you may knock, and end the hand. Tap the ${listed("9H")}, then Knock.`,
      ),
    ],
    moral: "The knocker scores the difference in deadwood, after the rival has laid off.",
  },
  rummy: {
    deal: {
      hands: [
        cards("KC KD 5S 6S 8S 2C 2D 2H 2S 8H 9H QS 5D"),
        cards("4H 5H 6H 7H JC JH JS AC 3C 6C 9D AS QD"),
      ],
      upcard: "4C",
      stock: cards("7S 9C JK"),
    },
    steps: [
      step({ type: "draw" }, "A turn starts with a new card. Tap the stock to draw."),
      step(
        { type: "discard", card: "QS" },
        `Your first melds must be worth 40, and yours make 34. End the turn: tap the ${listed("QS")}, then Discard.`,
      ),
      step(
        { type: "draw" },
        "Your rival has opened. A card from the pile must be played at once, so draw from the stock.",
      ),
      step(
        { type: "open" },
        ({ gathered }) =>
          gathered.length
            ? `That is 30. Now tap ${listed(SPADES)}, a run worth 26, and press Open.`
            : "A joker stands for any card, so you can open! Tap both kings and the joker, then Add meld.",
        ({ gathered }) => (gathered.length ? SPADES : KINGS),
      ),
      step(
        { type: "meld" },
        "Now that you have opened, any meld will do. Tap the four twos, then Meld.",
        "2C 2D 2H 2S",
      ),
      step(
        { type: "lay_off", card: "8H" },
        `You may add to anybody’s meld. Tap the ${listed("8H")}, then your rival’s run of hearts.`,
      ),
      step({ type: "lay_off", card: "9H" }, `Now the ${listed("9H")} fits there too. Lay it off.`),
      step({ type: "discard", card: "5D" }, "Discard your last card to go out, and win the hand."),
    ],
    moral: "Going out scores all that the rivals hold, and double in the turn in which you open.",
  },
};
