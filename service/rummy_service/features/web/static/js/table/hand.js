// The player's own cards, with melds underlined, in two rows where the screen is narrow.

import { card } from "../cards/card.js";
import { h } from "../ui/dom.js";
import { guidance } from "./guided.js";
import { grouped } from "./order.js";

const MOST_IN_ONE_ROW = 7;

export function ownHand(turn) {
  const all = turn.inHand;
  const groups = grouped(all, turn.hand.arrangement.melds);

  const newest = all.findLast((held) => held.code === turn.hand.newest);
  const owed = new Set();
  for (const code of turn.isMine ? (turn.hand.owed ?? []) : []) {
    owed.add(all.findLast((held) => held.code === code && !owed.has(held)));
  }
  // The hand is one stop for Tab; arrow keys move within it.
  const stop = turn.selected.at(-1) ?? newest ?? all[0];

  const pointedOut = guidance(turn)?.cards ?? [];

  const show = (held) =>
    card(held.code, {
      onclick: () => turn.tapCard(held),
      "data-key": held.key,
      "data-repeatable": true,
      tabindex: held === stop ? 0 : -1,
      "aria-pressed": turn.selected.includes(held),
      "aria-disabled": !turn.active,
      is: {
        newest: held === newest,
        owed: owed.has(held),
        pointed: pointedOut.includes(held.code),
      },
      tag: owed.has(held) && "owed",
      note: held === newest && "newest",
    });
  const fan = ({ cards, melded }) =>
    h(
      "div.fan",
      { role: "group", "aria-label": melded ? "Meld" : "Loose cards", is: { melded } },
      cards.map(show),
    );
  const row = (some) =>
    h("div.row", { "--row-cards": countOf(some), "--row-fans": some.length }, some.map(fan));
  return h(
    "div.rows",
    { "--cards": all.length, "--fans": groups.length },
    twoRows(groups).map(row),
  );
}

const countOf = (groups) => groups.reduce((sum, { cards }) => sum + cards.length, 0);

/** The most even split that keeps each meld in one piece. */
function twoRows(groups) {
  if (countOf(groups) <= MOST_IN_ONE_ROW) return [groups];
  const splits = groups.flatMap(({ cards, melded }, i) =>
    (melded ? [cards.length] : cards.map((_, at) => at + 1)).map((cut) => [
      [...groups.slice(0, i), { cards: cards.slice(0, cut), melded }],
      [{ cards: cards.slice(cut), melded }, ...groups.slice(i + 1)],
    ]),
  );
  const longer = (rows) => Math.max(...rows.map(countOf));
  return splits
    .reduce((a, b) => (longer(b) < longer(a) ? b : a))
    .map((row) => row.filter(({ cards }) => cards.length))
    .filter((row) => row.length);
}
