// The court cards and the joker. A court is one half figure on a 100 by 140 card, drawn twice.

import { svg } from "../ui/dom.js";

const [LINE, GOLD, SKIN, WHITE, STEEL] = ["#2a2233", "#e9b63f", "#fbe0c3", "#fffdf7", "#cfd8e3"];
const [RED, BLUE, GREEN, PLUM] = ["#c9303c", "#2a4f96", "#22775a", "#6a3583"];
const DRESS = {
  C: { robe: GREEN, trim: RED, hair: "#7a4a26", ground: "#e6f0df" },
  D: { robe: "#d9622b", trim: BLUE, hair: "#b9642a", ground: "#fdf0d2" },
  H: { robe: RED, trim: GREEN, hair: "#e2a93b", ground: "#fce6df" },
  S: { robe: BLUE, trim: PLUM, hair: "#4a4058", ground: "#e2eaf6" },
};

const shape = (fill, d) => svg("path", { d, fill });
const line = (d, stroke = LINE, width = 0.7) =>
  svg("path", { d, fill: "none", stroke, "stroke-width": width });
const dot = (fill, cx, cy, r) => svg("circle", { cx, cy, r, fill });
const dots = (fill, r, ...places) => places.map(([x, y]) => dot(fill, x, y, r));
const inked = (...parts) =>
  svg(
    "g",
    { stroke: LINE, "stroke-width": 0.7, "stroke-linejoin": "round", "stroke-linecap": "round" },
    parts,
  );

const face = () => [
  shape(SKIN, "M46 44h8v8l-4 4-4-4z"),
  shape(SKIN, "M41.5 29h17v8c0 6-4 10.5-8.5 10.5S41.5 43 41.5 37z"),
  svg("g", { stroke: "none" }, dots("#f3b3a0", 1.7, [44.6, 40], [55.4, 40])),
  line("M44 33.4q2-1.2 4-.2M56 33.4q-2-1.2-4-.2M50.3 36l1 4h-2"),
  dots(LINE, 0.7, [46.2, 36], [53.8, 36]),
];

const robe = (colour) => shape(colour, "M25 70c0-11 5-16 17-19.5h16C70 54 75 59 75 70z");

const king = ({ robe: colour, trim }) => [
  shape("#e4e1dc", "M41 28c-4 6-3 12-5 17 1 4 6 5 9 3h10c3 2 8 1 9-3-2-5-1-11-5-17z"),
  robe(colour),
  shape(trim, "M43 52h14l-2 18H45z"),
  shape(
    WHITE,
    "M42 49l-8 4c3 5 5 11 5 17h7c0-7-1-14-4-21zM58 49l8 4c-3 5-5 11-5 17h-7c0-7 1-14 4-21z",
  ),
  line("M39.5 54v1.5M42 59.5V61M42.5 65v1.5M60.5 54v1.5M58 59.5V61M57.5 65v1.5", LINE, 1.2),
  line("M29 64l3-3 3 3M29 68l3-3 3 3", GOLD, 1),
  face(),
  shape(
    "#f1efea",
    "M41.5 39c2 3 5 3.5 8.5 3.5s6.5-.5 8.5-3.5c1 9-3 15-8.5 19-5.5-4-9.5-10-8.5-19z",
  ),
  shape("#f1efea", "M50 41.3c-3-1-4 2-7 2.2 3 2 6 1 7-.5 1 1.5 4 2.5 7 .5-3-.2-4-3.2-7-2.2z"),
  line("M48.5 45.5h3M47 48.5l1 4M53 48.5l-1 4"),
  shape(colour, "M41 25c0-9 18-9 18 0z"),
  shape(GOLD, "M40.5 30L37.5 18l7.5 5.5 5-8.5 5 8.5 7.5-5.5-3 12z"),
  line("M40 27h20"),
  dots(RED, 1.4, [37.5, 17.5], [50, 14.5], [62.5, 17.5], [50, 23.5]),
  shape(STEEL, "M68 55V24l2.2-6 2.2 6v31z"),
  shape(GOLD, "M64.5 54.5h11.4v2.7h-4.2V67h-3v-9.8h-4.2z"),
  dot(SKIN, 70.2, 61.5, 3),
];

const queen = ({ robe: colour, trim, hair }) => [
  shape(hair, "M42 26c-7 5-4 13-7 19-2 5 1 9 5 10h20c4-1 7-5 5-10-3-6 0-14-7-19z"),
  robe(colour),
  shape(trim, "M40 56h20l-4 14H44z"),
  shape(GOLD, "M42 49.5l-5 2c2 14 24 14 26 0l-5-2z"),
  shape(SKIN, "M42 50l4-1h8l4 1c-1 10-15 10-16 0z"),
  line("M46 64l8 4M54 64l-8 4M31 62q3 3 3 8M35 58q4 5 4 12", GOLD, 0.9),
  face(),
  dots(
    WHITE,
    0.95,
    [45.6, 51],
    [47.5, 52.7],
    [50, 53.4],
    [52.5, 52.7],
    [54.4, 51],
    [41.3, 41.5],
    [58.7, 41.5],
  ),
  svg("path", {
    d: "M47.6 43q1.4-1.2 2.4-.4 1-.8 2.4.4-2.4 2.6-4.8 0z",
    fill: RED,
    stroke: "none",
  }),
  shape(hair, "M50 28c-2 3-6 4-9 8l-.5-9h19l-.5 9c-3-4-7-5-9-8z"),
  shape(GOLD, "M41 27.5L39 20q4 4 5.5-1.5Q48 23 50 16q2 7 5.5 2.5Q57 24 61 20l-2 7.5q-9-2.5-18 0z"),
  dots(WHITE, 1.2, [39, 19.5], [44.5, 18], [50, 15], [55.5, 18], [61, 19.5]),
  dot(trim, 50, 23, 1.4),
  line("M69 64q2-10 1-20", GREEN, 1.3),
  shape(GREEN, "M70.3 53q1-5 5-5 0 4-5 5z"),
  dots(RED, 2.3, [70, 37], [73.2, 39.4], [72, 43], [68, 43], [66.8, 39.4]),
  dot(GOLD, 70, 40.4, 1.7),
  dot(SKIN, 69.3, 62, 2.8),
];

const jack = ({ robe: colour, trim, hair }) => [
  shape(hair, "M41 28c-3 5-2 9-4 13 0 4 4 5 7 3h12c3 2 7 1 7-3-2-4-1-8-4-13z"),
  robe(colour),
  shape(GOLD, "M40 52h20l1 18H39z"),
  shape(trim, "M50 54h10l.4 8H50zM39.5 62H50v8H39z"),
  line("M30 61l1 9M34.5 57l.5 13M65.5 57l-.5 13", WHITE, 1.1),
  face(),
  shape(WHITE, "M45 48l5 4 5-4 5 3-5 6-5-5-5 5-5-6z"),
  line("M47.5 43q2.5 1.6 5 0", RED, 0.9),
  shape(WHITE, "M52 24c0-7 6-11 14-10-2 3-2 8-10 12z"),
  shape(colour, "M41 28c-7-3-3-9 7-9 9 0 16 4 12 9z"),
  shape(GOLD, "M40.5 27h19v3.5q-9.5-1.5-19 0z"),
  dot(trim, 56, 27.5, 1.9),
  shape("#8a5a30", "M69.4 30h1.8v40h-1.8z"),
  shape(STEEL, "M70.3 18l2.3 8-1.4 3v2l4.5-2q-1.5 5 0 10l-4.5-2h-1.8l-4-3 4-2v-3L68 26z"),
  dot(SKIN, 70.3, 60, 3),
];

export const bust = (rank, suit) => inked({ K: king, Q: queen, J: jack }[rank](DRESS[suit]));

export function court(rank, suit) {
  const dress = DRESS[suit];
  return [
    svg("rect", { x: 24, y: 10, width: 52, height: 120, rx: 4, fill: dress.ground, stroke: GOLD }),
    bust(rank, suit),
    svg("g", { transform: "rotate(180 50 70)" }, bust(rank, suit)),
    inked(shape(GOLD, "M25 68h50v4H25z"), shape(dress.trim, "M50 65l5 5-5 5-5-5z")),
  ];
}

export function jester() {
  const figure = inked(
    shape(PLUM, "M50 48l-14 3-6 11 10-3 2 10 8-8z"),
    shape(GREEN, "M50 48l14 3 6 11-10-3-2 10-8-8z"),
    shape(RED, "M44 49h12l-6 24z"),
    face(),
    shape(WHITE, "M45.5 41.8q4.5 1.5 9 0-4.5 6-9 0z"),
    shape(RED, "M44 29c0-8 2-14 8-19 0 7 4 11 4 19z"),
    shape(GREEN, "M41 31c-1-6-6-8-10-3 0-13 16-13 19 1z"),
    shape(PLUM, "M59 31c1-6 6-8 10-3 0-13-16-13-19 1z"),
    shape(GOLD, "M40.5 28.5q9.5-3 19 0v3q-9.5-2.5-19 0z"),
    dots(GOLD, 2, [31, 29], [69, 29], [52, 10], [30, 63], [70, 63], [42, 70], [58, 70], [50, 75]),
  );
  return svg("g", { transform: "translate(-17.5 12) scale(1.35)" }, figure);
}

export const JOKER_INK = PLUM;
