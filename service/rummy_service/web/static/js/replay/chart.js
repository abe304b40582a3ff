// A line for each seat: the points that count against it, through the hand.

import { countName } from "../match/shown.js";
import { seatName } from "../match/words.js";
import { badge } from "../table/seats.js";
import { h, svg } from "../ui/dom.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, EDGE] = [320, 150, 28, 306, 10];
const DASHES = [null, "6 3", "2 3", "9 3 2 3", "12 4", "1 5"];

export function createChart(match, steps, jump) {
  const series = match.seats.map(({ seat }) => steps.map(({ table }) => table.hands[seat].points));
  const top = Math.ceil(Math.max(1, ...series.map((values) => Math.max(...values))) / 20) * 20;
  const x = (index) => LEFT + ((RIGHT - LEFT) * index) / (steps.length - 1);
  const y = (points) => HEIGHT - EDGE - ((HEIGHT - 2 * EDGE) * points) / top;

  const grid = [0, top / 2, top].map((points) => [
    svg("path.grid", { d: `M${LEFT} ${y(points)}H${RIGHT}` }),
    svg("text", { x: LEFT - 6, y: y(points) + 4, "text-anchor": "end" }, points),
  ]);
  const stroke = (seat, d) =>
    svg(`path.line.seat-${seat}`, { d, "stroke-dasharray": DASHES[seat] });
  const lines = series.map((values, seat) =>
    stroke(seat, `M${values.map((points, i) => `${x(i)} ${y(points)}`).join("L")}`),
  );
  const cursor = svg("path.cursor");
  const dots = series.map((_, seat) => svg(`circle.seat-${seat}`, { r: 4 }));
  const title = `${countName(match.game)}, move by move`;

  function scrub(event) {
    if (!event.buttons) return;
    const box = plot.getBoundingClientRect();
    const share = (((event.clientX - box.x) * WIDTH) / box.width - LEFT) / (RIGHT - LEFT);
    jump(Math.round(share * (steps.length - 1)));
  }

  const props = {
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    role: "img",
    "aria-label": title,
    onpointerdown: scrub,
    onpointermove: scrub,
  };
  const plot = svg("svg.chart", props, grid, lines, cursor, dots);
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
    cursor.setAttribute("d", `M${x(index)} ${EDGE}V${HEIGHT - EDGE}`);
    series.forEach((values, seat) => {
      dots[seat].setAttribute("cx", x(index));
      dots[seat].setAttribute("cy", y(values[index]));
      figures[seat].textContent = values[index];
    });
  }

  return { element: h("section", h("h2", title), plot, h("ul.legend", legend)), mark };
}
