// The guided hand of each game: its deal, and what is said before each of the player's moves.
// The rival holds nothing that melds, so it can neither end the hand nor want the player's discards.

import { written } from "../cards/names.js";

const cards = (text) => text.split(" ");
const listed = (text) => cards(text).map(written).join(" ");

/** `say` may depend on what the player has put together so far, and so may the cards to `mark`. */
const step = (move, say, mark = move.card ?? "") => ({ move, say, mark });

const KINGS = "KC KD KH";
const SPADES = "5S 6S 7S 8S";
const DIAMONDS = "9D TD JK QD";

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
        cards("KC KD KH 3S 5S 6S 8S 9D TD QD JH 7H 2C"),
        cards("AC 3C 5C 8C QC 2D 4D 7D AH 6H 9H 2S JS"),
      ],
      upcard: "4C",
      stock: cards("7S TH JK AD 4S"),
    },
    steps: [
      step({ type: "draw" }, "A turn starts with a new card. Tap the stock to draw."),
      step(
        { type: "open" },
        ({ gathered }) =>
          gathered.length
            ? `Now tap ${listed(SPADES)}, a run worth 26, and press Open.`
            : "Your first melds must be worth 40 together. Tap the three kings, worth 30, then Add meld.",
        ({ gathered }) => (gathered.length ? SPADES : KINGS),
      ),
      step(
        { type: "discard", card: "JH" },
        `You have opened. A turn ends with a discard: tap the ${listed("JH")}, then Discard.`,
      ),
      step({ type: "draw" }, "A card from the pile must be played at once. Draw from the stock."),
      step(
        { type: "meld" },
        `A joker stands for any card, here the ${listed("JD")}. Tap the four marked cards, then Meld.`,
        DIAMONDS,
      ),
      step(
        { type: "discard", card: "7H" },
        `The ${listed("7H")} fits nothing. Tap it, then Discard.`,
      ),
      step({ type: "draw" }, "Two cards to go. Draw from the stock."),
      step(
        { type: "lay_off", card: "4S" },
        `You may add to any meld on the table. Tap the ${listed("4S")}, then your run of spades.`,
      ),
      step({ type: "lay_off", card: "3S" }, `Now the ${listed("3S")} fits there too. Lay it off.`),
      step({ type: "discard", card: "2C" }, "Discard your last card to go out, and win the hand."),
    ],
    moral: "Whoever goes out scores all that the rivals still hold.",
  },
};
