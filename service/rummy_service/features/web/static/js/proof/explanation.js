// How a deal is proved, in plain words.

import { h } from "../ui/dom.js";

const PARTS = {
  "The server promises first": [
    "Before anybody sits down, the server draws a secret for every hand and shows you their fingerprint. Other secrets would have another fingerprint, so it cannot change them unnoticed.",
  ],
  "Then your device cuts the pack": [
    "It keeps the fingerprint, and only then sends a random number of its own. The shuffle comes from the secret and every player’s number together. The server could not foresee yours, so it could not pick a secret that deals you bad cards.",
  ],
  "Afterwards your device shuffles again": [
    "When a hand ends, the server reveals that hand’s secret. Your device works out the whole shuffle by itself, follows every card, and compares them with the cards that it showed you.",
  ],
  "The server cannot take it back": [
    "It signs the log of the match, and enters the ending in a public ledger that anybody can watch. Your device checks both against the key that it first saw. An operator may have good reason to change that key; you are told the first time that a new one is used.",
  ],
  "What this does not prove": [
    "Whoever runs the server can see the cards during a hand, and could tell a player. Together with another player at your table, they could also pick among several deals.",
    "This check follows the cards. It does not judge the moves or the score, and it needs HTTPS and the browser in which you sat down.",
    "This page comes from the same server. To rely on none of its code, download the log from the replay: it holds your receipts, and the program “rummy verify” checks it, moves and scores included.",
  ],
};

export const explanation = () =>
  Object.entries(PARTS).map(([title, lines]) => [
    h("h3", title),
    lines.map((line) => h("p", line)),
  ]);
