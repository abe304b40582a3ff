// The player's choices, each with its allowed values; the first is the default.

import { keep, kept } from "./storage.js";

export const CHOICES = {
  look: { club: "Club Felt", midnight: "Midnight", claret: "Claret", linen: "Linen" },
  pace: { normal: "Normal", slow: "Slow", fast: "Fast", instant: "Instant" },
  order: { rank: "By rank", suit: "By suit" },
  size: { normal: "Normal", large: "Large" },
  sound: { on: "On", off: "Off" },
  emotes: { on: "Show", off: "Mute" },
  notify: { off: "Off", on: "On" },
  game: { gin: "Gin Rummy", rummy: "Rummy" },
  level: { medium: "Medium", easy: "Easy", hard: "Hard" },
};
export const LEVELS = { easy: "Easy", medium: "Medium", hard: "Hard" };

export function pref(name) {
  const allowed = Object.keys(CHOICES[name]);
  return allowed.includes(kept(name)) ? kept(name) : allowed[0];
}

export function setPref(name, value) {
  keep(name, value);
  applyLook();
  dispatchEvent(new Event("prefs"));
}

export function applyLook() {
  document.documentElement.dataset.look = pref("look");
  document.documentElement.dataset.cards = pref("size");
}

/** A time in ms at the normal pace, scaled to the chosen one. Nobody watches a hidden tab. */
export function paced(ms) {
  return document.hidden ? 0 : ms * { slow: 1.7, normal: 1, fast: 0.45, instant: 0 }[pref("pace")];
}
