// Follows every card of a log's ended hands, from the shuffle on. It judges no move and no score.

import { fromHex, sha256, toHex } from "./crypto.js";
import { demand } from "./findings.js";
import { dealt, firstSeat, handKey, shuffled, stated, takeOut } from "./shuffle.js";

/** By seat: the `player` who sat there at the first deal, and the `entropy` that it used. */
export function seatsAtDeal(events) {
  const seats = Array.from({ length: events[0].data.seats }, () => ({ player: null, entropy: "" }));
  for (const { type, data } of events) {
    if (type === "hand_dealt") break;
    if (type === "entropy_added") seats[data.seat].entropy = data.entropy;
    if (type === "seat_taken" || type === "seat_left") {
      Object.assign(seats[data.seat], { player: data.player ?? null, entropy: "" });
    }
  }
  return seats;
}

/** For each ended hand, where its cards lay after each event: `{seq, hands, top}`. */
export async function endedHands(events) {
  const created = events[0].data;
  const entropy = seatsAtDeal(events).map((seat) => seat.entropy);
  const ended = [];
  let [promised, from, first] = [created.commitment];
  for (const [index, { type, data }] of events.entries()) {
    if (type === "hand_dealt") from ??= index;
    if (type !== "hand_ended") continue;
    const number = ended.length + 1;
    demand(
      toHex(await sha256(fromHex(data.secret))) === promised,
      `Hand ${number} was not shuffled with the secret that the server had promised.`,
    );
    const key = await handKey(created, number, data.secret, entropy);
    const isStated = number === 1 && created.deal?.hands;
    if (number > 1) first = (first + 1) % created.seats;
    else first = isStated ? created.deal.first_seat : firstSeat(key, created.seats);
    const deal = isStated ? stated(created, key) : dealt(created, key, first);
    const logged = events[from].data;
    demand(
      deal &&
        logged.hand === number &&
        logged.first_seat === first &&
        logged.upcard === deal.upcard,
      `Hand ${number} was not dealt as its shuffle says.`,
    );
    ended.push(follow(deal, key, events.slice(from, index + 1), number));
    [promised, from] = [data.secret];
  }
  return ended;
}

function follow({ hands, upcard, stock }, key, events, number) {
  const pile = [upcard];
  let reshuffles = 0;

  function play(held, { type, card, cards, melds }) {
    if (type === "draw") held.push(stock.shift());
    if (type === "take") held.push(pile.pop());
    if (type === "put_back") pile.push(held.pop());
    demand(
      [card, cards, melds].flat(2).every((played) => !played || takeOut(held, played)),
      `In hand ${number}, a card was played by somebody who did not hold it.`,
    );
    if (type === "discard" || type === "knock") pile.push(card);
    if (type === "swap_joker") held.push("JK");
  }

  return events.map(({ seq, type, data }) => {
    if (type === "move_made") play(hands[data.seat], data.move);
    if (type === "stock_reshuffled") {
      stock = shuffled(pile.splice(0, pile.length - 1), key, `reshuffle-${++reshuffles}`);
    }
    return { seq, hands: hands.map(spelt), top: pile.at(-1) ?? "" };
  });
}

/** Cards as one string, the same in any order. */
export const spelt = (cards) => [...cards].sort().join("");
