// What cards are called, in writing and in speech, and the order in which they are laid out.

const RANKS = "A23456789TJQK";
const SUITS = "CDSH";
const RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king".split(" ");
const SUIT_WORDS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
// The selector after each sign asks for plain text, where a phone would show an emoji.
const SUIT_SIGNS = { C: "♣\ufe0e", D: "♦\ufe0e", H: "♥\ufe0e", S: "♠\ufe0e" };

export const JOKER = "JK";

export const rankSign = (card) => (card[0] === "T" ? "10" : card[0]);
export const written = (card) => (card === JOKER ? "joker" : rankSign(card) + SUIT_SIGNS[card[1]]);
export const spoken = (card) =>
  card === JOKER ? "joker" : `${RANK_WORDS[RANKS.indexOf(card[0])]} of ${SUIT_WORDS[card[1]]}`;

export function sorted(cards, order) {
  const [perRank, perSuit] = order === "rank" ? [4, 1] : [1, 13];
  const place = (card) =>
    card === JOKER ? 99 : perRank * RANKS.indexOf(card[0]) + perSuit * SUITS.indexOf(card[1]);
  return [...cards].sort((a, b) => place(a) - place(b));
}
