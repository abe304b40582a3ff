// A hand's deal, worked out from its secret as docs/log-format.md has it.

import { canonical, joined, sha256 } from "./crypto.js";
import { shake256 } from "./shake.js";

const PACK = [..."CDHS"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));

export const PACKS = {
  gin: { cards: PACK, each: 10 },
  rummy: { cards: [...PACK, ...PACK, "JK", "JK", "JK", "JK"], each: 13 },
};

/** `created` is the data of the log's first event, and `entropy` has a string for each seat. */
export function handKey({ match_id: id, deal }, hand, secret, entropy) {
  const facts = deal === "seeded" ? { hand, secret } : { entropy, hand, match_id: id, secret };
  return sha256(canonical(facts));
}

/** Gives the stream's `below`. */
function stream(key, label) {
  const bytes = shake256(joined(key, label));
  return (bound) => {
    for (;;) {
      const word = [0, 1, 2, 3].reduce((sum) => 256 * sum + bytes.next().value, 0);
      if (word < 2 ** 32 - (2 ** 32 % bound)) return word % bound;
    }
  };
}

export function shuffled(cards, key, label) {
  const [order, below] = [[...cards], stream(key, label)];
  for (let i = order.length - 1; i > 0; i--) {
    const j = below(i + 1);
    [order[i], order[j]] = [order[j], order[i]];
  }
  return order;
}

export const firstSeat = (key, seats) => stream(key, "first")(seats);

/** The stock has its top card first. */
export function dealt({ game, seats }, key, first) {
  const stock = shuffled(PACKS[game].cards, key, "deal");
  const hands = Array.from({ length: seats }, () => []);
  for (let i = 0; i < seats * PACKS[game].each; i++) hands[(first + i) % seats].push(stock.shift());
  return { hands, upcard: stock.shift(), stock };
}

/** Whether it was there to take out. */
export function takeOut(cards, card) {
  const at = cards.indexOf(card);
  if (at >= 0) cards.splice(at, 1);
  return at >= 0;
}

/** A first hand whose cards were named. Null if the pack does not hold them. */
export function stated({ game, deal: { hands, upcard, stock } }, key) {
  const rest = [...PACKS[game].cards];
  if (![...hands.flat(), upcard, ...stock].every((card) => takeOut(rest, card))) return null;
  return {
    hands: structuredClone(hands),
    upcard,
    stock: [...stock, ...shuffled(rest, key, "deal")],
  };
}
