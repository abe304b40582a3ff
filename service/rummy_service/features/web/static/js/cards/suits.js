// The four suit signs, each drawn around the origin in a box 20 units high.

import { svg } from "../ui/dom.js";

const SHAPES = {
  C: "M0-10a4.7 4.7 0 013.9 7.3A4.7 4.7 0 111 3.6Q1.3 8 3.8 10h-7.6Q-1.3 8-1 3.6A4.7 4.7 0 11-3.9-2.7 4.7 4.7 0 010-10z",
  D: "M0-10.5Q3.5-4.8 8.2 0 3.5 4.8 0 10.5-3.5 4.8-8.2 0-3.5-4.8 0-10.5z",
  H: "M0 10C-2.5 5.5-9.4 1-9.4-4.4c0-6 7.7-7.2 9.4-1 1.7-6.2 9.4-5 9.4 1C9.4 1 2.5 5.5 0 10z",
  S: "M0-10.3C2.5-6 9-2.5 9 2.3c0 4.8-6 5.7-8.1 1.8Q1.2 8 3.7 10h-7.4Q-1.2 8-.9 4.1C-3 8-9 7.1-9 2.3-9-2.5-2.5-6 0-10.3z",
};

export const inkOf = (suit) => ("DH".includes(suit) ? "#c4202f" : "#1b1d26");

export function pip(suit, x, y, height, upsideDown = false) {
  const transform = `translate(${x} ${y}) scale(${height / 20}) rotate(${upsideDown ? 180 : 0})`;
  return svg("path", { d: SHAPES[suit], fill: inkOf(suit), transform });
}
