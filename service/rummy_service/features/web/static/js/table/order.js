// The order of the player's cards: melds first and the rest sorted, until they arrange their own.

import { sorted } from "../cards/names.js";
import { pref } from "../ui/prefs.js";
import { keep, kept } from "../ui/storage.js";

const MOST_MATCHES = 20;

const orders = () => kept("orders") ?? [];

/** The player's own order in this hand, if they have made one. */
export const ownOrder = ({ match_id: id, number }) =>
  orders().find((order) => order.id === id && order.number === number)?.codes;

/** With no `codes`, the hand is sorted again. */
export function keepOrder({ match_id: id, number }, codes) {
  const others = orders().filter((order) => order.id !== id);
  keep("orders", [...others, { id, number, codes }].slice(-MOST_MATCHES));
}

/** In an order of the player's own, cards stay where they were put and new ones go last. */
export function inOrder(hand, own) {
  const { melds = [], loose = [] } = hand.arrangement ?? {};
  const rest = [...melds.flat(), ...sorted(loose, pref("order"))];
  const placed = (own ?? []).flatMap((code) =>
    rest.includes(code) ? rest.splice(rest.indexOf(code), 1) : [],
  );
  return [...placed, ...rest];
}

/** Held cards in groups, where each of `melds` whose cards lie together is a group to itself. */
export function grouped(cards, melds) {
  const spelt = (codes) => codes.toSorted().join();
  const unfound = [...melds];
  const groups = [];
  for (let at = 0; at < cards.length;) {
    const next = (meld) => cards.slice(at, at + meld.length);
    const found = unfound.findIndex(
      (meld) => spelt(meld) === spelt(next(meld).map(({ code }) => code)),
    );
    if (found >= 0) {
      groups.push({ cards: next(unfound.splice(found, 1)[0]), melded: true });
      at += groups.at(-1).cards.length;
    } else {
      if (groups.at(-1)?.melded !== false) groups.push({ cards: [], melded: false });
      groups.at(-1).cards.push(cards[at++]);
    }
  }
  return groups;
}
