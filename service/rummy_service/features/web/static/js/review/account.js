// One seat's hand in figures: its chance of the match step by step, and its luck beside its play.

import { h, svg } from "../ui/dom.js";
import { createPlot, ticksAround } from "../ui/plot.js";
import { isCostly, percent, signed, tenths } from "./words.js";

/** `own` are the seat's decisions, each with the `index` of its step. */
export function chancePlot({ seat, start, end }, own, { count, title, jump }) {
  const left = ({ chance, cost }) => 100 * (chance - cost);
  const points = [
    [0, 100 * start],
    ...own.flatMap((made) => [
      [made.index, 100 * made.chance],
      [made.index, left(made)],
    ]),
    [count - 1, 100 * end],
  ];
  const values = points.map(([, value]) => value);
  const plot = createPlot({ title, count, ticks: ticksAround(values, 10), unit: "%", jump });
  plot.element.append(
    svg(`path.line.seat-${seat}`, { d: plot.through(points) }),
    ...own
      .filter(isCostly)
      .map((made) =>
        svg(`circle.costly.${made.verdict}`, { r: 4.5, ...plot.at(made.index, left(made)) }),
      ),
  );
  return plot;
}

/** A summary's `cost` includes that of resigning, which is no decision. */
export function luckAndPlay(summary, own, hasResigned) {
  const { start, end, cost, deal, draws } = Object.fromEntries(
    Object.entries(summary).map(([name, chance]) => [name, tenths(chance)]),
  );
  const luck = end - start + cost;
  const moves = tenths(own.reduce((sum, made) => sum + made.cost, 0));
  const row = (kind, label, figure) =>
    h(`tr${kind}`, h("th", { scope: "row" }, label), h("td", figure));
  return h(
    "table.figures",
    { "aria-label": "Luck and play" },
    h(
      "tbody",
      row("", "Before the deal", percent(start)),
      row(".sum", "Luck", signed(luck)),
      row(".part", "The deal", signed(deal)),
      row(".part", "Cards drawn", signed(draws)),
      row(".part", "What rivals had and did", signed(luck - deal - draws)),
      row(".sum", "Play", signed(-cost)),
      hasResigned && [
        row(".part", "Moves", signed(-moves)),
        row(".part", "Leaving the match", signed(moves - cost)),
      ],
    ),
    h("tfoot", row("", "After the hand", percent(end))),
  );
}
