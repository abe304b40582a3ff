// Gin's house rules: what each is called, its presets, and those in force in a match or a hand.

/** A rule with a `range` is a number, and any other is on or off. */
export const HOUSE_RULES = {
  upcard_offer: { standard: false, label: "The first upcard is offered", brief: "upcard offer" },
  oklahoma: { standard: false, label: "The upcard caps the knock", brief: "upcard caps the knock" },
  spades_double: { standard: false, label: "A spade upcard doubles", brief: "spades double" },
  knock_limit: { standard: 10, label: "Knock limit", range: [0, 10] },
  gin_bonus: { standard: 25, label: "Gin bonus", range: [1, 100] },
  undercut_bonus: { standard: 25, label: "Undercut bonus", range: [1, 100] },
  big_gin_bonus: { standard: null, label: "Big gin bonus", range: [1, 100] },
  box_bonus: { standard: 0, label: "Box bonus", range: [0, 500] },
  game_bonus: { standard: 0, label: "Game bonus", range: [0, 500] },
  shutout_bonus: { standard: 0, label: "Shutout bonus", range: [0, 500] },
};

export const PRESETS = {
  Standard: {},
  Classic: {
    upcard_offer: true,
    big_gin_bonus: 31,
    box_bonus: 25,
    game_bonus: 100,
    shutout_bonus: 100,
  },
  Oklahoma: { upcard_offer: true, oklahoma: true, spades_double: true },
};

const NAMES = Object.keys(HOUSE_RULES);

/** All ten, from options that hold only some. */
export const rulesOf = (options) =>
  Object.fromEntries(NAMES.map((name) => [name, options[name] ?? HOUSE_RULES[name].standard]));

/** Those that are not the standard. */
export const departures = (options) =>
  Object.fromEntries(
    Object.entries(rulesOf(options)).filter(([name, is]) => is !== HOUSE_RULES[name].standard),
  );

export function presetOf(options) {
  const spelt = (some) => JSON.stringify(rulesOf(some));
  return Object.keys(PRESETS).find((name) => spelt(PRESETS[name]) === spelt(options)) ?? "Custom";
}

/** As in "Oklahoma rules: upcard offer, upcard caps the knock, spades double". */
export function rulesInBrief(options) {
  const phrases = Object.entries(departures(options)).map(([name, value]) => {
    const { label, brief } = HOUSE_RULES[name];
    if (name === "knock_limit" && value === 0) return "gin only";
    return brief ?? `${label.toLowerCase()} ${value}`;
  });
  return `${presetOf(options)} rules: ${phrases.join(", ") || "knock with 10 or less"}.`;
}

/** What the first upcard and the rules have made of one hand. */
export const stakes = ({ knock_limit: limit, doubled }) =>
  `${limit ? `Knock with ${limit} or less` : "Gin only"}${doubled ? " · Scores double" : ""}`;
