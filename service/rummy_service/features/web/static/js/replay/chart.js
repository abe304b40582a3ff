// A line for each seat: the points that count against it, through the hand.

import { countName } from "../match/shown.js";
import { seatName } from "../match/words.js";
import { badge } from "../table/seats.js";
import { h, svg } from "../ui/dom.js";
import { createPlot, ticksAround } from "../ui/plot.js";

const DASHES = [null, "6 3", "2 3", "9 3 2 3", "12 4", "1 5"];

export function createChart(match, steps, jump) {
  const series = match.seats.map(({ seat }) => steps.map(({ table }) => table.hands[seat].points));
  const title = `${countName(match.game)}, move by move`;
  const ticks = ticksAround([0, ...series.flat()], 20);
  const plot = createPlot({ title, count: steps.length, ticks, jump });
  const stroke = (seat, d) =>
    svg(`path.line.seat-${seat}`, { d, "stroke-dasharray": DASHES[seat] });
  const lines = series.map((values, seat) => stroke(seat, plot.through([...values.entries()])));
  const dots = series.map((_, seat) => svg(`circle.seat-${seat}`, { r: 4 }));
  plot.element.append(...lines, ...dots);
  const figures = series.map(() => h("b"));
  const legend = series.map((_, seat) =>
    h(
      "li",
      badge(seat),
      svg("svg", { viewBox: "0 0 26 6", "aria-hidden": true }, stroke(seat, "M0 3H26")),
      h("span.name", seatName(match, seat)),
      figures[seat],
    ),
  );

  function mark(index) {
    plot.point(index);
    series.forEach((values, seat) => {
      const { cx, cy } = plot.at(index, values[index]);
      dots[seat].setAttribute("cx", cx);
      dots[seat].setAttribute("cy", cy);
      figures[seat].textContent = values[index];
    });
  }

  return {
    element: h("section.points", h("h2", title), plot.element, h("ul.legend", legend)),
    mark,
  };
}
