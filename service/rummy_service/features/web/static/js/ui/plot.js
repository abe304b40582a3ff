// The frame of a line chart: its scales, its grid, and a cursor that can be dragged.

import { svg } from "./dom.js";

const [WIDTH, LEFT, RIGHT, EDGE] = [320, 44, 308, 10];

/** For `count` evenly spaced points. `ticks` rise, and the outer two bound the scale. */
export function createPlot({ title, count, ticks, unit = "", height = 150, jump }) {
  const [low, high] = [ticks[0], ticks.at(-1)];
  const x = (index) => LEFT + ((RIGHT - LEFT) * index) / Math.max(1, count - 1);
  const y = (value) => height - EDGE - ((height - 2 * EDGE) * (value - low)) / (high - low);
  const grid = ticks.map((value) => [
    svg("path.grid", { d: `M${LEFT} ${y(value)}H${RIGHT}` }),
    svg("text", { x: LEFT - 6, y: y(value) + 4, "text-anchor": "end" }, `${value}${unit}`),
  ]);
  const cursor = svg("path.cursor");

  function scrub(event) {
    if (!jump || !event.buttons) return;
    const box = element.getBoundingClientRect();
    const share = (((event.clientX - box.x) * WIDTH) / box.width - LEFT) / (RIGHT - LEFT);
    jump(Math.round(share * (count - 1)));
  }

  // Chromium would take a quick sideways drag for a fling, and spend the next tap on stopping it.
  let start;
  function claim(event) {
    const [across, down] = ["clientX", "clientY"].map((at) => event.touches[0][at] - start[at]);
    if (jump && event.cancelable && Math.abs(across) > Math.abs(down)) event.preventDefault();
  }

  const props = {
    is: { draggable: jump },
    viewBox: `0 0 ${WIDTH} ${height}`,
    role: "img",
    "aria-label": title,
    onpointerdown: scrub,
    onpointermove: scrub,
    ontouchstart: ({ touches }) => (start = touches[0]),
    ontouchmove: claim,
  };
  const element = svg("svg.chart", props, grid, cursor);
  return {
    element,
    at: (index, value) => ({ cx: x(index), cy: y(value) }),
    /** The path through points that are each `[index, value]`. */
    through: (points) => `M${points.map(([index, value]) => `${x(index)} ${y(value)}`).join("L")}`,
    point: (index) => cursor.setAttribute("d", `M${x(index)} ${EDGE}V${height - EDGE}`),
  };
}

/** Three ticks, on multiples of `step`, that take in all the values. */
export function ticksAround(values, step) {
  const low = Math.floor(Math.min(...values) / step) * step;
  const high = Math.max(low + step, Math.ceil(Math.max(...values) / step) * step);
  return [low, (low + high) / 2, high];
}
