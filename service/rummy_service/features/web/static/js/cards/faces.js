// Card faces on a 100 by 140 grid: a full one, and a plain one that stays legible when small.

import { svg } from "../ui/dom.js";
import { bust, court, jester, JOKER_INK } from "./courts.js";
import { JOKER, rankSign } from "./names.js";
import { inkOf, pip } from "./suits.js";

const STAR = "M0-10l2.9 6.2 6.7.8-4.9 4.6 1.3 6.7L0 5l-6 3.3 1.3-6.7-4.9-4.6 6.7-.8z";

// For each rank, the heights of the pips in the two side columns, and in the middle one.
const PIPS = {
  2: [[], [30, 110]],
  3: [[], [30, 70, 110]],
  4: [[30, 110], []],
  5: [[30, 110], [70]],
  6: [[30, 70, 110], []],
  7: [[30, 70, 110], [50]],
  8: [
    [30, 70, 110],
    [50, 90],
  ],
  9: [[28, 56, 84, 112], [70]],
  T: [
    [28, 56, 84, 112],
    [42, 98],
  ],
};

const star = (x, y, height) =>
  svg("path", {
    d: STAR,
    fill: JOKER_INK,
    transform: `translate(${x} ${y}) scale(${height / 20})`,
  });

function letter(text, x, y, size, fill) {
  const squeeze =
    text.length > 1 ? { textLength: size * 0.8, lengthAdjust: "spacingAndGlyphs" } : {};
  return svg("text", { x, y, fill, "font-size": size, "text-anchor": "middle", ...squeeze }, text);
}

function corner(card) {
  if (card !== JOKER) {
    return [letter(rankSign(card), 13, 25, 23, inkOf(card[1])), pip(card[1], 13, 38, 14)];
  }
  return [
    star(13, 14, 17),
    [..."JOKER"].map((sign, i) => letter(sign, 13, 36 + 12 * i, 13, JOKER_INK)),
  ];
}

function middle(card) {
  const [rank, suit] = card;
  if (card === JOKER) return jester();
  if (rank === "A") {
    const ring = (r, dashes) =>
      svg("circle", {
        cx: 50,
        cy: 70,
        r,
        fill: "none",
        stroke: "#d9b45a",
        "stroke-dasharray": dashes,
      });
    return [ring(27), ring(30, "1 2.5"), pip(suit, 50, 70, 36)];
  }
  if (!PIPS[rank]) return [court(rank, suit), pip(suit, 31, 19, 9), pip(suit, 69, 121, 9, true)];
  const [sides, centre] = PIPS[rank];
  const column = (x, heights) =>
    heights.map((y) => pip(suit, x, y, sides.length > 3 ? 17 : 19.5, y > 70));
  return [column(34.5, sides), column(50, centre), column(65.5, sides)];
}

export const fullFace = (card) => [
  middle(card),
  corner(card),
  svg("g", { transform: "rotate(180 50 70)" }, corner(card)),
];

export function plainFace(card) {
  if (card === JOKER) {
    return [star(27, 30, 42), svg("g", { transform: "translate(17 40) scale(.8)" }, jester())];
  }
  const [rank, suit] = card;
  const figure = "JQK".includes(rank)
    ? svg("g", { transform: "translate(30.5 72) scale(.88)" }, bust(rank, suit))
    : pip(suit, 74, 111, 42);
  return [figure, letter(rankSign(card), 26, 46, 48, inkOf(suit)), pip(suit, 26, 73, 32)];
}
