// The words of the help dialog. They explain the rules; only the API applies them.

import { ginRules } from "./gin-rules.js";

export const GUIDES = {
  gin: {
    aim: "Turn your ten cards into sets and runs, and knock while your rival still holds more loose points than you.",
    examples: { "A set": "8C 8D 8S", "A run": "4H 5H 6H 7H", "Deadwood of 13": "AS 2D KC" },
    rules: ginRules,
    words: {
      Upcard: "The card that is turned up at the deal, to start the pile.",
      Set: "Three or four cards of one rank.",
      Run: "Three or more cards of one suit in order. The ace is low only.",
      Meld: "A set or a run. A card counts in one meld only.",
      Deadwood: "The cards in no meld: an ace is 1, a court card 10, and the rest their number.",
      "Lay off": "Add a loose card to one of the knocker’s melds, so that it does not count.",
    },
    tips: [
      "Take from the pile only to finish a meld: your rival sees what you take.",
      "Middle cards join more runs than aces and kings do.",
      "Let go of high pairs after the first few turns.",
      "Knock early. Late in the hand, a knock with much deadwood invites an undercut.",
    ],
  },
  rummy: {
    aim: "Be the first to get rid of all thirteen cards, by laying melds on the table and adding to anybody’s.",
    examples: {
      "A set worth 30": "KC KD KH",
      "A run worth 18": "5S JK 7S",
      "Ace high": "QD KD AD",
    },
    rules: () => [
      "Two to six play, with two packs and four jokers. Start each turn by drawing from the stock or taking the top of the pile, and end it by discarding any card.",
      "Your first play is the opening: one or more melds worth 40 together (or 30 or 51, as the room says). Any worth will do if it leaves you one card or none.",
      "Once you have opened, in that same turn too, you may lay melds, lay off on any meld, and swap a joker for the card that it stands for.",
      "A card taken from the pile is owed, and so is a joker that you free: it must go to the table in this turn. A play that would make that impossible is refused.",
      "You may put a taken card back as your very next move. After three times, you must draw.",
      "A meld needs two natural cards. The order in which you select a run fixes what its joker stands for.",
      "Going out scores all that the rivals hold: ace 11, court cards 10, joker 20, the rest their number. Opening and going out in one turn scores double.",
      "The pile is shuffled into a new stock twice at most. When that runs out, the lightest hand wins; a tie is dealt again.",
    ],
    words: {
      Set: "Three or four cards of one rank, with no suit twice.",
      Run: "Three or more cards of one suit in order. The ace is low or high, never in the middle.",
      Opening:
        "Your first melds. An ace is worth 11, but 1 in A-2-3; a joker is worth the card that it stands for.",
      Owed: "A card that must go to the table before you can discard.",
      "Lay off": "Add one card to a meld on the table: select the card, then the meld.",
      Deadwood: "What your hand would still count after you laid every meld in it.",
      "Hand Rummy": "Going out in the turn in which you open.",
    },
    tips: [
      "High cards open sooner. Once you have opened, they are the first to throw.",
      "Look at the table before you discard: the next player may be able to lay your card off.",
      "A joker in hand costs 20. Play it when a rival is down to a few cards.",
      "Keep cards that fit melds on the table; they are as good as gone.",
    ],
  },
};

export const CONTROLS = {
  "Tap or click":
    "The stock draws, the pile takes. A card is selected, and thrown by a second tap, unless you could knock or lay it off.",
  "Tab, ← →":
    "Move between controls, and along your cards. Enter or Space presses the one in focus.",
  "Drag, Shift ← →": "Move a card within your hand. Sort, or S, puts the hand in order again.",
  "D, T": "Draw from the stock; take from the pile.",
  "P, B": "Where the rules of Gin allow it: pass the upcard; go big gin.",
  "K, H":
    "Knock with the card that is selected or in focus; ask for a hint, which Enter then plays.",
  Escape: "Clear the selection, and let go of the focus.",
  "Enter, Space": "With nothing selected or in focus, the computer plays this step for you.",
};
