// Gin's house rules: what each is called, its presets, and those in force in a match or a hand.

import { gameOf } from "../api/games.js";

/** A rule that is on or off has a second, briefer name. */
const WORDS = {
  upcard_offer: ["The first upcard is offered", "upcard offer"],
  oklahoma: ["The upcard caps the knock", "upcard caps the knock"],
  spades_double: ["A spade upcard doubles", "spades double"],
};

const titled = (name) => name.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase());

/** Each is an option of the API's, with its `name` and `label`. Those that are on or off lead. */
export const houseRules = () =>
  Object.entries(gameOf("gin").options)
    .filter(([, option]) => option.house_rule)
    .map(([name, option]) => ({ ...option, name, label: WORDS[name]?.[0] ?? titled(name) }))
    .sort((a, b) => a.type.localeCompare(b.type));

/** The options of each preset, by its title. */
export const presets = () =>
  Object.fromEntries(
    Object.entries(gameOf("gin").presets).map(([name, options]) => [titled(name), options]),
  );

/** All of them, from options that hold only some. */
export const rulesOf = (options) =>
  Object.fromEntries(houseRules().map((rule) => [rule.name, options[rule.name] ?? rule.default]));

const departing = (options) =>
  houseRules().filter((rule) => (options[rule.name] ?? rule.default) !== rule.default);

/** Those that are not the standard. */
export const departures = (options) =>
  Object.fromEntries(departing(options).map(({ name }) => [name, options[name]]));

export function presetOf(options) {
  const spelt = (some) => JSON.stringify(departures(some));
  const isIt = ([, preset]) => spelt(preset) === spelt(options);
  return Object.entries(presets()).find(isIt)?.[0] ?? "Custom";
}

/** As in "Oklahoma rules: upcard offer, upcard caps the knock, spades double". */
export function rulesInBrief(options) {
  const phrases = departing(options).map(({ name, label }) => {
    if (name === "knock_limit" && options[name] === 0) return "gin only";
    return WORDS[name]?.[1] ?? `${label.toLowerCase()} ${options[name]}`;
  });
  const standard = `knock with ${rulesOf({}).knock_limit} or less`;
  return `${presetOf(options)} rules: ${phrases.join(", ") || standard}.`;
}

/** What the first upcard and the rules have made of one hand. */
export const stakes = ({ knock_limit: limit, doubled }) =>
  `${limit ? `Knock with ${limit} or less` : "Gin only"}${doubled ? " · Scores double" : ""}`;
