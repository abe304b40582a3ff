// The player's own cards: melds first, then the loose ones, in two rows where the screen is narrow.

import { card } from "../cards/card.js";
import { h } from "../ui/dom.js";

const MOST_IN_ONE_ROW = 7;

export function ownHand(turn) {
  const away = turn.gathered.flat();
  const stays = (held) => !away.includes(held);
  const whole = turn.melds.filter((meld) => meld.every(stays));
  const broken = turn.melds.filter((meld) => !whole.includes(meld));
  const loose = [...broken.flat(), ...turn.loose].filter(stays);
  const all = [...whole.flat(), ...loose];

  const newest = all.findLast((held) => held.code === turn.hand.newest);
  const owed = new Set();
  for (const code of turn.isMine ? (turn.hand.owed ?? []) : []) {
    owed.add(all.findLast((held) => held.code === code && !owed.has(held)));
  }
  // The hand is one stop for Tab; arrow keys move within it.
  const stop = turn.selected.at(-1) ?? newest ?? all[0];

  const show = (held) =>
    card(held.code, {
      onclick: () => turn.tapCard(held),
      "data-key": held.key,
      "data-repeatable": true,
      tabindex: held === stop ? 0 : -1,
      "aria-pressed": turn.selected.includes(held),
      "aria-disabled": !turn.active,
      is: { newest: held === newest, owed: owed.has(held) },
      tag: owed.has(held) && "owed",
      note: held === newest && "newest",
    });
  const group = (cards) => {
    const melded = whole.includes(cards);
    return h(
      "div.fan",
      { role: "group", "aria-label": melded ? "Meld" : "Loose cards", is: { melded } },
      cards.map(show),
    );
  };
  const rows = twoRows(whole, loose);
  const row = (groups) =>
    h(
      "div.row",
      { "--row-cards": groups.flat().length, "--row-fans": groups.length },
      groups.map(group),
    );
  return h(
    "div.rows",
    { "--cards": all.length, "--fans": whole.length + Math.sign(loose.length) },
    rows.map(row),
  );
}

/** The most even split that keeps each meld in one piece. */
function twoRows(melds, loose) {
  const total = melds.flat().length + loose.length;
  const splits = [
    ...melds.map((_, i) => [melds.slice(0, i + 1), [...melds.slice(i + 1), loose]]),
    ...loose.map((_, i) => [[...melds, loose.slice(0, i + 1)], [loose.slice(i + 1)]]),
  ];
  const longer = (rows) => Math.max(...rows.map((groups) => groups.flat().length));
  const best =
    total > MOST_IN_ONE_ROW
      ? splits.reduce((a, b) => (longer(b) < longer(a) ? b : a))
      : [[...melds, loose]];
  return best
    .map((groups) => groups.filter((cards) => cards.length))
    .filter((groups) => groups.length);
}
