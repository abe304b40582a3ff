// One seat's cards face up: its melds, what it laid off, and what counts against it.

import { fan } from "../cards/card.js";
import { sorted } from "../cards/names.js";
import { badge } from "../table/seats.js";
import { h } from "../ui/dom.js";
import { pref } from "../ui/prefs.js";
import { seatName } from "./words.js";

export const countName = (game) => (game === "gin" ? "Deadwood" : "Left in hand");

/** `note` stands beside the name; `newest` is a card to outline. */
export function shownSeat(
  match,
  { seat, melds, laid_off: laidOff, left, points },
  { note, newest } = {},
) {
  let unmarked = newest;
  function mark(code) {
    if (code !== unmarked) return {};
    unmarked = null;
    return { is: { newest: true }, note: "newest" };
  }
  const group = (kind, caption, cards) =>
    cards.length > 0 &&
    h(
      `div.group.${kind}`,
      { role: "group", "aria-label": caption },
      fan(cards, mark),
      h("span.caption", caption),
    );
  return h(
    `section.shown.seat-${seat}`,
    { is: { noted: note } },
    h(
      "h2",
      badge(seat),
      h("span.name", seatName(match, seat)),
      note && h("span.pill", note),
      h("span.count", `${countName(match.game)}: `, h("b", points)),
    ),
    h(
      "div.groups",
      { "data-zone": `seat ${seat}` },
      melds.map((meld) => group("melded", "Meld", meld)),
      group("laid-off", "Laid off", laidOff),
      group("left", countName(match.game), sorted(left, pref("order"))),
    ),
  );
}
