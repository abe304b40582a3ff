// The final totals of a match that has bonuses, worked out seat by seat.

import { badge } from "../table/seats.js";
import { h } from "../ui/dom.js";
import { seatCalled, seatName } from "./words.js";
import { working } from "./working.js";

/** With no bonus, each seat has one line, which the score sheet shows already. */
const hasBonuses = (match) => match.totals && match.totals_lines.length > match.seats.length;

export function totalsInBrief(match) {
  if (!hasBonuses(match)) return null;
  const totals = match.totals.map((total, seat) => `${seatCalled(match, seat)} ${total}`);
  const isUpset = match.totals.some((total) => total > match.totals[match.winner]);
  const upset = isUpset && " Bonuses do not change who won.";
  return h("span.final", `Final totals: ${totals.join(", ")}.`, upset);
}

export function totalsWorking(match) {
  if (!hasBonuses(match)) return null;
  const ofSeat = (points, seat) => {
    const lines = match.totals_lines.filter((line) => line.seat === seat);
    return [
      h("h3", badge(seat), h("span.name", seatName(match, seat))),
      working(match, { lines, points }, "Total", `Final total: ${seatName(match, seat)}`),
    ];
  };
  return h("section.totals", h("h2", "Final totals"), match.totals.map(ofSeat));
}
